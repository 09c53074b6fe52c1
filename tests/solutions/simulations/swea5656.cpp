#include <cstdio>

struct Board {
    char cell[15][12];
};
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int W, H, best;

int blast(Board &board, int r, int c) {
    int power = board.cell[r][c], gone = 1;
    board.cell[r][c] = 0;
    for (int d = 0; d < 4; d++)
        for (int k = 1; k < power; k++) {
            int y = r + dr[d] * k, x = c + dc[d] * k;
            if (y < 0 || y >= H || x < 0 || x >= W) break;
            if (board.cell[y][x]) gone += blast(board, y, x);
        }
    return gone;
}

void drop(Board &board) {
    for (int c = 0; c < W; c++) {
        int to = H - 1;
        for (int r = H - 1; r >= 0; r--) {
            char brick = board.cell[r][c];
            board.cell[r][c] = 0;
            if (brick) board.cell[to--][c] = brick;
        }
    }
}

void dfs(const Board &board, int shots, int left) {
    if (left < best) best = left;
    if (shots == 0) return;
    for (int c = 0; c < W && best > 0; c++) {
        int r = 0;
        while (r < H && board.cell[r][c] == 0) r++;
        if (r == H) continue;
        Board after = board;
        int gone = blast(after, r, c);
        if (shots > 1) drop(after);
        dfs(after, shots - 1, left - gone);
    }
}

int main() {
    int cases;
    scanf("%d", &cases);
    for (int t = 1; t <= cases; t++) {
        int shots, bricks = 0;
        scanf("%d %d %d", &shots, &W, &H);
        Board board = {};
        for (int r = 0; r < H; r++)
            for (int c = 0; c < W; c++) {
                int power;
                scanf("%d", &power);
                board.cell[r][c] = power;
                bricks += power > 0;
            }
        best = bricks;
        dfs(board, shots, bricks);
        printf("#%d %d\n", t, best);
    }
}
