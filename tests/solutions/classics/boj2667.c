#include <stdio.h>
char map[27][28];
int n, blocks, of_size[626];
int clear(int r, int c) {
    if (map[r][c] != '1') return 0;
    map[r][c] = '0';
    return 1 + clear(r - 1, c) + clear(r + 1, c) + clear(r, c - 1) + clear(r, c + 1);
}
int main(void) {
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) scanf("%s", map[r] + 1);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++)
            if (map[r][c] == '1') blocks++, of_size[clear(r, c)]++;
    printf("%d\n", blocks);
    for (int size = 1; size <= n * n; size++)
        while (of_size[size]--) printf("%d\n", size);
}
