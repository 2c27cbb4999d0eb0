import pytest
from babel.messages import Catalog

from tabletop.core.languages import catalogues
from tabletop.translating import updating
from tests.pseudo_language import all_templates


@pytest.mark.parametrize("language", catalogues.languages()[1:])
def test_every_text_is_translated_and_up_to_date(language):
    faults = [
        f"{name}: {fault}"
        for name, template in all_templates().items()
        for fault in updating.faults(
            updating.read(catalogues.file_of(language, name), language), template, name != catalogues.PROGRAM
        )
    ]
    assert not faults, "run `python -m tabletop.translating`, and translate what it lists"


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("{name} geht {place:zu dat}.", None),
        ("", "missing"),
        ("{Name} geht zu {place}.", "its placeholders have changed"),
        ("{name} geht.", "its placeholders have changed"),
        ("{name} geht zu {place:dativ}.", "its placeholders have changed"),
        ("{name} geht zu {place.", "a brace is unpaired"),
    ],
)
def test_a_faulty_translation_is_found(translation, fault):
    assert updating.fault_of(Catalog("de").add("{name} walks to {place}.", translation), False) == fault


def test_a_changed_text_keeps_its_translation_as_outdated():
    catalogue, template = Catalog("de"), Catalog()
    catalogue.add("The cat is white.", "Die Katze ist weiß.")
    template.add("The cat is quite white.")
    assert [fault.split(":")[0] for fault in updating.faults(catalogue, template, True)] == [
        "missing",
        "no longer used",
    ]
    (fault,) = updating.faults(updating.updated(catalogue, template), template, True)
    assert fault.startswith("outdated")
