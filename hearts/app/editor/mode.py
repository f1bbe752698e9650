"""The editor, its panel of rules, and the coach's answer about its position."""

from hearts.app.core import widgets
from hearts.app.core.activity import Mode, Panel
from hearts.app.core.address import route
from hearts.app.core.frame import OnPage, Sheet
from hearts.app.core.intents import Edit, Press, Upload
from hearts.app.core.nodes import Child
from hearts.app.editor.draft import Draft
from hearts.app.editor.form import DraftField, EditorAsks, Status, Tap, card_fields, page
from hearts.app.editor.position import chapter_from, compass
from hearts.app.panels.rules_form import RulesForm
from hearts.app.play.new_games import new_game, players_for, practice_game
from hearts.app.play.own_game import play_as_own_game
from hearts.app.play.practice import set_up_practice
from hearts.app.studies.reader import Reader
from hearts.game.errors import HeartsError, MalformedError
from hearts.records import fields, study_link
from hearts.records.deals import holds_deals, parse_deal
from hearts.records.files import check_size, decode
from hearts.records.pbn import boards_in
from hearts.records.record import MAX_BYTES
from hearts.records.study import THE_PASS, Chapter, Study, StudyStep
from hearts.storage.game import OWN_DEAL, Player
from hearts.storage.settings import clean_name
from hearts.table import house_rules
from hearts.table.names import shown_names
from hearts.words import app as app_words
from hearts.words import in_english, menu
from hearts.words.coach.puzzles import WHAT_TO_PASS, WHICH_LEAD, WHICH_PLAY
from hearts.words.editor import labels as words


class Editor(Mode):
    name = "editor"

    def open(self) -> None:
        self._target = "hand-0"
        self._boards: list[str] = []  # the deals of the file that was opened
        self.settings_changed()

    def settings_changed(self) -> None:
        self.draft = Draft(self.context.keeper.store, self.context.settings.rules)
        self.check()

    def screen(self) -> OnPage:
        names = self._names()
        if self._target not in card_fields(self.draft, names):
            self._target = "hand-0"
        return OnPage("lobby", page(self.draft, names, self._target, self._status, self._choice()))

    def handle(self, intent: object) -> None:
        match intent:
            case Edit(EditorAsks.TARGET, str(key)):
                self._target = key
            case Edit(DraftField("whole"), str(text)):
                self._take_whole(text)
            case Edit(EditorAsks.BOARD, str(index)) if index:
                self._take_whole(self._boards[int(index)])
            case Edit(EditorAsks.FILE, Upload() as upload):
                self.scope.spawn(self._open_file(upload))
            case Edit(DraftField(key), str(text)):
                self.draft[key] = text
                self.check()
            case Tap(card):
                self.draft.toggle(self._target, card)
                self.check()
            case EditorAsks.CLEAR:
                self.draft.clear_cards()
                self._target, self._boards = "hand-0", []
                self.check()
            case Press.CONTINUE | EditorAsks.COACH | EditorAsks.ADD_TO_STUDY:
                if chapter := self.check(is_final=True):
                    self._use(chapter, intent)

    def check(self, *, is_final: bool = False) -> Chapter | None:
        """Say how the position stands. A hand that is still being tapped in is no fault yet."""
        try:
            if self.draft["whole"].strip():
                self._whole_deal(self.draft["whole"])
            chapter = chapter_from(self.draft, self._names())
        except HeartsError as error:
            count, size = self.draft.cards("hand-0").bit_count(), self.draft.rules.hand_size
            if error.code == "typed_hand_size" and count < size and not is_final:
                self._status = Status(words.CHOSEN(n=count, count=size))
            else:
                self._refuse(error)
            return None
        unknown = chapter.unknown.bit_count()
        self._status = Status(words.UNKNOWN(unknown) if unknown else "")
        return chapter

    def _refuse(self, error: HeartsError) -> None:
        card = error.facts.get("card")
        at_fault = card if isinstance(card, int) else None
        self._status = Status(words.IMPOSSIBLE(cause=error), True, at_fault)

    def _players(self) -> tuple[Player, ...]:
        usual = enumerate(players_for(self.context.settings, self.draft.rules))
        return tuple(p._replace(name=clean_name(self.draft[f"name-{s}"], p.name)) for s, p in usual)

    def _names(self) -> list[str]:
        return shown_names(self._players())

    def _use(self, chapter: Chapter, intent: object) -> None:
        steps = _questions(chapter)
        if intent is Press.CONTINUE:
            self._play(chapter)
        elif intent is EditorAsks.COACH and not steps:
            self._status = Status(words.NOT_YOUR_TURN(), True)
        else:
            chapter = chapter._replace(steps=steps or (StudyStep(chapter.moments[-1]),))
            asks = intent is EditorAsks.COACH
            link = study_link.encode(Study(menu.EDITOR() * asks, (chapter,)))
            self.context.navigation.go(route("ask" if asks else "add-chapter", link))

    def _play(self, chapter: Chapter) -> None:
        """Play a fresh deal as a whole game, and anything later as a practice hand."""
        context, match, now = self.context, chapter.record.match, self.scope.now()
        if match.hand.board.plays or any(match.hand.passes):
            game = practice_game(match, 0, context.settings, now)._replace(players=self._players())
            context.navigation.go(set_up_practice(context, game))
        else:
            game = new_game(context.settings, context.navigation.options.save_name.seed, now)
            game = game._replace(match=match, players=self._players())
            play_as_own_game(context, game.marked(OWN_DEAL))

    def _whole_deal(self, text: str) -> tuple[int, ...]:
        rules = self.draft.rules
        return parse_deal(text, self._names(), rules, compass=compass(rules), translate=in_english)

    def _take_whole(self, text: str) -> None:
        """Keep a pasted deal, and share it out among the hands' fields if it can be read."""
        self.draft["whole"] = text
        try:
            for seat, cards in enumerate(self._whole_deal(text) if text.strip() else ()):
                self.draft[f"hand-{seat}"] = fields.written(cards)
        except HeartsError as error:
            self._refuse(error)
        else:
            self.check()

    async def _open_file(self, upload: Upload) -> None:
        try:
            check_size(upload.size, MAX_BYTES)
            text = decode(await upload.read())
            if not holds_deals(text):
                raise MalformedError("editor.errors.no_deal_in_file")
        except HeartsError as error:
            self._refuse(error)
            return
        self._boards = [board["DEAL"] for board in boards_in(text)] or [text]
        self._take_whole(self._boards[0])

    def _choice(self) -> Child:
        if len(self._boards) < 2:
            return None
        whole = self.draft["whole"]
        chosen = str(self._boards.index(whole)) if whole in self._boards else ""
        numbers = ((str(index), str(index + 1)) for index in range(len(self._boards)))
        control = widgets.select(numbers, chosen, EditorAsks.BOARD)
        return widgets.labelled("deal-board", words.WHICH_DEAL(), control)


