"""The one data model, for labels and predictions alike, and the rules that depend on nothing else. No torch."""
