"""Count the regions that some rectangles leave on graph paper, and list their sizes."""

rows, cols, count = map(int, input().split())
left = {(x, y) for x in range(cols) for y in range(rows)}
for _ in range(count):
    x1, y1, x2, y2 = map(int, input().split())
    left -= {(x, y) for x in range(x1, x2) for y in range(y1, y2)}
sizes = []
while left:
    region = [left.pop()]
    for x, y in region:
        near = left & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        left -= near
        region += near
    sizes.append(len(region))
print(len(sizes))
print(*sorted(sizes))
