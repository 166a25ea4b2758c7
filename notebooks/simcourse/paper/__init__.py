"""Set words, mathematics and pictures on a page, for the printer or for a stored notebook."""
