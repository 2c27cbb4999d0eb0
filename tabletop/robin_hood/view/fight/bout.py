"""A fight as far as it has been shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.pictures import item_picture
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.log import tell
from tabletop.robin_hood.rules.position import Cube, Fight, Footing
from tabletop.robin_hood.rules.queries.odds import USUAL_DRAWS
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.book import Mood
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.fight.stage_art import Fighters, fighters_of

FLIGHT_SECONDS = 0.9
"""From the hand in the bag to the cube in its slot."""


class Beat(Enum):
    FACING = auto()
    DRAWING = auto()
    """The last of the drawn cubes is still on its way."""
    STRUCK = auto()
    WON = auto()
    LOST = auto()


class Remark(NamedTuple):
    icon: str
    words: str


class ExtraDraw(NamedTuple):
    icon: str
    item: str = ""
    """Without one, it is Little John's ability."""

    def cause(self, view: PlayerView) -> str:
        return view.item_name(self.item) if self.item else _("Little John’s strength")


@dataclass(frozen=True)
class Bout:
    seat: int
    enemy: str
    fighters: Fighters
    fight: Fight
    by_bow: bool
    extra_draws: tuple[ExtraDraw, ...]
    """What gives each draw beyond the usual ones."""
    beat: Beat = Beat.FACING
    aftermath: tuple[Event, ...] = ()

    @classmethod
    def of(cls, view: PlayerView, by_bow: bool) -> "Bout":
        fight, turn = view.position.fight, view.position.turn
        assert fight and turn
        name, extra = view.position.faces[fight.tile].name, tuple(_extra_draws(view, turn.seat, fight))
        return cls(turn.seat, name, fighters_of(view, turn.seat, fight.tile), fight, by_bow, extra)

    @classmethod
    def under_way(cls, view: PlayerView) -> "Bout | None":
        """For a position whose events are not played, as after an undo."""
        if not view.position.fight:
            return None
        began = next((event for event in reversed(view.history) if isinstance(event, events.FightBegan)), None)
        return cls.of(view, by_bow=bool(began and began.arrow_hits))

    @property
    def landed(self) -> tuple[Cube, ...]:
        return self.fight.drawn[:-1] if self.beat is Beat.DRAWING else self.fight.drawn

    @property
    def is_over(self) -> bool:
        return self.beat in (Beat.WON, Beat.LOST)

    @property
    def moods(self) -> tuple[Mood, Mood]:
        """The outlaw's and the enemy's."""
        if self.beat in (Beat.FACING, Beat.DRAWING):
            return "cross", "cross"
        goes_well = self.beat is not Beat.LOST and self.landed[-1:] == ("white",)
        return ("glad", "worried") if goes_well else ("worried", "glad")


def _extra_draws(view: PlayerView, seat: int, fight: Fight) -> Iterator[ExtraDraw]:
    position, outlaw = view.position, view.position.outlaws[seat]
    items = [item for item in outlaw.items if item in ITEMS for _draw in range(ITEMS[item].extra_cubes)]
    items += [item.id for item in position.carried_by(outlaw) for _draw in range(item.extra_cubes)]
    yield from (ExtraDraw(item_picture(view, item), item) for item in items)
    if fight.draws > USUAL_DRAWS + len(items):
        yield ExtraDraw(assets.sprite(f"disc-{outlaw.name}"))


def is_aftermath(event: Event) -> bool:
    """Whether a won fight brings this about by itself. Whatever the story adds begins with a passage."""
    return isinstance(
        event,
        events.TileTurned
        | events.RavenMoved
        | events.Placed
        | events.RestChanged
        | events.HopeChanged
        | events.ItemMoved,
    )


def rewards(aftermath: Sequence[Event], view: PlayerView) -> Iterator[Remark]:
    for event in aftermath:
        match event:
            case events.HopeChanged():
                icon = assets.sprite("hope")
            case events.ItemMoved(item=item):
                icon = item_picture(view, item)
            case events.Placed(how="freed", footing=Footing.GROUND):
                icon = assets.sprite("chains")
            case _:
                continue
        yield Remark(icon, tell(event, view) or "")
