-- A database as version 4 wrote it, with a reviewed study. 4.jsonl says what it holds.
PRAGMA application_id = 1952804455;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE attempts (problem INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,  pupil TEXT NOT NULL, mistakes INTEGER NOT NULL,  is_solved INTEGER NOT NULL, wrong_lines TEXT NOT NULL DEFAULT '', PRIMARY KEY (problem, pupil)) WITHOUT ROWID;
CREATE TABLE club (host_key TEXT NOT NULL, time INTEGER NOT NULL);
INSERT INTO "club" VALUES('xGZXbtzr0ixVoMm6a7kWhy',1558);
CREATE TABLE events (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  version INTEGER NOT NULL, kind TEXT NOT NULL, colour INTEGER NOT NULL,  point INTEGER NOT NULL, time INTEGER NOT NULL, detail TEXT,  PRIMARY KEY (game, version)) WITHOUT ROWID;
CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,  created INTEGER NOT NULL, terms TEXT NOT NULL);
CREATE TABLE holdings (id TEXT PRIMARY KEY, kind TEXT NOT NULL, client INTEGER NOT NULL,  size INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "holdings" VALUES('sPFEZilQPPtE','study',3191128336,478);
CREATE TABLE problems (number INTEGER PRIMARY KEY AUTOINCREMENT,  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,  goal TEXT, hint INTEGER NOT NULL, to_play INTEGER NOT NULL, is_guess INTEGER NOT NULL,  best TEXT, flaw TEXT, record TEXT NOT NULL, stamp INTEGER NOT NULL DEFAULT 0, request TEXT NOT NULL DEFAULT '');
CREATE TABLE pupils (number INTEGER PRIMARY KEY AUTOINCREMENT,  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE, pupil TEXT NOT NULL,  name TEXT NOT NULL, client INTEGER NOT NULL, UNIQUE (set_id, pupil));
CREATE TABLE seats (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  colour INTEGER NOT NULL, name TEXT NOT NULL, token TEXT NOT NULL, invitation TEXT NOT NULL,  claim TEXT NOT NULL, is_computer INTEGER NOT NULL, PRIMARY KEY (game, colour)) WITHOUT ROWID;
CREATE TABLE sets (id TEXT PRIMARY KEY, token TEXT NOT NULL, title TEXT NOT NULL);
CREATE TABLE studies (id TEXT PRIMARY KEY, token TEXT NOT NULL, stamp INTEGER NOT NULL,  warnings TEXT NOT NULL, record TEXT NOT NULL);
INSERT INTO "studies" VALUES('sPFEZilQPPtE','fTmFa27BEtlQxuIYpvAO35',0,'[]','(;FF[4]GM[1]CA[UTF-8]SZ[5]KM[0.5]RU[Chinese]
;B[aa]C[Mine];W[cc])
');
CREATE TABLE study_details (study TEXT PRIMARY KEY REFERENCES studies ON DELETE CASCADE,  title TEXT NOT NULL DEFAULT '', shown INTEGER, next_key INTEGER NOT NULL DEFAULT 0,  step INTEGER NOT NULL DEFAULT 0, requests TEXT NOT NULL DEFAULT '',  keys TEXT NOT NULL DEFAULT '');
INSERT INTO "study_details" VALUES('sPFEZilQPPtE','',NULL,3,0,'','0-2');
CREATE TABLE study_reviews (study TEXT PRIMARY KEY REFERENCES studies ON DELETE CASCADE,  size INTEGER NOT NULL, record TEXT NOT NULL, progress TEXT NOT NULL);
INSERT INTO "study_reviews" VALUES('sPFEZilQPPtE',412,'(;FF[4]GM[1]CA[UTF-8]SZ[5]KM[0.5]RU[Chinese]TGA[V]V[19.9]TGV[game 8118f8028730eefb]
[rules chinese-official][komi 0.5][by network 600][mistakes 1][start 19.86 0 0.988 3000 B C3 B3 C4 C2 D2 B2 B4 D1 E2 A4]
;B[aa]TGA[V][BM]V[-18.1]BM[2]TGV[move mistake 37.95][after -18.08 0 0.021 3000 W C3 B3 C4 C2 D2 B2 B4 D1 E2 A4]
;W[cc]TGA[V]V[-17.4]TGV[move sound][after -17.37 0 0.004 600 B D3 C2 C4 B4 D4 D2 B3 B2 B5 A3])
','');
CREATE TABLE study_steps (study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,  step INTEGER NOT NULL, size INTEGER NOT NULL, key_before INTEGER NOT NULL,  key_after INTEGER NOT NULL, is_comment INTEGER NOT NULL, start INTEGER NOT NULL,  length INTEGER NOT NULL, keys TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (study, step));
CREATE TABLE usage (client INTEGER PRIMARY KEY, games INTEGER NOT NULL,  others INTEGER NOT NULL, size INTEGER NOT NULL);
INSERT INTO "usage" VALUES(3191128336,0,1,478);
CREATE INDEX problems_by_set ON problems (set_id);
CREATE INDEX holdings_by_client ON holdings (client, id);
CREATE INDEX holdings_by_size ON holdings (size) WHERE kind != 'game';
CREATE TRIGGER holding_added AFTER INSERT ON holdings BEGIN  INSERT INTO usage VALUES (new.client, new.kind = 'game', new.kind != 'game', new.size)  ON CONFLICT (client) DO UPDATE SET games = games + excluded.games,  others = others + excluded.others, size = size + excluded.size; END;
CREATE TRIGGER holding_resized AFTER UPDATE ON holdings BEGIN  UPDATE usage SET size = size + new.size - old.size WHERE client = old.client; END;
CREATE TRIGGER holding_deleted AFTER DELETE ON holdings BEGIN  UPDATE usage SET games = games - (old.kind = 'game'), others = others - (old.kind != 'game'),  size = size - old.size WHERE client = old.client; END;
CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN  DELETE FROM holdings WHERE id = old.id; END;
CREATE TRIGGER study_deleted AFTER DELETE ON studies BEGIN  DELETE FROM holdings WHERE id = old.id; END;
CREATE TRIGGER set_deleted AFTER DELETE ON sets BEGIN  DELETE FROM holdings WHERE id = old.id; END;
CREATE TRIGGER problem_added AFTER INSERT ON problems BEGIN UPDATE holdings  SET size = size + length(CAST(new.record AS BLOB)) WHERE id = new.set_id; END;
CREATE TRIGGER problem_deleted AFTER DELETE ON problems BEGIN UPDATE holdings  SET size = size - length(CAST(old.record AS BLOB)) WHERE id = old.set_id; END;
CREATE TRIGGER pupil_deleted AFTER DELETE ON pupils BEGIN  UPDATE holdings SET size = size - 200 WHERE id = old.set_id; DELETE FROM attempts WHERE  pupil = old.pupil AND problem IN (SELECT number FROM problems WHERE set_id = old.set_id); END;
CREATE TRIGGER pupil_added AFTER INSERT ON pupils BEGIN  UPDATE holdings SET size = size + 200 WHERE id = new.set_id; END;
CREATE INDEX problems_by_request ON problems (set_id, request) WHERE request != '';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',0);
COMMIT;
