"""The panels for all challenges together: their list and ladder, and setting a new one."""

from enum import Enum, auto

from hearts.app.challenges import standings
from hearts.app.challenges.book import PAR, ChallengeBook, ChallengeResult
from hearts.app.challenges.challenge import MAX_HANDS, MAX_TITLE, Challenge
from hearts.app.core import widgets
from hearts.app.core.activity import Panel
from hearts.app.core.address import route
from hearts.app.core.frame import Sheet
from hearts.app.core.intents import Edit, Go, Press
from hearts.app.core.nodes import Child, Node, node
from hearts.app.panels.rules_form import RulesForm
from hearts.game.errors import HeartsError
from hearts.storage.game import new_id
from hearts.table import house_rules
from hearts.words import app as app_words
from hearts.words import challenges as words
from hearts.words import signed
from hearts.words.table.labels import LEVELS

_SHOWN_FAULTS = 5


class ChallengeIntent(Enum):
    PASTED = auto()
    ADD = auto()
    TRY_AGAIN = auto()
    EXPORT = auto()
    TITLE = auto()
    HANDS = auto()
    LEVEL = auto()


def title_of(challenge: Challenge) -> str:
    return challenge.title or words.UNTITLED(code=challenge.id[:4].upper())


def terms_of(challenge: Challenge) -> str:
    game, level = house_rules.game_name(challenge.rules), LEVELS[challenge.level]()
    return words.TERMS(challenge.hands, game=game, level=level)


class ResultsPanel(Panel):
    """A panel that takes pasted links, and checks their results while it is open."""

    _pasted = _report = _faults = ""
    _is_checking = _is_owed = _has_failed = False

    def open(self) -> None:
        self.book = ChallengeBook(self.context)
        self._check_results()

    def shown(self) -> list[Challenge]:
        raise NotImplementedError

    def handle(self, intent: object) -> None:
        match intent:
            case Edit(ChallengeIntent.PASTED, str(text)):
                self._pasted = text
            case ChallengeIntent.ADD:
                self._add_pasted()
                self._check_results()
            case ChallengeIntent.TRY_AGAIN:
                self._check_results()

    def progress(self) -> Node | None:
        if self._has_failed:
            retry = widgets.button(app_words.TRY_AGAIN(), ChallengeIntent.TRY_AGAIN, "plain")
            return widgets.stack(widgets.problem(words.NO_MASTER()), retry)
        return widgets.note(words.REPLAYING(), role="status") if self._is_checking else None

    def paste_box(self) -> Node:
        field = node(
            "textarea", intent=ChallengeIntent.PASTED, value=self._pasted, rows=3, data_live=True
        )
        return widgets.stack(
            widgets.labelled("pasted", words.PASTE_HERE(), field, words.PASTE_ANY(), stacked=True),
            widgets.button(words.ADD(), ChallengeIntent.ADD, "plain"),
            widgets.text(self._report or None, role="status"),
            widgets.problem(self._faults),
        )

    def _add_pasted(self) -> None:
        try:
            pasted = self.book.add_links(self._pasted)
        except HeartsError as error:
            self._report, self._faults = "", str(error)
            return
        report = [
            words.ADDED(pasted.added) if pasted.added else "",
            words.KNOWN(pasted.known) if pasted.known else "",
            *(words.BELONGS_TO(title=title_of(one)) for one in pasted.challenges),
        ]
        faults = [words.FAULT(number=n, cause=error) for n, error in pasted.faults[:_SHOWN_FAULTS]]
        if more := len(pasted.faults[_SHOWN_FAULTS:]):
            faults.append(words.MORE_FAULTS(more))
        self._report = " ".join(filter(None, report))
        self._faults = " ".join(faults) if faults or pasted.challenges else words.NO_LINKS()
        self._pasted = self._pasted if self._faults else ""

    def _check_results(self) -> None:
        async def check() -> None:
            while self._is_owed:
                self._is_owed = False
                for challenge in self.shown():
                    self._has_failed |= not await self.book.check_results(challenge, self.scope)
            self._is_checking = False

        self._is_owed, self._has_failed = True, False
        if not self._is_checking:
            self._is_checking = True
            self.scope.spawn(check())


