"""The careful side: what Z3 confirms of a match."""
