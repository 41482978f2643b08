"""All access to the disk."""
