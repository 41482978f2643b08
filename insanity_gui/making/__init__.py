"""Turns a set into things for the table: solids for a 3D printer, and a box."""
