#include <bits/stdc++.h>
using namespace std;

struct Shark {
    int speed = 0;
    int dir = 0;
    int size = 0;
};

int R, C, M;
vector<vector<Shark>> pool;
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, 1, -1};
int opposite[5] = {0, 2, 1, 4, 3};

int fish(int col) {
    for (int r = 1; r <= R; r++) {
        if (pool[r][col].size > 0) {
            int caught = pool[r][col].size;
            pool[r][col] = Shark();
            return caught;
        }
    }
    return 0;
}

void moveSharks() {
    vector<vector<Shark>> after(R + 1, vector<Shark>(C + 1));
    for (int r = 1; r <= R; r++) {
        for (int c = 1; c <= C; c++) {
            if (pool[r][c].size == 0) continue;
            Shark s = pool[r][c];
            int period = s.dir <= 2 ? 2 * (R - 1) : 2 * (C - 1);
            int y = r, x = c;
            for (int i = 0; i < s.speed % period; i++) {
                int ny = y + dr[s.dir];
                int nx = x + dc[s.dir];
                if (ny < 1 || ny > R || nx < 1 || nx > C) s.dir = opposite[s.dir];
                y += dr[s.dir];
                x += dc[s.dir];
            }
            if (after[y][x].size < s.size) after[y][x] = s;
        }
    }
    pool = after;
}

int main() {
    cin >> R >> C >> M;
    pool.assign(R + 1, vector<Shark>(C + 1));
    for (int i = 0; i < M; i++) {
        int r, c;
        cin >> r >> c;
        cin >> pool[r][c].speed >> pool[r][c].dir >> pool[r][c].size;
    }
    int total = 0;
    for (int col = 1; col <= C; col++) {
        total += fish(col);
        moveSharks();
    }
    cout << total << "\n";
}
