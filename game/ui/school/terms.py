"""The words that a learner may not know, each with the sentence that explains it."""

MEANINGS = {
    "double": "To double is to bet twice as much, and take just one more card.",
    "surrender": "To surrender is to give up the hand and half the bet.",
    "split": "To split is to play a pair as two hands, with a bet on each.",
    "insurance": "Insurance is a side bet, offered with an ace, that the dealer has a blackjack.",
    "pair": "A pair is two cards of equal value.",
    "soft": "Soft: an ace counts 11, and can drop to 1.",
    "hard": "Hard: no ace, or only aces that count 1.",
}
