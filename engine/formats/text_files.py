"""Text files as editors save them."""

import json

from engine.errors import PatienceError


def decoded(content: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise PatienceError.because("not-text") from None
