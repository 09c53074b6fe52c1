"""Tilt a walled maze until the red marble, and not the blue, drops into the hole: at most ten tilts."""

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
at = {maze[r][c]: (r, c) for r in range(n) for c in range(m)}


def roll(place, dr, dc):
    (r, c), steps = place, 0
    while maze[r][c] != "O" and maze[r + dr][c + dc] != "#":
        r, c, steps = r + dr, c + dc, steps + 1
    return (r, c), steps


def fewest():
    states = {(at["R"], at["B"])}
    for tilts in range(1, 11):
        after = set()
        for red, blue in states:
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                (one, far), (two, near) = roll(red, dr, dc), roll(blue, dr, dc)
                if two == at["O"]:
                    continue
                if one == at["O"]:
                    return tilts
                if one == two:
                    back = (one[0] - dr, one[1] - dc)
                    one, two = (back, two) if far > near else (one, back)
                after.add((one, two))
        states = after
    return -1


print(fewest())
