"""The only modules that touch the browser. They hold no rules and make no decisions."""

from ui.browser.events import start

__all__ = ["start"]
