#include <algorithm>
#include <climits>
#include <cstdio>
using namespace std;
int table[2001][2001];
char board[2001][2002];
int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    for (int r = 0; r < n; r++) {
        scanf("%s", board[r]);
        for (int c = 0; c < m; c++)
            table[r + 1][c + 1] = table[r][c + 1] + table[r + 1][c] - table[r][c] + ((board[r][c] == 'B') ^ ((r + c) & 1));
    }
    int best = INT_MAX;
    for (int r = 0; r + k <= n; r++)
        for (int c = 0; c + k <= m; c++) {
            int wrong = table[r + k][c + k] - table[r][c + k] - table[r + k][c] + table[r][c];
            best = min(best, min(wrong, k * k - wrong));
        }
    printf("%d\n", best);
}
