from tabletop.core.folders import ART
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import board_of
from tabletop.robin_hood.paint import scenery_samples
from tabletop.robin_hood.rules.loading.map_files import read_map
from tabletop.robin_hood.rules.schema.scenery import Prop
from tabletop.robin_hood.workshop.map import corners, edits
from tabletop.robin_hood.workshop.map.catalogue import shelves
from tests.robin_hood.workshop.bench import new_adventure


def test_every_offer_has_its_picture_and_makes_a_map_that_loads():
    draft = Draft(new_adventure("meadow"))
    offers = [offer for shelf in shelves().values() for offer in shelf.offers(board_of(draft))]
    files = {ART / offer.picture for offer in offers if isinstance(offer.picture, str)}
    assert all(file.is_file() for file in files)
    assert {recipe.path for recipe in scenery_samples.recipes().values()} <= files

    # People, things and props differ among themselves only in picture and name.
    plain = [
        offer
        for shelf in shelves().values()
        for offer in shelf.offers(board_of(draft))[: 12 if shelf.has_captions else 1]
    ]
    for offer in plain:
        count = len(corners.corners_of(offer.entry)) or 3
        edits.add(draft, corners.with_corners(offer.entry, [(200, 100), (260, 110), (220, 160)][:count]))
    draft.close()
    board = read_map(draft.paths["map"])
    assert sum(len(getattr(board, name)) for name in edits.LISTS) == len(plain) + 4
    assert all(offer.entry.picture in board.shapes for offer in offers if isinstance(offer.entry, Prop))
