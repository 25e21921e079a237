"""Small edits that mend a host's round of Faulty GPS."""
