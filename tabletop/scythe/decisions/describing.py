"""Scythe's decisions as data. Their kinds are those of the rules' tasks.

A choice's place lists what is pointed at, in order, each as a kind and a name:

    section bolster        use bolster power      bottom bolster         answer 2
    cube move slot build   mech speed hex f4      structure mill hex c6  recruit build bonus coins
    unit 0 hex f5          resource oil hex b7    hex b7                 hex c7 amount 2
    dial 4 card 2 card 5   discard 3              keep 7                 reveal 12
    trap power             pair saxony price 3    receiver nordic amount 2

Only `use` has two names: the section, and what it gives.
"""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.core.decision import Decision
from tabletop.scythe.decisions import auction, cards, combat, flags_and_traps, gains, growth, moving, paying, sections
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules.imagine import imagine
from tabletop.scythe.rules.player_view import PlayerView

_KINDS: dict[str, Callable[[Question], Decision]] = {
    "auction": auction.claim,
    "section": sections.section,
    "top": sections.top,
    "bottom": sections.bottom,
    "end": sections.end,
    "move": sections.move,
    "cargo": moving.cargo,
    "gain": gains.gain,
    "produce": gains.produce,
    "resources": gains.resources,
    "pay": paying.pay,
    "discard": paying.discard,
    **dict.fromkeys(growth.PROMPTS, growth.growth),
    "fights": combat.fights,
    "artillery": combat.artillery,
    "ronin": combat.ronin,
    "bid": combat.bid,
    "retreat": combat.retreat,
    "encounter": cards.encounter,
    "factory": cards.factory,
    "flag": flags_and_traps.flag,
    "trap": flags_and_traps.trap,
    "rearm": flags_and_traps.rearm,
}


def describe(view: PlayerView) -> Decision:
    assert view.seat is not None
    question = Question(view.seat, imagine(view))
    decision = _KINDS[question.task.kind](question)
    return replace(decision, choices=(*decision.choices, *cards.reveals(question, view.objectives)))
