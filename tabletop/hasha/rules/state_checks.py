"""Whether a stored position can be played on. The schema has already checked its types."""

from collections import Counter
from collections.abc import Iterable

from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.duel import judge, marched
from tabletop.hasha.rules.player_view import SIDES, Pair, Stage
from tabletop.hasha.rules.position import KEIKOKU_CHIPS, PAIRS, ROUNDS, Position, states_beside
from tabletop.hasha.rules.rounds import game_is_won, round_is_over


def misfit(position: Position) -> str | None:
    """The first field that no game could have led to. Each check relies on those before it."""
    checks = {
        "castles": _castles_fit,
        "states": _roles_fit,
        "held": _held_fit,
        "stage": _stage_fits,
        "duels": _duels_fit,
        "replaced": _intervention_fits,
        "chips" if position.keikoku else "pairs": _chips_fit,
        "hands": _hands_fit,
        "chosen": _chosen_fit,
    }
    return next((field for field, fits in checks.items() if not fits(position)), None)


def _castles_fit(position: Position) -> bool:
    if len(position.castles) != (2 if position.keikoku else 3) or position.round < 1:
        return False
    over = position.stage is Stage.OVER
    finished, won = position.round - (not over), sum(position.scores())
    odd = sum(castles.count("odd") for castles in position.castles)
    if over != game_is_won(position):
        return False
    if position.keikoku:
        return won <= finished and not odd
    return won == finished and (odd == 1 if won >= ROUNDS else odd <= 1)


def _roles_fit(position: Position) -> bool:
    if position.hegemon is None:
        return position.keikoku and position.states == (0, 1)
    return not position.keikoku and position.hegemon in range(3) and position.states == states_beside(position.hegemon)


def _held_fit(position: Position) -> bool:
    return position.keikoku if position.held is None else not position.keikoku and _are_cards(position.held)


def _stage_fits(position: Position) -> bool:
    stage = position.stage
    if stage in ((Stage.STAKE, Stage.CALL, Stage.DECIDE) if position.keikoku else (Stage.CHIP,)):
        return False
    return (
        (position.stake is not None) == (stage in (Stage.CALL, Stage.CARDS, Stage.DECIDE))
        and (position.call is not None) == (not position.keikoku and stage in (Stage.CARDS, Stage.DECIDE))
        and _are_cards(position.call or ())
        and round_is_over(position) == (stage is Stage.OVER)
    )


def _duels_fit(position: Position) -> bool:
    armies = (position.start, position.start)
    for duel in position.duels:
        if (duel.call is None) != position.keikoku or not _are_cards((*duel.cards, *(duel.call or ()))):
            return False
        if duel != judge(duel.stake, duel.call, duel.cards, duel.replaced):
            return False
        armies = marched(armies, duel)
    return armies == position.armies


def _intervention_fits(position: Position) -> bool:
    sides = [duel.replaced for duel in position.duels if duel.replaced is not None]
    if position.replaced is None:
        return not sides and position.replaced_card is None
    return (
        sides == [position.replaced]
        and position.replaced in SIDES
        and position.replaced_card in CARDS
        and not position.keikoku
        and position.stage is not Stage.DECIDE
    )


def _chips_fit(position: Position) -> bool:
    staked: list[Pair] = [duel.stake for duel in position.duels] + ([position.stake] if position.stake else [])
    if position.keikoku:
        red, blue = (tuple(sorted([*position.chips[side], *(stake[side] for stake in staked)])) for side in SIDES)
        # A round that was played in release 1.0 had no chip 1.
        return not position.pairs and red == blue and red in (KEIKOKU_CHIPS, KEIKOKU_CHIPS[1:])
    used = [(min(stake), max(stake)) for stake in staked]
    return not any(position.chips) and Counter([*position.pairs, *used]) == Counter(PAIRS)


def _hands_fit(position: Position) -> bool:
    for side in SIDES:
        spent = [position.replaced_card if duel.replaced == side else duel.cards[side] for duel in position.duels]
        if Counter([*position.hands[side], *spent]) != Counter(position.dealt(side)):
            return False
    return True


def _chosen_fit(position: Position) -> bool:
    allowed = position.chips if position.stage is Stage.CHIP else position.hands
    how_many = {Stage.CHIP: (0, 1), Stage.CARDS: (0, 1), Stage.DECIDE: (2,)}.get(position.stage, (0,))
    sides = [side for side in SIDES if position.chosen[side] is not None]
    return len(sides) in how_many and all(position.chosen[side] in allowed[side] for side in sides)


def _are_cards(numbers: Iterable[int]) -> bool:
    return all(number in CARDS for number in numbers)
