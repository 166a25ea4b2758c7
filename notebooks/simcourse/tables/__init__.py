"""Tables to play at and review on."""
