"""What the coach refuses."""

from hearts.words import Message

CHOICE = Message("The coach can judge only a legal card, or a whole pass of cards that are held")
