n, m, r, c, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

top = bottom = east = west = north = south = 0
for command in map(int, input().split()):
    nr, nc = r + STEPS[command][0], c + STEPS[command][1]
    if not (0 <= nr < n and 0 <= nc < m):
        continue
    r, c = nr, nc
    if command == 1:
        top, east, bottom, west = west, top, east, bottom
    elif command == 2:
        top, east, bottom, west = east, bottom, west, top
    elif command == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, north, bottom, south = north, bottom, south, top
    if board[r][c] == 0:
        board[r][c] = bottom
    else:
        bottom = board[r][c]
        board[r][c] = 0
    print(top)
