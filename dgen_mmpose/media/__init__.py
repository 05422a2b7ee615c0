"""Pictures and video. No torch."""
