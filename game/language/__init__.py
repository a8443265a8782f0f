"""The player's language. Every layer may import this; docs/translating.md says how to use it."""

from game.language.catalogues import ENGLISH, best, cache_per_language, codes, current, speaking, tag, use
from game.language.messages import (
    Message,
    Template,
    Words,
    _,
    later,
    ngettext,
    nlater,
    npgettext,
    own_name,
    pgettext,
    plater,
    template,
)
from game.language.notation import all_of, decimal_mark, labelled, number, one_of, thousands_mark, with_english_marks

__all__ = [
    "ENGLISH",
    "Message",
    "Template",
    "Words",
    "_",
    "all_of",
    "best",
    "cache_per_language",
    "codes",
    "current",
    "decimal_mark",
    "labelled",
    "later",
    "ngettext",
    "nlater",
    "npgettext",
    "number",
    "one_of",
    "own_name",
    "pgettext",
    "plater",
    "speaking",
    "tag",
    "template",
    "thousands_mark",
    "use",
    "with_english_marks",
]
