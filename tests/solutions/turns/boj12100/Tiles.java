import java.util.Scanner;

class Main {
    static int n, best;
    static int[][] grid;

    // Directions: 0 up, 1 down, 2 left, 3 right. Place 0 is at the target edge.
    static int rowOf(int dir, int line, int place) {
        if (dir >= 2) return line;
        return dir == 0 ? place : n - 1 - place;
    }

    static int colOf(int dir, int line, int place) {
        if (dir < 2) return line;
        return dir == 2 ? place : n - 1 - place;
    }

    static void tilt(int dir) {
        for (int line = 0; line < n; line++) {
            int free = 0;
            int last = 0;
            for (int place = 0; place < n; place++) {
                int r = rowOf(dir, line, place);
                int c = colOf(dir, line, place);
                int tile = grid[r][c];
                if (tile == 0) continue;
                grid[r][c] = 0;
                if (tile == last) {
                    tile *= 2;
                    free--;
                    last = 0;
                } else {
                    last = tile;
                }
                grid[rowOf(dir, line, free)][colOf(dir, line, free)] = tile;
                free++;
                best = Math.max(best, tile);
            }
        }
    }

    static void search(int movesLeft) {
        if (movesLeft == 0) return;
        int[][] saved = new int[n][];
        for (int r = 0; r < n; r++) {
            saved[r] = grid[r].clone();
        }
        for (int dir = 0; dir < 4; dir++) {
            tilt(dir);
            search(movesLeft - 1);
            for (int r = 0; r < n; r++) {
                System.arraycopy(saved[r], 0, grid[r], 0, n);
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        grid = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                grid[r][c] = sc.nextInt();
            }
        }
        search(5);
        System.out.println(best);
    }
}
