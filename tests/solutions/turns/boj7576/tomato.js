const fs = require("fs");
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
const [width, height] = lines[0].split(" ").map(Number);
const crate = lines.slice(1).map((line) => line.trim().split(" ").map(Number));
const ripeOn = crate.map((row) => row.map(() => -1));
const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function ripen(today, day) {
  const tomorrow = [];
  for (const { row, col } of today) {
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = col + right;
      const inside = r >= 0 && r < height && c >= 0 && c < width;
      if (inside && crate[r][c] === 0 && ripeOn[r][c] === -1) {
        ripeOn[r][c] = day;
        tomorrow.push({ row: r, col: c });
      }
    }
  }
  return tomorrow;
}

let fresh = [];
let unripe = 0;
for (let row = 0; row < height; row++) {
  for (let col = 0; col < width; col++) {
    if (crate[row][col] === 0) unripe++;
    if (crate[row][col] === 1) {
      ripeOn[row][col] = 0;
      fresh.push({ row, col });
    }
  }
}

let days = 0;
while (unripe > 0 && fresh.length > 0) {
  days++;
  fresh = ripen(fresh, days);
  unripe -= fresh.length;
}
console.log(unripe > 0 ? -1 : days);
