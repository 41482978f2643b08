"""Permutations, matrices and the Rubik's cube."""
