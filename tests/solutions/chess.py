from itertools import accumulate
from operator import add, ne, sub

n, m, k = map(int, input().split())
pattern = "WB" * (m + 1)
table = [[0] * (m + 1)]
best = k * k
for r in range(n):
    table.append(list(map(add, table[-1], accumulate(map(ne, input(), pattern[r % 2 :]), initial=0))))
    if r + 1 >= k:
        band = list(map(sub, table[-1], table[-1 - k]))
        table[-1 - k] = None
        wrong = list(map(sub, band[k:], band))
        best = min(best, min(wrong), k * k - max(wrong))
print(best)
