"""Boundaries of Life and Death: two duellists narrow a window around a secret sum."""
