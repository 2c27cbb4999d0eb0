"""What must hold after every decision of every game. It shares no code with the rules' own checks."""

from collections import Counter

DECK = [2] * 16 + [3] * 12 + [4] * 8 + [5] * 6
ON_THE_MAT = -1


def check(match) -> None:
    position, secrets = match.state.play.position, match.state.play.secrets
    board, players = position.level.map, position.players

    held = [card for hand in secrets.hands for card in hand]
    assert sorted([*secrets.deck, *position.discards, *held]) == DECK, "the 42 combat cards"
    kept = [player.factory_card for player in players if player.factory_card is not None]
    assert len({*kept, *secrets.factory_pile}) == len(kept) + len(secrets.factory_pile) == len(players) + 1
    assert sorted(secrets.encounters) == sorted(position.level.encounters), "the encounter deck"
    assert all(min(pile) >= 0 and any(pile) for pile in position.goods.values()), "the piles of resources"
    sites = [hex for player in players for hex in player.structures if hex != ON_THE_MAT]
    assert len(set(sites)) == len(sites) and all(board.terrain[hex] != "lake" for hex in sites), "the structures"

    for seat, player in enumerate(players):
        character, mechs, workers = player.units[0], player.units[1:5], player.units[5:]
        printed = position.level.factions[player.faction]
        assert (len(player.units), len(player.structures)) == (13, 4) and character != ON_THE_MAT
        assert workers.count(ON_THE_MAT) <= 6, "workers never go back to the mat"
        out = [ability for ability, hex in zip(printed.mechs, mechs, strict=True) if hex != ON_THE_MAT]
        assert sorted(player.abilities) == sorted([printed.ability, *out]), "each mech that is out gives its ability"
        assert len(set(player.cubes)) == len(player.cubes) == len(player.discounts), "the cubes"
        assert all(player.discounts.count(part.bottom) <= part.slots for part in position.mat_of(player).sections)
        assert len(set(player.recruits)) == len(player.recruits) == len(set(player.bonuses)) == len(player.bonuses)
        assert player.coins >= 0 and 0 <= player.power <= 16 and 0 <= player.popularity <= 18, "the tracks"
        assert (player.cards, player.objectives) == (len(secrets.hands[seat]), len(secrets.objectives[seat]))
        assert len(player.stars) <= 6, "never more than six stars"
        most = {"combat": 6, "objective": 2} if player.faction == "saxony" else {"combat": 2}
        assert all(player.stars.count(goal) <= most.get(goal, 1) for goal in player.stars), "a star too many"
        roams = "wayfare" in player.abilities and len(players) <= 5
        for hex in set(player.units) - {ON_THE_MAT, player.home}:
            assert hex in board.terrain or (hex in board.bases and roams), "off the map"
        assert all(hex in mechs for hex in workers if hex in board.lakes), "a worker adrift on a lake"

    _check_flags_and_traps(position, secrets)
    afloat = {hex for player in players for hex in player.units[:5]}
    assert all(lake in afloat for lake in board.lakes if lake in position.goods), "resources adrift on a lake"
    contested = {trip.to for trip in position.attacks} | ({position.combat.at} if position.combat else set())
    for hex, sides in Counter(hex for player in players for hex in set(player.units) - {ON_THE_MAT}).items():
        assert sides <= (2 if hex in contested else 1), "two players share a hex outside a combat"

    finishers = sum(len(player.stars) == 6 for player in players)
    if seats := match.to_act():
        assert not finishers and match.result() is None, "the sixth star ends the game"
        assert all(match.legal_actions(seat) for seat in seats), "there is always a legal action"
    else:
        assert finishers == 1 and match.result().winners and not contested


def _check_flags_and_traps(position, secrets) -> None:
    board, players = position.level.map, position.players
    marked = [hex for player in players for hex in (*player.flags, *(trap.at for trap in player.traps))]
    assert len(set(marked)) == len(marked) and all(hex in board.terrain for hex in marked), "one flag or trap to a hex"
    assert not set(marked) & set(position.tokens), "the encounter comes before the flag or trap"
    traps = [trap for player in players for trap in player.traps]
    assert len(set(secrets.traps)) == len(secrets.traps) == len(traps), "one trap of each kind"
    for trap, penalty in zip(traps, secrets.traps, strict=True):
        assert trap.penalty == penalty or (trap.armed and trap.penalty is None), "a sprung trap shows its own penalty"
    for player in players:
        assert len(player.flags) <= 4 * (player.faction == "albion"), "Albion alone has flags, and four"
        assert len(player.traps) <= 4 * (player.faction == "togawa"), "Togawa alone has traps, and four"
        assert not set(player.flags) & set(board.lakes), "a flag on a lake"
        for trap in player.traps:
            assert not (trap.armed and trap.penalty) or "shinobi" in player.abilities, "re-armed without Shinobi"
            assert trap.at not in board.lakes or "suiton" in player.abilities, "a trap on a lake without Suiton"
            # A rival gets onto an armed trap only by being made there, which takes its Mill.
            for other in players:
                if trap.armed and other is not player and trap.at in other.units and not position.combat:
                    assert trap.at == other.structures[3], "a rival stands on an armed trap"
    assert not position.crossed or "toka" in players[position.active].abilities, "a crossing without Toka"
