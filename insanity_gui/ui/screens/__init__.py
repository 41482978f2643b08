"""Screens join views to the game. They never import each other."""
