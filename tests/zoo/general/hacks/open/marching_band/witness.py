"""The last two factors are assumed to differ, which takes the square of a prime above 10^6."""

print(1)
print(6 * 15_485_863**2)
