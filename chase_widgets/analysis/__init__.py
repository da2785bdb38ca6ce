"""Odds and what-ifs, for any rule system. Importing this imports NumPy."""
