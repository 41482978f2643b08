"""Immutable game state and its history."""
