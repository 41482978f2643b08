"""Playing: challenges, their goals, attempts at them, hints and records."""
