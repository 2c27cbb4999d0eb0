import time
def test_a(launch):
    p=launch(size=(1280,720)); p.wait(1); p.app._end_warm_up()
    for w in ("Workshop","New adventure","From a copy of an adventure","Quarter Day","Begin","Back","Open"):
        a=time.thread_time(); p.click(w); print(w, round(time.thread_time()-a,2))
    from tabletop.robin_hood.editing.trial import computer_games as cg
    pr=cg.prepare(p.app.workshop.editor.draft.path,2); a=time.thread_time(); r=[cg.play(p.app.workshop.game,pr.setups[k%2],k) for k in range(4)]; print(time.thread_time()-a,[x.stuck_at for x in r])
