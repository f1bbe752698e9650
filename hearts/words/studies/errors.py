"""Why a study was refused."""

from hearts.words import Message

IN_CHAPTER = Message("chapter {number}: {cause}")
IN_STEP = Message("step {number}: {cause}")
IN_ANSWER = Message("the answer {cards}: {cause}")
NO_CHAPTERS = Message("a study needs at least one chapter")
ONE_HAND = Message("a chapter's record has one hand, not {found}")
TOO_MANY = Message("there are {found} {key}, and the limit is {limit}")
NOT_ON_TURN = Message("a question needs seat {seat} to be on turn, and at {at} it is not")
GONE = Message("it is not saved in this browser")
PICKED = Message("picked cards need answers, and must be a part of each")
