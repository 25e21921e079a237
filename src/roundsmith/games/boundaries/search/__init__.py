"""The fast side: the possible sums, and best play in the open game."""
