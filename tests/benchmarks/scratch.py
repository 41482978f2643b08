"""Keeps a benchmark away from the user's own saves and settings."""

import os
import tempfile


def use_scratch_folders():
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    os.environ["INSANITY_HOME"] = folder.name
    return folder
