#include <vector>
using namespace std;

vector<int> solution(int rows, int columns, vector<vector<int>> queries) {
    vector<vector<int>> grid(rows + 1, vector<int>(columns + 1));
    int number = 0;
    for (int r = 1; r <= rows; r++)
        for (int c = 1; c <= columns; c++) grid[r][c] = ++number;
    vector<int> answer;
    for (auto &q : queries) {
        int r = q[0], c = q[1];
        int carried = grid[r][c], least = carried;
        do {
            if (r == q[0] && c < q[3]) c++;
            else if (c == q[3] && r < q[2]) r++;
            else if (c > q[1]) c--;
            else r--;
            swap(carried, grid[r][c]);
            if (carried < least) least = carried;
        } while (r != q[0] || c != q[1]);
        answer.push_back(least);
    }
    return answer;
}
