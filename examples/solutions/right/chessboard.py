n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
wrong = [[board[r][c] != "WB"[(r + c) % 2] for c in range(m)] for r in range(n)]

best = 64
for top in range(n - 7):
    for left in range(m - 7):
        count = sum(sum(row[left : left + 8]) for row in wrong[top : top + 8])
        best = min(best, count, 64 - count)
print(best)
