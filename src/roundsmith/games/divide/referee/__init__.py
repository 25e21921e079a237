"""Refereeing Divide and Conquer. All that a player says is private."""
