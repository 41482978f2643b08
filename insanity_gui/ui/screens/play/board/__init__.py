"""The board as the play screen has it, and what stands beside it."""
