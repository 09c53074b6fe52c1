const fs = require("fs");
const tokens = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let at = 0;
const n = tokens[at++];
const m = tokens[at++];
const DIRS = [null, [0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1]];

function table(value) {
  return Array.from({ length: n + 2 }, () => new Array(n + 2).fill(value));
}

const basket = table(0);
for (let i = 1; i <= n; i++) {
  for (let j = 1; j <= n; j++) {
    basket[i][j] = tokens[at++];
  }
}
let sky = table(false);
sky[n][1] = sky[n][2] = sky[n - 1][1] = sky[n - 1][2] = true;

function wrap(v) {
  while (v < 1) v += n;
  while (v > n) v -= n;
  return v;
}

function driftAndRain(dir, distance) {
  const next = table(false);
  for (let i = 1; i <= n; i++) {
    for (let j = 1; j <= n; j++) {
      if (!sky[i][j]) continue;
      const y = wrap(i + DIRS[dir][0] * distance);
      const x = wrap(j + DIRS[dir][1] * distance);
      next[y][x] = true;
      basket[y][x]++;
    }
  }
  sky = next;
}

function copyWater() {
  for (let i = 1; i <= n; i++) {
    for (let j = 1; j <= n; j++) {
      if (!sky[i][j]) continue;
      if (basket[i - 1][j - 1] > 0) basket[i][j]++;
      if (basket[i - 1][j + 1] > 0) basket[i][j]++;
      if (basket[i + 1][j - 1] > 0) basket[i][j]++;
      if (basket[i + 1][j + 1] > 0) basket[i][j]++;
    }
  }
}

function evaporate() {
  for (let i = 1; i <= n; i++) {
    for (let j = 1; j <= n; j++) {
      if (sky[i][j]) {
        sky[i][j] = false;
      } else if (basket[i][j] >= 2) {
        sky[i][j] = true;
        basket[i][j] -= 2;
      }
    }
  }
}

for (let turn = 0; turn < m; turn++) {
  const dir = tokens[at++];
  const distance = tokens[at++];
  driftAndRain(dir, distance);
  copyWater();
  evaporate();
}
console.log(basket.flat().reduce((a, b) => a + b, 0));
