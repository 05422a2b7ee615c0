"""The sides that benchmark.py compares. Each sets itself up in a folder, and returns what takes one timed turn."""
