"""Count the days until ripeness (1) has spread to every 0, past no -1. The columns come first."""

m, n = map(int, input().split())
box = [input().split() for _ in range(n)]
ripe, unripe = ({(r, c) for r in range(n) for c in range(m) if box[r][c] == kind} for kind in "10")
days = 0
while ripe := unripe & {near for r, c in ripe for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}:
    unripe, days = unripe - ripe, days + 1
print(-1 if unripe else days)
