"""Opening, saving, exporting and printing."""
