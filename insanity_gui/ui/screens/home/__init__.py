"""Home, and the shelves and records that open from it."""
