"""What a dialog is. The frame gives it its heading and its Back and Close buttons."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from ui.kit.markup import Child


class Dialog(ABC):
    shape = ""  # A "sheet" is as tall as its content, and leaves the table in view.
    scroll = 0  # Where it was when it was last left.
    list_page = 0  # Which page of a long list it shows. Each starts at its top.
    prose = False  # It has no controls, so the keyboard must be able to scroll it directly.

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self) -> Iterable[Child]: ...
