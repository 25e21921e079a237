"""The one way of asking Z3."""
