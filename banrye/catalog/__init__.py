"""Turns names and paths into problems: built-in ones, problem files and imported folders."""
