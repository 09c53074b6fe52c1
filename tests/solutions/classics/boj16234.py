n, low, high = map(int, input().split())
people = {(r, c): int(value) for r in range(n) for c, value in enumerate(input().split())}
days = 0
while True:
    left, groups = set(people), []
    while left:
        groups.append(group := [left.pop()])
        for r, c in group:
            for cell in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
                if cell in left and low <= abs(people[cell] - people[r, c]) <= high:
                    left.remove(cell)
                    group.append(cell)
    if len(groups) == n * n:
        break
    days += 1
    for group in groups:
        people.update(dict.fromkeys(group, sum(map(people.get, group)) // len(group)))
print(days)
