-- A database as version 3 wrote it, with games, an edited study and a set. 3.jsonl says what it holds.
PRAGMA application_id = 1952804455;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE attempts (problem INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,  pupil TEXT NOT NULL, mistakes INTEGER NOT NULL,  is_solved INTEGER NOT NULL, wrong_lines TEXT NOT NULL DEFAULT '', PRIMARY KEY (problem, pupil)) WITHOUT ROWID;
INSERT INTO "attempts" VALUES(1,'kkkkkkkkkkkkkkkkkkkkkk',1,0,'ad6df431 ');
CREATE TABLE club (host_key TEXT NOT NULL, time INTEGER NOT NULL);
INSERT INTO "club" VALUES('J7nVJnSv3SoOecU4Y5tHpa',220);
CREATE TABLE events (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  version INTEGER NOT NULL, kind TEXT NOT NULL, colour INTEGER NOT NULL,  point INTEGER NOT NULL, time INTEGER NOT NULL, detail TEXT,  PRIMARY KEY (game, version)) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,'seat',0,0,25,NULL);
INSERT INTO "events" VALUES(1,2,'seat',0,0,28,NULL);
INSERT INTO "events" VALUES(1,3,'start',0,0,28,NULL);
INSERT INTO "events" VALUES(1,4,'play',1,12,30,NULL);
INSERT INTO "events" VALUES(1,5,'play',2,16,32,NULL);
INSERT INTO "events" VALUES(1,6,'seat',0,0,34,NULL);
INSERT INTO "events" VALUES(1,7,'pause',0,0,34,NULL);
INSERT INTO "events" VALUES(2,1,'start',0,0,36,NULL);
INSERT INTO "events" VALUES(2,2,'play',1,12,39,NULL);
INSERT INTO "events" VALUES(2,3,'play',2,20,41,NULL);
INSERT INTO "events" VALUES(2,4,'play',1,-1,43,NULL);
INSERT INTO "events" VALUES(2,5,'play',2,-1,45,NULL);
INSERT INTO "events" VALUES(2,6,'marks',0,0,87,'20');
INSERT INTO "events" VALUES(2,7,'marks',1,0,91,'12 20');
CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,  created INTEGER NOT NULL, terms TEXT NOT NULL);
INSERT INTO "games" VALUES(1,'oYAb3HvT2hmN',1798707030,'{"opponent":"friend","level":3,"board":"5x5","rules":"japanese counting=territory ko=simple long-cycle=play-on suicide=none ties=white seki-points=no strict-territory=no placement=fixed handicap-order=european compensation=none start=empty ending=agree pass-stones=no three-passes=no first-pass-point=no first-capture=no emptied-point-ban=no corner-bonus=no button=no","komi":"6.5","handicap":0,"clock":"10m","coords":"standard","hints":true}');
INSERT INTO "games" VALUES(2,'zW3Ctk4x9NPp',1798707030,'{"opponent":"local","level":3,"board":"5x5","rules":"japanese counting=territory ko=simple long-cycle=play-on suicide=none ties=white seki-points=no strict-territory=no placement=fixed handicap-order=european compensation=none start=empty ending=agree pass-stones=no three-passes=no first-pass-point=no first-capture=no emptied-point-ban=no corner-bonus=no button=no","komi":"6.5","handicap":0,"clock":"none","coords":"standard","hints":true}');
CREATE TABLE holdings (id TEXT PRIMARY KEY, kind TEXT NOT NULL, client INTEGER NOT NULL,  size INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "holdings" VALUES('JxV39JrlcZ3D','set',33048,572);
INSERT INTO "holdings" VALUES('aGWkfmG2wBBa','study',33048,166);
INSERT INTO "holdings" VALUES('oYAb3HvT2hmN','game',33048,442);
INSERT INTO "holdings" VALUES('zW3Ctk4x9NPp','game',33048,449);
CREATE TABLE problems (number INTEGER PRIMARY KEY AUTOINCREMENT,  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,  goal TEXT, hint INTEGER NOT NULL, to_play INTEGER NOT NULL, is_guess INTEGER NOT NULL,  best TEXT, flaw TEXT, record TEXT NOT NULL, stamp INTEGER NOT NULL DEFAULT 0, request TEXT NOT NULL DEFAULT '');
INSERT INTO "problems" VALUES(1,'JxV39JrlcZ3D','live A2',74,1,0,'alive','','(;FF[4]GM[1]CA[UTF-8]SZ[9]AW[ag][bg][cg][dg][eg][fg][fh][fi]AB[ah][bh][ch]
[dh][eh][ai][ei])
',0,'');
INSERT INTO "problems" VALUES(2,'JxV39JrlcZ3D','kill B1',-2,2,0,NULL,NULL,'(;FF[4]GM[1]CA[UTF-8]SZ[7]AB[cd][ae][be][af]AW[bf][cf][ag][cg]
;B[bg]C[Ko é])
',0,'');
CREATE TABLE pupils (number INTEGER PRIMARY KEY AUTOINCREMENT,  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE, pupil TEXT NOT NULL,  name TEXT NOT NULL, client INTEGER NOT NULL, UNIQUE (set_id, pupil));
INSERT INTO "pupils" VALUES(1,'JxV39JrlcZ3D','kkkkkkkkkkkkkkkkkkkkkk','Kim',33048);
INSERT INTO "pupils" VALUES(2,'JxV39JrlcZ3D','oooooooooooooooooooooo','Oz',33048);
CREATE TABLE seats (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  colour INTEGER NOT NULL, name TEXT NOT NULL, token TEXT NOT NULL, invitation TEXT NOT NULL,  claim TEXT NOT NULL, is_computer INTEGER NOT NULL, PRIMARY KEY (game, colour)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,1,'Ann','','mB31BUuqKjl8ywlFk4NFdG','',0);
INSERT INTO "seats" VALUES(1,2,'','0DlEtTZbj2UUsr8j7xvWmI','qSHHZTsSJpu0HW9o5GA4sA','',0);
INSERT INTO "seats" VALUES(2,1,'','2qCFyliQDuF5vmUatCpABd','','',0);
INSERT INTO "seats" VALUES(2,2,'','2qCFyliQDuF5vmUatCpABd','','',0);
CREATE TABLE sets (id TEXT PRIMARY KEY, token TEXT NOT NULL, title TEXT NOT NULL);
INSERT INTO "sets" VALUES('JxV39JrlcZ3D','esYIkwHsbjdgleScS0fRQ3','Week 2');
CREATE TABLE studies (id TEXT PRIMARY KEY, token TEXT NOT NULL, stamp INTEGER NOT NULL,  warnings TEXT NOT NULL, record TEXT NOT NULL);
INSERT INTO "studies" VALUES('aGWkfmG2wBBa','VHA2Uqje7M8EVe3kEH9Nch',4,'[]','(;FF[4]GM[1]CA[UTF-8]SZ[7]AB[af][ae][be][cd]AW[ag][bf][cg][cf]
;B[bg]C[Ko é]
(;W[aa];B[dd])
(;W[bb]))
');
CREATE TABLE study_details (study TEXT PRIMARY KEY REFERENCES studies ON DELETE CASCADE,  title TEXT NOT NULL DEFAULT '', shown INTEGER, next_key INTEGER NOT NULL DEFAULT 0,  step INTEGER NOT NULL DEFAULT 0, requests TEXT NOT NULL DEFAULT '',  keys TEXT NOT NULL DEFAULT '');
INSERT INTO "study_details" VALUES('aGWkfmG2wBBa','A ko',4,5,2,'rrrrrrrrrrrrrrrrrrrrrr00000004','0-2 4-4 3-3');
CREATE TABLE study_steps (study TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,  step INTEGER NOT NULL, size INTEGER NOT NULL, key_before INTEGER NOT NULL,  key_after INTEGER NOT NULL, is_comment INTEGER NOT NULL, start INTEGER NOT NULL,  length INTEGER NOT NULL, keys TEXT NOT NULL, text TEXT NOT NULL, PRIMARY KEY (study, step));
INSERT INTO "study_steps" VALUES('aGWkfmG2wBBa',1,3,2,4,0,77,6,'0-3','');
INSERT INTO "study_steps" VALUES('aGWkfmG2wBBa',2,11,1,1,1,69,8,'0-2 4-4 3-3','');
INSERT INTO "study_steps" VALUES('aGWkfmG2wBBa',3,19,3,1,0,77,24,'0-2 4-4',';W[aa];B[dd]');
CREATE TABLE usage (client INTEGER PRIMARY KEY, games INTEGER NOT NULL,  others INTEGER NOT NULL, size INTEGER NOT NULL);
INSERT INTO "usage" VALUES(33048,2,2,1629);
CREATE INDEX problems_by_set ON problems (set_id);
CREATE INDEX problems_by_request ON problems (set_id, request) WHERE request != '';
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
INSERT INTO "sqlite_sequence" VALUES('problems',2);
COMMIT;
