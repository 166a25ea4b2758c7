"""The folder of Jupyter settings, at the path that hubs are configured with."""
