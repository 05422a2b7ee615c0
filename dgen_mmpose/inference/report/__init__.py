"""The page that shows at a glance how a prediction went."""
