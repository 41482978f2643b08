"""The board on which the player thinks, and what stands beside it."""
