n, m = map(int, input().split())
land = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}
count = 0
for start in sorted(land):
    count += start in land
    stack = [start]
    while stack:
        r, c = stack.pop()
        if (r, c) in land:
            land.remove((r, c))
            stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
print(count)
