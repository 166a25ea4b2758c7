"""Questions: reading them from a file, asking them, and marking the answers."""
