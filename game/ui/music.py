"""Which music there is. The Voyage has a track for each intensity, all of one length and beat."""

FINALE = 6
VOYAGE_SECONDS = 32.0


def track_of(intensity: int | None) -> str:
    return "music" if intensity is None else f"voyage-{intensity}"


def keeps_place(before: int | None, after: int | None) -> bool:
    """Whether both tracks are the same tune, so that one can take over where the other has got to."""
    return {before, after}.isdisjoint({None, FINALE})
