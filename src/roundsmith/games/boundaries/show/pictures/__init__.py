"""The cards of Boundaries. Each is drawn from one view, and from nothing else."""
