"""Leave-one-out datasets, and what feeds them to the runner."""
