class Solution:
    def spiralOrder(self, matrix):
        order, top, left, bottom, right = [], 0, 0, len(matrix) - 1, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            order += matrix[top][left : right + 1] + [matrix[r][right] for r in range(top + 1, bottom + 1)]
            if top < bottom and left < right:
                order += matrix[bottom][left:right][::-1] + [matrix[r][left] for r in range(bottom - 1, top, -1)]
            top, left, bottom, right = top + 1, left + 1, bottom - 1, right - 1
        return order
