#include <iostream>

bool painted[102][102];  // Shifted by one, for a bare margin.

int main() {
    int sheets;
    std::cin >> sheets;
    while (sheets--) {
        int left, bottom;
        std::cin >> left >> bottom;
        for (int x = left + 1; x <= left + 10; x++)
            for (int y = bottom + 1; y <= bottom + 10; y++) painted[x][y] = true;
    }

    int perimeter = 0;
    for (int x = 0; x <= 100; x++) {
        for (int y = 0; y <= 100; y++) {
            perimeter += painted[x][y] != painted[x + 1][y];
            perimeter += painted[x][y] != painted[x][y + 1];
        }
    }
    std::cout << perimeter << '\n';
}
