"""Instruments calls such as `log.append`, so that memory_use.py can see local lists and sets."""

import ast

from .insertions import Insertion, around, inserted, nodes_in

_ADDERS = ("append", "add", "extend", "insert")


def track_containers(source: bytes, first_number: int) -> bytes:
    insertions: list[Insertion] = []
    for node in nodes_in(ast.parse(source)):
        is_an_adder = isinstance(node, ast.Attribute) and node.attr in _ADDERS
        if is_an_adder and isinstance(container := getattr(node, "value", None), ast.Name):
            number = first_number + len(insertions)
            insertions += around(container, f"(__held__({number}, ", "))")
    return inserted(source, insertions)
