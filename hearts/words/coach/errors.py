"""What the coach refuses."""

from hearts.words import Message

CHOICE = Message("The coach can judge only a legal card, or a pass of three cards that are held")
