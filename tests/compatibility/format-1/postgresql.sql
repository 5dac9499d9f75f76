SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.refuse_rewriting() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'the event log is append-only'; END $$;
CREATE TABLE public.accounts (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    disabled boolean NOT NULL,
    tier text NOT NULL COLLATE pg_catalog."C",
    until text COLLATE pg_catalog."C",
    reset_at text COLLATE pg_catalog."C",
    reset_by text COLLATE pg_catalog."C",
    secret bytea NOT NULL,
    seq bigint NOT NULL,
    head_hash text NOT NULL COLLATE pg_catalog."C",
    head_time text NOT NULL COLLATE pg_catalog."C",
    last_memory bigint NOT NULL,
    memory_count bigint NOT NULL,
    generation bigint NOT NULL,
    views_version text NOT NULL COLLATE pg_catalog."C",
    folded_name text NOT NULL COLLATE pg_catalog."C",
    password_hash text COLLATE pg_catalog."C"
);
CREATE TABLE public.attempts (
    subject text NOT NULL COLLATE pg_catalog."C",
    failures bigint NOT NULL,
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.claims (
    account text NOT NULL COLLATE pg_catalog."C",
    claim text NOT NULL COLLATE pg_catalog."C",
    memory bigint NOT NULL,
    revision bigint NOT NULL,
    held boolean NOT NULL,
    seq bigint NOT NULL
);
CREATE TABLE public.connection_use (
    account text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    last_used_at text NOT NULL COLLATE pg_catalog."C",
    minute bigint NOT NULL,
    calls bigint NOT NULL
);
CREATE TABLE public.connections (
    account text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    project_key text COLLATE pg_catalog."C",
    mode text NOT NULL COLLATE pg_catalog."C",
    global_access text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL COLLATE pg_catalog."C",
    expires_at text NOT NULL COLLATE pg_catalog."C",
    revoked_at text COLLATE pg_catalog."C",
    key_hint text NOT NULL COLLATE pg_catalog."C",
    key_hash text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.data_keys (
    account text NOT NULL COLLATE pg_catalog."C",
    aggregate text NOT NULL COLLATE pg_catalog."C",
    data_key bytea NOT NULL
);
CREATE TABLE public.events (
    account text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    aggregate text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    class_version bigint NOT NULL,
    "time" text NOT NULL COLLATE pg_catalog."C",
    actor_type text NOT NULL COLLATE pg_catalog."C",
    actor_id text NOT NULL COLLATE pg_catalog."C",
    actor_name text NOT NULL COLLATE pg_catalog."C",
    request text COLLATE pg_catalog."C",
    details text NOT NULL COLLATE pg_catalog."C",
    sealed bytea,
    hash text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.findings (
    subject text NOT NULL COLLATE pg_catalog."C",
    task text NOT NULL COLLATE pg_catalog."C",
    "time" text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    detail text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.generations (
    id bigint NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    retired boolean NOT NULL,
    "position" bigint NOT NULL
);
CREATE TABLE public.installation (
    cookie_secret text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.links (
    token_hash text NOT NULL COLLATE pg_catalog."C",
    account text COLLATE pg_catalog."C",
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.logins (
    token_hash text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.migrations (
    version bigint NOT NULL
);
CREATE TABLE public.view_current (
    generation bigint NOT NULL,
    id bigint NOT NULL,
    scope text COLLATE pg_catalog."C",
    project_key text COLLATE pg_catalog."C",
    memory_key text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    body text COLLATE pg_catalog."C",
    agent_access boolean,
    revision bigint,
    source_type text COLLATE pg_catalog."C",
    source_name text COLLATE pg_catalog."C",
    created_at text COLLATE pg_catalog."C",
    updated_at text COLLATE pg_catalog."C",
    archived boolean,
    appended boolean,
    version bigint,
    provenance text COLLATE pg_catalog."C"
);
CREATE TABLE public.view_history (
    generation bigint NOT NULL,
    seq bigint NOT NULL,
    id bigint,
    version bigint,
    topic text COLLATE pg_catalog."C",
    "time" text COLLATE pg_catalog."C",
    source_type text COLLATE pg_catalog."C",
    source_id text COLLATE pg_catalog."C",
    source_name text COLLATE pg_catalog."C",
    revision bigint,
    scope text COLLATE pg_catalog."C",
    project_key text COLLATE pg_catalog."C",
    memory_key text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    agent_access boolean,
    archived boolean,
    changed text COLLATE pg_catalog."C",
    from_revision bigint,
    undoes_connection bigint
);
CREATE TABLE public.view_search (
    generation bigint NOT NULL,
    id bigint NOT NULL,
    seq bigint,
    scope text COLLATE pg_catalog."C",
    project_key text COLLATE pg_catalog."C",
    kind text COLLATE pg_catalog."C",
    agent_access boolean,
    archived boolean,
    finished boolean,
    text bytea,
    words bytea,
    signature bytea
);
INSERT INTO public.accounts VALUES ('cf3e6e0c3361f021', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\x6d5f718aac9ed2578d0bad5fc093e29c382cbe4093c358323b6fa1f3f269c7ad', 2, 'ec843299b07e131dfd823bd3c0efe54b79c028b8b24e3bf7498297d2a256c673', '2026-12-25T06:52:15.903088Z', 0, 0, 130819939500749, 'current:1 history:1 search:1/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('4540ba94db549838', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T06:52:15.903132Z', 'cli', '\x2e27b427538bc80529e73c565d3f2d441c02303efed4111c1045bb827668b9cf', 30, 'ee64fead80af221c1193038280afb013943a0d31cded4980db0ee624fe0daee3', '2026-12-25T06:52:15.903132Z', 6, 5, 108595524188161, 'current:1 history:1 search:1/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0', 'owner', '$argon2id$v=19$m=65536,t=3,p=4$JM2BeIjomZHrFr1f66oA7A$3rihq84SwKs2x/BpmHkrqHo/9HjquItL8Xvgt96xAsY');
INSERT INTO public.claims VALUES ('4540ba94db549838', '4f359d75a8506085ad145fcc1231b976', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('4540ba94db549838', '5c3a5ec4a3a4c65d07fb98fbd5185714', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('4540ba94db549838', 'a8a74c6bb727160aaa00e87e311c478f', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('4540ba94db549838', '3705c73984884c7c76d335f17a6e1602', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('4540ba94db549838', '4abdd5cd63a9bc4d3a5636b3cb512921', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('4540ba94db549838', 'd76d696f668218451a2dd1ef481ea917', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('4540ba94db549838', '2a1c38364d027e89305593539dafa1f5', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('4540ba94db549838', 'd9417a2d166f479226c918c3c189a2cc', 6, 0, true, 24);
INSERT INTO public.connection_use VALUES ('4540ba94db549838', 1, '2026-12-25T06:52:15.903091Z', 29969692, 1);
INSERT INTO public.connection_use VALUES ('4540ba94db549838', 2, '2026-12-25T06:52:15.903096Z', 29969692, 1);
INSERT INTO public.connection_use VALUES ('4540ba94db549838', 3, '2026-12-25T06:52:15.903119Z', 29969692, 1);
INSERT INTO public.connections VALUES ('4540ba94db549838', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T06:52:15.903085Z', '2027-03-25T06:52:15.903085Z', NULL, 'c1c3', '4a7137fd925bdd8ad28474489c6a746aad2cd9d7bd71f24546ad47f0c81b4628');
INSERT INTO public.connections VALUES ('cf3e6e0c3361f021', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T06:52:15.903088Z', '2027-03-25T06:52:15.903088Z', NULL, '838a', '71a22ce52c94deddd4fb0a7648bddbcf7636f353bdad04f948a731e3d6fa7730');
INSERT INTO public.connections VALUES ('4540ba94db549838', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T06:52:15.903087Z', '2027-03-25T06:52:15.903087Z', '2026-12-25T06:52:15.903126Z', 'fae3', 'cd608a997ba3fad07ae4653b2e06a563635606cc4ccd65013cadf8f295604313');
INSERT INTO public.connections VALUES ('4540ba94db549838', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T06:52:15.903086Z', '2027-03-25T06:52:15.903086Z', NULL, '2ef4', 'f3ac577ac3dc1f44b26690fa78ffcd0621e4e3e8afa8838990891d5e45d2647c');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'connection/1', '\xe7ee9bb2b65330350dd7ea346485d4be481be8683a63dd201f76fd43207ccfdf');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'connection/2', '\x5341c3bd8f258c870b24d9dce72cdc6fb3cbbee61a9c3c23fd5ef875dcbfad79');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'connection/3', '\x16d161596704542d9222c378a61331b44de4d2c3987d7f0958abdeaf4ca461e6');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'memory/1', '\xba20a6a129b462c8e35ca32bd24fd280fee6a0a683b016b119fc42d1634a4a2d');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'memory/2', '\x6576bedcea8ee299b3871532b57a4eb59b2a7611fffbd4ede5cd031d893ac212');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'memory/4', '\x728456c15f3fe1371ba7c3270add58e7b6aba3a71cd5df92c11a66417e8427dd');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'memory/5', '\x995331e808e85060b8747c01d0a0ba0facf2505acc80a4712619c64eeb872689');
INSERT INTO public.data_keys VALUES ('4540ba94db549838', 'memory/6', '\x17297ac32f790771c0ab4dbe2668e8aebe1feb590850d681c84fa6d9184a118b');
INSERT INTO public.data_keys VALUES ('cf3e6e0c3361f021', 'connection/1', '\x1227d6be7e47d76a2e7a9a74b807ce25e04f5f522fc313f1978334b5ba39ecfa');
INSERT INTO public.events VALUES ('4540ba94db549838', 1, 'account', 1, 'account.created', 1, '2026-12-25T06:52:15.903081Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, 'bb31b9050cb5b71e603b8a53b25f369a571647199cbbc9cf87dbe6ac0cba69b2');
INSERT INTO public.events VALUES ('4540ba94db549838', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T06:52:15.903085Z', 'web', '4540ba94db549838', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T06:52:15.903085Z","global_access":"none","mode":"write","name":"A"}', '\xa3f4d47412f2c5d5666e17118e9e8e611cddd6609daf70122fe2bd2c8c5b544a387c02305f8b000a3435ec8ad1b4fdd13dda884bad7b3641a16bad', '376bc807ed5411e88db75925a2379f16f34a24d443bfbaab530d6a8ca18a1b95');
INSERT INTO public.events VALUES ('4540ba94db549838', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T06:52:15.903086Z', 'web', '4540ba94db549838', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T06:52:15.903086Z","global_access":"none","mode":"write","name":"B"}', '\x67ce1532460aa101d94b53e4bfbbd5149a0b250c8ffb8a9ed08a519885a264853157c2a31f562613b427658d236b4405e047d29a0ee8b92d60c2f4', '1d9e30585c5414a1188ef6859c75f62529a333592fb5f4a98e09ea353d721833');
INSERT INTO public.events VALUES ('4540ba94db549838', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T06:52:15.903087Z', 'web', '4540ba94db549838', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T06:52:15.903087Z","global_access":"none","mode":"write","name":"C"}', '\x32b6bf3975ab29b204da076e764c32b47e53439e3a1a4b705f2b3d50a8718fb582e6533aca34bd9aa6e5f50377ecc1fbe40f75c002eaf7eef297e6', '3567eb4b594d56cb6dc3279398a11962b209533329b0370c18a1d7c69d39edf8');
INSERT INTO public.events VALUES ('4540ba94db549838', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T06:52:15.903093Z', 'connection', '1', 'A', '52c5d1c5b0c64b26b08b83bd5f890432', '{"agent_access":true,"changed":[],"claim":"4f359d75a8506085ad145fcc1231b976","created_at":"2026-12-25T06:52:15.903093Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\xb1cc1bd24edddb4db3f9a853e8e668daba1251cf5e641420ca61ff094b0ae0e59cb5466f8b23355f3afef0ab5433b2ad522c26e17017aa804d3ee47f6c7f180b7a2200f9fde8f09e5f8a5722c6d0929395f7ce0afe59dea66a2c5217b8bd20627ea6ed3e3f163aa7c24365e2df70b6c7bc2cdb959174ca36fea7c4df33a9fa0d81ba6638314e668b88e6727ebd2bc262e58583806c1315d16d6623b4f9862bda7d8d86a0bb13b5da20a1fe9ce04402ac9be9ec374c25f9283517bcc6', 'b70c03ad88925cfeb9fcea5c43965b20a4c037926f7140cc4e35d9b17abdb4c3');
INSERT INTO public.events VALUES ('4540ba94db549838', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T06:52:15.903098Z', 'connection', '2', 'B', 'b2b153c44f37c503894475fa3a38a490', '{"agent_access":true,"changed":["body"],"claim":"4f359d75a8506085ad145fcc1231b976","created_at":"2026-12-25T06:52:15.903093Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\x5df0951e1797598984228759bd9306cb17a368e28d78786be2ef03c577d6e5ecc8ade50d7f824f7cf832b157bd34cba08e08d49c92805df7735e8b76db373fa13fae44772462c39149d7b723778c5ca9984a630e48fda6d464689996a4f72305a3c2f38b656bc369b8af47849c88970923086105b86725d20413acc14c581d8a8ba696af95aa2175ad3432e379476e5208fbc1c1b9af2468ca78fc4880e5a7b0cd206cd477b6cd695db09cc912f5bfe346f0e2ccdddbf69f1d053103', '40cd907e0f2816a06c931d8e45a088fae2a70d3ced639ae76a32487c8f3e68e8');
INSERT INTO public.events VALUES ('4540ba94db549838', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T06:52:15.903102Z', 'connection', '1', 'A', '55edfa96817e19b4304704c4a4898d10', '{"agent_access":true,"changed":["body"],"claim":"4f359d75a8506085ad145fcc1231b976","created_at":"2026-12-25T06:52:15.903093Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\x95b4a06539eb9a6617770b658d51fd63f91ba0ff5f9a851ec72dd8545a3e5d38fa27ca386772e5c07eec0fde48017936439eb0d1d4243fab2ee3c7a37102538261591299fcd94f7ca82e7fcbf87450cf8b118e01beba3e41d2729e018a8d9420cdad23edf7ce5858d188e0a56e72c0a58711eb880bc821feb14ba3f20f09579a622a45f67b252f65b97e1c77dcd9b0af4b431a547d687fba8c1360f76275d71194c0b745a13428a4d3962db5d63d0b4f62ad9eba06b5aa529a245361947d13802060ad8ab9e68c269818e0', '1ce4f63169929a7e4d3359412b9fba4f1e1f651a179a7bb13cb6db0b98639afb');
INSERT INTO public.events VALUES ('4540ba94db549838', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T06:52:15.903103Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"4f359d75a8506085ad145fcc1231b976","created_at":"2026-12-25T06:52:15.903093Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\xc409b332ea751f1081e643921a833c58efa4f29698efa2480dd33e1654b46f3c73cfc739312b643850900c91e14b0d26ba97a3bd9a5c06568b4869ae34d344070e0d023308c55c96386c8c84a997edeaf2af25208396876ed24ba60155d803d08cfc7180bbdd658c5840fc44cef91e6625c48131f5827ea5ad0b17d237ebb116f71f19b9982547c3d944103c0bfe1a5e1976b4301608aa91e31567cf0120', '2eebba66ecb0215283ebe3b4737b33dc71ccb57ced5ab840fd4da1054fe0bdcf');
INSERT INTO public.events VALUES ('4540ba94db549838', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T06:52:15.903104Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"5c3a5ec4a3a4c65d07fb98fbd5185714","created_at":"2026-12-25T06:52:15.903104Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x791e5d9506862aa250b57fe46e9e6fa2f121909f7b198632de8a6f0d716cd2fb997d3f15bbc9c9817120ee61065a34330587459814dab9055f82dbd19cd9d763187dcad8c25f22e168c4b547c56c45e96c2225ba17caf5fde5e9e731dd12a46d904bac20e90c0ff8ef849784b7eb995ac5dce24b3543562a35c50cf6157fa8115e1a366d8cb6fba33962312a', '622281d32672e8fb9baf96eb5de833cdc2a65909079297823a06e74ebba1a74a');
INSERT INTO public.events VALUES ('4540ba94db549838', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T06:52:15.903105Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"5c3a5ec4a3a4c65d07fb98fbd5185714","created_at":"2026-12-25T06:52:15.903104Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x7687f70e51185bd97d62e6cf5935293146b2a5ece865cb2373832043adeafca9aa9afd2035ffaf3ca9c353b3caad80f733349ecc9a7ddf3a55c2871e6b14c7b3fafcf5e36bc6b4e3544a2f8da39d2c86f39a33bfe523bd2e971ec774d4db1a85b4d3c7189b0fa2be3588b9cf8f8d08dbe981f24a5d46fb77569c3ebfc6415a862136d32364690deb6d05249e', 'ee8b3ace190e227dcbdb733ade9be811621e87bba9fb06387bf6936dbe5954b4');
INSERT INTO public.events VALUES ('4540ba94db549838', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T06:52:15.903106Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"a8a74c6bb727160aaa00e87e311c478f","created_at":"2026-12-25T06:52:15.903104Z","kind":"note","memory":2,"old_claim":"5c3a5ec4a3a4c65d07fb98fbd5185714","old_revision":0,"revision":1,"scope":"project"}', '\x414350a4b8fedd05290a44d1f831636ce21ef74eeb9eda4785aa533087ec7243e06d601a93d161d18ccabd119f9e861a315ebd5f9ca80e89090e28ffe85a25d29e7e4750de1c4039384209e36f41109c897937e31ea3f2ac3a79c5deaf5dffe8f054e3d5c1dae36ad69c06f3548ea6e9368648307166bc7a21ba121686aba463a2f7905129cde38c39716a0b35c67a1d91375efd5c13f4', 'c5ba31a40ac034156765c90d98f2de823523465e84f6bb617c301185175baf52');
INSERT INTO public.events VALUES ('4540ba94db549838', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T06:52:15.903107Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"a8a74c6bb727160aaa00e87e311c478f","created_at":"2026-12-25T06:52:15.903104Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\xdb228eb9068afccc63c7ba7c57f3523888f50d8878bcc184704c23b1e0861832564425fbeab6dc177387a6218c09e71b3f633671d3d6516b2d24d1f6ba5fff98badd8e30f63d5738fd8a17b2676532a48008d1f51db2e16515782fb791d9f3781597f6029fd6fa2b5db143f6e8420a71747b8e380edadeb81fd98aac7d881ecb4aa76851031f300fb238950e46954f1730182c753b171c', 'a22adcec36efef386c72087ad62e2cba50d841a5259afc32e9b58204d528fb13');
INSERT INTO public.events VALUES ('4540ba94db549838', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T06:52:15.903108Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"3705c73984884c7c76d335f17a6e1602","created_at":"2026-12-25T06:52:15.903104Z","kind":"note","memory":2,"old_claim":"a8a74c6bb727160aaa00e87e311c478f","old_revision":2,"revision":3,"scope":"global"}', '\x0130b7cc794ff93c72baabc5a142414386db2294061a0b8d3d4eec064f949af318d1402486efe336d5572293bd76b15bd5795989f1f222fe421f086e4bd50864d311d2113f1f0b89282e20dc9a02bd503680d134e5ab86535a2ea282a87e518b14b3cf28db8564e840e5f899e33f0e0e6b7b357936066a7e0088c03f15a3238b0aabd3ae2138f17140c5acb5', 'a1e2b59c3b622e099b9c6b7e5d29ca2306cb18f2bba8f40345785d79b860ea50');
INSERT INTO public.events VALUES ('4540ba94db549838', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T06:52:15.903109Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"3705c73984884c7c76d335f17a6e1602","created_at":"2026-12-25T06:52:15.903104Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T06:52:15.903108Z"}', '\xfcba16c625df723b3c5cc1af4212a32baa2d23bdde756693a1499ac9bbe87dacf71a40e4890c74efc37ba490311ad720f44bc9aa3b01daab27904815ff03f1689e23ff53d7e45b2d54df4d63ebc85b4c340c0e972d3bddad90c1952b7744120563ba638d2e5077f86ca69e4a2f628344ae15e1ce16a7706ab1706cbfc199bb792b38aeae918604bcdc3fb654', '4d21b5fb24a25c6eadcadd049c79e8a173ddc5e2a22a0b8c7fe1fa85279fa29a');
INSERT INTO public.events VALUES ('4540ba94db549838', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T06:52:15.903110Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"3705c73984884c7c76d335f17a6e1602","created_at":"2026-12-25T06:52:15.903104Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T06:52:15.903108Z"}', '\x74f90863ced27542a026951204edc5a1fac8a389c71042d6a58fde23dc264a172a0ea680005c399ad591d60a2822cf594c9b756718248148f58bad64b1f97e61adde1576ca6eb8b82cc846748431099874175b20a183a8b89bccf1d4379ab2c35789b116574ee37758d3c6e36fadf4b7bdaa9debbe0ca7a64a48e87fec799656a77f4617cb8cf6a128110ed0', '36c43c358c51619dc1b68900cdeab60f244762ebb86980cca583df2fe21493ee');
INSERT INTO public.events VALUES ('4540ba94db549838', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T06:52:15.903114Z', 'connection', '1', 'A', '71d48ce58c6fba521c695ea3e4eaccd5', '{"agent_access":true,"changed":[],"claim":"4abdd5cd63a9bc4d3a5636b3cb512921","created_at":"2026-12-25T06:52:15.903114Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\xbc6c526b42a39f18c42920235ccf9f5dd65e225d1d4e63bc76408e7860d042fc55d8c543462b56afaaf9a04a506ed19f914a8efe61d6e531eeda7078e5f840dad716235640705f6d489b26bee76859c172f57be536a4cac6b27a0fbaf2932175aed013e510ee239124e252647487576ed2262d485353f4dbd576f6836d268cc99766f0175dfcf626dd624b58b339c9472c062d991dad3d48dca50a1dccc39b145a36d29508a4e8c61e02fab07ec21e1fcf4ea1603b2b48ee42d64922156605824e8ebca8', 'b80f74be53774a14ff5a8c605aa61a2b4103e3e07602e77061ad3dac48a3ea40');
INSERT INTO public.events VALUES ('4540ba94db549838', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T06:52:15.903115Z', 'web', '4540ba94db549838', 'owner', NULL, '{"claim":"4abdd5cd63a9bc4d3a5636b3cb512921","memory":3,"revision":1}', NULL, '83e4c0cb4bdd399f66faad1c3c893a80b14dff5a1c42db47812b194ec103abdb');
INSERT INTO public.events VALUES ('4540ba94db549838', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T06:52:15.903116Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"d76d696f668218451a2dd1ef481ea917","created_at":"2026-12-25T06:52:15.903116Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\x20a2d6250ecdec9984ab44e6ac99a1b7ae1c71c50ce740883ce4ccf9ba8db9e27aabe77a104c1793eca75d715f35066f7c44f8bbad04b5dbd22a36bad778b016e91715bebad7824fe0dc8dd0d0e45d3a0fa071373e620696888f728edeb7e76d15ad247fcc3db4fc934e85e3caf23722e2d4c6ab349e3817054aee03785b00239a1f8b30b6f0d95cc0bfbd898d4cc4b82e2db85f0560222db3', '2d48377d01774b8abd7dc80e735a0381bc9f330edc8ab8214c7e65e42cb2cb37');
INSERT INTO public.events VALUES ('4540ba94db549838', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T06:52:15.903121Z', 'connection', '3', 'C', 'b0daf5142c083ca77028b309254c2bc4', '{"agent_access":true,"changed":["body"],"claim":"d76d696f668218451a2dd1ef481ea917","created_at":"2026-12-25T06:52:15.903116Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\x18a0b3b002a41bc3f649541f21020a67c73810280e2460dd82fde5a02a1ca17c4576a791a12949fbba2fe05a081fff2cd130989fe792216cae4433ef813481f2f98623bf67486b4e74aa166958ba725fc82eeed1d9e68483216d77f907c166480edddcb81c0dd4b77f7e743d88053354d3a1ac67bd9e7b9b544ea63375814575aebb35f4522731174c8c247ffae1e1765a6e6ff6aea0c0a6fb2af68c787f2106dff266b2a39e2cfe4fd71adc8588a0c75d34bcefc72fcf', '1aa1ad89fe5c0980a04f5ccaf707f93438bd3671118204891544312879f66313');
INSERT INTO public.events VALUES ('4540ba94db549838', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T06:52:15.903125Z', 'connection', '3', 'C', 'b6c4e3e9060fc81d92c084b4790c01db', '{"agent_access":true,"changed":[],"claim":"2a1c38364d027e89305593539dafa1f5","created_at":"2026-12-25T06:52:15.903125Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\xc0fc64b356a532e488fc4c50b957dd7ad9553d103148a02fa75259b8085ebcbef39327e7bfe4d2d0999818a6b3610eada96e135929a6df62df52ff515ec7569cd25d6aa7c353e669a5259b4875eb7e625e4826dc39ce818257fd2f6fcd810f1c70b1ddfdfe27cc49a281a12852549dd81a7e9eaae6f40913bb4ddb5eef4085f60ab8f4de5ddbd342257cbe2c987c33197df08efaa16412ffd6d0d5a32db011f2be3d5d92d73c913fc67f350c9f8df1a1ec2b77de51a3459e58', '1a6358f99a2de3235d5d04d3d228fa92aeb013e3e630bb8ef17d2dd693e442b7');
INSERT INTO public.events VALUES ('4540ba94db549838', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T06:52:15.903126Z', 'web', '4540ba94db549838', 'owner', NULL, '{}', NULL, '43883d3619f7d95090bec9ce235594d42dcbdde2f1d40906f19afab9d4a7fc87');
INSERT INTO public.events VALUES ('4540ba94db549838', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T06:52:15.903126Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"d76d696f668218451a2dd1ef481ea917","created_at":"2026-12-25T06:52:15.903116Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\x8e2bd54dda8f928ab6d246abcf00ce4e43176adaee486e33f040376913d4b0072f74be5c49006f507705bd5ab8ea4dc0111b97b2dc188e722eedbdea29bc7a3b9f5e58b356e1bc64ff177cd732cd0c3dd1d4dc8dce9f0da036fdbe19c02ef6e1bc61aaf612a9abbef9f8cf1e3146d3b889f013643c8e56cd722bd1e451802eb2354e37cc0aed6e438730cc4921d1c7cfa0b036ce80ee53a6ba', '293e20be36f8f34259c4b0036113cf89572fccd3aae7ca66a56a800540f85bbe');
INSERT INTO public.events VALUES ('4540ba94db549838', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T06:52:15.903126Z', 'web', '4540ba94db549838', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"2a1c38364d027e89305593539dafa1f5","created_at":"2026-12-25T06:52:15.903125Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T06:52:15.903125Z"}', '\x2319c60c6cb143ea3986b7a85d3414dcc6410c15a1b3274724c40a007d3b2d88bd472e151829a2c576fe5f6f5850ae334f8a92808ac298b8646b6e3cbb78c10ed0687530caa4ef2b6ebc1b475f73a20c46433500238ce4746657a34526333dd0de250f6d8a171d722f63bbbc6d791f3dfe431015dafd68f764160b46ea720da96fac69cd680440f778665b7630c7c50eca4c25ea6ad06a643ec275', 'd2d744d2fead3fe0f5b10319ce757ea611607dd8f57bbc9059db92af0b108f43');
INSERT INTO public.events VALUES ('4540ba94db549838', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T06:52:15.903127Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"d9417a2d166f479226c918c3c189a2cc","created_at":"2026-12-25T06:52:15.903127Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\x5ce48867a9c9e2edab760d3c3100e061584550ed706ecbb2e71040839e703138c9803bc09d4b98359318196ba76697ca4b05ff8bf920b0fdf49af6474a7ac38461bae1f1e0523f5a14794ca8bbc67a6fa1d1bf3c067aba00a220e66c8fb80a84edc6389799f2b0fd3246153ba3a3ca5b32af388ef1ddce479b027d49c63307f75114759dd7d4cf318540edd4b0a68f965a660339213426cc9d65cdde2cdd82840f9aee43d07273e34d4e29e836b432cc01e44c866772447f0dc807839d09df03b0082dfbad2ce7ff931c1e03734b43ef9d986327571c386914fbcad6452519d877defd28d274a6813625a6204c3382e6df7e802cc5257f3e1c239dbdfad0f4ac2003b9', '75ec79c5d6c6128dad312bcefa1f68d399d5aaf036a5d807b3a9d6620c2a3c4a');
INSERT INTO public.events VALUES ('4540ba94db549838', 25, 'account', 2, 'account.role_changed', 1, '2026-12-25T06:52:15.903128Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, 'db74ed69b50f54aff81b059059d90065c5d780d7bb2165e1365e9f63f806ab20');
INSERT INTO public.events VALUES ('4540ba94db549838', 26, 'account', 3, 'account.membership_changed', 1, '2026-12-25T06:52:15.903129Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, 'd826fdee3b0ee52da1ae4adf6bab25d2d9671e6e0d1a0e41fced75494b4d7661');
INSERT INTO public.events VALUES ('4540ba94db549838', 27, 'account', 4, 'account.disabled', 1, '2026-12-25T06:52:15.903130Z', 'cli', '', 'cli', NULL, '{}', NULL, '97d1e4e423bc66d0c7b0bf13332ec7d26eae1a9d9cf3560e2b9e1e23f6ae030a');
INSERT INTO public.events VALUES ('4540ba94db549838', 28, 'account', 5, 'account.enabled', 1, '2026-12-25T06:52:15.903131Z', 'cli', '', 'cli', NULL, '{}', NULL, '5c24f8f7fd990bb4f676fa67bc2013aef3dd106be3265cabd600816df749b3dd');
INSERT INTO public.events VALUES ('4540ba94db549838', 29, 'account', 6, 'account.password_reset', 1, '2026-12-25T06:52:15.903132Z', 'cli', '', 'cli', NULL, '{}', NULL, 'b7f3dd23b6e1ff3da44703e9d67a5dbc563f70fb4b1cd3361c0444da2cdb2399');
INSERT INTO public.events VALUES ('4540ba94db549838', 30, 'account', 7, 'account.password_changed', 1, '2026-12-25T06:52:15.903132Z', 'cli', '', 'cli', NULL, '{}', NULL, 'ee64fead80af221c1193038280afb013943a0d31cded4980db0ee624fe0daee3');
INSERT INTO public.events VALUES ('cf3e6e0c3361f021', 1, 'account', 1, 'account.created', 1, '2026-12-25T06:52:15.903083Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, 'cbf3cf3147d198aa6d60bd8876cd4ef310cc84646bc7bb2545257f26e8dcc973');
INSERT INTO public.events VALUES ('cf3e6e0c3361f021', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T06:52:15.903088Z', 'web', 'cf3e6e0c3361f021', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T06:52:15.903088Z","global_access":"none","mode":"write","name":"D"}', '\x3686f0d8cd89e53b02285222dff5aae79931c9fa621d280288406ab7238fdac1f281c28166acfbc5696c5cd271f003c929a94a9f2fdb1a7e70dfb9', 'ec843299b07e131dfd823bd3c0efe54b79c028b8b24e3bf7498297d2a256c673');
INSERT INTO public.installation VALUES ('c9e3608cb9fd7ee627a7ec3dedc89b321379f772b1a6b8e71845ea356f6b8a1a');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.view_current VALUES (108595524188161, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T06:52:15.903093Z', '2026-12-25T06:52:15.903103Z', false, false, 4, NULL);
INSERT INTO public.view_current VALUES (108595524188161, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T06:52:15.903104Z', '2026-12-25T06:52:15.903108Z', false, false, 7, NULL);
INSERT INTO public.view_current VALUES (108595524188161, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T06:52:15.903116Z', '2026-12-25T06:52:15.903126Z', false, false, 3, NULL);
INSERT INTO public.view_current VALUES (108595524188161, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T06:52:15.903125Z', '2026-12-25T06:52:15.903125Z', true, false, 2, NULL);
INSERT INTO public.view_current VALUES (108595524188161, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T06:52:15.903127Z', '2026-12-25T06:52:15.903127Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}');
INSERT INTO public.view_history VALUES (108595524188161, 5, 1, 1, 'memory.created', '2026-12-25T06:52:15.903093Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 6, 1, 2, 'memory.revised', '2026-12-25T06:52:15.903098Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 7, 1, 3, 'memory.appended', '2026-12-25T06:52:15.903102Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 8, 1, 4, 'memory.restored', '2026-12-25T06:52:15.903103Z', 'web', '4540ba94db549838', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 9, 2, 1, 'memory.created', '2026-12-25T06:52:15.903104Z', 'web', '4540ba94db549838', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 10, 2, 2, 'memory.note_edited', '2026-12-25T06:52:15.903105Z', 'web', '4540ba94db549838', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 11, 2, 3, 'memory.converted', '2026-12-25T06:52:15.903106Z', 'web', '4540ba94db549838', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 12, 2, 4, 'memory.access_changed', '2026-12-25T06:52:15.903107Z', 'web', '4540ba94db549838', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 13, 2, 5, 'memory.moved', '2026-12-25T06:52:15.903108Z', 'web', '4540ba94db549838', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 14, 2, 6, 'memory.archived', '2026-12-25T06:52:15.903109Z', 'web', '4540ba94db549838', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 15, 2, 7, 'memory.unarchived', '2026-12-25T06:52:15.903110Z', 'web', '4540ba94db549838', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 17, 3, 2, 'memory.erased', '2026-12-25T06:52:15.903115Z', 'web', '4540ba94db549838', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 18, 4, 1, 'memory.created', '2026-12-25T06:52:15.903116Z', 'web', '4540ba94db549838', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 19, 4, 2, 'memory.revised', '2026-12-25T06:52:15.903121Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 20, 5, 1, 'memory.created', '2026-12-25T06:52:15.903125Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (108595524188161, 22, 4, 3, 'memory.reverted', '2026-12-25T06:52:15.903126Z', 'web', '4540ba94db549838', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3);
INSERT INTO public.view_history VALUES (108595524188161, 23, 5, 2, 'memory.archived', '2026-12-25T06:52:15.903126Z', 'web', '4540ba94db549838', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3);
INSERT INTO public.view_history VALUES (108595524188161, 24, 6, 1, 'memory.created', '2026-12-25T06:52:15.903127Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL);
INSERT INTO public.view_search VALUES (108595524188161, 1, 8, 'project', 'weekly-report', 'progress', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872', '\x6a44fc043f11a911', '\x0000000000000000000000080000000000400000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000008000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (108595524188161, 2, 15, 'global', NULL, 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a', '\x6a44fc043f11a911', '\x000000000000000000000000000000000000000000000000000000000000000000010000000080000000000000000000000000000c000000000000000000000000000000000100000000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (108595524188161, 3, 17, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL);
INSERT INTO public.view_search VALUES (108595524188161, 4, 22, 'project', 'other-project', 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a009f538765', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000102000000000000000000000080000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (108595524188161, 5, 23, 'project', 'other-project', 'note', true, true, false, '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000020000100800000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (108595524188161, 6, 24, 'private', NULL, 'note', false, false, false, '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b', '\x', '\x0000000000000000000002000080000000000000000000200000000000200000000000000000000400000000000000000000400000000000000000000000000000000040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_folded_name_key UNIQUE (folded_name);
ALTER TABLE ONLY public.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (account, claim);
ALTER TABLE ONLY public.connection_use
    ADD CONSTRAINT connection_use_pkey PRIMARY KEY (account, id);
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.connections
    ADD CONSTRAINT connections_pkey PRIMARY KEY (account, id);
ALTER TABLE ONLY public.data_keys
    ADD CONSTRAINT data_keys_pkey PRIMARY KEY (account, aggregate);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (account, seq);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (subject, task);
ALTER TABLE ONLY public.generations
    ADD CONSTRAINT generations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT logins_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.view_current
    ADD CONSTRAINT view_current_pkey PRIMARY KEY (generation, id);
ALTER TABLE ONLY public.view_history
    ADD CONSTRAINT view_history_pkey PRIMARY KEY (generation, seq);
ALTER TABLE ONLY public.view_search
    ADD CONSTRAINT view_search_pkey PRIMARY KEY (generation, id);
CREATE UNIQUE INDEX events_by_aggregate ON public.events USING btree (account, aggregate, version);
CREATE UNIQUE INDEX events_by_request ON public.events USING btree (request) WHERE (request IS NOT NULL);
CREATE INDEX generations_by_account ON public.generations USING btree (account);
CREATE INDEX logins_by_account ON public.logins USING btree (account);
CREATE INDEX view_current_lookup ON public.view_current USING btree (memory_key, project_key, generation);
CREATE INDEX view_history_lookup ON public.view_history USING btree (id, generation, version);
CREATE INDEX view_search_lookup ON public.view_search USING btree (generation, seq);
CREATE TRIGGER events_refuse_rewriting BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewriting();
