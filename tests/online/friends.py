"""People with the real app in pretend browsers, joined by pretend relays on one clock."""

from functools import cache

from hearts.app.core.intents import Edit
from hearts.app.friends.relays import DOWN, TAKE, UP, Picture, Visit
from tests.app.browser import SITE, FakeClock, Profile
from tests.app.user import User
from tests.online.groups import QUICK

QUERY = "?level=easy&pace=instant"
PATIENCE_MS = 300


class Wire:
    def __init__(self, world, device, channel, listener):
        self.world, self.device, self.channel, self.listener = world, device, channel, listener

    def send(self, text):
        for wire in self.world.wires if self.world.is_up else ():
            is_heard = wire.channel == self.channel and len(text) <= self.channel.largest
            if is_heard and wire is not self:
                wire.device.clock.after(10, lambda wire=wire: wire.listener.hear(text))

    def flush(self):
        self.device.clock.after(0, self.listener.sent)

    def close(self):
        self.world.wires.remove(self)


class FakeRelays:
    """As one load of the page sees them."""

    can_share = False
    group = QUICK

    def __init__(self, browser, device):
        self._browser, self._device, self._world = browser, device, browser.world
        self.is_secure, self.visit = browser.is_secure, Visit()

    @property
    def own_seat(self):
        return self._browser.seats_by_tab.get(id(self._device.history), "")

    @own_seat.setter
    def own_seat(self, key):
        self._browser.seats_by_tab[id(self._device.history)] = key

    def load(self):
        return self._device.later(lambda: "relay" not in self._browser.unreachable)

    def claim(self, key, manner, on_lost):
        locks = self._browser.locks
        holder = locks.get(key)
        if holder and not holder[0].is_closed:
            if manner != TAKE:
                return self._device.later(lambda: None)
            holder[0].clock.after(0, holder[1])
        mine = locks[key] = self._device, on_lost
        return self._device.later(lambda: lambda: locks.get(key) is mine and locks.pop(key))

    def connect(self, channel, listener):
        wire = Wire(self._world, self._device, channel, listener)
        self._world.wires.append(wire)
        state = UP if self._world.is_up else DOWN
        self._device.clock.after(5, lambda: listener.relays_changed(state))
        return self._device.later(lambda: wire)

    def qr_code(self, text):
        return self._device.later(lambda: Picture(len(text), "M0 0"))


class Browser(Profile):
    def __init__(self, world, release):
        super().__init__(
            SITE._replace(relays=("wss://relay.test:8084/mqtt",), release=release, lobby="public")
        )
        self.world, self.clock = world, world.clock
        self.locks, self.seats_by_tab, self.is_secure = {}, {}, True
        self.services = {"online": cache(lambda device: FakeRelays(self, device))}


class World:
    def __init__(self):
        self.clock = FakeClock()
        self.wires, self.is_up = [], True

    def browser(self, release="one"):
        return Browser(self, release)

    def person(self, address=QUERY, release="one"):
        return User(address, self.browser(release), PATIENCE_MS)

    def opener(self, query="", name="Ana"):
        return self.person(QUERY + query).open("friends").fill("Your name", name)

    def knock(self, link, name="Ben", **options):
        guest = self.person(QUERY + "#" + link.partition("#")[2], **options)
        return guest.send(Edit(guest.find(autocomplete="nickname")[0].intent, name)).go_on()

    def table(self, *names, query=""):
        """Everyone, the opener first, at the first pass."""
        opener = self.opener(query)
        guests = [self.knock(link_of(opener), name) for name in names]
        return opener.go_on().wait(), *guests

    def set_relays(self, is_up):
        self.is_up = is_up
        for wire in self.wires:
            if not wire.device.is_closed:
                wire.listener.relays_changed(UP if is_up else DOWN)


def link_of(user):
    return user.find(data_invite=True)[0].attributes["value"]


def play(people, is_done, presses=True):
    """Everyone does what they are asked, short of a rematch."""
    for _ in range(2000):
        for person in people:
            if is_done():
                return
            if person.phase in ("passing", "playing", *["hand-over"] * presses):
                person.move()
        people[0].wait()
    raise AssertionError(f"stuck in {[person.phase for person in people]}")


def play_to(people, *phases):
    play(people, lambda: all(one.phase in phases for one in people), "hand-over" not in phases)


def play_cards(people, count):
    def played():
        return len(people[0].frame.screen.seen.view.board.plays)

    goal = played() + count
    play(people, lambda: played() >= goal)


def held(user):
    return [item.card for item in user.scene.hand]
