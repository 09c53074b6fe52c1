rows, cols, count = map(int, input().split())
sharks = {}
for _ in range(count):
    r, c, speed, direction, size = map(int, input().split())
    sharks[r - 1, c - 1] = (size, speed, -1 if direction in (1, 4) else 1, direction <= 2)


def swim(at, sign, speed, length):
    period = 2 * (length - 1)
    at = (at + sign * speed) % period
    if at >= length:
        return period - at, -sign
    return at, sign


caught = 0
for column in range(cols):
    for row in range(rows):
        if (row, column) in sharks:
            caught += sharks.pop((row, column))[0]
            break
    moved = {}
    for (r, c), (size, speed, sign, vertical) in sorted(sharks.items()):
        if vertical:
            r, sign = swim(r, sign, speed, rows)
        else:
            c, sign = swim(c, sign, speed, cols)
        if (r, c) not in moved or moved[r, c][0] < size:
            moved[r, c] = (size, speed, sign, vertical)
    sharks = moved

print(caught)
