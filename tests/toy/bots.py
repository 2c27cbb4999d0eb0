import os


def walker(view, seed):
    return "begin" if view.turn is None else "step"


def broken(view, seed):
    raise RuntimeError("lost its way")


def doomed(view, seed):
    os._exit(1)


BOTS = {"normal": walker, "easy": broken, "hard": doomed}
