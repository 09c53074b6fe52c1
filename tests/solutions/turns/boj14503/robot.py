MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


class Robot:
    def __init__(self, row, col, heading):
        self.row = row
        self.col = col
        self.heading = heading

    def turn_left(self):
        self.heading = (self.heading - 1) % 4

    def ahead(self):
        dr, dc = MOVES[self.heading]
        return self.row + dr, self.col + dc

    def behind(self):
        dr, dc = MOVES[(self.heading + 2) % 4]
        return self.row + dr, self.col + dc


def is_dirty(r, c):
    return walls[r][c] == 0 and not cleaned[r][c]


def run(robot):
    while True:
        cleaned[robot.row][robot.col] = True
        if any(is_dirty(robot.row + dr, robot.col + dc) for dr, dc in MOVES):
            robot.turn_left()
            r, c = robot.ahead()
            if is_dirty(r, c):
                robot.row, robot.col = r, c
        else:
            r, c = robot.behind()
            if walls[r][c] == 1:
                return
            robot.row, robot.col = r, c


n, m = map(int, input().split())
start_row, start_col, start_heading = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(n)]
cleaned = [[False] * m for _ in range(n)]
run(Robot(start_row, start_col, start_heading))
print(sum(line.count(True) for line in cleaned))
