"""Let a game show itself in a notebook, without loading matplotlib before then."""

from typing import Any


def as_picture(thing: object, **_: object) -> dict[str, Any]:
    """Use as a class's `_repr_mimebundle_`. The class needs a drawing in `simlib.draw.things`."""
    from simlib.draw.things import display_picture

    return display_picture(thing).bundle()
