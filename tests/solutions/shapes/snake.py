"""Say when a snake that eats apples and turns at given times hits a wall or itself."""

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
snake, (dr, dc), time = [(1, 1)], (0, 1), 0
while True:
    time += 1
    head = (snake[-1][0] + dr, snake[-1][1] + dc)
    if head in snake or not (1 <= head[0] <= n and 1 <= head[1] <= n):
        break
    snake = [*snake, head] if head in apples else [*snake[1:], head]
    apples.discard(head)
    if str(time) in turns:
        dr, dc = (dc, -dr) if turns[str(time)] == "D" else (-dc, dr)
print(time)
