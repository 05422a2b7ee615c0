"""From labels and predictions to scores. No torch."""
