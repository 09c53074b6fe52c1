def solution(rows, columns, queries):
    grid = [[r * columns + c + 1 for c in range(columns)] for r in range(rows)]
    answer = []
    for query in queries:
        top, left, bottom, right = (x - 1 for x in query)
        corner = grid[top][left]
        moved = [corner]
        for r in range(top, bottom):
            grid[r][left] = grid[r + 1][left]
            moved.append(grid[r][left])
        for c in range(left, right):
            grid[bottom][c] = grid[bottom][c + 1]
            moved.append(grid[bottom][c])
        for r in range(bottom, top, -1):
            grid[r][right] = grid[r - 1][right]
            moved.append(grid[r][right])
        for c in range(right, left + 1, -1):
            grid[top][c] = grid[top][c - 1]
            moved.append(grid[top][c])
        grid[top][left + 1] = corner
        answer.append(min(moved))
    return answer
