import shutil

import pytest

from tabletop.core.errors import Mistake
from tabletop.core.folders import LEVELS
from tabletop.robin_hood.editing import saving
from tabletop.robin_hood.editing.address import BASE, MAP, STORY
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import adventure_of, board_of, entries
from tabletop.robin_hood.rules.loading import levels, map_files

SHIPPED = LEVELS / "robin-hood"
TITLE = STORY / "title"


def copy_of(name, folder):
    return folder / shutil.copy(SHIPPED / "adventures" / f"{name}.toml", folder)


@pytest.fixture
def draft(tmp_path):
    return Draft(copy_of("the-millers-flour", tmp_path))


def bytes_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def rewrite(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize("name", levels.shipped_adventures())
def test_opening_and_saving_a_shipped_level_changes_no_byte(name, tmp_path):
    shutil.copytree(SHIPPED / "maps", folder := tmp_path / "copy")
    path = copy_of(name, folder)
    before, draft = bytes_in(folder), Draft(path)
    assert adventure_of(draft) == levels.read_adventure(path)
    assert board_of(draft) == map_files.read_map(draft.paths["map"])
    for address in (TITLE, MAP / "name"):
        old = draft.get(address)
        for value in ("Other", old):
            draft.set(address, value)
            assert draft.finish_saving()
    assert bytes_in(folder) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_keeps_its_line_ends_and_undo_gives_its_bytes_back(encoding, tmp_path):
    path = copy_of("the-millers-flour", tmp_path)
    path.write_bytes(first := path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    draft = Draft(path)
    draft.set(TITLE, "Mehl")
    draft.finish_saving()
    assert b'title = "Mehl"\r\n' in path.read_bytes()
    draft.undo()
    draft.close()
    assert path.read_bytes() == first


def test_typing_is_one_step_and_a_failed_step_leaves_nothing(draft):
    first = draft.get(TITLE)
    for typed in ("P", "Pi", "Pig"):
        with draft.step(joins=TITLE):
            draft.set(TITLE, typed)
    with pytest.raises(Mistake, match="larger than"), draft.step():
        draft.set(TITLE, "Sow")
        draft.set(STORY / "blurb", "x" * 2**19)
    draft.undo()
    assert (draft.get(TITLE), draft.can_undo) == (first, False)
    draft.redo()
    assert (draft.get(TITLE), draft.can_redo) == ("Pig", False)


def test_a_shipped_map_is_copied_before_it_is_changed(tmp_path):
    draft, before = Draft(copy_of("the-friar-of-fountain-dale", tmp_path)), bytes_in(SHIPPED / "maps")
    draft.set(BASE / "tiles" / 0 / "at", (131, 127))
    draft.close()
    assert bytes_in(SHIPPED / "maps") == before
    assert levels.level_of(levels.gather(draft.path)).tiles["g1"].at == (131, 127)
    draft.undo()
    assert (draft.get(STORY / "map"), draft.can_undo) == ("fountain-dale", False)


def test_a_change_made_outside_is_read_and_never_written_over(draft):
    rewrite(draft.path, "A black cat walks", "A grey cat walks in")
    draft.set(TITLE, "Mine")
    assert not draft.finish_saving()
    draft.reload()
    assert draft.get(STORY / "blurb").startswith("A grey cat")
    draft.undo()
    assert draft.get(TITLE) == "Mine"


def test_broken_toml_is_left_for_the_author_to_mend(draft):
    rewrite(draft.path, "chapter = 1", "chapter = = 1")
    draft.reload()
    with pytest.raises(Mistake, match="line 3"):
        draft.set(TITLE, "Mine")
    rewrite(draft.path, "= = 1", "= 2")
    draft.reload()
    assert (draft.unreadable, adventure_of(draft).chapter) == (None, 2)


def test_a_full_disk_is_told_and_tried_again(draft, monkeypatch):
    def refuse(path, content):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(saving, "write_safely", refuse)
        draft.set(TITLE, "Mine")
        assert not draft.finish_saving()
        assert "No space left" in draft.trouble
    assert draft.finish_saving()
    assert (draft.trouble, levels.read_adventure(draft.path).title) == (None, "Mine")


def test_unfinished_entries_keep_the_others_readable(draft):
    count = len(entries(draft, "tiles"))
    draft.set(MAP / "tiles" / 0 / "at", "here")
    new = draft.append(STORY / "passages", {"id": "new", "text": ""})
    assert entries(draft, "tiles")[0][0] == MAP / "tiles" / 1
    assert len(board_of(draft).tiles) == count - 1
    assert entries(draft, "passages")[-1] == (new, adventure_of(draft).passages[-1])


def test_an_added_file_replaces_no_other(draft):
    names = [draft.add_file(name, content) for name, content in (("a.png", b"1"), ("a.png", b"1"), ("A.png", b"2"))]
    assert names == ["a.png", "a.png", "A-2.png"]
