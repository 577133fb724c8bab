"""The counting ladder: eight rungs, from single cards to a shoe at a full table. No pygame."""
