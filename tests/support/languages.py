"""The messages, and a stretched pseudo-language in which any English stands out."""

import re
import string
from functools import cache

from babel.messages import Catalog

from tools.languages.catalogues import forms, messages
from tools.languages.compile import compiled
from tools.languages.extract import template
from tools.setup import ROOT

PSEUDO_CODE = "ru"  # Its dates have no Latin letters either.
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
STRETCH = 0.35


@cache
def english():
    return template(ROOT)


def pseudo(text):
    """Every word is accented and a third longer. Named values stay."""

    def stretched(match):
        word = match[0]
        return (
            word if word[0] == "{" else word.translate(_ACCENTED) + "ö" * round(len(word) * STRETCH)
        )

    return re.sub(r"\{.*?\}|[A-Za-z]+", stretched, text)


@cache
def pseudo_catalogue():
    catalogue = Catalog(PSEUDO_CODE)
    for (context, originals), message in messages(english()).items():
        said = pseudo(originals[-1])
        catalogue.add(message.id, (said,) * 3 if message.pluralizable else said, context=context)
    return compiled(catalogue).decode()


def translator(catalogue):
    """From a message's English to all that it is translated as, whatever the context."""
    found = {}
    for (_, originals), message in messages(catalogue).items():
        found.setdefault(originals[0], []).extend(forms(message.string))
    return found.__getitem__
