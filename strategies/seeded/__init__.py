"""Recipes that make the built-in problems' inputs from a plain seed, for the hunt.

They are about fifteen times quicker than the strategies, and leave shrinking to the reducer.
"""
