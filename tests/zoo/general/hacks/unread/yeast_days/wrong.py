import math

b, n = map(int, input().split())
print(int(math.log(n, b) + 1e-11))
