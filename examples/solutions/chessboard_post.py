# Bug: the window's top-left cell decides the colouring, so that cell is never repainted.
n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]

best = 64
for top in range(n - 7):
    for left in range(m - 7):
        first = board[top][left]
        count = 0
        for i in range(8):
            for j in range(8):
                if (board[top + i][left + j] == first) != ((i + j) % 2 == 0):
                    count += 1
        best = min(best, count)
print(best)
