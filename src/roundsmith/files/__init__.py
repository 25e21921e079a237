"""Reading files: encodings, formats, positions, limits and the base of every model."""
