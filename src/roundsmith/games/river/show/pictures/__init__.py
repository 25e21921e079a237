"""The pictures of Crossy River, one to a file, and the parts that they share."""
