"""Mastermind on a cube, and the cipher that a run of it hides."""
