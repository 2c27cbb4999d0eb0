import shutil

import pytest

from tabletop.core.errors import Mistake
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.renaming import rename
from tabletop.robin_hood.editing.valid_ids import valid_ids
from tabletop.robin_hood.rules.loading import levels


@pytest.fixture
def draft(tmp_path):
    return Draft(tmp_path / shutil.copy(levels.shipped_adventures()["the-millers-flour"], tmp_path))


def test_the_adventure_still_loads_after_its_ids_are_changed(draft):
    first = draft.texts
    old_ids = {"passage": "white-cat", "lead": "ned", "item": "flour", "tile": "g4", "seal": "lion-4", "spot": "camp_1"}
    for kind, old_id in old_ids.items():
        rename(draft, valid_ids(draft, kind)[old_id].address, f"new-{kind}")
        assert old_id not in valid_ids(draft, kind)
    draft.close()
    adventure = levels.level_of(levels.gather(draft.path)).adventure
    assert (adventure.opening, adventure.set_up.starts["lion-1"]) == ("new-passage", "new-spot")
    assert "new-seal" in adventure.set_up.starts
    for _kind in old_ids:
        draft.undo()
    assert draft.texts == first


def test_an_id_that_is_taken_is_refused(draft):
    with pytest.raises(Mistake, match="taken"):
        rename(draft, valid_ids(draft, "item")["flour"].address, "bow")
    assert not draft.can_undo
