#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Camera {
    int r, c, kind;
};

int rows, cols, blind, answer;
int room[10][10];
int cover[10][10];
vector<Camera> cameras;
int dr[4] = {0, -1, 0, 1};
int dc[4] = {1, 0, -1, 0};
int rays[6] = {0, 1, 5, 3, 7, 15};

void cast(Camera camera, int turn, int change) {
    for (int bit = 0; bit < 4; bit++) {
        if (!(rays[camera.kind] >> bit & 1)) continue;
        int d = (bit + turn) % 4;
        for (int r = camera.r, c = camera.c; room[r][c] != 6; r += dr[d], c += dc[d]) {
            if (room[r][c] != 0) continue;
            if (cover[r][c] == 0) blind--;
            cover[r][c] += change;
            if (cover[r][c] == 0) blind++;
        }
    }
}

void solve(int remaining) {
    if (remaining == 0) {
        answer = min(answer, blind);
        return;
    }
    for (int turn = 0; turn < 4; turn++) {
        cast(cameras[remaining - 1], turn, 1);
        solve(remaining - 1);
        cast(cameras[remaining - 1], turn, -1);
    }
}

int main() {
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r <= rows + 1; r++) {
        for (int c = 0; c <= cols + 1; c++) {
            if (r == 0 || c == 0 || r > rows || c > cols) {
                room[r][c] = 6;
                continue;
            }
            scanf("%d", &room[r][c]);
            if (room[r][c] == 0) {
                blind++;
            } else if (room[r][c] != 6) {
                cameras.push_back({r, c, room[r][c]});
            }
        }
    }
    answer = blind;
    solve(cameras.size());
    printf("%d\n", answer);
    return 0;
}
