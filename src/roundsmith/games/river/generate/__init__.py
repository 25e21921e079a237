"""Writing whole matches of Crossy River."""
