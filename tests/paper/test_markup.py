"""Mathematics is typeset on screen and on paper, and everything else stays as it was typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simcourse.paper.flow import Block, formula
from simcourse.paper.markup import html, inline_html, plain
from simlib.draw.marks import Label


def on_paper(markdown):
    """The words that are printed, and how many formulas."""
    marks = Block(500, 4).write(markdown).marks
    labels = [mark.text for mark in marks if isinstance(mark, Label)]
    return "".join(labels).strip(), len(marks) - len(labels)


def test_a_formula_is_mathml_on_screen_and_a_drawing_on_paper():
    text = r"So **$\frac{n}{2}$** or $a*b*c < x_1$."
    assert "<mfrac><mrow><mi>n</mi></mrow><mrow><mn>2</mn></mrow></mfrac>" in html(text)
    assert html(text).count("<math") == 2 and "<em>" not in html(text)
    assert on_paper(text) == ("So  or .", 2)


@pytest.mark.parametrize(
    "text", ["$5 and $6", "$5, $6 or $7", "$5-$6", "6*5*4", "6 * 5 * 4", "a*b*c", "2**3 + 2**4"]
)
def test_money_and_multiplication_stay_as_typed(text):
    assert inline_html(text) == plain(text) == text
    assert on_paper(text) == (text, 0)


@pytest.mark.parametrize(
    ("usual", "same"),
    [
        (r"a \le b \ge c \lt d \gt e", r"a \leq b \geq c < d > e"),
        (r"\left(\frac12\right) + \tfrac{1}{3}", r"\left(\frac{1}{2}\right) + \frac{1}{3}"),
        ("\\displaystyle\n\\sqrt2", r"\sqrt{2}"),
        (r"a \implies b \iff c", r"a \Rightarrow b \Leftrightarrow c"),
    ],
)
def test_everyday_tex_is_set_on_paper(usual, same):
    assert formula(usual).box == formula(same).box != formula(usual + r"\unknown").box


@pytest.mark.parametrize(
    "tex", [r"\text{<img src=x>}", r"\href{javascript:x}{y}", r"\text{&lt;img}", r"\frac{<img"]
)
def test_a_formula_cannot_put_html_in_the_page(tex):
    assert "<img" not in html(f"${tex}$") and "href=" not in html(f"${tex}$")


@given(st.lists(st.sampled_from([*"$$$*{}^_\\ x1\n", "$$", r"\frac", r"\,"])).map("".join))
def test_anything_between_dollars_can_be_shown_and_printed(tex):
    for text in f"So ${tex}$", f"So $${tex} $$":
        assert "So" in html(text) and on_paper(text)[0].startswith("So")
