#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

int N, L, R;
int people[52][52];
bool visited[52][52];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};
vector<pair<int, int>> members;

int dfs(int x, int y) {
    visited[x][y] = true;
    members.push_back({x, y});
    int sum = people[x][y];
    for (int d = 0; d < 4; d++) {
        int nx = x + dx[d];
        int ny = y + dy[d];
        if (nx < 1 || ny < 1 || nx > N || ny > N) continue;
        if (visited[nx][ny]) continue;
        int gap = abs(people[x][y] - people[nx][ny]);
        if (L <= gap && gap <= R) sum += dfs(nx, ny);
    }
    return sum;
}

bool passDay() {
    bool moved = false;
    memset(visited, false, sizeof(visited));
    for (int x = 1; x <= N; x++) {
        for (int y = 1; y <= N; y++) {
            if (visited[x][y]) continue;
            members.clear();
            int sum = dfs(x, y);
            int size = members.size();
            if (size == 1) continue;
            moved = true;
            for (auto cell : members) {
                people[cell.first][cell.second] = sum / size;
            }
        }
    }
    return moved;
}

int main() {
    cin >> N >> L >> R;
    for (int x = 1; x <= N; x++) {
        for (int y = 1; y <= N; y++) {
            cin >> people[x][y];
        }
    }
    int days = 0;
    while (passDay()) {
        days++;
    }
    cout << days << '\n';
    return 0;
}
