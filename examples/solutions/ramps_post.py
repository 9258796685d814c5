# Bug: a column's step down tests the mark at (row p, column i) for (row i, this column),
# so a ramp in an earlier column can reject a good road.
n, length = map(int, input().split())
height = [[0] * (n + 2) for _ in range(n + 2)]
for r in range(1, n + 1):
    height[r][1 : n + 1] = map(int, input().split())
row_mark = [[False] * (n + 2) for _ in range(n + 2)]
column_mark = [[False] * (n + 2) for _ in range(n + 2)]


def row_passable(r):
    h = height[r]
    for p in range(2, n + 1):
        if abs(h[p] - h[p - 1]) > 1:
            return False
        if h[p] < h[p - 1]:
            for i in range(p + 1, p + length):
                if row_mark[r][i] or h[i] != h[p]:
                    return False
                row_mark[r][i] = True
            if p + length <= n and h[p + length] > h[p]:
                return False
        elif h[p] > h[p - 1]:
            for i in range(p - 2, p - length - 1, -1):
                if row_mark[r][i] or h[i] != h[p - 1]:
                    return False
                row_mark[r][i] = True
            if p - length - 1 >= 1 and h[p - length - 1] > h[p - 1]:
                return False
    return True


def column_passable(c):
    h = [row[c] for row in height]
    for p in range(2, n + 1):
        if abs(h[p] - h[p - 1]) > 1:
            return False
        if h[p] < h[p - 1]:
            for i in range(p + 1, p + length):
                if column_mark[p][i] or h[i] != h[p]:
                    return False
                column_mark[i][c] = True
            if p + length <= n and h[p + length] > h[p]:
                return False
        elif h[p] > h[p - 1]:
            for i in range(p - 2, p - length - 1, -1):
                if column_mark[i][c] or h[i] != h[p - 1]:
                    return False
                column_mark[i][c] = True
            if p - length - 1 >= 1 and h[p - length - 1] > h[p - 1]:
                return False
    return True


print(sum(row_passable(i) + column_passable(i) for i in range(1, n + 1)))
