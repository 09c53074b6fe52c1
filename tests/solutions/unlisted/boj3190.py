from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    when, letter = input().split()
    turns[int(when)] = letter

snake = deque([(1, 1)])
dr, dc = 0, 1
time = 0
while True:
    time += 1
    r, c = snake[-1][0] + dr, snake[-1][1] + dc
    if not (1 <= r <= n and 1 <= c <= n) or (r, c) in snake:
        break
    snake.append((r, c))
    if (r, c) in apples:
        apples.remove((r, c))
    else:
        snake.popleft()
    if turns.get(time) == "L":
        dr, dc = -dc, dr
    elif turns.get(time) == "D":
        dr, dc = dc, -dr

print(time)
