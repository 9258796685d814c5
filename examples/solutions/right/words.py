for case in range(1, int(input()) + 1):
    n, k = map(int, input().split())
    rows = ["".join(input().split()) for _ in range(n)]
    columns = ["".join(row[c] for row in rows) for c in range(n)]
    count = sum(line.split("0").count("1" * k) for line in rows + columns)
    print(f"#{case} {count}")
