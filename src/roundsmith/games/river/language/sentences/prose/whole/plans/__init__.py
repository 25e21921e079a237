"""A section's conditions, sorted into what must be so and what must not, and then made into one claim."""
