"""Moving a seat to another device.

The new device first follows the table as a watcher. Once its log is level, it shows the ticket from
the link. The old device then falls silent for good, and sends the seat's root key, sealed.
"""

from collections.abc import Callable

from hearts.online.group import read_scalars, scalars_text
from hearts.online.identity import (
    ROOT_BYTES,
    Identity,
    Signed,
    box_point,
    is_own_box,
    sealed,
    short_id,
    unsealed,
)
from hearts.online.intentions import Intentions
from hearts.online.table_state import TableState
from hearts.records import fields
from hearts.records.fields import Json, field


def seat_request(me: Identity, ticket: str, digest: str) -> Signed:
    return me.sign("move", box=me.box_text, proof=short_id(ticket, me.id), digest=digest)


def hand_over(
    me: Identity, wants: Intentions, request: Signed, digest: str, promises: Callable[[], Json]
) -> None:
    """Give the seat to a device that has the ticket and the same log: set `wants.handed`."""
    box, ticket = field(request.body, "box", fields.text), wants.offered
    shown = request.body.get("proof"), request.body.get("digest")
    if wants.handed or not ticket or shown != (short_id(ticket, request.author), digest):
        return
    if request.is_genuine(me.group, me.topic) and is_own_box(me.group, request.author, box):
        root = sealed(int.from_bytes(me.root, "big"), me.channel(box_point(box)), "root", ticket)
        state = promises() | {"wants": wants.to_json() | {"offered": "", "archived": []}}
        answer = me.sign("moved", to=request.author, root=scalars_text([root]), state=state)
        wants.handed = answer.text


def moved_seat(me: Identity, ticket: str, answer: Signed, table: TableState) -> Json | None:
    """What the new device stores in place of its own keys and promises, if the answer is for it."""
    sender = table.person(answer.author)
    if not (sender and ticket and answer.body.get("to") == me.id):
        return None
    (content,) = read_scalars(answer.body.get("root"), 1)
    number = unsealed(content, me.channel(sender.box_point), "root", ticket)
    root = (number % 256**ROOT_BYTES).to_bytes(ROOT_BYTES, "big")
    if Identity(me.group, root, me.topic).id != sender.id or not answer.is_genuine(
        me.group, me.topic
    ):
        return None
    return field(answer.body, "state", fields.mapping) | {"root": root.hex()}
