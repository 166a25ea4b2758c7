"""Sim on paper: boards, a record sheet and a rules card."""

from functools import partial

from simcourse.paper.flow import Block, Flow, two_up
from simcourse.paper.sheets import EVERY, RULE, Printable, Sheet
from simlib.common.dots import all_lines
from simlib.draw import in_rows
from simlib.draw.dots import blank_board
from simlib.draw.sim import game_picture
from simlib.sim.rules import Game

LAYOUTS = {"large": "one large", "six": "six small"}

# "There is always a winner" is left off: finding that out is a later lesson.
SIM_RULES = (
    "Two players, a colour each. With one pencil, draw solid and doubled lines.",
    "Take turns to draw one dashed line, from dot to dot. Each line is used once.",
    "The first to make a triangle in their own colour loses.",
    "A triangle counts only if all three corners are dots. Crossings are not corners.",
)


def board_sheet(paper: str, layout: str) -> Sheet:
    boards = f"{LAYOUTS[layout]} {'board' if layout == 'large' else 'boards'}"
    sheet = Sheet(paper, f"A sheet of {paper} paper with the rules of Sim and {boards}")
    left, bottom, right, top = sheet.inside
    size = (right - left) / 46  # the writing grows with the paper
    sheet.label((left, top - 1.5 * size), "Sim", 3.2 * size, bold=True, align="left")
    sheet.label((right, top - 1.8 * size), "Don't make a triangle!", 1.4 * size, align="right")
    y = top - 4.2 * size
    for number, rule in enumerate(SIM_RULES, 1):
        sheet.paragraph((left, y), f"{number}.", size, size, bold=True)
        y = (
            sheet.paragraph((left + 1.8 * size, y), rule, right - left - 1.8 * size, size)
            - 0.25 * size
        )
    if layout == "large":
        board = blank_board()
        board.box = -1.12, -1, 1.12, 1
        sheet.inset(board, (left, bottom + 4 * size, right, y))
        sheet.label((left, bottom + size), "Moves: " + "  ".join(["____"] * 15), size, align="left")
    else:
        board = blank_board()
        board.box = -1.25, -1.1, 1.25, 1.1
        sheet.inset(in_rows([board] * 6, 2, ""), (left, bottom, right, y - size))
    return sheet


def record_sheet(paper: str) -> Sheet:
    flow = Flow(paper, "Sim record sheet", "Write each line as it is drawn, such as AB.")
    for _ in range(6):
        block = Block(flow.width, 3.5)
        block.skip(2).write(f"Red (starts): {'_' * 19}  Blue: {'_' * 19}  Winner: {'_' * 15}")
        step, top = (flow.width - 12) / 8, block.y - 2.5
        for move in range(len(all_lines(6))):
            x, y = 12 + step * (move // 2), top - 12 * (move % 2)
            block.rectangles([(x, y - 12, x + step, y)], RULE)
            block.label((x + 1, y - 2.4), str(move + 1), 3, align="left")
        for row, colour in enumerate(("Red", "Blue")):
            block.label((0, top - 6 - 12 * row), colour, 3.5, bold=True, align="left")
        flow.add(block.skip(26.5), 6.5)
    return flow.sheets[0]


def sim_rules_card(width: float) -> Block:
    card = Block(width, 4.6)
    card.label((0, -4), "Sim: the rules", 7, bold=True, align="left")
    card.inset(game_picture(Game.from_text("AB CD AC DE BC")), (width - 72, -84, width, -10))
    card.skip(12)
    for number, rule in enumerate(SIM_RULES, 1):
        card.write(rule, 7, f"{number}.", right=78).skip(3)
    card.write(
        "**In the picture,** red (solid) has just drawn BC, made triangle ABC, and lost.", right=78
    )
    card.y = min(card.y, -84)
    return card


PRINTABLES = [
    Printable("sim-board-large", "Sim board, large", partial(board_sheet, layout="large"), EVERY),
    Printable(
        "sim-board-six", "Sim boards, six to a page", partial(board_sheet, layout="six"), EVERY
    ),
    Printable(
        "sim-rules",
        "Sim rules card",
        partial(two_up, alt="The rules of Sim, twice", card=sim_rules_card),
    ),
    Printable("sim-record-sheet", "Sim record sheet", record_sheet),
]
