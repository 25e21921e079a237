"""Crossings that show what a rule means, in pairs: it fires here, and is safe there."""
