"""Keep the catalogues in assets/languages in step with the code: python -m tools.translations update|check|add"""

import argparse
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from game.language.catalogues import FOLDER

GAME = Path(__file__).parent.parent / "game"
_PLAIN, _PLURAL, _CONTEXT = (1,), (1, 2), ((1, "c"), 2)
KEYWORDS = {
    "_": _PLAIN,
    "later": _PLAIN,
    "template": _PLAIN,
    "ngettext": _PLURAL,
    "nlater": _PLURAL,
    "ntemplate": _PLURAL,
    "pgettext": _CONTEXT,
    "plater": _CONTEXT,
    "npgettext": ((1, "c"), 2, 3),
}


def extract(source: Path = GAME) -> Catalog:
    template = Catalog()
    found = extract_from_dir(source, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _, text, comments, context in found:
        message = template.add(text, None, [(Path(file).as_posix(), 0)], auto_comments=comments, context=context)
        # Babel takes "5% of" for a C-style gap.
        message.flags.discard("python-format")
    return template


def read(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, abort_invalid=True)


def _compiled(catalogue: Catalog) -> bytes:
    write_mo(made := BytesIO(), catalogue)
    return made.getvalue()


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def gaps(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _gaps_match(message: Message) -> bool:
    """One form of a plural may say its count in a word, or leave it out."""
    wanted = set().union(*map(gaps, _forms(message.id)))
    needed = {gap for gap in wanted if not (message.pluralizable and gap[0] == "count")}
    try:
        return all(needed <= gaps(form) <= wanted for form in _forms(message.string) if form)
    except ValueError:
        return False


def save(catalogue: Catalog, file: Path) -> None:
    """Writes both files. An entry whose gaps do not match is marked fuzzy, so that the game never meets it."""
    catalogue.fuzzy = False
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}
        if message.id and not _gaps_match(message):
            message.flags.add("fuzzy")
    with file.open("wb") as opened:
        write_po(opened, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    file.with_suffix(".mo").write_bytes(_compiled(read(file)))


def update(file: Path, template: Catalog) -> None:
    catalogue = read(file)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    save(catalogue, file)


def add(locale: Locale, template: Catalog, folder: Path = FOLDER) -> Path:
    """A new catalogue, with the language's name, plurals and ways with numbers and lists filled in from CLDR."""
    catalogue = Catalog(locale, project="Caribbean Stud", header_comment=f"# Caribbean Stud in {locale.english_name}.")
    catalogue.update(template, no_fuzzy_matching=True)
    both, either = (locale.list_patterns[kind]["2"].format("{others}", "{last}") for kind in ("standard", "or"))
    known = {
        ("English", "the name of the catalogue's own language"): locale.languages[locale.language].capitalize(),
        (".", "decimal mark"): get_decimal_symbol(locale),
        (",", "thousands mark"): get_group_symbol(locale),
        ("{number}%", "percentage"): format_percent(0, locale=locale).replace("0", "{number}"),
        ("{others} and {last}", "end of a list"): both,
        ("{others} or {last}", "end of a list"): either,
    }
    for (text, context), translation in known.items():
        if message := catalogue.get(text, context):
            # The fonts have no narrow space.
            message.string = translation.replace("\u202f", "\xa0")
    save(catalogue, file := folder / f"{locale.language}.po")
    return file


def faults(file: Path, template: Catalog) -> Iterator[str]:
    catalogue = read(file)
    have, wanted = ({(one.context, *_forms(one.id)): one for one in each if one.id} for each in (catalogue, template))
    yield from (f"missing: {key[1]!r}" for key in wanted if key not in have or not all(_forms(have[key].string)))
    for key, message in have.items():
        if key not in wanted:
            yield f"stale: {key[1]!r}"
        elif not _gaps_match(message):
            yield f"gaps do not match: {key[1]!r}"
        elif message.fuzzy:
            yield f"fuzzy: {key[1]!r}"
    compiled = file.with_suffix(".mo")
    if not compiled.exists() or compiled.read_bytes() != _compiled(catalogue):
        yield "not compiled since it changed: run python -m tools.translations update"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("update", "check", "add"))
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="such as fr, or pt_BR to add; all by default")
    arguments = parser.parse_args()
    try:
        locales = [Locale.parse(name.replace("-", "_")) for name in arguments.languages]
    except (ValueError, UnknownLocaleError) as error:
        parser.error(str(error))
    files = [FOLDER / f"{locale.language}.po" for locale in locales]
    for file in files:
        if file.exists() == (arguments.action == "add"):
            parser.error(f"{file.name} {'exists already' if file.exists() else 'does not exist: add it first'}")
    template, found = extract(), []
    if arguments.action == "add":
        for locale in locales or parser.error("name the language to add, such as it or pt_BR"):
            print(add(locale, template))
        return 0
    for file in files or sorted(FOLDER.glob("*.po")):
        if arguments.action == "update":
            update(file, template)
        else:
            found += [f"{file.name}: {fault}" for fault in faults(file, template)]
    print("\n".join(found) or f"{len(template):,} messages")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
