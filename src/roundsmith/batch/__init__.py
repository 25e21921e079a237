"""Checking and building many files: finding them, and sharing them out among processes."""
