const fs = require("fs");
const input = fs.readFileSync(0, "utf8").trim().split("\n");
const [n, low, high] = input[0].split(" ").map(Number);
let land = input.slice(1).map((line) => line.trim().split(" ").map(Number));

let day = 0;
while (true) {
  const union = land.map((line) => line.map(() => -1));
  const means = [];
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      if (union[i][j] !== -1) continue;
      const id = means.length;
      const queue = [[i, j]];
      union[i][j] = id;
      let total = 0;
      for (let head = 0; head < queue.length; head++) {
        const [r, c] = queue[head];
        total += land[r][c];
        for (const [a, b] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
          if (a < 0 || b < 0 || a >= n || b >= n || union[a][b] !== -1) continue;
          const diff = Math.abs(land[a][b] - land[r][c]);
          if (diff < low || diff > high) continue;
          union[a][b] = id;
          queue.push([a, b]);
        }
      }
      means.push(Math.floor(total / queue.length));
    }
  }
  if (means.length === n * n) break;
  land = union.map((line) => line.map((id) => means[id]));
  day++;
}
console.log(day);
