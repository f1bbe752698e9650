"""Every mode and panel, by the name in its address. Each is imported when first opened."""

from importlib import import_module
from typing import Any, NamedTuple

from hearts.app.core.bundles import COACH, MORE

ONLINE = ("online", *MORE)
CHALLENGES = ("challenges", *MORE)
PUZZLES = ("puzzles", *COACH)
STUDIES = ("studies", *COACH)
COURSE = ("course", *STUDIES)


class Registration(NamedTuple):
    path: str  # under hearts.app: the module, then the class
    bundles: tuple[str, ...] = ()

    def load(self) -> Any:
        module, _, name = self.path.rpartition(".")
        return getattr(import_module(f"hearts.app.{module}"), name)


MODES = {
    "": Registration("play.own_game.OwnGame"),
    "home": Registration("play.home.Home"),
    "day": Registration("play.daily.Daily"),
    "guide": Registration("play.guide.Guide"),
    "practice": Registration("play.practice.Practice"),
    "robot": Registration("robot_file.mode.RobotFile", ("robot",)),
    "game=": Registration("coach.shared_link.SharedLink", COACH),
    "carried=": Registration("panels.new_tab.CarriedGame", MORE),
    "analysis": Registration("coach.analysis.mode.Analysis", COACH),
    "par": Registration("coach.analysis.par.Par", COACH),
    "show": Registration("coach.show_me.ShowMe", COACH),
    "puzzle": Registration("coach.puzzles.mode.PuzzleMode", PUZZLES),
    "editor": Registration("editor.mode.Editor", STUDIES),
    "ask": Registration("editor.mode.Asked", STUDIES),
    "lesson": Registration("course.modes.Lesson", COURSE),
    "lesson-hand": Registration("course.modes.LessonHand", COURSE),
    "study": Registration("studies.reader.OwnStudy", STUDIES),
    "study=": Registration("studies.reader.Reader", STUDIES),
    "friends": Registration("friends.mode.Friends", ONLINE),
    "play-now": Registration("friends.play_now.PlayNow", ONLINE),
    "table=": Registration("friends.mode.Friends", ONLINE),
    "challenge": Registration("challenges.modes.PlayChallenge", CHALLENGES),
    "challenge=": Registration("challenges.modes.FollowLink", CHALLENGES),
    "result=": Registration("challenges.modes.FollowLink", CHALLENGES),
}

PANELS = {
    "menu": Registration("panels.menu.Menu", MORE),
    "settings": Registration("panels.settings.SettingsPanel", MORE),
    "setup": Registration("panels.setup.SetupPanel", MORE),
    "rules": Registration("panels.reading.RulesPanel", MORE),
    "read": Registration("panels.reading.Article", MORE),
    "keys": Registration("panels.reading.Keys", MORE),
    "log": Registration("panels.reading.Log", MORE),
    "scores": Registration("panels.scores.ScoresPanel", MORE),
    "tricks": Registration("panels.scores.Tricks", MORE),
    "daily": Registration("panels.daily.DailyPanel", MORE),
    "unfinished": Registration("panels.unfinished.Unfinished", MORE),
    "discard": Registration("panels.unfinished.Discard", MORE),
    "history": Registration("panels.history.HistoryPanel", MORE),
    "past": Registration("panels.past_game.PastGame", MORE),
    "files": Registration("panels.files.Files", MORE),
    "delete-history": Registration("panels.files.DeleteHistory", MORE),
    "puzzles": Registration("coach.puzzles.puzzle_list.PuzzleList", PUZZLES),
    "share": Registration("coach.analysis.sheets.Share", COACH),
    "overview": Registration("coach.analysis.sheets.Overview", COACH),
    "cards": Registration("coach.reading.ReadingPanel", COACH),
    "progress": Registration("coach.progress.panel.ProgressPanel", COACH),
    "studies": Registration("studies.listing.StudyList", STUDIES),
    "add-chapter": Registration("studies.listing.AddChapter", STUDIES),
    "share-study": Registration("studies.listing.ShareStudy", STUDIES),
    "editor-rules": Registration("editor.mode.EditorRules", STUDIES),
    "learn": Registration("course.modes.LessonList", COURSE),
    "write": Registration("studies.writer.Writer", STUDIES),
    "contents": Registration("studies.contents.Contents", STUDIES),
    "people": Registration("friends.panels.People", ONLINE),
    "table-rules": Registration("friends.panels.TableRules", ONLINE),
    "table-code": Registration("friends.panels.TableCode", ONLINE),
    "move-seat": Registration("friends.panels.MoveSeat", ONLINE),
    "remove-guest": Registration("friends.panels.RemoveGuest", ONLINE),
    "leave": Registration("friends.panels.Leave", ONLINE),
    "challenges": Registration("challenges.club.Challenges", CHALLENGES),
    "new-challenge": Registration("challenges.club.NewChallenge", CHALLENGES),
    "standings": Registration("challenges.results.StandingsPanel", CHALLENGES),
    "lines": Registration("challenges.lines.Lines", ("lines", *CHALLENGES, *COACH)),
    "drop-result": Registration("challenges.results.DropResult", CHALLENGES),
}
