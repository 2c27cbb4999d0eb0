"""How much of a gain is taken, where workers produce, and where resources land."""

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _, ngettext, run_on
from tabletop.scythe.decisions import glossary
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules.actions import SKIP, Gain, Produce, Take
from tabletop.scythe.rules.content import hexes, names
from tabletop.scythe.rules.content.terms import YIELDS
from tabletop.scythe.rules.play import top_row


def gain(question: Question) -> Decision:
    takes = [action for action in question.actions if isinstance(action, Take)]
    most = takes[0]
    words = (
        _("Your recruit offers {amount}.") if question.task.cause == "recruit" else _("You may take up to {amount}.")
    )
    choices = [
        question.choice(
            _("Take {count}").format(count=take.count),
            take,
            sprite=take.thing,
            detail=glossary.deal({}, {take.thing: take.count}),
            is_usual=take is most,
        )
        for take in reversed(takes)
    ]
    prompt = words.format(amount=names.amount(most.count, most.thing))
    return question.decision(prompt, question.choice(_("Decline"), SKIP), *choices)


def produce(question: Question) -> Decision:
    prompt, choices = harvests(question)
    return question.decision(prompt, *choices, question.choice(_("No more"), SKIP))


def harvests(question: Question) -> tuple[str, list[Choice]]:
    """The prompt, and each amount that each territory can produce."""
    left, choices = question.task.count, []
    for hex, most in top_row.harvests(question.position, question.task).items():
        thing, site = YIELDS[question.position.level.map.terrain[hex]], question.name_of(hex)
        detail = _("Up to {amount} can be made at {place}.").format(amount=names.amount(most, thing), place=site)
        if thing == "workers":
            warning = _("You have {count}; Produce costs more with 4, 6 and 8.")
            detail = run_on([detail, warning.format(count=question.player.workers())])
        for count in range(most, 0, -1):
            label = _("Produce {amount} at {place}").format(amount=names.amount(count, thing), place=site)
            place = "hex", hexes.name_of(hex), "amount", str(count)
            choices.append(question.choice(label, Produce(count, hex), sprite=thing, detail=detail, place=place))
    if left < 2:
        return _("Produce on a territory."), choices
    prompt = ngettext("Produce on a territory; {n} is left.", "Produce on a territory; {n} are left.", left)
    return prompt.format(n=left), choices


def resources(question: Question) -> Decision:
    choices = [
        question.choice(
            _("Gain {amount} at {place}").format(amount=names.amount(1, one.resource), place=question.name_of(one.at)),
            one,
            sprite=one.resource,
            detail=glossary.THINGS[one.resource],
            place=("resource", one.resource, "hex", hexes.name_of(one.at)),
        )
        for one in question.actions
        if isinstance(one, Gain)
    ]
    prompt = _("Pick {amount}.").format(amount=names.amount(question.task.count, "resources"))
    return question.decision(prompt, *choices, question.choice(_("Do without"), SKIP))
