"""The array holds only 2005 divisors, which takes a highly composite N to overrun."""

print(963_761_198_400, 5000)
