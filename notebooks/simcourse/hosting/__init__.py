"""Getting the lessons to a class: starting Jupyter, copying the lessons, and links."""
