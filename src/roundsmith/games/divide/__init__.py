"""Divide and Conquer: players claim numbers on a line that splits further each round."""
