import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Main {
    static final int EMPTY = 0, APPLE = 1, BODY = 2;
    static int[] dy = {0, 1, 0, -1};
    static int[] dx = {1, 0, -1, 0};
    static int n;
    static int[][] board;
    static Map<Integer, Character> turns = new HashMap<>();

    static class Point {
        int y, x;

        Point(int y, int x) {
            this.y = y;
            this.x = x;
        }
    }

    static boolean crashes(Point p) {
        if (p.y < 0 || p.x < 0 || p.y >= n || p.x >= n) return true;
        return board[p.y][p.x] == BODY;
    }

    static int rotate(int dir, char letter) {
        if (letter == 'D') return (dir + 1) % 4;
        return (dir + 3) % 4;
    }

    static int play() {
        Deque<Point> snake = new ArrayDeque<>();
        snake.addFirst(new Point(0, 0));
        board[0][0] = BODY;
        int dir = 0;
        int time = 0;
        while (true) {
            time++;
            Point head = snake.peekFirst();
            Point next = new Point(head.y + dy[dir], head.x + dx[dir]);
            if (crashes(next)) return time;
            if (board[next.y][next.x] != APPLE) {
                Point tail = snake.pollLast();
                board[tail.y][tail.x] = EMPTY;
            }
            snake.addFirst(next);
            board[next.y][next.x] = BODY;
            if (turns.containsKey(time)) {
                dir = rotate(dir, turns.get(time));
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        board = new int[n][n];
        int apples = sc.nextInt();
        for (int i = 0; i < apples; i++) {
            int y = sc.nextInt() - 1;
            int x = sc.nextInt() - 1;
            board[y][x] = APPLE;
        }
        int count = sc.nextInt();
        for (int i = 0; i < count; i++) {
            int time = sc.nextInt();
            turns.put(time, sc.next().charAt(0));
        }
        System.out.println(play());
    }
}
