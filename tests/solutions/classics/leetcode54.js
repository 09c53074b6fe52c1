var spiralOrder = function (matrix) {
  const order = [];
  while (matrix.length && matrix[0].length) {
    order.push(...matrix.shift());
    matrix = matrix.length ? matrix[0].map((_, c) => matrix.map((row) => row[c])).reverse() : [];
  }
  return order;
};
