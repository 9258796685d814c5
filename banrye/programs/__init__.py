"""Builds and runs program files under limits. Nothing here knows a problem."""
