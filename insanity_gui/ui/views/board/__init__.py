"""The table of candidates on which the player thinks."""
