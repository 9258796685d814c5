"""SPFA revisits depots, which takes a chain with ever better shortcuts into a second long chain."""

half = 50_000
streets = []
for i in range(1, half + 1):
    streets.append(f"{i} {half + 1} {2 * (half - i) + 1}")
    if i < half:
        streets += [f"{i} {i + 1} 1", f"{half + i} {half + i + 1} 1"]
print(2 * half, len(streets))
print("\n".join(streets))
