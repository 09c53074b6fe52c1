MOVES = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)]
while (line := input()) != "0 0":
    w, h = map(int, line.split())
    land = {(r, c) for r in range(h) for c, value in enumerate(input().split()) if value == "1"}
    islands = 0
    while land:
        islands += 1
        island = [land.pop()]
        for r, c in island:
            new = land.intersection((r + dr, c + dc) for dr, dc in MOVES)
            land -= new
            island += new
    print(islands)
