"""The built-in problems. `facts` is kept apart so that listing them imports nothing heavy."""
