"""The activities of lesson 8."""

from simcourse.boards import Board
from simcourse.lessons.prisms.building import BuildANet
from simcourse.lessons.prisms.counting import CountThePrism
from simcourse.lessons.prisms.folding import DoesItFold, FoldANet

__all__ = ["build_a_net", "count_the_tile", "does_it_fold", "fold_a_net"]


def count_the_tile() -> Board:
    """Turn a tile in space, and count its faces, edges and corners."""
    return Board(CountThePrism(), "8.count")


def fold_a_net() -> Board:
    """Fold and unfold a net with a slider."""
    return Board(FoldANet())


def does_it_fold() -> Board:
    """Predict whether nets and near misses fold, then watch."""
    return Board(DoesItFold(), "8.does_it_fold")


def build_a_net() -> Board:
    """Attach faces, fold them, collect the nets, and print one."""
    return Board(BuildANet(), "8.build")
