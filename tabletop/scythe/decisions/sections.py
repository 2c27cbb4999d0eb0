"""The course of a turn: a section of the mat, its top action, its bottom action and the end."""

from collections.abc import Iterator, Mapping

from tabletop.core.decision import Choice, Closed, Decision
from tabletop.core.i18n import _, ngettext, run_on
from tabletop.scythe.decisions import gains, glossary, moving
from tabletop.scythe.decisions.question import Question
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import END, SKIP, Action, Choose, Use
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import PAID_IN, TOPS, Section, Thing
from tabletop.scythe.rules.play import top_row

_BEGUN_ON_THE_MAP = {Use("move"): moving.steps, Use("produce"): gains.harvests}


def top_prompt() -> str:
    return _("Take a top action, or skip to the bottom one.")


def section(question: Question) -> Decision:
    """A top action may be taken in the same choice as its section."""
    position, player = question.position, question.player
    sections: list[Section] = [*TOPS, "factory"] if player.factory_card is not None else [*TOPS]
    choices, closed = list[Choice](), list[Closed]()
    for one in sections:
        if reason := refusals.closed_section(player, one):
            closed.append(Closed(("section", one), reason))
            closed += [Closed(("use", one, thing), reason) for thing in top_row.gains_of(position, player, one)]
            continue
        label = _("Choose the {section} section").format(section=names.ACTIONS[one])
        pawn, detail = question.piece("pawn"), glossary.ACTIONS[one]
        choices.append(question.choice(label, Choose(one), sprite=pawn, detail=detail, place=("section", one)))
        choices += _top_actions(question, one, Choose(one))
        closed += _closed_top_actions(question, one)
    return question.decision(_("Choose a section of your mat."), *choices, closed=tuple(closed))


def top(question: Question) -> Decision:
    """Moving and producing may begin with their first step or territory, which takes the action too."""
    chosen = question.player.section
    assert chosen
    prompt, first_steps = top_prompt(), list[Choice]()
    for use, on_the_map in _BEGUN_ON_THE_MAP.items():
        if use in question.actions and (begun := question.after(use)).is_at(use.what):
            prompt, first_steps = on_the_map(begun)
            break
    return question.decision(
        prompt,
        *_top_actions(question, chosen),
        *first_steps,
        *_skips_to_bottom(question),
        question.choice(_("Skip the top action"), SKIP),
        closed=tuple(_closed_top_actions(question, chosen)),
    )


def move(question: Question) -> Decision:
    prompt, steps = moving.steps(question)
    done = question.choice(_("Done moving"), SKIP, is_usual=not question.task.count)
    return question.decision(prompt, *steps, *_skips_to_bottom(question), done)


def bottom(question: Question) -> Decision:
    action = _bottom_name(question)
    prompt = _("You can take the bottom action, {action}.").format(action=action)
    return question.decision(
        prompt, question.choice(_("End turn"), SKIP, END), _bottom_action(question, action, is_usual=True)
    )


def end(question: Question) -> Decision:
    position, chosen = question.position, question.player.section
    closed: tuple[Closed, ...] = ()
    if chosen and chosen != "factory":
        action = position.mat_of(question.player).under(chosen).bottom
        reason = refusals.closed_bottom(position, question.seat, action) or _("That is past.")
        closed = (Closed(("bottom", chosen), reason),)
    end_turn = question.choice(_("End turn"), END, is_usual=True)
    return question.decision(_("Your actions are over."), end_turn, closed=closed)


def _top_actions(question: Question, chosen: Section, *first: Action) -> Iterator[Choice]:
    position, player = question.position, question.player
    cost, offered = top_row.cost_of(position, player, chosen), top_row.gains_of(position, player, chosen)
    for thing in top_row.usable(position, question.seat, chosen):
        label = _top_label(chosen, offered[thing])
        detail = glossary.deal(cost, offered[thing])
        yield question.choice(label, *first, Use(thing), sprite=thing, detail=detail, place=("use", chosen, thing))


def _top_label(chosen: Section, gain: Mapping[Thing, int]) -> str:
    if chosen == "move" and (units := gain.get("move")):
        return ngettext("Move {n} unit", "Move up to {n} units", units).format(n=units)
    if chosen == "produce" and (hexes := gain.get("produce")):
        return ngettext("Produce on {n} territory", "Produce on {n} territories", hexes).format(n=hexes)
    words = _("Take {gain} instead of moving") if chosen == "move" else _("{section} for {gain}")
    return words.format(section=names.ACTIONS[chosen], gain=glossary.amounts(gain))


def _closed_top_actions(question: Question, chosen: Section) -> Iterator[Closed]:
    for thing in top_row.gains_of(question.position, question.player, chosen):
        if reason := refusals.closed_top(question.position, question.seat, chosen, thing):
            yield Closed(("use", chosen, thing), reason)


def _skips_to_bottom(question: Question) -> Iterator[Choice]:
    """The bottom action, in place of whatever is left of the top one."""
    if (then := question.after(SKIP)).is_at("bottom"):
        yield _bottom_action(then, _("Skip ahead to {action}").format(action=_bottom_name(then)))


def _bottom_name(question: Question) -> str:
    use = question.actions[0]
    assert isinstance(use, Use)
    return _("Move far") if use.what == "move" else names.ACTIONS[use.what]


def _bottom_action(question: Question, label: str, is_usual: bool = False) -> Choice:
    position, player, chosen = question.position, question.player, question.player.section
    assert chosen
    if chosen == "factory":
        sprite, detail = "move", glossary.move_far()
    else:
        part = position.mat_of(player).under(chosen)
        price = names.amount(position.cost_of(player, part.bottom), PAID_IN[part.bottom])
        sprite, detail = part.bottom, run_on([_("Pay {amount}.").format(amount=price), glossary.THINGS[part.bottom]])
    use, place = question.actions[0], ("bottom", chosen)
    return question.choice(label, use, sprite=sprite, detail=detail, place=place, is_usual=is_usual)
