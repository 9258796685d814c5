painted = set()
for _ in range(int(input())):
    left, bottom = map(int, input().split())
    for x in range(left, left + 10):
        for y in range(bottom, bottom + 10):
            painted.add((x, y))

perimeter = 0
for x, y in painted:
    for neighbour in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if neighbour not in painted:
            perimeter += 1
print(perimeter)
