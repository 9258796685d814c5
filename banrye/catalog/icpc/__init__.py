"""An ICPC or Kattis problem package, in the legacy format or in 2023-07 and 2025-09."""
