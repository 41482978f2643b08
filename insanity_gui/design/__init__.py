"""Making sets: drafts, the generator, and why a set fails and how to repair it."""
