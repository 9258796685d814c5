"""What a problem is: its declaration, its input reader, and how answers are compared."""
