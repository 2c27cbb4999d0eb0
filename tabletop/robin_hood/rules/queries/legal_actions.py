"""What may be done now, chains apart. It is worked out from the view, so the list can give nothing away."""

from collections.abc import Iterator

from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.position import Footing, Outlaw, Page, Turn, TurnStage
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS, STOCK
from tabletop.robin_hood.rules.schema.lengths import MARK_RADIUS, MM, Point, point
from tabletop.robin_hood.rules.schema.map import Enemy


def deeds(view: PlayerView) -> list[Deed]:
    """Every legal action that is not a chain, each once."""
    return list(dict.fromkeys(_deeds(view)))


def has_a_choice(view: PlayerView) -> bool:
    """Whether there are two deeds or more. It stops at the second."""
    found = _deeds(view)
    first = next(found, None)
    return any(deed != first for deed in found)


def is_legal(view: PlayerView, deed: Deed) -> bool:
    return deed in _deeds(view)


def _deeds(view: PlayerView) -> Iterator[Deed]:
    position, turn = view.position, view.position.turn
    outlaws = position.outlaws
    match view.asking():
        case Question.DRAW, _:
            yield Deed(Verb.DRAW)
        case Question.WHO_NEXT, _:
            yield from (Deed(Verb.NEXT, outlaws[seat].name) for seat in position.waiting)
        case Question.HAND_OUT, _:
            yield from (Deed(Verb.HAND, position.to_hand_out[0], outlaw.name) for outlaw in outlaws)
        case Question.READ, _ if position.page:
            yield from _on_page(position.page, outlaws[position.page.reader])
        case Question.DISCARD, int(seat):
            yield from (Deed(Verb.DISCARD, item) for item in outlaws[seat].items if item in ITEMS)
        case Question.LOSE_FIGURE, int(seat):
            yield from (Deed(Verb.LOSE, figure) for figure in outlaws[seat].figures)
        case Question.FIGHT, _:
            yield from (Deed(Verb.CUBE), Deed(Verb.STOP))
        case Question.TRADE, int(seat) if turn and turn.trading_with is not None:
            yield from (Deed(Verb.GIVE, item) for item in outlaws[seat].items)
            yield from (Deed(Verb.TAKE, item) for item in outlaws[turn.trading_with].items)
            yield Deed(Verb.DONE)
        case Question.MOVE, int(seat) if turn:
            yield Deed(Verb.STAY)
            if turn.called is None:
                yield from _bridges(view, outlaws[seat])
                yield from _free_deeds(view, turn)
        case Question.ACT, int(seat) if turn:
            collisions = view.collisions(seat)
            yield from openings(view, collisions, seat, outlaws[seat], turn.saved_strength)
            if turn.may_climb:
                yield from ladders(view, collisions, outlaws[seat])
            yield from _free_deeds(view, turn)
            yield Deed(Verb.DONE)


def figures_to_lay(view: PlayerView, seat: int) -> tuple[Figure, ...]:
    """All of an outlaw's moving figures; only the short ones under a burden, and one in answer to the horn."""
    figures, turn = view.position.outlaws[seat].figures, view.position.turn
    if turn and turn.called == seat:
        return (Figure.SHORT,) if Figure.SHORT in figures else ()
    if view.position.is_laden(view.position.outlaws[seat]):
        return tuple(figure for figure in figures if figure is Figure.SHORT)
    return figures


def openings(
    view: PlayerView, collisions: Collisions, seat: int, outlaw: Outlaw, saved_strength: bool
) -> Iterator[Deed]:
    """The actions open to the outlaw, who may be imagined somewhere else."""
    position = view.position
    if outlaw.footing is Footing.CAPTIVE:
        yield Deed(Verb.OVERPOWER, outlaw.where)
        return
    if outlaw.footing is Footing.WAGON and position.faces[outlaw.where].question:
        yield Deed(Verb.EXPLORE, outlaw.where)
    if outlaw.footing is Footing.GROUND:
        yield from _within_reach(view, collisions, outlaw, saved_strength)
    for other_seat, other in enumerate(position.outlaws):
        together = other_seat != seat and (other.footing, other.where) == (outlaw.footing, outlaw.where)
        if (
            together
            and (outlaw.items or other.items)
            and (outlaw.where or collisions.touches_circle(outlaw.at, other.at))
        ):
            yield Deed(Verb.TRADE, other.name)


