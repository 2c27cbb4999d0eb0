"""Keeping riddles from the coach, so that nothing it says or draws can depend on them."""

import dataclasses

from msgspec.structs import replace

from tabletop.robin_hood.bots.briefing import briefed
from tabletop.robin_hood.rules.position import Clue, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView


def blurred(view: PlayerView) -> PlayerView:
    """The view in which a riddle's answer could be at any question mark, and all of those are left to the players."""
    position = view.position.copy()
    # Merchants stay open to the coach, for the things that leads ask for.
    anywhere = tuple(tile for tile, face in position.faces.items() if face.question and not face.merchant)
    position.journal = tuple(
        Clue(replace(clue.lead, id="riddle", tiles=anywhere, task="explore"), clue.open) if clue.lead.riddle else clue
        for clue in position.journal
    )
    return briefed(dataclasses.replace(view, position=position), {})


def has_riddle(position: Position) -> bool:
    return any(clue.open and clue.lead.riddle for clue in position.journal)
