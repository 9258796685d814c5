import java.io.*;
import java.util.StringTokenizer;

public class Chessboard {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(tokens.nextToken()), m = Integer.parseInt(tokens.nextToken());
        char[][] board = new char[n][];
        for (int r = 0; r < n; r++) board[r] = in.readLine().toCharArray();

        int best = 64;
        for (int top = 0; top + 8 <= n; top++) {
            for (int left = 0; left + 8 <= m; left++) {
                int count = 0;
                for (int r = top; r < top + 8; r++)
                    for (int c = left; c < left + 8; c++)
                        if (board[r][c] != "WB".charAt((r + c) % 2)) count++;
                best = Math.min(best, Math.min(count, 64 - count));
            }
        }
        System.out.println(best);
    }
}
