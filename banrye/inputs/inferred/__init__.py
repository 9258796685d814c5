"""The formats for a problem that declares none: a layout inferred from examples, or text."""
