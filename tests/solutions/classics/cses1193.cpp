#include <cstdio>
#include <string>
#include <vector>
const int W = 1003, STEP[] = {W, -1, -W, 1};
char map[W * W], came[W * W];
int main() {
    int n, m, a = 0, b = 0;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++) scanf("%s", map + r * W + 1);
    for (int at = 0; at < (n + 1) * W; at++) a = map[at] == 'A' ? at : a, b = map[at] == 'B' ? at : b;
    std::vector<int> queue{a};
    for (size_t head = 0; head < queue.size(); head++)
        for (int move = 0; move < 4; move++) {
            int next = queue[head] + STEP[move];
            if ((map[next] == '.' || map[next] == 'B') && !came[next]) came[next] = move + 1, queue.push_back(next);
        }
    if (!came[b]) return puts("NO"), 0;
    std::string path;
    for (; b != a; b -= STEP[came[b] - 1]) path += "DLUR"[came[b] - 1];
    printf("YES\n%d\n%s\n", (int)path.size(), std::string(path.rbegin(), path.rend()).c_str());
}
