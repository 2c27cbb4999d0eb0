"""What a computer outlaw makes of an open page. It cannot read the story, only match topics with its leads."""

from collections.abc import Iterator

from tabletop.robin_hood.bots import errands, fights, memory
from tabletop.robin_hood.bots.skill import Skill
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.position import Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView

# The topics with which an adventure marks a choice as harmless: it only gives something, or only informs.
_HELP, _NEWS = "help", "news"
# An answer that has led on so often, and never to the end, is not the right one after all.
_MOST_REPEATS = 8


def answers(view: PlayerView, page: Page, seed: int, skill: Skill) -> Iterator[Deed]:
    """The ways to answer the page, best first. Some may not be allowed."""
    position, reader = view.position, view.position.outlaws[page.reader]
    leads = [clue.lead for clue in errands.open_clues(position) if not page.tile or page.tile in clue.lead.tiles]
    topics = [lead.topic for lead in leads if lead.topic]
    offers = [(Deed(Verb.CHOOSE, str(number)), offer) for number, offer in enumerate(page.offers, 1)]
    at_a_merchants = bool(page.tile) and position.faces[page.tile].merchant
    # A merchant's page opens again after each answer, so asking him twice would never end.
    yield from (choice for choice, offer in offers if offer.topic in topics and not (offer.tried and at_a_merchants))
    # His answers are free, while a swap ends the visit.
    if at_a_merchants and skill.thrifty:
        yield from (choice for choice, offer in offers if offer.topic in (_HELP, _NEWS) and not offer.tried)

    spare = errands.spare_items(position, reader)
    for wanted in errands.wanted_items(position):
        if errands.should_buy(position, reader, wanted):
            yield from (Deed(Verb.SWAP, item, wanted) for item in spare)
    hunted = position.guy is not None and "cloak" not in reader.items
    twice = [item for item in ("bow", "cloak", "rope", "provisions") if skill.seasoned and reader.items.count(item) > 1]
    yield from (Deed(Verb.SWAP, item, "cloak" if hunted else "sword") for item in ("fur", *twice) if item in spare)

    # It guesses where a lead sent it or the page insists. A choice with a topic waits for the lead that names it.
    if not page.may_close or any(not lead.topic for lead in leads) or not errands.open_clues(position):
        if skill.seasoned and not page.may_close and any(offer.tried for offer in page.offers):
            right = memory.answers_that_led_on(view)
            yield from (choice for choice, offer in offers if offer.tried and 0 < right[offer.text] < _MOST_REPEATS)
        guesses = [choice for choice, offer in offers if not offer.tried and not offer.topic]
        if guesses:
            yield guesses[seed % len(guesses)]
    if "gold" in spare and fights.hope_is_low(position):
        yield Deed(Verb.DONATE)
    for topic in (_HELP, _NEWS):
        yield from (choice for choice, offer in offers if offer.topic == topic and not offer.tried)
    yield Deed(Verb.CLOSE)
