#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> board(n);
    for (auto& row : board) std::cin >> row;

    int best = 64;
    for (int top = 0; top + 8 <= n; top++) {
        for (int left = 0; left + 8 <= m; left++) {
            int count = 0;
            for (int r = top; r < top + 8; r++)
                for (int c = left; c < left + 8; c++) count += board[r][c] != "WB"[(r + c) % 2];
            best = std::min({best, count, 64 - count});
        }
    }
    std::cout << best << '\n';
}
