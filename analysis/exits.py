"""The command's exit statuses."""

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141
