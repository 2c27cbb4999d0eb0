"""Adventures that are decided on their first page, under the ids of those in the shipped campaigns."""

from tabletop.core.storage.files import read_toml
from tabletop.robin_hood.rules.loading import campaign_files, levels

FIRST = "the-millers-flour"
MEMORIES = {
    "a-song-for-the-sheriff": ("alan-freed", "alan-freed"),
    "the-silver-arrow": ("arrow-kept", "arrow-given"),
    "quarter-day": ("rents-returned", "rents-for-king"),
    "the-sheriffs-ledger": ("ledger-burnt", "ledger-kept"),
    FIRST: ("edith-wed", "edith-free"),
}
ADVENTURE = """
title = "{title}"
blurb = "It is over in a moment."
map = "sherwood"
opening = "start"
bad_ending = "lost"
{crest}
[set_up]
goal = "Choose."
starts = {{ lion-1 = "camp_1", lion-2 = "camp_2", lion-3 = "camp_3", lion-4 = "camp_4" }}
equipment = []

[[passages]]
id = "start"
title = "The Choice"
text = "Well?"
choices = [
    {{ text = "Win.", read = "won", do = {{ remember = {first} }} }},
    {{ text = "Win otherwise.", read = "won", do = {{ remember = {second} }} }},
    {{ text = "Lose.", read = "lost" }},
]

[[passages]]
id = "won"
title = "Won"
text = "Well done."
do = {{ end = "victory" }}

[[passages]]
id = "lost"
title = "Lost"
text = "Bad luck."
do = {{ end = "defeat" }}
"""
SECOND = """[variant_2]

[[passages]]
id = "won"
variant = 2
title = "Won Again"
text = "Well done."
do = { end = "victory" }
"""
TURNED = """
[[passages]]
id = "turned"
title = "Turned"
text = "All change."
"""


def write_stand_ins(folder, monkeypatch):
    """As with the real ones, the first has one variant, and only the rest of its campaign has the + mode."""
    folder.mkdir()
    for file in campaign_files.campaign_files().values():
        names = read_toml(file, campaign_files.CampaignFile).adventures()
        for name in names:
            plus = FIRST in names and name != FIRST
            crest = 'crest_turned = "turned"\n' * plus + SECOND * (name != FIRST)
            first, second = [[memory] for memory in MEMORIES.get(name, ())] or ([], [])
            text = ADVENTURE.format(title=name.replace("-", " ").title(), crest=crest, first=first, second=second)
            (folder / f"{name}.toml").write_text(text + TURNED * plus)
    monkeypatch.setattr(levels, "shipped_adventures", lambda: {file.stem: file for file in folder.glob("*.toml")})
    return folder
