#include <stdio.h>
enum { W = 1002 };
int n, m, dist[W * W], queue[W * W], head, tail, step[] = {-W, 1, W, -1};
int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1, value; c <= m; c++) {
            scanf("%d", &value);
            if (value == 2) queue[tail++] = r * W + c;
            dist[r * W + c] = value == 1 ? -1 : 0;
        }
    for (; head < tail; head++)
        for (int move = 0; move < 4; move++) {
            int next = queue[head] + step[move];
            if (dist[next] < 0) dist[next] = dist[queue[head]] + 1, queue[tail++] = next;
        }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) printf("%d%c", dist[r * W + c], c < m ? ' ' : '\n');
}
