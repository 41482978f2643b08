"""Shapes, sets, positions and the rule that decides a win."""
