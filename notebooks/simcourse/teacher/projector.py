"""Show a lesson's activity on the projector, with teaching positions that load in one click."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from simcourse.boards import Activity, View, ui


@dataclass(frozen=True)
class Scene:
    """A position, what to ask the class about it, and the answer that waits for Reveal."""

    make: Callable[[], Activity]
    question: str = ""
    answer: str = ""
    then: Callable[[], Activity] | None = None  # the position that shows the answer


class Projector(Activity):
    """The first scene is the class's own, and is kept while the others are shown."""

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
        self.opening = gist(activity.view())

    def reveal(self) -> None:
        self.revealed = True
        if then := self.scenes[self.name].then:
            self.put(then())

    def view(self) -> View:
        view, scene = self.shown.view(), self.scenes[self.name]
        reveal = None
        # The activity's own status line may give the answer away, so it waits for a move.
        if scene.question and gist(view) == self.opening:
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
        controls = [ui.row(*buttons, reveal), *view.controls]
        return replace(view, controls=controls, height=min(self.height, view.height * 6 // 5))


def gist(view: View) -> tuple[str, str]:
    return view.status, view.picture.alt if view.picture else ""