def _questions(chapter: Chapter) -> tuple[StudyStep, ...]:
    """Ask about the card to be played, if it is the seat's turn, and then about its pass."""
    board, moments = chapter.record.match.hand.board, chapter.moments
    steps = [StudyStep(THE_PASS, WHAT_TO_PASS())] * (THE_PASS in moments)
    if moments[-1] != THE_PASS and chapter.can_ask(moments[-1]):
        steps.insert(0, StudyStep(moments[-1], WHICH_PLAY() if board.trick else WHICH_LEAD()))
    return tuple(steps)


class EditorRules(Panel):
    """The position's own rules, which leave the player's settings alone."""

    def open(self) -> None:
        self._form = RulesForm()

    def sheet(self) -> Sheet:
        rules = Draft(self.context.keeper.store, self.context.settings.rules).rules
        content = [
            self._form.games(rules),
            *self._form.house_rules(rules),
            widgets.button(app_words.DONE(), Press.BACK, "primary"),
        ]
        return Sheet(words.RULES(game=house_rules.game_name(rules)), content)

    def handle(self, intent: object) -> None:
        draft = Draft(self.context.keeper.store, self.context.settings.rules)
        if rules := self._form.handle(intent, draft.rules):
            draft.set_rules(rules)
            if isinstance(editor := self.context.navigation.mode, Editor):
                editor.settings_changed()


class Asked(Reader):
    """The editor's position, with the coach's choice or its verdict on the pass that was made."""

    keeps_place = False

    def arrived(self) -> None:
        turn = self.turn
        made = turn.chapter.record.match.hand.passed(0) * turn.view.is_passing
        if turn.is_open:
            self.scope.spawn(self.judge(turn, made))

    def finish(self) -> None:
        self.context.navigation.back()
