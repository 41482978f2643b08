"""Background jobs, the theme and plain-text widgets."""
