"""The counting ladder's screens, and counting mode at the table."""
