"""Two well-known openings, turn by turn. The rival does nothing."""

from tests.scythe.rules.europa import sit


def follow(us, them, turns):
    """Each turn is its actions, then the coins, power, popularity, workers and metal that it leaves."""
    for script, expected in turns:
        us.play(script).finishes()
        metal = sum(us.pile(at).get("metal", 0) for at in us.territories())
        assert (us.coins, us.power, us.popularity, us.workers(), metal) == expected, script
        them.passes()


def test_industrial_saxony_has_speed_and_five_workers_on_turn_four():
    us, them = sit("saxony industrial", "nordic")
    turns = [
        ("choose move, use move, move worker b8 c7, move character a8 b7", (4, 1, 2, 2, 0)),
        ("choose produce, use produce, produce 1 c7, produce 1 b7", (4, 1, 2, 3, 1)),
        ("choose trade, use resources, gain metal b7, gain metal b7", (3, 1, 2, 3, 3)),
        (
            "choose produce, use produce, produce 2 c7, produce 1 b7, use deploy, deploy speed c7, take 2 coins",
            (5, 1, 2, 5, 1),
        ),
    ]
    follow(us, them, turns)
    us.moves("move mech c7 b8, carry 4 workers, onward b7, carry 2 workers, move character b7 c7, carry 0 metal")
    assert (us.asked(), us.where("workers"), us.where("mechs")) == ("encounter", "b7 b7 b7 b8 b8", "b7")


def test_agricultural_polania_has_eight_workers_after_two_productions():
    us, them = sit("polania agricultural", "nordic")
    turns = [
        ("choose move, use move, move worker d4 d5, move worker c5 d5", (7, 2, 4, 2, 0)),
        ("choose produce, use produce, produce 2 d5", (7, 2, 4, 4, 0)),
        ("choose trade, use resources, gain metal d5, gain metal d5", (6, 2, 4, 4, 2)),
        ("choose produce, use produce, produce 4 d5", (6, 1, 4, 8, 2)),
        ("choose trade, use resources, gain metal d5, gain metal d5, use deploy, deploy speed d5", (5, 1, 4, 8, 0)),
    ]
    follow(us, them, turns)
    assert (us.stars, us.where("mechs")) == (("workers",), "d5")
