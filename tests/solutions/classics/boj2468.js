const [n, ...heights] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let best = 0;
for (let level = 0; level < 100; level++) {
  const dry = heights.map((height) => height > level);
  const drown = (r, c) => {
    if (r < 0 || c < 0 || r >= n || c >= n || !dry[r * n + c]) return 0;
    dry[r * n + c] = false;
    drown(r - 1, c), drown(r + 1, c), drown(r, c - 1), drown(r, c + 1);
    return 1;
  };
  best = Math.max(best, heights.reduce((count, _, at) => count + drown(Math.floor(at / n), at % n), 0));
}
console.log(best);
