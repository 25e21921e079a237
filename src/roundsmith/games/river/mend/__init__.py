"""Small edits that mend a round of Crossy River, or make it longer or unique."""
