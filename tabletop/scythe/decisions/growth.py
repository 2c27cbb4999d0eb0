"""What Upgrade, Deploy, Build and Enlist do: a piece leaves a mat and goes somewhere."""

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import N_, _
from tabletop.scythe.decisions import glossary
from tabletop.scythe.decisions.question import Place, Question
from tabletop.scythe.rules.actions import SKIP, Action, Build, Deploy, Enlist, Upgrade
from tabletop.scythe.rules.content import hexes, names
from tabletop.scythe.rules.content.terms import ENLIST_BONUS
from tabletop.scythe.rules.queries import scoring

PROMPTS = {
    "upgrade": N_("Make an upgrade."),
    "deploy": N_("Deploy a mech."),
    "build": N_("Build a structure."),
    "enlist": N_("Enlist a recruit."),
}


def growth(question: Question) -> Decision:
    # The structure bonus depends on the site alone, so one trial for each is enough.
    sites = {action.at: action for action in question.actions if isinstance(action, Build)}
    bonuses = {site: _bonus_with(question, build) for site, build in sites.items()}
    choices = [_choice(question, action, bonuses) for action in question.actions if action != SKIP]
    return question.decision(_(PROMPTS[question.task.kind]), *choices, question.choice(_("Do without"), SKIP))


def place_of(action: Action) -> Place:
    match action:
        case Upgrade(cube, bottom):
            return "cube", cube, "slot", bottom
        case Deploy(ability, at):
            return "mech", ability, "hex", hexes.name_of(at)
        case Build(structure, at):
            return "structure", structure, "hex", hexes.name_of(at)
    assert isinstance(action, Enlist)
    return "recruit", action.recruit, "bonus", action.bonus


def _choice(question: Question, action: Action, bonuses: dict[hexes.Hex, str]) -> Choice:
    piece: str
    match action:
        case Upgrade(cube, bottom):
            label = _("{better}, and {action} costs one less")
            label, piece, detail = label.format(better=names.CUBES[cube], action=names.ACTIONS[bottom]), "cube", ""
        case Deploy(ability, at):
            label = _("Deploy {mech} at {place}").format(mech=names.ABILITIES[ability], place=question.name_of(at))
            piece, detail = "mech", glossary.ability(question.position, question.player.faction, ability)
        case Build(structure, at):
            label = _("Build the {structure} at {place}")
            label = label.format(structure=names.STRUCTURES[structure], place=question.name_of(at))
            piece, detail = structure, bonuses[at] + "\n" + glossary.STRUCTURE_EFFECTS[structure]
        case _:
            assert isinstance(action, Enlist)
            label = _("Enlist the recruit of {action}, and gain {bonus}").format(
                action=names.ACTIONS[action.recruit], bonus=names.amount(ENLIST_BONUS, action.bonus)
            )
            piece, detail = "recruit", glossary.recruit(action.recruit)
    return question.choice(label, action, sprite=question.piece(piece), detail=detail, place=place_of(action))


def _bonus_with(question: Question, build: Build) -> str:
    before, after = (scoring.score(one.position, question.seat).bonus for one in (question, question.after(build)))
    return _("Building here adds {amount} to your structure bonus.").format(
        amount=names.amount(after - before, "coins")
    )
