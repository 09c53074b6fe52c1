MOVES = [(a * x, b * y) for a, b in ((1, 2), (2, 1)) for x in (1, -1) for y in (1, -1)]
dist = {}
for _ in range(int(input())):
    n, start, goal = int(input()), tuple(map(int, input().split())), tuple(map(int, input().split()))
    dist.clear()
    dist[start], queue = 0, [start]
    for r, c in queue:
        for dr, dc in MOVES:
            if 0 <= r + dr < n and 0 <= c + dc < n and (r + dr, c + dc) not in dist:
                dist[r + dr, c + dc] = dist[r, c] + 1
                queue.append((r + dr, c + dc))
    print(dist.get(goal, 0))
