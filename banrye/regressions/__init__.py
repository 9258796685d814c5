"""Reads and writes a corpus folder. The format is in docs/corpus.md."""
