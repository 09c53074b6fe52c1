#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

struct Shark {
    int r, c, size, eaten;
};

int n;
int sea[20][20];
int dist[20][20];
int dr[4] = {-1, 0, 0, 1};
int dc[4] = {0, -1, 1, 0};
Shark shark;

void bfs() {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({shark.r, shark.c});
    dist[shark.r][shark.c] = 0;
    while (!q.empty()) {
        int r = q.front().first;
        int c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (dist[nr][nc] != -1 || sea[nr][nc] > shark.size) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
}

pair<int, int> nearestFood() {
    pair<int, int> food = {-1, -1};
    int best = 1000;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (sea[r][c] == 0 || sea[r][c] >= shark.size) continue;
            if (dist[r][c] != -1 && dist[r][c] < best) {
                best = dist[r][c];
                food = {r, c};
            }
        }
    }
    return food;
}

void eat(int r, int c) {
    shark.r = r;
    shark.c = c;
    sea[r][c] = 0;
    shark.eaten++;
    if (shark.eaten == shark.size) {
        shark.size++;
        shark.eaten = 0;
    }
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            cin >> sea[r][c];
            if (sea[r][c] == 9) {
                shark = {r, c, 2, 0};
                sea[r][c] = 0;
            }
        }
    }
    int seconds = 0;
    while (true) {
        bfs();
        pair<int, int> food = nearestFood();
        if (food.first == -1) break;
        seconds += dist[food.first][food.second];
        eat(food.first, food.second);
    }
    cout << seconds << '\n';
    return 0;
}
