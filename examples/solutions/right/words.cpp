#include <iostream>

int main() {
    int cases;
    std::cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int n, k;
        std::cin >> n >> k;
        int grid[16][16] = {};  // A black margin ends the last run of each line.
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) std::cin >> grid[r][c];

        int count = 0;
        for (int i = 0; i < n; i++) {
            int across = 0, down = 0;
            for (int j = 0; j <= n; j++) {
                count += !grid[i][j] && across == k;
                count += !grid[j][i] && down == k;
                across = grid[i][j] ? across + 1 : 0;
                down = grid[j][i] ? down + 1 : 0;
            }
        }
        std::cout << '#' << t << ' ' << count << '\n';
    }
}
