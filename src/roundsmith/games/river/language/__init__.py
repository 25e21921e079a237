"""What a rule can say, and the ways to write one."""
