"""The cards of Divide and Conquer."""
