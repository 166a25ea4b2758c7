"""The one widget. It shows an activity's view, and passes each click back to the activity."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from simcourse.boards import page
from simcourse.boards.activity import Activity, View
from simcourse.boards.targets import from_svg
from simcourse.boards.ui import File, button, lead, row
from simcourse.boards.work import my_file
from simlib.common import quoted
from simlib.errors import SimlibError

HERE = Path(__file__).parent


class Board(anywidget.AnyWidget):
    """A live activity.

    With `save_as`, its state goes in the student's work file under that name. With `after`, it
    stays covered until the activities with those names are done, so that it spoils nothing. Each
    name comes with the words for where to find it.
    """

    _esm = "\n".join((HERE / name).read_text("utf-8") for name in ("board.js", "targets.js"))
    _css = (HERE / "board.css").read_text("utf-8")
    screen = traitlets.Dict().tag(sync=True)
    live: ClassVar[list[Board]] = []

    def __init__(
        self,
        activity: Activity,
        save_as: str | None = None,
        *,
        after: Mapping[str, str] | None = None,
        large: bool = False,
    ) -> None:
        if not isinstance(save_as, str | None):
            raise SimlibError(f'Give save_as a name, such as "my game", not {quoted(save_as)}.')
        self.activity, self.save_as, self.after, self.large = activity, save_as, after or {}, large
        # A stored notebook shows the board as it opens for a newcomer, and so nobody's work.
        self.opening = self._cover(*next(iter(after.items()))) if after else activity.view()
        self.origin = running_cell()
        self._wait, self._warned = 0.0, False
        notice = self._restore()
        super().__init__(screen=self._draw(notice))
        self.on_msg(self._receive)
        for board in Board.live[:]:
            if (
                self.origin
                and board.origin
                and board.origin[0] == self.origin[0]
                and board.origin != self.origin
            ):
                board.close()  # its cell has been run again
        Board.live.append(self)

    def act(self, name: str, value: Any = None, ticket: str = "") -> object:
        """Do what a control, "pick", "drag" or "tick" does; then repaint and save.

        A control that is no longer on screen, after a double click say, does nothing.
        """
        result, notice = None, ""
        try:
            try:
                result = self._actions.get(name, lambda _: None)(value)
            except SimlibError as refusal:
                notice = str(refusal)
            self.screen = self._draw(notice) | {"ticket": ticket}
        except Exception as fault:
            # Jupyter would hide the exception in a log, so say it on the board too.
            sorry = f"Sorry, the lesson went wrong ({fault!r}). Try again, or run this cell again."
            html = page.lay_out(self.view, sorry, crashed=True).html
            self.screen = self.screen | {"html": str(html), "ticket": ticket, "wait": None}
            raise
        if name != "tick" or not self._busy():
            self._save()
        return result

    def reload(self) -> None:
        """Catch up with the work file."""
        self.screen = self._draw(self._restore())

    def _receive(self, _: object, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        value = File(message["value"], bytes(buffers[0])) if buffers else message.get("value")
        # A click made while the computer was thinking was aimed at a board that has now changed.
        stale = (
            message["name"] == "pick" and message["thinking"] and not self.activity.is_thinking()
        )
        result = self.act("" if stale else message["name"], value, message["ticket"])
        if isinstance(result, File):
            self.send({"download": result.name, "ticket": message["ticket"]}, [result.data])

    def _draw(self, notice: str) -> dict[str, Any]:
        if self.after:
            work = my_file().read()
            begun = self.save_as in work.activities
            self.after = {k: at for k, at in self.after.items() if not (begun or work.is_done(k))}
        covered = next(iter(self.after.items()), None)
        self.view = view = self._cover(*covered) if covered else self.activity.view()
        whole = page.lay_out(view, notice)
        self._actions: dict[str, Callable[[Any], object]] = {**whole.actions, "tick": self._tick}
        if picture := view.picture:
            offered = picture.offers  # a click may arrive after its target has gone
            loose = {target.name for target in picture.targets if target.drags}
            if pick := view.pick:
                self._actions["pick"] = lambda name: offered(name) and pick(name)
            if drag := view.drag:
                self._actions["drag"] = lambda to: (
                    to[0] in loose and drag(to[0], from_svg(to[1], to[2], picture.box))
                )
        wait = self._wait if self._busy() and not self.after else None
        return {
            "html": str(whole.html),
            "wait": wait,
            "refused": bool(notice),
            "large": self.large,
            "saveAs": self.save_as,
            "thinking": self.activity.is_thinking(),
        }

    def _cover(self, after: str, where: str) -> View:
        uncover = button("Open it anyway", lambda: setattr(self, "after", {}))
        ways = row(lead("Show me which", after), uncover)
        return View(f"This opens after {where}, so as not to spoil it.", None, [ways], tone="quiet")

    def _busy(self) -> Activity | None:
        activity: Activity | None = self.activity
        while activity and not activity.job:
            activity = activity.inner
        return activity

    def _tick(self, _: object) -> None:
        if (activity := self._busy()) and (job := activity.job):
            self._wait, running = 0.0, False
            try:
                self._wait, running = next(job) or 0.0, True
            except StopIteration:
                pass
            finally:
                if not running and activity.job is job:
                    activity.job = None

    def _restore(self) -> str:
        fresh = self._saved = self.activity.save()
        saved = my_file().state(self.save_as) if self.save_as else None
        if saved is not None:
            try:
                self.activity.restore(saved)
                self.activity.view()
                self.activity.done()
            except Exception:  # a work file can be edited into any shape
                self.activity.restore(fresh)
                return "Your saved work for this part could not be read, so it starts afresh."
            self._saved = self.activity.save()
        return ""

    def _save(self) -> None:
        if not self.save_as or (state := self.activity.save()) == self._saved:
            return
        self._saved, work = state, my_file()
        work.keep(self.save_as, state, self.activity.done())
        if work.trouble and not self._warned:
            self._warned = True
            self.screen = self.screen | self._draw(work.trouble) | {"refused": False}
        for board in Board.live:
            if self.save_as in board.after:
                board.screen = board._draw("")

    def close(self) -> None:
        if self in Board.live:
            Board.live.remove(self)
            # Jupyter keeps every cell's result for ever, so leave it little to hold.
            del self.activity, self.view, self.opening, self._actions
            self.layout.close()  # a widget of its own, which ipywidgets would leave open
            super().close()
            self.screen = {}

    def __repr__(self) -> str:
        return page.describe(self.view) if self in Board.live else "A closed board"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if bundle := super()._repr_mimebundle_(**options):
            bundle[0]["image/png"] = page.stand_in(self.opening)
            bundle[0]["text/plain"] = page.describe(self.opening)
        return bundle


def running_cell() -> tuple[str, str] | None:
    """Which cell is running, and which run of it this is."""
    request = getattr(get_ipython(), "parent_header", None)
    if not request or "code" not in request["content"]:
        return None
    return request["metadata"].get("cellId") or request["content"]["code"], request["header"][
        "msg_id"
    ]
