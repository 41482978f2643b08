"""Shapes, sets, positions and the one rule."""
