"""The Sim table."""
