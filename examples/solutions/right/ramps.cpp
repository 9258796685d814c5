#include <iostream>
#include <vector>

bool passable(const std::vector<int>& road, int length) {
    int free = 1;  // Level cells behind us with no ramp; negative while a ramp down is unfinished.
    for (std::size_t i = 1; i < road.size(); i++) {
        int step = road[i] - road[i - 1];
        if (step == 0) free++;
        else if (step == 1 && free >= length) free = 1;
        else if (step == -1 && free >= 0) free = 1 - length;
        else return false;
    }
    return free >= 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, length;
    std::cin >> n >> length;
    std::vector<std::vector<int>> roads(2 * n, std::vector<int>(n));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            std::cin >> roads[r][c];
            roads[n + c][r] = roads[r][c];
        }
    }

    int count = 0;
    for (const auto& road : roads) count += passable(road, length);
    std::cout << count << '\n';
}
