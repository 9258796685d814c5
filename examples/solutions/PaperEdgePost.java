// Bug: it reads the neighbour before it tests the bounds, so a sheet at 0 reads index -1.
import java.util.Scanner;

public class PaperEdgePost {
    static final int[] DX = {-1, 1, 0, 0};
    static final int[] DY = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][] painted = new boolean[101][101];
        for (int sheets = in.nextInt(); sheets > 0; sheets--) {
            int left = in.nextInt(), bottom = in.nextInt();
            for (int x = left; x < left + 10; x++)
                for (int y = bottom; y < bottom + 10; y++) painted[x][y] = true;
        }

        int perimeter = 0;
        for (int x = 0; x < 100; x++) {
            for (int y = 0; y < 100; y++) {
                if (!painted[x][y]) continue;
                for (int d = 0; d < 4; d++) {
                    int nx = x + DX[d], ny = y + DY[d];
                    if (!painted[nx][ny] || nx < 0 || nx >= 100 || ny < 0 || ny >= 100) perimeter++;
                }
            }
        }
        System.out.println(perimeter);
    }
}
