BEGIN TRANSACTION;
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    at TEXT NOT NULL,
    source TEXT NOT NULL,
    tap TEXT,
    type TEXT NOT NULL,
    version INTEGER NOT NULL,
    data TEXT NOT NULL,
    retracts INTEGER,
    hash TEXT NOT NULL
);
INSERT INTO "events" VALUES(1,1,0,'2026-12-25T08:02:35.233+00:00','dealer',NULL,'players-seated',1,'{"seats":[1,2,3]}',NULL,'15279929219c7887f335551e95e1c5dd4854ae4894322a60597d8404494c48ee');
INSERT INTO "events" VALUES(2,2,0,'2026-12-25T08:02:35.247+00:00','dealer',NULL,'button-moved',1,'{"seat":1}',NULL,'6db33d73f4f34411635f6116bd1a56dbf5c65e559d5a17421d74c69e0db6a61f');
INSERT INTO "events" VALUES(3,3,1,'2026-12-25T08:02:35.249+00:00','dealer',NULL,'hand-started',1,'{"number":1,"house":{"game":"holdem","mode":"full","seats":4,"structure":"no-limit","decimals":0,"smallest_chip":1,"small_blind":1,"big_blind":2,"rake_basis_points":1000,"rake_cap":5,"no_flop_no_drop":false,"jackpot_drop":1,"jackpot_min_pot":0},"seats":[1,2,3],"button":1,"small_blind":2,"big_blind":3}',NULL,'5e34e100d87aeb18b4f2c209f97d28b25c6aef75eeac3ce0dd429c9cf4fd06ea');
INSERT INTO "events" VALUES(4,3,1,'2026-12-25T08:02:35.249+00:00','dealer',NULL,'blind-posted',1,'{"seat":2,"blind":"small","amount":1}',NULL,'edb283bf77965cc9d3025389338afa02afbd8fc1256d92c669f0668da8a5b0f9');
INSERT INTO "events" VALUES(5,3,1,'2026-12-25T08:02:35.249+00:00','dealer',NULL,'blind-posted',1,'{"seat":3,"blind":"big","amount":2}',NULL,'ff45a481e82e4ae155270532c90b3a74843075670cf809d80c35295c453b47c6');
INSERT INTO "events" VALUES(6,3,1,'2026-12-25T08:02:35.249+00:00','dealer',NULL,'announced',1,'{"text":"Blinds, please."}',NULL,'2100f2fbe9b2a935e987d9ce7c68d15d6270e137bad50007c0d9093eed83b36f');
INSERT INTO "events" VALUES(7,7,1,'2026-12-25T08:02:35.253+00:00','dealer',NULL,'acted',1,'{"seat":1,"action":"fold","to":0,"all_in":false}',NULL,'961b75d6d1a1bf516a11b5e275a028c324073defa54ead5c889b929a5ee8881b');
INSERT INTO "events" VALUES(8,8,1,'2026-12-25T08:02:35.256+00:00','dealer',NULL,'retracted',1,'{"batch":7}',7,'29b52c3b3175c1e810b1c4eb6992e14b088391a0929d20ea446f7d6c010b60b4');
INSERT INTO "events" VALUES(9,9,1,'2026-12-25T08:02:35.258+00:00','dealer',NULL,'acted',1,'{"seat":1,"action":"raise","to":null,"all_in":true}',NULL,'b4d455ec95b60670fc1fc6e70c6562ecf7c3e856c3b7134ae5cc4b7fb838c58b');
INSERT INTO "events" VALUES(10,9,1,'2026-12-25T08:02:35.258+00:00','dealer',NULL,'announced',1,'{"text":"All in."}',NULL,'ab2853a7c0dcc97712a1675c0e53970f9609b4855fc23c5a2b6b240ff07baf49');
INSERT INTO "events" VALUES(11,11,1,'2026-12-25T08:02:35.260+00:00','dealer',NULL,'acted',1,'{"seat":2,"action":"call","to":null,"all_in":false}',NULL,'9a5aae79b822a78a248702649bf8e17113b4c8bc2401e4d73d9f694a8c32c6d1');
INSERT INTO "events" VALUES(12,12,1,'2026-12-25T08:02:35.261+00:00','dealer',NULL,'all-in-counted',1,'{"seat":1,"to":40}',NULL,'7e48c0d53da03a82d2e118d9aa6b9a3d52f628ad18618027dbb48119b6464070');
INSERT INTO "events" VALUES(13,12,1,'2026-12-25T08:02:35.261+00:00','dealer',NULL,'announced',1,'{"text":"The all-in is 40."}',NULL,'53c5fd1e9c832a936818875e144be58760ad2617e137bd1eb6dde35b62d6cf26');
INSERT INTO "events" VALUES(14,14,1,'2026-12-25T08:02:35.264+00:00','dealer',NULL,'acted',1,'{"seat":3,"action":"call","to":40,"all_in":false}',NULL,'cda3bcb1e4645cc6525a410dfc718afa0c18f765e76a06b7b43d073f28265ad0');
INSERT INTO "events" VALUES(15,14,1,'2026-12-25T08:02:35.264+00:00','dealer',NULL,'round-closed',1,'{"betting_over":false}',NULL,'426e690d7faef0e0ab9c5d936a3a3a2529bdb53aab74b42b36dcd3a3b5bde6ac');
INSERT INTO "events" VALUES(16,14,1,'2026-12-25T08:02:35.264+00:00','dealer',NULL,'announced',1,'{"text":"Three players."}',NULL,'c5d16711c099a01be9f79ed008d646aa2dd580e772808ed4ffbc593947f3d374');
INSERT INTO "events" VALUES(17,17,1,'2026-12-25T08:02:35.267+00:00','dealer',NULL,'acted',1,'{"seat":2,"action":"bet","to":10,"all_in":false}',NULL,'53742da27bb0c3584c2e1b315e8a7088b8330024a72cc3b5461588aa1420dac8');
INSERT INTO "events" VALUES(18,17,1,'2026-12-25T08:02:35.267+00:00','dealer',NULL,'announced',1,'{"text":"Bet 10."}',NULL,'54154d22d2a0c03b37982ee8dfa769b303169dc3d553794f743a1807fc2cc3c3');
INSERT INTO "events" VALUES(19,19,1,'2026-12-25T08:02:35.269+00:00','dealer',NULL,'acted',1,'{"seat":3,"action":"fold","to":0,"all_in":false}',NULL,'7f770e44121d3d4f09417b74cd6bac2be7ffbda41e2a931f0a0e3def7a2d7af5');
INSERT INTO "events" VALUES(20,19,1,'2026-12-25T08:02:35.269+00:00','dealer',NULL,'uncalled-returned',1,'{"seat":2,"amount":10}',NULL,'c60eb0ff2d4e467fde1b68b79165e007683692eec3eb7c216cc579ad513967f8');
INSERT INTO "events" VALUES(21,19,1,'2026-12-25T08:02:35.269+00:00','dealer',NULL,'round-closed',1,'{"betting_over":true}',NULL,'5c4d71d2ee1ec58e85728aba61f182b259790dbe023d6861f3ce229c0114f9da');
INSERT INTO "events" VALUES(22,19,1,'2026-12-25T08:02:35.269+00:00','dealer',NULL,'announced',1,'{"text":"Heads up."}',NULL,'e51237cecc2571c82cdbb0156dac39ff9ca46a475c90ca0c5377717598e0af29');
INSERT INTO "events" VALUES(23,23,1,'2026-12-25T08:02:35.272+00:00','table',NULL,'asked',1,'{"text":"Enter the flop: it could not be read.","zone":"board","wanted":"street","seat":null}',NULL,'31ac90b29e95bc08c4f8faf94592f2740dca8e9912ada44ffc9caf5eccfe11f8');
INSERT INTO "events" VALUES(24,24,1,'2026-12-25T08:02:35.275+00:00','dealer',NULL,'answered',1,'{"question":{"text":"Enter the flop: it could not be read.","zone":"board","wanted":"street","seat":null},"answer":"Dismissed"}',NULL,'ffe1f4bb3341647bdc96c5b05a93ce618b4560c1bb4aa15ef16d8c765396a6d5');
INSERT INTO "events" VALUES(25,25,1,'2026-12-25T08:02:35.279+00:00','dealer',NULL,'board-dealt',1,'{"street":"flop","cards":["2c","7d","9h"]}',NULL,'b3acd00c889485718f08a58ac817ecf73ac22cc59a0c5e5efe10cdf5017ced16');
INSERT INTO "events" VALUES(26,25,1,'2026-12-25T08:02:35.279+00:00','dealer',NULL,'board-dealt',1,'{"street":"turn","cards":["Jc"]}',NULL,'4d04bb3a5adc0470d6cf562238b07e2820fa8ff0e96c7035157b141a8c111e25');
INSERT INTO "events" VALUES(27,25,1,'2026-12-25T08:02:35.279+00:00','dealer',NULL,'board-dealt',1,'{"street":"river","cards":["3s"]}',NULL,'cbf0d7c7b22de880654f4592a7723fee035ce3f23187cffb1591c17bb6e77c4e');
INSERT INTO "events" VALUES(28,25,1,'2026-12-25T08:02:35.279+00:00','dealer',NULL,'announced',1,'{"text":"Seat 2, show, please."}',NULL,'34803a397527756b4107c771e365c98e4cd6ddc8449d528bce1319c3276aea3a');
INSERT INTO "events" VALUES(29,29,1,'2026-12-25T08:02:35.282+00:00','dealer',NULL,'card-corrected',1,'{"wrong":"7d","right":"7h"}',NULL,'ce51cc1ff6fd407bcc063ba874b304b3b6ecd9a1934a11d645f12a926b89782f');
INSERT INTO "events" VALUES(30,30,1,'2026-12-25T08:02:35.286+00:00','dealer',NULL,'hand-tabled',1,'{"seat":1,"cards":["As","Ad"]}',NULL,'3647bc8d16fc6caa3425eb2b11910c5d19bcef05093a5d83d812620e645c6bc4');
INSERT INTO "events" VALUES(31,30,1,'2026-12-25T08:02:35.286+00:00','dealer',NULL,'announced',1,'{"text":"Seat 1, pair of aces."}',NULL,'dbd7f24c4dbf0fcb88bac1d905a5668461340b6118b9bc7da1c0462a7290f1b1');
INSERT INTO "events" VALUES(32,32,1,'2026-12-25T08:02:35.290+00:00','dealer',NULL,'hand-mucked',1,'{"seat":2}',NULL,'dc978b090e15826377f46b6a417f1129d7444e75c6d63fc0692c20848988617d');
INSERT INTO "events" VALUES(33,33,1,'2026-12-25T08:02:35.294+00:00','dealer',NULL,'hand-ended',1,'{"outcome":"showdown","winners":[1],"shown":[{"seat":1,"name":"Pair of aces","five":["As","Ad","Jc","9h","7h"]}],"pots":[{"amount":120,"seats":[1,2],"rake":5,"jackpot":1,"shares":[{"seat":1,"amount":114}]}],"refunds":[],"uncounted":[],"reason":""}',NULL,'88d070f23c289d212510f96ac3271ce1e846940fa0656591906f15fc01faf973');
INSERT INTO "events" VALUES(34,33,1,'2026-12-25T08:02:35.294+00:00','dealer',NULL,'announced',1,'{"text":"Seat 1 wins: pair of aces."}',NULL,'37760e4147d702b0b480544c328fbba7d918498928ecaaa8fa1099eb6eb1ea0d');
INSERT INTO "events" VALUES(35,35,2,'2026-12-25T08:02:35.299+00:00','dealer',NULL,'hand-started',1,'{"number":2,"house":{"game":"holdem","mode":"full","seats":4,"structure":"no-limit","decimals":0,"smallest_chip":1,"small_blind":1,"big_blind":2,"rake_basis_points":1000,"rake_cap":5,"no_flop_no_drop":false,"jackpot_drop":1,"jackpot_min_pot":0},"seats":[1,2,3],"button":2,"small_blind":3,"big_blind":1}',NULL,'25f58c91f86a451d0a9fd1fdaceb0c12c0620d2819b89c0d616356f119a86efc');
INSERT INTO "events" VALUES(36,35,2,'2026-12-25T08:02:35.299+00:00','dealer',NULL,'blind-posted',1,'{"seat":3,"blind":"small","amount":1}',NULL,'afb9586e5472e8ab9feac7f48427ccfb509388cd2006044b599669d1a1e11c5b');
INSERT INTO "events" VALUES(37,35,2,'2026-12-25T08:02:35.299+00:00','dealer',NULL,'blind-posted',1,'{"seat":1,"blind":"big","amount":2}',NULL,'78b30c6b97043ddc42041ad101dd61e64aad6ee0c5447016a349b284a54d967e');
INSERT INTO "events" VALUES(38,35,2,'2026-12-25T08:02:35.299+00:00','dealer',NULL,'announced',1,'{"text":"Blinds, please."}',NULL,'a9195d0a735fe49f2a92042d2e11dff2f485329b3d4ec8bdc2463b41a7c526bd');
INSERT INTO "events" VALUES(39,39,2,'2026-12-25T08:02:35.301+00:00','dealer',NULL,'hand-ended',1,'{"outcome":"void","winners":[],"shown":[],"pots":[],"refunds":[{"seat":1,"amount":2},{"seat":3,"amount":1}],"uncounted":[],"reason":"Misdeal"}',NULL,'808a4edf34d998fae6ff7c6fb9e699209cefa5fa31a91665ce15380985f29082');
INSERT INTO "events" VALUES(40,39,2,'2026-12-25T08:02:35.301+00:00','dealer',NULL,'announced',1,'{"text":"The hand is void. Floor, please."}',NULL,'952979efc71cbe3f5ebb9d78811da66beb0b9ed6fa8f6b474e47810458fc7a3c');
CREATE INDEX events_by_hand ON events (hand);
CREATE INDEX events_by_type ON events (type);
CREATE INDEX events_by_tap ON events (tap) WHERE tap IS NOT NULL;
CREATE INDEX events_by_retraction ON events (retracts) WHERE retracts IS NOT NULL;
CREATE TRIGGER events_stay BEFORE UPDATE ON events
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER events_remain BEFORE DELETE ON events
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
COMMIT;
PRAGMA user_version = 1;
