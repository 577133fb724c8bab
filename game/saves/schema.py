"""The save format. Money is in cents. Any change to it needs a new VERSION and a migration."""

from game.core import TABLES

VERSION = 1

SCHEMA = """
CREATE TABLE player (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    bankroll INTEGER NOT NULL,       -- not counting what is on the table
    table_name TEXT NOT NULL,
    custom_rules TEXT NOT NULL,      -- JSON
    settings TEXT NOT NULL           -- JSON
);
CREATE TABLE rules (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
CREATE TABLE shoes (
    id INTEGER PRIMARY KEY,
    rules_id INTEGER NOT NULL REFERENCES rules,
    seed TEXT NOT NULL,
    cut INTEGER NOT NULL,
    cards BLOB NOT NULL              -- a byte for each card, top first: 13 * suit + rank - 1
);
CREATE TABLE tables (                -- each table's shoe, as it stood before any open round
    name TEXT PRIMARY KEY,
    shoe_id INTEGER NOT NULL REFERENCES shoes,
    position INTEGER NOT NULL
);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    played_at TEXT NOT NULL,         -- when it ended, in local time, ISO 8601
    table_name TEXT NOT NULL,
    shoe_id INTEGER NOT NULL REFERENCES shoes,
    position INTEGER NOT NULL,
    bankroll INTEGER NOT NULL,       -- before the bet
    bet INTEGER NOT NULL,
    actions TEXT NOT NULL,           -- names, with spaces between
    -- NULL until the round is over:
    net INTEGER,
    player_cards TEXT,
    dealer_cards TEXT,
    -- NULL until it is graded:
    house REAL,
    choices REAL,
    running_net INTEGER,             -- this round and all before it
    running_expected REAL
);
CREATE INDEX ungraded ON rounds (id) WHERE house IS NULL;
CREATE TABLE tallies (
    period TEXT PRIMARY KEY,         -- 'all', or a day such as '2027-01-31'
    first_round INTEGER,
    rounds INTEGER, wins INTEGER, pushes INTEGER, losses INTEGER,
    staked INTEGER, net INTEGER, rebuys INTEGER,
    decisions INTEGER, mistakes INTEGER,
    house REAL, choices REAL, luck_squared REAL
);
CREATE TABLE mistakes (
    period TEXT, situation TEXT, played TEXT, advised TEXT,
    times INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (period, situation, played, advised)
) WITHOUT ROWID;
CREATE TABLE cells (
    kind TEXT, number INTEGER, up INTEGER, code TEXT,
    streak INTEGER NOT NULL,
    PRIMARY KEY (kind, number, up, code)
) WITHOUT ROWID;
"""

CUSTOM = "custom"
TABLE_NAMES = (*TABLES, CUSTOM)

PROGRESS = ("tables", "rounds", "shoes", "rules", "tallies", "mistakes", "cells")
"""The tables that starting over empties."""
