"""What a computer outlaw makes of an open page. It cannot read the story, only match topics with its leads."""

from collections.abc import Iterator

from tabletop.robin_hood.bots import errands, fights
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.position import Page, Position


def answers(position: Position, page: Page, seed: int) -> Iterator[Deed]:
    """The ways to answer the page, best first. Some may not be allowed."""
    reader = position.outlaws[page.reader]
    spare = errands.spare_items(position, reader)
    for wanted in errands.wanted_items(position):
        if errands.should_buy(position, reader, wanted):
            yield from (Deed(Verb.SWAP, item, wanted) for item in spare)

    leads = [clue.lead for clue in errands.open_clues(position) if not page.tile or page.tile in clue.lead.tiles]
    topics = [lead.topic for lead in leads if lead.topic]
    offers = [(Deed(Verb.CHOOSE, str(number)), offer) for number, offer in enumerate(page.offers, 1)]
    at_a_merchants = bool(page.tile) and position.faces[page.tile].merchant
    # A merchant's page opens again after each answer, so asking him twice would never end.
    yield from (choice for choice, offer in offers if offer.topic in topics and not (offer.tried and at_a_merchants))

    if "fur" in spare:
        hunted = position.guy is not None and "cloak" not in reader.items
        yield Deed(Verb.SWAP, "fur", "cloak" if hunted else "sword")
    # It guesses where a lead sent it or the page insists. A choice with a topic waits for the lead that names it.
    if not page.may_close or any(not lead.topic for lead in leads) or not errands.open_clues(position):
        guesses = [choice for choice, offer in offers if not offer.tried and not offer.topic]
        if guesses:
            yield guesses[seed % len(guesses)]
    if "gold" in spare and fights.hope_is_low(position):
        yield Deed(Verb.DONATE)
    yield Deed(Verb.CLOSE)
