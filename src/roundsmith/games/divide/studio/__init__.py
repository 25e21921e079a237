"""Divide and Conquer's side of the studio."""
