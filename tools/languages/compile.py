"""The catalogues in the form that the page loads."""

import json
from collections.abc import Iterable
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.localedata import locale_identifiers
from babel.messages import Catalog

from tools.first_look import early_words
from tools.languages.catalogues import fault_in, forms, messages, read_all
from tools.languages.extract import PAGE
from ui.words.language import ENGLISH, key


def compiled(catalogue: Catalog) -> bytes:
    """A message that is missing or faulty is left out, and shows in English."""
    page, rest, early = {}, {}, early_words()
    for (context, english), message in messages(catalogue).items():
        if fault_in(message, message, catalogue.num_plurals):
            continue
        if context == PAGE or english[0] in early:
            page[english[0]] = message.string
        if context == PAGE:
            continue
        name = key(context or "", english[0])
        if name in rest:
            raise SystemExit(f"Two messages have one key. Reword “{english[0]}”.")
        rest[name] = forms(message.string) if message.pluralizable else message.string
    form_for = c2py(catalogue.plural_expr)
    fields = {
        "code": _tag(catalogue),
        "plurals": "".join(str(form_for(count)) for count in range(200)),
        "page": page,
        "messages": rest,
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()


def _tag(catalogue: Catalog) -> str:
    return str(catalogue.locale).replace("_", "-")


def language_files(source: Path) -> tuple[dict[str, bytes], dict[str, str]]:
    """Each language's file, and its name in itself."""
    files, names = {}, {ENGLISH: "English"}
    for catalogue in read_all(source).values():
        assert catalogue.locale
        name = catalogue.locale.get_display_name() or _tag(catalogue)
        names[_tag(catalogue)] = name[0].upper() + name[1:]
        files[f"languages/{_tag(catalogue)}.json"] = compiled(catalogue)
    return files, dict(sorted(names.items(), key=lambda pair: pair[1]))


def first_weekdays(tags: Iterable[str]) -> dict[str, int]:
    """The regions of these languages whose week does not begin on Monday, which is 0."""
    spoken = {tag.partition("-")[0] for tag in tags}
    names = (name for name in sorted(locale_identifiers()) if name.partition("_")[0] in spoken)
    locales = map(Locale.parse, names)
    return {at.territory: at.first_week_day for at in locales if at.territory and at.first_week_day}
