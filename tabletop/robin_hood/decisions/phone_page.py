"""Robin Hood on a phone: the open page and the deeds, one's outlaw, the journal and the bag."""

from collections.abc import Sequence

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _, ngettext, pgettext, run_on
from tabletop.core.level_parts.emphasis import marked
from tabletop.core.phone_page import (
    Form,
    FormRow,
    Group,
    Item,
    Meter,
    Outcome,
    PhonePage,
    Picture,
    Sheet,
    buttons,
    filled,
)
from tabletop.robin_hood.decisions import phrases
from tabletop.robin_hood.decisions.choices import deed_of
from tabletop.robin_hood.decisions.pictures import item_picture, named_item_picture, sprite_file
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.geometry.chain import Figure, figure_name
from tabletop.robin_hood.rules.log import disc_name, with_a_full_stop
from tabletop.robin_hood.rules.position import Page, Position
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question
from tabletop.robin_hood.rules.schema.book import Disc
from tabletop.robin_hood.rules.schema.items import TUCK


def phone_page(
    view: PlayerView, decision: Decision | None, pending: str | None, names: Sequence[str], people: Sequence[int] = ()
) -> PhonePage:
    seat = view.seat
    assert seat is not None
    question, asked = view.asking()
    choices = decision.choices if decision else ()
    return PhonePage(
        prompt=decision.prompt if decision else "",
        role=view.name(seat),
        emblem=sprite_file(f"disc-{view.position.outlaws[seat].name}"),
        sheets=(_play(view, seat, choices), _outlaw(view, seat), _journal(view), _bag(view.position)),
        front="pad" if decision and decision.free_form else "sheet",
        beside_pad=buttons(choice for choice in choices if deed_of(choice).verb in (Verb.STAY, Verb.DONE)),
        go_on_key="space",
        is_for_anyone=asked is None and question is not Question.OVER,
    )


def _play(view: PlayerView, seat: int, choices: Sequence[Choice]) -> Sheet:
    position = view.position
    swaps = [choice for choice in choices if deed_of(choice).verb is Verb.SWAP]
    deeds = Group(items=buttons(choice for choice in choices if choice not in swaps))
    above = (
        [_story(view, position.page)]
        if position.page
        else [_time(position), _goal(view), _fight(position) or _at_a_glance(view, seat)]
    )
    return Sheet(
        pgettext("a phone’s tab for the turn", "Play"),
        sprite_file("arrow"),
        filled(*above, deeds),
        _swap(view, swaps) if swaps else None,
    )


def _story(view: PlayerView, page: Page) -> Group:
    rule = [Item(detail=marked(view.words(page.rule)), tag=_("How to play"))] if page.rule else []
    return Group(items=(_passage(view, page), *rule), layout="story")


def _passage(view: PlayerView, page: Page | events.PageRead) -> Item:
    return Item(view.words(page.title), detail=marked(view.words(page.text)))


def _time(position: Position) -> Group:
    glasses = ngettext("{n} hourglass", "{n} hourglasses", position.hourglasses).format(n=position.hourglasses)
    counts = [
        Item(_("Hope {n}").format(n=position.hope), _sprite("hope", position.hope)),
        Item(glasses, _sprite("hourglass", position.hourglasses)),
        *_cubes(position),
    ]
    return Group(items=tuple(counts), layout="counts")


def _goal(view: PlayerView) -> Group:
    position = view.position
    tallies = [
        Item(
            phrases.tally_count(view, tally),
            Picture(named_item_picture(view, tally.picture)),
            view.words(tally.about),
        )
        for tally in position.tallies
    ]
    return Group(_("The goal"), (Item(marked(view.words(position.goal))), *tallies), "story")


def _fight(position: Position) -> Group | None:
    if (fight := position.fight) is None:
        return None
    drawn = tuple(_sprite(f"cube-{cube}") for cube in fight.drawn)
    left = fight.draws - len(fight.drawn)
    words = ngettext("One draw is left.", "{n} draws are left.", left).format(n=left)
    return Group(items=(Item(_("The fight"), _sprite("fight"), words, icons=drawn),))


def _at_a_glance(view: PlayerView, seat: int) -> Group:
    outlaw = view.position.outlaws[seat]
    items = tuple(Picture(item_picture(view, item)) for item in outlaw.items)
    who = Item(view.name(seat), _sprite(f"stand-{outlaw.name}"), phrases.standing(view, seat), icons=items)
    return Group(items=(who,))


