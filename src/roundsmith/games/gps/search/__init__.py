"""The fast side: every statement, from every square and facing at once."""
