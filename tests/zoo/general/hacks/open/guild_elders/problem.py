"""Each of N smiths starts in a guild of their own. A guild's elder is its smith of lowest number.
There are Q events: `join a b` merges the guilds of a and b, if they differ,
and `ask a` asks for the elder of a's guild. The last event is an `ask`. Answer each on a line.
"""

from banrye import Problem


def read(r):
    n, q = r.integer("N", 1, 100_000), r.integer("Q", 1, 100_000)
    events = []
    for i in range(q):
        r.end_line()
        if r.choice("event", ["join", "ask"] if i < q - 1 else ["ask"]) == "join":
            events.append((r.integer("a", 1, n), r.integer("b", 1, n)))
        else:
            events.append((r.integer("a", 1, n),))
    return n, events


problem = Problem("guild-elders", read=read, reference="right.py")
