-- A database as version 2 wrote it, with games, a study and a set. 2.jsonl says what it holds.
PRAGMA application_id = 1952804455;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE attempts (problem INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,  pupil TEXT NOT NULL, name TEXT NOT NULL, mistakes INTEGER NOT NULL,  is_solved INTEGER NOT NULL, PRIMARY KEY (problem, pupil)) WITHOUT ROWID;
INSERT INTO "attempts" VALUES(1,'kkkkkkkkkkkkkkkkkkkkkk','Kim',1,1);
CREATE TABLE club (host_key TEXT NOT NULL, time INTEGER NOT NULL);
INSERT INTO "club" VALUES('IWnryDPskg3ztUpSAGqSAH',977);
CREATE TABLE events (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  version INTEGER NOT NULL, kind TEXT NOT NULL, colour INTEGER NOT NULL,  point INTEGER NOT NULL, time INTEGER NOT NULL, detail TEXT,  PRIMARY KEY (game, version)) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,'seat',0,0,345,NULL);
INSERT INTO "events" VALUES(1,2,'seat',0,0,367,NULL);
INSERT INTO "events" VALUES(1,3,'start',0,0,367,NULL);
INSERT INTO "events" VALUES(1,4,'play',1,16,389,NULL);
INSERT INTO "events" VALUES(1,5,'play',1,6,413,NULL);
INSERT INTO "events" VALUES(1,6,'play',2,18,437,NULL);
INSERT INTO "events" VALUES(1,7,'play',1,12,453,NULL);
INSERT INTO "events" VALUES(1,8,'play',2,13,477,NULL);
INSERT INTO "events" VALUES(1,9,'play',1,17,497,NULL);
INSERT INTO "events" VALUES(1,10,'play',2,8,517,NULL);
INSERT INTO "events" VALUES(1,11,'play',1,7,541,NULL);
INSERT INTO "events" VALUES(1,12,'play',2,23,569,NULL);
INSERT INTO "events" VALUES(1,13,'play',1,22,585,NULL);
INSERT INTO "events" VALUES(1,14,'play',2,3,617,NULL);
INSERT INTO "events" VALUES(1,15,'play',1,2,629,NULL);
INSERT INTO "events" VALUES(1,16,'play',2,20,657,NULL);
INSERT INTO "events" VALUES(1,17,'play',1,-1,681,NULL);
INSERT INTO "events" VALUES(1,18,'play',2,-1,697,NULL);
INSERT INTO "events" VALUES(1,19,'marks',0,0,733,'20');
INSERT INTO "events" VALUES(1,20,'accept',1,0,753,NULL);
INSERT INTO "events" VALUES(1,21,'accept',2,0,769,NULL);
INSERT INTO "events" VALUES(2,1,'start',0,0,778,NULL);
INSERT INTO "events" VALUES(2,2,'play',1,0,809,NULL);
INSERT INTO "events" VALUES(2,3,'play',2,3,821,NULL);
INSERT INTO "events" VALUES(2,4,'play',1,2,849,NULL);
CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,  created INTEGER NOT NULL, terms TEXT NOT NULL);
INSERT INTO "games" VALUES(1,'sgWECumKr6Uc',1798219598,'{"opponent":"friend","level":3,"board":"5x5","rules":"chinese counting=area ko=simple long-cycle=play-on suicide=multi ties=white seki-points=yes strict-territory=no placement=free handicap-order=european compensation=n start=empty ending=agree pass-stones=no three-passes=no first-pass-point=no first-capture=no emptied-point-ban=no corner-bonus=no","komi":"0.5","handicap":2,"clock":"10m+3x30s","coords":"standard","hints":true}');
INSERT INTO "games" VALUES(2,'fbZzV5EZzF9j',1798219598,'{"opponent":"local","level":3,"graph":"a\nb\nc\ntail\na b\na c\nb c\nc tail\n","rules":"aga counting=area ko=situational long-cycle=play-on suicide=none ties=draw seki-points=yes strict-territory=no placement=either handicap-order=european compensation=n-1 start=empty ending=agree-or-stay pass-stones=yes three-passes=no first-pass-point=no first-capture=no emptied-point-ban=no corner-bonus=no","komi":"7.5","handicap":0,"clock":"none","coords":"standard","hints":true}');
CREATE TABLE problems (number INTEGER PRIMARY KEY AUTOINCREMENT,  set_id TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,  goal TEXT, hint INTEGER NOT NULL, to_play INTEGER NOT NULL, is_guess INTEGER NOT NULL,  best TEXT, flaw TEXT, record TEXT NOT NULL);
INSERT INTO "problems" VALUES(1,'4Gmm9pj5gEYY','live A2',74,1,0,'alive','','(;FF[4]GM[1]CA[UTF-8]SZ[9]AW[ag][bg][cg][dg][eg][fg][fh][fi]AB[ah][bh][ch]
[dh][eh][ai][ei]C[Think.])
');
INSERT INTO "problems" VALUES(2,'4Gmm9pj5gEYY','',74,1,0,NULL,NULL,'(;FF[4]GM[1]CA[UTF-8]SZ[9]AW[ag][bg][cg][dg][eg][fg][fh][fi]AB[ah][bh][ch]
[dh][eh][ai][ei]C[Think.])
');
CREATE TABLE seats (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,  colour INTEGER NOT NULL, name TEXT NOT NULL, token TEXT NOT NULL, invitation TEXT NOT NULL,  claim TEXT NOT NULL, is_computer INTEGER NOT NULL, PRIMARY KEY (game, colour)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,1,'Ann','VNzJ3duhPpl7LwDYnSemo9','','',0);
INSERT INTO "seats" VALUES(1,2,'','Kp3mndUw6wJGwM3v2S9hqR','Hm7pokWaEPYXfCozjU6s04','',0);
INSERT INTO "seats" VALUES(2,1,'','zmyRnJkWrA2BXJFWWG8qLO','','',0);
INSERT INTO "seats" VALUES(2,2,'','zmyRnJkWrA2BXJFWWG8qLO','','',0);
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
