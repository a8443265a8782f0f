class WarmUp:
    def __init__(self, stage: object) -> None: ...
    def do_next(self) -> bool:
        return False
