"""A shot is told from a fight at hand, since an adventure may score them differently."""

from tabletop.robin_hood.decisions.choices import choice_of
from tabletop.robin_hood.rules.actions import Deed, Verb
from tests.robin_hood.rules.glade import ROBIN, Glade


def test_an_attack_from_afar_is_called_a_shot_even_before_the_move_is_made():
    attack = Deed(Verb.OVERPOWER, "g1")
    afar = Glade(show=["g1"]).equip(ROBIN, "bow").act(ROBIN, (180, 205))
    near = Glade(show=["g1"]).equip(ROBIN, "bow").act(ROBIN, (240, 224))
    assert choice_of(afar.match.view(), ROBIN, attack).label.startswith("Shoot:")
    assert choice_of(near.match.view(), ROBIN, attack).label.startswith("Overpower:")
    assert choice_of(afar.match.view(), ROBIN, attack, mover=near.outlaw(ROBIN)).label.startswith("Overpower:")
