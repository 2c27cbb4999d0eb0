"""Hasha and Keikoku on a phone: a state's hand, the Hegemon's decisions, and the round so far."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.core.decision import Decision
from tabletop.core.i18n import _, pgettext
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
    button,
    filled,
)
from tabletop.hasha.decisions.describing import SIDE_IDS, sprite
from tabletop.hasha.decisions.phrases import march_of, outcome_of
from tabletop.hasha.rules.actions import Card, Chip, Stake, parse
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.names import card_caption, numbered_card, side_name
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, PlayerView, Stage


def phone_page(
    view: PlayerView, decision: Decision | None, pending: str | None, names: Sequence[str], people: Sequence[int] = ()
) -> PhonePage:
    side = view.states.index(view.seat) if view.seat in view.states else None
    own = _hegemon(view, decision) if side is None else _state(view, side, decision, pending)
    prompt = decision.prompt if decision else ""
    return PhonePage(
        prompt=_("Your choice is set. You may still change it.") if pending and decision else prompt,
        role=_("Hegemon") if side is None else side_name(side),
        emblem=_crest(side),
        sheets=(own, _round(view, names)),
        front="sheet",
        cover=sprite("screen"),
        show_pending=_("Show the chips") if view.stage is Stage.CHIP else "",
    )


# A state


def _state(view: PlayerView, side: int, decision: Decision | None, pending: str | None) -> Sheet:
    offered = {choice.actions[0] for choice in decision.choices} if decision else set()
    kind = Chip if view.stage is Stage.CHIP else Card
    chosen = pending or (None if view.chosen is None else str(kind(view.chosen)))

    def offer(item: Item, action: Card | Chip) -> Item:
        item = replace(item, actions=(str(action),)) if str(action) in offered else item
        return (
            replace(item, mark="chosen", tag=pgettext("on a card or chip in Hasha", "Set"))
            if str(action) == chosen
            else item
        )

    cards = tuple(offer(_in_hand(view, side, card), Card(card)) for card in CARDS)
    hand = Group(_("Your cards"), cards, "tiles", 3, _confirmation(chosen) or _("The higher card wins, but 1 beats 6."))
    if view.stage is not Stage.CHIP:
        return Sheet(
            pgettext("a tab of Hasha on a phone", "Hand"), sprite(f"back-{SIDE_IDS[side]}"), filled(_decree(view), hand)
        )
    chips = tuple(
        offer(Item(picture=_chip(side, chip), mark="" if chip in view.chips[side] else "spent"), Chip(chip))
        for chip in view.round_chips()
    )
    note = _confirmation(chosen) or _("The winner marches by both chips.")
    groups = replace(hand, columns=6, note=""), Group(_("Your chips"), chips, "tiles", 3, note)
    return Sheet(pgettext("a tab of Hasha on a phone", "Hand"), sprite(f"back-{SIDE_IDS[side]}"), groups)


def _in_hand(view: PlayerView, side: int, card: int) -> Item:
    if card not in (view.dealt or ()):
        return replace(_card(card), mark="spent", tag=pgettext("on a card or chip in Hasha", "Taken"))
    if card not in (view.hand or ()):
        return replace(_card(card), mark="spent", tag=pgettext("on a card or chip in Hasha", "Played"))
    return replace(_card(card), tag=_("Called +1") if view.call and view.call[side] == card else "")


def _confirmation(chosen: str | None) -> str:
    match parse(chosen) if chosen else None:
        case Card(number):
            return _("You have set the {card}.").format(card=numbered_card(number))
        case Chip(number):
            return _("You have staked chip {number}.").format(number=number)
    return ""


# The Hegemon


def _hegemon(view: PlayerView, decision: Decision | None) -> Sheet:
    title, icon = pgettext("a tab of Hasha on a phone", "Decree"), sprite("hegemon")
    if decision is None:
        return Sheet(title, icon, filled(_armies(view), _decree(view), _held(view, 3)))
    if decision.kind == Stage.STAKE:
        stakes = []
        for choice in decision.choices:
            stake = parse(choice.actions[0])
            assert isinstance(stake, Stake)
            chips = _chip(RED, stake.red), _chip(BLUE, stake.blue)
            stakes.append(Item(choice.label, icons=chips, actions=choice.actions))
        return Sheet(
            title, icon, filled(_armies(view), _held(view, 4), Group(_("The stakes"), tuple(stakes), "tiles", 3))
        )
    if decision.kind == Stage.CALL:
        return Sheet(title, icon, filled(_armies(view), _decree(view)), _call(view, decision))
    assert view.held
    *replacements, show = decision.choices
    swaps = tuple(
        Item(
            choice.label,
            _portrait(card),
            _("Your {card} fights instead.").format(card=numbered_card(card)),
            actions=choice.actions,
        )
        for choice, card in zip(replacements, view.held, strict=True)
    )
    return Sheet(title, icon, filled(_armies(view), _decree(view), Group(items=(*swaps, button(show)))))


def _held(view: PlayerView, columns: int) -> Group | None:
    if view.held is None:
        return None
    used = {duel.replaced for duel in view.duels} - {None}
    cards = tuple(
        replace(_card(card), tag=_("From {side}").format(side=side_name(side)), mark="spent" if side in used else "")
        for side, card in zip(SIDES, view.held, strict=True)
    )
    if used:
        note = _("You have made this round’s one replacement.")
    else:
        note = _("Once this round, one may replace a card that is set.")
    return Group(_("You took these"), cards, "tiles", columns, note)


def _call(view: PlayerView, decision: Decision) -> Form:
    def row(side: int) -> FormRow:
        tags = {duel.cards[side]: pgettext("on a card or chip in Hasha", "Played") for duel in view.duels}
        tags |= {view.held[side]: pgettext("on a card or chip in Hasha", "Yours")} if view.held else {}
        cards = tuple(replace(_card(card), value=str(card), tag=tags.get(card, "")) for card in CARDS)
        return FormRow(Group(_("For {side}").format(side=side_name(side)), cards, "tiles", 6))

    outcomes = tuple(Outcome((one.place[1:2], one.place[2:]), one.label, one.actions) for one in decision.choices)
    return Form((row(RED), row(BLUE)), outcomes, pgettext("a move in Hasha", "Call"), _("Pick two different cards."))


# What everyone sees


def _decree(view: PlayerView) -> Group | None:
    if view.stake is None:
        return None

    def order(side: int) -> Item:
        assert view.stake
        march = _("{side} +{n}").format(side=side_name(side), n=march_of(view, side))
        # Translators: {card} is a number.
        called = _("Told to play {card}").format(card=view.call[side]) if view.call else ""
        return Item(march, _chip(side, view.stake[side]), called)

    return Group(items=tuple(map(order, SIDES)), layout="mat")


def _armies(view: PlayerView) -> Group:
    armies = (Item(picture=Picture(sprite(f"army-{SIDE_IDS[side]}")), meters=(_army(view, side),)) for side in SIDES)
    return Group(items=tuple(armies), layout="mat")


def _army(view: PlayerView, side: int) -> Meter:
    army = min(view.armies[side], CAPITAL)
    return Meter(_("At {n} of {goal}").format(n=army, goal=CAPITAL), army / CAPITAL, army == CAPITAL)


def _round(view: PlayerView, names: Sequence[str]) -> Sheet:
    def standing(seat: int) -> Item:
        side = view.states.index(seat) if seat in view.states else None
        castles = tuple(Picture(sprite(f"castle-{kind}")) for kind in view.castles[seat])
        if side is None:
            return Item(names[seat], Picture(_crest(side)), _("Wins the round if neither army arrives."), icons=castles)
        return Item(names[seat], Picture(_crest(side)), icons=castles, meters=(_army(view, side),))

    duels = tuple(
        Item(
            outcome_of(duel),
            detail=""
            if duel.replaced is None
            else _("The Hegemon replaced {side}’s card.").format(side=side_name(duel.replaced)),
            icons=tuple(Picture(sprite(f"stone-{SIDE_IDS[side]}"), str(duel.cards[side]), "disc") for side in SIDES),
        )
        for duel in view.duels
    )
    players = Group(_("Armies and castles"), tuple(map(standing, range(len(names)))))
    return Sheet(
        pgettext("a tab of Hasha on a phone", "Round"), sprite("swords"), filled(players, Group(_("This round"), duels))
    )


def _card(number: int) -> Item:
    return Item(card_caption(number), _portrait(number))


def _portrait(number: int) -> Picture:
    return Picture(sprite(f"card-{number}"), str(number), "portrait")


def _chip(side: int, number: int) -> Picture:
    return Picture(sprite(f"chip-{SIDE_IDS[side]}"), str(number), "disc")


def _crest(side: int | None) -> str:
    return sprite("hegemon" if side is None else f"crest-{SIDE_IDS[side]}")
