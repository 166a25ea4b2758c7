"""Drawings, made with matplotlib. Each picture serves the screen and the printer."""

from simlib.draw.dots import DotBoard
from simlib.draw.marks import Box, Point, Style, Target
from simlib.draw.picture import Picture, box_around, corners_of, framed, in_rows
from simlib.draw.theme import HIGHLIGHT, INK, MIST, PAPER, PENCIL, PENS, WHITE
from simlib.draw.tiles import TileBoard, cell_of, patch
