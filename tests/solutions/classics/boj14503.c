#include <stdio.h>
int n, m, r, c, heading, cleaned, room[50 * 50], step[] = {-50, 1, 50, -1};
int main(void) {
    scanf("%d %d %d %d %d", &n, &m, &r, &c, &heading);
    for (int at = 0; at < n * m; at++) scanf("%d", &room[at / m * 50 + at % m]);
    for (int at = r * 50 + c; room[at] != 1;) {
        if (!room[at]) room[at] = 2, cleaned++;
        if (room[at - 50] && room[at + 1] && room[at + 50] && room[at - 1]) {
            at -= step[heading];
        } else {
            heading = (heading + 3) % 4;
            if (!room[at + step[heading]]) at += step[heading];
        }
    }
    printf("%d\n", cleaned);
}
