"""Ways to alter one page so that it cheats. Each changes what that page signs, and nothing else."""

from hearts.game.cards import SUIT_CARDS, cards_in
from hearts.online.group import ORDER, points_text, read_items, read_scalars, scalars_text


def on_entry(peer, name, change):
    """Pass each entry of this kind through `change(log, step, content)` until it returns one.

    Returns a list that then holds the changed content.
    """
    write, done = peer.author.write, []

    def altered(log, step, follows, content):
        changed = change(log, step, content) if step.name == name and not done else None
        if changed is not None:
            done.append(changed)
        write(log, step, follows, changed or content)
        log.trusted.clear()

    peer.author.write = altered
    return done


def held_by(log, seat):
    return log.keyring.seat_hand(seat).held(log.hand.moves.public)


def is_own(log, step):
    return not log.hand.table.robot_level(step.seat)


def with_cards_changed(peer, step_name, change):
    """`change(cards)` alters the deck that the page hands on."""

    def altered(log, step, content):
        cards = read_items(content["cards"], log.hand.rules.deck.bit_count())
        change(cards)
        return content | {"cards": points_text(cards)}

    return on_entry(peer, step_name, altered)


def with_false_number(peer, step_name, key="sealed"):
    """Add one to the first number that the entry seals or publishes."""

    def change(log, step, content):
        first, *rest = read_scalars(content[key], len(content[key]) * 3 // 4 // 32)
        return content | {key: scalars_text([(first + 1) % ORDER, *rest])}

    return on_entry(peer, step_name, change)


def revoke(peer):
    """Discard while holding the suit that was led."""

    def change(log, step, content):
        led, held = log.hand.moves.public.board.led_suit, held_by(log, step.seat)
        if is_own(log, step) and led is not None and held & SUIT_CARDS[led]:
            others = cards_in(held & ~SUIT_CARDS[led] & ~log.hand.rules.penalty_cards)
            return {"card": others[0]} if others else None
        return None

    return on_entry(peer, "play", change)


def play_a_card_not_held(peer):
    def change(log, step, content):
        board = log.hand.moves.public.board
        if not is_own(log, step) or board.led_suit is None:
            return None
        others = cards_in(SUIT_CARDS[board.led_suit] & ~board.gone & ~held_by(log, step.seat))
        return {"card": others[0]} if others else None

    return on_entry(peer, "play", change)


def other_legal_card(log, step, content):
    public = log.hand.moves.public
    legal = log.keyring.seat_hand(step.seat).view(public, public.rules.zeros).legal
    others = [card for card in cards_in(legal) if card != content["card"]]
    return content | {"card": others[0]} if others else None


def steer_a_robot(peer):
    def change(log, step, content):
        return None if is_own(log, step) else other_legal_card(log, step, content)

    return on_entry(peer, "play", change)


def hold_back(peer, name):
    """Never take this kind of step, while answering everything else."""
    content = peer.log.current.keyring.content

    def altered(step):
        return None if step.name == name else (yield from content(step))

    peer.log.current.keyring.content = altered
