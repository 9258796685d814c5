"""Two Python functions, compared on calls that Hypothesis draws. See docs/functions.md."""
