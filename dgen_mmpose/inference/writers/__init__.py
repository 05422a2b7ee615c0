"""One module for each format. Each reads the frames from a journal, and holds only a few at a time."""
