INF = 10**18


def main():
    n, s = map(int, input().split())
    best = [0] + [INF] * s
    for _ in range(n):
        value, price = map(int, input().split())
        for total in range(value, s + 1):
            if best[total - value] + price < best[total]:
                best[total] = best[total - value] + price
    print(best[s] if best[s] < INF else -1)


main()
