from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.core.level_parts import emphasis


def stressed(written):
    shown = emphasis.marked(written)
    return "".join(letter for letter, following in pairwise(shown) if following == emphasis.MARK)


@pytest.mark.parametrize(
    ("written", "plain", "letters"),
    [
        ("It is *my* pig.", "It is my pig.", "my"),
        ("“*Not* again, *not now!*”", "“Not again, not now!”", "Notnotnow!"),
        ("*Robin*’s bow", "Robin’s bow", "Robin"),
        ("*two\nlines*", "two\nlines", "twolines"),
        ("それは*私の*豚だ。", "それは私の豚だ。", "私の"),
        ("a star * and *one* word", "a star * and one word", "one"),
    ],
)
def test_words_between_asterisks_are_emphasised(written, plain, letters):
    assert (emphasis.plain(written), stressed(written)) == (plain, letters)


@pytest.mark.parametrize(
    "written",
    [
        *("a * b * c", "* * *", "***", "2*3*4", "d*mn*d", "d**n it", "**loud**", "a note* and another*"),
        *("(*) and (*)", '"*" and "*"', "* one\n* two", "*one\n\ntwo*", "*.png or *.jpg", "*?*", "*open"),
    ],
)
def test_other_asterisks_stay_text(written):
    assert emphasis.marked(written) == written


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("It is [my] pig.", "It is [*my*] pig."),
        ("It is m[]y pig.", "It is [*my*] pig."),
        ("It i[s m]y pig.", "It [*is my*] pig."),
        ("It is[ my ]pig.", "It is[ *my* ]pig."),
        ("It is *m[]y* pig.", "It is [my] pig."),
        ("It is [*my*] pig.", "It is [my] pig."),
        ("[It *is* my] pig.", "[*It is my*] pig."),
        ("[One.\n\nTwo.]", "[*One.*\n\n*Two.*]"),
        ("[one 2*3 four]", "[*one* 2*3 *four*]"),
        ("それは[私の]豚", "それは[*私の*]豚"),
        ("one [] two", "one [] two"),
    ],
)
def test_toggling_takes_whole_words(before, after):
    bare = before.replace("[", "").replace("]", "")
    text, start, end = emphasis.toggled(bare, before.index("["), before.index("]") - 1)
    assert f"{text[:start]}[{text[start:end]}]{text[end:]}" == after


@settings(max_examples=200, deadline=None)
@given(st.text("ab *\n(.森", max_size=14), st.integers(0, 14), st.integers(0, 14))
def test_neither_showing_nor_toggling_loses_anything_but_asterisks(written, one, other):
    start, end = sorted((min(one, len(written)), min(other, len(written))))
    for changed in (emphasis.plain(written), emphasis.toggled(written, start, end)[0]):
        assert changed.replace("*", "") == written.replace("*", "")
