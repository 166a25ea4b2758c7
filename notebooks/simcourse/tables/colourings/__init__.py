"""Boards whose lines can be coloured and whose dots can be moved, for lessons 1, 2, 3 and 9."""
