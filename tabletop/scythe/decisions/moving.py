"""A move, one step and one kind of cargo at a time. `unit_reach` joins these into longer journeys."""

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _, ngettext, run_on
from tabletop.scythe.decisions import route_notes
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules.actions import Carry, Move, Onward
from tabletop.scythe.rules.content import hexes, names
from tabletop.scythe.rules.content.terms import CHARACTER, PIECES
from tabletop.scythe.rules.play.movement import fresh_unit
from tabletop.scythe.rules.queries.control import rival_at


def steps(question: Question) -> tuple[str, list[Choice]]:
    """The prompt, and every step that a unit can take next."""
    left, trip = question.task.count, question.position.trip
    sentences = []
    if trip:
        sentences.append(_("Your {unit} may go a step further.").format(unit=names.PIECES[PIECES[trip.unit]]))
    if left:
        sentences.append(ngettext("One more unit may move.", "Up to {n} units may move.", left).format(n=left))
    return run_on(sentences), [_step(question, one) for one in question.actions if isinstance(one, Move | Onward)]


def cargo(question: Question) -> Decision:
    task = question.task
    assert task.thing
    prompt = _("How many of the {amount} does the unit carry?").format(amount=names.amount(task.count, task.thing))
    loads = [
        question.choice(_("Carry {amount}").format(amount=names.amount(one.count, one.thing)), one, sprite=one.thing)
        for one in question.actions
        if isinstance(one, Carry)
    ]
    return question.decision(prompt, *loads)


def _step(question: Question, step: Move | Onward) -> Choice:
    position = question.position
    if isinstance(step, Move):
        unit, words = fresh_unit(position, question.seat, step.piece, step.origin), _("Move the {unit} from {a} to {b}")
    else:
        unit, words = position.trip.unit if position.trip else None, _("Move the {unit} on from {a} to {b}")
    assert unit is not None
    origin, piece = question.player.units[unit], PIECES[unit]
    label = words.format(unit=names.PIECES[piece], a=question.name_of(origin), b=question.name_of(step.to))
    place = "unit", str(unit), "hex", hexes.name_of(step.to)
    detail = run_on([*route_notes.notes(position, unit, (step.to,)), _met(question, unit, step.to)])
    return question.choice(label, step, sprite=question.piece(piece), detail=detail, place=place)


def _met(question: Question, unit: int, to: hexes.Hex) -> str:
    """What the unit finds at the end of its step."""
    position = question.position
    if (rival := rival_at(position, question.seat, to)) is not None:
        foe = position.players[rival]
        words = _("Attacks {faction}.") if to in foe.fighters() else _("Sends the workers of {faction} home.")
        return words.format(faction=names.FACTIONS[foe.faction])
    return _("An encounter waits there.") if unit == CHARACTER and to in position.tokens else ""
