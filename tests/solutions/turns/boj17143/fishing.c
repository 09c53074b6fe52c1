#include <stdio.h>
#include <string.h>

int owner[100][100]; /* the number of the shark in each cell, or 0 */
int row[10001], col[10001], speed[10001], weight[10001];
int vertical[10001], sign[10001], alive[10001];

int main(void) {
    int h, w, count, sum = 0;
    scanf("%d %d %d", &h, &w, &count);
    for (int i = 1; i <= count; i++) {
        int d;
        scanf("%d %d %d %d %d", &row[i], &col[i], &speed[i], &d, &weight[i]);
        row[i]--;
        col[i]--;
        vertical[i] = d <= 2;
        sign[i] = (d == 2 || d == 3) ? 1 : -1;
        alive[i] = 1;
        owner[row[i]][col[i]] = i;
    }
    for (int man = 0; man < w; man++) {
        int depth = 0;
        while (depth < h && owner[depth][man] == 0) depth++;
        if (depth < h) {
            sum += weight[owner[depth][man]];
            alive[owner[depth][man]] = 0;
        }
        for (int y = 0; y < h; y++) {
            memset(owner[y], 0, w * sizeof(int));
        }
        for (int i = 1; i <= count; i++) {
            if (!alive[i]) continue;
            int last = vertical[i] ? h - 1 : w - 1;
            int p = vertical[i] ? row[i] : col[i];
            p += sign[i] * (speed[i] % (2 * last));
            while (p < 0 || p > last) {
                p = p < 0 ? -p : 2 * last - p;
                sign[i] = -sign[i];
            }
            if (vertical[i]) {
                row[i] = p;
            } else {
                col[i] = p;
            }
            int rival = owner[row[i]][col[i]];
            if (rival != 0 && weight[rival] > weight[i]) {
                alive[i] = 0;
            } else {
                if (rival != 0) alive[rival] = 0;
                owner[row[i]][col[i]] = i;
            }
        }
    }
    printf("%d\n", sum);
    return 0;
}
