"""The choices that are clicked on the mats and cards, and the plain buttons."""

from tabletop.core.decision import Choice
from tabletop.core.i18n import N_, _
from tabletop.scythe.rules.actions import END
from tabletop.scythe.view import places
from tabletop.scythe.view.decisions.targets import END_TURN, Targets
from tabletop.scythe.view.places import Key
from tabletop.ui.widgets.controls import Button

_TWO_CLICKS = {
    "cube": (N_("Click a lit cube in the top row of your mat."), N_("Click the cost that the cube will cover.")),
    "mech": (N_("Click a mech on your faction mat."), N_("Click the lit territory where the mech goes.")),
    "structure": (N_("Click a lit structure on your mat."), N_("Click the lit territory where it is built.")),
    "recruit": (N_("Click a lit recruit on your mat."), N_("Click a one-time bonus on your faction mat.")),
}


def add_buttons(targets: Targets) -> None:
    for choice in targets.choices:
        if choice.is_usual or not choice.place:
            # Space ends a move even while units could still go, when the button is not red.
            key = "space" if choice.is_usual or targets.kind == "move" else ""
            button = Button(choice.label, targets.sends(choice), primary=choice.is_usual, shortcut=key)
            button.tooltip, button.key = choice.detail, END_TURN if choice.actions[-1] == str(END) else None
            targets.buttons.append(button)


def add_parts(targets: Targets) -> None:
    for (key,), choice in places.starting_at(targets.choices, "section", "use", "bottom", "answer", "discard"):
        targets.parts[key] = targets.sends(choice)
    if targets.kind == "section":
        targets.instruction = _("Click one of its lit actions.")
        targets.elsewhere = _("Choose a section of your mat first.")


def add_pieces(targets: Targets) -> None:
    """Two clicks: a piece on a mat, then where it goes. Either is passed over when there is only one."""
    pieces: dict[Key, dict[Key, Choice]] = {}
    for (piece, goal), choice in places.starting_at(targets.choices, *_TWO_CLICKS):
        pieces.setdefault(piece, {})[goal] = choice
    if not pieces:
        return
    any_piece = next(iter(pieces))
    picked = targets.draft.picked = any_piece if len(pieces) == 1 else targets.draft.picked
    for piece, goals in pieces.items():
        targets.parts[piece] = targets.sends(*goals.values()) if len(goals) == 1 else targets.drafts(picked=piece)
    first_click, second_click = map(_, _TWO_CLICKS[any_piece[0]])
    if picked is None:
        targets.instruction = targets.elsewhere = first_click
        return
    for (kind, name), choice in pieces[picked].items():
        if kind == "hex":
            targets.hexes[name], targets.remarks[name] = targets.sends(choice), choice.detail
        else:
            targets.parts[kind, name] = targets.sends(choice)
    targets.instruction, targets.elsewhere = second_click, targets.rule_for(choice)
