"""Text files as editors save them."""

import codecs

from engine.errors import PatienceError


def decoded(content: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        # These decoders are built in; the codecs that `bytes.decode` looks up by name are not.
        if content.startswith(codecs.BOM_UTF16_LE) or content[1:2] == b"\0":
            text = codecs.utf_16_le_decode(content, "strict", True)[0]
        elif content.startswith((codecs.BOM_UTF16_BE, b"\0")):
            text = codecs.utf_16_be_decode(content, "strict", True)[0]
        else:
            text = content.decode()
    except UnicodeDecodeError:
        raise PatienceError("It is not text in UTF-8 or UTF-16.") from None
    return text.lstrip("\ufeff")
