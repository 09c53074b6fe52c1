import java.io.*;
import java.util.*;

public class Chess {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer head = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(head.nextToken()), m = Integer.parseInt(head.nextToken());
        int k = Integer.parseInt(head.nextToken());
        char[][] board = new char[n][];
        for (int r = 0; r < n; r++) board[r] = in.readLine().toCharArray();
        System.out.println(Math.min(cheapest(board, k, 'W'), cheapest(board, k, 'B')));
    }

    static int cheapest(char[][] board, int k, char corner) {
        int n = board.length, m = board[0].length, best = Integer.MAX_VALUE;
        int[][] table = new int[n + 1][m + 1];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                int wrong = (board[r][c] == corner) == ((r + c) % 2 == 0) ? 0 : 1;
                table[r + 1][c + 1] = table[r][c + 1] + table[r + 1][c] - table[r][c] + wrong;
            }
        for (int r = 0; r + k <= n; r++)
            for (int c = 0; c + k <= m; c++)
                best = Math.min(best, table[r + k][c + k] - table[r][c + k] - table[r + k][c] + table[r][c]);
        return best;
    }
}
