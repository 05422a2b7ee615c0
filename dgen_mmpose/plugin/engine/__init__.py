"""What D-Gen adds to MMEngine's runner."""
