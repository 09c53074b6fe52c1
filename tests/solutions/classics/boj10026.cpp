#include <cstdio>
char a[102][103], b[102][103];
void clear(char (*map)[103], int r, int c, char colour) {
    if (map[r][c] != colour) return;
    map[r][c] = 0;
    clear(map, r - 1, c, colour), clear(map, r + 1, c, colour), clear(map, r, c - 1, colour), clear(map, r, c + 1, colour);
}
int main() {
    int n, three = 0, two = 0;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) {
        scanf("%s", a[r] + 1);
        for (int c = 1; c <= n; c++) b[r][c] = a[r][c] == 'G' ? 'R' : a[r][c];
    }
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) {
            if (a[r][c]) three++, clear(a, r, c, a[r][c]);
            if (b[r][c]) two++, clear(b, r, c, b[r][c]);
        }
    printf("%d %d\n", three, two);
}
