"""What each of the cast says. In a line of blame, `{who}` is a name or "You"."""

from enum import Enum, auto


class Topic(Enum):
    """What a remark is about, the most interesting first."""

    BLAME = auto()
    """The speaker lost, after the last hit took the card that would have bust the dealer."""
    YOUR_NATURAL = auto()
    NATURAL = auto()
    DEALER_NATURAL = auto()
    DEALER_DRAWS_21 = auto()
    DOUBLE_WON = auto()
    BUST = auto()
    DEALER_BUST = auto()
    WON = auto()
    LOST = auto()
    ARRIVING = auto()


LINES: dict[str, dict[Topic, tuple[str, ...]]] = {
    "mabel": {
        Topic.ARRIVING: ("Is this seat taken, dear?",),
        Topic.YOUR_NATURAL: ("Oh, well done, dear!",),
        Topic.NATURAL: ("Twenty-one! I was, once.",),
        Topic.DEALER_NATURAL: ("Well, that's just rude.",),
        Topic.DEALER_BUST: ("Let them do the busting.", "Patience, dear. It pays."),
        Topic.DOUBLE_WON: ("Don't tell my daughter.",),
        Topic.BLAME: ("{who} took the bust card, dear.",),
        Topic.WON: ("That's the bus fare home.",),
        Topic.LOST: ("At least I didn't go over.",),
    },
    "theo": {
        Topic.ARRIVING: ("I should be studying.",),
        Topic.YOUR_NATURAL: ("Nice! Just as in the book.",),
        Topic.NATURAL: ("That's a textbook paid for!",),
        Topic.DEALER_DRAWS_21: ("What are the odds of that?",),
        Topic.DOUBLE_WON: ("The chart said double!",),
        Topic.BUST: ("But the chart said hit.", "Right play. Wrong card."),
        Topic.WON: ("It works! It really works.",),
        Topic.LOST: ("It's a small sample.",),
    },
    "duke": {
        Topic.ARRIVING: ("Make room! Duke's here.",),
        Topic.YOUR_NATURAL: ("Ha! That's how it's done!",),
        Topic.NATURAL: ("Ring the bell!",),
        Topic.DEALER_NATURAL: ("Oh, come on!",),
        Topic.DOUBLE_WON: ("Twice as nice!",),
        Topic.BUST: ("Too much! Story of my life.",),
        Topic.DEALER_BUST: ("Timber!",),
        Topic.BLAME: ("{who} took my bust card!",),
        Topic.WON: ("Now we're cooking!", "Keep 'em coming!"),
        Topic.LOST: ("Just warming up.",),
    },
    "ines": {
        Topic.ARRIVING: ("Evening.",),
        Topic.NATURAL: ("How lucky.",),
        Topic.DEALER_DRAWS_21: ("Hm. Noted.",),
        Topic.DOUBLE_WON: ("Beginner's luck.",),
        Topic.BUST: ("It happens.",),
        Topic.WON: ("Oh, did I win?",),
        Topic.LOST: ("The night is long.",),
    },
    "gus": {
        Topic.ARRIVING: ("Meter's off. Deal me in.",),
        Topic.YOUR_NATURAL: ("One seat over. Typical.",),
        Topic.NATURAL: ("About time!",),
        Topic.DEALER_NATURAL: ("Red lights all the way.",),
        Topic.DEALER_DRAWS_21: ("Took the scenic route, huh?",),
        Topic.BUST: ("The dealer would've hit it too.",),
        Topic.BLAME: (
            "{who} took the bust card!",
            "{who} just had to hit, huh?",
            "{who} cost me that one.",
        ),
        Topic.WON: ("Play like the house, I say.",),
        Topic.LOST: ("There goes the airport fare.",),
    },
    "priya": {
        Topic.ARRIVING: ("Twelve hours on my feet.",),
        Topic.YOUR_NATURAL: ("A very healthy hand.",),
        Topic.NATURAL: ("Better than coffee.",),
        Topic.DEALER_NATURAL: ("Nothing anyone could do.",),
        Topic.DEALER_DRAWS_21: ("A remarkable recovery.",),
        Topic.DOUBLE_WON: ("Double the dose.",),
        Topic.BUST: ("A known side effect.",),
        Topic.DEALER_BUST: ("I'm off duty. Leave it.",),
        Topic.LOST: ("I've had worse nights.",),
    },
    "zelda": {
        Topic.ARRIVING: ("This chair has a good light.",),
        Topic.YOUR_NATURAL: ("Hold still. That's a picture.",),
        Topic.NATURAL: ("I dreamed this!",),
        Topic.DEALER_DRAWS_21: ("Overworked, if you ask me.",),
        Topic.DOUBLE_WON: ("I felt it in my elbow.",),
        Topic.BUST: ("One stroke too many.",),
        Topic.BLAME: ("{who} upset the flow!",),
        Topic.WON: ("The cards are warm tonight.",),
        Topic.LOST: ("My blue period.",),
    },
    "kofi": {
        Topic.ARRIVING: ("Got time between sets.",),
        Topic.YOUR_NATURAL: ("Now that's a solo.",),
        Topic.NATURAL: ("Right on the high note!",),
        Topic.DEALER_NATURAL: ("Stopped before the count-in.",),
        Topic.DOUBLE_WON: ("Double time!",),
        Topic.BUST: ("Cracked that note.",),
        Topic.DEALER_BUST: ("Sweet music.",),
        Topic.WON: ("I'm in the groove.",),
        Topic.LOST: ("That's how you get the blues.",),
    },
    "wen": {
        Topic.ARRIVING: ("Please, don't rise.",),
        Topic.YOUR_NATURAL: ("An open and shut case.",),
        Topic.NATURAL: ("So ordered.",),
        Topic.DEALER_NATURAL: ("No right of appeal.",),
        Topic.DEALER_DRAWS_21: ("I object, for the record.",),
        Topic.DOUBLE_WON: ("With costs.",),
        Topic.BUST: ("Overruled.",),
        Topic.DEALER_BUST: ("Justice is done.",),
        Topic.LOST: ("I dissent.",),
    },
    "rosa": {
        Topic.ARRIVING: ("Shop's shut. Let's play.",),
        Topic.YOUR_NATURAL: ("Runs like new!",),
        Topic.NATURAL: ("Started first time!",),
        Topic.DEALER_DRAWS_21: ("Built that from spare parts.",),
        Topic.DOUBLE_WON: ("Second gear!",),
        Topic.DEALER_BUST: ("Blew a gasket!",),
        Topic.BLAME: ("{who} took the bust card.",),
        Topic.WON: ("Told you it would turn over.",),
        Topic.LOST: ("I can fix this.", "Nothing I can't win back."),
    },
}
