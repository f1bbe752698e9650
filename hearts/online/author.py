"""Writes a page's own entries: the steps that take no thought, and the moves once chosen."""

from collections.abc import Callable

from hearts.online.entries import LogStep
from hearts.online.group import Work
from hearts.online.hand_log import HandLog
from hearts.online.identity import Identity
from hearts.online.playing import Playing
from hearts.online.shared_log import SharedLog
from hearts.records.fields import Json

_MOVES = ("pass", "play")


class Author:
    def __init__(
        self, me: Identity, log: SharedLog, playing: Playing, publish: Callable[[str], None]
    ) -> None:
        self._me = me
        self._log = log
        self._playing = playing
        self._publish = publish

    def write(self, log: HandLog, step: LogStep, follows: str, content: Json) -> None:
        place = {"deal": log.plan.id, "epoch": self._log.chain.number, "follows": follows}
        line = self._me.sign("entry", step=step[1:], **place, **content)
        self._log.add_entry(line, is_genuine=True)
        log.trusted.add(line.id)
        self._publish(line.text)

    def take_step(self, log: HandLog, *, is_called: bool, may_write: bool) -> Work[bool]:
        """Write one entry that a hand awaits from this page. False if none can be written yet."""
        own = self._me.id
        steps = {step: after for step, after in log.awaited.items() if step.person == own}
        steps = {s: after for s, after in steps.items() if is_called or s.name not in _MOVES}
        if log is self._log.current:
            self._playing.forget_all_but(log, [step for step in steps if step.name in _MOVES])
        if (box := log.keyring.false_box) and box.sender not in log.hand.faults:
            steps = {LogStep(own, "complaint"): box.entry}
        elif log.hand.faults:
            return False
        for step, follows in steps.items() if may_write else ():
            if log.has_step(step):
                continue
            if step.name in _MOVES:
                content = yield from self._playing.content(log, step, self._log.chain.number)
            else:
                content = yield from log.keyring.content(step)
            if content is not None:
                self.write(log, step, follows, content)
                return True
        return False
