"""A person with one tab, who reads what is on the screen and presses things by their labels."""

import csv
import io

from hearts.app.core.address import route
from hearts.app.core.frame import AtHome, AtTable
from hearts.app.core.intents import Choose, Edit, Go, Press, Typed, Upload
from hearts.app.core.nodes import Node, node
from hearts.app.play.new_games import against, new_game
from hearts.game.cards import cards_in
from hearts.game.rules import STANDARD
from hearts.storage.game import GUIDED, SavedGame
from hearts.storage.saves import side_key
from tests.app.browser import FakeDevice, Profile

QUICK = "?level=easy&seed=app&pace=instant"


def text_of(child):
    if isinstance(child, Node):
        return " ".join(filter(None, map(text_of, child.children)))
    return child or ""


class User:
    def __init__(self, address=QUICK, profile=None, patience=3000):
        """After each thing done, `patience` milliseconds pass."""
        self.profile = profile or Profile()
        self.patience = patience
        self.device = FakeDevice(self.profile, [address], 0)
        self.device.start()
        self.wait()

    @classmethod
    def playing(cls, *arguments, **options):
        return cls(*arguments, **options).go_on()

    # What is on the screen.

    @property
    def frame(self):
        return self.device.frames[-1]

    @property
    def context(self):
        return self.device.app.context

    @property
    def address(self):
        return self.device.history[self.device.place]

    @property
    def fragment(self):
        return "".join(self.address.partition("#")[1:])

    @property
    def scene(self):
        return self.frame.screen.scene if isinstance(self.frame.screen, AtTable) else None

    @property
    def phase(self):
        screen = self.frame.screen
        return "welcome" if isinstance(screen, AtHome) else (self.scene or screen).phase

    @property
    def title(self):
        return self.frame.sheet and self.frame.sheet.title

    @property
    def game(self):
        return self.context.navigation.mode.game

    @property
    def notices(self):
        return " ".join(notice.text for notice in self.frame.notices.values())

    @property
    def said(self):
        return [event.text for frame in self.device.frames for event in frame.events if event.text]

    @property
    def shown(self):
        """The panel's nodes, or with none open, the screen's."""
        frame, screen = self.frame, self.frame.screen
        if frame.sheet:
            return node("div", *frame.sheet.content)
        return node("div", *screen.slots.values()) if hasattr(screen, "slots") else screen.content

    @property
    def text(self):
        return text_of(self.shown)

    @property
    def past_games(self):
        return [SavedGame.from_text(row.text) for row in self.profile.database.rows.values()]

    def find(self, **attributes):
        """The nodes with these attributes; True stands for any value."""

        def fits(found, wanted):
            return found not in (None, False) if wanted is True else found == wanted

        return [
            one
            for one in self.shown.walk()
            if all(fits(one.attributes.get(key), value) for key, value in attributes.items())
        ]

    def control(self, label):
        ids = [
            n.attributes["for_"]
            for n in self.shown.walk()
            if "for_" in n.attributes and text_of(n) == label
        ]
        controls = [one for one in self.shown.walk() if one.intent is not None]
        exact = [
            one
            for one in controls
            if label in (text_of(one), one.attributes.get("aria_label"))
            or one.attributes.get("id") in ids
        ]
        found = exact or [one for one in controls if one.name == "button" and label in text_of(one)]
        assert found, f"no control {label!r} in: {self.text}"
        return found[0]

    # What a person does. Each returns the user.

    def wait(self, milliseconds=None):
        self.profile.clock.advance(self.patience if milliseconds is None else milliseconds)
        return self

    def send(self, intent):
        self.device.app.send(intent)
        return self.wait()

    def press(self, *labels):
        for label in labels:
            choices = dict(
                pair for notice in self.frame.notices.values() for pair in notice.choices
            )
            if label in choices:
                self.send(choices[label])
                continue
            control = self.control(label)
            assert control.attributes.get("aria_disabled") != "true", f"{label!r} is disabled"
            self.send(control.intent)
        return self

    def fill(self, label, value):
        return self.send(Edit(self.control(label).intent, value))

    def open(self, name, *arguments):
        return self.send(Go(route(name, *arguments)))

    def resume_guide(self):
        """Open a guided hand, as an earlier release saved it."""
        saves, key = self.context.keeper.saves, side_key("guide")
        if not (saved := saves.get(key)) or saved.is_over:
            game = new_game(against("easy", STANDARD, self.context.settings), "guide", 0)
            saves.put(key, game._replace(marks=(GUIDED,), last_hand=1))
        return self.open("guide")

    def menu(self, *labels):
        return self.open("menu").press(*labels)

    def type(self, line):
        return self.send(Typed(line))

    def choose(self, card):
        return self.send(Choose(card))

    def go_on(self):
        return self.send(Press.CONTINUE)

    def leave(self):
        """The panel's cross, or the table's way back."""
        return self.send(Press.BACK)

    def move(self):
        """Do what the phase asks."""
        legal = cards_in(self.frame.screen.seen.view.legal)
        if self.phase == "passing":
            for item in self.scene.hand:
                if item.chosen:
                    self.device.app.send(Choose(item.card))
            for card in legal[-self.scene.pass_size :]:
                self.device.app.send(Choose(card))
        return self.choose(legal[-1]) if self.phase == "playing" else self.go_on()

    def moves(self, count):
        for _ in range(count):
            self.move()
        return self

    def play_to(self, *phases):
        for _ in range(3000):
            if self.phase in phases:
                return self
            self.move()
        raise AssertionError(f"never reached {phases}")

    def pick_game(self, name):
        (radio,) = self.find(type="radio", value=name)
        return self.send(Edit(radio.intent, name))

    def csv(self):
        """The rows of the CSV that the open panel exports."""
        text = self.press("Export as CSV").device.downloads[-1][1].removeprefix("\ufeff")
        return list(csv.DictReader(io.StringIO(text), delimiter=self.profile.site.list_separator))

    def export(self, label="Export everything"):
        self.open("files").press(label).leave()
        return self.device.downloads[-1][1]

    def upload(self, label, data):
        data = data.encode() if isinstance(data, str) else data
        return self.fill(label, Upload(len(data), lambda: self.device.later(lambda: data)))

    def import_file(self, data):
        """Returns the report, with the panel left open."""
        self.open("files").upload("Import a game, a backup or a file of deals", data)
        return text_of(self.find(role="status")[0])

    # What a person does to the browser.

    def close(self):
        self.device.close()

    def reload(self):
        old = self.device
        old.close()
        self.device = FakeDevice(self.profile, old.history, old.place)
        self.device.start()
        return self.wait()

    def follow(self, fragment):
        device = self.device
        device.place += 1
        device.history[device.place :] = [
            device.history[device.place - 1].partition("#")[0] + fragment
        ]
        device.arrive()
        return self.wait()

    def back(self, steps=1):
        """The browser's own button. A negative number goes forward."""
        assert 0 <= self.device.place - steps < len(self.device.history), (
            "that would leave the site"
        )
        self.device.place -= steps
        self.device.arrive()
        return self.wait()

    def new_tab(self, address=QUICK):
        return User(address, self.profile, self.patience)
