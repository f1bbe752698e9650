"""The panels of one challenge: its invitation or its table, and removing from it."""

from collections.abc import Sequence
from enum import Enum, auto

from hearts.app.challenges import standings
from hearts.app.challenges.book import OWN, PAR, ChallengeBook, ChallengeResult
from hearts.app.challenges.challenge import Challenge
from hearts.app.challenges.club import ChallengeIntent, ResultsPanel, terms_of, title_of
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.storage.saves import side_key
from hearts.storage.settings import MAX_NAME
from hearts.table import house_rules
from hearts.words import challenges as words
from hearts.words import signed
from hearts.words.table.labels import LEVELS


class _Own(Enum):
    NAME = auto()
    DELETE = auto()


def nothing_here() -> Sheet:
    return Sheet(words.CHALLENGE(), [widgets.text(words.NOT_HERE()), _to_the_list()], "narrow")


def _to_the_list() -> Node:
    return widgets.go(words.ALL(), "challenges", style="plain")


def name_of(entry: ChallengeResult) -> str:
    return words.PAR_BY(level=LEVELS[entry.level]()) if entry.tag == PAR else entry.line.name


class StandingsPanel(ResultsPanel):
    def shown(self) -> list[Challenge]:
        return list(filter(None, [self.book.find(self.route.argument())]))

    def handle(self, intent: object) -> None:
        context = self.context
        for challenge in self.shown():
            match intent:
                case Press.CONTINUE if not self.book.has_played(challenge):
                    context.navigation.go(route("challenge", challenge.id))
                case Edit(_Own.NAME, str(name)):
                    context.change_settings({"names": [name, *context.settings.names[1:]]})
                case ChallengeIntent.EXPORT:
                    text = standings.table_csv(
                        challenge, self.book.entries(challenge), context.device.site.list_separator
                    )
                    context.device.download(f"hearts-challenge-{challenge.id[:4]}.csv", [text])
        super().handle(intent)

    def sheet(self) -> Sheet:
        if not (shown := self.shown()):
            return nothing_here()
        challenge = shown[0]
        has_played = self.book.has_played(challenge)
        entries = self.book.entries(challenge)
        link = f"{self.context.device.site.address}#challenge={challenge.text}"
        content = [
            widgets.text(" ".join([terms_of(challenge), *house_rules.departures(challenge.rules)])),
            widgets.stack(*(self._table if has_played else self._invitation)(challenge, entries)),
            widgets.heading(words.INVITE()),
            widgets.copyable(words.CHALLENGE_LINK(), link, words.COPY_CHALLENGE()),
            widgets.heading(words.GATHER()),
            self.paste_box(),
            widgets.heading(words.FAIR_PLAY()),
            widgets.note(words.WHAT_A_CHEAT_COULD_DO()),
            widgets.buttons(
                _to_the_list(), widgets.go(words.DELETE(), "drop-result", challenge.id)
            ),
        ]
        return Sheet(title_of(challenge), content)

    def _invitation(self, challenge: Challenge, entries: Sequence[ChallengeResult]) -> list[Child]:
        is_begun = self.context.keeper.saves.get(side_key("challenge", challenge.id)) is not None
        return [
            widgets.text(words.HOW_TO_PLAY()),
            widgets.note(words.HIDDEN(len(entries))) if entries else None,
            widgets.primary((words.CARRY_ON if is_begun else words.PLAY)(), autofocus=True),
        ]

    def _table(self, challenge: Challenge, entries: Sequence[ChallengeResult]) -> list[Child]:
        par, ranked = standings.par_of(entries), standings.standings(entries)

        def row(one: standings.Standing) -> Node:
            line, tag = one.entry.line, one.entry.tag
            compared = Go(route("lines", challenge.id, OWN, PAR if tag == OWN else tag, 1))
            name = widgets.button(node("bdi", line.name), compared, "in-line")
            status = None if one.place else node("small", words.STATUSES[one.status]())
            is_alike = one.status not in (standings.SHORT, standings.UNSOUND)
            over_par = signed(one.total - sum(par.line.scores), "+") if par and is_alike else None
            cells = [str(one.place or "")], [signed(one.total), _by_hand(one.entry)], [over_par]
            return widgets.row([name, status], cells)

        foot = par and widgets.row(
            name_of(par), [[], [signed(sum(par.line.scores)), _by_hand(par)], []]
        )
        heads = words.PLAYER(), words.PLACE(), words.TOTAL(), words.OVER_PAR()
        is_unsound = any(one.status == standings.UNSOUND for one in ranked)
        return [
            widgets.grid(heads, map(row, ranked), foot)._replace(tag="table.sheet.standings"),
            self.progress(),
            widgets.note(words.UNSOUND_MEANS()) if is_unsound else None,
            widgets.note(words.PRESS_A_NAME()),
            widgets.button(words.EXPORT(), ChallengeIntent.EXPORT, "plain"),
            widgets.heading(words.YOUR_RESULT()),
            *self._own_result(challenge, entries),
        ]

    def _own_result(self, challenge: Challenge, entries: Sequence[ChallengeResult]) -> list[Child]:
        name = self.book.own_name
        field = node("input", intent=_Own.NAME, value=name, maxlength=MAX_NAME)
        own = next((entry for entry in entries if entry.tag == OWN), None)
        link = own and f"{self.context.device.site.address}#result={challenge.text}.{own.line.text}"
        return [
            widgets.labelled(
                "own-name",
                words.YOUR_NAME(),
                field,
                "" if name else words.NAME_FIRST(),
                stacked=True,
            ),
            widgets.copyable(words.RESULT_LINK(), link, words.COPY_RESULT())
            if name and link
            else None,
        ]


def _by_hand(entry: ChallengeResult) -> Node | None:
    scores = entry.line.scores
    return node("small", " · ".join(map(signed, scores))) if len(scores) > 1 else None


class DropResult(Panel):
    """Asks before removing one result, or with no tag, a whole challenge."""

    def handle(self, intent: object) -> None:
        book, tag = ChallengeBook(self.context), self.route.argument(1)
        if intent is _Own.DELETE and (challenge := book.find(self.route.argument())):
            book.remove(challenge, tag or None)
            navigation = self.context.navigation
            if not tag and navigation.mode.route == route("challenge", challenge.id):
                navigation.redirect(route("home"))
            navigation.go(route("standings", challenge.id) if tag else route("challenges"))

    def sheet(self) -> Sheet:
        book, tag = ChallengeBook(self.context), self.route.argument(1)
        challenge = book.find(self.route.argument())
        entries = {one.tag: one for one in book.entries(challenge)} if challenge else {}
        if challenge is None or (tag and tag not in entries.keys() - {OWN, PAR}):
            return nothing_here()
        title = (
            words.REMOVE_TITLE(name=entries[tag].line.name)
            if tag
            else words.DELETE_TITLE(title=title_of(challenge))
        )
        keep = widgets.go(words.KEEP(), "standings", challenge.id, style="primary")
        buttons = widgets.buttons(widgets.button(words.DELETE_IT(), _Own.DELETE), keep)
        return Sheet(
            title,
            [widgets.text((words.REMOVE_MEANS if tag else words.DELETE_MEANS)()), buttons],
            "narrow",
        )
