"""Which section of the book is read: I or II by the crest, and those marked + in + mode."""

from collections.abc import Iterable

from tabletop.robin_hood.rules.play.play_context import Play, Reading
from tabletop.robin_hood.rules.play.story_conditions import holds
from tabletop.robin_hood.rules.schema.book import Passage


def read(play: Play, name: str, reader: int = 0, fatal: bool = False) -> None:
    play.queue(Reading(named(play, name, reader), reader, fatal=fatal))


def named(play: Play, name: str, reader: int) -> str:
    """The key of the section to read when the book names this id. If no condition holds, it is the last."""
    keys = [key for key, passage in play.level.passages.items() if passage.id == name and _is_in_force(play, passage)]
    fitting = (key for key in keys if holds(play, play.level.passages[key].when, reader))
    return _replaced(play, next(fitting, keys[-1]), reader)


def first(play: Play, seat: int, keys: Iterable[str]) -> str | None:
    """The section to read, of those that something has set off for the outlaw."""
    for key in keys:
        passage = play.level.passages[key]
        spent = passage.once and passage.id in play.secrets.read
        if not spent and _is_in_force(play, passage) and holds(play, passage.when, seat):
            return _replaced(play, key, seat)
    return None


def additions(play: Play, name: str, reader: int) -> list[Passage]:
    return [play.level.passages[key] for key in _marked(play, name, "add", reader)]


def _is_in_force(play: Play, passage: Passage) -> bool:
    return passage.plus is None and passage.variant in (None, play.position.crest or 1)


def _replaced(play: Play, key: str, reader: int) -> str:
    return next(iter(_marked(play, play.level.passages[key].id, "replace", reader)), key)


def _marked(play: Play, name: str, mode: str, reader: int) -> list[str]:
    if play.position.posters is None:
        return []
    return [
        key
        for key, passage in play.level.passages.items()
        if (passage.id, passage.plus) == (name, mode)
        and passage.variant in (None, play.position.crest)
        and holds(play, passage.when, reader)
    ]
