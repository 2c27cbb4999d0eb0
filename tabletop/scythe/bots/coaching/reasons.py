"""Why a move is good, or better than another: the weightiest differences between them, in a sentence or two."""

from tabletop.core.i18n import _, run_on
from tabletop.scythe.bots.coaching.dangers import dangers
from tabletop.scythe.bots.coaching.facts import Facts
from tabletop.scythe.bots.coaching.following import Followed, followed
from tabletop.scythe.bots.coaching.gains import Comparison
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import STARS
from tabletop.scythe.rules.queries import scoring

_WORTH_ADDING = 0.4
"""A second difference is named if it has this share of the first's weight."""


def for_move(start: Line, move: Followed, instead_of: Followed | None = None) -> str:
    """With nothing to set it against, the move is compared with the position as it stands."""
    now, own = Facts(start, followed(start, ())), Facts(start, move)
    other, is_hint = Facts(start, instead_of) if instead_of else now, instead_of is None
    if ending := _ending(own, other, is_hint):
        return ending
    gains = [(*gain, False) for gain in Comparison(now, own, other).gains()]
    worst = sorted(dangers(now, own, other), key=lambda danger: danger.weight)[-1:]
    found = sorted([*gains, *((*danger, True) for danger in worst)], key=lambda one: -one[0])[:2]
    found = [one for one in found if one[0] >= _WORTH_ADDING * found[0][0]]
    sentences = [words for _weight, words, is_danger in found if is_danger]
    if merits := [words for _weight, words, is_danger in found if not is_danger]:
        sentences.append(said(merits, is_hint))
    return run_on(sentences) or _for_want_of_a_difference(start, is_hint)


def said(merits: list[str], is_hint: bool) -> str:
    """Sentences about a move. A verdict has two moves, so it says which is meant."""
    sentences = run_on(merits)
    return sentences if is_hint else _("In favour of the better move: {sentences}").format(sentences=sentences)


def _ending(own: Facts, other: Facts, is_hint: bool) -> str | None:
    if own.stage == "over":
        result = scoring.result(own.position)
        scores = {"own": result.scores[own.seat], "best": _best_rival(own)}
        if own.seat in result.winners:
            return said([_("It ends the game, and you win with {own} coins to {best}.").format(**scores)], is_hint)
        if other.stage != "over":
            return said([_("It ends the game, which you lose with {own} coins to {best}.").format(**scores)], is_hint)
    elif other.stage == "over" and own.seat not in scoring.result(other.position).winners:
        last = next(player for player in other.position.players if len(player.stars) == STARS)
        if last is other.player:
            form = _("Your move places your sixth star too soon: you lose with {own} coins to {best}.")
        else:
            form = _("Your move lets {rival} place its sixth star: you lose with {own} coins to {best}.")
        return form.format(rival=names.FACTIONS[last.faction], own=other.score.total(), best=_best_rival(other))
    return None


def _best_rival(facts: Facts) -> int:
    return max(score for seat, score in enumerate(scoring.result(facts.position).scores) if seat != facts.seat)


def _for_want_of_a_difference(start: Line, is_hint: bool) -> str:
    if len(start.choices) == 1:
        return _("There is nothing else to do.")
    if is_hint:
        return _("The coach expects this to work out best in the turns to come.")
    return _("The coach expects the better move to pay off in the turns to come.")
