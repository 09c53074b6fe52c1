def shoot(columns, c):
    """Each column lists its bricks from the bottom up."""
    stack = [(c, len(columns[c]) - 1, columns[c][-1])]
    columns[c][-1] = 0
    hit = {c}
    while stack:
        x, y, power = stack.pop()
        column = columns[x]
        for j in range(max(0, y - power + 1), min(len(column), y + power)):
            if column[j] > 1:
                stack.append((x, j, column[j]))
            column[j] = 0
        for i in range(max(0, x - power + 1), min(w, x + power)):
            if y < len(columns[i]) and columns[i][y]:
                if columns[i][y] > 1:
                    stack.append((i, y, columns[i][y]))
                columns[i][y] = 0
                hit.add(i)
    for i in hit:
        columns[i] = [brick for brick in columns[i] if brick]


def dfs(columns, shots):
    global best
    left = sum(map(len, columns))
    if shots == 0 or left == 0:
        best = min(best, left)
        return
    state = (shots, *map(bytes, columns))
    if best == 0 or state in seen:
        return
    seen.add(state)
    for c in range(w):
        if columns[c]:
            after = [column[:] for column in columns]
            shoot(after, c)
            dfs(after, shots - 1)


for case in range(1, int(input()) + 1):
    n, w, h = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(h)]
    best = w * h
    seen = set()
    dfs([[row[c] for row in reversed(board) if row[c]] for c in range(w)], n)
    print(f"#{case} {best}")
