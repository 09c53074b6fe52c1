// The taught methods, written plainly. Usage: peers METHOD SIDE K FILE, where FILE holds int32 cells.
// Prints the least time of several runs in ms, then the answer. A turned matrix is written back to FILE.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

int n, k;
vector<int> matrix, white, black;
vector<char> board;
long pieces[2];

long chess() {
    int width = n + 1, best = k * k;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int wrong = board[r * n + c] ^ ((r + c) & 1), at = (r + 1) * width + c + 1;
            white[at] = white[at - width] + white[at - 1] - white[at - width - 1] + wrong;
            black[at] = black[at - width] + black[at - 1] - black[at - width - 1] + 1 - wrong;
        }
    for (int r = 0; r + k <= n; r++)
        for (int c = 0; c + k <= n; c++) {
            int top = r * width + c, bottom = top + k * width;
            best = min(best, white[bottom + k] - white[top + k] - white[bottom] + white[top]);
            best = min(best, black[bottom + k] - black[top + k] - black[bottom] + black[top]);
        }
    return best;
}

long flip() {
    vector<int> rows(n), cols(n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) rows[r] += board[r * n + c], cols[c] += board[r * n + c];
    long presses = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) presses += (rows[r] + cols[c] - board[r * n + c]) & 1;
    return presses;
}

bool plain(int top, int left, int side) {
    for (int r = top; r < top + side; r++)
        for (int c = left; c < left + side; c++)
            if (board[r * n + c] != board[top * n + left]) return false;
    return true;
}

void cut(int top, int left, int side) {
    if (plain(top, left, side)) {
        pieces[(int)board[top * n + left]]++;
        return;
    }
    int half = side / 2;
    for (int quarter = 0; quarter < 4; quarter++) cut(top + quarter / 2 * half, left + quarter % 2 * half, half);
}

void layers() {
    for (int r = 0; r < n / 2; r++)
        for (int c = r; c < n - 1 - r; c++) {
            int held = matrix[r * n + c];
            matrix[r * n + c] = matrix[(n - 1 - c) * n + r];
            matrix[(n - 1 - c) * n + r] = matrix[(n - 1 - r) * n + n - 1 - c];
            matrix[(n - 1 - r) * n + n - 1 - c] = matrix[c * n + n - 1 - r];
            matrix[c * n + n - 1 - r] = held;
        }
}

void transpose() {
    for (int r = 0; r < n; r++)
        for (int c = r + 1; c < n; c++) swap(matrix[r * n + c], matrix[c * n + r]);
    for (int r = 0; r < n; r++) reverse(&matrix[r * n], &matrix[r * n] + n);
}

int main(int, char** arguments) {
    string method = arguments[1];
    n = atoi(arguments[2]), k = atoi(arguments[3]);
    matrix.resize(n * n), white.resize((n + 1) * (n + 1)), black = white;
    FILE* file = fopen(arguments[4], "r+b");
    if (!file || fread(matrix.data(), 4, n * n, file) != matrix.size()) return 1;
    board.assign(matrix.begin(), matrix.end());
    double best = 1e9;
    volatile long answer = 0;
    for (int run = 0; run < 41; run++) {  // 41 quarter turns are one.
        auto start = chrono::steady_clock::now();
        if (method == "chess") answer = chess();
        if (method == "flip") answer = flip();
        if (method == "paper") pieces[0] = pieces[1] = 0, cut(0, 0, n);
        if (method == "layers") layers();
        if (method == "transpose") transpose();
        best = min(best, chrono::duration<double, milli>(chrono::steady_clock::now() - start).count());
    }
    rewind(file);
    fwrite(matrix.data(), 4, n * n, file);
    fclose(file);
    printf("%f %ld %ld %ld\n", best, answer, pieces[0], pieces[1]);
}
