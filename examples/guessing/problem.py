from banrye import Problem


def read(r):
    n = r.integer("N", 1, 1000)
    return n, r.integer("secret", 1, n)


def interactor(case, hear, say):
    n, secret = case
    say(n)
    for _ in range(11):
        mark, number = hear().split()
        if mark == "!":
            return int(number) == secret
        say("<" if secret < int(number) else ">=")
    raise AssertionError("it asks more than 10 questions")


problem = Problem("guessing", read, interactor=interactor)
