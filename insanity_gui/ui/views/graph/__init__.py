"""The colour graph."""
