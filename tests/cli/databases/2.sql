-- A database as version 2 wrote it, with a study and a set. 2.jsonl says what it holds.
PRAGMA application_id = 1952804455;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE attempts (problem INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,  pupil TEXT NOT NULL, name TEXT NOT NULL, mistakes INTEGER NOT NULL,  is_solved INTEGER NOT NULL, PRIMARY KEY (problem, pupil)) WITHOUT ROWID;
INSERT INTO "attempts" VALUES(1,'kkkkkkkkkkkkkkkkkkkkkk','Kim',1,1);
CREATE TABLE club (host_key TEXT NOT NULL, time INTEGER NOT NULL);
INSERT INTO "club" VALUES('IWnryDPskg3ztUpSAGqSAH',224);
CREATE TABLE events (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  version INTEGER NOT NULL, kind TEXT NOT NULL, colour INTEGER NOT NULL,  point INTEGER NOT NULL, time INTEGER NOT NULL, detail TEXT,  PRIMARY KEY (game, version)) WITHOUT ROWID;
CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,  created INTEGER NOT NULL, terms TEXT NOT NULL);
CREATE TABLE problems (number INTEGER PRIMARY KEY AUTOINCREMENT,  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,  goal TEXT, hint INTEGER NOT NULL, to_play INTEGER NOT NULL, is_guess INTEGER NOT NULL,  best TEXT, flaw TEXT, record TEXT NOT NULL);
INSERT INTO "problems" VALUES(1,'4Gmm9pj5gEYY','live A2',74,1,0,'alive','','(;FF[4]GM[1]CA[UTF-8]SZ[9]AW[ag][bg][cg][dg][eg][fg][fh][fi]AB[ah][bh][ch]
[dh][eh][ai][ei]C[Think.])
');
INSERT INTO "problems" VALUES(2,'4Gmm9pj5gEYY','',74,1,0,NULL,NULL,'(;FF[4]GM[1]CA[UTF-8]SZ[9]AW[ag][bg][cg][dg][eg][fg][fh][fi]AB[ah][bh][ch]
[dh][eh][ai][ei]C[Think.])
');
CREATE TABLE seats (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  colour INTEGER NOT NULL, name TEXT NOT NULL, token TEXT NOT NULL, invitation TEXT NOT NULL,  claim TEXT NOT NULL, is_computer INTEGER NOT NULL, PRIMARY KEY (game, colour)) WITHOUT ROWID;
CREATE TABLE sets (id TEXT PRIMARY KEY, token TEXT NOT NULL, title TEXT NOT NULL);
INSERT INTO "sets" VALUES('4Gmm9pj5gEYY','tXHBBKtBveJSdShWM9pZZf','Week 1');
CREATE TABLE studies (id TEXT PRIMARY KEY, token TEXT NOT NULL, stamp INTEGER NOT NULL,  warnings TEXT NOT NULL, record TEXT NOT NULL);
INSERT INTO "studies" VALUES('ejO1AXMIbqj1','IeTDLfLoEA2edKNBauwlw4',1,'["line 1, column 29: the file ends before the game''s closing '')''","line 1, column 8: no charset is declared: read as UTF-8"]','(;FF[4]GM[1]CA[UTF-8]SZ[3]PB[本因坊]
;B[bb]C[Hello];W[ac])
');
CREATE INDEX problems_by_set ON problems (set_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('problems',2);
COMMIT;
