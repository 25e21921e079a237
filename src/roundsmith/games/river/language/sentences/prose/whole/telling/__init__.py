"""What the players are told, and the checks that no condition is hiding in it."""
