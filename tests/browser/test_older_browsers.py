"""A board plays in a browser that lacks what Safari gained after 16.4."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import target

OLDER = """delete AbortSignal.any; delete Promise.withResolvers; delete URL.canParse;
delete Element.prototype.checkVisibility; delete Object.groupBy; delete Map.groupBy;"""


@pytest.mark.parametrize("view", ["open", "voila"])
def test_a_board_plays(student, view):
    lesson = getattr(student, view)(student.write("play_sim()"))
    lesson.page.add_init_script(OLDER)
    lesson.page.on("dialog", lambda dialog: dialog.accept())
    lesson.page.reload()
    lesson.ready()
    assert lesson.page.evaluate("typeof Promise.withResolvers") == "undefined"
    if view == "open":
        lesson.run_all()
    target(lesson.activities, "line AB").click()
    expect(lesson.activities.get_by_role("status")).to_contain_text("drew AB")
