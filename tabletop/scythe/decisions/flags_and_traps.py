"""Planting Albion's flags, and laying and re-arming Togawa's traps."""

from msgspec.structs import replace

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _, ngettext, pgettext, run_on
from tabletop.scythe.decisions import glossary
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules.actions import SKIP, Lay, Use
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import FLAGS, TRAP_PENALTIES, Track
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Player, Position


def flag(question: Question) -> Decision:
    at, left = question.task.at, FLAGS - len(question.player.flags)
    ask = ngettext("Plant your last flag on {place}?", "Plant one of your {n} flags on {place}?", left)
    worth = glossary.flag_worth(question.position, question.player, at)
    return question.decision(
        run_on([ask.format(n=left, place=question.name_of(at)), worth]),
        # Neither is the usual choice: a flag stays for good, and Space is pressed by habit at the end of a move.
        question.choice(_("No flag"), SKIP),
        question.choice(_("Plant a flag"), Use("flag"), sprite="flag", detail=_("It stays there for good.")),
    )


def trap(question: Question) -> Decision:
    left = len(TRAP_PENALTIES) - len(question.player.traps)
    ask = ngettext("Lay your last trap on {place}?", "Lay one of your {n} traps on {place}?", left)
    return question.decision(
        ask.format(n=left, place=question.name_of(question.task.at)),
        question.choice(_("No trap"), SKIP),
        *(_lay(question, action) for action in question.actions if isinstance(action, Lay)),
    )


def rearm(question: Question) -> Decision:
    at = question.task.at
    sprung = question.player.trap_at(at)
    assert sprung and sprung.penalty
    penalty = sprung.penalty
    return question.decision(
        _("Re-arm your {trap} on {place}?").format(trap=names.TRAPS[penalty], place=question.name_of(at)),
        question.choice(pgettext("a sprung trap", "Leave it"), SKIP),
        question.choice(_("Re-arm"), Use("rearm"), sprite="trap-armed", detail=glossary.trap(penalty), is_usual=True),
    )


def _lay(question: Question, lay: Lay) -> Choice:
    return question.choice(
        _("Lay the {trap}").format(trap=names.TRAPS[lay.penalty]),
        lay,
        sprite=f"trap-{lay.penalty}",
        detail=glossary.trap(lay.penalty),
        place=("trap", lay.penalty),
        is_secret=True,
    )


def with_own_traps(view: PlayerView) -> Position:
    """The position with the penalties of the viewer's own traps filled in. It is for drawing, and for them alone."""
    if view.seat is None or not view.traps:
        return view.position
    position = view.position.copy()
    player = position.players[view.seat]
    player.traps = tuple(replace(one, penalty=own) for one, own in zip(player.traps, view.traps, strict=True))
    return position


def traps_left(player: Player) -> list[Track | None]:
    """Those not yet laid. Each is None unless the penalties of all the laid ones are known."""
    laid = [one.penalty for one in player.traps]
    if None in laid:
        return [None] * (len(TRAP_PENALTIES) - len(laid))
    return [penalty for penalty in TRAP_PENALTIES if penalty not in laid]


def whereabouts(view: PlayerView) -> dict[Track, str]:
    """Where each of the viewer's own traps is, in words. Empty for any faction but Togawa."""
    if view.seat is None or "maifuku" not in (player := view.position.players[view.seat]).abilities:
        return {}
    found = dict.fromkeys(TRAP_PENALTIES, _("Not laid yet."))
    for one, penalty in zip(player.traps, view.traps, strict=True):
        if not one.armed:
            words = _("Sprung, on {place}.")
        else:
            words = _("Armed on {place}. Everyone has seen it.") if one.penalty else _("Armed on {place}.")
        found[penalty] = words.format(place=names.place(view.position.level.map, one.at))
    return found
