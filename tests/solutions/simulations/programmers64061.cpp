#include <vector>
using namespace std;

int solution(vector<vector<int>> board, vector<int> moves) {
    int answer = 0;
    vector<int> basket;
    for (int move : moves)
        for (auto &row : board) {
            int doll = row[move - 1];
            if (doll == 0) continue;
            row[move - 1] = 0;
            if (!basket.empty() && basket.back() == doll) {
                basket.pop_back();
                answer += 2;
            } else {
                basket.push_back(doll);
            }
            break;
        }
    return answer;
}
