"""Pieces unfolded."""
