"""One bot that plays, and three that go wrong."""

import os
import threading


def walker(view, seed):
    return "begin" if view.turn is None else "step"


def broken(view, seed):
    raise RuntimeError("lost its way")


def doomed(view, seed):
    os._exit(1)


def endless(view, seed):
    threading.Event().wait()


BOTS = {"normal": walker, "easy": broken, "hard": doomed, "endless": endless}
