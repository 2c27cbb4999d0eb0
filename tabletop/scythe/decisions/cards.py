"""The decisions that are made on cards: an encounter, the factory cards and a met objective."""

from collections.abc import Iterator, Sequence

from tabletop.core.decision import Choice, Closed, Decision
from tabletop.core.i18n import _, level_text, listed, run_on
from tabletop.scythe.decisions import glossary
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import SKIP, Answer, Keep, Reveal
from tabletop.scythe.rules.play import objectives


def encounter(question: Question) -> Decision:
    position = question.position
    assert position.encounter is not None
    choices, closed = [], []
    for number, option in enumerate(position.level.encounters[position.encounter].options, 1):
        place = "answer", str(number)
        if Answer(number) in question.actions:
            detail = run_on([glossary.deal(option.cost, option.gain), glossary.wasted(position, option.gain)])
            label = level_text(option.text)
            choices.append(question.choice(label, Answer(number), sprite="encounter", detail=detail, place=place))
        elif number not in position.answered and (reason := refusals.unaffordable(question.player, option.cost)):
            closed.append(Closed(place, reason))
    if SKIP in question.actions:
        choices.append(question.choice(_("One is enough"), SKIP))
    prompt = _("You may take a second option.") if position.answered else _("Choose one option of the encounter.")
    return question.decision(prompt, *choices, closed=tuple(closed))


def factory(question: Question) -> Decision:
    prompt = _("Keep one factory card. It becomes a fifth section of your mat.")
    choices = [_keep(question, action) for action in question.actions if isinstance(action, Keep)]
    return question.decision(prompt, *choices, is_secret=True)


def reveals(question: Question, held: Sequence[int]) -> Iterator[Choice]:
    """Each objective that can be revealed now, or after passing over the bottom action."""
    position, seat = question.position, question.seat
    if question.task.kind not in objectives.PAUSES:
        return
    for number in held:
        if not objectives.is_met(position, seat, number):
            continue
        if objectives.is_timely(position, seat, number):
            at, words = question, _("Reveal {objective}")
        elif question.is_at("bottom"):
            at, words = question.after(SKIP), _("Skip the rest and reveal {objective}")
        else:
            continue
        card, place = position.level.objectives[number], ("reveal", str(number))
        label = words.format(objective=level_text(card.title))
        detail = level_text(card.text)
        yield at.choice(label, Reveal(number), sprite="objective", detail=detail, place=place, is_secret=True)


def _keep(question: Question, keep: Keep) -> Choice:
    card = question.position.level.factory_cards[keep.factory_card]
    detail = _("Pay {cost} for {gain}.").format(
        cost=glossary.amounts(card.cost), gain=listed(map(glossary.amounts, card.gains), "or")
    )
    label = _("Keep {card}").format(card=level_text(card.title))
    return question.choice(label, keep, sprite="factory", detail=detail, place=("keep", str(keep.factory_card)))
