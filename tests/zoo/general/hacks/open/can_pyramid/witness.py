"""A double's square root rounds up, which takes a huge N just below a triangular number."""

height = 1_234_567_890
print(1)
print(height * (height + 1) // 2 - 1)
