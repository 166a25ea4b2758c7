"""Sim: the rules, an exact solver, computer players, game review and a strategy lab."""

from simlib.sim.players import LEVELS, computer
from simlib.sim.puzzles import puzzle
from simlib.sim.reviews import coach, review
from simlib.sim.rules import Game, Outcome
from simlib.sim.simulation import chance_of_winning, simulate
from simlib.sim.solver import solve
from simlib.sim.strategies import WINNING_STRATEGY, Strategy
from simlib.sim.trials import check, match

__all__ = [
    "LEVELS",
    "WINNING_STRATEGY",
    "Game",
    "Outcome",
    "Strategy",
    "chance_of_winning",
    "check",
    "coach",
    "computer",
    "match",
    "puzzle",
    "review",
    "simulate",
    "solve",
]
