"""What the page shows, and the changes that it has yet to be sent."""

from collections.abc import Sequence
from typing import Any

from ui.kit.markup import Attributes, Node
from ui.kit.page import Page
from ui.kit.patch import Change, nodes_along, patch


class Canvas:
    """Changes wait here until the event ends, or until something must read the page."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.changes: list[Change] = []
        self._regions: dict[str, tuple[Node, ...]] = {}
        self._marks: dict[str, Attributes] = {}

    def show(self, region: str, content: Node | None) -> None:
        old, new = self._regions.get(region, ()), (content,) if content else ()
        if old != new:
            patch((region,), old, new, self.changes)
            self._regions[region] = new

    def mark(self, element: str, attributes: Attributes) -> None:
        """Set the changeable attributes of one of the page's fixed elements."""
        if attributes != self._marks.get(element, {}):
            self.changes.append(("attributes", (element,), attributes))
            self._marks[element] = attributes

    def nodes_at(self, path: Sequence[Any]) -> list[Node]:
        """The nodes that contain the element at `path`, innermost first."""
        return nodes_along(self._regions.get(path[0], ()), path[1:]) if path else []

    def flush(self) -> None:
        if self.changes:
            changes = self.changes.copy()
            self.changes.clear()
            self._page.paint(changes)
