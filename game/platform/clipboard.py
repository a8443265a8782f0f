"""The system's clipboard. One that cannot be reached counts as empty."""

from contextlib import suppress

import pygame


def read() -> str:
    with suppress(pygame.error, UnicodeDecodeError):
        return pygame.scrap.get_text()
    return ""


def write(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
