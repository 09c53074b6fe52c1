import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int rows = sc.nextInt();
        int cols = sc.nextInt();
        int seconds = sc.nextInt();
        int[][] map = new int[rows + 2][cols + 2];
        int lower = 0;
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                map[r][c] = sc.nextInt();
                if (map[r][c] == -1) lower = r;
            }
        }
        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        while (seconds-- > 0) {
            int[][] next = new int[rows + 2][cols + 2];
            for (int r = 1; r <= rows; r++) {
                for (int c = 1; c <= cols; c++) {
                    int given = 0;
                    for (int d = 0; d < 4 && map[r][c] >= 5; d++) {
                        int nr = r + dr[d];
                        int nc = c + dc[d];
                        if (nr < 1 || nr > rows || nc < 1 || nc > cols) continue;
                        if (map[nr][nc] == -1) continue;
                        next[nr][nc] += map[r][c] / 5;
                        given += map[r][c] / 5;
                    }
                    next[r][c] += map[r][c] - given;
                }
            }
            map = next;
            // Walk each ring with the wind, carrying one cell's dust along.
            for (int ring = 0; ring < 2; ring++) {
                int r = lower - 1 + ring;
                int c = 2;
                int d = 0;
                int carry = 0;
                while (map[r][c] != -1) {
                    int held = map[r][c];
                    map[r][c] = carry;
                    carry = held;
                    int nr = r + dr[d];
                    int nc = c + dc[d];
                    if (nr < 1 || nr > rows || nc < 1 || nc > cols) {
                        d = ring == 0 ? (d + 3) % 4 : (d + 1) % 4;
                    }
                    r += dr[d];
                    c += dc[d];
                }
            }
        }
        int total = 0;
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                if (map[r][c] > 0) total += map[r][c];
            }
        }
        System.out.println(total);
    }
}
