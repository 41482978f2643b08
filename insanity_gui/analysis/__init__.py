"""Facts about sets: why one fails, how to mend it, and new ones."""
