"""Reads the mathematics in a sentence, whether it is TeX or plain text."""
