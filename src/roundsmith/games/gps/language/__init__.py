"""What a statement can say, and the ways to write one."""
