"""Evening out typed and saved text."""

import pytest

from simlib.common.text import decode, quoted


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    assert decode("Zoë – A".encode(encoding)) == "Zoë – A"


def test_quoted_text_is_short_and_printable():
    assert quoted("a\n\x00" + "b" * 99) == '"a  ' + "b" * 27 + '…"'
