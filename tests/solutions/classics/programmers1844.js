function solution(maps) {
  const queue = [[0, 0, 1]];
  for (const [r, c, cells] of queue) {
    if (r === maps.length - 1 && c === maps[0].length - 1) return cells;
    for (const [y, x] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      if (maps[y] && maps[y][x]) {
        maps[y][x] = 0;
        queue.push([y, x, cells + 1]);
      }
    }
  }
  return -1;
}
