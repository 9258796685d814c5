"""Inputs that know their structure, the formats that read them, and edits to them."""
