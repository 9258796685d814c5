b, n = map(int, input().split())
nights = 0
while b ** (nights + 1) <= n:
    nights += 1
print(nights)
