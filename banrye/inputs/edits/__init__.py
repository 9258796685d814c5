"""Edits of rows. They are pure functions that know no format, and need not keep its rules."""
