"""Printed pages, as vector PDF."""
