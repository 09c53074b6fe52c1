#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        bool marked[30][30] = {};
        for (int r = 0; r + 1 < m; r++)
            for (int c = 0; c + 1 < n; c++) {
                char x = board[r][c];
                if (x != '.' && x == board[r][c + 1] && x == board[r + 1][c] && x == board[r + 1][c + 1])
                    marked[r][c] = marked[r][c + 1] = marked[r + 1][c] = marked[r + 1][c + 1] = true;
            }
        int removed = 0;
        for (int c = 0; c < n; c++) {
            int to = m - 1;
            for (int r = m - 1; r >= 0; r--) {
                if (marked[r][c]) removed++;
                else board[to--][c] = board[r][c];
            }
            while (to >= 0) board[to--][c] = '.';
        }
        if (removed == 0) return answer;
        answer += removed;
    }
}
