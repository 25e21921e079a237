"""Writing new rounds, and mending a host's own."""
