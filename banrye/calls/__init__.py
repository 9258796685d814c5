"""Two Python functions or classes, compared on calls that Hypothesis draws.

See docs/functions.md.
"""
