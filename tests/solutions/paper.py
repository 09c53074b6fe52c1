n = int(input())
sheet = [input().split() for _ in range(n)]
counts = {"0": 0, "1": 0}


def cut(top, left, side):
    colours = {cell for row in sheet[top : top + side] for cell in row[left : left + side]}
    if len(colours) == 1:
        counts[colours.pop()] += 1
        return
    half = side // 2
    for row in (top, top + half):
        for col in (left, left + half):
            cut(row, col, half)


cut(0, 0, n)
print(counts["0"], counts["1"], sep="\n")
