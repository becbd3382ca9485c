"""The changes that turn one tree of `Node`s into another. paint.js carries them out.

A change is a kind, a path and its details. A path is a root's key and then child indexes; a root is
an element of the fixed page, by id, or one that was put there.

    put         a tree: makes it, in place of what is there
    trim        a count: removes the children past it
    text        a text node's new words
    attributes  all of them: the ones that were written before and are left out go
    label       the accessible name alone
    style       a property and its value
    append      keys of roots: moves them to the end of this element
    empty       removes everything inside
    carry       keys of roots, and a transform that they all take
    release     leaves that transform in their styles
"""

from collections.abc import Sequence

from ui.kit.markup import Node

Path = tuple[str | int, ...]
Change = tuple[object, ...]
Children = Sequence[Node | str]


def patch(path: Path, old: Children, new: Children, changes: list[Change]) -> None:
    """Add the changes to the children of the element at `path`."""
    if len(new) < len(old):
        changes.append(("trim", path, len(new)))
    for index, node in enumerate(new):
        was = old[index] if index < len(old) else None
        if was == node:
            continue
        place = (*path, index)
        if isinstance(was, str) and isinstance(node, str):
            changes.append(("text", place, node))
        elif isinstance(was, Node) and isinstance(node, Node) and _same_element(was, node):
            if was.attributes != node.attributes:
                changes.append(("attributes", place, node.attributes))
            patch(place, was.children, node.children, changes)
        else:
            changes.append(("put", place, _tree(node)))


def _same_element(old: Node, new: Node) -> bool:
    return old.tag == new.tag and old.attributes.get("key") == new.attributes.get("key")


def nodes_along(children: Children, indexes: Sequence[int]) -> list[Node]:
    """The nodes that a path passes through, innermost first."""
    node = children[indexes[0]] if indexes and indexes[0] < len(children) else None
    return [*nodes_along(node.children, indexes[1:]), node] if isinstance(node, Node) else []


def _tree(node: Node | str) -> object:
    if isinstance(node, str):
        return node
    return node.tag, node.attributes, [_tree(child) for child in node.children]
