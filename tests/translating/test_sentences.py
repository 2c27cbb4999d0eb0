"""Ways of writing text in the code that no translation can follow."""

import ast
import functools

from tabletop.core.languages.catalogues import FOLDER

LOOK_UPS = {"_", "ngettext", "pgettext", "npgettext", "level_text"}


@functools.cache
def modules():
    sources = {file: file.read_text("utf-8") for file in FOLDER.parent.rglob("*.py")}
    return {file.relative_to(FOLDER.parent): ast.parse(text) for file, text in sources.items() if "i18n" in text}


def is_look_up(node):
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "format":
        return is_look_up(node.func.value)
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in LOOK_UPS


def run_at_import(node):
    yield node
    is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in [node.args] if is_function else ast.iter_child_nodes(node):
        yield from run_at_import(child)


def places(is_fault, walk=ast.walk):
    return [f"{file}:{node.lineno}" for file, tree in modules().items() for node in walk(tree) if is_fault(node)]


def test_nothing_is_translated_at_import():
    assert not places(is_look_up, run_at_import)


def test_no_sentence_is_added_to_another_text():
    def is_joined(node):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            return is_look_up(node.left) or is_look_up(node.right)
        return isinstance(node, ast.FormattedValue) and is_look_up(node.value)

    assert not places(is_joined)


def test_no_word_is_capitalised_by_code():
    assert not places(lambda node: isinstance(node, ast.Attribute) and node.attr == "capitalize")
