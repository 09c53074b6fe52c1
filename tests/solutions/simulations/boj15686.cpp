#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int main() {
    int n, keep;
    scanf("%d %d", &n, &keep);
    vector<pair<int, int>> houses, shops;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            int cell;
            scanf("%d", &cell);
            if (cell == 1) houses.push_back({r, c});
            if (cell == 2) shops.push_back({r, c});
        }
    vector<int> open(shops.size());
    fill(open.end() - keep, open.end(), 1);
    int best = 1e9;
    do {
        int total = 0;
        for (auto [r, c] : houses) {
            int nearest = 1000;
            for (size_t i = 0; i < shops.size(); i++)
                if (open[i]) nearest = min(nearest, abs(r - shops[i].first) + abs(c - shops[i].second));
            total += nearest;
        }
        best = min(best, total);
    } while (next_permutation(open.begin(), open.end()));
    printf("%d\n", best);
}
