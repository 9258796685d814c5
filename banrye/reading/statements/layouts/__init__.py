"""Finds which values an input has on which lines."""
