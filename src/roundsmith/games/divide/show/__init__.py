"""Divide and Conquer as views, captions, keys and pictures."""
