"""Printed pages, as vector PDF, and outlines for a cutter, as SVG."""
