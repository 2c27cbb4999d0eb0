import pytest
from tests.robin_hood.workshop.bench import *
from tabletop.robin_hood.editing.address import *
@pytest.mark.parametrize("ts",[1,2])
def test_a(launch,ts):
    p=launch(size=(1280,720),text_size=ts); n=[0]
    def shot():
        p.settle(); p.wait(.2); p.photograph(f'/tmp/shell-{ts}-{n[0]}.png'); print(n,p.faults()); n[0]+=1
    shot();p.click("Workshop"); shot(); p.click("New adventure"); p.type("Fox"); shot(); p.click("From a copy of an adventure"); shot(); p.click("From a template"); p.press("return")
    b=bench_of(p); p.press("f4"); shot()
    b.draft.remove(STORY/"passages"/1/"do"/"reveal"); p.press("f6"); shot(); p.press("escape")
    b.play_from(STORY/"passages"/3); shot(); p.press("f5"); p.click("Back"); new_adventure("quarter-day","狐の森"); new_adventure("meadow","Meadow");p.window.top.look_at_levels(); shot()
