"""A voice that writes down what it is given. The driver uses it, so that no test or tool speaks aloud."""


class Listener:
    failed = False

    def __init__(self) -> None:
        self.said: list[str] = []
        self.hushes = 0

    def say(self, words: str) -> None:
        self.said.append(words)

    def hush(self) -> None:
        self.hushes += 1

    def close(self) -> None:
        pass

    def heard(self) -> str:
        """What has been said since this was last asked, an utterance to a line."""
        said, self.said = self.said, []
        return "\n".join(said)
