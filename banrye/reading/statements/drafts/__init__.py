"""Chooses the Reader calls that keep the rules."""
