import java.io.*;
import java.util.*;

class Main {
    static int n, m;
    static int[][] ice;
    static boolean[][] visited;
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};

    static void melt() {
        int[][] loss = new int[n][m];
        for (int x = 1; x < n - 1; x++) {
            for (int y = 1; y < m - 1; y++) {
                if (ice[x][y] == 0) continue;
                for (int d = 0; d < 4; d++) {
                    if (ice[x + dx[d]][y + dy[d]] == 0) loss[x][y]++;
                }
            }
        }
        for (int x = 1; x < n - 1; x++) {
            for (int y = 1; y < m - 1; y++) {
                ice[x][y] = Math.max(0, ice[x][y] - loss[x][y]);
            }
        }
    }

    static void bfs(int x, int y) {
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {x, y});
        visited[x][y] = true;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int nx = now[0] + dx[d];
                int ny = now[1] + dy[d];
                if (ice[nx][ny] > 0 && !visited[nx][ny]) {
                    visited[nx][ny] = true;
                    queue.add(new int[] {nx, ny});
                }
            }
        }
    }

    static int countPieces() {
        visited = new boolean[n][m];
        int pieces = 0;
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < m; y++) {
                if (ice[x][y] > 0 && !visited[x][y]) {
                    bfs(x, y);
                    pieces++;
                }
            }
        }
        return pieces;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        ice = new int[n][m];
        for (int x = 0; x < n; x++) {
            st = new StringTokenizer(br.readLine());
            for (int y = 0; y < m; y++) {
                ice[x][y] = Integer.parseInt(st.nextToken());
            }
        }
        int year = 0;
        int pieces = 1;
        while (pieces == 1) {
            melt();
            year++;
            pieces = countPieces();
        }
        System.out.println(pieces == 0 ? 0 : year);
    }
}
