const fs = require("fs");
const [first, ...rest] = fs.readFileSync(0, "utf8").trim().split("\n");
const [rows, cols] = first.split(" ").map(Number);
let sea = rest.map((line) => line.trim().split(" ").map(Number));
const around = [[0, -1], [-1, 0], [0, 1], [1, 0]];

let answer = 0;
for (let year = 1; ; year++) {
  const next = sea.map((line) => line.slice());
  const left = [];
  for (let r = 1; r < rows - 1; r++) {
    for (let c = 1; c < cols - 1; c++) {
      for (const [dr, dc] of around) {
        if (next[r][c] > 0 && sea[r + dr][c + dc] === 0) next[r][c]--;
      }
      if (next[r][c] > 0) left.push([r, c]);
    }
  }
  sea = next;
  if (left.length === 0) break;

  // The ice is in one piece if a flood from one cell reaches all of it.
  const stack = [left[0]];
  const reached = new Set();
  while (stack.length > 0) {
    const [r, c] = stack.pop();
    const key = r * cols + c;
    if (sea[r][c] === 0 || reached.has(key)) continue;
    reached.add(key);
    for (const [dr, dc] of around) {
      stack.push([r + dr, c + dc]);
    }
  }
  if (reached.size < left.length) {
    answer = year;
    break;
  }
}
console.log(answer);
