#include <stdio.h>

int apple[102][102];
int body[102][102];
int pathR[10300], pathC[10300];
int when[101];
char letter[101];

int main(void) {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        apple[a][b] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%d %c", &when[i], &letter[i]);
    }

    int r = 1, c = 1;
    int vr = 0, vc = 1;
    int tail = 0, used = 0, sec;
    pathR[0] = 1;
    pathC[0] = 1;
    body[1][1] = 1;
    for (sec = 1;; sec++) {
        r += vr;
        c += vc;
        if (r < 1 || r > n || c < 1 || c > n) break;
        if (body[r][c]) break;
        body[r][c] = 1;
        pathR[sec] = r;
        pathC[sec] = c;
        if (apple[r][c]) {
            apple[r][c] = 0;
        } else {
            body[pathR[tail]][pathC[tail]] = 0;
            tail++;
        }
        if (used < l && when[used] == sec) {
            int old = vr;
            if (letter[used] == 'L') {
                vr = -vc;
                vc = old;
            } else {
                vr = vc;
                vc = -old;
            }
            used++;
        }
    }
    printf("%d\n", sec);
    return 0;
}
