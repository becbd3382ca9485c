"""Pointer events, read as taps, holds and drags. Touch, pen and mouse are alike here."""

from typing import Protocol

DRAG_AFTER = 6  # Pixels of travel before the cards follow the pointer.
TAP_WITHIN = 24  # A press that never strays further is a sloppy tap, unless it lands on a pile.
HOLD_MS = 450


class Hand(Protocol):
    """What gestures act on."""

    def touch(self, x: float, y: float) -> None: ...
    def lift(self, x: float, y: float) -> bool: ...
    def carry(self, dx: float, dy: float) -> None: ...
    def drop(self, dx: float, dy: float, *, loose: bool) -> bool: ...
    def put_back(self) -> None: ...
    def spread(self, x: float, y: float) -> bool: ...


class _Press:
    def __init__(self, pointer: int, x: float, y: float) -> None:
        self.pointer, self.x, self.y = pointer, x, y
        self.furthest = 0.0
        self.dragging = False
        self.held = False


class Gesture:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._press: _Press | None = None

    def down(self, pointer: int, x: float, y: float) -> None:
        if earlier := self._press:
            # Two thumbs tapping fast overlap; a second finger during a drag interrupts it.
            if earlier.furthest > TAP_WITHIN or earlier.pointer == pointer:
                self.cancel()
            else:
                self.up(earlier.pointer, earlier.x, earlier.y)
        self._press = _Press(pointer, x, y)

    def move(self, pointer: int, x: float, y: float) -> bool:
        """Follow the pointer. True if cards were just picked up, which needs a redraw."""
        press = self._press
        if not press or press.pointer != pointer:
            return False
        dx, dy = x - press.x, y - press.y
        was_still = press.furthest <= DRAG_AFTER
        press.furthest = max(press.furthest, (dx * dx + dy * dy) ** 0.5)
        starting = was_still and press.furthest > DRAG_AFTER
        if starting:
            press.dragging = self._hand.lift(press.x, press.y)
        if press.dragging:
            self._hand.carry(dx, dy)
        return starting

    def hold(self) -> None:
        press = self._press
        if press and press.furthest <= DRAG_AFTER:
            press.held = self._hand.spread(press.x, press.y)

    def up(self, pointer: int, x: float, y: float) -> None:
        self.move(pointer, x, y)
        press = self._press
        if not press or press.pointer != pointer:
            return
        self._press = None
        strayed = press.furthest > TAP_WITHIN
        landed = press.dragging and self._hand.drop(x - press.x, y - press.y, loose=strayed)
        if not (landed or strayed or press.held):
            self._hand.touch(press.x, press.y)

    def cancel(self) -> None:
        if self._press and self._press.dragging:
            self._hand.put_back()
        self._press = None
