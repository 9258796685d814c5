"""Short ways to write and to compare statements."""

SAMPLES = (("3\n4 1 2\n", "7\n"), ("1\n5\n", "5\n"))


def texts(section):
    return [passage.text for passage in section]


def outline(section):
    return [(passage.depth, passage.text) for passage in section]


def header(page):
    return page.title, page.url, page.seconds, page.megabytes
