"""From the features of a clause to a claim. A feature that is left over means that there is no reading."""
