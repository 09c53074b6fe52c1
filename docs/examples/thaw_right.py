"""Each day the snow blows east, and then melts by 1 beside bare ground, all at once."""

height, width, days = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(height)]
while days:
    days -= 1
    field = [[line[x - 1] for x in range(width)] for line in field]
    bare = {(y, x) for y in range(height) for x in range(width) if not field[y][x]}
    for y in range(height):
        for x in range(width):
            if field[y][x] and bare & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}:
                field[y][x] -= 1
print(sum(map(sum, field)))
