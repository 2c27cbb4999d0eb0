"""What the table calls each deed, and what it asks at each moment."""

from collections.abc import Sequence

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Figure, figure_name
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import NAMES, PlayerView, Question
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK
from tabletop.robin_hood.view import assets
from tabletop.table.table import ShownSeat

DARK_STEPS = (
    _("Carriages get away"),
    _("Hope falls"),
    _("A seal is drawn"),
    _("Guards capture whom they see"),
    _("An hourglass runs out"),
    _("Without hope, another runs out"),
)


def percent(chance: float) -> str:
    """Never rounded to a certainty that is not one."""
    whole = round(100 * chance)
    return _("{n}%").format(n=min(99, max(1, whole)) if 0 < chance < 1 else whole)


def about_item(view: PlayerView, item: str) -> str:
    quest = (one.use for one in view.position.quest_items if one.id == item)
    return ". ".join(filter(None, [view.item_name(item), ITEMS[item].use if item in ITEMS else next(quest, "")]))


def who(view: PlayerView, seats: Sequence[ShownSeat], seat: int) -> str:
    player, outlaw = seats[seat].name, view.name(seat)
    return outlaw if player == outlaw else _("{outlaw} ({player})").format(outlaw=outlaw, player=player)


def prompt(view: PlayerView, seats: Sequence[ShownSeat], unfolded: Verb | None) -> str:
    position = view.position
    question, seat = view.asking()
    if seat is not None and seats[seat].computer:
        return _("The computer plays {name}…").format(name=view.name(seat))
    name = "" if seat is None else who(view, seats, seat)
    if unfolded is Verb.RAVEN:
        return _("{name}: which guard does the raven distract?").format(name=name)
    if unfolded is Verb.HORN:
        return _("{name}: who answers the horn, and moves a little?").format(name=name)
    match question:
        case Question.DRAW:
            return _("Click the bag to draw a disc.")
        case Question.WHO_NEXT if position.mill_wheel[-1] == "grey":
            return _("Grey disc: who takes an extra turn?")
        case Question.WHO_NEXT:
            return _("White disc: everyone has a turn. Who goes next?")
        case Question.HAND_OUT:
            item = ITEMS[position.to_hand_out[0]]
            return _("{item}. {use} Who carries it?").format(item=item.name, use=item.use)
        case Question.MOVE if position.turn and position.turn.called is not None:
            return _("{name}: the horn calls. Move with one short figure.").format(name=name)
        case Question.MOVE if seat is not None and any(
            item.heavy for item in position.carried_by(position.outlaws[seat])
        ):
            return _("{name}: click where to go. You cannot run or climb now.").format(name=name)
        case Question.MOVE:
            return _("{name}: click where to go.").format(name=name)
        case Question.ACT if seat is not None and position.outlaws[seat].footing is Footing.CAPTIVE:
            return _("{name}: you are held. Try to break free?").format(name=name)
        case Question.ACT:
            return _("{name}: choose an action.").format(name=name)
        case Question.FIGHT:
            return _("{name}: draw the next cube.").format(name=name)
        case Question.TRADE:
            partner = view.name(position.turn.trading_with or 0) if position.turn else ""
            return _("{name}: trade with {partner}. Click an item to pass it over.").format(name=name, partner=partner)
        case Question.DISCARD:
            return _("{name}: too much to carry. Leave something.").format(name=name)
        case Question.LOSE_FIGURE:
            return _("{name}: Guy has caught you. Give up a figure for good.").format(name=name)
        case Question.READ:
            return _("The book lies open.")
        case Question.OVER:
            return _("The outlaws have won!") if position.ending == "victory" else _("The Bad Ending has come.")


def caption(
    view: PlayerView, seat: int, deed: Deed, saved: bool = False, cubes_to_come: int = 0
) -> tuple[str, str | None]:
    """Its words and its icon. `saved` and `cubes_to_come` go into the odds of a fight."""
    position, board, what = view.position, view.open_level.map, deed.what
    match deed.verb:
        case Verb.DRAW:
            return _("Draw a disc"), assets.sprite("bag")
        case Verb.NEXT | Verb.HORN:
            return NAMES[Name(what)], assets.sprite(f"disc-{what}")
        case Verb.HAND:
            return NAMES[Name(deed.other)], assets.sprite(f"disc-{deed.other}")
        case Verb.STAY:
            return _("Stay here"), None
        case Verb.CROSS | Verb.CLIMB:
            platform = next(platform.name for platform in board.platforms if platform.id == what)
            words = _("Cross to: {place}") if deed.verb is Verb.CROSS else _("Climb: {place}")
            return words.format(place=platform), assets.sprite("ladder")
        case Verb.RAVEN:
            clearing = next(
                sunlit.name for sunlit in board.clearings if sunlit.id == view.open_level.tiles[what].watches
            )
            return _("Guard {number} · {place}").format(
                number=view.open_level.tiles[what].number, place=clearing
            ), assets.sprite("raven")
        case Verb.EAT:
            return _("Eat provisions"), assets.sprite("item-provisions")
        case Verb.EXPLORE:
            return _("Explore: {name}").format(name=position.faces[what].name), assets.sprite("question")
        case Verb.ROPE:
            return _("Climb the wall"), assets.sprite("item-rope")
        case Verb.OVERPOWER:
            chance = percent(odds.chance_against(view, seat, what, saved, cubes_to_come))
            name = f"{position.faces[what].name} {view.open_level.tiles[what].number}"
            return _("Overpower: {name} · {chance}").format(name=name, chance=chance), assets.sprite("fight")
        case Verb.CUBE:
            return _("Draw a cube"), assets.sprite("bag")
        case Verb.STOP:
            return _("Give up"), None
        case Verb.TRADE:
            return _("Trade with {name}").format(name=NAMES[Name(what)]), assets.sprite(f"disc-{what}")
        case Verb.GATHER | Verb.GIVE | Verb.TAKE if what == TUCK.id:
            friar = _("Hand Friar Tuck over") if deed.verb is Verb.GIVE else _("Take Friar Tuck along")
            return friar, assets.item_sprite(position, what)
        case Verb.GATHER | Verb.GIVE | Verb.TAKE | Verb.DISCARD:
            words = {Verb.GIVE: _("Give: {item}"), Verb.DISCARD: _("Leave: {item}")}.get(deed.verb, _("Take: {item}"))
            return words.format(item=view.item_name(what)), assets.item_sprite(position, what)
        case Verb.LOSE:
            return _("Lose a {figure}").format(figure=figure_name(Figure(what))), None
    return _("End the turn"), None
