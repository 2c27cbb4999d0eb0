"""Each deed as a choice: its label, picture, detail and place.

A place is ("bag",), ("tile", id), ("outlaw", name), ("platform", id), ("crossing", id) or ("item", id).
"""

from tabletop.core.decision import Choice
from tabletop.core.i18n import _, ngettext, pgettext
from tabletop.core.level_parts.emphasis import marked
from tabletop.robin_hood.decisions.phrases import about_item, fight_odds, percent
from tabletop.robin_hood.decisions.pictures import item_picture, sprite_file
from tabletop.robin_hood.rules.actions import Deed, Verb, parse
from tabletop.robin_hood.rules.geometry.chain import Figure, figure_name
from tabletop.robin_hood.rules.log import numbered
from tabletop.robin_hood.rules.position import Outlaw
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.legal_actions import deeds, is_at_hand
from tabletop.robin_hood.rules.queries.player_view import PlayerView, outlaw_name
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK


def deed_of(choice: Choice) -> Deed:
    deed = parse(choice.actions[0])
    assert isinstance(deed, Deed)
    return deed


def choice_of(
    view: PlayerView, seat: int, deed: Deed, will_save_strength: bool = False, mover: Outlaw | None = None
) -> Choice:
    """For a deed that would follow a move not yet made, `mover` is the outlaw as that move would leave them, and
    `will_save_strength` says that its cube betters a fight's odds."""
    position, what = view.position, deed.what

    def choice(label: str, picture: str = "", detail: str = "", place: tuple[str, ...] = ()) -> Choice:
        return Choice(label, (str(deed),), picture, detail, place)

    def for_outlaw(label: str, name: str, detail: str = "") -> Choice:
        return choice(label.format(name=outlaw_name(Name(name))), sprite_file(f"disc-{name}"), detail, ("outlaw", name))

    def for_item(label: str) -> Choice:
        label = label.format(item=view.item_name(what))
        return choice(label, item_picture(view, what), about_item(view, what), ("item", what))

    match deed.verb:
        case Verb.DRAW:
            return choice(_("Draw a disc"), sprite_file("bag"), place=("bag",))
        case Verb.NEXT:
            return for_outlaw("{name}", what)
        case Verb.HAND:
            return for_outlaw("{name}", deed.other, about_item(view, what))
        case Verb.STAY:
            answers_the_horn = position.turn and position.turn.called is not None
            return choice(_("Stay here"), detail="" if answers_the_horn else _("It saves strength."))
        case Verb.CROSS | Verb.CLIMB:
            platform = next(platform.name for platform in view.open_level.map.platforms if platform.id == what)
            words = _("Cross to: {place}") if deed.verb is Verb.CROSS else _("Climb: {place}")
            return choice(words.format(place=view.words(platform)), sprite_file("ladder"), place=("platform", what))
        case Verb.RAVEN:
            label = _("Send the raven: {guard}").format(guard=target_name(view, deed))
            return choice(label, sprite_file("raven"), _("It takes the place of the white cube saved."), ("tile", what))
        case Verb.EAT:
            return choice(_("Eat provisions"), sprite_file("item-provisions"), ITEMS["provisions"].use)
        case Verb.HORN:
            return for_outlaw(_("Blow the horn for {name}"), what, ITEMS["horn"].use)
        case Verb.EXPLORE:
            label = _("Explore: {name}").format(name=view.tile_name(what))
            number = _("Tile {number}").format(number=view.open_level.tiles[what].number)
            return choice(label, sprite_file("question"), number, ("tile", what))
        case Verb.ROPE:
            crossing = next(crossing.name for crossing in view.open_level.map.crossings if crossing.id == what)
            return choice(_("Climb the wall"), sprite_file("item-rope"), view.words(crossing), ("crossing", what))
        case Verb.OVERPOWER:
            by_bow = not is_at_hand(view.collisions(seat), mover or position.outlaws[seat], what)
            label, detail = _attack(view, seat, what, will_save_strength, by_bow)
            return choice(label, sprite_file("item-bow" if by_bow else "fight"), detail, ("tile", what))
        case Verb.CUBE:
            assert position.fight
            return choice(_("Draw a cube"), sprite_file("bag"), fight_odds(position, position.fight), ("bag",))
        case Verb.STOP:
            return choice(
                pgettext("a fight", "Give up"), detail=_("The fight is lost, and no more cubes leave the bag.")
            )
        case Verb.TRADE:
            return for_outlaw(_("Trade with {name}"), what)
        case Verb.GIVE:
            return for_item(_("Hand Friar Tuck over") if what == TUCK.id else _("Give: {item}"))
        case Verb.GATHER | Verb.TAKE:
            return for_item(_("Take Friar Tuck along") if what == TUCK.id else _("Take: {item}"))
        case Verb.DISCARD:
            return for_item(_("Leave: {item}"))
        case Verb.DONE:
            return choice(_("End the turn"))
        case Verb.CHOOSE:
            assert position.page
            offer = position.page.offers[int(what) - 1]
            words = marked(view.words(offer.text))
            return choice(_("{choice} (again)").format(choice=words) if offer.tried else words)
        case Verb.SWAP:
            ware = ITEMS[deed.other]
            label = _("Swap: {owned} for {wanted}").format(owned=ITEMS[what].name, wanted=ware.name)
            return choice(label, item_picture(view, deed.other), ware.use)
        case Verb.DONATE:
            label = _("Give your gold instead: hope rises by {n}").format(n=view.open_level.numbers.hope_for_gold)
            return choice(label, sprite_file("item-gold"))
        case Verb.CLOSE:
            return choice(
                pgettext("a page or a fight", "Continue")
                if deeds(view) == [deed]
                else pgettext("a page of the book", "Leave")
            )
        case Verb.LOSE:
            return choice(_("Lose a {figure}").format(figure=figure_name(Figure(what))))


def target_name(view: PlayerView, deed: Deed) -> str:
    """The guard whom the raven is sent to, or the friend whom the horn calls."""
    if deed.verb is Verb.HORN:
        return outlaw_name(Name(deed.what))
    tile = view.open_level.tiles[deed.what]
    clearing = next(clearing.name for clearing in view.open_level.map.clearings if clearing.id == tile.watches)
    return _("Guard {number} · {place}").format(number=tile.number, place=view.words(clearing))


def _attack(view: PlayerView, seat: int, tile: str, will_save_strength: bool, by_bow: bool) -> tuple[str, str]:
    """The label and the detail."""
    turn = view.position.turn
    saved = will_save_strength or bool(turn and turn.saved_strength)
    chance = percent(odds.chance_against(view, seat, tile, saved, cubes_to_come=will_save_strength))
    name = numbered(view.tile_name(tile), view.open_level.tiles[tile].number)
    needs = odds.white_cubes_needed(view, tile)
    takes = ngettext("It takes one white cube in {draws} draws.", "It takes {n} white cubes in {draws} draws.", needs)
    label = _("Shoot: {name} · {chance}") if by_bow else _("Overpower: {name} · {chance}")
    return label.format(name=name, chance=chance), takes.format(n=needs, draws=odds.draws(view, seat, saved))
