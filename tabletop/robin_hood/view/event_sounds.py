"""What is heard as an event is shown. Every event lies open, so no sound can give anything away."""

from tabletop.core.game import Event
from tabletop.robin_hood.rules import events
from tabletop.ui.audio.sounds import Sound


def as_it_begins(event: Event) -> Sound | None:
    match event:
        case events.DiscDrawn() | events.CubeDrawn() | events.SealDrawn():
            return Sound.BAG
        case events.TileTurned() | events.PosterDrawn():
            return Sound.CARD
        case events.PageRead():
            return Sound.PAGE
        case events.ItemMoved(taker=int()):
            return Sound.COIN
    return None


def as_it_ends(event: Event) -> Sound | None:
    match event:
        case events.Moved() | events.Placed():
            return Sound.PIECE
        case events.GuyRode(way=way) | events.SheriffRode(way=way) if way[1:]:
            return Sound.PIECE
    return None
