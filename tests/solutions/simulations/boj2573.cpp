#include <cstdio>
#include <vector>
using namespace std;

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int sea[300][300], loss[300][300], seen[300][300];

int fill(int r, int c, int year) {
    seen[r][c] = year;
    int size = 1;
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (sea[y][x] > 0 && seen[y][x] != year) size += fill(y, x, year);
    }
    return size;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<pair<int, int>> ice;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            scanf("%d", &sea[r][c]);
            if (sea[r][c] > 0) ice.push_back({r, c});
        }
    for (int year = 1; !ice.empty(); year++) {
        for (auto [r, c] : ice) {
            loss[r][c] = 0;
            for (int d = 0; d < 4; d++) loss[r][c] += sea[r + dr[d]][c + dc[d]] <= 0;
        }
        vector<pair<int, int>> left;
        for (auto [r, c] : ice) {
            sea[r][c] -= loss[r][c];
            if (sea[r][c] > 0) left.push_back({r, c});
        }
        ice = left;
        if (!ice.empty() && fill(ice[0].first, ice[0].second, year) < (int)ice.size()) {
            printf("%d\n", year);
            return 0;
        }
    }
    puts("0");
}
