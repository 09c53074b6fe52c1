"""Level the ground in the least time, with some blocks in hand. Of equal times, take the highest."""

n, m, blocks = map(int, input().split())
heights = [int(value) for _ in range(n) for value in input().split()]
ways = []
for level in range(max(heights) + 1):
    dug, laid = sum(max(0, h - level) for h in heights), sum(max(0, level - h) for h in heights)
    if laid <= dug + blocks:
        ways.append((2 * dug + laid, -level))
time, level = min(ways)
print(time, -level)
