def pages():
    return [
        ("The crossing", "Get to the far bank.\n\n" + "The stones are slippery, and the brook is cold. " * 80),
        ("Stepping and rolling", "Step one stone, or roll and go up to three."),
    ]
