"""The tour's screens: the map, a room, a match, its result, and what it wins."""
