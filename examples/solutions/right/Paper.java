import java.io.*;
import java.util.StringTokenizer;

public class Paper {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        boolean[][] painted = new boolean[102][102]; // Shifted by one, for a bare margin.
        for (int sheets = Integer.parseInt(in.readLine().trim()); sheets > 0; sheets--) {
            StringTokenizer tokens = new StringTokenizer(in.readLine());
            int left = Integer.parseInt(tokens.nextToken());
            int bottom = Integer.parseInt(tokens.nextToken());
            for (int x = left + 1; x <= left + 10; x++)
                for (int y = bottom + 1; y <= bottom + 10; y++) painted[x][y] = true;
        }

        int perimeter = 0;
        for (int x = 0; x <= 100; x++) {
            for (int y = 0; y <= 100; y++) {
                if (painted[x][y] != painted[x + 1][y]) perimeter++;
                if (painted[x][y] != painted[x][y + 1]) perimeter++;
            }
        }
        System.out.println(perimeter);
    }
}
