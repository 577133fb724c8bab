"""The table screen. A game settles each move at once, and the screen catches up with it.

- board: what the player has been shown so far, which is built from the game's events alone.
- beat: one short movement, from a board to the next. A script is a string of them.
- choreography: the turning of events into beats.
- show: the beats played out in time, with the talk and the idle motion.
- picture: one moment of a beat, as it is drawn. The layout says where each thing lies.
- controls, tools: the main row of buttons, and the small ones at its two ends.
- aids: the help that a player can switch on, which is the coach, the odds and the count.
"""
