// Bug 1: a column's step down tests the mark at (row p, column i) for (row i, this column),
// so a ramp in an earlier column can reject a good road.
// Bug 2: at N = 100, a ramp that runs off the map reads index 101. A sanitizer reports it.
#include <cstdio>
#include <cstdlib>

int n, len;
int h[101][101];
bool rowMark[101][101], columnMark[101][101];

bool rowPassable(int r) {
    for (int p = 2; p <= n; p++) {
        if (std::abs(h[r][p] - h[r][p - 1]) > 1) return false;
        if (h[r][p] < h[r][p - 1]) {
            for (int i = p + 1; i < p + len; i++) {
                if (rowMark[r][i] || h[r][i] != h[r][p]) return false;
                rowMark[r][i] = true;
            }
            if (p + len <= n && h[r][p + len] > h[r][p]) return false;
        } else if (h[r][p] > h[r][p - 1]) {
            for (int i = p - 2; i >= p - len; i--) {
                if (rowMark[r][i] || h[r][i] != h[r][p - 1]) return false;
                rowMark[r][i] = true;
            }
            if (p - len - 1 >= 1 && h[r][p - len - 1] > h[r][p - 1]) return false;
        }
    }
    return true;
}

bool columnPassable(int c) {
    for (int p = 2; p <= n; p++) {
        if (std::abs(h[p][c] - h[p - 1][c]) > 1) return false;
        if (h[p][c] < h[p - 1][c]) {
            for (int i = p + 1; i < p + len; i++) {
                if (columnMark[p][i] || h[i][c] != h[p][c]) return false;
                columnMark[i][c] = true;
            }
            if (p + len <= n && h[p + len][c] > h[p][c]) return false;
        } else if (h[p][c] > h[p - 1][c]) {
            for (int i = p - 2; i >= p - len; i--) {
                if (columnMark[i][c] || h[i][c] != h[p - 1][c]) return false;
                columnMark[i][c] = true;
            }
            if (p - len - 1 >= 1 && h[p - len - 1][c] > h[p - 1][c]) return false;
        }
    }
    return true;
}

int main() {
    scanf("%d %d", &n, &len);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) scanf("%d", &h[r][c]);

    int count = 0;
    for (int r = 1; r <= n; r++) count += rowPassable(r);
    for (int c = 1; c <= n; c++) count += columnPassable(c);
    printf("%d\n", count);
}
