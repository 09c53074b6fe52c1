#include <cstdio>
#include <queue>
using namespace std;

const int GONE = 0;
char board[10][11];
int tilts[100][100];

int slide(int at, int other, int step) {
    while (at != GONE) {
        int to = at + step;
        char cell = board[to / 10][to % 10];
        if (cell == '#' || to == other) break;
        at = cell == 'O' ? GONE : to;
    }
    return at;
}

int main() {
    int n, m, red = 0, blue = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) {
        scanf("%s", board[r]);
        for (int c = 0; c < m; c++) {
            if (board[r][c] == 'R') red = r * 10 + c;
            if (board[r][c] == 'B') blue = r * 10 + c;
        }
    }
    queue<pair<int, int>> q;
    q.push({red, blue});
    tilts[red][blue] = 1;
    while (!q.empty()) {
        auto [r, b] = q.front();
        q.pop();
        if (tilts[r][b] > 10) break;
        for (int step : {-10, 10, -1, 1}) {
            red = slide(r, b, step);
            blue = slide(b, red, step);
            red = slide(red, blue, step);
            if (blue == GONE || tilts[red][blue]) continue;
            if (red == GONE) {
                printf("%d\n", tilts[r][b]);
                return 0;
            }
            tilts[red][blue] = tilts[r][b] + 1;
            q.push({red, blue});
        }
    }
    puts("-1");
}
