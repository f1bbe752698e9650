"""Messages in a strip above whatever is on the screen: one to a topic, the newest last."""

from hearts.app.core.events import Scope
from hearts.app.core.frame import Notice


class Notices:
    def __init__(self, scope: Scope) -> None:
        self.shown: dict[str, Notice] = {}
        self._scope = scope
        self._passing: set[str] = set()

    def show(self, topic: str, text: str, *choices: tuple[str, object], seconds: int = 0) -> None:
        """Show a notice in place of its topic's last one. An empty text withdraws that."""
        self.withdraw(topic)
        if not text:
            return
        notice = self.shown[topic] = Notice(text, choices, is_brief=bool(seconds))

        def expire() -> None:
            if self.shown.get(topic) is notice:
                self.withdraw(topic)

        if seconds:
            self._scope.after(seconds * 1000, expire)

    def show_here(
        self, topic: str, text: str, *choices: tuple[str, object], seconds: int = 0
    ) -> None:
        """Show a notice about the mode on the screen, which goes when another opens."""
        self._passing.add(topic)
        self.show(topic, text, *choices, seconds=seconds)

    def withdraw_passing(self) -> None:
        while self._passing:
            self.withdraw(self._passing.pop())

    def withdraw(self, topic: str) -> None:
        self.shown.pop(topic, None)