class Challenges(ResultsPanel):
    def shown(self) -> list[Challenge]:
        return self.book.challenges()

    def handle(self, intent: object) -> None:
        if intent is Press.CONTINUE:
            self.context.navigation.go(route("new-challenge"))
        elif intent is ChallengeIntent.EXPORT:
            text = standings.ladder_csv(
                standings.ladder(self._played()), self.context.device.site.list_separator
            )
            self.context.device.download("hearts-ladder.csv", [text])
        super().handle(intent)

    def sheet(self) -> Sheet:
        items = [self._item(challenge) for challenge in reversed(self.shown())]
        played = self._played()
        rungs = standings.ladder(played)
        ladder: list[Child] = []
        if len(played) > 1 and len(rungs) > 1:
            heads = words.PLAYER(), words.POINTS(), words.PLAYED(), words.OVER_PAR()
            rows = (
                widgets.row(
                    node("bdi", name), [[str(points)], [str(count)], [signed(over_par, "+")]]
                )
                for name, points, count, over_par in rungs
            )
            export = widgets.button(words.EXPORT(), ChallengeIntent.EXPORT, "plain")
            ladder = [
                widgets.heading(words.LADDER()),
                widgets.grid(heads, rows),
                widgets.note(words.LADDER_MEANS()),
                export,
            ]
        content = [
            widgets.text(words.WHAT_IT_IS()),
            widgets.primary(words.NEW(), autofocus=True),
            node("ul.games", *items) if items else None,
            widgets.stack(*ladder),
            self.progress(),
            self.paste_box(),
        ]
        return Sheet(words.CHALLENGES(), content)

    def _played(self) -> list[list[ChallengeResult]]:
        return [self.book.entries(one) for one in self.shown() if self.book.has_played(one)]

    def _item(self, challenge: Challenge) -> Node:
        count = sum(entry.tag != PAR for entry in self.book.entries(challenge))
        state = words.RESULTS(count) if self.book.has_played(challenge) else words.TO_PLAY()
        about = node("span", node("b", title_of(challenge)), node("span.note", terms_of(challenge)))
        way = Go(route("standings", challenge.id))
        return node("li", node("button", about, node("span.tally", state), intent=way))


class NewChallenge(Panel):
    def open(self) -> None:
        self._rules = self.context.settings.rules
        self._form = RulesForm(has_length=False, own_rules=self.context.preferences.own_rules)
        self._title, self._hands, self._level = "", 4, "hard"

    def handle(self, intent: object) -> None:
        self._rules = self._form.handle(intent, self._rules) or self._rules
        match intent:
            case Edit(ChallengeIntent.TITLE, str(title)):
                self._title = title
            case Edit(ChallengeIntent.HANDS, str(hands)):
                self._hands = int(hands)
            case Edit(ChallengeIntent.LEVEL, str(level)):
                self._level = level
            case Press.CONTINUE if not self._form.has_refusal:
                made = Challenge.made(new_id(), self._hands, self._level, self._rules, self._title)
                ChallengeBook(self.context).add(made)
                self.context.navigation.go(route("standings", made.id))

    def sheet(self) -> Sheet:
        rules = self._rules
        title = node(
            "input",
            intent=ChallengeIntent.TITLE,
            value=self._title,
            maxlength=MAX_TITLE,
            data_live=True,
        )
        hands = widgets.select(
            ((str(n), str(n)) for n in range(1, MAX_HANDS + 1)),
            str(self._hands),
            ChallengeIntent.HANDS,
        )
        levels = ((level, name()) for level, name in LEVELS.items())
        content = [
            widgets.labelled("title-of", words.TITLE(), title, stacked=True),
            widgets.labelled("hands-of", words.HANDS(), hands),
            widgets.labelled(
                "level-of",
                words.ROBOTS(),
                widgets.select(levels, self._level, ChallengeIntent.LEVEL),
            ),
            node(
                "details",
                node("summary", words.GAME_AND_RULES(game=house_rules.game_name(rules))),
                widgets.stack(self._form.games(rules), *self._form.house_rules(rules)),
            ),
            self._form.refused.reminder(),
            widgets.primary(words.MAKE()),
        ]
        return Sheet(words.NEW(), content)
