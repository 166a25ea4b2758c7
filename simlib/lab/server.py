"""Where the course's Jupyter settings are. `simcourse.hosting` starts Jupyter with them."""

from pathlib import Path

__all__ = ["CONFIG"]

CONFIG = Path(__file__).with_name("config")
