function solution(m, n, puddles) {
  const wet = new Set(puddles.map(String)), ways = Array(m + 1).fill(0);
  ways[1] = 1;
  for (let r = 1; r <= n; r++)
    for (let c = 1; c <= m; c++) ways[c] = wet.has(`${c},${r}`) ? 0 : (ways[c] + ways[c - 1]) % 1000000007;
  return ways[m];
}
