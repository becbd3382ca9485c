"""Pointer events, read as taps, holds and drags, by touch, pen or mouse."""

from math import hypot
from typing import NamedTuple, Protocol

DRAG_AFTER = 6  # Pixels of travel before the cards follow the pointer.
TAP_WITHIN = 24  # A press that never strays further is a sloppy tap, unless it lands on a pile.
HOLD_MS = 450
# A tap this soon after another, and as near as a sloppy tap, is the second of a pair.
DOUBLE_TAP_MS, DOUBLE_CLICK_MS = 350, 500


class Tap(NamedTuple):
    x: float
    y: float
    mouse: bool = False
    second: bool = False


class GestureTarget(Protocol):
    def aim(self) -> None: ...
    def touch(self, tap: Tap) -> None: ...
    def lift(self, x: float, y: float) -> bool: ...
    def carry(self, dx: float, dy: float) -> None: ...
    def drop(self, dx: float, dy: float, *, loose: bool) -> bool: ...
    def put_back(self) -> None: ...
    def spread(self, x: float, y: float) -> bool: ...
    def gather(self) -> None: ...


class _Press:
    def __init__(self, pointer: int, tap: Tap, at: float) -> None:
        self.pointer, self.tap, self.at = pointer, tap, at
        self.furthest = 0.0
        self.dragging = False
        self.held = False


class Gesture:
    def __init__(self, target: GestureTarget) -> None:
        self._target = target
        self._press: _Press | None = None
        self._first_tap: _Press | None = None  # The last tap, unless it was itself a second.

    def give_way(self, pointer: int) -> None:
        """Two thumbs tapping fast overlap; a second finger during a drag interrupts it."""
        if earlier := self._press:
            if earlier.furthest > TAP_WITHIN or earlier.pointer == pointer:
                self.cancel()
            else:
                self.up(earlier.pointer, earlier.tap.x, earlier.tap.y)

    def down(self, pointer: int, x: float, y: float, at: float = 0, *, mouse: bool = False) -> None:
        """`at` is the time, in milliseconds."""
        self.give_way(pointer)
        first, self._first_tap = self._first_tap, None
        second = (
            first is not None
            and at - first.at < (DOUBLE_CLICK_MS if mouse else DOUBLE_TAP_MS)
            and hypot(x - first.tap.x, y - first.tap.y) <= TAP_WITHIN
        )
        self._press = _Press(pointer, Tap(x, y, mouse, second), at)
        self._target.aim()

    def move(self, pointer: int, x: float, y: float) -> bool:
        """Follow the pointer. True if cards were just picked up, which needs a redraw."""
        press = self._press
        if not press or press.pointer != pointer:
            return False
        dx, dy = x - press.tap.x, y - press.tap.y
        before, press.furthest = press.furthest, max(press.furthest, hypot(dx, dy))
        # A finger that has held a column open may wander a little without closing it.
        threshold = TAP_WITHIN if press.held else DRAG_AFTER
        starting = before <= threshold < press.furthest
        if starting:
            if press.held:
                self._target.gather()  # The card that was pressed is the one that is meant.
            press.dragging = self._target.lift(press.tap.x, press.tap.y)
        if press.dragging:
            self._target.carry(dx, dy)
        return starting

    @property
    def pressing(self) -> bool:
        return self._press is not None

    def hold(self) -> None:
        press = self._press
        if press and press.furthest <= DRAG_AFTER:
            press.held = self._target.spread(press.tap.x, press.tap.y)

    def up(self, pointer: int, x: float, y: float) -> None:
        self.move(pointer, x, y)
        press = self._press
        if not press or press.pointer != pointer:
            return
        self._press, tap = None, press.tap
        strayed = press.furthest > TAP_WITHIN
        landed = press.dragging and self._target.drop(x - tap.x, y - tap.y, loose=strayed)
        if not (landed or strayed or press.held):
            self._first_tap = None if tap.second else press
            self._target.touch(tap)

    def cancel(self) -> None:
        if self._press and self._press.dragging:
            self._target.put_back()
        self._press = None
