"""Hosts a Python solution.

This package runs under the solution's interpreter, so it imports nothing from banrye, and little
else: whatever is loaded here makes every start and every fork slower.
"""
