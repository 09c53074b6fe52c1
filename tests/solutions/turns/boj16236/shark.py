n = int(input())
WALL = 1000
board = [[WALL] * (n + 2)]
for _ in range(n):
    board.append([WALL] + list(map(int, input().split())) + [WALL])
board.append([WALL] * (n + 2))

for i in range(1, n + 1):
    for j in range(1, n + 1):
        if board[i][j] == 9:
            y, x = i, j
board[y][x] = 0

level = 2
hunger = 2
answer = 0
while True:
    seen = {(y, x)}
    wave = [(y, x)]
    prey = []
    steps = 0
    while wave and not prey:
        steps += 1
        following = []
        for i, j in wave:
            for a, b in ((i - 1, j), (i, j - 1), (i, j + 1), (i + 1, j)):
                if (a, b) not in seen and board[a][b] <= level:
                    seen.add((a, b))
                    following.append((a, b))
                    if 0 < board[a][b] < level:
                        prey.append((a, b))
        wave = following
    if not prey:
        break
    y, x = min(prey)
    board[y][x] = 0
    answer += steps
    hunger -= 1
    if hunger == 0:
        level += 1
        hunger = level

print(answer)
