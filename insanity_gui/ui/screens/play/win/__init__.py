"""What is shown once a puzzle is won."""
