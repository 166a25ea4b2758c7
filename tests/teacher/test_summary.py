"""The class summary, from good files and bad."""

import csv
import json
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from simcourse.boards.work import Work
from simcourse.lessons.course import course, find
from simcourse.teacher.summary import MOST_FILES, ClassWork, as_text
from tests.teacher.handed_in import FILES, work_file

ONE = find(1)


def handed_in(files):
    work = ClassWork()
    for name, data in files.items():
        work.add(name, data)
    return work


def rows_of(work):
    return list(csv.DictReader(StringIO(work.to_csv(course()).decode("utf-8-sig"), newline="")))


def test_a_bad_file_is_named_and_the_rest_are_read():
    work = handed_in({"cut.json": FILES["bo.json"][:-9], **FILES, "again.json": FILES["bo.json"]})
    assert [one.name for one in work.students] == ["=1+1 $<b>", "Ada King", "Bo", "Zoë"]
    reasons = dict(work.refused)
    assert list(reasons) == ["cut.json", "essay.docx", "again.json"]
    assert "damaged" in reasons["cut.json"] and "already" in reasons["again.json"]


def test_progress_counts_questions_and_other_activities():
    student = handed_in(FILES).students[1]
    assert student.progress(ONE) == (4, 0, 0)
    assert student.result(ONE, "longest_game") == "right later"
    student.work.activities["1.partner"] = student.work.activities["11.x"] = {"done": True}
    assert student.progress(ONE) == (4, 0, 1)
    assert handed_in(FILES).students[0].progress(ONE) == (2, 1, 0)


def test_a_wrong_answer_counts_once_for_each_student_however_it_was_given():
    work = handed_in(FILES)
    assert work.wrong_answers(ONE, "longest_game") == [("30", 2), ("6", 1)]
    assert work.wrong_answers(ONE, "losing_lines") == [("line BC and line BE", 2)]
    assert work.first_answers(ONE, "ties") == [("0", 2)]


def test_open_answers_hide_names_and_the_order_of_handing_in():
    shown = handed_in(FILES).open_answers(ONE, "exit")
    assert "▒▒▒ and I would check the corners." in shown and len(shown) == 2
    assert handed_in(dict(reversed(FILES.items()))).open_answers(ONE, "exit") == shown


def test_two_students_may_share_a_name():
    work = handed_in({"a": work_file("Sam", ties=["1"]), "b": work_file("Sam", ties=["2"])})
    assert [row["Name"] for row in rows_of(work)] == ["Sam", "Sam (2)"]


def test_the_csv_is_for_excel_and_holds_no_formula():
    work = handed_in(FILES)
    assert work.to_csv(course()).startswith(b"\xef\xbb\xbfName,")
    odd, ada, _, zoe = rows_of(work)
    assert (odd["Name"], zoe["Name"]) == ("'=1+1 $<b>", "Zoë")
    assert odd["1.exit: last answer"].startswith("'@SUM")
    columns = [f"1.longest_game: {what}" for what in ("first answer", "last answer", "result")]
    assert [ada[column] for column in columns] == ["30", "15", "right later"]


@given(st.text('=+-@ \t\r\n";a1\0'))
def test_no_cell_starts_a_formula_even_where_semicolons_split_rows(words):
    for cell in as_text(words).split(";"):
        start = cell.lstrip(' \t\r\n"')
        assert start[:1] not in set("=+-@") or start[1:].isdigit()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    data = work_file("Zoë", exit=["déjà vu"])
    text = json.dumps(json.loads(data), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert rows_of(handed_in({"a": text.encode(encoding)})) == rows_of(handed_in({"a": data}))


WORDS = st.sampled_from(["tries", "draft", "", "15", "9999^999%", "1/0", "line AB"])
JSON = st.recursive(
    WORDS | st.none() | st.floats() | st.integers(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@given(JSON | st.fixed_dictionaries({"tries": st.lists(st.lists(WORDS) | JSON), "draft": JSON}))
def test_any_state_at_all_still_gets_its_row(state):
    keys = [f"{one.number}.{key}" for one in course() for key in one.questions]
    data = Work("Ada", {key: {"done": state, "state": state} for key in keys}).to_bytes()
    assert [row["Name"] for row in rows_of(handed_in({"a": data}))] == ["Ada"]


def test_there_is_a_limit_to_a_class():
    work = handed_in({str(n): work_file(f"P{n}") for n in range(MOST_FILES + 1)})
    assert (len(work.files), len(work.refused)) == (MOST_FILES, 1)
