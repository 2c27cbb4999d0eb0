"""Passages that wait at a tile in vain. These never keep a level from loading: saves carry levels that have them."""

from collections.abc import Iterator

from tabletop.core.problems import N_, Problem
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Passage, When
from tabletop.robin_hood.rules.schema.map import Map, Side


def tile_story_problems(adventure: Adventure, board: Map | None) -> Iterator[Problem]:
    named = {adventure.opening, adventure.bad_ending, adventure.crest_turned, adventure.tuck_caught}
    named |= {name for page in adventure.passages for name in (page.then, *(one.read for one in page.choices))}
    unmarked = {tile.id for tile in board.tiles if not any(tile.face(side).question for side in Side)} if board else ()
    waiting: dict[tuple[str, str], list[Passage]] = {}
    for index, page in enumerate(adventure.passages):
        if page.plus or not (page.at or page.beaten):
            continue
        earlier = waiting.setdefault((page.at, page.beaten), [])
        has_another_way = page.id in named or page.unprompted or page.each
        if page.at in unmarked and not page.beaten and not has_another_way:
            cause = N_('This is never read, because the tile "{tile}" has no question mark. Let it be explored.')
            hint = N_("Give the tile’s face `question = true`.")
            yield Problem(("passages", index, "at"), cause.format(tile=page.at), hint=hint, stops_play=False)
        elif not has_another_way and (hider := _hider(adventure, earlier, page)):
            cause = N_(
                'This is never read, because "{name}" comes first at its tile and always fits. '
                "Give that one a condition, or put this one first."
            )
            keys = "passages", index, "at" if page.at else "beaten"
            yield Problem(keys, cause.format(name=hider.title or hider.id), stops_play=False)
        if page.when == When() and not page.once:
            earlier.append(page)


def _hider(adventure: Adventure, always_fitting: list[Passage], page: Passage) -> Passage | None:
    """One of them, if they come first in every variant of the page. A section of the same id is refused elsewhere."""
    hiders = [
        next((one for one in always_fitting if one.variant in (None, variant) and one.id != page.id), None)
        for variant in adventure.variants()
        if page.variant in (None, variant)
    ]
    return hiders[0] if hiders and all(hiders) else None
