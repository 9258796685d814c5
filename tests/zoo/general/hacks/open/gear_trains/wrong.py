MOD = 998244353


def product(factors):
    result = 1
    for factor in factors:
        result = result * factor % MOD
    return result


input()
first = list(map(int, input().split()))
second = list(map(int, input().split()))
print("SAME" if product(first) == product(second) else "DIFFERENT")
