"""Encounters, factory cards, objectives and combat cards, as widgets."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tabletop.core.decision import Choice
from tabletop.core.i18n import _, level_text, pgettext
from tabletop.scythe.decisions import glossary, objective_progress
from tabletop.scythe.rules.play import objectives
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.panels.clickable_parts import Glow, Offers
from tabletop.scythe.view.panels.cost_icons import GAIN, arrow, cost_tile, deal, gain_tile
from tabletop.ui.theme import BODY, HEADING, ITALIC, SMALL, STRONG, Style
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Column, Flow, Pad, Row, Spacer
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

TIGHT = Style(18, leading=1.12)


def encounter(position: Position, offers: Offers, answering: int | None, with_picture: bool) -> Widget:
    """`answering` is the option that the computer has just picked."""
    assert position.encounter is not None
    card = position.level.encounters[position.encounter]
    picture = assets.encounter(card.id) if with_picture else None
    rows = []
    for number, option in enumerate(card.options, 1):
        warning = glossary.wasted(position, option.gain)
        done = number in position.answered
        note = (
            Label(pgettext("an option that has been taken", "Done"), ITALIC)
            if done
            else Label(warning, SMALL, assets.PALETTE.accent)
            if warning and offers.open
            else None
        )
        row: Widget = Column(
            [Label(level_text(option.text), BODY), Flow([deal(option.cost, option.gain), note], 10)], 2
        )
        picked = number == answering
        rows.append(Glow(Pad(row, 6), chosen=True) if picked else offers.on(("answer", number), row, padding=6))
    scene = Paragraph(level_text(card.scene), Style(20, "Italic", leading=1.2))
    return Column(
        [
            Label(level_text(card.title), HEADING, align=0.5),
            Picture(picture, 170, 0) if picture else None,
            scene,
            *rows,
        ],
        6,
    )


def factory_cards(
    position: Position,
    pile: Mapping[int, Choice],
    send: Callable[[Sequence[str]], object],
    offers: Offers | None = None,
) -> Widget:
    """`pile` has the choice that keeps each card, by the card's number."""
    rows = []
    for number, choice in pile.items():
        card = position.level.factory_cards[number]
        tiles: list[Widget] = [*(cost_tile(*part) for part in card.cost.items()), arrow()]
        for index, gain in enumerate(card.gains):
            tiles += [Label(_("or"), ITALIC)] * index + [gain_tile(*part) for part in gain.items()]
        face = Column(
            [Row([Label(level_text(card.title), STRONG, weight=1), Row(tiles, 3)]), Label(choice.detail, TIGHT)], 2
        )
        lit = Glow(Pad(face, (10, 6)))
        marked = offers.marked(("keep", number), lit) if offers else lit
        rows.append(Clickable(marked, partial(send, choice.actions), key=("keep", number)))
    return Column(rows, 8)


def objective(position: Position, seat: int, number: int, button: Widget | None) -> Widget:
    """For its holder's eyes only."""
    card, met = position.level.objectives[number], objectives.is_met(position, seat, number)
    when = objective_progress.when_to_reveal(position, number)
    tallies = objective_progress.tallies(position, seat, number)
    # A card that counts one thing needs no name for it, which saves a line in a small panel.
    fraction = tallies[0].fraction if len(tallies) == 1 else None
    title = Label(level_text(card.title), Style(18, "SemiBold", "gilt", leading=1.15), weight=1)
    counts = [Label(tally.in_words(), TIGHT, assets.GOOD if tally.is_met else assets.GOLD) for tally in tallies]
    parts = [
        Row([title, Label(fraction, SMALL) if fraction else None], 4),
        Label(level_text(card.text), TIGHT),
        None if fraction or met else Column(counts, 0),
        button or (Label(when, Style(18, "Italic", leading=1.12)) if met else None),
    ]
    return Plate(Column(parts, 2), GAIN if met else None, (8, 4), tooltip=when)


def hand(cards: Sequence[int], height: float) -> Widget:
    if not cards:
        return Label(_("No combat cards"), ITALIC, tooltip=glossary.THINGS["cards"])
    faces = [
        Picture(assets.numbered("combat-card", card), height if len(cards) < 7 else 0.7 * height, 0.3) for card in cards
    ]
    return Flow(faces, 3, tooltip=glossary.THINGS["cards"])


def backs(position: Position, seat: int) -> Widget:
    """What everyone may know of a player's cards."""
    player = position.players[seat]
    held = [
        Row(
            [Picture(assets.sprite("combat-back"), 64, 0.3), Label(f"× {player.cards}", STRONG)],
            6,
            tooltip=glossary.THINGS["cards"],
        ),
        Spacer(),
        Row(
            [Picture(assets.sprite("objective-back"), 64, 0.3), Label(f"× {player.objectives}", STRONG)],
            6,
            tooltip=_("Secret objectives. Meeting one earns a star."),
        ),
    ]
    return Pad(Row(held), (6, 0))


def revealed(position: Position, seat: int) -> list[Widget]:
    done = (position.level.objectives[number] for number in position.players[seat].revealed)
    star = assets.of(position.players[seat].faction, "star")
    return [
        Row([Picture(star, 24), Label(level_text(card.title), SMALL)], 6, tooltip=level_text(card.text))
        for card in done
    ]
