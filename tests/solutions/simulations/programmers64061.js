function solution(board, moves) {
  const columns = board.map((_, c) => board.map((row) => row[c]).filter((doll) => doll > 0));
  const basket = [];
  let answer = 0;
  for (const move of moves) {
    const doll = columns[move - 1].shift();
    if (doll === undefined) continue;
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      answer += 2;
    } else {
      basket.push(doll);
    }
  }
  return answer;
}
