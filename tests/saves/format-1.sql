PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE cells (
    kind TEXT, number INTEGER, up INTEGER, code TEXT,
    streak INTEGER NOT NULL,
    PRIMARY KEY (kind, number, up, code)
) WITHOUT ROWID;
INSERT INTO "cells" VALUES('hard',12,3,'H',0);
INSERT INTO "cells" VALUES('hard',13,6,'S',1);
INSERT INTO "cells" VALUES('hard',15,3,'S',2);
INSERT INTO "cells" VALUES('hard',17,2,'S',1);
CREATE TABLE mistakes (
    period TEXT, situation TEXT, played TEXT, advised TEXT,
    times INTEGER NOT NULL,
    cost REAL NOT NULL,
    PRIMARY KEY (period, situation, played, advised)
) WITHOUT ROWID;
INSERT INTO "mistakes" VALUES('2027-01-02','Hard 12 v 3','stand','hit',1,1.21422140493317868959e+02);
INSERT INTO "mistakes" VALUES('all','Hard 12 v 3','stand','hit',1,1.21422140493317868959e+02);
CREATE TABLE player (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    bankroll INTEGER NOT NULL,       -- not counting what is on the table
    table_name TEXT NOT NULL,
    custom_rules TEXT NOT NULL,      -- JSON
    settings TEXT NOT NULL           -- JSON
);
INSERT INTO "player" VALUES(1,94000,'tourist','{"decks": 6, "h17": false, "double": "any", "das": true, "max_hands": 4, "resplit_aces": false, "surrender": false, "hole_card": true, "pays": "3:2", "penetration": 0.75}','{"volume": 3, "speed": "normal", "step_dealer": false, "four_colour": false, "card_back": 1, "full_screen": false, "coach": "review", "show_odds": false, "show_count": false, "welcomed": true}');
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    played_at TEXT NOT NULL,         -- local time, ISO 8601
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
INSERT INTO "rounds" VALUES(1,'2027-01-02T06:14:52','classic',1,0,100000,2500,'stand',-2500,'10S 5S','3H 4H 3S KC',-1.070153132821021984e+02,0.0,-2500,-1.070153132821021984e+02);
INSERT INTO "rounds" VALUES(2,'2027-01-02T06:14:52','classic',2,0,97500,2500,'stand',-2500,'2C 10H','3H 4H QH',-1.070153132821021984e+02,-1.21422140493317868959e+02,-5000,-3.35452767057522237337e+02);
INSERT INTO "rounds" VALUES(3,'2027-01-02T06:14:52','tourist',3,0,95000,2500,'stand',-2500,'10S 5S','3H 4H 3S KC',-3.95611710923878874269e+01,0.0,-7500,-3.7501393814991013187e+02);
INSERT INTO "rounds" VALUES(4,'2027-01-02T06:14:52','tourist',3,6,92500,2500,'stand',2500,'5D 8H','6C JD 7C',-3.95611710923878874269e+01,0.0,-5000,-414.575109242298);
INSERT INTO "rounds" VALUES(5,'2027-01-02T06:14:52','tourist',3,11,95000,2500,'stand',0,'7D KD','2S 5C JC',-3.95611710923878874269e+01,0.0,-5000,-4.54136280334685920934e+02);
INSERT INTO "rounds" VALUES(6,'2027-01-02T06:14:52','tourist',3,16,95000,1000,'',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE rules (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE);
INSERT INTO "rules" VALUES(1,'{"decks": 1, "h17": false, "double": "none", "das": false, "max_hands": 1, "resplit_aces": false, "surrender": false, "hole_card": true, "pays": "none", "penetration": 0}');
INSERT INTO "rules" VALUES(2,'{"decks": 1, "h17": true, "double": "any", "das": false, "max_hands": 4, "resplit_aces": false, "surrender": false, "hole_card": true, "pays": "6:5", "penetration": 0.5}');
CREATE TABLE shoes (
    id INTEGER PRIMARY KEY,
    rules_id INTEGER NOT NULL REFERENCES rules,
    seed TEXT NOT NULL,
    cut INTEGER NOT NULL,
    cards BLOB NOT NULL              -- a byte for each card, top first: 13 * suit + rank - 1
);
INSERT INTO "shoes" VALUES(1,1,'11',1,X'30022B032926111F0717201328191E24102D062F1A0B1B1D330A0E152A010F091C2C3223220821050D2504002E1627140C311218');
INSERT INTO "shoes" VALUES(2,1,'77766152022892',1,X'1B0209030B051201320C22111F06201A162B2E292C080A1724182F1E04211C0031270E33192D2A1D0D0726250F13143010152823');
INSERT INTO "shoes" VALUES(3,2,'11',26,X'30022B032926111F0717201328191E24102D062F1A0B1B1D330A0E152A010F091C2C3223220821050D2504002E1627140C311218');
CREATE TABLE tables (                -- each table's shoe, as it stood before any open round
    name TEXT PRIMARY KEY,
    shoe_id INTEGER NOT NULL REFERENCES shoes,
    position INTEGER NOT NULL
);
INSERT INTO "tables" VALUES('classic',2,5);
INSERT INTO "tables" VALUES('tourist',3,16);
CREATE TABLE tallies (
    period TEXT PRIMARY KEY,         -- 'all', or a day such as '2027-01-31'
    first_round INTEGER,
    rounds INTEGER, wins INTEGER, pushes INTEGER, losses INTEGER,
    staked INTEGER, net INTEGER, rebuys INTEGER,
    decisions INTEGER, mistakes INTEGER,
    house REAL, choices REAL, luck_squared REAL
);
INSERT INTO "tallies" VALUES('all',1,5,1,1,3,12500,-5000,0,5,1,-3.32714139841368080397e+02,-1.21422140493317868959e+02,2.33910673710512556136e+07);
INSERT INTO "tallies" VALUES('2027-01-02',1,5,1,1,3,12500,-5000,0,5,1,-3.32714139841368080397e+02,-1.21422140493317868959e+02,2.33910673710512556136e+07);
CREATE INDEX ungraded ON rounds (id) WHERE house IS NULL;
COMMIT;
