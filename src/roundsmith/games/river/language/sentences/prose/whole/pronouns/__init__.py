"""What the pronouns of a rule stand for."""
