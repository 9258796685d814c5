import sys


def main():
    n, q = map(int, sys.stdin.readline().split())
    parent = list(range(n + 1))

    def find(x):
        while parent[x] != x:
            parent[x] = parent[parent[x]]
            x = parent[x]
        return x

    answers = []
    for _ in range(q):
        event = sys.stdin.readline().split()
        a = find(int(event[1]))
        if event[0] == "join":
            b = find(int(event[2]))
            parent[max(a, b)] = min(a, b)
        else:
            answers.append(a)
    print("\n".join(map(str, answers)))


main()
