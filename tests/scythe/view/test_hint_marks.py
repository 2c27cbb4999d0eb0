"""A hint rings every number that it would have you click."""

from tabletop.scythe.view.panels.clickable_parts import Marked
from tabletop.ui.widgets.controls import Button, Clickable
from tests.scythe.rules.europa import sit
from tests.scythe.view.at_the_table import ADA, COMPUTER


def ringed(group, kind):
    group.settle()
    rings = [one for one in group.table.widgets if isinstance(one, Marked)]
    keys = [one.key for one in group.table.widgets if isinstance(one, Clickable) and set(one.walk()) & set(rings)]
    keys += [one.key for ring in rings for one in ring.walk() if isinstance(one, Button)]
    return [key[1:] for key in keys if isinstance(key, tuple) and key[0] == kind]


def test_the_cargo_of_each_step_is_ringed_for_that_unit_alone(seat):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(speed="b8", workers="b8 b8 b8").stock("b8", oil=1)
    group = seat(saxony.match, ADA, COMPUTER)
    onward = ["onward c7", "carry 1 workers"]
    group.table.suggest(0, ["choose move", "use move", "move mech b8 b7", "carry 3 workers", "carry 0 oil", *onward])
    group.select("worker", "b8")
    assert group.table.find(("count", "oil", 0)) and not ringed(group, "count")
    group.select("mech", "b8")
    assert ringed(group, "count") == [("workers", 3), ("oil", 0)]
    group.click_hex("b7")
    group.table.suggest(0, onward)
    assert ringed(group, "count") == [("workers", 1)]


def test_the_number_of_workers_to_produce_is_ringed(seat):
    saxony, _nordic = sit("saxony", "nordic")
    saxony.put(workers="c7 c7")
    group = seat(saxony.match, ADA, COMPUTER)
    group.touch("use", "produce", "produce")
    group.table.suggest(0, ["produce 1 c7"])
    assert ringed(group, "amount") == [(1,)]


def test_the_dial_and_cards_of_a_bid_are_ringed(seat):
    saxony, nordic = sit("saxony", "nordic")
    saxony.put(character="f4").has(power=7, hand=(2, 5, 5))
    nordic.put(character="f5")
    saxony.moves("move character f4 f5, skip")
    group = seat(saxony.match, ADA, COMPUTER)
    group.table.suggest(0, ["bid 3 5"])
    assert (ringed(group, "dial"), ringed(group, "card")) == ([(3,)], [(1,)])
    group.touch("dial", 3)
    assert (ringed(group, "dial"), ringed(group, "card")) == ([], [(1,)])