def _swap(view: PlayerView, swaps: Sequence[Choice]) -> Form:
    deeds = [deed_of(choice) for choice in swaps]

    def row(title: str, items: Sequence[str]) -> FormRow:
        tiles = (Item(view.item_name(one), Picture(item_picture(view, one)), value=one) for one in dict.fromkeys(items))
        return FormRow(Group(title, tuple(tiles), "mat"))

    rows = (
        row(pgettext("before the items to give in a swap", "Swap your"), [deed.what for deed in deeds]),
        row(pgettext("before the items to get in a swap", "for"), [deed.other for deed in deeds]),
    )
    outcomes = tuple(
        Outcome(((deed.what,), (deed.other,)), run_on([with_a_full_stop(choice.label), choice.detail]), choice.actions)
        for deed, choice in zip(deeds, swaps, strict=True)
    )
    return Form(rows, outcomes, _("Swap"), _("Pick what to give and what to get."))


def _outlaw(view: PlayerView, seat: int) -> Sheet:
    position, outlaw = view.position, view.position.outlaws[seat]
    ability = phrases.ability_of(outlaw.name) if outlaw.name in position.abilities else ""
    who = Item(view.name(seat), _sprite(f"disc-{outlaw.name}"), f"{phrases.standing(view, seat)}\n{ability}".strip())
    sprites = {Figure.SHORT: f"walk-{outlaw.name}", Figure.GREY: "run-grey", Figure.LONG: f"run-{outlaw.name}"}
    figures = tuple(Item(figure_name(figure), _sprite(sprites[figure])) for figure in outlaw.figures)
    items = tuple(
        Item(view.item_name(item), Picture(item_picture(view, item)), view.item_use(item)) for item in outlaw.items
    )
    groups = (
        Group(items=(who,)),
        Group(_("Your figures"), figures, "tiles", max(3, len(figures))),
        Group(_("Your items"), items, note="" if items else _("You carry nothing.")),
    )
    return Sheet(pgettext("a seat’s role", "Outlaw"), sprite_file(f"stand-{outlaw.name}"), filled(*groups))


def _journal(view: PlayerView) -> Sheet:
    position = view.position
    clues = sorted(position.journal, key=lambda clue: clue.lead.optional)
    leads = tuple(
        Item(picture=_sprite("question" if clue.lead.riddle else "lead"), detail=marked(view.words(clue.lead.text)))
        for clue in clues
        if clue.open
    )
    pages = list(dict.fromkeys(event for event in view.history if isinstance(event, events.PageRead)))
    rules = dict.fromkeys(page.rule for page in pages if page.rule)
    groups = (
        _goal(view),
        Group(_("Open leads"), leads, note="" if leads else _("No leads yet. Try the question marks.")),
        Group(
            _("Followed up"),
            tuple(Item(detail=marked(view.words(clue.lead.text)), mark="spent") for clue in clues if not clue.open),
        ),
        Group(_("This adventure’s rules"), tuple(Item(detail=marked(view.words(rule))) for rule in rules)),
        Group(_("Pages read"), tuple(_passage(view, page) for page in reversed(pages)), "story"),
    )
    return Sheet(_("Journal"), sprite_file("item-book"), filled(*groups))


def _bag(position: Position) -> Sheet:
    chance = odds.chance(position.white_cubes, position.misses(), 1, odds.USUAL_DRAWS)
    fights = Item(_("To beat a guard"), _sprite("fight"), meters=(Meter(phrases.percent(chance), round(chance, 2)),))
    groups = (
        Group(_("Discs in the bag"), _discs(sorted(position.discs)), "tiles", 4, phrases.chance_of_red(position)),
        Group(_("Drawn this round"), _discs(position.mill_wheel), "tiles", 4),
        Group(_("Cubes in the bag"), _cubes(position), "counts"),
        Group(items=(fights,)),
    )
    return Sheet(_("Bag"), sprite_file("bag"), filled(*groups))


def _discs(discs: Sequence[Disc]) -> tuple[Item, ...]:
    return tuple(Item(disc_name(disc), _sprite(f"disc-{disc}")) for disc in discs)


def _cubes(position: Position) -> tuple[Item, ...]:
    cubes = [
        ("white", _("White cubes: {n}"), position.white_cubes),
        ("violet", _("Violet cubes: {n}"), position.violet_cubes),
    ]
    cubes += [("red", _("Red cubes: {n}"), position.red_cubes)] if TUCK in position.quest_items else []
    return tuple(Item(words.format(n=count), _sprite(f"cube-{cube}", count)) for cube, words, count in cubes)


def _sprite(name: str, number: object = "") -> Picture:
    return Picture(sprite_file(name), str(number))
