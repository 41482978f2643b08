"""All search: verdicts, counts, the nearest win and obstacles."""
