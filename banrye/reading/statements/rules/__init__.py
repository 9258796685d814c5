"""Turns a statement's sentences into tests of the values in a layout."""
