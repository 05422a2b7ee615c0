"""From labels and a recipe to a run."""
