"""Reading, updating and checking the .po files."""

from collections.abc import Iterable, Iterator
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

TEMPLATE = "patience.pot"
HEADER = "# Patience in {name}. Under the MIT licence, like the rest of the project."


def forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if isinstance(text, str | None) else tuple(text)


def placeholders(text: str) -> set[str]:
    """With any format, so that one which is added or altered counts as another."""
    fields = Formatter().parse(text)
    return {
        name + (f":{spec}" if spec else "") + (f"!{conversion}" if conversion else "")
        for _, name, spec, conversion in fields
        if name is not None
    }


def messages(catalogue: Catalog) -> dict[tuple[str | None, tuple[str, ...]], Message]:
    return {(each.context, forms(each.id)): each for each in catalogue if each.id}


def read_all(source: Path) -> dict[str, Catalog]:
    paths = sorted((source / "locales").glob("*.po"))
    return {
        path.stem: read_po(BytesIO(path.read_bytes()), locale=path.stem, abort_invalid=True)
        for path in paths
    }


def written(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    write_po(buffer, catalogue, width=100, no_location=True, ignore_obsolete=True)
    return buffer.getvalue().rstrip() + b"\n"


def update(source: Path, template: Catalog, adding: Iterable[str] = ()) -> None:
    """A message whose English has changed keeps its old translation, marked fuzzy."""
    (source / "locales" / TEMPLATE).write_bytes(written(template))
    begun = {code: _begun(code, template) for code in adding}
    for code, catalogue in (begun | read_all(source)).items():
        catalogue.update(template)
        (source / "locales" / f"{code}.po").write_bytes(written(catalogue))


def _begun(code: str, template: Catalog) -> Catalog:
    catalogue = Catalog(
        code,
        project=template.project,
        version=template.version,
        msgid_bugs_address=" ",
        revision_date=template.creation_date,
        last_translator=" ",
        language_team=" ",
        fuzzy=False,
    )
    assert catalogue.locale
    catalogue.header_comment = HEADER.format(name=catalogue.locale.english_name)
    return catalogue


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted, given = messages(template), messages(catalogue)
    count = catalogue.num_plurals
    if _grouped(catalogue.plural_expr) != _grouped(get_plural(catalogue.locale).plural_expr):
        yield "the header's plural rule is not this language's"
    for context, english in given.keys() - wanted.keys():
        yield f"stale: {context} “{english[0]}”"
    for (context, english), original in wanted.items():
        if fault := fault_in(given.get((context, english)), original, count):
            yield f"{fault}: {context} “{english[0]}”"


def _grouped(plural_rule: str) -> list[int]:
    """For each number, the first with the same form. A form for whole millions is optional."""
    numbered = list(map(c2py(plural_rule), range(200)))
    return [numbered.index(form) for form in numbered]


def fault_in(message: Message | None, original: Message, plurals: int) -> str:
    if not message or not any(forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "stale"
    translations = forms(message.string)
    if len(translations) != (plurals if original.pluralizable else 1) or not all(translations):
        return "wrong number of plural forms"
    wanted = placeholders(forms(original.id)[-1])
    try:
        return "" if all(placeholders(t) == wanted for t in translations) else "wrong placeholders"
    except ValueError:
        return "unmatched brace"
