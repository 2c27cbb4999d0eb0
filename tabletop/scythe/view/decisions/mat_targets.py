"""The decisions that are made on the mats: a section, its actions, and what Upgrade, Deploy, Build and Enlist do."""

from tabletop.core.i18n import _
from tabletop.scythe.rules import refusals
from tabletop.scythe.rules.actions import SKIP, Action, Answer, Build, Choose, Deploy, Enlist, Take, Upgrade, Use
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import TOPS, Section
from tabletop.scythe.rules.play import top_row
from tabletop.scythe.rules.queries import scoring
from tabletop.scythe.view.decisions import map_targets
from tabletop.scythe.view.decisions.targets import Ask, Key
from tabletop.scythe.view.panels import cards
from tabletop.ui.widgets.controls import Button


def section(ask: Ask) -> None:
    ask.prompt = _("choose a section of your mat, by clicking one of its lit actions.")
    ask.elsewhere = _("Choose a section of your mat first.")
    sections: list[Section] = [*TOPS, "factory"] if ask.player.factory_card is not None else [*TOPS]
    for one in sections:
        if reason := refusals.closed_section(ask.player, one):
            ask.closed["section", one] = reason
            ask.closed |= {("use", one, thing): reason for thing in top_row.gains_of(ask.position, ask.player, one)}
        else:
            ask.parts["section", one] = ask.sends(Choose(one))
            _top_actions(ask, one, Choose(one))


def top(ask: Ask) -> None:
    chosen = ask.player.section
    assert chosen
    ask.prompt = _("click a lit top action, or skip to the bottom one.")
    _top_actions(ask, chosen)
    map_targets.offer_bottom(ask)
    ask.buttons = [Button(_("Skip the top action"), ask.sends(SKIP))]
    # Moving and producing begin on the map, without a further click on the mat.
    for use, on_map in ((Use("move"), map_targets.move), (Use("produce"), map_targets.produce)):
        if use in ask.choices and (begun := ask.after(use)).is_at(use.what):
            on_map(begun)
            if not ask.decision_input.draft.is_begun():
                begun.parts, begun.closed, begun.buttons = ask.parts, ask.closed, ask.buttons
            vars(ask).update(vars(begun))
            return


def _top_actions(ask: Ask, chosen: Section, *first: Action) -> None:
    for thing in top_row.gains_of(ask.position, ask.player, chosen):
        if reason := refusals.closed_top(ask.position, ask.task.seat, chosen, thing):
            ask.closed["use", chosen, thing] = reason
        else:
            ask.parts["use", chosen, thing] = ask.sends(*first, Use(thing))


def bottom(ask: Ask) -> None:
    use = ask.choices[0]
    assert isinstance(use, Use)
    action = _("Move far") if use.what == "move" else names.ACTIONS[use.what]
    ask.prompt = _("you can take the bottom action, {action}.").format(action=action)
    ask.parts["bottom", ask.player.section] = ask.sends(use)
    ask.buttons = [
        Button(_("End turn"), ask.decision_input.end_turn),
        Button(action, ask.sends(use), primary=True, shortcut="space"),
    ]


def end(ask: Ask) -> None:
    ask.prompt = _("your actions are over.")
    chosen = ask.player.section
    if chosen and chosen != "factory":
        action = ask.position.mat_of(ask.player).under(chosen).bottom
        ask.closed["bottom", chosen] = refusals.closed_bottom(ask.position, ask.task.seat, action) or _("That is past.")
    ask.buttons = [Button(_("End turn"), ask.decision_input.end_turn, primary=True, shortcut="space")]


def gain(ask: Ask) -> None:
    takes = [choice for choice in ask.choices if isinstance(choice, Take)]
    words = _("your recruit offers {amount}.") if ask.task.cause == "recruit" else _("you may take up to {amount}.")
    ask.prompt = words.format(amount=names.amount(takes[0].count, takes[0].thing))
    ask.buttons = [Button(_("Decline"), ask.sends(SKIP))]
    for take in takes[::-1]:
        most = take is takes[0]
        ask.buttons.append(
            Button(_("Take {count}").format(count=take.count), ask.sends(take), primary=most, shortcut="space" * most)
        )


def encounter(ask: Ask) -> None:
    ask.prompt = (
        _("you may take a second option.") if ask.position.answered else _("choose one option of the encounter.")
    )
    ask.parts = {("answer", choice.option): ask.sends(choice) for choice in ask.choices if isinstance(choice, Answer)}
    ask.closed = {("answer", number): reason for number, reason in cards.closed_answers(ask.position).items()}
    if SKIP in ask.choices:
        ask.buttons = [Button(_("One is enough"), ask.sends(SKIP))]


def bid(ask: Ask) -> None:
    ask.prompt = _("set your dial and cards, then commit.")


def factory(ask: Ask) -> None:
    ask.prompt = _("keep one factory card. It becomes a fifth section of your mat.")


def growth(ask: Ask) -> None:
    """Two clicks: a piece on a mat, then where it goes. Either is passed over when there is only one."""
    pairs: dict[Key, dict[Key, Action]] = {}
    for choice in ask.choices[:-1]:
        first, second = halves(choice)
        pairs.setdefault(first, {})[second] = choice
    picked = next(iter(pairs)) if len(pairs) == 1 else ask.decision_input.draft.picked
    ask.decision_input.draft.picked = picked
    for first, places in pairs.items():
        only = next(iter(places.values())) if len(places) == 1 else None
        ask.parts[first] = ask.sends(only) if only else ask.drafts(picked=first)
    for second, choice in pairs[picked].items() if picked else ():
        if isinstance(choice, Deploy | Build):
            ask.hexes[choice.at] = ask.sends(choice)
        else:
            ask.parts[second] = ask.sends(choice)
        if isinstance(choice, Build):
            ask.remarks[choice.at] = _bonus_with(ask, choice)
    first_half, second_half = _GROWTH_PROMPTS[ask.task.kind]
    ask.prompt = first_half if picked is None else second_half
    ask.elsewhere = first_half.capitalize() if picked is None else refusals.why_not(ask.position, ask.task.seat, None)
    ask.buttons = [Button(_("Do without"), ask.sends(SKIP))]


_GROWTH_PROMPTS = {
    "upgrade": (_("click a lit cube in the top row of your mat."), _("click the cost that the cube will cover.")),
    "deploy": (_("click a mech on your faction mat."), _("click the lit territory where the mech goes.")),
    "build": (_("click a lit structure on your mat."), _("click the lit territory where it is built.")),
    "enlist": (_("click a lit recruit on your mat."), _("click a one-time bonus on your faction mat.")),
}


def halves(choice: Action) -> tuple[Key, Key]:
    match choice:
        case Upgrade(cube, action):
            return ("cube", cube), ("slot", action)
        case Deploy(ability, at):
            return ("mech", ability), ("hex", at)
        case Build(structure, at):
            return ("structure", structure), ("hex", at)
    assert isinstance(choice, Enlist)
    return ("recruit", choice.recruit), ("bonus", choice.bonus)


def _bonus_with(ask: Ask, build: Build) -> str:
    seat, trial = ask.task.seat, ask.state.copy()
    trial.apply(seat, build)
    more = scoring.score(trial.play.position, seat).bonus - scoring.score(ask.position, seat).bonus
    return _("Building here adds {amount} to your structure bonus.").format(amount=names.amount(more, "coins"))
