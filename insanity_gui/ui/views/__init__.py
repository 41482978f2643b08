"""Widgets that draw values and emit intents. They do not know the rules."""
