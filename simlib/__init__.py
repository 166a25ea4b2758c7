"""Sim and SIX: the rules, the mathematics, and a matplotlib drawing of each thing.

Import the part you need: ``from simlib import gallery, hexes, plot, ramsey, sim, six``.
"""

from typing import TYPE_CHECKING

from simlib.common.lazy import on_demand
from simlib.errors import IllegalMoveError, RecordError, SimlibError, TooLargeError

if TYPE_CHECKING:
    from simlib.draw.plotting import gallery, plot

__all__ = ["IllegalMoveError", "RecordError", "SimlibError", "TooLargeError", "gallery", "plot"]

# Playing by the rules does not wait for matplotlib to load.
__getattr__ = on_demand({name: f"simlib.draw.plotting:{name}" for name in ("gallery", "plot")})
