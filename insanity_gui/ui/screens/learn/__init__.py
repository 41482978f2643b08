"""The learn screen."""
