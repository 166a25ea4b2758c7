"""Build a net face by face, fold it, collect it and print it."""

from functools import partial
from typing import Any

from simcourse.boards import View, ui
from simcourse.lessons.prisms.figures import album, workbench
from simcourse.lessons.prisms.folding import FoldANet
from simcourse.lessons.prisms.sheets import net_sheet
from simcourse.lessons.prisms.specimens import net_number
from simcourse.paper.sheets import to_pdf
from simlib.errors import SimlibError
from simlib.hexes import Net, fold, prism_nets

SHAPES = {"side": "square", "base": "hexagon"}
NEEDED = {"side": 6, "base": 2}
SHOWN = 10  # of the collection; the newest


class BuildANet(FoldANet):
    def __init__(self) -> None:
        self.kind, self.paper = "side", "Letter"
        self.collection: list[Net] = []
        self.known = 0  # the size of the collection before this fold, whose result is a secret
        self.earlier: list[Net] = []
        self.lay(Net())

    def lay(self, net: Net) -> None:
        super().lay(net)
        self.news = ""  # what folding it showed, once it has been folded
        if net in self.collection:
            self.news = f"This is your find {self.collection.index(net) + 1}. It folds."
        self.flat = True
        if not self.spare(self.kind):
            self.kind = max(NEEDED, key=self.spare)

    def spare(self, kind: str) -> int:
        return NEEDED[kind] - list(self.net.kinds.values()).count(kind)

    def change(self, net: Net) -> None:
        self.earlier = [*self.earlier[-30:], self.net]
        self.lay(net)
        if len(net.kinds) == 1:
            self.kind = "side"

    def pick(self, target: str) -> None:
        what, name = target.split()
        self.change(self.net.attach(name, self.kind) if what == "edge" else self.net.remove(name))

    def undo(self) -> None:
        self.lay(self.earlier.pop())

    def reopen(self, number: str) -> None:
        if number:
            self.change(self.collection[int(number) - 1])

    def try_it(self) -> None:
        self.flat, self.known = False, len(self.collection)
        self.play(1)
        if self.news:
            return
        patterns = [net.pattern for net in self.collection]
        if not (verdict := fold(self.net)):
            self.news = str(verdict)
        elif self.net.pattern in patterns:
            which = patterns.index(self.net.pattern) + 1
            self.news = f"It folds, but it is your find {which} again, perhaps turned or flipped."
        else:
            self.collection = [*self.collection, self.net]
            self.news = "✓ It folds, and it is new to your collection!"

    def unfold(self) -> None:
        self.flat, self.part, self.spin, self.job = True, 0, 0, None

    def download(self) -> ui.File:
        pdf = to_pdf([net_sheet(self.net, self.paper)], "Make a tile")
        return ui.File(f"tile-net-{net_number(self.net)}-{self.paper.lower()}.pdf", pdf)

    def building(self) -> ui.Parts:
        kinds = (
            ui.button(
                f"{shape.title()}s: {self.spare(kind)} left",
                partial(setattr, self, "kind", kind),
                pressed=kind == self.kind and self.spare(kind) > 0,
                enabled=self.spare(kind) > 0,
                name=shape,
            )
            for kind, shape in SHAPES.items()
        )
        return [
            ui.row(*kinds),
            ui.text("Click a letter to take that face off, with any that hang from it.", "quiet"),
            ui.row(
                ui.button("Fold it", self.try_it, primary=not any(map(self.spare, NEEDED))),
                ui.button("Undo", self.undo, enabled=bool(self.earlier)),
                ui.button("Start again", partial(self.change, Net())),
            ),
        ]

    def printing(self) -> ui.Part:
        return ui.row(
            ui.menu("Paper", ["Letter", "A4"], self.paper, partial(setattr, self, "paper")),
            ui.button("Download it to print", self.download),
        )

    def shelf(self) -> ui.Parts:
        found = self.collection[: self.known] if self.job else self.collection
        if not found:
            return []
        finds = [*enumerate(found, 1)]
        names = {"": "choose"} | {str(number): f"find {number}" for number, _ in finds}
        return [
            ui.prose(f"**A tile has {len(prism_nets())} nets!** You have found {len(found)}."),
            ui.figure(album(dict(finds[-SHOWN:]), SHOWN), 104),
            ui.menu("Open again", names, "", self.reopen),
        ]

    def view(self) -> View:
        verdict, growing = fold(self.net), any(map(self.spare, NEEDED))
        status = self.news or "All 8 faces are on. Will it fold?"
        if growing and not self.news:
            status = f"Click a + to attach a {SHAPES[self.kind]} to that edge."
        if self.flat:
            picture = workbench(self.net, verdict.faults if self.news else (), growing=growing)
            controls = self.building()
        else:
            again = ui.button("Start again", partial(self.change, Net()))
            picture = self.picture()
            controls = [self.sliders(), ui.row(ui.button("Change it", self.unfold), again)]
        told = bool(self.news) and not self.job
        return View(
            "Folding…" if self.job else status,
            picture,
            [*controls, self.printing() if told and verdict else None],
            self.pick if self.flat else None,
            below=self.shelf(),
            tone=("good" if verdict else "bad") if told else "plain",
            height=390,
        )

    def save(self) -> dict[str, Any]:
        return {"net": self.net.to_text(), "found": [net.to_text() for net in self.collection]}

    def restore(self, saved: Any) -> None:
        nets = [Net.from_text(text) for text in [saved["net"], *saved["found"]]]
        if any(net.sides != 6 for net in nets):
            raise SimlibError("A tile has six sides.")
        self.collection = list({net.pattern: net for net in nets[1:] if fold(net)}.values())
        self.lay(nets[0])
        if min(map(self.spare, NEEDED)) < 0:
            raise SimlibError("That is more faces than a tile has.")

    def done(self) -> bool:
        return bool(self.collection)
