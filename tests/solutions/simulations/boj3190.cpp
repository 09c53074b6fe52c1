#include <cstdio>
#include <queue>
using namespace std;

const int APPLE = 1, BODY = 2;
const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
int board[102][102];
char turn[10200];

int main() {
    int n, apples, turns;
    scanf("%d %d", &n, &apples);
    while (apples--) {
        int r, c;
        scanf("%d %d", &r, &c);
        board[r][c] = APPLE;
    }
    scanf("%d", &turns);
    while (turns--) {
        int when;
        char letter;
        scanf("%d %c", &when, &letter);
        turn[when] = letter;
    }
    queue<pair<int, int>> snake;
    snake.push({1, 1});
    board[1][1] = BODY;
    int r = 1, c = 1, d = 0, second = 0;
    while (true) {
        second++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > n || c < 1 || c > n || board[r][c] == BODY) break;
        if (board[r][c] != APPLE) {
            board[snake.front().first][snake.front().second] = 0;
            snake.pop();
        }
        board[r][c] = BODY;
        snake.push({r, c});
        if (turn[second] == 'D') d = (d + 1) % 4;
        if (turn[second] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", second);
}
