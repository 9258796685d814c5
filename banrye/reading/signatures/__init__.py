"""Finds the function that a file offers, and makes a Spec of its arguments.

docs/leetcode.md has the steps, and says which module takes each.
"""
