"""Finds plans that keep a format's rules, knowing nothing but what its drafts tell."""
