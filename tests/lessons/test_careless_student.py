"""Someone who runs any cell alone, and presses whatever there is, never breaks a lesson."""

import json
import re
from html import unescape
from random import Random

import pytest

from simcourse.boards.ui import File
from simcourse.boards.work_file import my_file
from tests.course import ANY_ORDER, run_alone, sources
from tests.hand import Hand

TYPED = [
    "",
    " ",
    "0",
    "3",
    "-1",
    "1e9",
    "AB",
    "ab cd",
    "1,0",
    "(0, -1)",
    "<zz>$\\",
    "ß²٣😀",
    "x" * 6000,
]
JUNK = [0, "AB", [], {}, [[1]], {"record": 7}, True]


def value_for(name, html, dice):
    """Something that the control with this name could send."""
    for tag, about, rest in re.findall(r"<(\w+)([^>]*data-name[^>]*)>(?=(.*))", html, re.DOTALL):
        if unescape(re.search('data-name="(.*?)"', about)[1]) != name:
            continue
        if tag == "select":
            return unescape(dice.choice(re.findall('value="(.*?)"', rest.split("</select>")[0])))
        if limits := re.search(r'min="(-?\d+)" max="(-?\d+)"', about):
            return str(dice.randint(*map(int, limits.groups())))
        if 'type="file"' in about:
            return File("<zz>.json", dice.choice([b"", b"{}", my_file().read().to_bytes()]))
        return dice.random() < 0.5 if "checkbox" in about else dice.choice(TYPED)
    raise AssertionError(f"{name} is not in the page")


def fiddle(hand, dice, times):
    board = hand.board
    for _ in range(times):
        if board.screen["wait"] is not None and dice.random() < 0.4:
            board.act("tick")
        elif hand.targets and dice.random() < 0.6:
            name = dice.choice(hand.targets)
            if board.view.drag and dice.random() < 0.5:
                board.act("drag", [name, dice.uniform(-500, 2500), dice.uniform(-500, 2500)])
            else:
                board.act("pick", name)
        elif controls := [name for name in hand.controls if "PDF" not in name]:
            name = dice.choice(controls)
            board.act(name, value_for(name, hand.html, dice))
        assert hand.html.count('role="status"') == 1
        assert "<zz>" not in hand.html


@pytest.mark.parametrize("name", ANY_ORDER)
def test_no_run_of_clicks_breaks_a_board_or_its_saved_work(name, pytestconfig):
    dice = Random(f"{name} {pytestconfig.getoption('fiddles')}")
    for code in sources(name, "code"):
        for place, board in enumerate(run_alone(code)):
            fiddle(
                Hand(board),
                dice,
                pytestconfig.getoption("fiddles") // (3 if ".ask(" in code else 1),
            )
            if not board.save_as:
                continue
            board._save()
            saved = json.loads(json.dumps(board.activity.save()))
            again = run_alone(code)[place]
            assert (json.loads(json.dumps(again.activity.save())), Hand(again).notice) == (
                saved,
                "",
            ), code
            my_file().keep(board.save_as, dice.choice(JUNK), True)
            again.reload()
            fiddle(Hand(again), dice, 2)
