"""What every part needs: errors, limits, files, output folders and messages. No torch."""
