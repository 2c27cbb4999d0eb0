"""What sets showing the cards and the two replacements apart. A decision is the side replaced, or None."""

from collections.abc import Iterator
from functools import partial

from tabletop.core.i18n import _
from tabletop.hasha.bots.coaching.endgame import Endgame
from tabletop.hasha.bots.search_effort import Effort
from tabletop.hasha.bots.searching_player import likely_cards
from tabletop.hasha.rules.duel import marched
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, Duel, Pair, PlayerView

_FALL = 20
"""In choosing an example, a capital's fall counts as a march this long."""
_NOTABLE_STEPS = 0.25


def nothing_to_fear(view: PlayerView) -> str | None:
    assert view.stake and view.call
    game = Endgame.of(view)
    if len(game.pairs) == 1 and not any(map(game.falls, game.duels(view.stake, view.call))):
        return _("The last two cards cannot take a capital, so showing them wins you the round.")
    return None


def differences(view: PlayerView, level: Effort, better: int | None, other: int | None) -> Iterator[str]:
    assert view.stake and view.call and view.held
    game = Endgame.of(view)
    good, bad = (game.duels(view.stake, view.call, replaced) for replaced in (better, other))
    reds, blues = (likely_cards(view, level, side) for side in SIDES)
    odds = [reds[red] * blues[blue] for red, blue in game.settings()]
    worded = partial(_comparing, view.held, better, other)
    few, many, count = sum(map(game.falls, good)), sum(map(game.falls, bad)), len(good)

    if few < many:
        if few:
            yield worded(
                _(
                    "A capital falls in {few} of the {count} possible duels with the cards shown as they are, "
                    "and in {many} with {other_side}’s {other} put in."
                ),
                _(
                    "A capital falls in {few} of the {count} possible duels with {better_side}’s {better} put in, "
                    "and in {many} with the cards shown as they are."
                ),
                _(
                    "A capital falls in {few} of the {count} possible duels with {better_side}’s {better} put in, "
                    "and in {many} with {other_side}’s {other} put in."
                ),
                few=few,
                many=many,
                count=count,
            )
        elif many == count:
            yield worded(
                _(
                    "With the cards shown as they are, no capital can fall in this duel; "
                    "with {other_side}’s {other} put in, one is sure to."
                ),
                _(
                    "With {better_side}’s {better} put in, no capital can fall in this duel; "
                    "with the cards shown as they are, one is sure to."
                ),
                _(
                    "With {better_side}’s {better} put in, no capital can fall in this duel; "
                    "with {other_side}’s {other} put in, one is sure to."
                ),
            )
        else:
            yield worded(
                _(
                    "With the cards shown as they are, no capital can fall now; "
                    "with {other_side}’s {other} put in, one falls in {many} of {count} possible duels."
                ),
                _(
                    "With {better_side}’s {better} put in, no capital can fall now; "
                    "with the cards shown as they are, one falls in {many} of {count} possible duels."
                ),
                _(
                    "With {better_side}’s {better} put in, no capital can fall now; "
                    "with {other_side}’s {other} put in, one falls in {many} of {count} possible duels."
                ),
                many=many,
                count=count,
            )
    if better is None and len(game.pairs) > 1:
        if few:
            line = _(
                "Showing the cards risks a capital in {few} of {count} possible duels, "
                "but keeps your one replacement for a later turn."
            )
        else:
            line = _("Showing the cards cannot lose a capital now, and keeps your one replacement for a later turn.")
        yield line.format(few=few, count=count)

    def harm(duel: Duel) -> int:
        return _FALL if game.falls(duel) else duel.march

    def saved_from(side: int) -> float:
        return sum(
            chance * (harm(worse) * (worse.winner == side) - harm(duel) * (duel.winner == side))
            for chance, duel, worse in zip(odds, good, bad, strict=True)
        )

    side = max(SIDES, key=saved_from)
    wins, more_wins = (sum(duel.winner == side for duel in duels) for duels in (good, bad))
    if wins < more_wins and saved_from(side) > _NOTABLE_STEPS:
        yield worded(
            _(
                "{side}, with {chip} staked, wins {wins} of the {count} possible duels "
                "with the cards shown as they are, and {more} with {other_side}’s {other} put in."
            ),
            _(
                "{side}, with {chip} staked, wins {wins} of the {count} possible duels "
                "with {better_side}’s {better} put in, and {more} with the cards shown as they are."
            ),
            _(
                "{side}, with {chip} staked, wins {wins} of the {count} possible duels "
                "with {better_side}’s {better} put in, and {more} with {other_side}’s {other} put in."
            ),
            side=side_name(side),
            chip=view.stake[side],
            wins=wins,
            more=more_wins,
            count=count,
        )
    examples = zip(odds, game.settings(), good, bad, strict=True)
    for _chance, cards, duel, worse in sorted(examples, key=lambda one: one[0] * (harm(one[2]) - harm(one[3]))):
        near, far = ([min(CAPITAL, army) for army in marched(game.armies, one)] for one in (duel, worse))
        if near != far:
            yield worded(
                _(
                    "If Red has set its {red} and Blue its {blue}, "
                    "Red ends on {red_near} and Blue on {blue_near} with the cards shown as they are, "
                    "but Red on {red_far} and Blue on {blue_far} with {other_side}’s {other} put in."
                ),
                _(
                    "If Red has set its {red} and Blue its {blue}, "
                    "Red ends on {red_near} and Blue on {blue_near} with {better_side}’s {better} put in, "
                    "but Red on {red_far} and Blue on {blue_far} with the cards shown as they are."
                ),
                _(
                    "If Red has set its {red} and Blue its {blue}, "
                    "Red ends on {red_near} and Blue on {blue_near} with {better_side}’s {better} put in, "
                    "but Red on {red_far} and Blue on {blue_far} with {other_side}’s {other} put in."
                ),
                red=cards[RED],
                blue=cards[BLUE],
                red_near=near[RED],
                blue_near=near[BLUE],
                red_far=far[RED],
                blue_far=far[BLUE],
            )


def _comparing(
    held: Pair, better: int | None, other: int | None, to_show: str, to_replace: str, which: str, **places: object
) -> str:
    """The sentence for when showing is better, for when replacing is, or for which card is better replaced."""
    for name, side in (("better", better), ("other", other)):
        if side is not None:
            places |= {name: held[side], f"{name}_side": side_name(side)}
    return (to_show if better is None else to_replace if other is None else which).format(**places)
