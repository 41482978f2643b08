"""Pieces in 3D."""
