"""What bad input raises. Every message names the cause and is fit to show a player."""


class PatienceError(ValueError):
    """Input that cannot be used. Nothing has changed."""


class IllegalMoveError(PatienceError):
    """A move that the rules do not allow in this position."""


def quoted(value: object) -> str:
    """Outside text, cut short enough to repeat in a message."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
