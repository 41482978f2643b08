"""Facts as sentences, for the window and the commands alike."""
