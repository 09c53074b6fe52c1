import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        // A margin of two cells catches the sand that leaves the grid.
        int[][] field = new int[n + 4][n + 4];
        for (int i = 2; i < n + 2; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 2; j < n + 2; j++) {
                field[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        int[][] rate = {
            {0, 0, 2, 0, 0},
            {0, 10, 7, 1, 0},
            {5, 0, 0, 0, 0},
            {0, 10, 7, 1, 0},
            {0, 0, 2, 0, 0},
        };
        int[] dr = {-1, 0, 1, 0};
        int[] dc = {0, 1, 0, -1};
        int r = n / 2 + 2;
        int c = n / 2 + 2;
        int dir = 3;
        for (int leg = 0; leg < 2 * n - 1; leg++) {
            int steps = Math.min(leg / 2 + 1, n - 1);
            for (int s = 0; s < steps; s++) {
                r += dr[dir];
                c += dc[dir];
                int blown = 0;
                for (int i = 0; i < 5; i++) {
                    for (int j = 0; j < 5; j++) {
                        if (rate[i][j] == 0) continue;
                        int part = field[r][c] * rate[i][j] / 100;
                        field[r + i - 2][c + j - 2] += part;
                        blown += part;
                    }
                }
                field[r + dr[dir]][c + dc[dir]] += field[r][c] - blown;
                field[r][c] = 0;
            }
            dir = (dir + 3) % 4;
            int[][] turned = new int[5][5];
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < 5; j++) {
                    turned[4 - j][i] = rate[i][j];
                }
            }
            rate = turned;
        }
        int answer = 0;
        for (int i = 0; i < n + 4; i++) {
            for (int j = 0; j < n + 4; j++) {
                if (i < 2 || j < 2 || i >= n + 2 || j >= n + 2) answer += field[i][j];
            }
        }
        System.out.println(answer);
    }
}
