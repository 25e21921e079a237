"""The fast side: exhaustive search over sets of positions, each set held in one integer."""
