#include <algorithm>
#include <cstdio>
#include <vector>
int n, m, best;
std::vector<int> map(100, 1);
void spread(std::vector<int>& now, int at) {
    for (int next : {at - 10, at + 1, at + 10, at - 1})
        if (!now[next]) now[next] = 3, spread(now, next);
}
void place(int from, int walls) {
    if (!walls) {
        std::vector<int> now = map;
        for (int at = 0; at < 100; at++)
            if (map[at] == 2) { spread(now, at); }
        best = std::max<int>(best, std::count(now.begin(), now.end(), 0));
        return;
    }
    for (int at = from; at < 100; at++)
        if (!map[at]) map[at] = 1, place(at + 1, walls - 1), map[at] = 0;
}
int main() {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &map[r * 10 + c]);
    place(0, 3);
    printf("%d\n", best);
}
