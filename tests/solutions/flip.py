for case in range(1, int(input()) + 1):
    n = int(input())
    board = [input() for _ in range(n)]
    rows = [line.count("B") for line in board]
    cols = [line.count("B") for line in zip(*board, strict=True)]
    total = 0
    for r, line in enumerate(board):
        total += sum((rows[r] + cols[c] - (stone == "B")) % 2 for c, stone in enumerate(line))
    print(f"#{case} {total}")
