n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
# ahead, sideways, percent
SHARES = [(-1, 1, 1), (-1, -1, 1), (0, 1, 7), (0, -1, 7), (0, 2, 2), (0, -2, 2), (1, 1, 10), (1, -1, 10), (2, 0, 5)]
PATTERNS = [[(dr * a + dc * s, dc * a + dr * s, percent) for a, s, percent in SHARES] for dr, dc in STEPS]


def scatter(r, c, d):
    amount = rest = sand[r][c]
    sand[r][c] = 0
    lost = 0
    for dr, dc, percent in PATTERNS[d]:
        share = amount * percent // 100
        rest -= share
        if 0 <= r + dr < n and 0 <= c + dc < n:
            sand[r + dr][c + dc] += share
        else:
            lost += share
    nr, nc = r + STEPS[d][0], c + STEPS[d][1]
    if 0 <= nr < n and 0 <= nc < n:
        sand[nr][nc] += rest
    else:
        lost += rest
    return lost


r = c = n // 2
answer = 0
for leg in range(2 * n - 1):
    d = leg % 4
    for _ in range(min(leg // 2 + 1, n - 1)):
        r += STEPS[d][0]
        c += STEPS[d][1]
        answer += scatter(r, c, d)

print(answer)
