"""Turning `Node`s into elements, and later changing only what differs."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import document

from ui.markup import Attributes, Node

Element = Any
Event = Any


def listen(target: Element, name: str, handler: Callable[[Event], object]) -> None:
    """A bare Python callback would be destroyed before it fired, so each gets a lasting proxy."""
    target.addEventListener(name, create_proxy(handler))


def write_attributes(element: Element, old: Attributes, new: Attributes) -> None:
    if old == new:
        return
    set_attribute = element.setAttribute
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, value in new.items():
        if old.get(name) == value or name == "key":
            continue
        if name == "style":
            element.style.cssText = value  # The security policy forbids the attribute.
        elif name == "value":
            if element.value != value:
                element.value = value
        else:
            set_attribute(name, value)


class Mounted:
    """A node and the element that shows it."""

    def __init__(self, node: Node | str) -> None:
        self.node = node
        self.children: list[Mounted] = []
        if isinstance(node, str):
            self.element = document.createTextNode(node)
            return
        self.element = document.createElement(node.tag)
        write_attributes(self.element, {}, node.attributes)
        self.patch_children(node.children)

    def _patched(self, node: Node | str) -> "Mounted":
        old = self.node
        if old == node:
            return self
        if isinstance(old, str) and isinstance(node, str):
            if old != node:
                self.element.data = node
        elif isinstance(old, Node) and isinstance(node, Node) and _same_element(old, node):
            if old.attributes != node.attributes:
                write_attributes(self.element, old.attributes, node.attributes)
                if node.tag == "input":
                    self.element.checked = "checked" in node.attributes
            self.patch_children(node.children)
        else:
            fresh = Mounted(node)
            self.element.replaceWith(fresh.element)
            return fresh
        self.node = node
        return self

    def patch_children(self, nodes: tuple[Node | str, ...]) -> None:
        for surplus in self.children[len(nodes) :]:
            surplus.element.remove()
        kept = [child._patched(node) for child, node in zip(self.children, nodes, strict=False)]
        added = [Mounted(node) for node in nodes[len(kept) :]]
        if added:
            self.element.append(*(child.element for child in added))
        self.children = kept + added

    def path_to(self, target: Element) -> list[Node]:
        """The nodes that contain `target`, innermost first."""
        for child in self.children:
            if isinstance(child.node, Node) and child.element.contains(target):
                return [*child.path_to(target), child.node]
        return []


class Region(Mounted):
    """An element of the fixed page whose content the app decides."""

    def __init__(self, element: Element) -> None:
        self.node, self.element, self.children = "", element, []


def _same_element(old: Node, new: Node) -> bool:
    return old.tag == new.tag and old.attributes.get("key") == new.attributes.get("key")
