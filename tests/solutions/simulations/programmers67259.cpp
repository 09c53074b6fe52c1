#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

struct Car {
    int r, c, axis;
};

int solution(vector<vector<int>> board) {
    const int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    int n = board.size();
    vector<vector<vector<int>>> cost(n, vector<vector<int>>(n, vector<int>(2, 1000000000)));
    queue<Car> q;
    for (int axis = 0; axis < 2; axis++) {
        cost[0][0][axis] = 0;
        q.push({0, 0, axis});
    }
    while (!q.empty()) {
        Car car = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int r = car.r + dr[d], c = car.c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= n || board[r][c]) continue;
            int price = cost[car.r][car.c][car.axis] + (d % 2 == car.axis ? 100 : 600);
            if (price < cost[r][c][d % 2]) {
                cost[r][c][d % 2] = price;
                q.push({r, c, d % 2});
            }
        }
    }
    return min(cost[n - 1][n - 1][0], cost[n - 1][n - 1][1]);
}
