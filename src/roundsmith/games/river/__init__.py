"""Crossy River."""
