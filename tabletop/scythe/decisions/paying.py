"""Paying with resources from the map, and with combat cards."""

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules.actions import Discard, Pay
from tabletop.scythe.rules.content import hexes, names
from tabletop.scythe.rules.content.terms import RESOURCES
from tabletop.scythe.rules.play import bottom_row
from tabletop.scythe.rules.queries.control import stock


def pay(question: Question) -> Decision:
    position, task = question.position, question.task
    assert task.thing
    kind, amount = RESOURCES.index(task.thing), names.amount(task.count, task.thing)
    piles = [
        question.choice(
            _("Pay {amount} from {place}").format(amount=names.amount(1, task.thing), place=question.name_of(one.at)),
            one,
            sprite=task.thing,
            detail=_("It holds {amount}.").format(amount=names.amount(position.goods[one.at][kind], task.thing)),
            place=("hex", hexes.name_of(one.at)),
        )
        for one in question.actions
        if isinstance(one, Pay)
    ]
    if stock(position, question.seat)[kind] < task.count:
        words = _("{amount} to pay, and you are one short. Choose a combat card for Coercion, or Undo to keep it.")
        return question.decision(words.format(amount=amount), *piles, *_discards(question))
    words = _("{amount} to pay.")
    if bottom_row.can_coerce(position, question.seat):
        words = _("{amount} to pay. With Coercion, a combat card may pay for one.")
    everything = question.choice(
        _("Pay it all"),
        *_from_the_smallest_piles(question, kind),
        sprite=task.thing,
        detail=_("From the smallest piles first"),
        is_usual=True,
    )
    return question.decision(words.format(amount=amount), *piles, *_discards(question), everything)


def discard(question: Question) -> Decision:
    prompt = _("Choose the combat card that you pay. Everyone will see it.")
    return question.decision(prompt, *_discards(question), is_secret=True)


def _discards(question: Question) -> list[Choice]:
    return [
        question.choice(
            _("Discard a card worth {n}").format(n=one.card),
            one,
            sprite="combat-card",
            place=("discard", str(one.card)),
            is_secret=True,
        )
        for one in question.actions
        if isinstance(one, Discard)
    ]


def _from_the_smallest_piles(question: Question, kind: int) -> list[Pay]:
    payments = []
    while question.is_at("pay"):
        sizes = {one: question.position.goods[one.at][kind] for one in question.actions if isinstance(one, Pay)}
        payments.append(min(sizes, key=sizes.__getitem__))
        question = question.after(payments[-1])
    return payments
