import pytest

from tabletop.core.i18n import listed, speaking
from tabletop.core.languages.word_forms import ready

MILLER = "Der Müller|m|nom=der Müller|acc=den Müller|dat=dem Müller"
OAK = "Die hohle Eiche|f|nom=die hohle Eiche|dat=der hohlen Eiche"


@pytest.mark.parametrize(
    ("sentence", "name", "said"),
    [
        ("{who} wartet.", MILLER, "Der Müller wartet."),
        ("Frag {who:acc}.", MILLER, "Frag den Müller."),
        ("Erkunde {who:acc}.", OAK, "Erkunde die hohle Eiche."),
        ("Geh {who:zu dat}.", OAK, "Geh zur hohlen Eiche."),
        ("Bleib {who:neben dat}.", MILLER, "Bleib neben dem Müller."),
        ("Berühre {who:ihn/sie/es/sie}.", OAK, "Berühre sie."),
        ("Geh {who:zu dat}.", "dem {Ada}", "Geh zu dem {Ada}."),
    ],
)
def test_a_sentence_takes_the_form_that_it_asks_for(sentence, name, said):
    assert ready(sentence).format(who=ready(name)) == said


def test_each_name_of_a_list_takes_the_form_and_the_list_is_a_plural():
    with speaking("de"):
        names = listed([ready(MILLER), "Ada", ready(OAK)])
    assert ready("Geh {who:zu dat}.").format(who=names) == "Geh zum Müller, zu Ada und zur hohlen Eiche."
    assert ready("Da {who:ist/ist/ist/sind} sie.").format(who=names) == "Da sind sie."


def test_numbers_keep_their_formats_beside_forms():
    assert ready("{share:.0%} für {who:acc}").format(share=0.5, who=ready(MILLER)) == "50% für den Müller"
