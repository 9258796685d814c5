"""Looks for one small edit to a failing program that no further input refutes."""