def _within_reach(view: PlayerView, collisions: Collisions, outlaw: Outlaw, saved_strength: bool) -> Iterator[Deed]:
    """The actions on whatever an outlaw on foot touches or can shoot."""
    position, at = view.position, outlaw.at
    for tile, face in position.faces.items():
        if face.question and collisions.touches_tile(at, tile):
            yield Deed(Verb.EXPLORE, tile)
        if face.enemy and (
            collisions.touches_tile(at, tile) or arrow_hits(view, collisions, outlaw, tile, saved_strength)
        ):
            yield Deed(Verb.OVERPOWER, tile)
    for thing in position.dropped:
        if collisions.touches_circle(at, thing.at, MARK_RADIUS):
            yield Deed(Verb.GATHER, thing.item)
    if "rope" in outlaw.items:
        for crossing in view.open_level.map.crossings:
            if any(collisions.touches_circle(at, point(end), MARK_RADIUS) for end in crossing.ends):
                yield Deed(Verb.ROPE, crossing.id)


def is_at_hand(collisions: Collisions, outlaw: Outlaw, tile: str) -> bool:
    """Whether a fight with this enemy needs no bow."""
    return outlaw.footing is Footing.CAPTIVE or collisions.touches_tile(outlaw.at, tile)


def arrow_hits(
    view: PlayerView, collisions: Collisions, outlaw: Outlaw, tile: str, saved_strength: bool
) -> Point | None:
    if "bow" not in outlaw.items or not view.position.faces[tile].can_be_shot():
        return None
    numbers = view.open_level.numbers
    steady = saved_strength and outlaw.name is Name.ROBIN and Name.ROBIN in view.position.abilities
    return collisions.shot(outlaw.at, tile, (numbers.steady_arrow_mm if steady else numbers.arrow_mm) * MM)


def ladders(view: PlayerView, collisions: Collisions, outlaw: Outlaw) -> Iterator[Deed]:
    if view.position.tree_bridges and not view.position.is_laden(outlaw):
        for platform in view.open_level.map.platforms:
            if collisions.touches_circle(outlaw.at, point(platform.ladder), MARK_RADIUS):
                yield Deed(Verb.CLIMB, platform.id)


def _bridges(view: PlayerView, outlaw: Outlaw) -> Iterator[Deed]:
    if outlaw.footing is Footing.PLATFORM:
        platforms = view.open_level.map.platforms
        here = next(platform for platform in platforms if platform.id == outlaw.where)
        yield from (Deed(Verb.CROSS, far.id) for far in platforms if far.id in here.links or here.id in far.links)


def _free_deeds(view: PlayerView, turn: Turn) -> Iterator[Deed]:
    """The raven, provisions and the horn, none of which uses up the move or the action."""
    position = view.position
    outlaw = position.outlaws[turn.seat]
    if turn.cube_saved and outlaw.name is Name.MARIAN and Name.MARIAN in position.abilities:
        yield from (Deed(Verb.RAVEN, guard) for guard in view.enemies(Enemy.GUARD) if guard != position.raven)
    if turn.stage is TurnStage.ACT and not turn.saved_strength and "provisions" in outlaw.items:
        yield Deed(Verb.EAT)
    if "horn" in outlaw.items:
        for seat, other in enumerate(position.outlaws):
            if seat != turn.seat and other.footing not in (Footing.CAPTIVE, Footing.OUT):
                yield Deed(Verb.HORN, other.name)


def _on_page(page: Page, reader: Outlaw) -> Iterator[Deed]:
    yield from (Deed(Verb.CHOOSE, str(number)) for number in range(1, len(page.offers) + 1))
    if page.may_swap:
        owned = (item for item in reader.items if item in ITEMS)
        yield from (Deed(Verb.SWAP, item, wanted) for item in owned for wanted in STOCK if wanted != item)
    if page.may_give_gold and "gold" in reader.items:
        yield Deed(Verb.DONATE)
    if page.may_close:
        yield Deed(Verb.CLOSE)
