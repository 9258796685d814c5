def passable(road, length):
    free = 1  # Level cells behind us with no ramp; negative while a ramp down is unfinished.
    for i in range(1, len(road)):
        step = road[i] - road[i - 1]
        if step == 0:
            free += 1
        elif step == 1 and free >= length:
            free = 1
        elif step == -1 and free >= 0:
            free = 1 - length
        else:
            return False
    return free >= 0


n, length = map(int, input().split())
rows = [list(map(int, input().split())) for _ in range(n)]
columns = [[row[c] for row in rows] for c in range(n)]
print(sum(passable(road, length) for road in rows + columns))
