"""Take the best stickers from two rows, no two side by side."""

for _ in range(int(input())):
    input()
    top, bottom, neither = 0, 0, 0
    for up, down in zip(map(int, input().split()), map(int, input().split()), strict=True):
        top, bottom, neither = up + max(bottom, neither), down + max(top, neither), max(top, bottom)
    print(max(top, bottom))
