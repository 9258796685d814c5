import java.io.*;
import java.util.StringTokenizer;

public class Ramps {
    static boolean passable(int[] road, int length) {
        int free = 1; // Level cells behind us with no ramp; negative while a ramp down is unfinished.
        for (int i = 1; i < road.length; i++) {
            int step = road[i] - road[i - 1];
            if (step == 0) free++;
            else if (step == 1 && free >= length) free = 1;
            else if (step == -1 && free >= 0) free = 1 - length;
            else return false;
        }
        return free >= 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(tokens.nextToken()), length = Integer.parseInt(tokens.nextToken());
        int[][] roads = new int[2 * n][n];
        for (int r = 0; r < n; r++) {
            tokens = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++)
                roads[r][c] = roads[n + c][r] = Integer.parseInt(tokens.nextToken());
        }

        int count = 0;
        for (int[] road : roads) if (passable(road, length)) count++;
        System.out.println(count);
    }
}
