#include <vector>
using namespace std;

class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int m = board.size(), n = board[0].size();
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) {
                int alive = -board[r][c];
                for (int y = r - 1; y <= r + 1; y++)
                    for (int x = c - 1; x <= c + 1; x++)
                        if (y >= 0 && y < m && x >= 0 && x < n) alive += board[y][x] & 1;
                if (alive == 3 || (alive == 2 && board[r][c])) board[r][c] |= 2;
            }
        for (auto& row : board)
            for (int& cell : row) cell >>= 1;
    }
};
