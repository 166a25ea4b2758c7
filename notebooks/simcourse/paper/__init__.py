"""Pages to print, measured in millimetres."""
