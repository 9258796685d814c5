def product(factors):
    if len(factors) == 1:
        return factors[0]
    middle = len(factors) // 2
    return product(factors[:middle]) * product(factors[middle:])


input()
first = list(map(int, input().split()))
second = list(map(int, input().split()))
print("SAME" if product(first) == product(second) else "DIFFERENT")
