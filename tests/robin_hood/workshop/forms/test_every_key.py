"""A key that is added to the schema fails here until a form can edit it."""

import pytest
from msgspec import inspect

from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.editing.schema_keys import keys_of
from tabletop.robin_hood.editing.valid_ids import kinds_held
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.workshop.forms.editors import editor_for
from tabletop.robin_hood.workshop.forms.form import editable_keys
from tabletop.robin_hood.workshop.forms.table_editors import table_editor_for
from tabletop.robin_hood.workshop.forms.typed_editors import text_editor
from tabletop.robin_hood.workshop.forms.words.key_words import words_for
from tabletop.robin_hood.workshop.forms.words.value_words import value_words
from tests.robin_hood.workshop.bench import new_adventure
from tests.robin_hood.workshop.forms.filling_in import FormScreen


def types_in(info):
    yield info
    inner = [getattr(info, name, None) for name in ("item_type", "value_type")]
    for part in filter(None, [*inner, *getattr(info, "types", ())]):
        yield from types_in(part)


def tables_in(table):
    yield table
    for key in keys_of(table).values():
        for info in types_in(key.type):
            if isinstance(info, inspect.StructType):
                yield from tables_in(info.cls)


IN_THE_STORY, IN_THE_MAP = (list(dict.fromkeys(tables_in(table))) for table in (Adventure, Map))
KEYS = [keys_of(table)[name] for table in IN_THE_STORY + IN_THE_MAP for name in editable_keys(table)]


def test_every_key_has_a_label_and_an_editor():
    assert len(KEYS) > 250
    assert all(words_for(key).label for key in KEYS)
    assert [(key.table, key.name) for key in KEYS if not (editor_for(key) or table_editor_for(key))] == []


def test_every_fixed_value_has_a_name():
    for key in KEYS:
        for info in types_in(key.type):
            if isinstance(info, inspect.LiteralType | inspect.EnumType):
                values = set(getattr(info, "values", None) or info.cls)
                # The outlaws' own discs are always in the bag.
                assert set(value_words(key)) == values - set(Name if key.name == "discs" else ()), key.name


def test_only_prose_is_typed_and_never_an_id():
    typed = {key.name for key in KEYS if editor_for(key) is text_editor}
    assert typed == {"title", "author", "blurb", "goal", "text", "rule", "name", "use", "about", "label"}
    assert not any(kinds_held(key) for key in KEYS if editor_for(key) is text_editor)


@pytest.mark.parametrize("garbage", [None, [[True]], "?"])
def test_every_field_bears_whatever_a_text_editor_has_left(sit, garbage):
    screen = FormScreen(new_adventure(), STORY, Adventure)
    player = sit(screen, size=(1280, 720))
    for table in IN_THE_STORY + IN_THE_MAP:
        address = (STORY if table in IN_THE_STORY else MAP) / "trial"
        screen.draft.set(address, dict.fromkeys(editable_keys(table), garbage))
        screen.showing, screen.options = (address, table), {"keys": editable_keys(table)}
        screen.lay_out()
        assert {("field", address / name) for name in editable_keys(table)} <= {one.key for one in screen.widgets}
    player.window.step()
