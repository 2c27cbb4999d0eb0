"""A job in a file of its own, so that its process starts quickly."""

import os


def counting(most, report):
    for number in range(most):
        report(number)
    return most if most else os._exit(1)
