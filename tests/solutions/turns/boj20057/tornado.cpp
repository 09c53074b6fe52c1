#include <iostream>
#include <vector>
using namespace std;

int n;
long long lost = 0;
vector<vector<int>> sand;
// left, down, right, up
const int dy[4] = {0, 1, 0, -1};
const int dx[4] = {-1, 0, 1, 0};
const int ahead[9] = {-1, -1, 0, 0, 0, 0, 1, 1, 2};
const int side[9] = {1, -1, 1, -1, 2, -2, 1, -1, 0};
const int percent[9] = {1, 1, 7, 7, 2, 2, 10, 10, 5};

void drop(int y, int x, int amount) {
    if (y < 0 || y >= n || x < 0 || x >= n) {
        lost += amount;
    } else {
        sand[y][x] += amount;
    }
}

void scatter(int y, int x, int d) {
    int total = sand[y][x];
    int rest = total;
    int s = (d + 1) % 4;
    sand[y][x] = 0;
    for (int i = 0; i < 9; i++) {
        int ny = y + dy[d] * ahead[i] + dy[s] * side[i];
        int nx = x + dx[d] * ahead[i] + dx[s] * side[i];
        int share = total * percent[i] / 100;
        drop(ny, nx, share);
        rest -= share;
    }
    drop(y + dy[d], x + dx[d], rest);
}

int main() {
    cin >> n;
    sand.assign(n, vector<int>(n));
    for (auto &row : sand) {
        for (int &cell : row) {
            cin >> cell;
        }
    }
    int y = n / 2, x = n / 2;
    int d = 0, length = 1, walked = 0;
    for (int step = 1; step < n * n; step++) {
        y += dy[d];
        x += dx[d];
        scatter(y, x, d);
        walked++;
        if (walked == length) {
            walked = 0;
            if (d % 2 == 1) length++;
            d = (d + 1) % 4;
        }
    }
    cout << lost << endl;
    return 0;
}
