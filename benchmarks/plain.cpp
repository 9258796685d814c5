// The plain algorithm for each problem, as the baseline for the optimized solvers.
//
// Usage: plain PROBLEM ROWS COLUMNS PARAMETER ITEM_BYTES < raw array in row order
// Prints the answer and the seconds that solving took. Reading the array is not timed.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

// Counts each window's differences from one colouring; the other colouring differs elsewhere.
template <class T>
long chessboard(const T* black, long rows, long columns, long window) {
    long best = window * window;
    for (long top = 0; top + window <= rows; top++)
        for (long left = 0; left + window <= columns; left++) {
            long wrong = 0;
            for (long r = top; r < top + window; r++)
                for (long c = left; c < left + window; c++)
                    wrong += black[r * columns + c] != ((r + c) & 1);
            best = std::min({best, wrong, window * window - wrong});
        }
    return best;
}

// Paints the sheets on a canvas with a bare border, then counts painted cells' bare neighbours.
template <class T>
long paper(const T* corners, long sheets, long side) {
    const long width = *std::max_element(corners, corners + 2 * sheets) + side + 2;
    std::vector<char> canvas(width * width);
    for (long i = 0; i < sheets; i++)
        for (long y = corners[2 * i + 1] + 1, end = y + side; y < end; y++)
            std::fill_n(&canvas[y * width + corners[2 * i] + 1], side, 1);
    long edges = 0;
    for (long at = width; at < width * (width - 1); at++)
        if (canvas[at])
            edges += 4 - canvas[at - 1] - canvas[at + 1] - canvas[at - width] - canvas[at + width];
    return edges;
}

// One pass with a count of free level cells, which is negative while a ramp down is unfinished.
template <class T>
long passable(const T* road, long size, long stride, long length) {
    long free = 1;
    for (long i = 1; i < size; i++) {
        const long step = long(road[i * stride]) - road[(i - 1) * stride];
        if (step == 0) free++;
        else if (step == 1 && free >= length) free = 1;
        else if (step == -1 && free >= 0) free = 1 - length;
        else return 0;
    }
    return free >= 0;
}

// One pass with the length of the current run.
template <class T>
long slots(const T* line, long size, long stride, long length) {
    long count = 0, run = 0;
    for (long i = 0; i < size; i++) {
        if (line[i * stride]) {
            run++;
        } else {
            count += run == length;
            run = 0;
        }
    }
    return count + (run == length);
}

template <auto judge, class T>
long over_lines(const T* grid, long rows, long columns, long length) {
    long total = 0;
    for (long r = 0; r < rows; r++) total += judge(grid + r * columns, columns, 1, length);
    for (long c = 0; c < columns; c++) total += judge(grid + c, rows, columns, length);
    return total;
}

template <class T>
long solve(const std::string& problem, const T* items, long rows, long columns, long parameter) {
    if (problem == "chessboard") return chessboard(items, rows, columns, parameter);
    if (problem == "paper") return paper(items, rows, parameter);
    if (problem == "ramps") return over_lines<passable<T>>(items, rows, columns, parameter);
    if (problem == "words") return over_lines<slots<T>>(items, rows, columns, parameter);
    throw std::invalid_argument("unknown problem: " + problem);
}

template <class T>
void run(const std::string& problem, long rows, long columns, long parameter) {
    std::vector<T> items(rows * columns);
    if (std::fread(items.data(), sizeof(T), items.size(), stdin) != items.size())
        throw std::runtime_error("the array is too short");
    const auto start = std::chrono::steady_clock::now();
    const volatile long answer = solve(problem, items.data(), rows, columns, parameter);
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::printf("%ld %.9f\n", answer, seconds.count());
}

int main(int argc, char** argv) {
    if (argc != 6) {
        std::fputs("usage: plain PROBLEM ROWS COLUMNS PARAMETER ITEM_BYTES < array\n", stderr);
        return 2;
    }
    const auto typed = std::stol(argv[5]) == 1 ? run<std::int8_t> : run<std::int64_t>;
    typed(argv[1], std::stol(argv[2]), std::stol(argv[3]), std::stol(argv[4]));
}
