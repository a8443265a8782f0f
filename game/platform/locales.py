"""The languages that the system's user prefers."""

import pygame.system


def system_languages() -> list[str]:
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
