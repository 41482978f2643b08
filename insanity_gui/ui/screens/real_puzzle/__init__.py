"""Guides the owner of a real puzzle from entering its pieces to holding them."""
