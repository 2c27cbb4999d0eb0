"""A combat on the screen: the two sides, and the ways to set a dial and cards, openly or under a hand."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import MOST_DIAL
from tabletop.scythe.rules.events import Fought
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.decisions.targets import Draft
from tabletop.scythe.view.panels import player_mat
from tabletop.scythe.view.panels.cost_icons import Glow, counted
from tabletop.ui.input import keyboard
from tabletop.ui.theme import HEADING, ITALIC, SMALL, STRONG, Style
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Wrapper
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_TOTAL = Style(52, "SemiBold", "gilt", leading=1.1)
_COMBAT_ABILITIES = ("artillery", "peoples-army", "scout", "disarm", "camaraderie", "seaworthy")


def press(draft: Draft, key: str) -> bool:
    """Whether the key was part of a bid. No key is refused here, since a refusal would tell the others something."""
    place = keyboard.place_of(key)
    if place in shortcuts.CARD_KEYS:
        draft.cards.append(shortcuts.CARD_KEYS[place])
    elif key.removeprefix("shift+") == "backspace":  # French hands hold Shift for digits
        draft.dial, draft.cards = None, []
    elif place.isdecimal():
        draft.dial = int(place)
    else:
        return False
    return True


def unready(draft: Draft) -> str | None:
    return _("Set your dial first. 0 is allowed.") if draft.dial is None else None


def bid_of(draft: Draft) -> Bid:
    return Bid(draft.dial or 0, tuple(sorted(draft.cards)))


def trim(draft: Draft, view: PlayerView) -> None:
    """Drop whatever was typed blind and cannot be bid, before the bid is shown to its maker."""
    position, seat = view.position, view.seat
    assert position.combat and seat is not None
    if (draft.dial or 0) > combat.dial_limit(position, seat):
        draft.dial = None
    held = Counter(draft.cards) & Counter(view.hand)
    draft.cards = list(held.elements())[: combat.card_limit(position, seat, position.combat.at)]


def keys_help() -> Widget:
    lines = [
        _("Cover the keyboard. Nothing shows as you type."),
        _("0 to 7 sets the dial. {w}, {e}, {r} and {t} add a 2, 3, 4 or 5.").format(**shortcuts.card_labels()),
        _("Backspace starts again, and Enter commits."),
    ]
    return Column([Label(line, SMALL) for line in lines], 2)


def foe(view: PlayerView) -> Widget:
    """What is known of the other side, for a bidder from whom the cover hides the table."""
    position = view.position
    assert position.combat
    attacks = view.seat == position.active
    seat = position.combat.defender if attacks else position.active
    player = position.players[seat]
    words = _("{faction} may dial up to {power} and add {cards}.").format(
        faction=names.FACTIONS[player.faction],
        power=combat.dial_limit(position, seat),
        cards=names.amount(min(player.cards, combat.card_limit(position, seat, position.combat.at)), "cards"),
    )
    return Label(words + " " + (_("You win a tie.") if attacks else _("You lose a tie.")), ITALIC, align=0.5)


def chooser(view: PlayerView, draft: Draft, changed: Callable[[], object]) -> Widget:
    """For the bidder's eyes only, and for a draft that has been trimmed."""
    position, seat = view.position, view.seat
    assert position.combat and seat is not None
    most, limit = combat.dial_limit(position, seat), combat.card_limit(position, seat, position.combat.at)

    def change(dial: int | None, cards: Sequence[int]) -> None:
        draft.dial, draft.cards = dial, list(cards)
        changed()

    def option(
        key: object, picture: Widget, chosen: bool, pick: Callable[[], object], reason: str | None = None
    ) -> Widget:
        padded = Pad(picture, 4)
        return Clickable(Glow(padded, chosen=True) if chosen else padded, pick, key=key, disabled=reason)

    dials = [
        option(
            ("dial", power),
            Picture(assets.numbered("dial", power), 50, 0.3),
            power == draft.dial,
            partial(change, power, draft.cards),
        )
        for power in range(most + 1)
    ]
    held = []
    for index, card in enumerate(view.hand):
        chosen = view.hand[:index].count(card) < draft.cards.count(card)
        cards = list(draft.cards)
        if chosen:
            cards.remove(card)
        else:
            cards = [*cards, card][-limit:]
        face = Picture(assets.numbered("combat-card", card), 76 if len(view.hand) < 9 else 50, 0.3)
        held.append(option(("card", index), face, chosen, partial(change, draft.dial, cards)))
    dial_tip = _("The power that you spend, win or lose: at most {most}.").format(most=MOST_DIAL)
    rows = Column(
        [
            Flow(dials, 0, tooltip=dial_tip),
            Flow(held or [Label(_("No combat cards"), ITALIC)], 0, tooltip=glossary.THINGS["cards"]),
        ],
        2,
        weight=1,
    )
    return Row([rows, Column([Label(_("Total"), ITALIC), Label(str(bid_of(draft).total()), _TOTAL)], 0, 0.5)], 8)


def panel(
    position: Position, who: Callable[[int], str], fought: Fought | None, entry: tuple[int, Widget] | None
) -> Widget:
    """It takes the mat's place, so the map stays in sight. `entry` is how one seat makes its bid."""
    assert position.combat
    sides = []
    for index, seat in enumerate((position.active, position.combat.defender)):
        if fought:
            bid = _revealed(fought.bids[index], seat == fought.winner)
        elif entry and entry[0] == seat:
            bid = entry[1]
        else:
            words = _("Committed") if seat in position.combat.committed else _("Yet to commit")
            bid = Anchored(Row([Picture(assets.sprite("dial"), 90, 0), Label(words, ITALIC)], 14))
        body = Row([_forces(position, seat, who(seat)), Wrapper(Scroll(Anchored(bid), least=150), weight=1)], 18, None)
        sides.append(Panel(body, padding=(26, 14), weight=1.5 if entry and entry[0] == seat else 1))
    return Box(Row(sides, 6, None), height=player_mat.HEIGHT, growth=0)


def _forces(position: Position, seat: int, name: str) -> Widget:
    assert position.combat
    player, at = position.players[seat], position.combat.at
    role = _("Attacks, and wins a tie") if seat == position.active else _("Defends")
    limit = names.amount(combat.card_limit(position, seat, at), "cards")
    abilities = [
        Picture(
            assets.sprite(f"ability-{one}"),
            28,
            tooltip=f"{names.ABILITIES[one]}: {glossary.ability(position, player.faction, one)}",
        )
        for one in _COMBAT_ABILITIES
        if one in player.abilities
    ]
    numbers = [
        counted(assets.icon(track), getattr(player, track), glossary.THINGS[track]) for track in ("power", "cards")
    ]
    parts = [
        Row([Picture(assets.of(player.faction, "emblem"), 44, 0.25), Label(name, HEADING, shorten=True)], 8),
        Label(role, ITALIC),
        Flow([*numbers, *abilities], 12),
        Label(_("May add {cards}").format(cards=limit), SMALL),
    ]
    return Box(Anchored(Column(parts, 4), (0, 0.5)), 240, growth=0.7)


def _revealed(bid: Bid, won: bool) -> Widget:
    cards = [Picture(assets.numbered("combat-card", card), 96, 0) for card in bid.cards]
    total = Column(
        [
            Label(str(bid.total()), _TOTAL, align=0.5),
            Label(_("Wins") if won else _("Retreats"), STRONG, assets.GOOD if won else assets.ALARM),
        ],
        0,
    )
    return Flow([Picture(assets.numbered("dial", bid.power), 110, 0), *cards, Label("=", HEADING), total], 10, 0.5)
