"""The table, as every mode shows it. A game settles each move at once, and the screen catches up.

- view: `TableView`, the one screen that paints a table, and the `Part`s that a mode adds to it.
- screen: `TableScreen`, a table view at which whole rounds are played.
- coach, aids, checks: the parts. They are the coach, the odds and count panels, and the dealer's
  question about the count.
- board: what the player has been shown so far, which is built from the game's events alone.
- animator: turns events into transitions. Each is one short movement, from a board to the next.
- playback: plays the transitions in time, with the talk and the idle motion.
- picture: draws one moment of a transition. The layout says where each thing lies.
- controls, betting: the buttons for plays, and those for bets.
"""
