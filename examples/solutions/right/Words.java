import java.io.*;
import java.util.StringTokenizer;

public class Words {
    static int slots(int[] line, int k) {
        int count = 0, run = 0;
        for (int cell : line) {
            if (cell == 1) {
                run++;
            } else {
                if (run == k) count++;
                run = 0;
            }
        }
        return run == k ? count + 1 : count;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int t = 1; t <= cases; t++) {
            StringTokenizer tokens = new StringTokenizer(in.readLine());
            int n = Integer.parseInt(tokens.nextToken()), k = Integer.parseInt(tokens.nextToken());
            int[][] lines = new int[2 * n][n];
            for (int r = 0; r < n; r++) {
                tokens = new StringTokenizer(in.readLine());
                for (int c = 0; c < n; c++)
                    lines[r][c] = lines[n + c][r] = Integer.parseInt(tokens.nextToken());
            }

            int count = 0;
            for (int[] line : lines) count += slots(line, k);
            System.out.println("#" + t + " " + count);
        }
    }
}
