"""The table screen. Events become beats, beats move a board, and the board is drawn."""
