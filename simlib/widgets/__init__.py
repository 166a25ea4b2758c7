"""The first release's names for the boards. They forward to `simcourse`, where the boards live."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from simlib.common.lazy import on_demand

_LESSONS = {
    "beyond": "beyond",
    "hunt": "tie_hunt",
    "intro": "sim_play",
    "prisms": "prisms",
    "proof": "proof",
    "strategy": "six_strategy",
    "symmetry": "symmetry",
    "tiles": "six_play",
    "winning": "sim_strategy",
}
_HOMES = {old: [f"simcourse.lessons.{new}"] for old, new in _LESSONS.items()}
_HOMES["intro"].append("simcourse.lessons.start")
_HOMES["teacher"] = ["simcourse.teacher"]
_FUNCTIONS = ["ask", "my_work", "play_sim", "play_six"]


class _Forward(ModuleType):
    """A module with the public names of others, which it loads when one is wanted."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") and name != "__all__":
            raise AttributeError(name)
        homes = map(import_module, _HOMES[self.__name__.rpartition(".")[2]])
        public = {each: home for home in homes for each in home.__all__}
        if name not in (*public, "__all__"):
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")
        return sorted(public) if name == "__all__" else getattr(public[name], name)

    def __dir__(self) -> list[str]:
        return list(self.__all__)


for _name in _HOMES:  # as `os` does for `os.path`, so that `import simlib.widgets.proof` works
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = _Forward(f"{__name__}.{_name}")

__all__ = sorted([*_FUNCTIONS, *_HOMES])
__getattr__ = on_demand({name: f"simcourse:{name}" for name in _FUNCTIONS})


def __dir__() -> list[str]:
    return __all__
