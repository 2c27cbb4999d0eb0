"""Which of several routes a click takes."""

from tabletop.scythe.decisions.unit_reach import routes
from tabletop.scythe.rules.content.hexes import named
from tabletop.scythe.rules.content.terms import CHARACTER
from tests.scythe.rules.europa import sit


def test_a_route_over_land_comes_before_one_that_needs_an_ability():
    saxony, _polania = sit("saxony", "polania")
    saxony.put(character="g5", speed="c7", underpass="c7")
    saxony.match.apply(saxony.seat, "choose move")
    saxony.match.apply(saxony.seat, "use move")
    found = routes(saxony.match.state, CHARACTER)
    assert found[named("f4")] == (named("f5"), named("f4"))
