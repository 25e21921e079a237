"""Writing whole matches of Faulty GPS."""
