#include <cstdio>

struct Board {
    int cell[20][20];
};
int n, best;

int &at(Board &board, int d, int line, int i) {
    if (d % 2) i = n - 1 - i;
    return d < 2 ? board.cell[line][i] : board.cell[i][line];
}

Board push(Board board, int d) {
    Board after = {};
    for (int line = 0; line < n; line++) {
        int to = 0;
        for (int i = 0; i < n; i++) {
            int tile = at(board, d, line, i);
            if (tile == 0) continue;
            if (at(after, d, line, to) == 0) at(after, d, line, to) = tile;
            else if (at(after, d, line, to) == tile) at(after, d, line, to++) *= 2;
            else at(after, d, line, ++to) = tile;
        }
    }
    return after;
}

void dfs(const Board &board, int depth) {
    if (depth == 5) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (board.cell[r][c] > best) best = board.cell[r][c];
        return;
    }
    for (int d = 0; d < 4; d++) dfs(push(board, d), depth + 1);
}

int main() {
    Board board = {};
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board.cell[r][c]);
    dfs(board, 0);
    printf("%d\n", best);
}
