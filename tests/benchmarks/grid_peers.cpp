// Regions and distances in plain C++, with a queue. Prints the best time in ms, and the answer.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n;
vector<char> ground;
vector<int> table;

// Spreads from a cell, writing `value` and adding `step` at each move.
void spread(int row, int col, int value, int step) {
    const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};
    queue<pair<int, int>> waiting;
    waiting.push({row, col});
    table[row * n + col] = value;
    for (; !waiting.empty(); waiting.pop()) {
        auto [r, c] = waiting.front();
        for (int move = 0; move < 4; move++) {
            int y = r + down[move], x = c + across[move];
            if (y < 0 || x < 0 || y >= n || x >= n || !ground[y * n + x] || table[y * n + x]) continue;
            table[y * n + x] = table[r * n + c] + step;
            waiting.push({y, x});
        }
    }
}

int main(int, char** arguments) {
    string method = arguments[1];
    ground.resize((n = atoi(arguments[2])) * n);
    FILE* file = fopen(arguments[3], "rb");
    if (!file || fread(ground.data(), 1, n * n, file) != ground.size()) return 1;
    double best = 1e9;
    int answer = 0;
    for (int run = 0; run < 9; run++) {
        auto start = chrono::steady_clock::now();
        table.assign(n * n, answer = 0);
        if (method == "distances") spread(0, 0, 1, 1), answer = table.back();
        for (int at = 0; method == "regions" && at < n * n; at++)
            if (ground[at] && !table[at]) spread(at / n, at % n, ++answer, 0);
        best = min(best, chrono::duration<double, milli>(chrono::steady_clock::now() - start).count());
    }
    printf("%f %d\n", best, answer);
}
