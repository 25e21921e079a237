"""The pictures of Faulty GPS, one to a file, and the parts that they share."""
