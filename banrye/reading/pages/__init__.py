"""Turns a saved page, Markdown or pasted text into a Page."""
