const fs = require("fs");
const lines = fs.readFileSync(0).toString().trim().split("\n");
const parse = (line) => line.trim().split(" ").map(Number);

const [height, width, startRow, startCol] = parse(lines[0]);
const floor = lines.slice(1, height + 1).map(parse);
const commands = parse(lines[height + 1]);

let die = { up: 0, down: 0, east: 0, west: 0, north: 0, south: 0 };
let row = startRow;
let col = startCol;
const shown = [];

for (const command of commands) {
  const { up, down, east, west, north, south } = die;
  if (command === 1) {
    if (col === width - 1) continue;
    col++;
    die = { up: west, down: east, east: up, west: down, north, south };
  } else if (command === 2) {
    if (col === 0) continue;
    col--;
    die = { up: east, down: west, east: down, west: up, north, south };
  } else if (command === 3) {
    if (row === 0) continue;
    row--;
    die = { up: south, down: north, north: up, south: down, east, west };
  } else {
    if (row === height - 1) continue;
    row++;
    die = { up: north, down: south, north: down, south: up, east, west };
  }
  if (floor[row][col] > 0) {
    die.down = floor[row][col];
    floor[row][col] = 0;
  } else {
    floor[row][col] = die.down;
  }
  shown.push(die.up);
}

console.log(shown.join("\n"));
