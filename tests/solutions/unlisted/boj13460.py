from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]


def find(letter):
    return next((r, c) for r in range(n) for c in range(m) if board[r][c] == letter)


def slide(marble, dr, dc):
    r, c = marble
    steps = 0
    while board[r][c] != "O" and board[r + dr][c + dc] != "#":
        r, c = r + dr, c + dc
        steps += 1
    return (r, c), steps


def search():
    hole = find("O")
    seen = {(find("R"), find("B"))}
    queue = deque([(find("R"), find("B"), 0)])
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts >= 10:
            break
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            new_red, red_steps = slide(red, dr, dc)
            new_blue, blue_steps = slide(blue, dr, dc)
            if new_blue == hole:
                continue
            if new_red == hole:
                return tilts + 1
            if new_red == new_blue:
                if red_steps > blue_steps:
                    new_red = (new_red[0] - dr, new_red[1] - dc)
                else:
                    new_blue = (new_blue[0] - dr, new_blue[1] - dc)
            if (new_red, new_blue) not in seen:
                seen.add((new_red, new_blue))
                queue.append((new_red, new_blue, tilts + 1))
    return -1


print(search())
