"""The table has only 160 slots, which takes a serial of 18 digits that are nearly all nines."""

print(2)
print(15, 999_999_998_999_999_999)
