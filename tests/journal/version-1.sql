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
INSERT INTO "events" VALUES(1,1,0,'2026-12-25T07:34:43.288+00:00','dealer',NULL,'players-seated',1,'{"seats":[1,2,3]}',NULL,'8a41d0f275ac7c2e30e364fa3e27c6399060b50512b6269b8ef08192fa21d3a6');
INSERT INTO "events" VALUES(2,2,0,'2026-12-25T07:34:43.312+00:00','dealer',NULL,'button-moved',1,'{"seat":1}',NULL,'45767ffa53a8c651c5a41a65b7f5e6fd81d35a3c37e5862b4b2223e00e7439bc');
INSERT INTO "events" VALUES(3,3,1,'2026-12-25T07:34:43.315+00:00','dealer',NULL,'hand-started',1,'{"number":1,"house":{"game":"holdem","mode":"full","seats":4,"structure":"no-limit","decimals":0,"smallest_chip":1,"small_blind":1,"big_blind":2,"rake_basis_points":1000,"rake_cap":5,"no_flop_no_drop":false,"jackpot_drop":1,"jackpot_min_pot":0},"seats":[1,2,3],"button":1,"small_blind":2,"big_blind":3}',NULL,'56a32f767ad5854a30c8342180da9b34dbd48f43e16b254341073e9f05800405');
INSERT INTO "events" VALUES(4,3,1,'2026-12-25T07:34:43.315+00:00','dealer',NULL,'blind-posted',1,'{"seat":2,"blind":"small","amount":1}',NULL,'df89de24950e4aefd7d526b72bd8721b3e7e84a06d221b05075b5ac78f349e57');
INSERT INTO "events" VALUES(5,3,1,'2026-12-25T07:34:43.315+00:00','dealer',NULL,'blind-posted',1,'{"seat":3,"blind":"big","amount":2}',NULL,'715d3b58030d3ea78919c8311733186b26d4b71b4ba4268fd0de03a34e440eb2');
INSERT INTO "events" VALUES(6,3,1,'2026-12-25T07:34:43.315+00:00','dealer',NULL,'announced',1,'{"text":"Blinds, please."}',NULL,'9d8482cf0d68684a8948d11cf506aa88824ca8388c0dd71c72312230a6594035');
INSERT INTO "events" VALUES(7,7,1,'2026-12-25T07:34:43.325+00:00','dealer',NULL,'acted',1,'{"seat":1,"action":"fold","to":0,"all_in":false}',NULL,'e07ad761825346c53fa4024c1f35a03d2f09eb429102ee8b671b96d059d3c0f8');
INSERT INTO "events" VALUES(8,8,1,'2026-12-25T07:34:43.333+00:00','dealer',NULL,'retracted',1,'{"batch":7}',7,'508a890848e396cab939fe252f422d5fc252e2c4bdd82fb405c4a8283090874a');
INSERT INTO "events" VALUES(9,9,1,'2026-12-25T07:34:43.341+00:00','dealer',NULL,'acted',1,'{"seat":1,"action":"raise","to":null,"all_in":true}',NULL,'15429b7d24aa978dabc3b0761970c95c7b1723354b7671c517d93f0b9ec29a22');
INSERT INTO "events" VALUES(10,9,1,'2026-12-25T07:34:43.341+00:00','dealer',NULL,'announced',1,'{"text":"All in."}',NULL,'55263126211a8e2f098284a8dc31ab0cc6e7ce333bce9be2495560d0bd88d254');
INSERT INTO "events" VALUES(11,11,1,'2026-12-25T07:34:43.345+00:00','dealer',NULL,'acted',1,'{"seat":2,"action":"call","to":null,"all_in":false}',NULL,'6504dfea675c520b3979600aaaa702737bc2870cf6dd2fbd36e677e9dc38d6f7');
INSERT INTO "events" VALUES(12,12,1,'2026-12-25T07:34:43.353+00:00','dealer',NULL,'acted',1,'{"seat":3,"action":"call","to":null,"all_in":false}',NULL,'7717a55dc17a45fabd5d7114f0f2d33a88d94987f38af7c4a21b5eb904c8c117');
INSERT INTO "events" VALUES(13,12,1,'2026-12-25T07:34:43.353+00:00','dealer',NULL,'round-closed',1,'{"betting_over":false}',NULL,'4ee2db50d1a9bbb1ce0aac9a3700af86ffc4a3ebfe1f7410943bd2f536f577db');
INSERT INTO "events" VALUES(14,12,1,'2026-12-25T07:34:43.353+00:00','dealer',NULL,'announced',1,'{"text":"Three players."}',NULL,'5880bd90c08ede3df2b5b665c34771803b3341c10f6e4b53f573aac4ec063341');
INSERT INTO "events" VALUES(15,15,1,'2026-12-25T07:34:43.356+00:00','dealer',NULL,'all-in-counted',1,'{"seat":1,"to":40}',NULL,'2384556cfbd9a379dea16ee4f483c9dd8d823580f19a00ab99dcbfde1c2f964d');
INSERT INTO "events" VALUES(16,15,1,'2026-12-25T07:34:43.356+00:00','dealer',NULL,'announced',1,'{"text":"The all-in is 40."}',NULL,'a682707f5d169be005e9035c5f64b190f1ee21d8de1e3866ecd1c6c96b0249df');
INSERT INTO "events" VALUES(17,17,1,'2026-12-25T07:34:43.365+00:00','dealer',NULL,'acted',1,'{"seat":2,"action":"bet","to":10,"all_in":false}',NULL,'fbb5b2d755453b90d96d0301887386703a4acbfd35e87bfe485dcbffb5638406');
INSERT INTO "events" VALUES(18,17,1,'2026-12-25T07:34:43.365+00:00','dealer',NULL,'announced',1,'{"text":"Bet 10."}',NULL,'f4f72b406dce0cb01dd4e8776b5d7707e14ee69a660fca9887a727bbcd5809e3');
INSERT INTO "events" VALUES(19,19,1,'2026-12-25T07:34:43.373+00:00','dealer',NULL,'acted',1,'{"seat":3,"action":"fold","to":0,"all_in":false}',NULL,'0e502a94eaf4ec23f28703f9ec59ec175d41ac055c191c7498665f2b6c98c96f');
INSERT INTO "events" VALUES(20,19,1,'2026-12-25T07:34:43.373+00:00','dealer',NULL,'uncalled-returned',1,'{"seat":2,"amount":10}',NULL,'c6c7ca40d6cf87d1dcd0c345a075c6069220a9167da2e33c1a28c5a29b83a63b');
INSERT INTO "events" VALUES(21,19,1,'2026-12-25T07:34:43.373+00:00','dealer',NULL,'round-closed',1,'{"betting_over":true}',NULL,'3d86c5a549307112e57b74faa6acc31ffac9e81da288fe7d93de1e176b9249d9');
INSERT INTO "events" VALUES(22,19,1,'2026-12-25T07:34:43.373+00:00','dealer',NULL,'announced',1,'{"text":"Heads up."}',NULL,'67b1bf54b96c3876d2243c849e27bc131da691940c0915ebe9928cb5fa50fe20');
INSERT INTO "events" VALUES(23,23,1,'2026-12-25T07:34:43.377+00:00','table',NULL,'asked',1,'{"text":"Enter the flop: it could not be read."}',NULL,'c221d5d5bac7f8921e118aacf359bda80b828c5eebe2f789ebc335a6c2035eb4');
INSERT INTO "events" VALUES(24,24,1,'2026-12-25T07:34:43.380+00:00','dealer',NULL,'answered',1,'{"text":"Dismissed: Enter the flop: it could not be read."}',NULL,'ad93ea9d1690d3341bef8e4fe045dcbc0a8a7c1fd13213a1e637ce8477f0fc19');
INSERT INTO "events" VALUES(25,25,1,'2026-12-25T07:34:43.385+00:00','dealer',NULL,'board-dealt',1,'{"street":"flop","cards":["2c","7d","9h"]}',NULL,'00f69278601d8cd17aaa051f679f0d909d17a6cf184741d0c3d68bdfc82a402e');
INSERT INTO "events" VALUES(26,25,1,'2026-12-25T07:34:43.385+00:00','dealer',NULL,'board-dealt',1,'{"street":"turn","cards":["Jc"]}',NULL,'5305d6a15ddf609b08213b127dc85afd681b16faac2cbfa65bb1702472b8333f');
INSERT INTO "events" VALUES(27,25,1,'2026-12-25T07:34:43.385+00:00','dealer',NULL,'board-dealt',1,'{"street":"river","cards":["3s"]}',NULL,'bdf20a9c65a2935080d457f6c965a2269e2072b2a55b6d966366769b7be455f3');
INSERT INTO "events" VALUES(28,25,1,'2026-12-25T07:34:43.385+00:00','dealer',NULL,'announced',1,'{"text":"Seat 2, show, please."}',NULL,'e22170e9e6dd7a381c306a29003ff986c046fd1dfacbc14d2048d97c6d4aeaa8');
INSERT INTO "events" VALUES(29,29,1,'2026-12-25T07:34:43.397+00:00','dealer',NULL,'card-corrected',1,'{"wrong":"7d","right":"7h"}',NULL,'64c981c3a0ab17e5443df1b45576a309ee81672d3a00be3f3642a182ff056795');
INSERT INTO "events" VALUES(30,30,1,'2026-12-25T07:34:43.402+00:00','dealer',NULL,'hand-tabled',1,'{"seat":1,"cards":["As","Ad"]}',NULL,'87bc3ed833ff94f425b040ab5d9db55b271c1f7b6576a7b639ecb128385c6e2e');
INSERT INTO "events" VALUES(31,30,1,'2026-12-25T07:34:43.402+00:00','dealer',NULL,'announced',1,'{"text":"Seat 1, pair of aces."}',NULL,'bae46350a1c2ba45e5aa3fd3696be3b19724cb0765644d5543a8fea44bf15935');
INSERT INTO "events" VALUES(32,32,1,'2026-12-25T07:34:43.411+00:00','dealer',NULL,'hand-mucked',1,'{"seat":2}',NULL,'04b2b2fe2d5652483fc8b18dcd2502be465c55b3b7f9f3eb906967f6d46265ee');
INSERT INTO "events" VALUES(33,33,1,'2026-12-25T07:34:43.418+00:00','dealer',NULL,'hand-ended',1,'{"outcome":"showdown","winners":[1],"shown":[{"seat":1,"name":"Pair of aces","five":["As","Ad","Jc","9h","7h"]}],"pots":[{"amount":120,"seats":[1,2],"rake":5,"jackpot":1,"shares":[{"seat":1,"amount":114}]}],"refunds":[],"reason":""}',NULL,'25e4a7f38a76630ea4a4bfc1bcda312fa3e5722bc68b752b661e912dbb6f5502');
INSERT INTO "events" VALUES(34,33,1,'2026-12-25T07:34:43.418+00:00','dealer',NULL,'announced',1,'{"text":"Seat 1 wins with pair of aces."}',NULL,'e61a8e7958d55de678cfa66897b09b9a3709ad6844b2cf0e269a0524b05dfdbe');
INSERT INTO "events" VALUES(35,35,2,'2026-12-25T07:34:43.429+00:00','dealer',NULL,'hand-started',1,'{"number":2,"house":{"game":"holdem","mode":"full","seats":4,"structure":"no-limit","decimals":0,"smallest_chip":1,"small_blind":1,"big_blind":2,"rake_basis_points":1000,"rake_cap":5,"no_flop_no_drop":false,"jackpot_drop":1,"jackpot_min_pot":0},"seats":[1,2,3],"button":2,"small_blind":3,"big_blind":1}',NULL,'4eab7c76e136b63474ef73d024edb8150cea82fae6515956b46079eea0ed75a5');
INSERT INTO "events" VALUES(36,35,2,'2026-12-25T07:34:43.429+00:00','dealer',NULL,'blind-posted',1,'{"seat":3,"blind":"small","amount":1}',NULL,'f31d8db39f54e3910ae15dacc21c75ed60d30c479248a38f6ac1745443509d62');
INSERT INTO "events" VALUES(37,35,2,'2026-12-25T07:34:43.429+00:00','dealer',NULL,'blind-posted',1,'{"seat":1,"blind":"big","amount":2}',NULL,'3ef07e42dac782592e87a64f48a2cf4e01fd9ea2b56bab556cf885658f8caba0');
INSERT INTO "events" VALUES(38,35,2,'2026-12-25T07:34:43.429+00:00','dealer',NULL,'announced',1,'{"text":"Blinds, please."}',NULL,'57dad8f3a0c6c936e0e0147692c72d4343bee9ec88eaf7634a61683f7e6ecd0c');
INSERT INTO "events" VALUES(39,39,2,'2026-12-25T07:34:43.432+00:00','dealer',NULL,'hand-ended',1,'{"outcome":"void","winners":[],"shown":[],"pots":[],"refunds":[{"seat":1,"amount":2},{"seat":3,"amount":1}],"reason":"Misdeal"}',NULL,'f7c1f135a4a715fb510b3720a6dfb5ffb808d81a6028f06f1986ef5cff2764bc');
INSERT INTO "events" VALUES(40,39,2,'2026-12-25T07:34:43.432+00:00','dealer',NULL,'announced',1,'{"text":"The hand is void. Floor, please."}',NULL,'afdf4eed4949717989b0acb8a0db1c7dbde6d51ba15a214b708e076665d2e29e');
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
