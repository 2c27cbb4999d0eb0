"""The view: the open table, and what anyone can work out from it. Robin Hood hides the same things from everyone."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import shapely

from tabletop.core.game import Event, plain
from tabletop.core.i18n import N_, _
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.position import Outlaw, Position, TurnStage
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK
from tabletop.robin_hood.rules.schema.lengths import MM, Point, millimetres
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Enemy

_NAMES = {
    Name.ROBIN: N_("Robin Hood"),
    Name.MARIAN: N_("Maid Marian"),
    Name.JOHN: N_("Little John"),
    Name.WILL: N_("Will Scarlet"),
}
GUY, SHERIFF = N_("Guy of Gisbourne"), N_("the Sheriff")
"""The riders' keys, in any language. `_` gives their names."""


def outlaw_name(name: Name) -> str:
    return _(_NAMES[name])


class Question(StrEnum):
    """What the game is waiting to hear."""

    READ = "read"
    DISCARD = "discard"
    LOSE_FIGURE = "lose figure"
    HAND_OUT = "hand out"
    FIGHT = "fight"
    TRADE = "trade"
    MOVE = "move"
    ACT = "act"
    WHO_NEXT = "who next"
    DRAW = "draw"
    OVER = "over"


@dataclass(frozen=True)
class PlayerView:
    open_level: OpenLevel
    position: Position
    seat: int | None = None
    history: tuple[Event, ...] = ()
    positions_after: tuple[Position, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """The position after each event of the action just played, for the table. A copied or loaded match has none."""

    def asking(self) -> tuple[Question, int | None]:
        """The question, and the outlaw who must answer it; None leaves it to anyone in the band."""
        position, turn = self.position, self.position.turn
        if position.ending:
            return Question.OVER, None
        if position.page:
            return Question.READ, None
        if turn and turn.trading_with is not None:
            return Question.TRADE, turn.seat
        for seat, outlaw in enumerate(position.outlaws):
            if len(outlaw.items) - (TUCK.id in outlaw.items) > self.open_level.numbers.most_items and any(
                item in ITEMS for item in outlaw.items
            ):
                return Question.DISCARD, seat
        if position.hit is not None:
            return Question.LOSE_FIGURE, position.hit
        if position.to_hand_out:
            return Question.HAND_OUT, None
        if turn is None:
            return Question.WHO_NEXT if position.waiting else Question.DRAW, None
        if position.fight:
            return Question.FIGHT, turn.seat
        if turn.called is not None:
            return Question.MOVE, turn.called
        return Question.MOVE if turn.stage is TurnStage.MOVE else Question.ACT, turn.seat

    def collisions(self, mover: int | None = None) -> Collisions:
        """The board as that outlaw meets it."""
        position = self.position
        others = [outlaw.at for seat, outlaw in enumerate(position.outlaws) if outlaw.stands and seat != mover]
        return Collisions(self.open_level, position.faces, self.riders(), others)

    def riding_collisions(self, rider: str) -> Collisions:
        """The board as Guy or the Sheriff meets it."""
        standing = [outlaw.at for outlaw in self.position.outlaws if outlaw.stands]
        other = {name: at for name, at in self.riders().items() if name != rider}
        return Collisions(self.open_level, self.position.faces, other, standing)

    def riders(self) -> dict[str, Point]:
        return {name: at for name, at in ((GUY, self.position.guy), (SHERIFF, self.position.sheriff)) if at}

    def watchers(self, collisions: Collisions, outlaw: Outlaw) -> list[str]:
        """The revealed guards and Northmen who see this outlaw, who may be imagined somewhere else."""
        if self.position.is_disguised(outlaw):
            return []
        clearings = collisions.clearings_at(outlaw.at)
        return [tile for tile in self.enemies(*WATCHMEN) if self.open_level.tiles[tile].watches in clearings]

    def enemies(self, *kinds: Enemy) -> list[str]:
        return [tile for tile, face in self.position.faces.items() if face.enemy in kinds]

    def name(self, seat: int) -> str:
        return outlaw_name(self.position.outlaws[seat].name)

    def words(self, text: str) -> str:
        """A text of the adventure or its map, in the reader's language. It is only for showing."""
        return self.open_level.words(text)

    def tile_name(self, tile: str) -> str:
        return self.words(self.position.faces[tile].name)

    def item_name(self, item: str) -> str:
        if item in ITEMS:
            return ITEMS[item].name
        if item == TUCK.id:
            return _(TUCK.name)
        return next((self.words(quest.name) for quest in self.position.quest_items if quest.id == item), item)

    def item_use(self, item: str) -> str:
        if item in ITEMS:
            return ITEMS[item].use
        if item == TUCK.id:
            return _(TUCK.use)
        return next((self.words(quest.use) for quest in self.position.quest_items if quest.id == item), "")

    def to_dict(self) -> dict[str, Any]:
        question, asked = self.asking()
        position: dict[str, Any] = plain(self.position)
        del position["outlaws"]
        figures = []
        for seat, outlaw in enumerate(self.position.outlaws):
            figure = {"seat": seat, **plain(outlaw)}
            del figure["at"]
            figures.append(figure | ({"at": list(millimetres(outlaw.at))} if outlaw.stands else {}))
        shapes = (part for obstacle in self.collisions().obstacles() for part in _without_holes(obstacle.shape))
        return position | {
            "seat": self.seat,
            "question": question.value,
            "asked": asked,
            "size": list(self.open_level.map.size),
            "west": self.open_level.map.west,
            "figures": figures,
            "guy": self.position.guy and list(millimetres(self.position.guy)),
            "sheriff": self.position.sheriff and list(millimetres(self.position.sheriff)),
            "dropped": [{"item": thing.item, "at": list(millimetres(thing.at))} for thing in self.position.dropped],
            "obstacles": [(shapely.get_coordinates(part.exterior)[:-1] / MM).tolist() for part in shapes],
            "history": plain(self.history),
        }


def _without_holes(shape: shapely.Polygon) -> Iterator[shapely.Polygon]:
    if shape.interiors:
        yield from shapely.get_parts(shapely.constrained_delaunay_triangles(shape))
    else:
        yield shape
