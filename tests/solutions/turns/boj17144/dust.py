import sys

input = sys.stdin.readline
R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

top = 0
while room[top][0] != -1:
    top += 1
bottom = top + 1


def spread():
    delta = [[0] * C for _ in range(R)]
    for x in range(R):
        for y in range(C):
            if room[x][y] > 0:
                share = room[x][y] // 5
                for d in range(4):
                    nx = x + dx[d]
                    ny = y + dy[d]
                    if 0 <= nx < R and 0 <= ny < C and room[nx][ny] != -1:
                        delta[nx][ny] += share
                        delta[x][y] -= share
    for x in range(R):
        for y in range(C):
            room[x][y] += delta[x][y]


def blow_upper():
    for x in range(top - 1, 0, -1):
        room[x][0] = room[x - 1][0]
    for y in range(C - 1):
        room[0][y] = room[0][y + 1]
    for x in range(top):
        room[x][C - 1] = room[x + 1][C - 1]
    for y in range(C - 1, 1, -1):
        room[top][y] = room[top][y - 1]
    room[top][1] = 0


def blow_lower():
    for x in range(bottom + 1, R - 1):
        room[x][0] = room[x + 1][0]
    for y in range(C - 1):
        room[R - 1][y] = room[R - 1][y + 1]
    for x in range(R - 1, bottom, -1):
        room[x][C - 1] = room[x - 1][C - 1]
    for y in range(C - 1, 1, -1):
        room[bottom][y] = room[bottom][y - 1]
    room[bottom][1] = 0


for _ in range(T):
    spread()
    blow_upper()
    blow_lower()

print(sum(map(sum, room)) + 2)
