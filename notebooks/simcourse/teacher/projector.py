"""Show a lesson's activity on the projector, with teaching positions that load in one click."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from simcourse.boards import Activity, View, ui
from simcourse.tables.table import Table


@dataclass(frozen=True)
class Scene:
    """A position, what to ask the class about it, and the answer that waits for Reveal."""

    make: Callable[[], Activity]
    question: str = ""
    answer: str = ""
    then: Callable[[], Activity] | None = None  # the position that shows the answer


class Projector(Activity):
    """The first scene is the class's own, and is saved, and kept while the others are shown."""

    def __init__(self, scenes: Mapping[str, Scene], height: int) -> None:
        self.scenes, self.height = scenes, height
        self.home = next(iter(scenes))
        self.kept = scenes[self.home].make()
        self.show(self.home)

    def show(self, name: str) -> None:
        self.name, self.revealed = name, False
        self.put(self.kept if name == self.home else self.scenes[name].make())

    def put(self, activity: Activity) -> None:
        self.inner = self.shown = activity
        self.opening = gist(activity)

    def reveal(self) -> None:
        self.revealed = True
        if then := self.scenes[self.name].then:
            self.put(then())

    def view(self) -> View:
        view, scene = self.shown.view(), self.scenes[self.name]
        reveal = None
        # The activity's own status line may give the answer away, so it waits for a move.
        if scene.question and gist(self.shown) == self.opening:
            status = scene.answer if self.revealed else scene.question
            view = replace(view, status=status, tone="good" if self.revealed else "note")
            if scene.answer and not self.revealed:
                reveal = ui.button("Reveal", self.reveal, primary=True)
        buttons = [
            ui.button(
                name, partial(self.show, name), pressed=name == self.name, name=f"show {name}"
            )
            for name in self.scenes
        ]
        own = [scrolling(view.controls)] if isinstance(self.shown, Table) else view.controls
        controls = [ui.row(*buttons, reveal), *own]
        return replace(view, controls=controls, height=min(self.height, view.height * 6 // 5))

    def save(self) -> Any:
        return self.kept.save()

    def restore(self, saved: Any) -> None:
        self.kept.restore(saved)

    def done(self) -> bool:
        return self.kept.done()


def scrolling(controls: ui.Parts) -> ui.Part:
    """However many folds are open, the board is no taller than a 720-pixel screen allows."""
    inside = ui.stack(*controls)
    html = '<div style="max-height: 440px; overflow-y: auto; margin: -4px; padding: 4px">{}</div>'
    return ui.Part(ui.fill(html, inside.html), inside.actions)


def gist(activity: Activity) -> object:
    """What a move changes, and a change of opponent, name or colour does not."""
    if isinstance(activity, Table):
        return activity.game.to_text(), activity.inner
    view = activity.view()
    return view.status, view.picture.alt if view.picture else ""
