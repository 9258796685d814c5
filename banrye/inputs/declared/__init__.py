"""The format that a problem's `read` function declares."""
