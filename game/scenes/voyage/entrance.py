"""The way into the Voyage. Its screens need NumPy, which is slow to import, so they are loaded when first wanted."""

from game.scenes.context import Context
from game.ui.scene import Scene


def dock(context: Context) -> Scene:
    from game.scenes.voyage import router

    return router.dock(context)


def open_voyage(context: Context) -> None:
    """The dock, and over it any run that waits. One from the earlier Voyage stays at the dock, which explains it."""
    from game.scenes.voyage import router

    context.stage.push(router.dock(context))
    if (run := context.profile.logbook.waiting) and not run.carried_over:
        router.embark(context)
