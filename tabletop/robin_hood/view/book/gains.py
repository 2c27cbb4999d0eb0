"""What the open page has brought about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tabletop.core.game import Event
from tabletop.robin_hood.decisions.pictures import item_picture, named_item_picture
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.log import tell
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view import assets


class Gain(NamedTuple):
    event: Event
    icon: str
    words: str


def gains(view: PlayerView) -> list[Gain]:
    """A page of several sections may change hope twice, and only the outcome is told."""
    found = list(_each_gain(view))
    outdated = [gain for gain in found if isinstance(gain.event, events.HopeChanged)][:-1]
    return [gain for gain in found if all(gain is not old for old in outdated)]


def _each_gain(view: PlayerView) -> Iterator[Gain]:
    for event in _since_it_opened(view):
        match event:
            case events.ItemMoved(item=item):
                icon = item_picture(view, item)
            case events.ClueFound():
                icon = assets.sprite("lead")
            case events.HopeChanged():
                icon = assets.sprite("hope")
            case events.HourglassesChanged():
                icon = assets.sprite("hourglass")
            case events.CubesAdded(cube=cube):
                icon = assets.sprite(f"cube-{cube}")
            case events.TallyChanged(tally=tally):
                icon = named_item_picture(view, tally.picture)
            case events.Noted():
                break
            case _:
                continue
        if words := tell(event, view):
            yield Gain(event, icon, words)


def _since_it_opened(view: PlayerView) -> Sequence[Event]:
    """Nothing, unless the open page is the last that was read."""
    pages = [index for index, event in enumerate(view.history) if isinstance(event, events.PageRead)]
    since, page = view.history[pages[-1] :] if pages else (), view.position.page
    return since if since and page and getattr(since[0], "text", None) == page.text else ()
