"""Why something can't be done, in words that a child or a teacher understands."""

from collections.abc import Callable


def gettext_noop(text: str) -> str:
    """Marks text for translation without Django; whoever shows it translates it."""
    return text


class Refusal(ValueError):
    """`code` is stable, for programs. `message` may hold %(name)s places, which `details` fill."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.details = details

    def explain(self, translate: Callable[[str], str] = str) -> str:
        text = translate(self.message)
        return text % self.details if self.details else text

    def __str__(self) -> str:
        return self.explain()
