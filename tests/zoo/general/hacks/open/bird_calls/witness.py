"""str.count skips overlapping matches, which takes two calls that share the letters `ti`."""

print("otiwitiwitia")
