# Bug: the grid is never cleared, so the black margin can hold cells of an earlier, larger case.
grid = [[0] * 16 for _ in range(16)]

for case in range(1, int(input()) + 1):
    n, k = map(int, input().split())
    for r in range(n):
        grid[r][:n] = map(int, input().split())

    count = 0
    for i in range(n):
        across = down = 0
        for j in range(n + 1):
            count += not grid[i][j] and across == k
            count += not grid[j][i] and down == k
            across = across + 1 if grid[i][j] else 0
            down = down + 1 if grid[j][i] else 0
    print(f"#{case} {count}")
