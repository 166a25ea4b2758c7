"""Whatever a reader is fed, it reads it or refuses it with one of simlib's own errors."""

from random import Random

import pytest

from simcourse.quiz.pictures import named_figure
from simlib import SimlibError, TooLargeError
from tests.readers import COURSE, READERS, accepts, damaged

TRIES = {"question file": 300, "class summary": 60, "SIX record": 500}


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_sample_is_read_or_refused(name):
    reader, dice = READERS[name], Random(name)
    assert all(accepts(reader, sample) for sample in reader.samples[:3])
    tries = TRIES.get(name, 1000)
    read = sum(accepts(reader, damaged(reader.samples, dice)) for _ in range(tries))
    assert read >= tries / 100  # or the damage is too heavy to get past the first check


@pytest.mark.parametrize("name", [name for name in READERS if name != "class summary"])
def test_a_reader_states_its_limit(name):
    reader = READERS[name]
    with pytest.raises(SimlibError, match=f"{reader.limit:,}"):
        reader.read(reader.samples[0].ljust(reader.limit + 1))


def test_text_is_measured_after_ligatures_are_spelled_out():
    with pytest.raises(TooLargeError, match="20,000 characters"):
        READERS["list of names"].read("ﷺ\n" * 5000)


ORDER = '[questions.q]\nkind = "order"\nprompt = "?"\noptions = { a = "A" }\nanswer = "a"\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title = " + "[\n" * 2000, "too many brackets"),
        ("title = 0x" + "f" * 4000, "3,000 characters"),
        ("a." * 1000 + "a = 1", "50 full stops"),
        ("guide = 1", "under the heading"),
        ("guide.plan = [5, 40]", "the plan should"),
        ("guide.aims = [1]", '"aims" should'),
        ('guide.worksheet = "q"', '"worksheet" should'),
        (ORDER + "needs.a = [[]]", "also and needs"),
        (ORDER + "also = [[{}]]", "also and needs"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_question_file_that_could_not_be_used_is_refused(text, cause):
    with pytest.raises(SimlibError, match=cause):
        READERS["question file"].read(text)


def test_a_questions_picture_with_a_bad_setting_is_refused():
    pictures = {
        one.picture["draw"]: one.picture
        for lesson in COURSE
        for one in lesson.questions.values()
        if one.picture
    }
    for picture in pictures.values():
        for setting in picture.keys() - {"draw"}:
            if not isinstance(picture[setting], bool):  # anything at all is true or false
                with pytest.raises(SimlibError):
                    named_figure(picture | {setting: [[1]]})
