"""The SIX table."""
