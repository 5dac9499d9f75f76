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
ALTER TABLE ONLY public.data_keys ALTER COLUMN data_key SET STATISTICS 0;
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
CREATE TABLE public.oauth_clients (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    redirect_uris text NOT NULL COLLATE pg_catalog."C",
    secret_hash text COLLATE pg_catalog."C",
    address_hash text COLLATE pg_catalog."C",
    expires_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.oauth_consents (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    client text NOT NULL COLLATE pg_catalog."C",
    code_hash text NOT NULL COLLATE pg_catalog."C",
    challenge text NOT NULL COLLATE pg_catalog."C",
    redirect_uri text COLLATE pg_catalog."C",
    code_expires_at text NOT NULL COLLATE pg_catalog."C",
    redeemed_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.oauth_tokens (
    refresh_hash text NOT NULL COLLATE pg_catalog."C",
    access_hash text COLLATE pg_catalog."C",
    key_hash text NOT NULL COLLATE pg_catalog."C",
    issued_at text NOT NULL COLLATE pg_catalog."C",
    used_at text COLLATE pg_catalog."C"
);
CREATE TABLE public.project_names (
    account text NOT NULL COLLATE pg_catalog."C",
    renames text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.proposals (
    account text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    connection bigint NOT NULL,
    claim text NOT NULL COLLATE pg_catalog."C",
    memory bigint,
    status text NOT NULL COLLATE pg_catalog."C",
    erased boolean NOT NULL,
    seq bigint NOT NULL
);
CREATE TABLE public.read_coverage (
    subject text NOT NULL COLLATE pg_catalog."C",
    since text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.reads (
    account text NOT NULL COLLATE pg_catalog."C",
    day text NOT NULL COLLATE pg_catalog."C",
    connection bigint NOT NULL,
    memory bigint NOT NULL,
    revision bigint NOT NULL,
    tool text NOT NULL COLLATE pg_catalog."C",
    title_only boolean NOT NULL,
    first_at text NOT NULL COLLATE pg_catalog."C",
    last_at text NOT NULL COLLATE pg_catalog."C",
    times bigint NOT NULL
);
CREATE TABLE public.submissions (
    id text NOT NULL COLLATE pg_catalog."C",
    arrival text NOT NULL COLLATE pg_catalog."C",
    outcome bytea,
    expires_at text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.vector_progress (
    account text NOT NULL COLLATE pg_catalog."C",
    model text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL
);
ALTER TABLE ONLY public.vector_progress ALTER COLUMN model SET STATISTICS 0;
CREATE TABLE public.vectors (
    account text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    model text NOT NULL COLLATE pg_catalog."C",
    text_hash bytea NOT NULL,
    passages bytea NOT NULL
);
ALTER TABLE ONLY public.vectors ALTER COLUMN model SET STATISTICS 0;
ALTER TABLE ONLY public.vectors ALTER COLUMN text_hash SET STATISTICS 0;
ALTER TABLE ONLY public.vectors ALTER COLUMN passages SET STATISTICS 0;
CREATE TABLE public.view_audience (
    generation bigint NOT NULL,
    seq bigint NOT NULL,
    id bigint,
    version bigint,
    audiences text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY public.view_audience ALTER COLUMN audiences SET STATISTICS 0;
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
    provenance text COLLATE pg_catalog."C",
    keywords text COLLATE pg_catalog."C",
    pinned_by text COLLATE pg_catalog."C",
    retired_at text COLLATE pg_catalog."C",
    retired_reason text COLLATE pg_catalog."C",
    superseded_by bigint,
    locked boolean
);
ALTER TABLE ONLY public.view_current ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN project_key SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN memory_key SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN kind SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN title SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN body SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN source_type SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN source_name SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN created_at SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN updated_at SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN provenance SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN keywords SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN pinned_by SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN retired_at SET STATISTICS 0;
ALTER TABLE ONLY public.view_current ALTER COLUMN retired_reason SET STATISTICS 0;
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
    undoes_connection bigint,
    approved_by text COLLATE pg_catalog."C",
    approver_edited boolean
);
ALTER TABLE ONLY public.view_history ALTER COLUMN topic SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN "time" SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN source_type SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN source_id SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN source_name SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN project_key SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN memory_key SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN kind SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN title SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN changed SET STATISTICS 0;
ALTER TABLE ONLY public.view_history ALTER COLUMN approved_by SET STATISTICS 0;
CREATE TABLE public.view_search (
    generation bigint NOT NULL,
    id bigint NOT NULL,
    seq bigint,
    scope text COLLATE pg_catalog."C",
    project_key text COLLATE pg_catalog."C",
    facts bytea,
    words bytea,
    signature bytea,
    residue bytea,
    text bytea
);
ALTER TABLE ONLY public.view_search ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN project_key SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN facts SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN words SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN signature SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN residue SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN text SET STATISTICS 0;
INSERT INTO public.accounts VALUES ('7fd09e4740bcb679', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\x638f646619db43ed96f38f45cbc7a4c56e7125ccf3d61696e92527829460b763', 2, 'e2ebcd1c5c6bc4177129707aa941aa627d5ae71ec3aa906ea90266014f1b8c9e', '2026-12-25T16:42:29.066507Z', 0, 0, 122111416950294, 'current:3 history:2 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('58b0194275b958e2', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T16:42:29.066659Z', 'cli', '\xd4ac3098d0c0a144da886be56a1c25f63a4dc7a738e3846433f149883acbb225', 85, '22220b3bd7aa2afcd1dcb851372a369647d081e162a082a86419644b0b37c0ac', '2026-12-25T16:42:29.066659Z', 14, 13, 72122136349939, 'current:3 history:2 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'owner', '$argon2id$v=19$m=8,t=1,p=1$DV/KzWcP4b8dnRJD3Rn4jg$MJOgZiOLJwdC8rqjsji3YRJBBflgSBcjRO3if1XfOEE');
INSERT INTO public.claims VALUES ('58b0194275b958e2', 'e12299525167d521c84c7cb2e2b3dfea', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '477a0aecb735fb93d14538e4ef54ad20', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '96992647a675372c3711eaa6812c7375', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('58b0194275b958e2', 'b7b70646d53ec24fa2c7572d7aff1dc8', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '7e4882bb88e7eb678bfd4a489916aef2', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('58b0194275b958e2', 'c86577ea366d721bb4449e7b819a242a', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '1727a493385e1631003d60449c73170c', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('58b0194275b958e2', 'bf53d7408afa4ab230ec618f242fe363', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '92c501ece3d6dc9c91934b3ced2a1871', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '9b3974e46ca03c13a8a08cbcbaa331c3', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('58b0194275b958e2', 'e6b949b5ae28c19a3973f41bd2fb3a9d', 7, 7, true, 36);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '9c229bdb58ae224de6d14f7754f654ca', 8, 7, true, 46);
INSERT INTO public.claims VALUES ('58b0194275b958e2', 'e3f9320044e60c867d10da132bec3d46', 9, 1, true, 45);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '558acf16a4fbf6d9a90e59ef818c948b', 10, 7, true, 56);
INSERT INTO public.claims VALUES ('58b0194275b958e2', 'c9a91d60666ce067385c2a303a05c2d8', 11, 1, true, 55);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '9c8af704c849df17974907a33eb984ae', 12, 4, true, 64);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '96d678be30b894a0704ba6689a0c80e6', 13, 4, true, 65);
INSERT INTO public.claims VALUES ('58b0194275b958e2', '08c5695946a33700d97442d5431829f2', 14, 1, true, 74);
INSERT INTO public.connection_use VALUES ('58b0194275b958e2', 1, '2026-12-25T16:42:29.066510Z', 29970282, 1);
INSERT INTO public.connection_use VALUES ('58b0194275b958e2', 2, '2026-12-25T16:42:29.066515Z', 29970282, 1);
INSERT INTO public.connection_use VALUES ('58b0194275b958e2', 3, '2026-12-25T16:42:29.066539Z', 29970282, 1);
INSERT INTO public.connection_use VALUES ('58b0194275b958e2', 4, '2026-12-25T16:42:29.066559Z', 29970282, 1);
INSERT INTO public.connection_use VALUES ('58b0194275b958e2', 5, '2026-12-25T16:42:29.066612Z', 29970282, 1);
INSERT INTO public.connection_use VALUES ('58b0194275b958e2', 7, '2026-12-25T16:42:29.066640Z', 29970282, 1);
INSERT INTO public.connections VALUES ('58b0194275b958e2', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T16:42:29.066504Z', '2027-03-25T16:42:29.066504Z', NULL, '1b40', '161ed77f067e018a3f0932bf4f64b96b1a27a6e90f6b40f224f23595ec136183');
INSERT INTO public.connections VALUES ('58b0194275b958e2', 6, 'F', 'weekly-report,other-project,', 'write', 'none', '2026-12-25T16:42:29.066634Z', '2027-12-25T16:42:29.066635Z', NULL, 'b8bd', '1f4b910f34ce835051657f76effa168f9a831fda66f9677aed863b212294ace4');
INSERT INTO public.connections VALUES ('58b0194275b958e2', 5, 'G', 'weekly-report', 'write', 'none', '2026-12-25T16:42:29.066608Z', '2027-03-25T16:42:29.066608Z', NULL, '3d9a', '237bcb11fa69fc517a65221781001720075f15cd1502ed177e1097dbc7c92573');
INSERT INTO public.connections VALUES ('58b0194275b958e2', 7, 'G', 'weekly-report', 'review', 'none', '2026-12-25T16:42:29.066637Z', '2027-03-25T16:42:29.066637Z', NULL, 'efd9', '30137dcbf3e15ef8f27e650420b7f34b07692e81d99bf994dd9ce3083cda266c');
INSERT INTO public.connections VALUES ('58b0194275b958e2', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T16:42:29.066505Z', '2027-03-25T16:42:29.066505Z', NULL, 'cdb1', '51dbb5f77ff5403993a36a5a0a1f40244972ad18a8ec25fc1062d824d0e13b5e');
INSERT INTO public.connections VALUES ('58b0194275b958e2', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T16:42:29.066506Z', '2027-03-25T16:42:29.066506Z', '2026-12-25T16:42:29.066546Z', 'cf29', '9a0cdb6b47f834ce13cb55141fe261b6a999f5873f85fedfbfd393544b59f030');
INSERT INTO public.connections VALUES ('58b0194275b958e2', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-25T16:42:29.066548Z', '2027-03-25T16:42:29.066548Z', NULL, '3644', 'f86c393f0e7696c4443ea5312f2831f821bf582f1badb604d2621db2b1be75b6');
INSERT INTO public.connections VALUES ('7fd09e4740bcb679', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T16:42:29.066507Z', '2027-03-25T16:42:29.066507Z', NULL, 'bae9', 'f8f609870bff9d93004b219b674ed411840e0b2ab8963d0b3bf65b8e0b33c078');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'connection/1', '\xe008fd9b05318de9ca50f8a3daa448f7160e1297a6f88a001aac2108572bf9bd');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'connection/2', '\x51ca548d3f33e2c80d8e391bf1966579a39893b6404dc33c9650447e5d57d6b5');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'connection/3', '\x23348c6a2e26916ccc55c2cd4b34ada8f22732f72f22815b1fdfc08706fcce0f');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'connection/4', '\x1e9e764b225275dad7ecff599441559648d97c647b312e548c246beff7419618');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'connection/5', '\x03e70ff053b88c7b9efecfd911adc69f7637b62d920f8902640cb433ea3eab5a');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'connection/6', '\x942657047d61611cad5ed6289cfdf0edcc9f1546457b76d130ef3106879da26a');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'connection/7', '\xfbf1f70459d600af939ca453b9be01ef8b9abc9bd5cd68bb9e55952c0d7182b9');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/1', '\x3ba032d272d1e208d19c8532ce1e1729a5f6d2e20506678bee3f0444fd8f6be9');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/10', '\x294673381b7a5fc7d6e38ce5328455d16f0fe67c043358c231cede8051f79729');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/11', '\xc707f386397a42d3ae12f00691831af4da7bf8e5ac0d0e3accb29195e6a13661');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/12', '\x075ab5d0bacfc149a075b851fff09baa0927d243b7677d0e0dfa3df9bf5dace1');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/13', '\x3cf6082b0dc86893f905b53fd54179903bc89e65a862f59ff669dc6b2e99a208');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/14', '\xccf70fec5ab46edae1a87b97b6c5a7bc250cbf0833fe063a92b0d00cf505baaf');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/2', '\x2aba823a02eb8e9bb711ca16e7a6c68dfc128665598938ec5db42f4a9565ff08');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/4', '\xb7cf8b080d2e411c83a8b07191a398bfa8e0b8f69d226e6a94e225b4ee050ab3');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/5', '\xfca0f970b704044c3e147ebd1bd847638b23ae185ffc4950217aa87bf25abf99');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/6', '\x39294a3b02ed6918addf6208eef4c051301f86ed1e4930ae2ff182e8b9eb7331');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/7', '\x289840ad78cea43acb162331b650b0b6d2fc66ffdccbeeea9d8015a05247ba82');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/8', '\x13380ec661618bb24b749358de68f2ee3ffc5371bf1727f725ad7535808ef9b8');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'memory/9', '\x10cd8b74a2476a0cb6e635e6ac74fb0076f097bcdf69516a01e3177447cb3acb');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'proposal/1', '\x3e41d94ec134f205629e71effdd59276fdf0d687a1fdb25c922f77b466d798ce');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'proposal/3', '\x4e9cd1ed037212c7b69d1a304f86992085c9a16b6628ab6e17970ffdd44d7ac9');
INSERT INTO public.data_keys VALUES ('58b0194275b958e2', 'rename/1', '\x293c50002fb6dde91f54dd16658c2369075c0eb6b213b33f516b033fdbfbddf1');
INSERT INTO public.data_keys VALUES ('7fd09e4740bcb679', 'connection/1', '\x2c8792c47f075fc3701e1189bb54299d679d0616513b4de6b2f8a9d469578f29');
INSERT INTO public.events VALUES ('58b0194275b958e2', 1, 'account', 1, 'account.created', 1, '2026-12-25T16:42:29.066500Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, '90eb1b2ff6522b50317f0473dc613a62876e6eb2b13095003a4eb84e51344304');
INSERT INTO public.events VALUES ('58b0194275b958e2', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T16:42:29.066504Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T16:42:29.066504Z","global_access":"none","mode":"write","name":"A"}', '\xc6ed1ec946f021e515c264cfc3124c1a00c9cadb5cee3dd9a4b7ad1d3a0455dffc6053dfb7a927f21036d000d263b184de5e7467f85fbf04657148', '9dede9c35562c2b31df2c9750de35846e8a1ace67ee49a71e9d73a8d56772d09');
INSERT INTO public.events VALUES ('58b0194275b958e2', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T16:42:29.066505Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T16:42:29.066505Z","global_access":"none","mode":"write","name":"B"}', '\xc43e63e9c95871f19e2f9b9f8c958548709f9ac0dec52e89a4f6f5cb370afa0ea348129f70eeac1f4d709c148fb79aa5bc349395fbf08ce5135a97', '77b62cc6b1e3b4d6d47a156f67d18b185b35aaeafe4495d6ab0f7e7784ad2461');
INSERT INTO public.events VALUES ('58b0194275b958e2', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T16:42:29.066506Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T16:42:29.066506Z","global_access":"none","mode":"write","name":"C"}', '\x4cbdebce8d0d6d2e9eb845047d70d8d97cb50172cd680d6919caed1c09d5b71752a0693a1bc51fb7e81a4b98f660dc8d942a75a6490f40723d8809', 'a4f92813800701cd9d5df518fccc94e66ee134b30731923697b04fd0456672bd');
INSERT INTO public.events VALUES ('58b0194275b958e2', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T16:42:29.066512Z', 'connection', '1', 'A', '5d578b01acce53edec7082c78f0c9eb4', '{"agent_access":true,"changed":[],"claim":"e12299525167d521c84c7cb2e2b3dfea","created_at":"2026-12-25T16:42:29.066512Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\x492b35add7d938f4374002fe27535ba6ab02e326af85a74265cf36fcd4b12d89b8e7ccf10338417a821031b435b33f44cec4713e40ab83a376c6c83dcba9aaa2fa9809c6fc761284378fb0744738b83eb4d203e2ae19a03e863ae032c84d69f7d2883576d4bf443ea25494dcf0209ca3d164e0c9097cb7572a7e0f27b4c165217b44029a9b972c65cdca537bba88cf8aff6c62fb8d23de0ce717094cb116385da723df22a36a015b646cf705f86faad0d1c8b3ea6bce437d22bc9b71', '26e5735ac7bc238c2ad18803d36780c636f3026281e269c2c78dfd7e4cdf78cd');
INSERT INTO public.events VALUES ('58b0194275b958e2', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T16:42:29.066517Z', 'connection', '2', 'B', '8485f5b7824529115532651d94ac911a', '{"agent_access":true,"changed":["body"],"claim":"e12299525167d521c84c7cb2e2b3dfea","created_at":"2026-12-25T16:42:29.066512Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\xf4676c56d3a8f8b6acdec92d18444e000b967fc6fdff0c4a6aafbdee2a3b46854eace39c74a46bb29fe7b104ba6de712906c884e2cafb22c7b514b12503318f51d15393a719672fd9d342afc6a6805b5a3254efbbb5c2584d85db9242e67324637d40fcde29542573b4ceebafcfdbd8f341c1b2660c494c91d4d3f54a84fbfdf8016f17a0c11aac094da619267c7ee30633896eb1641997e8e52825bfc5e7460f6024439cff256a127efed1f9b333d148ad85ce21cd6b2ac6aa60696', '2d6f3035d46a8634d45298836f8899661473fdac4e3497ff9c8a6c50079e38a4');
INSERT INTO public.events VALUES ('58b0194275b958e2', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T16:42:29.066521Z', 'connection', '1', 'A', '8ca2e3dab61e785ca273345a9afad044', '{"agent_access":true,"changed":["body"],"claim":"e12299525167d521c84c7cb2e2b3dfea","created_at":"2026-12-25T16:42:29.066512Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\x10b672f9c3beddf8f88c1b79f79254c0f7d109ccd269dd0031f4bf965a08fef5bdc93b26537909a15543ad5f589ca99457f2a463f90d5a6fd63a9f62710eddaf4b75707602da7bbbb9a85ed2d4607a1eea6796d7fce81c4c89aa50d3c4ddcf701a14ffbb655e742a2dfed5691b975709c837dd53a16211232d61f63fb3e1911f416019b3a4e1b984c834946d711b2a5d6f575d1d99e825d29e2898e1dbbb47002e8177955367fff649edaff32f3791b760e97f8852328788f28b3613ad65c34e51b34bfc0416a56e7285ba', '2c90296cb9890d356a4d48dd147d337f73360db18f6ffc3c5a355eaf04ecc87b');
INSERT INTO public.events VALUES ('58b0194275b958e2', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T16:42:29.066523Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"e12299525167d521c84c7cb2e2b3dfea","created_at":"2026-12-25T16:42:29.066512Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\x3de36ef270306f6781f04c86a7d1f4e36a266c897e06700b3a08bae8a873ab478bad45f96a6b115b5536731eacebf3b863468a229b99ac97dba9d925dd94c2204aa67b7490c02e53086a02de166cb1e2aae507a1579b052c08b95c79a7087975044801ed5ab1dff55a8b7b017970ac88e40e408fc3b59a90a555c811d1cd7232e55d98174f2bb9384056b43c6f0937c9104c51783d9c538270b669ed57d9', '3005838c3871dea3b43bc4e286cdd22668c081dd1ce0e55d0eff688cb68610e9');
INSERT INTO public.events VALUES ('58b0194275b958e2', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T16:42:29.066524Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"477a0aecb735fb93d14538e4ef54ad20","created_at":"2026-12-25T16:42:29.066524Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x007972ae406bdd8ba825ea780f306390fc89219d250df898a6a908e92ac30e8b6ad709b7c2903a6c3a616dbc65a5fb78b3bf0b8a7781c292f0a73af963fc01cd0d557b321ce469efa044d221005a308e78836e7f6a0864e0e182a3450da8fcbdceff272426461c9e56ebfc0f485d39c663a95724b0b69d01dcc0b4b961c83673e4d70c35290384eeeb56e9a3', '0e6f282d529bc6f7af3895689b53abafcc956ff8066b78f5d80a9ca6de2b728a');
INSERT INTO public.events VALUES ('58b0194275b958e2', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T16:42:29.066525Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"477a0aecb735fb93d14538e4ef54ad20","created_at":"2026-12-25T16:42:29.066524Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xcb24f12a23f056c7321d282b8884c5dc3baa542bbbbc76c54ae5b4384b2e4645f960e5efdcca793bb13911bd812e40411faf7870e7898630f79c6d2521aa35bcf1be7cb95b49d41245d51c5106e878d05187b6e769ef9e6e3d9d7f8c14ad9d06415f47d65d1bb5cab87a1bea930048758f4cc805e6c43cb4f9bd3eeaea3b0202da7b928a009334965a364159', 'cfa4edc3f6e1cc78d60a81cbc79929dae1e1ec8d3dda74773d21e1cde161aa4a');
INSERT INTO public.events VALUES ('58b0194275b958e2', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T16:42:29.066526Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"96992647a675372c3711eaa6812c7375","created_at":"2026-12-25T16:42:29.066524Z","kind":"note","memory":2,"old_claim":"477a0aecb735fb93d14538e4ef54ad20","old_revision":0,"revision":1,"scope":"project"}', '\x2c75e411ee4be314fe79b562e2f9102a218ffa7b38b511f5cef8aad9d333c7e15b8f6154a77df2bcf174795b9185c7fbbded96664fc1ca83b2569960a5221879d712ad5483f45b37fe88c8f2b48ffba05bb6429a3160ef10e495a8c4d05e67e4a2e465b40b4b8857fb4096d146043c9479d846bc8559fa9241902453f24f71d2c23e6d7f93e262aa1db202e52064e88f62e333989954cf', '4dcd46b3a3f25de0d16830b009ff738b0cb9a51293f501352e65c6afc1f5b1bd');
INSERT INTO public.events VALUES ('58b0194275b958e2', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T16:42:29.066527Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"96992647a675372c3711eaa6812c7375","created_at":"2026-12-25T16:42:29.066524Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\x45af14c69f3e9c88ede6a9095d0249f75b8713c91251e4eec51a06616ce456d8a505c3663314f0181a1a6d44e147b5b73aee3f096cc9351ceec816f5fabb084fe13efd88e741077fc024abbefc87c621e5fd7113a21e39fb7d36721e81ff947c84d3b5b647d05b65d7bfde01c3df518b174fa7cfc272d87dc2b2a4333ce7afdbc0eeeebfb2f3c75e886b9b2e58a4944c254552f19ceb3a', '3b2ecd99fdc107039b864f5798dfbf7ce7a2b2452999d568cf6b30f2ea404e7a');
INSERT INTO public.events VALUES ('58b0194275b958e2', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T16:42:29.066528Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"b7b70646d53ec24fa2c7572d7aff1dc8","created_at":"2026-12-25T16:42:29.066524Z","kind":"note","memory":2,"old_claim":"96992647a675372c3711eaa6812c7375","old_revision":2,"revision":3,"scope":"global"}', '\x4e33d4805e6ee03fcfd07f4dca7b252e797d546951f4cc02b6e72467161890b8df3b4ad6303cfee356169b39f30352fd91673aae7633aec29794cec77e8a6d514b1d33a936f7280cf1a1466797799c58ac0bd2166b8b2fdec48d21f0602e8c4e09404169fdb74a6dee76b74e27304daeb7beeda93219150950e3775e48b645a40674e1a2e626f15887ea4694', '5fff8adee70e07866d4b90bbda5b7012c4ae8f09be1e834d4503e36a6739ec38');
INSERT INTO public.events VALUES ('58b0194275b958e2', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T16:42:29.066529Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"b7b70646d53ec24fa2c7572d7aff1dc8","created_at":"2026-12-25T16:42:29.066524Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T16:42:29.066528Z"}', '\x975e8fd07d8672dee86aa84767427f21afa6d1921c68805a469651313f60b58b1872a2572c7cd0e1afcb6fc070a6c44f977411f4fbf1b30fa459124f03f46e8d58b9cdce32c47a18279f0cb522143cb787e1bb2618626aeba128bb81a90732c79cf81826839bb11fc1ff7aef78e806053ee24a42e5b12220ecb49ff9b0cf45fa1adc740aa0cd22a15c12fba3', 'ee13a8b18b7ec984af7877cae273ff88e10fd23f81465d75692d089d2ef9e394');
INSERT INTO public.events VALUES ('58b0194275b958e2', 66, 'connection/5', 2, 'connection.undone', 1, '2026-12-25T16:42:29.066632Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"covered":[[12,2,3],[13,2,3]]}', NULL, '4a6ae47ab46e2c89ce5bb3d6b2a6af034a966f4425e9bf7097e040a7d8f9b9b1');
INSERT INTO public.events VALUES ('58b0194275b958e2', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T16:42:29.066530Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"b7b70646d53ec24fa2c7572d7aff1dc8","created_at":"2026-12-25T16:42:29.066524Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:42:29.066528Z"}', '\x5ce30052241a8234a7f0b3187e253dcef0c081432a64d141184f3e57275771db3ee425cba7afe30842dfe221f9b1df8d27b5ea118d71d5a6e8331ce0187ffc93e99e824bfbefaf1ea661031e835e8547e665761d376242911591b1af1bd1f1aaee148ceefb596f6d7c7e1226b9bb35fc4e1e067502903f3004177bde41fdeb3eee021adce6f6db183129f8cb', '5fb3d4638a3ff84d15f723e8e4e6bdbdc345cf61b401736ac665605445ee558a');
INSERT INTO public.events VALUES ('58b0194275b958e2', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T16:42:29.066534Z', 'connection', '1', 'A', 'cc05a6fd62333db1f42ee9a5025acd26', '{"agent_access":true,"changed":[],"claim":"7e4882bb88e7eb678bfd4a489916aef2","created_at":"2026-12-25T16:42:29.066534Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\xdae5f495fcf3854de583a4304deddecb5017abd1428961e034ff4bb5ad37c906752af773817d71674dfc975852141e463f191bccb7e4a1dcfcd696bd3ea2c6b52952d61572c47d1cff0a4e0ed0cc3c110b7ee7a8fd194b13b738e1d436c32eff8456ce5bcb1084a8d112dbbf791e405dfed4042e46a28d39320697a0845f798fb7a72f22d58f1e96c46e3638e78ef3d92bb17757f4fe071c26a07977a9e15104f8e6ffbb78547739b693d9b9753f10582bf2f5d52d5c2736c15882d06a600f1844d24f0d', '05b949fed9fff62fa2e869183f7b208a1c0084dcd7bcd52bc6cc105223ffe8e4');
INSERT INTO public.events VALUES ('58b0194275b958e2', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T16:42:29.066535Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"audiences":[[16,"1fa9d5fa94e1b87c8c8edcd8ec07c29b"]],"claim":"7e4882bb88e7eb678bfd4a489916aef2","memory":3,"revision":1}', NULL, 'c5af7ff8e84994724263f5e2254d6cc65cbeb4ba5ea2644eb278b4d06d4f7719');
INSERT INTO public.events VALUES ('58b0194275b958e2', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T16:42:29.066536Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"c86577ea366d721bb4449e7b819a242a","created_at":"2026-12-25T16:42:29.066536Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\x149b287d8c5b7a8b800b14f2214b17cf9c8393592ea213ae5db5f7c536139a6b0d95dcdd82e8d3b736a322a778afdc1337a257b7244ab58b3bbd254ca853745ab1f824456c99156a1124309deb8297ef0c7393bff6b78a346a7590c97f04cfac879d2c7e3edb1d97534c5578386dcf4b4560781c50d4339a5303913efa1749a7e073aed3125184c536a4c621c85b465624b823bc6865be904d', 'de62851529632572db7f0c47856b3a9f7636796109d487db72d3cd0b5f8951e3');
INSERT INTO public.events VALUES ('58b0194275b958e2', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T16:42:29.066541Z', 'connection', '3', 'C', '4626dcbb87060a8626c99b175594eeaa', '{"agent_access":true,"changed":["body"],"claim":"c86577ea366d721bb4449e7b819a242a","created_at":"2026-12-25T16:42:29.066536Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\x84f40e3d14279d8d3cc1334d0ea26075ac27e028404e2d89ff90b28550431b55b0691323a78f34604e070d768e0e09417cfa1c8bd8821cf2990d3c76f44a7c223d8dc58aba4b5bc6da6fe3aa4a590b4485f4b9fd65b7115e3fe4618cd6f7075d4230ab4f89c1a3eb265bc1f7892fb357a893575340960a5b1b5c409f106fcf979fc8e611d94fec3d1c1f39ea3f52bc28747a3d3592e896118a545d8903b5188aaba92be2a02a42fe85dacf6530a9eb27594d5373e2a731', '5cca9c42bb67731f793bcff37af8e1f1c61ba10193eded1bb4dcf0635312ea6b');
INSERT INTO public.events VALUES ('58b0194275b958e2', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T16:42:29.066545Z', 'connection', '3', 'C', '5d01d2594a91d887e6ee68fef3f6a41d', '{"agent_access":true,"changed":[],"claim":"1727a493385e1631003d60449c73170c","created_at":"2026-12-25T16:42:29.066545Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\xf4882b56bb72e64c39beb8f604d20298d20cc94c86997babf188dc46bead049ce840ef4bdf1697b826861ddb65fff8a6bbff15de21420ebc888023f143c8032df699382c03046085e40587f9cfc5bf26ffd7cfa96a081b02bc8cbe84e07c70070dc80160aa468c3396db73e1048b04e06d139096fc31c61fd24b41b03c31463e8bf96f5363431e8502610f28719f3a24dfb0b4149b71e061dafad20be0544118cc1c53bdc70b769a9597cdcd861a72595760bb8f252b7c6703', '7b6815005f4c5e06b3ffb68510dd750b05d8172883591df68fadd363573f4118');
INSERT INTO public.events VALUES ('58b0194275b958e2', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T16:42:29.066546Z', 'web', '58b0194275b958e2', 'owner', NULL, '{}', NULL, 'a89bc2b8b7c992af08d8b524c62c9f6e97418efb207f0a654c4d664d9767f764');
INSERT INTO public.events VALUES ('58b0194275b958e2', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T16:42:29.066546Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"c86577ea366d721bb4449e7b819a242a","created_at":"2026-12-25T16:42:29.066536Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\x298d462456a3389f6af0aa08750cb7df251dbf5218d1aaeb9a8901e729669e7de3807e03f8d8db2fb9cd4af7a6574caf8f5c2639d28d1fbcfe9a73acafd8326759b482456adb0f1d9b8c798d7f2c8e1f41731d9f98a1eda71068ae6ba95222d110c26956e9dc597cbdef0734f0ab74b2e6cd0a367903193e05ea37b9112bb34234cc1678dacdf510798ea2e8254d911afffc0611e827bb686c', '58174420c0fcf71127f2cf6cfb0a99c8ce01fe6efab0b6e2319227efad8adbe6');
INSERT INTO public.events VALUES ('58b0194275b958e2', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T16:42:29.066546Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"1727a493385e1631003d60449c73170c","created_at":"2026-12-25T16:42:29.066545Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T16:42:29.066545Z"}', '\x1a1cd66718eff5b89137030847b70e1994adb756dbc60ef9fbbbf55a7d05d57ae182160c8dd5a75d7ae937c7c8dd149613b7006298872b39186576967eb32554ad1f7c16701648441526c8a77fda654880faba5c29b8a8861d9d06f8ec3b6f8073fb2c523a39c73b451bba9350efb5e92a3d66318ff02f39110a5d3ea146ff658d093809574ee050c0d7890cdf70103afffedf876076116d338690', '6ea78c1074bf2e06277e5ea9e654b9727ad30681ddbce6526f2a2a204eb6a99e');
INSERT INTO public.events VALUES ('58b0194275b958e2', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T16:42:29.066547Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"bf53d7408afa4ab230ec618f242fe363","created_at":"2026-12-25T16:42:29.066547Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\x6edf89a5e50033bc3180e673f4d94e58f113426df901bf762fa5151dffc11aae13ad0005f22244dfcc14d3bb30b83ba944e4677631670bb950150e3c5e8cd7141a0be3db66454c1fbf28831921771c4eb61466995c0daff7ce3a41228c20d26a08bbb0aa38058f428a8230d96278194e0f2a485027665f9cd2321020bd3d501804ab7b679e43193fe9d7e0610271a2ad51237fa6726aab2338b0c6b2a67cea6881ebb02530dc3e273f9c4ace7295824899c4fb12882f67a1373b4bfd530c4df7af7c04acee06cb244b31517818ffafcffb7dbc04b3c7ae187b966c3b39847341110e8b2d4f3aa05190e3fcc4bf913be278f1c5c3e7c3919d0abaaa80c187af96ec20c4', '15a91fc4f80dbed58b5f2bb57a3f4cb9e05615cf0c82c40730934db6499e87c9');
INSERT INTO public.events VALUES ('58b0194275b958e2', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-25T16:42:29.066548Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-25T16:42:29.066548Z","global_access":"none","mode":"write","name":"E"}', '\x051936f8ec6f44613329291a90f4ff6fedc1c16dce43684f750e66e83e7407e9bfac44fdbb6e03fcf31ccc56c40fb3aac6a4331b5362436047a466', 'bdba34a42f7eb325d08ce2f81a559f17d017d67370bd20ec82cee82dcaa4ba31');
INSERT INTO public.events VALUES ('58b0194275b958e2', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-25T16:42:29.066549Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"92c501ece3d6dc9c91934b3ced2a1871","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x738d309078f7fef986e3a54f208d4b2deafcad8e5f6fd2bacc2730b1ad778d48c8bacdac9542f2b058598b9e74b0c3a11577335b3d902f85883fa48e9a4af9e289bcb39053c7898b833ba52bdaf5e7d0d36a8f73f111f22250147c715c1f965704637a815b103478632665f084ea668d7d0fc9b71237420a61e5127c8a2c8b9e32c109f6234abc6159f16b1d3242658ad7e97e25e7df7da0a6226f84738fb772168bd869007c76488fceb55274b680e1689fa08fc0be1a23fad7e2e9049d10daff3c284f2836d375b12fed114da995665bf321fb89032194c392f90e2a409bb677df8c2c9289b5ce0009a5dd961700cda48b865551d2d0909cc73f04f27cb73fee1e23e493a49d6ea9eb57d41c056de8a1f050c684914d41a254a80a8ed28f57d425056fdea143f17281dd7cd77a9fd9c04ef0ba61f8bdd5e7b09b7e2e594e8245c5ac4df8f6c31794a11afea7f75c23a434ba52034cc44598095260f867fe51dbe5bf3d328ee53dd1ceb67ab04e93483eea59ff2475eaedf59cd4c344aea62a14f2a0c9e934f4105e64385737e20b9a2d6648438f834d484a3b94da6d2f39d94a5dec880b92b144b09d896571b373df238c5214f65101dd9a53f65356a475b2126f000a61d17c890778a4e1a6eaa2d0a7a208daf4e41cbbb54944808732fae49219bfd417a7e1aed51c576fa52441dc49e033cbb7c10886bb78253ba699c086ef8c06af81e00a2becba6b709420ea0bb65099229ef7d4afbbc746545150913bda9b995dc3a3cc7900d7a8f16f6b6fcb8a880a4664e481ef9571302b99f96b6bdf8803c9a20b4d4bcbe5b4ce3ea59d711340ee5e0fc2c3817e4a059315dabba9906e047e25a2ffc859574397afc1a8357cf816928c1686287311b7439472995f9e1ff3b4d4768e8c0f5b0dd370b5db4490497e41850aae3911be2a8bc903510debdb94176ad2bd688b370b607cb339dad2e3974b93b7a36610d14fc02bb1d338d8a8c1ea6a1f7fb98c7277cc4f42d5c5c779ce2ad14c9fab1de1db96a23d0d186f1ae8285626a0659f3add34580c3474fa1b0c575ba2b7d6d687b847c6674bef5faa5147104591eaced8b05502456523cdc7d940e442f3282f599b2ed24c9b7d83b8f706c27000d1b533faf76f2cda12ba1f283580b511cd7d722bdc3c7f19663d0fcf6232bc9d0c6c43f5c96294a25b24cf42f6f3a39a0e6a05302f21d3b39862730fb50a9621ef44f6c72c5eb7d3f06f41495dc1d1e2d832ac1f7f13701b49b5523a4667e9b8dee951fc0b8b275742acc629a31bd2da67b2edaaa571a2eb47806fc3fe7a11abb78b50e2d4ce9b6bbceaf54fee390831845a6aa1adaaa244b527bcce01d061acc9526dd42252be8e36a4ade9563350ffbcba6ce5f4eda181b87565fc12d2503b046ef89f6e55136e4bfa1bb7f8a28240cf18ddf40f5f6996f2ecff1fcd667c17065a9e24c03078b96664e71458403400477c53fc88f311fadd3539a3a5668e896bf3687393191dae3cc6c745b593af4fc0281fe09d9bb0c73da7278ff13c0a18dfb56038ee47b097223b6ad32166a5f51186693c08e9edef3d148f97b2efea22102e67cf652802f2dc441956a1b7302eb55c49a1631688a5aa59c5d360480552508071b7412b004d438b10f38834f60f7ef6d9f42e4d82ef0340ed7ae9ed2257639fbdcc34e49d1256cc1c7885c19d1a551c9a94c494bf8844320b22dbb689c4a3d4bc715197659184cc50d69bd53c66e9045eb229b4e3635f0f9193d7f044c6deefcc0c01a662827e2db14b7236ce0d871fe4fd8bca62f151bbcfc75cf04da5b430fa4d67d5d12d7523aac79715942dba3010c55bf4c8344a00884ba26d9f194d5c8b2a9587dacc666865634adecdc132859f085b25a3d4a748357792b2495ba3a8b5be1eba0ee98573d279ebe68bed5858eb282884777896aa444905ce33471f02f20b685cee44ace8cd9a1e2cd2c8d64e77fc838649b34818e4d4006bd74cd0a35ef5c47a3da3ca11a743ae49f1ae92eed4ef3aeca943a4bca373de9dcd68be61a38e9b885d97d1739e9ea02bf0b9815c6f1fa42a8b3f5316c14272d8bc1347f7837d295d347feb20db319b060b9aca82a6d431ca00d38e437ff91ad78b5ed453d78435a402211037d254f0ec55c52e0709bd5d14ea8e89f784aa0ca406ebf70be94d37c2d9b82f9b2455e4c9ec4ca05822791d1c8f417811492d78e86b1d5ce0cb608e9984f3859e9bfe1b001a9beeccb6f7899665ef49ff4f6652a865578c48a395cbb1cc16c2d75b5b3c8c5ea886efaca2f4e35ac3d7127efabb6e757240196756db846d9fe1e99362d9da2d289fd2259203a63c68bb6dad30d08cb911b2667b71cb52455a88e989e4c6a1159f9e4a086b925a304f002e9bb5f407f6636868dd6954fe12ed81cd6a140317d937b85a3f0a00eec1ab3a441e1e6d53231fb444c014aa96deb4de9061df669f6c6d48eb1388dd07f4fcdce13bc60fe9d4ec45b83a9801793e2a5ee741dc0c2254aecb357c3464912daf96e3be58ffc96b4b66ca01fe25ea3c7445aa79ecae4dcc513f42e688cf7bfbca27f29a3c75143c91d4ff7bf7307c853f5ee9b1a1930f2c41d8f68fbe582487dfd5c5b344082fb33c48f25495a893af54e6f94e0f341b0f8e9e4e2f1aa2c59661bb98292200e48c73779968035ef6fea62e4248971fae0be24a9f65c626b830557f8f49484056220414fb66297b6a1e73580036a346adbc04e08b1360fc9f0244c7ad7e7193b4d1daf027fd41bc298e7e4b9ae3a289410731c41b2f897bcb1c7ff63792d84c85c5c41b29ddf9546c45d58e3b8c5e486a15094b71fffb1fcebd42b5fa9999cc4adc7316390287ec160c377621ba3db790652043ad2cd7a75fd8409e9de8d80982b04a200eae53bfdda14ac3af2c0740e3e78991cdcd64e9f95f605ef77084e2d842dc248d2d297cecc0a14e977dd352131804db838bc3187bfb42bac0dc951aa426df044add2ec177667a8cfe330cf21646c0f9d0e94d9da998c2865944d6510f6c1d4c89b060b75114f6c4e944f3e73f477f3df9835836d9416018627110252336b631cb38bfd6234a74a28aaf4e413435366f464b5056563ef496345c6adc14302ad172a6bd078a3274f627eaf3bd9800adc37366412ea04929b54f33586b6f0de5b615ad4f910e455235904c409fe4d8c3f56354cc3dd9113f3a7d10e66b4bb842533ec9ebbd8a6eaf12476a130b666dfeb5b5b69a0b0e2d076db8f8101d0b6fa1626217ae887fbab90d78d5806d1902b355a147711a796b629c8f3fba2117237769a725c9dd90e18d7044b0bdbfbb1613a09e2d4c20e0fda3d7a42c8fb0e226318c98fb0fdad6395974b732cd7518b5107d2af1681098127e88a107b5144632418a70eb922f26770ef2091e28d614bd916dc187c04f1fbb1032fc199f872a23e93e422924cf013cd504d297c777972ed54216fcaff4bf65caa42cdcbc3bcb1ace4a3ca2af8e5b63a7c2366ab8fad10ad9ab5e75dfa8c6247a10d4b167cc276f39b373910371959caacc28bfd3ebc7a716caf4c1a27f798341b2ff4499b2063a787d6a14fb1d3888a4757decca5879a597ed2d6990aca5dd246fc10f978fce59fa6a24091711f94fbc14c5e5d9e2ab85b396b4f38b67f73b745ade415c0fe7293d7af7473bf52daa82e866eaeb24e8c675b5f4da313c7209b3d758281960fcb988164096ec752b064d3716891654284b47fad1689797d5d670df7250d4835ea4e7da1cb78e4f2af7538fc802f8c37ec26e8992f751901f1ec9434d6743e4822b1e7bd51575170067f5511bf57afe550efcf85797e140c4253323b7b4bd821e4289b2d5506b42546bf8ab5ed0eabfe6c1b9f4b53f29cebf48c5be9c0a0c45ec92d1012c5215efc280a39cf766d4ae00c4be46c56a1c1c9be0f7bc16247cc077468e3c5a5e24cfbda6e189612062d6d5d3db9b354362070592f922791d346df05f1a78bb63fb5ef71551bc5f0bd009ceee4a6ee90a2631cad09b901c328a89b1026a4924dc92c0efe47bce2873392dcde1a027c34395cd2c242cada0636c7364cd85632100dee5084a718db43b463ededc7a3f86040e74749836941abed506fc609070d01546f1b8dc01205f3bf8734f6c9295e9d4dff014bc00d2f68781ffef5ae94102f72b60da03746d2457e1ec8ac5be0a8eca1264ded597278c2a4ca61daea8b9265ec8cba30b286fd5f12313a049d54b191ebeb99d42865756c2b5807dc29e7a3ca0a2fcb2541b15320456c819da83b1cfba6560ab32733db01d81dd94b787773e9be883e3a54327786207b8be1d41048db5b5d67124ff835cb6da99fba9cc08b059a6dfb4e67bc246ec79cf8f5f63ab84b117192f74c1406e58a3f3c12c13b92653127c4694c89a1d3131e3f137885f77d5d91d6e334121c5caf2dc703918ede01e6dc61383ef47be3cf88382f3beb710ea2f991ef390456000ab5627390626494145257a8ba69d78648b93cd8f5d12799f44266f2b48f101e9217ea92dd6a12c7f4f867e7841d783ae77f4d75a95c433b321e884c7d411727adc5df129301f0533035f4da250d4ec216d2b498476db5f7f6147c3856750ebeebe20556866a8e960818e1fb63c24bf1009ea10c8acc27b5a8d8d0fea362457789664247acd9308df1f7b8e2076ffd080cc2a6043488b994f0404564c5ee43c385e231f02fd585632b53d5bc902a6a5d9169553ce355b5bca19ef676354558c3eac0c82f3fba0829cabf7a9798c6c70be10cd7a5064fe5c7d77233744f2bfc0ab47012da304245633c6966fde8387afd6b1256f8664c9595ef81d04c2bb10e9e6ac667b41c64ac1fcfa573acde4fee03478d5b4b084c3948394c4b51ca8602fb1b1e5942ca434e38dd5a5fbaf8dd95a3d9af4454ffbce4a4ffb535544e9664db34e7f0e3fd09da37d2de80fac4ec47c34fa422f890dc8470b5aed069cb66299e55821dbd820fb9d8478ed2258e6ade492e3cffd22d52d0e3eb5a4fb54fbd94810ab2e37cc0bcd4941804c22b8d70e9f267161fd0f17275c6121c08d377368194e21989e860d81fd13447d683d3514b786c950af05b2f8b327e2413464511cad182f25b46f835962778d61e2b95bcee0d2d018a27cdf0ff4edff2c962b11f5d8a45229d6b7523455997808084de5693770e2353f2454b70f151b30fa160b03a833abe0d7e1279703d0b4f1c03f66bc38a6e08545c6a7d3cd79356c9114a6881fedc0771b0d8724764f7433e6a9de1b94033afcf30738bca6dd41109ddeca1a1229d1b3c29a38f3b99938fbd9d93e425186a65627bd51ecb3813fb2cee4e52ab5e67849618bb6ac8a237ed248d442d14fc74599f1fa46098519b7bbef167f8fc66fbf32672d1c0204ce3d2bf0a8a9d61a256c5b973d5ad60ea154ce1bf0eb0a94c6b1dc13f87604fa906db31ad7f91a4f689294057ea6f9b4f13b0d07ec5fbd4dc1b1d1956848cad65d93222c162c3142ecdb37e662b3048ea13c213b5d09a12533346510ebf8a3fe2fdab7199930f6ad7f4a889ab4877daa5bde435547afbeae913213b4700516e6eb52388ed876f5e3f60baf7ba4df4d056f17029cba5146a7aab31d351d06a5cf9f75b25476b41fc383e99e11e6a533df87bae2b4d5ddcf1dc17bf3e25d249f0552214e8c9a1dfca5a36c2f0770f6d20b67cd59f2701ac97c7381848e58ce1a7acb9dbdaed3bc231816f15c938e216e38a605d9365d88e9c01434a330b1309aca258e9322eb1315a824524c22e2b7b9609aa15983d88608368819e982c3a3ce4280304d0e03b86d7eb90c23525607b8e4244b5eafe27b52cc90a5c740ccee11e698f3de11b43374fbc995a9fc9603cc0f3e5f34a0951c4f6101c2089172daad30fd359b4295471855cf2e5545d433b548570f454fb487b88bcd4c630b24e6816ee1199e4729de9dd2f2495f8f7d2772af1982f32bfb07d21b9823a41282151c211c71bd0b4fb172015fe8a0ce68d6f4ffa56a7fe4c4e27ee6bd3ae7925ed3e304a0a56333ace9d8a3a9a872400fee91e145f0703018b9d570512412bf5dbd0a9e38bd0ee23e9164b4b12bef7756387cb69824e0459a0af2dc35c2d7c54d096fe57239b5af2091a77df46b24a2fb1c1b2c0a47ad80787e809808296eaf15c8b2773a49b33273601c2c1819b8f6e52a680853faa7328ce0d8850e284f436ea8a7d1314d690941e1f3b8ad9a6f28067cceeac16794ad100230b6639a2e6a2e47442914bb97d34212c1ea98380a2b3f14c34102a8cec0f9056123aef77e1d2a2eac59e10dc5f00077724de1c92058d031d9b1c65ef40f3240962e37981b4a0d1c09848933be2cb30b596229509ea6ca829a12981b295a6da54957d0030dbb0328202a9e725349347fe2e77304b08e0adf9893e9fd1ecc5a53bbf03bde85845c8e857c20040e7d193193e553b1e5c796e91edb2df9b6b483fe6eec829b8bb6c406860c88d01c13496e12540979e7a66b35c226f436ed440411f3b539206efc3c47e61fbb51ed389bda8cfd754975c5b719ce19aa352815b5190539f3e82f1ec0a296d5924ff72b55f83d9744ebc9319790a595d0032988afd517bc75ee58d0d8a7bd9fa4f641646fc5d0dd57c9c2d06a7db9992bb172a9f657f16b47212abc1e134ccfba006b5e424c596c8142241720e1021b58c6fed172baf0bf686910b4dae0a4d076931330604ddf4cd96d62e256a1e37c3794ea0ad0978514b1321804e2f2fd0e2f336ae4fea5383b56e3b4ecb7a73243be27edc24d370387d9abfddd211cd0356036efb2276d9544066ebd2d337124fbcc8643b7782424c99c2c765f8ed2f39521dc41331d2f52b1a2639ffb1d3a27cf9f8a1c7ec3f285318b1a878645148391c32d3d035274f82550ef17a5eca52115ed4bd9e183e45d87d1c1aac3b3978faa5712ed790c972d131307b49d4580e4b8e3c0568717daa4a5d98bfd4767cb35cc4927c4da178321fe368d4ea48062ac354bdae77eb02c776d983c05fa6780ce108d12af9158b9a5c51a622a3af08e7450d793dd0db17698b46ed70ef81ed6cbac91af2435ab08ad7b3116184412473193ce375f7cda893d57886ae9df39413d9d43f632039b088aef65564ae8726f9c28c1f68876c7561b560eac08fef242bf4a5e9e17d442d23e42fa377e7342571df5ac190c8165161b1fd50ae5a687cd7634841e854c0065522f1430a195182ed4903ea38300e5b182c344752ffaa04d6865e07904e5d9483ade4121ab98468adcee2225877c1b9a1384802aca19cdc855d5837b6ac5ff9961aadb0a90f3551a56aab352448f6b457d956379fdadded22804810f1681ed267fee5d0b1bd2af59119554684d8af7e6d4892540780e30a71a7913a4513da5b9a03dcbf35d0dcdf8f7fa13f0325f08a513a51e318d76005f7928b1c33d2af6d802447e76b0aac21d7c2a6fa119c986bfd01fa6a47d686406ef456d69462d7b0b092188336ab488a5d724f0671c23f478d80c5939b07fc058c0e0d276d15b75fdc113097fb6e88b9e9fbe30ba3d35a9aa2a64a57ecf41b02096fdc739e31077538f676b89fb9957124c89d3c58930a885706a3e7fc07328a0bb4d4f0bb831ab15321a3979aed6203c4236aa636610a48913b6f8ea3e471b393eaa484ab63e05b1272fc2546b4763fe83fcdf7411d129b57f6cce188a5bf16b6af432ab2d8e4ce4922057c1c59ebc04fb53ccf3999684a41af8a922abb3a644a6759b7ec2316c534c5c884360be62ea4ae95c0bddf72c2f016b655fc8fe76af77a8582adf402ab81c89c17dccd03a94208082f12fadd8b59e68b9e8750956fb6258f3b2a57b67b44ee53ce1be38ef6c36513cf76052215d74c4f02cb6fdcf47ca18855818244a8aeef6d319e35ebd0dadddea627965505fcace84cca106737d4eb3fc7039c6d66bddf370718952504e118cdc680fd25be01d2b3aaf52d6492dac57b4e424367b4a7994e21e4343bfc6eebb2cf09ede07863d4eeb0fd0373e4e7353562be270625d720709ba3d03a747a4be9b373502cc3e2f901b2f84da28b598a103a3431cdd6bd40261c08edf537a9fb1496b4620f97e0cd4033dae00624d294d8bc46c52b2b975e5846ba444356489edf53a4c5409d0df1d3c20a5dd3984119764ef013cf77f6fd4ab26b99d7532cebcedfed8ef0c3548df8a8b02c8a4a42353f3f879788449c864607123eccd32b1c796ad3e1e77c4357dd447ca28dc38cbe708510ff3cf922852ef3fc4e9fdb4771a2148690152674d73fb9ad42655ca22149221a68ebe365960e7288043d77d263dab49e8267642f6fe042c865ffda7cbf3002b99679aa7118200061633be378b2eb0c6a8a9fb74c93318bb71340b5238892be80d72def4281620af2c6e35843b7cc08686a3fc874170fa9eac823aac42d69b5a0b083742ec72d9e490e98bd3cd70de0676a6e8210af19a89fe19b9b2f3aa48f9f04f0a52c9dcf370a8eb3a3242550e7b238515e43e7735bf47e551a3a6b543859da369c4d751c6960e70d7fb666a3d47e9b5a95e0027c0aafb11672df27b6fca010a4eed85a018e5abbbc489487c03a1ec15f347c3dae5b50432fbeee269cf7a0cd067abbfd183b581faa901a7e60870b03f74ac5e6ba9575be4f20046089990615bd01c3128878fd804054704ee1bafdf545c9d90bfaa1757fe2a5c36ffb5b3916337fab0acdc90529f80571ec6ec7e1a9a233f87038b4d1aaa494ce206e7931bbf512237b2b250dc13498ae57c5a830ed050e81fec8b889da716d3a7ad0c66c105fd4c64765610c0888bbf42e13062dc15f17dc93d1fa03508a230b0986015956950aadbedd6f9e8f6fde4ef51138a65da12425df63f46904fd9e971f99b575f6a3a63f5be5dc31f52335f0a2f06da8889c19b8af9e430b17133fbdbe57303cfd4b4fc5678f16e254d812447b94c6c203332a959ed18cb44953d94233b9ff783b142bc26ee2281cda0f440b709214b955625e1c403f5415ddcd87db77f1b4625b9492426b7e1a702637956eb47cf9527b46dabf3faa6321f01c520e0a1bef2386a755d370a2edf02b000ed532411fbc4395bae9e9e93bd34b7d0f3bebdba5b4c88dde9710baebdd21f5b97af0c492bb6fa173233b93904777d1ab5668aa65f77a7ec970efdd9762706174d28d98af4328bded8dbc53223f11688ba581705ca70afaefbaf96828d4ecfa622fd7fd5b6bc8019610d24c2244b794df735932a88edc2f17e36169f0c70deac07dd5cfee6ee0ac3eec48b9f56925694e4812d00842bdf83a37820142660075ce9c26911b9f725cadba7e023fdb6eb43fa06001d7f10d6baf8d437c0b0574c886597c9b783de5a6d8fc3e8803ba7c51d984773c20d02c8acc7b652654c0b31662471f2c2d4bd29a0870f6799bd8b1088de4d18928c381e4acfb79644d2140a125fcef7ee443069cfc5a657ad7f560663fbe794a7d7d8926de2a9b5df3e0afd4c670284629bef8da500da4379b526b3c2faf3df75619552df33349d967fc396b85ed62a014f2171042c641c3442b8605287c2a7bf9b79b3045d2e980fe015d3382d6a61490a7d016c800adda0a92ba721c5c89a3f5a2463b017a46be7d4badb1c3ae9473662b214eb66659c646398572d4d401aaabad6a528f63856a2874f25968996504853b28dd28db6b50575c2bed52f2ec4e7474b31c3ddd15185f5ee7c93b9d6d11dc8f6e94ec741fe2ab67a1f41e54730898f8fc6c8c22fef9c51d14d8f608c1a97d448798060f790f0abd83cbb29691fce3bb45198ab2d8089920a44d5f840546295144915b0697a333f17a85b465438b84e065f25c7a1a3698880af0ffa8f909de5aae17cd0fd36ac9a29e4a3673c0873e35b5dcc65ea95cda511d81fa6388c1c4179806607527cd8055e0f6fc757d91f961daa3d22960b5ff514d409e47eca7b51dcb12188832b8cfbe1f1bcc9fc32b46f836b300e28e53ba2fabd0966629ec3a877e52425489161ba11ff9995acaaf5edbcee629879c79f20cf5039747a5bba09e3fb89e1cb71a913c1f5f59a47e9cd902c0a64e92b58bdf2b224531bb17a273a92b2755b4584aa0b3cf91040298ab4faf0e9bafcec9708f55bba273827720277bda1bd827c6662d2e40480fea879c064d0c1a51448b20ec4739837742f5e69c1918e7160c5f3d83ccf1e25949cbd8b2659d4e14de1edd8ec5cc88c95c167a06d598ac8aee3bde0d5f44945d3d3cc7a9048dfd4a4581059a02b00f69c00b8cc76951a03726dddb1cd606ff1e238cffb1883f3585074b6b9b8195d7541385d2f5c1fd6c89601dabd3fe6c30fa6040bf98aeccc7f4f5c6c5f5b00e25f6d78cb88e499e6bb1c7e5ebbf7777e1b1331f4b7f83ee28904449c189842341608452cc4aab616165b40ddfb4cc2189b6df9288d920ee188302037ba9fe719d723ccb07e5b93dcdac3d0669cbc3dc2f41b6ff706a470d18dd8ec828bb80dace2e7741b3ffbfcc7e50746cb45cb5a838eb62c99dd41ac1e6f1079b6404f2f1d202a1a90cf243f6b71d460c45c9d740c592ff9775826e890bcc836311e927067479a5d160527396ccca3e147a8da78fcbd54c9ac593f7342d722d71c84714ea164f00f8390d0f68b8f2d4fd8cc6e7368403b2bc376ff18ef2c6350c790cef8f7d25dd4c73f8328281a9f39837e7c7c0e48cbd652a883f9c2076268f415acf96898e37f3b0882674225ede43d32628fca96cf53f96f055ddcdb431d84b0f81fd7ce469e9039970162ed733da07189a93217d4cdb2a8dd367d1889b75245cdbd3fcb72ce3707f83a3849534085755b0c4c8e0eff05966eb4f76a41245cb5e6a2a6b4be1863926486d9cd66c31e7c736b7e7290dd6843e35fb8909a0a474496cc2f95af7f2dde129aeebc6998cad095a70f6ab72a309936da69fde1bb9ff4f13da1180bbba9188d3add549d90cb0b94f14c899598bd4f0039762334faab2be3a27c7404d0c12a7c0331bcccbae3220f3b6cc27e6806a12635f08eb122c688fa46f40b86e139531cb2a1f19fa5172dce703ee2389328b99c61245e35fdb3c51abc50263652ec8197a7bf01916a1a3c55abad6bc8894ba073a285493a3c5b29573eb5b9d8772e61964836de6d85e8eab1ec9cade073b7f66ba2cab288d79ed9b4e770306f833163d863a66bfaf18dd9d17feeaae7000c513d436e3130ee7e53658684edf1cf3f08144981db6027e98c332a21701c65ba9d3a299716343743ab8d16cef7ab8e6083b2ad058c449d718f02116acbd295194b8065f3a7ec7eff69e1778729422cff65f6c44a9fdcb35c4b6249dd0a84e569114367b4fc64133c6dc07bc9818cdfc53cf31009f0e32d5213994a381fb36eecc6dbedbcfe3f6f785907bf2edddb529ca13f4bc0edf3ad68de18c047ebc6b256f6f5b1f5484d95945c160101d4bba192752a43394e03bdc0bfe7d087ed42546f1e558da737cf9b0e5707daeffff8e60b781f1058cf10057025b40424c35b38480b49f9eef6c6cb5f1016b948341ce43244748ee581d613e235a420398e8f7dadd7fb92d58c2ebba49f3a3a95b7989c5715f2af896d1f6f22c732808162dffaddc203fd6d30976e8a620ce87bb41b14c8daba7f61d21959e432fc50d9c98c79e3190205c3a0f6e0ca60ec807cc6eb1c0dcf95d91d2ac004fa71c4e353b84e62e8d0eda29b8a4971f12712d63b4bafdd217ae231ecafe9a0072504c82b1a874aed15e1e4dedbcd0a15e556a7220e56ba2b9bf6f5f1722635d887638689177b8c08309678358634df1958f7bd04b6ee0027037e74b0192bdfcfefd7c64c60b5d12b6d49c59149162f962cce03864c8fdac71b4977f082f637c776f30671ab4cfa586dffa5f4bffc64e14927a097b62c8c2756653f5c299823c446dfbdf805d2242fd632f9534ccad6fa702ebce2bbeaba6903e50b23829c06b037c96db228e533ac4af7f728aa1379ae28e863a3f7441c4e8a1e4f77f7a23751476ef0c67906c78ba50f1580dc5c9bd4d2f2375ac9211d4e87219b89d48c19b6e13d01461c8c191124f8cba341cd275890f1b71d73e4f10b21c99cf703ff285d168bde08618d0deee36c0984953cd2890f356057fc586606f675fe61e446248d1086936f3237f4f9b6d4a329dba2fb5c69e0777c1f6f8c2ffe6970c3a9c28d9532e416c9c1e79f4ac37f48f69b88fd6f3710260d4b14090cbe02b4aac609e5724f23ed6cf659d6b70d65540b5bec5fbbb00532e7ee5ad100a3f83b86056946c66d1f6dbe5359fe21357815ce59033aac8376127bcf3c7abbb6088c99bc27c84d99d345d398bbb26977f90a1c4b9fb8db55ca4835a96bcc9c7f1cdafc4e23e13087cc9eb820c5466b8306a9a2e87bcb0961d175134930282205b5377cbe8e0d87a886b3609a75d04840d24942f8ed48312076f910fabd9afc67291923b292f03edbeab80b4923eb19d92c9ea36e9f99ea9eb9c4343e944a4ae33e40087cb30b32afdf8f6d601eece12837f3f68e74f8b75dfcee5bb7c9ab5db33851aadf71c99eb7255caa767d1f7e45da8afae6dd6a26561d0ad39460c41397c5b2549591a6097b6d2f5456cb6feb522cba4362a468e13e7f40a75d51ee7e59ab91f981368a08565332a48f685da2d98b04832f74f4d5160bce59873c18feac154cf19eb340d8a63ad1daf3e4ae63b1b6c861fedb20e7eefee64c563202c7cc0c3d51c5badf0a0e2b95aa15df58bc6b345b7ebed0eaf3d47db968cf9e485f9892ac2f6eb6c58d4288ef2a3e494911e72e8e2235cb87a0e1dcb62034f9ed2dd8269e7b23765e6858e79632ae935615f9f098d7bdf2418c4b5d72242c2a0f465e6d6ba6c57f88d68d69d5f3aad6469a67c23e010a1b37311db94b4caaa7b8c3080a19b32568403eec889f35f54bf7633d7e8b6c192f89e0a111d94bfc5a10ae1088cec32b5ad870f88aa96b1e1ff6db30e3c1e20dea25fc7c65588236a4806eeeebd7792e4bab941c49ed12f47763775354712504d88c838a676c26f285f72ef4af1d9bb36fec9525de49de638d5d541c255da340682d5b4ef796bd0605dc06655b58b0750bcba5d2d324de1fd192ff1a4cf59b9f94f29b8e3866d60690f6643a8ae096fa9736544d2de304ab6837e698469392c370c888e6e364ddef4b826cbdbadc0eef95030a709bb753e2f5e63beaee90ee2c593fd95e05d26a6c23229563d77c082010ab9852ed407323102695f3548dd35092ffdf6ea62cf8c656bb5b4b6fb2d2eaea44c8a4c9b9e7cf3c32fd7e4745bbde5e864a5759f10a4393fb12e18485cbd9174c41adf8130ba6b282ab7097d20ac2bb228b3ec1d13ece4f54f11d343a2c490aae0731c0f260d39280fc65015d51b58164a2d8e5b2e2406f5a0f7d0c6656305c7e3e84e9ed868a9716e07e5483158cf208a18c9101ede0224815e821dc56b0f5b23db1b7f42dcc85c098a06cde9b6e00bb9cab2f08acfc5a33658415f6a57f856598e1fe9814342fac3d07a5e0f6f623557dc2523f1a64450aa8573096a687eaf7c35a64b9b2b458d6129a7ea2929a2eb516c43f84981cbeb551d65fa2aabdff38ffbe4484325f859b6d2cf6eafb93033ab7d7d5d549817cda241cfaeefd68b4f10ac8397ed1f10018ec08b2ca90457767f50ebf2846df86d7d8908d4fb3c86e21110c2fd6ff6c5cea973e523c69ccb4c5a807be7ebaeea86935de0d701a0eb6a698e06e3060d76c9b5f24feab842fc23ee6f36e4044b42edd8701c806bfed2c4ab2c0aa8b562d4a8e2dc96db62c8e9953101c48294a416616346a54c9e1cf1e03a6bc4f8f86683c6ca59a0a37200ffbf296ddbf2f791e1ad3d3262c51d776dadea09b681f7853ea566fb4ce90f94f060df96b87ca408c71bf42f74914059c5f9feba3418b7775b7cc036d85d74e32fbb34f3fe5fa68c2b2baea650e23f9a9ad7492737611b8beb38b32765832f477c22cf28cd4b461bd00d06ee139d12d3605648bddd6991609aaa390f9cebb01b90fdb43079d9244ccba0287f370f11361966e9e6204aba6d04d96a98cacb2b4815e219c651613f9b6177985ea60fed40fd2337b2bd1478d54e094afd986e1e5f515f145ad179c6d22dfde6eead341a7cfe6bb9b98b4c66d621741516305bc90201f16e80f1c585e093ecb6361915e606e6985d9ea109f7bc402b90d15cf87e145de2283c0a5ac16791b69dc13e9c24f274115062137497a6527634a2a0275341ea575af0ae25e24f3bef0fb783ea7f511aa1cd6b3051c9ee382ce61a34f79d77d6702d75a77fb7a8f4b21c6c9c24e1fd5240e21c09cd4116ed0116c03478a79ea391a5df2a91aa3407394478181c9285cad78ebd1bbff9c05cbd0b79f6a0081c7c2e15eafaac7bc4b4fbaf479877b88d02638c2ad5edbecff1e017aaeef17cdbfd1ee4196b67595fa9e46bd489f6290fe3ca712021c7095084e241f9b7f34072b382efa7bd8706d82594e3d12beda5f140575dec1a3ed40e11cd7299ec819ff998bd642d5cf52c37517bbf39006cf822550597463a6fc00a50a59286fff3b5f4a941e074fc39bb9ee3fe53ea14a1f52f98e9bcc253d67b25fb7a521204b7c62b64793b68b85c3e9431973eee236195d8f44374fb0ce69bd55d5f1fc6d9f56121aeeb82fc7970a54d38f29acbdc0ed4bbc42bd82aa7666b2c4429440b42eb44bf7de329858ffb513ac0c2cb4d5e92d94e99decbe4b0415075cc745d078c585ce9444fa10624b9fd188fc79fb19b7648fb46d8f1e5324d10f3c9bf564aec7c35bf340c479e3e3e4a69bf60b27f9959dec4852e0ffc86adec886adfa3ea7e3c9da2d773edb0fdec1cc114cf5b1ef5337a3d03501a95ecd129be477723c53b932fc7c84a5c6a9c5a44f802a079287097432eb807da90696359e4d858352065f5d498bd359b77b252f114e52cc244ce39537d4c055018f84d0a1897a1847a42cde3d3a11abcc6639e7667b93670ee0a07c91b748cfe0afe1c216e6fd42b42ee59174d9026b649b54864d2ad11f9cdf4ce5dbbb0d911bad37f4d9328499acbf3f4461114725f59738dd3efaac78baed0af947a57ff56228888fd987715db74eb57fd8bb074e5fe52f64046c3a4974042ab9a837cd7082156fe431207496b3ad011f80542cbd93bf4220ab91e9c48fb3cf620b4ada5951908c74fa196297a13e9058ade966aaa4e168b7b97e90a3dbbfe49d98d33a5cff0e547e05c2c9445f2412ab0afaec8c5eaf80f135cd5a8dd56e5736f3b068dbd7cbaddef5c04cf19a0b92318aab39ff1760f5185d583611544d5cdf462481fe02a8f237ebc1afe281edcf29bafd97ce004220781f576d63b777759b8f9110bf2c5a5526d944b95ce9391ec29b839520978edee421a56ecdda233d5fe1f0ba262d0056fa2723234f0e6cb51349320e90ef496edc05b1c338af0fa2cba40eef09a1e7fb50cddcf9c8ce522d9c579cc8dcae7407fa397e2e2ce87fec04eb851def9378272cb0f2eb787090057abefcf0a8ae31af6e20659539cb01ef5ac1a83e2585a7037fe81752b0a33fd420e890c064d35c521f06d13133fe9340c5ab8b47c77f97f715b5958ed1558ac0a04b359b493e21cc40f86068c297b6e9ea1e3b078a8606694ef866a06ece3190c57154d9e57ddc739a0e7eb31139eee0f2c7b2d1b88a031d4adf7f1018a2bdc7504bf7cedeb7f5fc5509b3032e7802436e7d2d4aa31b67644cb79baafb4cba24f9c1b06ce89754607a4399aad80d412f896fc36fc8f38fa3f38c8b818ee9867df30f735e1bd23fb4c480b9732bd1b00a66d259c74c3cce8301db2d55d780a36a6aab69fd45c8813031e3af6138d2d4409df9d704a9707f138b2342be342cfaec15e4d922986030ec5bb9099c7c61e9c874f1218f0b4e2b20baa702d752a94b0fbb88137a6ed646708ad3ecfcfbbc07902aebbbb1231ce501ff2ee89dad77e62fea7338de2b2b325a63466ba90f49e037c6aa73beb25da7e995e59dd682ec9ac089814597a82417e7bfbcf4913ea0554887a482eec93d35cce589d4181cd16d3946b5dfcf6abf7fe1d237ad77562b55e2aaae01edb4f9c8a35c1cdc5486aaf513902c7d0c165fd1fa4f4d3561ca6f1e5872cc168bcc3a68a2268ef0ec5d8228cde72b6e4fe3a061f7c29a704f64022dadb38bffd71740e4a5a95b8b61d0d7d978ce0dbd88a8b720b447119553d52fe2b61e8e18f366ffc11d83cb3aefc382513688c90432b1954bd39957e915897e2348c472a678e2ca717328cb0993265cc6426545f3c8f739b1aa22231ce9447e3a670b853ab64c43dc12cb5264984b081f1c1b85a194d0d0f2f2b64efdea9a00b64d4167883fe13f210e9432327f0cdffb716cb96682287c18a39c4f0115b985ebc7b0cb6a90a1b909da0d92cae1276b29596889087fd7841d92f06193b049eae370b5a268df976811e968d2462065a7aa09ed6f4f196b438de84dc4754b78b76e069133f0a215c8570614f63d0b22607e16aba30ecb8803f6818f1dcea12bb48833f07e5d0c2fd2f171806906e98c45b1c1c92d07efba317cf633ad0052a3a435f30713ba3b96d69cec4f087eab0f26cb3cf8a992f86855f061ddecfcb279e0aac9d98357e049cab9882dec35e932b403f7fdc1d6e4dbb7a7baa7a11d2b024231fb703069c04cc144b217ec28e394557f0ab1ac6d6f4e1ac53d6ec525264a1ba2916b70b7d10973d22a4e78ef194a790c33297afae795189c4e96a7f268662cd7b158ce2a3263d65ca611a0ac11958fb024053a14bbec83d59735341191712d45021d066d71e60ffb2fee269c2508a4eec037a6dbab63fa62bec55cf9361149f3ab821c389ba005c4241d330060b6effbd5001318bf01a2c9933b46fa2a8be970a0bf3564da50f8115538f1ffb2801e22d14a2bd9ffb49a02413cca1ab83d6002c4e40b77fb471a41b38e8d6c4fe9a5da4816826306347c5f3365b7e92f7d383374f0216986f79762e13337d752ef82fb10d50822184a25da0bf83cee0b2a3dc5f2999c72ddbc3ad1101d113d163158e426c680dd9411c7ae6503349b1eebbc72b7b66e5ddd83e065d280f9a9011ab3d7c5d44f1a4933bd43477c6c9df43c1da35df4d1d8dfb869732aa5ba78b231b6a5606b02e987b435af1460abab6f939814343778529ecf8bd225c8461230105a1870c5e186922a95aba466844b869f7d2a09fc517b4dc002f4ebc3e9c897d35ba37e74c7f967c10cad0a4c9cc0e9c05c97d794fa2c6a468b695de394ce1fd67fa9570490e072b0d6c3ef24c3b9cbcc3f500b05c3fc84d3ef2cc19db02a7174a6583ffd71af37dcbd6eb7359132877229db398cd15b57c1491210548cdcd2174b8b6639b74b97724e5135796ca62238b2a68867b539c24227ece2c1d3634dea7982b67be42c6f7a513f01308a857fa3bb9323e6176dfc9dbe65888fa8f1bad84b26a1b6101a00cec7664d82b8171ac6dba9d8ecf0168bb0b244300f2effa1dd972e1acea1a0ea08121bad718e45ba6e855764fd8635b58b00f98638dd3dd122703aaac5488c9b0d07298fc155a3475aff90777ce5ca0092cc1db31c1ea13734b92e3b22f35bac440514d6883d24b45da9ac367af2f74d98aa585951e119637284b27c59a7af46977b1d5e0e028c2c2a5bd1e6e2d73cff098275ed461b81c6956b524aea31187a6a3629af78068042a4d4c90c1f453886a6c1ca31d8224fc8de7209057583815451b9002a5a2363be09f54f4eea00f77d3af2d59dedd2fb8e7945f865da8d7edf24618f93c5cdc209c397700c7cb119829347557d381866ecb0a1d813114a75bd50049c97e2d264921e9986a87659ee7eacea1ad02e060b6ff8cebb99b6e0b8246448105d9257244d9018541c698a409719cdb4e2cd56ea6bb9ffcfe8e1d449e35a62df0f66c9c53ed24a77b68fdd88478bace2f0256f2770f8971172503b91c9d5eef615f54150e569426c59be8cee6782ba9dac67cfc3aeccfb92fe9184b69a53eae44dbf9aedab8eaea4346a973b4e872a34cccc62e02789e09a58279b7f24b3d92761dec3d8cd2896c35803b7ab2c903680932f68e63c6ef9b8f7870a38a2a3c78f7f83e2b80c372dbb6fc589cc773a32fb059a2ef4902300a3250cf719545c1015cfbcf028f2a56b6104616190533b1a06d4fea28419f7b803c32634cf0742cf9e1e655ac4b65d0093b62117b420bbc2d4e2ca709d63b54c3d74f313bc1aa1ba43088f490c3935cb968c07ee1d98ada6e11c0370f0085124302d6003c2b0320119dce38036bc93a86cd75858ef0dc4d5f541e1a143460289ba0eb2d79eb8a1200e63c0b7b653e511e3d30f3b34bad131462d777b296c7ce5715e903a5006a67e7a13cb3dd636a14c4bffa3e241f3a8491f0f82ed8ffa62e106877622767ff6930fe9c09f18aa90c3d853f71ab614a3983469f7650eda7edf7d1eb5c386d1cba560946e7521ef2671dce5d827fcfdd6f9bca7ec5e64228c429be3380198ab1eafa6bd7d021d8839380d5558866365f1899223c3339207b727de66d76dbf4db218535a1361c147102d12d046afda2fe2889af1409c9012a949264c313fc918f9a3dace93a0a0d9325e451b54df5fdfa2ce0b41b0f01712f85090ab6e25bed405a55225ecb64140de1ba2aa4067b7330edd7da9abbefb0d327924349432b41a216e0aeff88753800d14861f511035653b4bfc7f72dc3fd04c2c1d241e9595fb9f7f6c50bf108c018a9cb1241d85054e4e67891b86c16d321ca535eb4b257306650c61a1c844ad5d03088c8e0c63dcb3c76fecb378a1700af1bc740c9e2c15e015b37479f449c5f2d48a231ab98cec55787febf7e3a800fd52146e413e380857370d20f4e28d37b9f5b4137064712997012143facf31e68a56d72236801ebfcdef50951285aa6cfb0631416dfeb11ebf19cf7fe1fd5b51151e827619d7350b3bf9c6e309c949bca4c1e745a4f1968a400d2894b9ccb544ac98a1a586708f019421618f0bba2998dc094843d374fe11257e7dbe17d42dcafb0a23fda3cde7acb5e1e20651411a6ceec317a1ee4b39529fe949f16893e77aef5e88bc779d96832a33278ef5a192a5190328ac59eb68161e371cced7302337567bc9d829608c83fff565a30dc3afe5ea9428518c9e83f06bc4de764293774dacf5b7d6c4739f79b9604e7016f3b5601e041c765dd78751e9fb62057cb3e177bcf6e40717ca1de428a4b4e086318fffb838794857fca5dc5b8453a82a10a1f8eb1398548c6a9e4fccce34e0d2308396d4b8e233c7bdfc11dff179ea2ddef4d70384b6e1ff87c7863447c92cba89a6bfd847ddfefa3af532c9f698abfffb7056464a851c43b1513906909c1387ff8f362d648de0c7c5d4e1da6b0c4139df51c0c457040fb84034a7ecb8139d7894ac718e061dafd53d464bd2bf689d98363802c4a2916de569d6c102b35db1d5bd176c096f5e2c4cd222f9f4a653b0abc59c72bd813b755b740b2b284e43637466fe5e3564abcb944f4cf3a8fab2d8f7c6c1a85bcb52e009c1f5d57a46ade285301f9f5529e904c0a8708a35cbab381ba1aad31439b10115e61ca056946c406f48c3bc6f2105fb60f503c752ae7b7ae4b6090f2c6cedf80382695e281422c21a683c66c7dc50c8d43e782838f46e51ae82d9edb784d947d0cb823b6704c2230b73727225f29c782f16059a04d81b32191bf8cd176992e24a115cd4d57fd9048b0a33d77bef1ac1b5df2af109f3bda1c6c3729c1fb902eaebc8b81b6ae2bdc4749bb4f6e087f205dbf79d59e7d176550447ffb099acb6680338f857f3da1e6d82b69d1e41d743404e006f5f4018b14ba45e326b702ffa5d5553c7af95faa054255a9c8341828d8f97a7ba9a6b6ca3ccd8d0b2d6f44a3f977efc7eead30ad4371d825338592fa2efe5e7f6718f89433f1f101640dc7c7258be1591cb574636c3465ecaa06d48909bdb3023c6fcbf1ac13842f5a544bf71bfb5605be91d4a90e86bb1c51f7a8b350a93f9c89d62e1b6aa5910338f328eb20858b4f420a9ed416c2721e25b437504f0938068f65598289cc93205e9ae3db374b56825feee3dd1b2293df91356af9b5b21b89f64af0285975edeb49620103808a0f22700256d02a07a9614e38fcaba5a86e7203d72df8e05c063fd58acc4f2259fc68964b535435f24a1b556355f6149c05c80743d3f0ca8d63caa80bc0d0f8e69e1f78fe4b421264ebe9bcbbbbd5f8efdccc4e527f6d2333a72161c84921aef90d54af346cedb5bcbdd5cf10e746fdb628c2d741c4a01fec2e0858e7b5f86c2b532d5c337c967ea1078a191a8ccb9e6726f03b33ffe77210feede44cd40ff476a9ca98dfbd6a9220e3d9700af59201c70ef006ce80594ae27402d507ebd6b840e5852b8ba9487c14a3e1fbe18713c0a56ce44c43830301dae30011999bb08e528fb8a74b4c0da359ce625159dfb3c0b6e1c86a80499deb38c77822a0886a2bea55f28193f612ed711ea75346455899bd2c48e4d5d2fbefd403059146f47c06d69becdb9e781beae35c66691a10df223c2026e35902110061212bd8ca5eeb104133d7029a893e6d79940a09dec3cf2c76f5ca7a6459d6f546bb8071d46395bc8e1a434e9f314559e4c98cc9e5db0f9f30f859035b1ab53f50348e3a653189856e1840776f986dea860f27f59f1aa5807f407df16c049a1f8178d36de2feb6eddb4ac5cd9d0c477a0d149cb2e1d9cb2', '1b7f6c4cac042750eb1861ba3e39c00f53aee077b0a0599fe00cd40d83212bac');
INSERT INTO public.events VALUES ('58b0194275b958e2', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-25T16:42:29.066550Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"92c501ece3d6dc9c91934b3ced2a1871","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x9f0e26ddc7c8e70761431afcf23d6f86b1f3dd93260f6c3d1ca73f89f650e9f7cf6b8de8c1e15dccc8ef79297ad5afd1db1041b47fd7c9f3246084cd11cd2bc50c27a7108815d5d35f4d327dd53269f530279cecfaf48ecbf6d81b0bbdb5a455be88733a457c99a045c941f31174bc7c7fbdddb7baf28113de655f0e9d54a9e49fe5075615191412f0d5bdb4461f7186999c58fe993b76', 'd776adc1906438562ff19ba7d606671487aa604d6df1c849361be4eb8e43151d');
INSERT INTO public.events VALUES ('58b0194275b958e2', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-25T16:42:29.066551Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"9b3974e46ca03c13a8a08cbcbaa331c3","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"old_claim":"92c501ece3d6dc9c91934b3ced2a1871","old_revision":0,"revision":1,"scope":"project"}', '\xbb9833f61ff56455fa8d33431c59de1b361c57e739835b53acc96294a0f197502c0c8c1a1d5519cdd72343e62b62f5d1a7e796a1dc316f349030120644aaf4a20e5bf6d8b574daddba13f38ba67f3f355f7c20f195afbc5f4897bbf945a8f58744f7cf35aeba2ed8638d625c28de4571ad959d8158588e20f6e059ba112c8241ed7a6ffa00', '800cba82c4621783cf00027fd0547114cea84cac90707d0fd32766f7faf9ed6a');
INSERT INTO public.events VALUES ('58b0194275b958e2', 67, 'account', 2, 'account.memories_distinguished', 1, '2026-12-25T16:42:29.066633Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"newer":2,"older":1}', NULL, '6e372289fa630f1b9249e2af3b7062827403b6522fd0f8762a156eeeae9d0412');
INSERT INTO public.events VALUES ('58b0194275b958e2', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-25T16:42:29.066552Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"9b3974e46ca03c13a8a08cbcbaa331c3","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\x88b7ce7b04034d9df126dd1e41f527f31bd70f8f773512a6cff290a9671d0ec1d2daa97d301eb1ef3dd39a7cb3756a5b342a4550622bdfb3803cddc68ef33c674c56ce9b60efc51eead697a3a358e13b93b0371da2d00981d4e6c1bb915dbb299f2bab97ef2b087b21eae3208aca2560c0ce2b78007f6c32beea1f9ce5489e5804d0a54084', 'eccb21e6cef5d804e194fe52b29be026fa3ac4bba2eb11485a3769b340312a18');
INSERT INTO public.events VALUES ('58b0194275b958e2', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-25T16:42:29.066553Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"e6b949b5ae28c19a3973f41bd2fb3a9d","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"old_claim":"9b3974e46ca03c13a8a08cbcbaa331c3","old_revision":2,"revision":3,"scope":"project"}', '\x4c4bffef568d21f536f2c58ffdb136e105cb32814968e2983a4d750f45a473197ad1ff6da94ba208bc3b65087c6521e00b125136eb073049c81d7cee2002cd1a98434e49a038263565b55eaac841d98f68bb915779cdef575d7650056574842b82a759698e59261384ccc4910a3c2c153b780ad932dc94ef2589f0b80245ffc82bc8', '041bc02867ca2cd8d77c949efc2fe3bde3567b1de398aac8f0d5b303b907e6a4');
INSERT INTO public.events VALUES ('58b0194275b958e2', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-25T16:42:29.066554Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"e6b949b5ae28c19a3973f41bd2fb3a9d","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T16:42:29.066553Z"}', '\xd1705e43770b38f8fa81fc48c412583fe5ec53df964f65992176b0d90d17cf6ff5382c570da4dfa5d1bb92a6ac1e3c97603fbe05de5b2116583618d237652c3ec664af0e9f4252d15eda53efe19f75403090032966225193e37dd03141171ecdbdb4a8f7cf1a19fcec56db2f4904ecaba0022b7018882bfd936979318d505b166ed4', 'a0059bebb4caf8d4dbaaf3bbfb0d140734c65a6a1264ddf3edb419ea4ec62e4c');
INSERT INTO public.events VALUES ('58b0194275b958e2', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-25T16:42:29.066555Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"e6b949b5ae28c19a3973f41bd2fb3a9d","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:42:29.066553Z"}', '\x32d4a08308ef2cc538eab0ec742e20144de396c63864d735346740f8b3103fde41caafb876bc0a70797b3c628c947d86c8c3c957a78b1dffbdb542734c77d93f72de692df3542f0e537a8471b49467fc464599cfd964a989a3cddea612f9ac41b025f64d292ce4caee6d3ecbda46be6dd17f2384bad5c03443a3bc814496ea6187f6', 'bac0e88b225c23842dbe6bac858fa1e309013507dc5bf18e11a1edced9fc55fe');
INSERT INTO public.events VALUES ('58b0194275b958e2', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-25T16:42:29.066556Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"e6b949b5ae28c19a3973f41bd2fb3a9d","created_at":"2026-12-25T16:42:29.066549Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\xb55b38d689f11493e0eb92c600ce28e5352b237d4119010d12c0bd38d7a41b49617ba1234ff2ae986724f3b84f21669ce1911f208c0b58196585676168af4321cc041c4ecb477f270e7ae2af8c8c42642778ebd6890dbda0ce6019d9836f9b23320eb46ad340ad998f808a3532e115bb8245d96bdaaf7bb35f4a4927fa306fe53c63f799567f14c6ec78371257de9e6b', '54babe278031b7db19f33f0e7adeb8329b6f62b4e7970b22e07498ba789b24d9');
INSERT INTO public.events VALUES ('58b0194275b958e2', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-25T16:42:29.066561Z', 'connection', '4', 'E', 'f4b8e4512b1b0751cfedeb9932632703', '{"agent_access":true,"changed":["body"],"claim":"e6b949b5ae28c19a3973f41bd2fb3a9d","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\xd70e5469ed8fb2bcf4af37b705dd746516765a25e4cc8d29d020c631a08970a5ac665c9230c8f7eae7e14d89b7e3d236e4a5b7da324bf0dea5ac99a7faf891fc7ad7987991e70ce4c2af720467c04a6fd33061447e961f0908877cf29bb96787afe746bc43a07700c687cba7012096bf508657b26f4b66a8082d897b66df859e000b12a83fa4b9a8d62098cae1bd7a41d04d6bc8168d02f6546ad6a7d2e6b6996d4e7759ce628d5beb0144b5e78b9b472fda2a3e443dd82767a729ae6b51e67fa00e', 'b084eed50a0f9254e36a9ab98082fcdbc72dcf7cfd61a6ab2269406fff3fc983');
INSERT INTO public.events VALUES ('58b0194275b958e2', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-25T16:42:29.066566Z', 'connection', '4', 'E', '5e197f4f19bd3c1ebeb4529480e36448', '{"agent_access":true,"changed":["body"],"claim":"e6b949b5ae28c19a3973f41bd2fb3a9d","created_at":"2026-12-25T16:42:29.066549Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\xa5ae09204e9005fe3cc7a472d029c871e8c6dadd8074486089d791b8289278e9227b50a60f60989e09d20d6c72a31c90664a0deaba0170a262464ae916ea9533ffeab1a20791319aa46b0d6cb93e40912c766f44b7103ab4fbb61b94750bec4448363cf81cfd8c922b94f0ba2d03625f47e042d1ec67bb32729845b0f38132c36555067609af4c7e64dadcb317c075698d9228b38122aeb21be840a93c4bbe2ae169494327c9b061a86f14618af5fff92dab97662dd680804b44c2e79c8117749133cf02374b281f7e2e8c06', '326695dc2b27e8c4473a86a679a520c3936494c86ed712077a340b506881d501');
INSERT INTO public.events VALUES ('58b0194275b958e2', 36, 'memory/7', 11, 'memory.reverted_delta', 1, '2026-12-25T16:42:29.066567Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"e6b949b5ae28c19a3973f41bd2fb3a9d","created_at":"2026-12-25T16:42:29.066549Z","from_revision":4,"kind":"note","memory":7,"revision":7,"scope":"project","undoes_connection":4}', '\x363abb9b45a2dd91d39a909b3116d11307be6b4616f0b4825914d0dbf2413fb71d31b2c7ee255b38f001c77eee9006012e840a240e34bcdb908eeb7d2f80f072e6a1a1f6d6120f960d29b73e9fad99085246dc2cec5e4d3088eaad02bf5db2112567f18776e339fd563b85cafb49deeb758ab8c86307df8a2a5f1a28f0ebed941fa01c135ed588f1fdbe14040f2b2260fcc1c725b398d01659f5ff29e73166c4f6e6657bea49dc604ec58850d7', '381c875fa73bb6f19af4216afa829b52414ac6825b458739b94decf0438ed0a4');
INSERT INTO public.events VALUES ('58b0194275b958e2', 37, 'memory/8', 1, 'memory.created', 1, '2026-12-25T16:42:29.066571Z', 'connection', '2', 'B', '384b6abecf8221563a53b93dfa461008', '{"agent_access":true,"changed":[],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","memory":8,"revision":1,"scope":"project"}', '\x19de51d10cbb1ed069a7279101a71e1f41dae232a467955f05d4b0fe6ceb392fb6b83e7d7496d4383430d62a1bada4a8935f435956c7810b029795e7ac24cdb3f7287d5c8d1bffadc2d074a8af5922d2a5ab37dfe714d39fc31066234a20b42e4264d18e7466dc334d397aea46c78fb679481a993ac7888718b79e0a90ab4fe60a1ddcd4f95c2a13547fc090a92a8174f6f09b3d95577cfdde4673672949cfc525afe52d6c8f9b942e71a58cbe8d5ec805e3093128e5dc98171e607a1fa5be25a3fca012dbd9b95f955ef5db8359e6f176d314341fc894a04042d8d55b53e8d0', 'a25a443705891bd2ba70427f12b70a06fb698a55e51f40e6f55673d08b1b4b21');
INSERT INTO public.events VALUES ('58b0194275b958e2', 38, 'memory/8', 2, 'memory.edited', 1, '2026-12-25T16:42:29.066575Z', 'connection', '2', 'B', '81791628433041d7b923a6db1c231a96', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","memory":8,"revision":2,"scope":"project"}', '\x4ed1c705d879514d727960ab4f9b78e71a8e465e997062fc23590e537e74c620e403cc7b98f09bfb36602906cac7ea48252a57879ae8d841158f23181ad4591dbe9ba5732f736c878776a6774f7c613d93c50d268f8baf0d43031f2abbcc60b1c708b1edf4a837a29a0b5c320acf2980c710d1dc1b1d35bdc1ec557e2c8032a001c41e406df6fd9e222439c4c2e7d89159aa45ed77b2e1ab24d7de6ad02647eac6c183d23e1c6875fa05fd7f913d30280aa1825c3f2c4dcdf614195ebc5b8bb3893c47ea016ffb617a000b955f9b3b0d5f7a6186b4c328328ad47c951b3cf084', 'f369cbca2a84a7a8ef25c8c97781a7d03246c7a66f2216a015e4321d466e59df');
INSERT INTO public.events VALUES ('58b0194275b958e2', 39, 'memory/8', 3, 'memory.locked', 1, '2026-12-25T16:42:29.066577Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","locked":true,"memory":8,"revision":2,"scope":"project","source_name":"B","source_type":"connection","updated_at":"2026-12-25T16:42:29.066575Z"}', '\xbf22bfeae394e42ebdf65932f5f71602f629b140411257add704d618e8b087177d7a90f77e9bacd612119f49e3d117131705ede307ff8cae24a52452d58fb62ece1b4fa6b553978e77f06a08f88c0e2bf09c0b5def2f581d8a80b198880876c3f80215173dd34552f9c2e27a552234f0eda2fb48292e797bf090c010b848f4edcbb944873e9ceebe6962db8a5188da50dd31b01f49c38472e96d61b5793827f23b1535693699754b6f567ec31ba4479289336cd9944d03c1b70d4349396d39171efd', 'dcf6b5ebeb79769725ddc22fdfa7402f47548fe9b448c1072b75aa91f865b716');
INSERT INTO public.events VALUES ('58b0194275b958e2', 40, 'memory/8', 4, 'memory.pinned', 1, '2026-12-25T16:42:29.066578Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","locked":true,"memory":8,"pinned_by":"member","revision":3,"scope":"project"}', '\xe3d6a43049c401c4a4acbddebbdeafd4ad189233e8fb1d2be0161dff7b6af3fa0a0ed33b89279799758aae0e97a46b3de06494566f8967f493a2f6c18a6cff643f6879e6d120c0636043af7d9c05569c80d5b17dd7a191c769d9551d1a93d2a17872846f71922ebf1b1f0f0659801b73bb680204cd6a57443a659ed04248e26e6bace1c3ccf01eb18dbaa1feafbb4069dacc24a323b43d25d6f53bc9306ce47c05333d68bc67919a14a835da9f9696b83888f23f6fc150895ceeb252794314324d60', '5381ac6cb04c917d1103ba455b9f68ba45b22e47c050d49dd9438b2300e6e762');
INSERT INTO public.events VALUES ('58b0194275b958e2', 41, 'memory/8', 5, 'memory.unlocked', 1, '2026-12-25T16:42:29.066579Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","memory":8,"pinned_by":"member","revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:42:29.066578Z"}', '\x6843c6dd0fbf8792a9a1a5678deeccace00e8834c2c02c13a5749605245b1e5c56fdf14a1108625877465abd2bdfa1724fa8735519e3be2eeae6dd6efdc1475773b9bed7d1a2d883b62a5a741ec4a05d727f9109f13d73df1028e46aaf86b832736ae805e647a29db3ea0121e06a6017a27e872dd6f1ff04f4b7bc1f45219b0a4f7fccdd4fe3bbb9fb9112e4ea549f73a4598fb8c3057f958b201d0c36b70d8c5712a42c4510662351dd4dc02a8a227109619db6bfc4eaee3b3c827ebfab07224435', '9c1087ad0c89bbb5fca5fa11f09173ae03fe562bb3873be79178b8c506af68a0');
INSERT INTO public.events VALUES ('58b0194275b958e2', 42, 'memory/8', 6, 'memory.unpinned', 1, '2026-12-25T16:42:29.066580Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","memory":8,"revision":4,"scope":"project"}', '\x46572fa517e1101182ba92ab43d64220806d73c3ef8130840c528ed7351b7258291d120139d388ea6d62a53429ce1ba5449618a05de5be3665ab2d3f5296cfa0f5baea1f8a561c7fa47adcf9ff0ca7c656c6c05defb8106f738c750cbd8ddc5f6cfb26159c85082d1dc141d3ed4384c59afe775161d0bb9e937ca23eba1a142395d850c83e0408ef7021b497531f9d14dab9e9fab7b90d0eefb8a0f1a27c681f4591074b438b61bf8f2688ec070e44c306006c573c4d7e9fa989121ad12fc9d0ebcc', 'f6c0a6235e49c18ad1a89f625169855f9da459e126ab9a2db8e6f1f95a85dd76');
INSERT INTO public.events VALUES ('58b0194275b958e2', 43, 'memory/8', 7, 'memory.retired', 1, '2026-12-25T16:42:29.066581Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","memory":8,"retired_at":"2026-12-25T16:42:29.066581Z","revision":5,"scope":"project"}', '\x2181327f71a60cc0070fb0fc9379e9a79a3113326c4edcc330298cf1ccc121a4756da7630a4c8cab211b70d9159ebb183fc6ef1df4ce00de8212b1f526585678eaed58cb24b31dd2aea1ce6abf00ca191458832df2bc3b4f64535efb5674369a47e3f2b540bb040d994f30f5d5386e5a6acca3a6f65cead442ea1de4baabad3bf4d0f6f08a4d63072b34cb8ad86c11ccdd2edc7feed124544abaa93fefff405768953f83b822d7c6f1b586e2a3dee0ccf9790ca7fc3925b728636697dc483445056152a6213a4469e3c9fd7592d3f097ad90fc6d6b01d8ccd92e301bf717306de3b6', '3288f26b09b9aa41ef26f18401a6e884f6de770511963926af9232cd196f56f3');
INSERT INTO public.events VALUES ('58b0194275b958e2', 44, 'memory/8', 8, 'memory.revived', 1, '2026-12-25T16:42:29.066582Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","memory":8,"revision":6,"scope":"project"}', '\xbb0b3429854c13b537deae54d896b7be94dc795b907aadbd403d2785d00fb804aa9ecc89173a9276b6eb30835c40fe3698ddaf794ace7ae5e9ba3ce971d6dbc55ca4dd7828bb25de9eb93dd1f009a8217957f69ce4edd656cbb110558e31fc4dd304af54315e028458def5ee451b61aacb3f5ffd4337d28459dba92506ab642b945fe60dd975532b4d31b2d53b9aab8d41019c133ec7ce18fc82c6e08ad05cb6fc8a21d3f034dc9f11688c190823ab9403c100f8bbfadb0eebe026d1da156df48edf', '48091e14ddc87a1fb559e710ef7ca88966a20210a5f9260c6c83cf05427eb4b2');
INSERT INTO public.events VALUES ('58b0194275b958e2', 45, 'memory/9', 1, 'memory.created', 1, '2026-12-25T16:42:29.066586Z', 'connection', '2', 'B', '5a5d3d117258b5bf3c88e525bced057f', '{"agent_access":true,"changed":[],"claim":"e3f9320044e60c867d10da132bec3d46","created_at":"2026-12-25T16:42:29.066586Z","kind":"note","memory":9,"pinned_by":"agent","revision":1,"scope":"project"}', '\x3787bf3b861f91231e68463c2c23ab725679ec6357bf5a531f71e60e398451840cfa5f78aaf39af904bea2ddad86a9cb1f3e40a3b24d848e37449533f3103950a544d1a3524c6016c39f1941f46180c0e90afd3d0581965cbe11e3e8a9a140902ad2b5f6fbbd46ac164520119cfab977afec3a948cd195f990bf916f7ca471c22775422d160041da520841dad92c523689e22c032a7018d771e5b9ef3905ae838f68de2a03223f83efbdf4683134deb7bb9a205992f51b2b4a40bd9370445000daae783cb94fc858cf5f3a2825fa4a', '0debdddbaa9f1638c4fb53a3e0d3a3c1635602df40adff470a30aaecc1e41329');
INSERT INTO public.events VALUES ('58b0194275b958e2', 46, 'memory/8', 9, 'memory.superseded', 1, '2026-12-25T16:42:29.066586Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"9c229bdb58ae224de6d14f7754f654ca","created_at":"2026-12-25T16:42:29.066571Z","kind":"note","memory":8,"retired_at":"2026-12-25T16:42:29.066586Z","revision":7,"scope":"project","superseded_by":9}', '\x39775d4669065c63b760865bd5126a71012b7c2a2f0e48a9341f9df37ea096ebff6e9a5df1013f0b7f8c46f61fd90e61593bb3a474be5a43f0dba9a0854545f96cbfad7277cffc7c50c7aeb88cbb4011755f2d9159975c21bff9fd315054fa2d17ca2f0b3d4b72e295edf7d548e18cb3e6db630dacc6c2bdb302f4f0c2c441106bee9a0b2d2caf9bc9db814c97f5ca666769d5ec34e484fc7de1176aabeba5b31e2467a8717d8871a92579dfe5f1d34021c900c328ee30de3902341f45d2f0b6dd30', '301f8355f0cbd46c364a9cbe23106607fcc4e7c4d44a6da0cdb06d17342dda47');
INSERT INTO public.events VALUES ('58b0194275b958e2', 47, 'memory/10', 1, 'memory.created', 1, '2026-12-25T16:42:29.066590Z', 'connection', '2', 'B', '5bd7e63b55a5169a3ce7993407be836f', '{"agent_access":true,"changed":[],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","memory":10,"revision":1,"scope":"project"}', '\x34cc9a07b691bef48666538ce217b847193263d281a3c4a7bdffa944ae62330cda41410d1bcdaaa7f843569aba54b9691e1c5f13743c00d70a40a65713a9179c27172f4052588f8711f0159d4fe0b8a280be36077c0e4d7fb66d336bc16418874964ff3300ba593159c5dc6847767e4a67a450912faf74bd1ec3b73ef00d4a08c585e06333c351ac0e85adbc24f71a52a52f52b2127a884314bc9844b55b31ec40ac3e60f0c9d0cdaf5363eff94a96e03d88739d9cfb51136334e22f190fbaadab8912a00e3876dba63a940fe07ec8cee5138740f4df936e1c26d25f8d2bcc09999d199f59ff2a69d876a9033038accfa464f302ce9913791f13373b44a21590b0dea0845847e639606cca46e93191903eb33cb59d8510a1ba217915a2ae2c6bc7570f7bc11419a62f1699584f26d0e3e3659d9c9c51ba19872934db90c0faacf3748eec4e82c356aae03f8874f6a6343456c211bcb05c51102bc73856a53a10957ea3e3a9e78d83b6d986805b93d810de6ca91ded90f3e859bc2a7285befcc432cf142f83637677588f64ce054e45477234dba106feec18da44e244ba104bbf786c37207bdfdfda2cdf749d7bd51281a2dbf8918c81131e2863946a711346e996dca974e2ebc4cbec1d7e856bca208e860399367a9b9c5aafa5192b2027569d5b78c7e91d341afdb3746fcaf8155b7280e8c26a46c791a2c8fcb61672e0cc17384178cb5abefb326af0a854586c9ca3457546c15e35b3fbc02e62c3284d1b29e96b225d98da29dcc6dd31b3ba2db67c7ff20f36763e11c415b97daa435993185473429f30572631ecbc073cfbe751ebead13b670a1fd042ef726482447540f573ba51a348b79965315630eadb3e77c6b5b9b05c2f8c60461122b3e7f0380991f0cb3b9c92d6f31c838305663911a3834347a1c7fb26632ca016cc8ff61d5cf3469e64b2c587318cbc3de18a8db8d68261b1c665bde2631689991c737920746a99aae1d97a0013b5e528021c8d80f489b017850684228a590c6d54467786f2a125393488dd79a9d73606aca5f19314bf6a72b99a3c52e3b179aa111d5d2b18ecba34e8874bf62dbae25e59da8d0017a25fa9590d611e907fdc33319c5bf4d0a3f3d6d8f2212434211ec258d811c418178a4be52692bb21909257be7a0b33a5753347a6164eb5b0bf0349d7fb3501aea8295e6b1a4e136262487187314af9e6d405717dd93ded31710ccd9dae0c1ad594e532d565d2c6aeb825fd7c9a1a4677da68fa089d8dec1cc7b4f8a4f8ce3f833438c43e357c3baeea95e99838989a43ea46bff896c409ffe7981e481ebf475aeeac996ca82970ba05f25baf3ea94a2f28f545715e40cdb33d79efd7cde95417f324eee9502667328964e5c4907a6ae67bebc25610841ad66672c34e6a0b3931b50d4af18d7362bfca3c4d438743d45428de93723294c213263f3dea427438cbec735173487f8e0e2826d63db9a16dc98161de5bbe5ad18a4ea07187b944500c3e41be865ef47f95ad02909c4b8e98899f6bf701b9a179f4ae6d81c4f7cf2c5e60326e2774e0d4d6c24013b89f0896d05b8f23bc0af4e59f9116642efde9e96287233edf4d265f314a89e871afd6028508a2abf67a9fe12df22c7d21599ecde1d03ebfff7582c36cc3b7e16bbcfde460581f95907b407366843f5a932fa494f6fbf6c96228e16ea6918520ebd3041ed566ad6a1224bd4c5c751e4b2a1e462fec7148d273706a9279d2b874d8d2b08ec1f8be98cb76349816e71f01015e957eb9e8eaf77e3cf546ce86be8b1a3bd7006f069160ac878c35cf3d92526d6923ac31915ac1980acd29a56ecce2ed3e7d51b6dedb119e100bafd749d69c4ae06b9377a4c829c266cf9966401071cb86f5d27e0bd31d2fffca372ead9a158876652b045c5b80cf356c118cb8233d851db869a634440af18decfc4ed2cd537b5c8108fb3ca86cd83e835887c81652b8e5c3fcc65ab2a7ab7276e7cef44257b65e2877210f6224d5e0afafdafee509d298358dcd1a79899e5844cf53ff8b18213f70d576f3c1ca84c603cff702aa519a176dd102e952de6c3282d0692c591db9d96d0212fb0f5c9960f317b6c46cc1ab9c9bac8937eed9dd470ed3579eea97594e72f418de4d4b5ba6b9318ff54566635cd10ab0cafffda2228e0edffe4d8b86caecdbe431be6f6d0206bbf2758f7311bda01643b5c1c789f916a903ddd6a7b1173daaecd432c5a9ad338e6f47b2a7769314a7d686566a8bb3e752f5d4ea9d80fd212c6f366ba076cd289d204041eb48e4886bc16a5128514d2e4a5c91dbcdc640382d3047db0edfcd8b295c12ead7f54d750744fcf9661a89b50d8fc302c87f6585934b040fadf91ce14b36fbae5c1af1ba290542b5d58cb9f1675d35af14d7ca47ba501a54137dd2ea874c8c82f4985a1645600b60fd24428aeecf08dc47666b6f46e669d308cf06ddf1d0b9e51766978af74547bc27291ca272b84fb966a5992d7648d5a81f8899bfa9c9bf04ae325bb7e81631c185f43c77fa3f94c2a99fd0cb55dabe0dee3c409aa6ab8a41f6d1adaed397333387a1d5647120b7e5c5d36bfe8c6510b8d43e0af3b3faf075b753cbcf5ec2e76ac9f5de26a5ea85e046a2f562246b0d91746ac07e922dd3085c453029192b572ca1995a6c1458bb43d2d78817612e5c219f3451c277f8a8d3bb95868b2848ca4c3112555d6bbb48cfd7ea31b98ff28d59617c4ba4c884f4277e2e30edd6dee596c42f3cb64625914cb981760c27faed00044b522b20eac37385c9e5806258855813ce87a224cc3a2daffd03f1763665719ddd72fade94c36cb8c79e4891e7e43dc4169c0861d1be5a642c82be092c101ff0f85731e823dbb81783a6fafd67264e4c60247d3373f558981cfc171c9bee5af2b42c3dc57e06351f7d533266031f2d5641b2cb63750f52e0fc0d49222f6b9c9db9799bf685c80215197c50f70d9368177ca28f2aaa9e9f090edfa1ed7da344bd564d2689d2c95c03cd20714b0e0f4fa4c2164e7e8a5946e471b6fe17cd30d37f5207fcfcc0693375959533817006df58a73235dc45d2eb0848d89aa56c20ef1d19051943e9217b99ef7638ced83bdf77f0625ab4e05fc60f3b19bc5593a1061bbe78965544026bd95f75513e1b6170110f3560fd4bf4d82323ba39d7359b36dbfe3770e6cc6b61fe3b433b50e649f74d1744c0b977f84eaa1c9da9220931ffb4453b2760b45a9dfa29ae9cbc81da9e64d737164691f56d682d07d93e0cbd79b10d26660533850641184e17e48850f70a67086b8bfebd00167d8c7b0c473ff42a620274c183252fa8d0dbc7edfc8057f4e1d41c765f86f916ebfb254b0485b258438641e93a4a282150c459c041a2d03cf371ba5a3706afc7cf1b42dab2b8f0f25d55bf477dd5c8b08818e5fbcb9c336d60734a77295fe6b6229af2a43f4dcd593c5f1a762e83cf444918398e718683d41fe4a2d5bf6249e10887da62185a57eccf7955bcaec4a8b2a5a1c5f5aeb88f0d62b72ad9b24955983e3a71fbb2621abb7c313b1eb212a33c01c005187bd3e4b6c8b0c0195c37bd0ebeb6c8098d270ce71c117edf943df5f45a3b68cb4f2b5ce6c2aaa08a33a9fdb6618eac0a472fb8911e26686a9bb8875979cbf701bd77e595f0e9d8f0bead43e666bea1502822da9fbba4a9c8210544e0339c4e538271e219c64d6535ff335509155f423e6c8b8fb9137f31634ad90cc7642ab269e8609cc7d67c9bff56f24f8a49c37a9fd74f9dabdc897d460ef54e3c14dfad64b14e59e436d96bffdb8a1aeeb72539a51fe63cd8712caa7fc3c38b64b031116412dac3a95c4f9d6c6ceb697d1f3a779576f73f2ca95227af14167a8e45a7089833a7e0e63576e8ed1e42b3112c06c1813c85f1af51eca0d72f7d97e7ffe8ec1a1db7a3457b822a957fd8a5538c7afd82eced52b5f051b8b94af6f397380603c4120a863bca534a1fc7103893c22bf7287ce1121780b5f6e84b876b1ec7f3420dbe4263d8fbfd1d02ac1cc626146f44aad9e2b4054d6b94ff44a7d5692ed87ea2dcdf0f2d25109c01212732937f90685b0b361f15b6ea9ff476d69fda84f358b6d7a5b62a31a1284689a61e44e7dcff8644c47383f985754e589282ba1da0aa1693c1c4d17b74cb976eb5eca9d74e055dd2d12b740bb01fc4ba1826833c2c5becbcee7c42d0d22311539f7f3ed873bec1d4da6b75136b63793ccfbbb7a8692e72cdffec454647f24d04dfc5073f4592bc6356ce365d21851dc003c82cb5de76659844159df4e9dedfd2a6e47bd2b3e98e6d9f02a44bea20f8724c3f3a51bc6ebe0ed1b3acb4d87ee3d9b129981ab56be45c4b6ccbb7e611f683884befe8bb6863c985008dd6518be900c3a085ae564db145ff2fc7f096b4ec1189d8f2a785432c3d91b16bdd190f7f43207b39e30a3dcd253109b56af493cd77512a1e9de03e3ecb67d7b7af9cc3bf7a75530448bcf8d9e5a6e1ad6b584ad2bbb18cead75239ab5a14f5b38564959ae4b9382861489f920d1de5a1bab2f70fa92ac60ddcf963de45e5dd81eeaaf64600bc7e6d61c2111742d1a2bd1ae15eccfad8f6887961a1c2d8151885c3960b6a85219e8e590e089c807b0b16547ad94be5df4a56017d647d21de5c312d2d1a70d814e5f1207b187dad272a6ad9cc90c726c1870ea5c11dbcab03d5451733411e827ff59c9f3d227f1d98768807d4719d21fe652f93c630c1dcd4762d88a947234336fad0c61b863e7f6895393aff901140e983181e9d11ae710eb22e891cb174cc10b51290b7735de4736f2a57b938dffcd2233d7901ec3e01d3886e781cbd10398176dbef8533cbdf8899931393011f354fbe7f34d7fe59c75da7e54b0462b190c40873dd980dedd68805a2cca1fe50e7d11bd00770e032607cfda7b364a25cf44df4729d7bbe16a1989943b580c2c7fb8cab6dcb2378075d7390ba2e2305132efba6524b2aa99f5e86d0ca0d086b8fdc3cc39e4b49a8f345421569841355900cfdf1a28092b443975a6a7df5d79ee3c1fdc6faeb3ec0f92618e7f291b7e60263a643eec939375bde508b5463b043625a765d5413c763e71725ab7f8754ff494c114c3336f3da5b432307d4fdfb4a08e440312bd85751fbe46ae473c465e84ed26efd4fb47d7b4ec9787f2df3ff310ef06cdad43a64c60f4575399faecf9bb230d200e3fec7d49d3a1fe864489397ed15af6ccd2884f5a8ca7fba9c380b560b41f5396e1842d026d88d473daa59a17d3a4882eee4d48598ba19f259b36b4a5cb5349b4c5c5ec25417fad0919392210713d1d089333b86250376834800306b2f6b3bcd9597c8ea2e99f2e277dc2bd830a09e327ed11887747a765a799b310f6ceea462c6d01473efa2d0691e1ee84417f60c4b709a4d5f94fa3a905fdd5ce0646c6e0022bfa6cf92b4e9e9e54a05f9d601a315e3810b7d21adf02e740644d9ee0e75a80c0f992cd877f057249ea10f25c8f12aa9a628ea3c199ae5c54308d34a878ab8c5326f9de83d6ae1f79fc7eb31b67f086480b5345a0d8b4762eb46af64a8ba33bcaa8c674e98f66ee961f26f3c6067df4330914bb147bc13e8d190de90372cd17b4e90033d35a4691c0a227a78dd0345332906a44f2256442873399aacdd6be5b68fc2daaed9f8bf6461a0f2195c88824968b6379faa922f0c21cbb2d4dc6e90fa598897ec504aee2e2006746d9c5fadfec99c9a903ac905440717e671a2665599d9819f5f9c8d4617f558a126002856e993dc57079dbfa5cce2be91550566b0c28a1b787f124cebb1b81890d939fd45e4c7ab279cd822641637bbc6847320411245e8b046071072e7c822e16168b40a4994b422f6e9e1f4a77cd35096696d454e423efbf52683730d92ae5a7731523052c97bad6ee598b0354a357cbdef0e86116c408bd30cce865a94eb854e126337a19e6e684bba732107b8d5efed42e8fa7abe19fbec5cf5ab5eaf037fff1f5a0b46dba6a461c5e4b9e6567f0b4b382c99b1b9a122b4fa49e680f9ed3c88ba2e91764aac4a95f4f8c6a53109a4f84539991fc45c7668ba33ae1d2a080d3414c98c04837bf65dd2a19da2de035d410b27d14fd36615ccc8f9a0c5af6a950a7fc5c8bcdcb485954acca15e63f3e99a699c7db595bfb886c2ad6531c3bc933375e620f402a329841d625023ecb683a61fb4df7445e8093646190d600c7a3e32f5a31979aff21e031aeb6e4255069183cd25de134920519fcdaf25852530c060983b108a27326ffa55514e14128bbe38aa06414f78bba039b8d52e77a8e2dbd5fd754d06b116e25cb963a65b214680375cf9979b8735155215b1ce8124110d774ce78beb675ee37e6a3ac2b8154d042a399b68a939a5364588265066d49b8edbeacd96a8c3082346550443c7f149eda234e722be74e80dfa1b79126a539a9de03fa7321192ce730fe14f464b8f2bf26b0ecfb453f5bc7d7bae4555b972e956ae2064458b06be6426b4c3389b363ad59473c357b6596fe4edf060347eea23917017715e26902fa801db677e81143f84ae7e8ea60fc38fe502a3cae5207a141671d8d5501d2024360ac5103d2fa80d968d590243981e4a97069f21dfc43903036019359346cf890a0aa850c76e2e3b9b5870eab30a1efce16dc146f9fffe1fc47c2c0fe4bedaa5a921203c55331509aabd7f5f6f782909cdd7d2961957feb97829744b1fcff72b7b64e93f8b64cd4ab82d917e781bd98e02cab39edf0a265df8a7602ec614dfb6e1886ddcf488e15a6ccf23d1489de42f0f3be3a46c12c01ed5803b8c6694b6d3d30105e5f436f701f4b6b6846ba974a0f1e18f0c52df8304758e49ddb46547d0bfc70e9c6c27fcc9b6cced1930396cd2b4d67192ae6fe1d9a9cb98288dd2fd064bb4970eebb3f9852359fe6e476d9a3c278045c1ee01a21705998f06bbec74034c044fec60bff2f8ed2566a25fd3e0a3c6f0a6304b8ef755a647fb79dc9081c8b06f5131328fa7de9e70a17833cfe719ee6a1a6594af81c96b60311e8e970e87a4b9949efef2e3fa8cc57db33089372b17a182a2c55be410d4d763e673857326eb903d77155f9f437e16c14d7b8c16d2a21f6eb191395844595e3993c2732b7d1ae9728a5643389f7d98094a11a38e44fd0e7a73e673d27a5d6d0e50d7029313f5f80b7adc9273502a53b7ff1e9ecef6a7e9f128c015d72c6d383aeabf19b2f10a4949e59d070acfea0fb0c5df19d6ab3540dcc75d8178e8a582016fafdc189557f3e6a1833683d164963f829a9bbfa52af2c8618b74535638cf55b34766b253f1c8903523c61a3ca15a365ac94a9c96b2c397c212c832b955d565c7f4b764f6e3594acb14d1edb9a30fd1b8d4f143431f5d93a6a8b14bc6aa6530f327c3c5cd4cf9c91938f241323e637f8260477e010a1abddf9f77060e92ae2b7f5a8db0f6f2b16781d4d6865665433c61aed94ddc67aea399179bb2d638d448e24f3b5e357ab7947f48ca5cb3d553e31e3dc33f9491324d6c4b29bf00a10bcf0280e8752ddfb28a6bdb743c5c3b2175f197b7d289bd46120dd045ad373c4d4cfe29006256ccc3b620d99d35d33c110bb23a72b9dc778ada0bc38354946d9811f074eb0b408fd6066b7235452be3394388a37cb508aae6a9d4738401a38bb61b883cfd02110df80226e9236e0acc003b1a8b96f95afe2128e36e9290b00ff04d185dfdaf79c5c87a72225891d8b7017e27ee7c5d5f2ffba6a726fc86905bbaa5898f73b9e08eb1bc6e4a1b390cd49f23bc6ef958c8792cf188510ced9b7922daf9540ff0582c18bc60304d70a66654bd9368562d4561e4e21825310ff48cf7ad69cd2ff8e24cb33b4989074de930a8b377f0aa68228f1add190697ab49d3d43687f7116aa1d17091b1c5bf2ca1b6a095c6f039b98c875acb046b4ca944655b7a243689f5f3973dd6134c97dfecad7f85a4b7338115cc94e3d30f7fe722df9a066db27ea7bec1b4ecb913d06cd7b4782a04e3432d9a3f912d12939a3a41228d4b6f2f96a91ff51c69e863bf339fbb0d0fa3b63fc8066dc5e5e52e70d1c7848de9a82e24e7faf5eef6856ea197a0cf169505c9dbe7ba8a20bd03d4e031a7aacc5e9d798f3bc93052baf47a67edef3f04fad3f9e9fb916c5dd399bfe7ad9b420a041eb9a21080ab6bf440d984c6039f1296ec3ca938db3435c70f0d152dbe1b231647ef46e19e924532b17040bcac7fe034bbb8e30a685d14061ba0f848a61d1f80b10d5b96f13eeaa0618e5b41e5c31e2cd5b82659d3978b901fe8b520bbb2333908470c2cf13309135f3280ded5c624228316ad02675912934a4b1459fbd078524f7f07ed5d5078041649e329129c98aafeacccf7b6a774967e7197a846e2d34b2cce29c4868db275a13172da290fb2449e02dcddf602bcf599805a96bb3c279ea63f5d5e682e914846fd4029021b8ace5b2622015266cf6cfce913a838d3e92af2c84f388c0211a86a541e623c36cec667e1607794a955bbe50fd87c3ea2a506db128e1992a726a3481e7113c93a97b5784882c0cfa92abe215166f8d0cd26a3cfe1ab443460ee6288b4b1e7eeb177bcfed72558e11ce58014a10b0c51711a4882a507b0c5346221e7655373a970f24ed2807810fff2dd21b98aa9753a8e9c062bf59c6b148bdd67d45e09498d1b6e451544dec915634c177cace9a604ae72bdf2e04b4478c5fb16292e2d29560176a321b4146a5dbd6203b80aa5e23922c3e8e0fc692b66237f20c19e31d2d67b3eee3ca978be49bac150be70dccb0d20128c9c99309ba5d9ff0e6723b7dcc6cf66bf3d1e13dfcdda721bf6c51862c175d1868b27d6849cb1d98bc51ab4109617b5c43a21f15e7d7bfc347a22256585dd56bf9de83ea4d9526458ffbc533cce7122e05dceaf45e6b43b3bf230c262c8f5146274f2ef546204a51521dc1878172a333af8d0ee5cb648111ea6bdfcd499415958ed94ab983253d723d4db63a0f8120e1cb32a38b49b0e90f72a21248c6fb20d34b7284bdbd033b74cc3d742286ae9be0d4f5f516fcd352c07ae2ceab74a6794172365da1a3da3bb6704117636e5c052a4fa81493e3220ac6a9b92b4905ebef5f37b5eb95fee06afecd580a03a6c5c1041b69353b2bd9dd24df4c814afbb9e740db36f8529f9f7d512f88d74c5a865a98e3d7d04567f568dae13a86fdcef094904ec8fdcf825229c5624e9fc25fda1ae2bd39601dec4ec3418be5217ad7e8ebbfc92ee1cbfb5993c01ddd3786686693daf23db22e3ad812be2e2fe1bbc01f4476edd44fd3cf4c63c6d88718ecdf04b2a48050012992c35937570c24fb98621ec833961c56c5ad354e133fa3b723bf3274c926e5c6f5afc5b2c24fa5b258ba093f3c4716af00be8ece86d1f247d74d1edbe7ca5f158f2220787b0c283c1272356893be0173bc89b95c5d8a78fc69270905afc313ca84073d0fed89980da0b16e345c547f4fe91659fda0824099330204e97dcf1f6d03755ce41c6afa8dfdfd6c4d3c3189437d8f15c4c35cedff61f94872f4a640e2552c94fe3031623f6bd3dc63b3e577f885549d64659f9a1ae9e19c19be510f26bdc12498392095aeb8005e892c3e726ea4944ab6d40106846054f000b77806cff03a2c8083d17efba59c6c6305c17f64b5a1705591fbebf5969ee35741ddd49fd1e7e5ff0e5e75471b30a378a4c91654fef939a3e5acf81c32274c752e4c808eb5eec39f4aa4f4157289825bf0a2a76f4a24e1b0a846260ddbcc3e9e063d2b9d0aeeced8bded89d0e5aea3f7458e24fcc004196cae335173326b296f1ea50afa95f31c1b45b8c79d058ea1c119dcd3bdadbb30f23c5cd46d1e8d50597ff27e3f4150b99f9d76605f17d9b87db224e949be42d202ef7d874f55e87a4c4d37f3a534c225fcf542e4c358cceaf76e005fd698c4f4183a3b563334ee5592035d4391f1460e2c9ce1c7d6d05442fbb6620d3a30c06c07ac4d7a2e85404caed4605215bd6e2274ae334f2b39d69b3bbad77b07f0e0f3bef4c6b2ad74b491e3ea0c001284f798d18c44d3873e6775d84bfc97a22ca49fa559220023e12c96b62dce64c5eb22a65104ed15c7d380b1d9d1e2275f1d0b5f1d3f589284a2c26f7d9075e84eed4c4f7b7a3722c72133cb50c6c9e57d3d0b0c3b7ca4798d65937371ea4d7c53760d6777094184a99f252016edaeea1ee13c0633153e2515dc8c991baf95c3d430c37949d93905931a4b820c60b64e2a059a48ef12b988e446cbff2d941f8564e23f0aef8987e509106e381a7fb0a9530f58bfe1775b50fef477cfcf79a8ee2fe42b0ad2245c323004c4ff91f6f878e49a634c539d235fcd1f08891d448e4cee585ea39a9e2db34274d4eef8df24505bfac086b16939d141ce1c65eb240d690e32b7c279d0f54c15f8c1afc656faf218c85f2df209676d51f69cc2594318c676a0c3e323e9e1a3b40bcc903843956d1a7ea00e33941dacfbfabcfafc0d5b1bd2ea8796c3f041f71fb4f841aacf70d916581aba492c8a432f309ae62c5ecbe385bc5dd60e4b71ee0698a23fe5401d8fcd64bc24de3d8107550faa79218ed2136988b6e9fc9000a9449af4229302a68bc357e19d72a5cfadf2cb791bdccbac798d6de363dd58ccdf994e07c28a25e28e2d855289d4ed65d51f53ef50f643534b9ad50f243bd04bf2f8fb6c9adc7fe290a6cb277ee9b20e2b14ad81f6bad75de56100f5283167b90e76a7e3ac8e122210f69c6551ba5d0fdc41f805d7380cd25a272b1054bf472b74d17ed320ab6bb7d90de2d5b8b7268920985796e847b48d4c7ff59afe82dca0c5170847585fa6abfe16b1f1a2a6d80906bfeaa464c5f1ea075961363b1f42cb7b03289f0f44a3216baf7759b869286040558983977933565839e8f6a54e28124d7db7e4ad28d47df219e184df42f772a7e252843edff8f37220d7c41464a8cbfa94535f8e2c51405baec475fd916a4853d8ba60212e42216e996f6302410eadd4897e80789975d27f9495ee7ecbf3c8041481365ba412f5106c648163d40b7cb29522bdf8666ab18ca5f00bd18897c8b1e9bcb70b9e0899109b27f75ad1e59af1f2397d94833d8e055d3c2088f718db6f081ad54af18b7858a675c91b546ed0b976b5cd0f4f0c01b73b3757a98bb68b5719b50ccfd9d3c2eee5c019dca300860be7d510d50bc0b6168f95ee6bb19356f31fc2f9b18e53d78e1130668044d3eb33da3bdf53e9d6c0328397233b9092d077e914dca397e68cc03d509b1622892dea87b0e6cacf0dc6e4fe23b4c940a7c92860fc49d6b86fd289aa213568bfffca2b07fd6787f46da616951a3013e80eef07b143ee23b8aad3778764c747123e54267cbcfc65d2d3141a6f2aa9beb1d6360742768777674ca4f63935a9f34214095b590854ac046182e7ede3829348930d30b1892abc61d3388c829bd673690f622af04e51839f41f26701d95697bcbaa26cb424eeb71fd1dcfd680757f5466d1df596b0c747382e745b369f0224247af77370a91aa0bdddbbbd8e4e11f2ce6d904fec914c8d71daa336430f7a8b8a4c3eac12a097c8fe5102f3d7f1f00e862caa8ef2a6e622c9fa1423e2c172d99ab0ee34b0b0569449e149fa5ca811f1a2c2dc3a45f003b13265a9ec83df25c2958556dd95cfcd8cfbe064f526cf157d4062e3cb59497e63316b7a51e6fa9e79e4e529fc5bd6a076fd890b60e81506f89d9d3e953bc68e7e4df80e9b9dbcb8b17a4d20d74e63bb489e0578541465a979d1913fef9065aba3500c046474810e5b47e072474bb3357f5ebe2cb7e6ba23166e0cc0434c51c4445ab9f990eefc6aa1170b3b55a889e50bf3aa18a6dea8df29c651254af573660b3eaf750fe3b20d3bd7e74ed259d276552b61ad80c86e3fa1e298c2bce97c01675c4fd4e82b0c9f033cffbb27344924195f5eeadd5f08eafb7188ab72fdc1f13006842942cdb1a589b74628f3633aa4b1eaa1f1c4679f9c678f9280ddc6ce474871041a9ddb16aede964f1f60e72ee861a3762ca117adea6f2ae27884988eaa0b3ab86bcb2aaa9ce33cf0b480d508b524f86691a69204cae5ad7c1fa3dc4bbaa4c450825f63d7e53e9e9a2246f1ec91db8a978683aef2f1151a2c7a371e71170a937afa08e7754fd737342fff1b62a4cd64dfc8179bc4905c9dea11d225177d11ee942819acfa02393977d348ade4b6f39780245688c16c0eedfe026551b98942bac4363e7e76dcf4727c153258998f8d173b8e27903eaf956b4fefa50aa014147ced9e21a96ecec9ca6287489c74adc68e09e924e89e307dbca25aa342cbc525583f78336aaaab720d1ec5a1c97d210e0bc090bc84d0c593ee314a8f139fdc87b2ce93da67f8c9e5b17e72cf2245f59448d3ba0998452d9602a70922cd3c7a0fbfd8053dee6ced11f3b3b428e8570528e994455cad23eeb1a5dab7e759d3fe40246a1aac0d6dfcfba246f33992a434558270bf3ee2f3566e3d55a245b996b2b1803101d68e6394db0c85a09e60a24f2c75d77ec3a0452c9dfa67080d56792b8ab8528fa19eb709601a12f4f9aa9e4f9a6b2a2844accab4d2a657b0f1fac2a7c9962715ff9d5b587d245a42f41df2fe13672cb0bc69f7f1b84d5116d211149e2496a02da28bb49757d8e395ff1b4ef61c4379cef01abceb4bab0ba235d586626e3f652deaf0f1df7e6c7a8608839b7118a3dfb51dbb66c86801b4722188b1be2a5a7fc4a95d56c067cc69fc42f624c4d8f557151b4089278fdfe35e80b178dd9511b83f9137b787068a93af529d321976615c756e6e0d313e26ad7b8c1ccbb4b9c8a4d4c03cd45f6576905e137aed8424cf4aea90b8bc67d184c556032ce1cb9d65aa29121de977531e8695f7a1e81f3dd98506ffd9c4c8eca839ab12b8650ea0320a4643f5bd306e8fa5a839c849ddff4d158417c97e592835381ac04492bbc31659918e1aacdcbd1951377bdc5e2ac4ec3101cffa17706c14a14d4ae6440470741ec02d14484be930bb16261013d0340952ede7747fc3b6f384e82160a91f611c957168a4169708da5f3ae48ca8c8814425dc908204a7520b8ddff37ec511cd2c4626983431bce7bdbab367ae65c936a8ccbaf60e0c58ae9a700300862e2b1d51136c13182a457d74f98e943fbc55a0e557bd43d30b522071318c9cb18933593f2a09d5293ae0de1af5fb48e50f6794a3455aa385f22878268216e5200743cd284929407c1ecd2147120d75d0dca7accf5298ce3412743577e9b9de41d29d70d6e952990a2dc7dcb2fa270468d665046a93ac08290963ced56bb2fd893744df3b532b45a29115346bc2c9940f8d05b0e362dbe96ae562453ed63188e88bba6408547280adfcce2b5fea058cd446ccaebf1c701e3a8ecb3aee5ec2f45792db569e176c7e41ea57444bcb2b6f9d23dfd4cb62bbaae8a62956f95ae80e4d68e0462728f0d653c0a48ffd81272c00fbc84a41ad3e69b9ce0af9c16b3abb6c5cb5c9fd8c108a74f9114a153a69f10ed39a088ba99c1891573e44d5861f41f8a863f3bc5feb61c43b54e70a07a6f9342b7bcb3c1e124ccaf3ff17405d5633133e2635b1963c2ea2101fa47f24a202a4d1e75a033ab3b84bc1cecd0d90cb38e28384be26633e1c7d7b082687273e9bb8f3899448ecc35aab8d566b290997cf2c10424ca602500255640f1ae2b656f82c019494ad7e854db6a5110e938c389a0f951b6bd3d263f93775b12e4c1fe4baf698fcae3e07c88ee27a5757e1a8836c18e243a5ed94c3f07e288d96244880cfa2705583edb88e8a1a2ec799593667253b7b5b1948fa25fef669503a92d67e1facb55244fce361255b2a4535beb3c4fa9ada2d0742138539f2d9babcb763c972fa114ffeca1ec1abc41769999f1e97bb66577bb359079fb4ae1c5b2a38136245c2f5995cb8df453dcfea62fd9f9da239115b0fa5ba093970d94a76541d39dbb9cb7495f202a9b2e056b0b808bc7d4dbf2d45b2b84f94030d01d5ec5c481989d1b0da0c32d2a9036a8a94c9276a3135914dd060829a422cc4856c5126d9f164e6e43f1e45006874417156bf852abb0c2ce0074cce47846e33a770bfdbf952e2648d07256581059960318e613a9650be9f8952f2999d0b0e6f8afa765432a8d8f75b929dbfb63fa3b2281da4735de4e3b0f77b9db6e2e69b0df962c2d1f866555dcc416c59023be9439846122ae9ceb30d9195eefaa32a7e7c977bb7858802780ee9c42bc5d1b48fad7f3d7d0bd2d518a7f5e8cd11e50ad10bfcc1bd1ef6102399f50e22ef6bcec2292d755d73c9b873e416376cb96da2656187ff2d582ad9a238ddd95cca625c478a40382b853672eeeb72aa65f078f22dbce30f6bbeb3fa2712e76225a5c19c1e4a7843a54427725596962bee19add7540a188ee26565c567a092c141d6d1f1781012e2ea3d645f982bcfd0d39cbc20a25b005b5d3a3c2c7cf16d1f03bee122b2ab74b380113fa02d38bbb410ecdc2c67767a43807ab0f744f14caa78d531529bea288f8e7659e842b096c5e24292c9f172c033ab0cc48d28946c80036ca0fb288a71c584e11eb23544e38ed5515107fece0c431f0cbf8efdf6d4e0912a3a1050a0d2ac77c5f4e7e31cbb4fae56afe928e20334259d93e4584b2b928c3a63f0cc68b4a6e05e565f5e4810ee0b6e8ee3e73616c7d764744914b6c4d1599637b9a838b3ae0eff2924bf4112592796196b317d24e4e23bef34e3914394e075819beffb35048f0bc013487b06e00893895126d2ea5b13e55048c67669c88563e5847a1b8c417098972ff5f6b5a2de3c28bceaa41e9f1f0a409277792dcad31dab016d3ad48a8f2973555f85b9afdff7109de80b577fdfabbf3eab6326ae08beaf768220b718e1d2adc16129a9d21e12a93cc9b327c90f463d95473ec708d247c306347e062798698412bf6a758b89eaba7df66f38c8e3f90fbb67bc44c6cfc7734c2feb8255486c231776ea55589e945d59e8c0cb825491b3e714a0a9e4637559c1d43a4d295d631e77b5987aaa7976e1e2c8b0db3724cfe7978c669febf9ed73797766bed0381f434bfcf48159256ffbf96604b88721fda9ea662088e80fe29a34daeadccaea9c3b848ccc202b7d6487be2196ddc3958f06194b5636f0ac7d51c76b582a764b21b377c014b63e04c85c6c0749e663c755f4b2957d46745219df8417a8be37774148880268cb813937a2fc336f146b27830aeb04b0d89da1983fe952210bdb13111751dab2c2b0b552acd4792b9becb7429708021b9fc6a33c4ddc6c0390df7683d8308d24ddf09174e32103fc3be66e8defb47225f4f962947b1ff6eef47b5d640c37af64acfde24fd72ea41bc6c40bc0bcc49ad746add7be24d6565daf119a6578068392566efaf385ebba49371d041deb76288e97011e222a4b896646a79f3d25c757d438e3c6fc33ce677593fbce17b64ff99440b2c557b35bb8f754c62bd90273b86e0a9377f878c234b9f0aa18e6366b5c9309a16d0de2373dda5024612d6a4976fccc7bf9548f724fe09ac7b812f339d6217d1c8c3a7354b04bd48b1e2bc50d95fad617d8d2050af9ca9a640c67da180fb0bed2774ef74e4b5aa2452c4a86802e75c293347aaaf2f8f78e0748573a717e28d71db8f4be3de15de15e75b8d8d09964080b734444c77894a9f3d1084a2c77ed1ce301f12951cc6108ca2114c1c0e0624ca388a19343af9bf034297c7c053c47027a45f87735a6be87ae576fd97b0e8098fdb39111a7b3b521048ebaf0607bb79b78600a93d9833879174934c3b5c04f81e6102bd2af993eee19415adb0f99ed486f0b7c5634a6c6f6d35636c77c0fcd7d845ebdb6f30c9492510c5b4a17bee646581ac089ad6d2fef06fddbae5d047648f2ddb36661d436ccd50717911a7e2057d0b5785106c5c66fd60610e982509cdb58d2cb94f0410f751731561c93edb371710a57d218eea7ff76c7e101ab2ddc85cd68292d19f047e3452eabaae3edaae940e2fce143fba2815963c294575378ae5db0ee212358e46ff6255791eab8d18ab9e36253e547142d48f77e332354e61e68a20ff565cc4479668560d2dd68ceb07b9b0a4d7c450ad83ac3ac136a3761136dda981b5a14eacff9950c520363b2408e72e2f8ebe4242af88d342ae33645701016c03e140d5f36c5465e7b4cef1851b08034fd5f31980bed94579ac690c4919798240aabafa3460ddfaf1f44bff41acd770467736120c26932fac990f0ae4bb06fea8dfda2100f1d2fd4836c31314ecdf107c143701fd0b2c806662b9660eab7ed6ad9ead30e9efe886c02872b76fa415b0e44f046bb7d2682460eae14f4533804019667a681b7767ec76cd905cf14bb93a0fbc5295fe581974278582d8166606c115b39915dfadcc530c8dcbaaaa430bec11de2bd1763ce151daa70e191f5c346ffe5f4b3c229f6b1ad9c12f0e85f463e3b030345daebb1fe676a1c42ccaf2f2e2b43e857c406c420241ae55219961febcf83a13eeb12a1f1161bfdb31f59bd3bea41dd84065d35fc281300bb9ac8be02e1eb60ccf9a1c18e40cf3aad0135c124de6716d11015851a5ecf90ef5f800a8c4e14b5779295e561e04699aac63bb773de422591eb247ae6a846b091951cc1103be966c59a3f4c1af0fb611754bb84551a6f6bf34105c355cff7e73f23b2cf742ad2eff1859c14e574dfa3e1fccb73641fda37bc0875a4600dba47bf72a67581f60005818d1c09b7c136c987bab815422baf2516cd9476e70e34defada3034edfcc1b30bce4db5fdbc489bf43f053100ab0607d734a1e6504ebcbe7cd91fe78eb78b0cbee24f595e935d2a6b34eeecf021a8be8e217ef82f2dd211e0c67d50f3f665f62c4f83c4af0b26e324b3bc8b1acb15622d7bac58a149b71a87efebaa7235bda110199420dc07a8199954a492761d5dcd57378b06f75e05cb4e5db55fe7c62eff9c1118005df77774f8ba99e3678d081e8acd7b7ef121562b8906fa78565a7f9a6657fc15cb10a5c29b83bd145b23ca0f3fe09d0fa68b4169a4968ce0360c0dd8b2492128f9026a737de91432c6d3bb509e4e7c1e9531fc5b390de899d657282b9e29fcab33c359b2a22e68691b83ddf5b61265934587e294acdcad1664c32ce7e8973308d5678414a9eabaa3c8ff6d2325b3635ba21d1dac23752a9d823476295155745cf51ac3a362e9d8c8d8d390a793678dec233f29e5ed1f569becf6fc0a459f283cceedba9a1f074c01d0feb6ec82f6235f0a59697dc3dd7897add176873482324558b8a9c46afdde4cf3cec5f10273460f960902fc7c520df9a14ba03e54917482e6c7bc3fa6f5f2b42ab4ead1f5027b23f3507fe03429c26936a67946ad2aa441f6048a187b343666325e092cfde11818d2568cff70137cbe7e43c3a68bd64fb5ca573fd709587b4ce76b2ee8e04f9ea43ff40e71a3df9df1038cd1c2b5f0249586ca7c7ae4791760919597ccec0ed6b76238f1cc4b376eea1358cf7d8d1458d3b3344d1744f89e56b1065683c324282457ae2968972760585d3b4f369b47d8b506c71d96f19182e8b0bf952e8e13ed7db667483ed6651386d8603e51e0c0080983cb78ef3a61017b31f40db52753288f6b2905062399725fe76a567f4c734b485196f492b59d3be6f9a15184a4a943e5de0cd6e8c49d8defd9e0cc8b170f6f651ce53a969d0e4d838488473f5cd739c31c02975f8652484dbeaa955cab785e2b4a407ea6909076b751d3d68b81370d6f565aeef84f19592f91e793a8899163996de838b5e88ae5eb0e9aa79647e6c10b58754c02c74710d0184e1d5cc10b217c5d781a613c3b48770355b9986404c8dbb97e7821d13178ca0169d68ff79e616cc593cf03f36e12e00d23a025bd72d7c99f24e353c5e8d1a1436d8783189872fa167610a65452495dcc7afbfc57321c23513042b7280edebd983443479856bb66c3dd36b8b8b1accd22531a7666f7d751a6fb1f87a12f1dbecb3ac5be9e4a11788b814d761ed905a5f464998c6b47f9d3f0d94de9a1a79dfbfa4c039bab646cbdb33661ebc8a2d99400a07a9427d6e9326073929fbe850044bff8f537071282caa6a4302d6c5951bc53b4581d5036c75617cd90dba39ac944846862e92d2d05f37e5c0e376e301ca9e66f2cea23c21658bd2fa9582ad4c7a99709e8d3cbbd36009aa7206d93af466297184189434e831e9db369648e93733b88a138d08c1f80cece73f187fdf15a4eb29beaf05b28a540c54d530b0f3425bf41edbd545309e35cad0f1431c6a88e70347d4e17f37d7978767b795355ff6ae75f58a0de879f49f8273efd87f6213bc06c401189ded21a222b24cc494e5c7fbad94a3568c212e1b91b43a55161c8abd1248a5d3d4253523629c8f8523d7503b35f66dbccf86da2ecc616a00f09e8b2e914fdc16097c0917b54ee98525c800f6291cda5e7b3b5158e76572e3c511271914dd3c5e9dfb85209f77d7d45a1a78c0beb5eccea52bbe1fbd3dcb5886328a5253a37730c5b2149b563e4d7ca356dcc6d72ba72f74af508d99b7723c14ed347ca85cec2776a4047f71fcd379a4bfb9041344d3336c2c877ea608ba5fb34da0fd7ee5d3b55c12e73544a20d43c1169b477e64fb78aee09659a315c06114725574079068607f3340dae273e726b30dbcefb5de2484cfe0182028e6ab02e4a2a88be3747012d534054575640222af1c4319c1b7006e6aff82ff6774f14f753c3d47e4d7a7ce86f033708a7217b199ed116f1f25c2b7883b7c421427276da8fd6a8cf9ebb30c1472f73214e2990464f60a8d57ecafabbe53acec1b4f32e9d9a2922bd7f342cdccaa27a39f1013d8307c299e8b4f6e9edcc5ee5ed5b92e69d47723aee5a3fb115c61f36f1cd583bbfde7c7c708f55d3b6244d6fed05660d0afbc6e2223d7450a1665e95bc4466279c850e629484bc8940da1fa821a4f11441e91aa3a0592ab37181fd1975f2730792a3138cb607375db89d3838a6819e0b5f411ba783e39e6a872eac4c0f3885121a49be815a754c521f308007d9a49501ac8d9a565c58fac444bbf46b15a278ced00e657cf82c7352c9ead185e837066a5c11009bbee0e5615df20216dc545a6cafe606aa2c0744b53588cb1311baa6f7a5c382319e6dafb8ee563a27d90c26df1a4d9edfd2a94395d83685e1536136dc5401692febdeaddf7ee3aff01f8471548bf91a93651f7315da10d8cad1e5015496f5e15a6f839945394664dd9aaa4943aff8aab41e71b87ec16f91fdadc735e9582c483ea00f447ad5cdd53ebe435e8cb64a61d302882eb40eeca554bc102b9f2bff1af000c2eb7cf23b65b3d6fa85f0b27fe6a7e9b8c46223e42bc6df668a83390a8559f7503d14c8c159435498a052067d5ce88d1a7415bbd601f1260e46c94d62b5913e99505b5303d69b93e16c0d82a3fcedf73525017e60a2deedf905634181f53e0bf7bb171b5b094f259c31dfd1683e59746a1d6b0eb6da4cbba5cb4db8131af0986e1997566d38b8a318999e821bf7871f2493252febdffc6f9521cd7912a650cb149816577cc414e975a146ead231e54d1f9b7c7499c40f67525f19c0403dd17799105f6f5f7d1e0ccb7c626dd97c28affd1a215950d445f7c32ea1126df4f2ff3adb158f1939987d5c6461f53f0e68f1f0617a73eaf189e604c188f3dafa2de83e8b5222d0f09f39f1df6e016b83897ef7d23aa3cf61b7bdb85902755bd016136d7cad0572d48546ab913a609450b5e60ee0e4a66f526f02dec66de472dc1b412992d48c532737be36f7838cfd4cfe187db9d9c917b387178f1cecf73e80114c4e5bb3bd83ae0db3a57376a495cfb1eebdc7774777c48e5255f9a2ba9b92257ed56a28e3892e6dbd4d3d3f8a01bfb0cbe794b0e0e5f177ae15ea359b7c0b621deb006fa82a83d50a8e18c613c2250df4a2949a2b38e0a2155928c7f2838233c0081786bec9579d919f19c5acde781df61bf6dfd4e871e645906a629653cd9f9f4685865de48dd538744ffefc26ca8ef8654d2115daf75c7b8454ce78f7217759cfc76d409dff40891200c7fbc00a47c8e36422675b1074b8e6ded60705cfe6025c677f52ada77cac2781d20251587fd291c75d7acc23758eb486a86e4e0c50f1764518fbbb7ae13d04da660db57d61d05229c6655d69df1f8e41bf567f6de4d2d18162180533dc09b88f487d018c937145110fd40615219f4b306f8c239b33560940a0d1f7f1ca9b719e59bfb2b2eab6f28d4cf05aef892654e42bffe38b7b88d1f2d55294f6ec8aa1cb6f7519ee45d71329fd28a9cd77aad48ea06bd4005dcd137364ec5bf1ffd57fdf0e675e66f68c60a2e7f19517b9f072c795b646b83708fe6f2eb43933b619a53f2dff618ff8b7347e14755a1128b3e0df65102cdd5d2342ae71e38b5ea55583755f8f03c6ad8e7d2728b09d240cd90cbe9acac6e695b11b8bd2bc02fff38ec323b36e10109ad70cb69b0e22f10b766c2155f35aeefa6d8bd9220f6acc6155a7c5f326f481cffd7ab49a74204ccf70c556bccae84e50463ea30f6da8baeb0dd4b6d087548add014da7c31ba61db343fb588de24cfecaa1ceb0419af4d9e1ce355bf8b2e4d859cd8afa38e7264f3d853c2c20c4de3340f731d790e3784f4008052e3291bf930927106a45bfd2e502a52d6d7b4807d656d00e497f40dcd7d33ab7ca0de6daba4ee1c8c2ac7abab09ea58c173427190401e286a5fee10a7dcee3f2c066579f476b07e9e70447837dbc4b8a833a2e6545c37efe5e5f4ab38ddd00a04cc14a1919f0e832a57c96c38e3481cc79dd0002d78', '6df7a80e75d76d7d48c1b632daa7301439f611ee6a132c5314241be0db078a2f');
INSERT INTO public.events VALUES ('58b0194275b958e2', 48, 'memory/10', 2, 'memory.edited_delta', 1, '2026-12-25T16:42:29.066595Z', 'connection', '2', 'B', '0dec4866ab032a80749767ff5927a853', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","memory":10,"revision":2,"scope":"project"}', '\xd2764f3869882c42c8aa1429da62d9d7fbef7ef0fa08a045e124689c8b2733c3515b6dc86ba11a981677e9987245d445c00e2c7605fb0d4a4cdf414a7180bc39709a890d41ce5877490b68f02edc030a3df8abde4d73dd3f18c5d0f7eea0c0a2af01f64957e1c08b33ae951f421fac01032c57ad549c315025741c81bbdbbda1f5e0499dc8ab062f62b99e46d0339237b8132f8e4be0ef0be6e7370b4eaab83c89a2a6db5467b48018028c45dc653556b3c811235e0eda2fd4a1c54d20dc591a07f030d988f0e9ca5f8ff0d2c85e0c', '51e9e39e6ccd14a5377bf447ef5e1aaf3087636e7e23925ca606a0f3b1884f08');
INSERT INTO public.events VALUES ('58b0194275b958e2', 49, 'memory/10', 3, 'memory.locked_delta', 1, '2026-12-25T16:42:29.066597Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","locked":true,"memory":10,"revision":2,"scope":"project","source_name":"B","source_type":"connection","updated_at":"2026-12-25T16:42:29.066595Z"}', '\xed0bf47c5b248d9cc6bbb4e6a41aa9a4e5ba1d095db85fe6ea3caaf7844badaa3cc951c84fa690ebac40367155c83b492831a0777ad527e969ce75024a8d33d6cf1a0de4c60bd12ba026a538431dc75fa0cbf7cda31cedab8766b3d53492370a18d7fd6d6e8c0250cfc5140253f600869144663496044f866a3302c13189e5c437ba7fd1f99d48da79bc0d3629a7ce699ca7d6ae3ab3695053359ef36c89671b', '61f5fedc848f8d46bf16b18fd287581af3be60d110e691abdf2c6c0d7242232e');
INSERT INTO public.events VALUES ('58b0194275b958e2', 50, 'memory/10', 4, 'memory.pinned_delta', 1, '2026-12-25T16:42:29.066598Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","locked":true,"memory":10,"pinned_by":"member","revision":3,"scope":"project"}', '\x4e00eca8163e27be3666e420c5e226d7b7b2ad327d9f9cd04d925b13c21bd0496af31225ff7ee91398b25fc9b831c9ed5b80773e92b5b3e224025f8984d1c093d4d5faeb862e3f6c9187ae8bb8f5713e786d089a56594ae33f90fe0302545b20c70787332a3a53ed51dca0a366b051eb6cfba86ff248814616424858b0705e35f16ccf673950a24e2b6625d5682f0ef8d2aaf35574944630e404b59780a88d88', '30939e038ec36dba8e51357dd5ee1a2375639528789df955d5747f483d96f752');
INSERT INTO public.events VALUES ('58b0194275b958e2', 51, 'memory/10', 5, 'memory.unlocked_delta', 1, '2026-12-25T16:42:29.066599Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","memory":10,"pinned_by":"member","revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:42:29.066598Z"}', '\xf7485581f4f88d847715bf317c955bc4057162995b5f1d697487f09d6d9e43805c00aa1780594e83f10b6e5b644fe7518b71d69870ed80f6334db561f042a087815798af6c5c8b1b5eb5973544cb330915a0e90f9ee02c983f77d915bd877d2a291ef3fd1c49ad6f88566649914f4b54dc3bddd34a46263d38bb575b67c6706d00f98bbb0dc53b202e1e74da49123f6c31eb49c01a6ef452c2daffb4b8ba703d', '7c70e2fb45e32d621f8059e8ac538dfed8f44635cf5d2e1c99209e1fa055c96d');
INSERT INTO public.events VALUES ('58b0194275b958e2', 52, 'memory/10', 6, 'memory.unpinned_delta', 1, '2026-12-25T16:42:29.066600Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","memory":10,"revision":4,"scope":"project"}', '\x1a31a8bf79abff86eeecb81ffc434892298259d1c44511e5b91b77375c64e0b2fa84d38a84c57ebe74ec120f0ad7a5b9fbcc4f723326d7953fa0f20a2f40677e2c034a7dc684e87f9784f03df38ad1a7f34348f663ce84a9e9908e41fcd94e511c73945e63523bc4d8106b039b110316fd4336ee887643a0322acdd7304aa4cfab391d2bef2197ad13e3cec568f720659b6cfabbb83f6244d6e02ea9ffb9ae6f', '3d9a8a1cafb19e023904e187368e8182bf3b15803b783bc199185d938785dec2');
INSERT INTO public.events VALUES ('58b0194275b958e2', 53, 'memory/10', 7, 'memory.retired_delta', 1, '2026-12-25T16:42:29.066601Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","memory":10,"retired_at":"2026-12-25T16:42:29.066601Z","revision":5,"scope":"project"}', '\x6df29913ac35e8efcd949bd54ca9de8340f197f1199d749c8dcdea40e7e1a39e36c5a3429d3dd7bffd84f7a9f51493dbed3e9a7c7e5f2306c166ff503addac5b9369dc6867a4a69dd54e0fb9c1245c0730720c5d90fc88589010a27835f1b620772c89ff7f9692d49dc9062a6c947649f04422b3db8f9b9417cf97a5fa95ae22c6b45d156071293e69f3e3e01f4ccdf29d3064ba7c9020d5cace8c6315e245b00c8e8bd873ecc625a59dfdf84e0498cb4b95211745e9f2f25fdf5f9c82c3e770', 'f4a49f2275d07d9976221cad9501bc4a63176807d47189dba0882bd40d389173');
INSERT INTO public.events VALUES ('58b0194275b958e2', 54, 'memory/10', 8, 'memory.revived_delta', 1, '2026-12-25T16:42:29.066602Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","memory":10,"revision":6,"scope":"project"}', '\xb6c56cb8cec5c47bed222bb4495e99c510aff4730f8e4297dabe56a94ddc37ac47fc203b28578da1c61773540d4687c688e0b1270857aadb9950fb4f0c113a90311908a6f394cd9b60ca504cbd398ea54c484c4d4ba6b5b33ec68aa82f3c53b6cd54fb0a00c507bd3e29b7cfd8e9cd441b98402abac304f6c12ca07cb13fe2a7a349ab522146a38af6e0bf6c2ee966ee792416b1cf6da7efcf70521cb5b08dd8', '2afaa9020ca2699b4c9deff8318d43fb39d8abb1f850377ac6d02d5b7250c8d7');
INSERT INTO public.events VALUES ('58b0194275b958e2', 55, 'memory/11', 1, 'memory.created', 1, '2026-12-25T16:42:29.066606Z', 'connection', '2', 'B', '7e0368d85b51e45b89da1cf6603f0082', '{"agent_access":true,"changed":[],"claim":"c9a91d60666ce067385c2a303a05c2d8","created_at":"2026-12-25T16:42:29.066606Z","kind":"note","memory":11,"pinned_by":"agent","revision":1,"scope":"project"}', '\x53899d7954eb7e984c9c4a3faf290f7287a5bdb3823dcaf18d047ffcebffd8ebdf8d60b602636b5fbb00abaead749ae39cc43613d8cb117964d96570d5acd6794b6fe0232be2fbaa88311f7ecaadd1e3cf729df0979bafaca590bff84ec4bd6536ce9ebd8083d5b4f2e165a83b2fbbc4510ceaf24445b4878afba0cde70cd537854b25ab92ef01f6fc6ddf33c487dc76db37b37388274d99019dfa9d05eea57eef5e50e88110ccb25809fca5fbceba71dc95c7f2cee65a075c5befaf01a4ba7cbd867ebb4f57666bbf76fa13688a77de52', '45f106993534a826184617c797161689cb693aad32a63e38997d8091f44c98e9');
INSERT INTO public.events VALUES ('58b0194275b958e2', 56, 'memory/10', 9, 'memory.superseded_delta', 1, '2026-12-25T16:42:29.066606Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"558acf16a4fbf6d9a90e59ef818c948b","created_at":"2026-12-25T16:42:29.066590Z","kind":"note","memory":10,"retired_at":"2026-12-25T16:42:29.066606Z","revision":7,"scope":"project","superseded_by":11}', '\xced604f2bad6c3df725f9e167c3edd125228835dc2ea3a09434f03b08aef10a32b22a521e56deb3f3e3f6439cf75bed9a835787828c11cdfb0f65527a4f4945e33a97fa5235cf5e43ab961e40674d6ebe896dd72b42f0e84356447386ed62661341bfdc35f686874269027046ab4cfbb0a6461f16fd27eccc08561c1d72afae9b6224717360694dc1abb67e2576f67bb0d1839b96beed5b52b895e8f944bff2e', 'f5b9d377a06ee59943f13675f9893e982e71f6299ea732ba7936f0204ae836a0');
INSERT INTO public.events VALUES ('58b0194275b958e2', 57, 'connection/5', 1, 'connection.created', 1, '2026-12-25T16:42:29.066608Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"connection":5,"expires_at":"2027-03-25T16:42:29.066608Z","global_access":"none","mode":"write","name":"G"}', '\x6fc9a44ba71b2db620d63e6e0260d797dc3c093f86388689af54c70e0d8636262bf081e0bc394ae2dcbe3aa25f596d3097715654fe56b7dc4f045f', '9f189de813044076132ff6133e7263002b1229c2aa29f6ed972580aef33b377a');
INSERT INTO public.events VALUES ('58b0194275b958e2', 58, 'memory/12', 1, 'memory.created', 1, '2026-12-25T16:42:29.066609Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"9c8af704c849df17974907a33eb984ae","created_at":"2026-12-25T16:42:29.066609Z","kind":"note","memory":12,"revision":1,"scope":"project"}', '\x7b207f9ae33ae1ea69262d71ea04eb068462437fbb5dcf0535f92fba15b0938cc78106dd0c6ee76463a1160050cc866e8364b6c9b8c26a6c0c82089c3c59db562d3bff84637e1255b61f8043a2c9e647386da9f91565cfd457b18e641d5618c4aae524e7e02678d622ddaf5853f5fc48503c2cf2b88f3ea3a28c6c3430fea80ee570bc2eb6997a408c4cbf5de5af2b1773e6dab808406cd42639bd', '40151cc3781eab370070029f63a70d0adbf6a5033f71f23db84ecf5c3cf1206e');
INSERT INTO public.events VALUES ('58b0194275b958e2', 59, 'memory/12', 2, 'memory.appended', 1, '2026-12-25T16:42:29.066614Z', 'connection', '5', 'G', '01b9908c3fbae40ef84054e6f638f9c4', '{"agent_access":true,"changed":["body"],"claim":"9c8af704c849df17974907a33eb984ae","created_at":"2026-12-25T16:42:29.066609Z","kind":"note","memory":12,"revision":2,"scope":"project"}', '\x676d5aff245c4fadde00e92e32baf7883e6cbb977905141541786c665b2d400d7d5316fe4c80cab5eb0d422ce12e2d8408b79f7e0452c5679f535ff8bc1ead502f48b34f9493106d6ddc95ba4544542e21baa35b982a01b77bd87a8a9ccb30a1fa714153c38c0dbca4ce978bdea83e82776a6f2fa9e5df891e4422def31f49f86213daab826165612d4750352e5d5ed6d41b8ed5ffdcdfbf2aa2d23fbbd9112338c71588c4703c5a012869687a2b4d48e7e71d25296f5d18a20e6f1c1c44261136f587bfe5f8fc43efce', '83d6abff0e535ecaa075f54d021bacc78c643aa0e67afafd8d0fbd70d318c961');
INSERT INTO public.events VALUES ('58b0194275b958e2', 60, 'memory/12', 3, 'memory.edited', 1, '2026-12-25T16:42:29.066619Z', 'connection', '2', 'B', 'd3c958fe381fddb7264b1127876d6d23', '{"agent_access":true,"appended":true,"changed":["body"],"claim":"9c8af704c849df17974907a33eb984ae","created_at":"2026-12-25T16:42:29.066609Z","kind":"note","memory":12,"revision":3,"scope":"project"}', '\xc65309744b615a06085a6166ae24ea5c0ca4eeeb878a594015942a52a9074f0a0da0ba52a5078a32d57793dac20485bef5c71a3b6d2f88e2d6879fbe1ae0de7a2d5d222287d6c2faa4694e9718a42eec5b522008f2c8b2af9c4654173464939ed62fb32aef635a46ffb090dce7d5055ea392b0ff614fd252bcbbac05a98f278e19fddbb7202391fe9deb703bb9375cf3f477914d0d282de801d2e00019b1c63188d137112e451129e9f8f04d6529d89617b50b55f2252e15c26025a9c542d7ef24520285deed91', '975eecf3aff1dc1832a7d1aeda73224e2da04825f8d499b93a63b9df2f6279ab');
INSERT INTO public.events VALUES ('58b0194275b958e2', 61, 'memory/13', 1, 'memory.created', 1, '2026-12-25T16:42:29.066621Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"96d678be30b894a0704ba6689a0c80e6","created_at":"2026-12-25T16:42:29.066621Z","kind":"note","memory":13,"revision":1,"scope":"project"}', '\x1b3ee2676dff7835f6456f6765f6326b3b6dffe88155b3a10d532f86fc2b6c3425660f79ebfcef4634e48785fb1b6a4c995219019193dc6e8790a8010d7b4b89ec31a8811c873b5ed9d2e1735a6393be0d5eae521ce04e7a3e34d6e64bdf703a76baa892edfeb9c8c6ad0e8e4bfeb0d245b5e888f89b4ad63092eca9fc16c6212af2d869b183d6a2c5a8af275dc59826b8c9344be47dccc379853c798c25eabbdc06d7cfa121787738ba676525929dc2d4d30b83798a0605fb486b459e7741adfa471a55bd8ffb4ec5baa9e9207ad70a0da3a7dd838ed1b531a654f069f08cbe2dcfb96d2aa6999d211e2b3892632337180ad083ccb33116135bdc382a19bcdf3c0f1384626910e1d4756318ada47b88577c6af8af4253eeb32fa53eaeaf4b7122cbbf7ef87bb5eb65a6456c5eaeed0362617551f67f9b18fdef460de76c0e60c650fcebb7c6e9d91e3b0910c8fbb420e6483eb3fdd1762c2ef9e15cca98b7246ef79cdcc089793f9c14252523b24baf4982738c487a929a3dd8a97479c2cd1cd64a1dd9b3412a2125ac1e852446bc83fac9498a13b4d0f737de095e4a3551e4c43ab236230ba62d2f3ffd18f6f459971d3457ec475d3ac4bc16d639bf045d3195c589da4c95af098ba518ada771fc28decaa5bd7b0e205440fd4bbd7ae6570d975fe1e693ae39eeeb8adcff68cb32d9bb32d40588418c13938c579e89376c51e4d37532d453ce65f05d467649e97653fffb0d254d700e16789d5c7615fad42c55d81a194183ed5e55be76c9b397f54f9f2391d699494fb53a48e46590f13725c15cb6e4f73fd3cf0e48841575976f378b95f8cf012dda964ef4e6bad44649f1852a57549269cf020f8ae4d7a0500905fdad11545c4f628603260809a8f7e8f5ca869c0db11a853b84c92ad50f43fd4715fc1cc7286ee14fdaef9e133fc85e7859aed20e8029390f3adb18e9f666052877a03d909868db8d0c85c34417076951bed7710fc08245d8b6ec5f553c2f0a3690b8538244a45e2ecac4ffaf0a9bdb8a554b45a6e902883cf979ea2404edc15e1b1bcb27997b1731d8e99225812b3bed32464128d73a07c21f17260e6bd76735b5259c6ae7a10b43149075fcab38123d94a49e9ea1b587f404cb6a919bf2dfdffbf3a324786f8ef844b364467024482688bb26ad0b84d9ea7ab4d8e998a55c59145a0ee7cbb6d4e5127046d7fbe17d94aa998375c34dcf41886b5b0a64ccd80df7b1cd496521c233dad43cde12c6f3390f5facdc029240023fda66d4b6c6bfe2749936996e049e25fadbd39e504f0957c17ff2e7f4004266709959cee36be2aa0f6584e1d400429f19bbfcf7da4fa55765c934991f01dd70932149c7b016bab51f4558aa517f060b98496f3c8bdfed1bf8d595b1b1ec8dea476a8c598ce4ff24f879cb420bac2d54f967d20ddc058eb6d5fafbc35f0f2a81782980f1c5eecf8cddb55d629973289945d2cea447a01aef663a419c348957b9c16aa781b61ec819c7c35e825af0f40db83cf7e70476dcdd475a61c0ecaf8f03eba4fc9fe21c827e661de2f4e255f9125d1b6a3368fef881011c9bae59c75097fd9d9cae5b76d4107fe8619c8c99d628e1e5ff37d6ba22c5dce3169ba48530a840fd57ab39f3c9d8b3f828d8701a9cd0c71b3b9b4abda2f7e1df6ca10289aa64abc8baeb342d2e7bd7e83bc232302b94022f23397472626147fcfd512444d2458da7fb7f3274e9f8b9bce5c5615376928938f46893eb1e02f8f9171eaf3b93e4ceab7d825f389a477da995fc67d4139ec8aa0c8430b3cb70f57af9ef5ff8a27cb7035199a4432f77b931aaa17067c625f4f4736c89f08947c519313b615abf8a2c25003a537d9c74def65458b1af8d334f9725c3454bb676448df0b1e48949c8cbfe5ff2416e071929710c842b6a7be0e7cff377ca2dc06f32e28d644a8f02b10c8fb56a26d327f1fcc4014d405df44c451bd18d2f1660cb8c7741ef922cd9c1f410ab01e12d1b69b62e48fcbb9b16ec066a41218a1f6b96ec24880ef0564de9d50af03a7c8426593c7b26d15be7bfbdf05b5d634b74daeb5c0c9f6c8b7c2866ccb131f45d46126fd1b8211fa062a2a4f795f8519e82be62bc77be3523e7d5eb86b8f24f386d86d5b4c1866907a00fcb22b363cd520759ce562e40f98c75ebf0224bf40c2f2cfeba980fb576a8848a03f2cfdf5bb40558f865b13143e59616ee4161898db59af17b5a306742c359165570899e5a796dc69e0a5204010c1a387b7b369801f7c86eeb2eac7f22d4f4f2f9343d48b8af4ffcd2623cb57d41e282ac264f91f3e385698a7d49dee0043a0c383c1f3192c93041f9de62797b7aa72fff04a624f82861900ac2ce92e27cf2c3055865f7b852ee33ea9e7a02420cdd16b901c6f55239a37c2c628aed8ae9648d3db22bd634a31d8ead97982be8ff09474b29a71069a164fe25a43a6409a77677d6f4aab99cb8ad0275044d042db620778fb1a2aa2f773219275e6dd5426f6135386d65f13ba39ecad9dd782433106613c24d22b7bb2996343070353c0992bf4b7fa6d1c98006f8c046a44aab3d74bb44bc269363a353835381135953c50112d7a0c042db4cbb9a3082fcf4201fb6bd4dc8ee17c0f67fa73b6c8457c0c3e4e5d315d2613ebbcf338341ab2e7e9b7a27aa221583c1d81fa27f1590b33878913d843cef774966085cf49a0a14aa9594541526b88f5b945c27748aed2d98c616b39291a00f90d8a5ee0ec50a496731413db814910061f8840166dc25930a15127a52e14e4f7a3333596ac77645e10df461b5c3478491eb02b0a36855146c2c0e2fd29f713bbc1a2a3e0b630b40d80c543bd6687d16e7eae9d2ffb9743d4d3858317698a91054e8dfba9a94300d37612cefb438223aebc6599fdb9bc689e02c8763f29147e0e536f68f1427d3d15c356d92f1219c4eaffc015790fc35f54ccbe4b4ce52ab665f0b14d8af01025e66395c4bfe82c653cc086b21b291263a1edade144d4e49003243278933c123d4bec77c8fd2a71e9a4ea86b0ff16f8e410cf5417e38a7bb0b7977fbaa2f4c34c36cc5a09b38b4797076955e5642b3ff123569b5070eb843388680b0701e481d35c7ebb6afad80ebb0e29491a2a401c916baa6a98146d3bf34d79b1fde7cddf72a5b5d2ffb1167ddc2e79f8af5afb1dcef926ac2d3b407ef118325c48fa05c5bd71992ad3d7251012dae9da91359bde4f7acf83a0ef45b82a7776e0a203a6a4884c231803ffa1422540517887cb77a3f0d0d103d0c8f13e73fe562ec2b87cfa3c7d88c50e2e6a690c6dfda3c64f4f4112b5fdf5371b2033c86b6218ea24360ef3d1aaf31cc6799e8a3a15fb6a9f72a4b9bdfdd2b7504dc46d8922db1f330d6109fa4b35328d6ee42bf73169d298eff08304b702a6bd95d8e8057c6de7f18251f0ae9c7185b3518d8fb135452622afa2c8a9acbfaa44b943a1f0251bb4c57f5df87a629017d7ebeb89ce2ba0ed570f12af288e5912d9e683038ed49720df8d357c38ae8a8a6197a24fafe2b9e7f5737cf48f1c48c4a5804ea2fee68c61f036c4fa5cecd41722d8ff9ac29c23624caeb4e64cf748d0b98f4ed8b339d8657b4d95f5fe4019e9da577f5aafdbc05df3c3c918bfbacd5798771d822763801e3631a182bfc9aca430f398d800597e78f911af4fbbe063d5defef5e30217082b2c0ee673de971a298b0f3d38e81f59eaa04e274604f467b0741003e3978c9eb9700ff105fabe28c67668c98bb014d01c00147f856152042e1a44c208103cb9c72ec34639a1dd28f22c93392a146919eb2a8fb282085a4fc4744e397c197bc1e2d859cdac0437c8550b3d8b74013ad6c1795f03eea1ba99b8956ef97d86f0fd9db735f98628302b07f6cf73c23f9ab1164ef6cd018c73ab91648632ed19bcb2dee9249b4bf6c17c3d576f3e1000ae775ef7a2b9050763e9a14cedfebbc18f52c13a9dafdfdc2f454666b3fd2d5fe10d9d69f8cd4a5a16956bbce5d1db659916f2508784526b46f8298039643628df48c15d6cc549bbc058a72b60208811659393f63a2a2c85ba789d7eb810d17ed3deb585d1ee723a0910449886e199e35ea211dbceb21741416c429b4fa33efd4b1a610fc4403b0fea1aeb36fff76934704ff08f2a21b0b3f057847c82091f79262a9d1077fc53bf4f80f9ea4fe02684201354695dec0af624ad45023c4699790d798577ff5018553e7c31fce1e799dd96e6b19e4ffdfcd647b3680ca5b327f2783f5eedb59de70c7677239efbfe63283066ab4c133c5a7a2fc24f663f1e7b28b82ed143a66bdbb3f1273a95334266c7b794c5f692a8863f393976101a6f6f32413013b20c5cd342b34d68330f070b1298f8daa71d6382b42a94288ee6c972c76fd5f9c35be40d7e2a0247e26406dd8779a652d9a2982dab781ff6f000896d6944fe973d8d678805d6c2155132da8345f959e877a4aec4ef55b1160c37f29841a0d0b57c95978402758b31349360d0ebd246f2e3f1d42f72673ab3d939e47d61eabf29c52ecbf6ca5e1abfccf8c341ee9bf2795e29c72e19db42a985ca8da985a8c7b6f4946094d23caed0b27d07e8ded95bb5276d8614619f62f588dc44eb7236cdd01eb6cc6f516b7971631fca85a8e67bdacddf02d72b0bdf47790a4f5147c0cbbc905b5c8b74143fdaedf90eb2edd7a88de4fdcf93bd928952aeaa4b09638b1766ebbb0a80a41b92233a38c9154bbb68820aa99adf19548687dbf0aa1291286acdebe0ba18e6927348f887f6468598638f218e7da6457b112dc33815f4e34bdb85dd9ce11389758d2751d40efd12f47099c00de3eb1c47fe684c35266a945cbadf2f2cc058a9798ffb4836257d4941f73875b86675677421c5aaf211ea7030794a3993a59d4a07db4b1b9c912293bfdd02afff75566af641bc4db7ae155017c30b6d3c6b077d019f5a35490987364385256a378e50953190505cfc9df545e5a0a03dcad0176c1cdfca606826e95af0e6d17bcb2020cad28a5f277f25e0cc2ab872301e415624d49ca0066d0f0aff3e5f5d4f339d186846123d8b2dc90a648ebf157ba4292c09405d375feb8d1c8dfe23cadd7c9f837d12e4f360774c6b568ac5c88d7f6968a00bde358bdba478bad546b0afd18e859c6206d798b747e7432236152d8c0d730f1b0c441cb8f7d588d72f985958c38a43889a153e96ba8fa072b7baa3860dbf356b378f5720d28d692a0d9866ddb0ddc1b44e0fe884594790a8eec5f8713485e1fd3182432b67a5e7acf2d9e48fb7cd89080dcb963f9b9ed59fcf57af4bfc1411c9fdea30c3e55fed4691b90fd851218d4f8364194bd763536949b85ef7d7deee03d3f901e6ca494a24c7c26adff21e1a8e5dc4ee52aac72a4f16eb3766d4f3be3554f1bf5c05974e26d1887d6f42ebc88f18234c7189cadc3cfc4fd7ad04257ced9a62d180126b55e22a2afbed7a0e78d0829c99b75cca3579c2d7b37917c98ceae5e82554daaaaddd1a28040300d2585c057c41df59bedd193917fbef0108f1e8b54919a1d6cf0993406c858d886beff27aa0c329c3138d185be32ef98bdae1acb18a69babfa44867b2540b2eebd0d3e3632dcba441c5049e79e1d1cc83c91c5772723dc4fc8bf6ffac317c537f4afee43ec26face16eafe8908ccb3df01081c3111b20ad4ed4ccce7183a07f316b1eddce0a662e813927ec4ea911041b8a875106be301198ccd8d16399b3ef8e7e559517f6ff3e292c505cdc1c0aa08b7a7596efcc10a98fa30d5ed44c97d8e37d7adf3e0e96a0188b3fb5d9a64664bf35af850fbfee72080f305b4748ad6a2e3e73eeeda38fd8d052669f0229929f6a2e3cea83b38f65d853d73c15c0ac2bfd340a90ce55e89c6f99f10aad4a6853d63995992381c49caac906a3318ca24aad46773e70a76e96eaaa72b078e78f856a619ab1add7dd17c3e04d09603589d3e6f5bb38b65d13616a622c2984463ad23c74fbff781f49318c54b20797a89e8f07eb848fe8a3336ddd1de17ad68c09d4eff01aacbf0bc2833794e54f36f42f53bd01f93ab10c74cfda2aab8c3a2ebd7399b770b8480e5c48e72788d03d095580ecade30ff2175dd9a49b90f50877acc218bdc6b6fa6708e6fb60a2d5289842dfe0e5fee624f9b5da74166f095c82e1e6694c0a1ca95bea8b23a957bfbbef21df3343c2bf799dafe8d1ed77a20572433a863e354596bd77e86fdc3b7a212e0933ee7bc2a51834df903b737e166dd275921f8e36ea36ce32d805068ff858bc22ac5b87281dd1f26ccd31d68e704c2e0a689796daad6430237055c1256dcefff03a882b197be1dbf56abb1a27bb8a7047760e4ba01247ad6d9994ea69549f56165a73bb80b5e8a743fdd54f3def4e30a0a7b4508e1685cd2a85832a16398e1afa7de7fab6410d55944166227e52926d5b1f1a685cbe1d190c178dfcab99cbdef5498bec97874cc2c63d939679a371b042ec61cc654a2f370c11004bb2bfc6504124e4bd7ef141419e12da76729b47b525c138b9d723167cd6741c82d17beb0b08f234916422021e0803cd0f314cda71dd43b8d50e4811f467dc49db72bedd8019daccf72f1599fcfe449dfee33fc09b2af6726b286f9de2ed3aa96671409b9637156da03ec5825acc3fb102482d1d95163f78220cab62f211a71f7d94a12b24258812ac046f5c5573f024c5705b9c4d11cd853bab541efceeec81bf8ca5f7a5dab2094949ad39eb1479a4878adfd4da2c82502111ae26104776a9d5331ddf7c1199d1c37efd3c2d546b2c7f993b2aa05ffff1ec34ead88a20310c9a9b9f11f3da9c69bb6ac2743e5ceacda2f63c95d422b2c4ac485364d6a827c0b77dda8f2cb541ae82c2f5ee76dfaa30f4e92d71168e78e4d50834f0ac178cba55c28537fab2d36bf6748547043368adcd71824d6304e82695728e44a964650fb0d7ccda0c56024baff81ec9d176313f4608db309bf0c0ba8ed6d0facf7f28588f3441ead1bdc193bb03850cf73855ae43a6f2f0443e5839b572adfec7c2730923bda2c0e3a252477a84c4a87b9450cb6a16bbf2b1ebb952ca28dcb3cbd700723cb2e34194731e8574945eebdf2b5cd45e1b581b63f78d3ff5865a6454327eb0a71ce95ef6f7c0d046c922b5483a2c2a23aa93f1607f9b307826eef781f0dca900088de929294f3e31d513cbb4f5fab2862fb3bdf0ae1a511d9c5265b2ad8e77612376dd156acd26c2983ecb601c11d2f7164dab46990ce906eb1071cc969f7015aedec3855976a8f520f52edf86bacc2417e435657efbd627b6a3b8d994350ad7370bc0f4a944a93fde6bf1e4ed28e8c1c16566dfdf5b2a8af69a9c89d6984b3f6a058ac2498e15ce65129eb52852c86576e126af88c2196463dd2f41085a304c245374ea4c1b86bc03e8bac7681de6e7e7882864c2235dfa93a9385bb0c443e6b87772e1537a55242aced78dfe1e23f46ac346afc5390dba6bb063e909f7ca27b44249622e2b08a5e1ca86914a077c059c5782c98ed827387db06b77abb570d4650343f74f50c044214ecd2004bdbd9e5305a29a59a38fbdec86d2ba58a113e6983b252f0065f2d5cf25afdf235c1f1d3703dcc082941fe91bcad1f3842f5b333e056b69b3ef978cacb57ba80f81696fbcbaadab6d0b58c024f5893f1e50d3ea1dd4eb7d61e03bafb3935f45e4894cd578adbad6e098d810af6dedbe8859aed047364fcde790eb882d639e5ee0e71d7cc6080275ecea51baeebac1dffcd4bf44a7e5b59203a9918c80de2fb84e97e1cfeb8268685cb5064fd7a6389d9b9b5a0eb0686ea8615b10ca389fcb08e89678808f466eaef936eed108778a2d88a30c810b1fca65328dc126f566172fa19d1e2a8fac2433ca215d01a9f477957daab7ca6fd1dd350ffa04ee55313e35e64152b46d9dff1e04b57e24ed0b588aa797ad109f6212ae8da42dd79d0207590c497328feb079d978b56bf870afd18745fa9c632ad60e90b9acd3edb52ca7c2490d59bfda939885fc3aa061f6ae45bb8c9b65fbc54b74d82d93ad93a8c5bb01e8262eb3cd79c9d98612e3510f4ec925a533df989a2623b466c085151f0f31958e37cefeff4364d41b9e38270c75af7e5e21b26382e4c1cd634747896eb3e26e422cbf1b6f9897de9a829d8e2cbe9535faa46735ff9f55b98848805a3bac6de0e09a1e04404ef3a0c9c0c5e2e1587e43522e84877bbd35d2ee17c8551d650008c0ac18af477987ca03917e2aba175ad36b14a978c6385513491e95bf0fc395febec92c57afa51c50f1f871fb4478638187fdb53c04eb18187fc8549dc9bd49a2c2bfc5a3d0453f760a8b6b307693c504a682aaba56dc41432254bbea5f94ab9c11347d112e8bf3c7bd86c45ca3a09ca93c0220bffc9fe68210bf14d417d75592b490da362bd7babffd5361a5c8b26188edaac7780e9dda390fa403c93b3b0a6e2df08aad3368f5f2dae11a4822988c39ee576806d49cd6e3c2591c05b0865519f0a993cb2e3c47cfd7ab5c84850b5f172655992b85fbb145a7485a7829ef43429189ee9ac467790c96355d7c68a3a158d36ddf3f17fe553e7d0f31612da1e04afe1e01cfd361440ba8ea935ac9d4251974a18b60543a1f871d067112c76b13ccf298f63fd28379ba53cd9eb8e3d10f860e46aa43c0aa1f77ff46301d6dc854f5db77b0f8a6909fd0e3bd223582dbedb77d9db985b5c0566920f17192fb339c5f7a802f190e4ed9e3a3989be126904ac86841d6853ff3e3ee206d0400e7dc0f4d8fc30f2e6cdb6af9f80e46d761ddb5563a78a412d46dff09e12d61e179512aee464e925277b4fbf9e6bfee0fb28e11f6340665b794ceec9f59d3cc5a82d281c765848f6f5690eb0931329341ad83738470970ce7902eaf268c88b44dfc2d56b3629b6a2b6326e211f353c4f52859847cfc769f86f516a0418cc056aa5441e76afead96d326fc8484b70029f6791266fc8f665f277d06266a3c00f03259f10f2ee9b65be411e91e2e6f22db3965a3cc236b64e6cb2e483bf8bdd4fa4bc89406e84c9d915704fe983a61a237f0b2e9b039768cfe5dec839a331f9288503ecc25a0e14ee0404048f2521d6b82164fb144ceca7e6b3f9182331591aa8e59ab77d1d3ef94d4aae5627624761b31e2ad763a5436bb7770525bcb006c47eef87e60855aa9d027f2bbb5efc0e2c656ac9428c583ebbb7dce3b361b2dcc98c27d472844c1d16c1cd23a0429d525078c707d92ee96d9058b19ae08c13cf5782633c5b1edb72ce606eafafcded9111f0cef48cb0ab00dc9fb204844037bb6bd9b5880303eb6f5816f76166af840062dd4e84c1e67951529570e86c022a98e347832cacfae13afa1c50668dbc4f0ec504b43f0a0170a2a6c9ac8110fc46b85f181b80d3e571410eabbde6c9a1b716bcc49273a236fea54fe4b13b81b0dba5212194c9594060a39330580522dd1adc64cdd425ebf10a774673481554742a04f09063a2c18197a98e43369d03f0fb690d480ed75603920b665dc0ce9ab114f18488cc5cf6532f417ae4166ba5ab66a1d3bd09c7770ed6d6eb6b2a40762385b620155c2fbbc4ad126fe75b4a9bc2216c010e454755d3db6166cf61a56dcb5dcf3931a494e80935485a8c7552bfd7a2c225bd2890c457cbce0cecbcad52fb65dfeef03503bc7dd43cbfc9e060a62101bcf093d8f3b62f1201b6d0b12a7524d4d2db4718c6b9e1186e335e8c40fb04895c5bfd53fb44b16bc989fb01720d0c389f892cdf7069b23ee0c1ef1102890c609652d777b314b677c5b8f330d61ceb9cba842e7ec942347cc791e779ecd4254f6a73045995cf1041aac2f4c80c442eca355510fce86e1ffb3af318788fd2476d1ebaa02071be821bfa3155e04af67b275efb4e787a14227dd1b96d28425ed3021e3084c2690327e94988056f18a89aa17bb85687b2ce007c2a66c533692b29a11f8d77dff3ca609a7b3e1399f05414fef4225c9014cd20c444baef4cd77db5c297865ce3ebb45cd59322180e9574ab09d4c71e13d59dbe135533f4c0eeaf507722d65c616e5892e5fd71095eeb6211804897bd4a8e83011cb4b5516570f0b0ce7bdc54461a1fba3e77d945d515b23ffe9691fd662c2f06e06dc461bd5daac599a6eac275f124997629219f7c011ec4beef68d3d2d9e259b408e70da9a7733baf2a459feb1fcaa68ed0857c822bd93d9ceeba661d285c19d29e44e6dc9781960490ac7f9fe67d89e647c0b455ded91fe466cad53c6e40aaf4778c1dbe3a7fe5f8d50cfb3496f8fac9decf5fe443dea644313c0c26ed9fd4dd60b84cf11c44a6e8efbf7fe4c448acadd2748541a1fe4379632bac7b306f37b1d812a1f9d1ad52239fb5c2e1b09428c60c6bf93f6003458cfc19a60c139e6f89a8255dc5731df01135092ca7c158f7ce74e45dc5f7e942f78787fc7ab2afe0fedc5277eb9531c373f7405bfa91a5345867788228e84755f7c6c3c6247047d696115d7ad39d5da2ef12718e4cc66237876f5bfd492e5b849938b2dfff091155ee907f5ee0f579fbc229bf8a842193d31c2525d5e16981044ff791d8ed51f8fb75ce19545cad9d5427092272e5800c2d95fbddca1035470dd62435186b3b410f11086f8d16f4f068d72441595e73795c87a531c6dc86a6c47aafc15ceb276684f8547d925d53497b797ad0579fdabb3bafce3f1e9f07738502e86788dc933ae83ee3fde279b2c7c92808ebaa47f719416a8fba92a12dc975edf911770c065ff6acfe28bb80d581abcd9a0eecf7d1af60c0708b203d49487751b6b1349bf9dd6ed702cef0e461c415f7f421081f7c7ef8506102ec7592b746db85212eb67e14a43563ffb24365fafc25b43f89aefb73a37fde14624535175124142292b6d8d0c6b44c516f5e66ffa90345527345afd67b45d2a96c54ebc797848e97c128b07bc8511d6cb17d2ccec895090e5311995330ad5a97f3a1dd124d4b534dce9f122766863cb294b84bbad372ef7c058ac8fe9ed5c9691abd8f27757b56d1f7102b1bd88efe737c0b4c810c098dd2b0fa1eb201c5224b868ff9621cae4848cd2d9576c8d0af806a91dfa4ef4286481a0cc685fbce529bbc6632883719739c2e24ed31c41273003bf179e042a8d07973fe216b961ec1c6ea1eb634d867c4c473ff62f020c0e39a27dd408c8714ec7b7c264db2e1c3ae5fcb946f02441ab0851c64fa4e8f32f502d8f4901fd997c806711ca4da1e34976476481182e2b1dc17656ee44fc6f32d53222e9d3c66b3ddaff6dcd270074333b204fa3e9b19eaa5f7e63158e9d92880626bdb38e30f6505dbbf04ea2b961a6259c3220dfcd0918ed7c7a3fdf8dd8e613240122c47ff7171becc8076766c1ebcddad5acb35d4ee952aa0409a45ac247a661ffa020fa65aa448e87920d1a95f93b416a1f58f2a62c9ec5e05b49b858604d918f3ed78bb8b7a828b6a6b29164b207f17663ca24230f6d1262cac337f0022bc71e4701aadd50b7b62e28a4cc1460d33359bae8c0490d1e116cecfa8396654afa696ce5e16175a115a7395f3c4ee3212ea000406749d879ddeb6d3112cf566b7cfcd5d93860e9a2978447556fced02e485d85699a218d12af630b2e114e849af507c8c2e84daa814723b454d2168db3c6dea9177537c9d4a57413316ebb5c2244e445f7fb0fe3af61ead61985d5b5c90c72741a4c8be0c20481b2311b01569b41ccf31a00780674f13d2ec2931b1cb54707353a5d984af3e28486771cb6ab8394718a92c48d0090a388eaf7df734b26bc3b81b1e3a342029cbbe58571ed90fd925d052a3c4498ba4ad1360346ba0bc7fa127d3979076e3fa4425d026f351b96828cd8070ae9f1724d223a7581ce250b5f977ed6931e057f13d5c6351fdc655bb0a50e3d94322ba7e8357314cea3b015f066b281dff48c8399e51053d31d80f22c8905e32d05d01e603e0488173ff876efec601f158dbf61f866c2f955d9c8c82c4fb525cf220211187b5387d5dbbfb9c54f68c1fa79a0e21d9084b18ac2856fe9d13b7f8a0062a749c66389f4e98ce2010e24f5ee2cd11595e2c125c6b13fd5b9345e2fc1a2ea00bf7f66be4026d9735900b5654107e6cff2ec9a0106832b51bfec34bdbc0bed646f273de2260131f4976f832415dec62a33a1a1883ec56cd55532aad51679792a1437a0f2c33f6ed294192454ead5a620cd0fd70e64fa8fb80c357924060fc66332924008d4918124defc6e220af7dd2e6680150f5106349961d23031362876c8a170b4ba6bbcae42e211246445fa2bff09f3d114146efacd3feaaf87646e2bb56602698e691e83623646c961154d3e20223c7620347cc568848e8f859ff43a890aeba3cb0da57628e78d10c68ebdc7b52d64d0538263aaa94e655d97c0ed87862bf3d977b5c9234d79480380e28a636185b98e457e6ac3d05a7db7c0eaee87bb3b27c12138a8fc018dd01d2c2b7094c27a913eac8470695c86dc026a2763d2d283fecac6a2b9018d4c9b102d5ff9f45bc5b90a035514760b8872308e632e26b7157a7f97744b122f889d7781e484bb4939b25f2e0de66b77b9e554bb9d11abd36266a7299310e01fd67b5a624de48d6c141f5628af23cd5178bc2c02b1e5b5469e35cef81301779f5860688a2560d0f4775f90330f7afc43223194cc1443c36e8c8cfc374894b9251fa1436dd94a6a63480c3470be629c9ecd2eabd34aaab43c5eb213db347fc5cc36952921311a81545f606053c328bfec08e364568cb57c220e88d56ea2ed179c35ed1f231f22c845637bf021ee039fb455350c3a825b4728435d15a4670b016e52f0af90d8560678a91a4a573e3070645b665fb779f7909895c0a3183b6497136e0abdb1e98173b25c9887eedaf0d730fa8ad0fdc1355274bc4fe91fecd4801bbd681fd2f45c9df63c90692c8f336852d604083b7b0231f87e1a9aacc834ba20e9a5c85856c20e935b12596a162df1e5e4edf22c18e571486169a0dadc6c31a0268f60e9c3f50a136bd5bae554bc2247750c3c0e58273911a55673766fd2e8638ecaa196b9e4c01841fb1697839eaff0d1a864f5c0adb32d08ecd3c631c601853b93d94813e47c5080b532fb4194d01856b1b4607a10a560f3b6b41093561ea198706ffb5ec809dde9bf01bb9e3fee263b679fa149a2bf0989b5a5870cfd5aeddece5b61b0b3921e8cf09681675a0f1743c587f068c9c21d40f8efa7f29d93f06699b5135b83240e8620f206def68bc82c2efaa13188105211f8e51530847ab21c3ad77d8a25aceae0ca0d140ff236789e9e75186cd94692dff1880b3faaad87b0280565a97aff7c743dd5f6a24d1a564127041f44e827ef922d456197cfcd44b01d656ee3a7cc3018f8d8ef273723b4bbfc71e68b64ef635220e1051852bd5e5a2d4c01fe5fc0e35c7441d249fff261ff5f4fcec5d81d96f4fa4a99c5421519a1f8ca251b36bf7fbfa19002df85835ec645ac7cb4b6f16d946bd8397d5bc08d68c99afba8398278f459b2e6c63963fbec29678a7c80cfd79c19026502c336fbca6ac50fe58650b4c4b18ddb06fd8cfb90d853dcc57108e7b4dec138fbd827a48e0b2453c8efb7cf571f7ed993fad5d78f26d0b683d50df31a611fd60accbc97ee6939fe512afdb21871b2d2bf098e8aea3517c13f4339f6a5e3ef14347117aa2d5a6d0fabec59575603cf03e5d6612945a5ad93f9068aeaa029728d27ab479e54e9aa902e04d131d2a04cdfa025a957d472f3de9fa99e13f7e69c7dbde7bf1697e1f62830f76f1469e9eaa4ccc95cad2b4945ca2b13003aae07805f19c5c7d91355d1a6aea1a5363c446d22801c0a28b1b6e92e23dead22cc6d963f4979ff877eb06cff03558226d51011a0ca00213f4b68c820c941f165720ae6494dd8acb128d0f1945212ac960b0d2c6f59cb8bc19d8c8482b8cd2ff92bbe8ad60bcd66e5381aa4f99ab81da85e1302ef5b6c03e53f5da1cd5c819875ed69d67d74235a255fb841a70d2cf8a24549ec30d74061cf13f0d0e64fbe850f2c302927c25b82badaf5ba14402035efa9176e4190d4e2fcab3d9a61ce1e2b21c971e8df3bc39296bfd4f4a4a244b5aa626b4a02f713819247b1896826401fe4bbab571df38f800b6049f970e43d445dd3bf75573bddd856d4c655128490172c04d161696e24b3d2617823be89a619cb54631d5d88480c74068a67a70e775a811983a837fa9ca3f45b957d9fd09f2c837eab67c02ce7ac1ad1b997cbfd5670e99dd3885765f57a8cbd10d6f1e6b56d3c982d39b08c01f68369434319eb8c2a2dd0192f1a7a3f7d3876e127b0b027392784bfd0920c58ab402be5b329309013f62002ea8f55add384c0168406cbf9c3b9fec57db7ef1994e434bfde65104c2bad74a37de839ca763f2233c8f9f09f0adb08c2e70423917237843bfdf98e3546d017e8c1258011717532442159c48ce50a6dab03c5533f5964a612ef80ab9007cd4165bc13683f513f1410a1b0083634887229cfed5fbbd4b14770aa25c2371d966c63dcfa5c2dedbfffbe0721244ed7dd96e28e73d609f84d693cb24795536f8e0ce92c95401b2200e4dd691df62f2cc7451e46d7f89643adf092401a812c19ca260585e49e674f68e281e83055d2525c515f9959f5c9ae1f53ecd049bda80327bf876a13f951ba212bd6432e68ceb0b0cc0d009e6b094a70c41fabe62eb1a5182f0d612598a4ef24caa24e7dab48e86abc24b2809418e4fb64822f185cf76207bd14b5725c87fc0b8a4827e0e0543729ea5bd0586d2ecc453e628786ccf92e3d6fb7c898937090c7f9b876b2f4d573107124676b90514790b2e398ca730acf21256ef887403c80fc8ea19237aa948ab3717be5f49e8b498204f6dc5242d6802b8bd5ede7281fe991feb9973a4f8d5b200e19acde334f9ed9f159ef062e4adb66d49ee5ed61b209d6dcf7516961edf1df835ad8c8a3f1cef343c90d8010abaa9883080907556eff889c8d8011a976fea1495884b3cbe7a6698725a7a792009a766337eab820557c22ef43ee05ac820da35cf898ab0511a6f76afec285b50d67d48a682198e5792287fd39d37629967832c0e6a5ead688f724ae3f244046b34fac822a39e2198f770331d58303f5ac102af61c6ad07834585ca86235cf5788062925fabc929cb3d5c1c9a3bf46d9390d739dc3545b3f7ed103ad650a3a889aafd42391142182875558fccf0972019fbb6c8d7747801f1276fec9f2eb327ec9ab2ca31fafd0ed3b3af3ce15860ff606c9c5dd9bff3ecfd063aeefb1b825bb893bb76aea44be38b41079970dea72dcea95b6161ad72c5f9d0a9fa11bb9ee046123fd8bc781135ad55af3ddf875e6aa75a0f11dd76e16aab34d01d739a4d7a376364b9ebef714d0ccd0dfdb7cad50f4ddf8a4e720c7f04a0c5f4e352d3357c51b530fa2446b18d90d7e54a6c23c61669c33869a7135dd85fca83bf37e0e050d0f70bb2f9a008a11f21e771303b21c9de8a673cf179137e244615e97de401d10638f3a27e8d222fb9adba3fc6917d88b39f0340b916ec3ea65ecc86bb5bd33a0d0336dd38134a3f9a34184998e130c7dff57f4f5207a33102f67dac604fc339174964dfa01cfa948f1106ddce0baf353710e7e82c002c8aae5a4f8bcd1282130044c34d83264fe3f1c8e23351d1b830cb30123f0c3a4ea53c9982aad23501cc015b5c48629194b23b65f8185fff2c991fb467084a977dbf9acffc98e93dbc19c2b7eaf7e6d78cfc4e6dcbfe69ac3bde7ba91decc88052954d2dfb99f4d5052c6d695cf238b2c636421b8792c9c7d67104ed9aee06a8264ae5953094a371fbbca9d108dae1c9eddcc6154c9f42dcfb6266221533fe2dcdfc3f2e457d249e38e9205f6dc5c042b26d319a92ebbf1e02c3ed9e948307fb664caa1ee907efda719a75c4e910a7952d1b855247bd0a04149707f08f9608900d3cc0181672fafa0728bda7045cf522916bce63d697f4c0964e8e84851b8cf1684d687c13e32c49c3f1ec6a73f81ffc98a38192a0fb38d3c456bfb57ccfdeabbf81dc9ee8262d3f40fba926c9dde07be9bd414a39025eec058d27ae417c2efa69935bcbc9438cc3b1ce52e2295165f850c4569ae1ad20130a30ecbbf6d8d3212aacc4283bfcf6ac9fb18381b88a62b187cfebf20f9b0ce7ebccedd360a420e6a9a45674f31862a28e5b55cfe63e2ea21a413f0e4302cd1011e980d96af70fd71d2848661f3478f608ce039f476e27a7cd3bc3be091d8ad535325e00f3b9a38c7fa876159eec7f79c8c9670832039c4943ca606ac32f019cf27ec42d34851921275e274024a682da62cca90d28da99bc65c83d66330a8774b671b376c901d2bf2fd9e40fdd729d9d2013985013ff2698f98880ce1fe21dce5864f6bd7ff443e9aae6cbb70f7072a2da3de0d1619464bf3bb394c42360a6d19857cb7e271bbaea33a150b48430db7477f9726f7496dd4172739c1d60051c693b37fac875c4b33c4b5b76dc1b59d3140943550235b9857918210ef08d4832c6261b38211b08bea49e0208de227091ba9a985b2a891fdd06a92123b9353358cb221b90a62410392505bd4b70dd05e1ea22a15dcc7f2b555570134a7ad4cbf2ab021989665c2ff347ee142d67eb7735a0486fa8ca9c7524f0c8a24074a3820cd5c3b3d352639f7fcb28a85f85feab34bc6405f4adb343db35ff473d4a096a730c51da03fa809b7f118c0e8d98b7dbc831f444c83de8a56f365c97ce14ec94d75333bf019a28f75d0fcb88180c6fa802544daeab87da1df4a7a572ef1588c70a1f836fafa83f28752932c50fb37cc63c492567476ee41777e8006c592e5d581a0a0510e203c95f20516d4b9aa89809000133056bc035be19ab8dd73d9e4bd973333f3062e9070ee83b7155f1806595e50b1ef095b55ffc844186e14c49e4cf13320744c50602d9bc1dc50e820cb30503a2bac808e0857d3322516ec8bafb670544b8ca4b5db59cc95dc64d9bcc3790b27c1cce98bbb3f89fe729b4419fafb7457f15aa0b93099d4ccd4b034df830b1cbb9fcc3f23cb9d502dc91accfbcae7ed3ef2e3c1d1c0e9b4957ebc0b2e25b4ac7d286662c0452e5b805eeef67727070b1f015a83e1ed26dc0a75bf49456e60b00189c94e6a0ad06c9e73607dca7f2059e49370f31ef294512c444c7af0f1baf76788f2a3fd7abffa685717bf8be7b94117be74a1069d32330b3ee36d1b7eb8fd0957973eb743942ded75e32332d4d730c97b1b7b35fc5a371567457ce7c80a7f67a49490a32de0e76f9b2964dace400c281cb6444e459d18ac646475307ac96e53c9210dbf411f86ff4f030f211daa18071ad6d56e8fa0ba8b60d39300162a88c57e52abd75ec26c8c57fdeaf93725078d321515020c5e07d0ed329402b8b222f2386506826e2210b00463b60d2db9ba91581f90483d5a9230c9873ff4bcc4b0f74d21906fa0c969956c5d9c55e5e4a2e389912b2aa2bbb0392d34987591773c45cc955b0ae9575813cfbe06903d263f11fb73b32da4efc44552c13bdcd73d9b0d4c9460d80da77ed56146d2a84c799cb71de221ac4bff0e88ac96af67a03de2933b51f427f805e93251821e4f3dcaf76f43645136da91a97d360bc5fd68db78f8fcb77242c6d8db108061604b6da43802bba77ca9511cf6f1be0f0df6e76168db7a31d1af3f0a3053a1e8c7e49e935e5722fa59997aacde28ecf1504898164fb36bdd8137877deafa460e7f4622cdfd22455f5057b2833a1259df42fd6e7a6058fd7ee5605a098e29ce9022ae8d49f0ad5bfc64a9d089a38259ed693f2edd2452b2bbfe57b0d4ad023a35984db49c5508040b19490c08c5a9a897b13f0046cfbdf0a6ce7e9243c1227601b031ad55f7d848f5a6a9424000287abe6096722932fc3f1bc74402db2605a6b076cd6bd926ab9843631f0cf0f4359468ab288271aec74c86ddc74dda646ea1401f2388baf710a64123dcc33cfcd46e91c66641a57c96395bc83ed3fbd75193a0403f20cd22cee86461b90d6820b9fe4d57821be088aa977f2dc73ab258acc166b4f58adc4e728d2bb00dd91248f69fc3e38b7f9f14a69fb95ed86b5a3277a5164836c5798397905b24e6b72bd21be037724780ecb06601bb4dfef18513f1b2d97459863db978a6c69c68d22df35c36184c9cff025d88ceccc9b0861c4a1445de5f296751cd6204206d2a57b646984111c3a57ab945952ad5de98fff12b2e2cbdc534aaa8081916f838d3ac5690af62e6466e6f0b6bb0d2778a99359dc865e182f095dbe4b63f5c8bd5493a2f64fc00a3eca7e7b8d6c3597976835b9100698e7872c5beacf7e604fe0e02872a8f2950c9c9fb634aae35d8d03fad22985e0f53f4d05e9fa4bfe039a13402a7ad2ba26cb408384c7d6e8e15b3405b78bb35e2c110529e36bd0797403ee8c9c545afcdacb374fcccee8195cbc73944cc98d7f66f2d963c4c555cb58825bd2280275223eabf04af3f7c213dd1a042bb2ef5aa230ecb9b6f2b2282b093d949d9600f4acdb90a1ccaf9c54478192b75331f7fae75923fcbbcef54012c246e7241b50a8eca4a790f0c0d174ccd02f6f51a82429ce2ddd5feef6fa23dde5b4712c9790e04a8c521e759d3e6799c298b901b0dfce1645a29a02c9e9c592c6a60a048cb26d73bea7933460cabc636381578c93364eff4aa4420eaad8c821d3afd4185a84d2b4787730fc098d1f15866a13957fd53624ffe8f9026e4cd423d8fb799497f02f62f9eb30d5fdca6f67992cc7b8c1b98e3336ea1db2e55e1f6523b26d8b7e6b07ee4413a2f1c11967d1eebcbe5d4f798bca9fc5530381cb4cebf725231aa28fcd5d8e9bfc64dc530dfd2cde1f53bde34c550e6ec5a58a6188f864e730dcc18da514231a39e5282977a1684d9ace935576a080b809bb0d20abd32f02fc97a572d7120aa69ee4e2ee308c6600297289e0bb2a0a8a809b8cbf4c7c93bd1518821b5ef9bb2104de4952308284436d182479a78fa5b62b90fc2cf3e62510d6fd3a24d850f1099e8190fb14f1f1ecb28b66b118e659f75656e6a39f158c2de785f86559c9aa991f2963d12efd030e2f8b7fe0092be72c1d95f124008e88975acc01f72511cf064b1285553c1eb4df61231e42b76021c9b2b0f72680b1da18c27a0330662965a110062c3130e54ff456869e4ce6128e2ba45590f819ced461e1a493a394d8bb77d1f13cc8a4159dd8ab0b4d5c4053a4abf87401ff396a0cafaefee5bd60daaae067a1c3bb76ce5c07e2be08a34917ba6ed4a7650525ffcba77c22e130db9c90240cac5ba8bc1bf43f4d0c4eea8d23f56e628075a525f29b210d55ac91dce37f88354d8cc5d0e1aa3a6a1a81d7d05336807e111dcf1332a331da47e5de37e4b69c29755eae2eb550e097a7f35340e03ecaf21e72cc73f545b171d55e6469ad7f419d24180c3ab8bbabb49ad2a60232717cd19ac33484e679f5a1f0f0fcd99f0986761b4fa8bdedcec80e30673ff16c78b3fb1d9242f1e644af91339ed008a520a36561d35be76ff67a13eccfbe32c24f1e4b1c9f479eb10ae83123b2d9e7eadbd8ff71a66466bc56ae069d9167c90b1e2ab91104745845de8a50eea5f31a059a64a71c78d7d1b33abb1bb0f55f91ce829b77656e1ce9b1ce57ae260b9143e0da80a4eedf55aac03f378979c6b3cc4eef06c6fbea4804248f143be918f883e898b0e65e26954b5016e05b1267b926fc50a1a6fa07779b34ee263c9027d69257a844e51ff5f3f93076834ea6abaf154fa8fb3d9e0cc49129086561d5ee0ff069c7a5f176adbb2f9deb00ec7ec0bd03563eec00733fab090ba0173afd4cd8750ec52cf2cd6c833edc5859b73c62338cd8fd7d642a19d91fcb9ad08ab76be375419641fe84260e4f3d69269ef6862b814d3b8f04f30615f4db240bca5a935f7ba728217a2cc4a82f0eb29e95b6e93ff794519611827b3473bd98197fba6664c7d7254be92419bb1997e2763b9e6d018814bd10fa77a5b6174434bac330bab78cba4f6a92ece2c6c33ece513ada7ca10bfe39b7b845a96f1aaf7645fafc6b7e3bbe10cab14d4f6c3abea18fde879cc2d96e01d758f960ce65a2a6170ce27c4f7baaafd11cacbfe76ca5095b6a9a6a46d827d01104aed152be14e7bbf13b52f33d28ec0afd90487ff9ae4ad1c8ea5c74a525d9d374d12970f03552e5f6f137f61a5909422a6119c1d94c931b489191414d95ecc409af581773b55d04f78f4f308de9ffae79f0438166a73ce823a7cca9cf8efca90957f37d33c5d09c560c32c015906d5459b6560f61afa1b7137a0affbb979447eb6e26832cbb7787e08c6f957a60c789bdcc631aeb839040e96bb44907702d010a742788f740cb6134757adb96ac28c5ccb1394cbfef7fab2ca7c8a8c43ab4ef99b4a0c73506d6837ef0e8f4e08fc7d19818e285bf7a9ac355179e2fb0b7af8a055fad7281359cc238d3cea6e825ae8d2005e0c5d9e7ae0ce5f7c54ca89e8bf6ee140c7744cba8a27384c3751b5064f95d5d0c0d188a71b7bd5f3d78dfa7dd120b9e593c928033a10195d3f36a6a567dd71d3324f5dbc238f6a81cb2245266bc1e92ecdd776a191deae93f00130edacf706cbd344d4c5ac85103dc1b7f565b22780982a853b1eb06f54b5a088467080e8fbddd4de08facaa23a549bba7f67e541abcba2bc1c713fbd83a1f993870ea562167ee1a4d90', '569aaba93ddc262caeff3ebd6792e95366cd10528d9eeec8ea67e066f8ada05e');
INSERT INTO public.events VALUES ('58b0194275b958e2', 62, 'memory/13', 2, 'memory.appended_delta', 1, '2026-12-25T16:42:29.066625Z', 'connection', '5', 'G', '4afd036b53d8589dbcab65fa104cfb5b', '{"agent_access":true,"changed":["body"],"claim":"96d678be30b894a0704ba6689a0c80e6","created_at":"2026-12-25T16:42:29.066621Z","kind":"note","memory":13,"revision":2,"scope":"project"}', '\x7088cb6c4591d29fd5b72aecc6aa39a47acd8e764bf7e89f4f6f920f699d7c8126dbd087e5e5f74998d99a54f98b22645d1216ec627c1103108890e22ce5b57d6ac632a6a4472b8bd8a68d2f1d7afc68e5fe84787e53ff6598e305bf5791d8cf37d02be7149884306e350c020ef3432bd97066c861d074a80f70677958db9f1fe565b081a8662b3939d99be843dc8f4a3f8b4d580039bd7a7587921547b275ba5cc123f10b2a1bc1f6feede21eab03ba8aa4a5e424202d1ff3bbcc6222ed424ff65b232ca3f3', 'ff319aec6325d357402ac1b8d2a27c1418fd983060210715dd4f4f54c3f3e546');
INSERT INTO public.events VALUES ('58b0194275b958e2', 63, 'memory/13', 3, 'memory.edited_delta', 1, '2026-12-25T16:42:29.066630Z', 'connection', '2', 'B', 'f1487c6a149c8bcfc74086a11bbd4a4d', '{"agent_access":true,"appended":true,"changed":["body"],"claim":"96d678be30b894a0704ba6689a0c80e6","created_at":"2026-12-25T16:42:29.066621Z","kind":"note","memory":13,"revision":3,"scope":"project"}', '\x78c50cfbb1b33bf1e041de3e1223381ee42f280e629a2b2b1b4406b26e75d690fe3c4ab7cee0fa4801e872029f149fda17b7ec5ebb97504c9cdcd8aba927144b6e4e658d123a8abafd7b369512b154b5e3a099b57abf4ddc2105d267be6cbb4b1e76f60d593259963d8bde301ce2fbde7003615c815c639e63c4bd732e83a6000901bfb5403af379b9b75e837cc909a6187e9284a624ccdb16670a90e1c3f698e653f2ca128c2b296a3a181045206c5cbae9defd0e67bf1aace0f0', 'e3464deadd53b94e2f20f4be809df1a2bb9c6bf2f8108722cbc349855930d621');
INSERT INTO public.events VALUES ('58b0194275b958e2', 64, 'memory/12', 4, 'memory.undone', 1, '2026-12-25T16:42:29.066632Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":true,"changed":["body"],"claim":"9c8af704c849df17974907a33eb984ae","created_at":"2026-12-25T16:42:29.066609Z","kind":"note","memory":12,"revision":4,"scope":"project","undoes_connection":5,"undoes_versions":[2]}', '\x48f2de07498a2b74d44cb089df1f4764dba886a76b5383dfce3c90129e65e37bc1ceec8389e63643c8b5d4f8c1841e4fee2c1df611b2722cf7a3fc591ae41efb193fbfb97cb978d22c61224b810a58c9b64196951465012a91a14ff878eaf6bc563482e30ebd72b48f78e1762111c36c0b59e65138dc6e7855a0f9f9f6c00341e3f70823a4c3759a9a556a071a387170cb972fa783e9fa5d08655088352ece5c960c0b', 'e913859c621fd2d2471ce741dd9441a72926f26837cdae89aa552d0fcf96e5c7');
INSERT INTO public.events VALUES ('58b0194275b958e2', 65, 'memory/13', 4, 'memory.undone_delta', 1, '2026-12-25T16:42:29.066632Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"agent_access":true,"appended":true,"changed":["body"],"claim":"96d678be30b894a0704ba6689a0c80e6","created_at":"2026-12-25T16:42:29.066621Z","kind":"note","memory":13,"revision":4,"scope":"project","undoes_connection":5,"undoes_versions":[2]}', '\x5fd31a294f8a5560e4a6b59f34136cf3b26333096a7cf11d9723704cb3cfb998e93b2f0d9367503feb5ae3760dca7dd49d2f292fc6f95371b6ef75def7f6aa241b51cca3d8990cc8c7be718f15f37a30f46b2b1a8c4edee37943afb826a041958d4204c619e4638121caafccec6a7783763def990ee14441fae450196e4a4ade79eb0132d6a078cf8281d5114a361f1f0be4ee5ce52c2b65197661c8ec0b07', 'fb3052ca74b1528f028a766523c9df6ae03406b203682449ff4ff73b2e073544');
INSERT INTO public.events VALUES ('58b0194275b958e2', 68, 'connection/6', 1, 'connection.created', 1, '2026-12-25T16:42:29.066634Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"connection":6,"expires_at":"2027-03-25T16:42:29.066634Z","global_access":"none","mode":"write","name":"F"}', '\xafc6c23eba441e6a72eb45619e1328d2da7363668e53730f76011ff86432314ac487ee17d2677c673a7d32cafc6b6caef517b2c4deb2c889440e827c7dab95c36e6ab5770a5c522274f13ee1833f9f74640d690f8abf7516b346bc1045', '7c8f4ecc03154e16e3ee4c16b9c4ccfa32a24dcd74cc38454cd13a8c205755ce');
INSERT INTO public.events VALUES ('58b0194275b958e2', 69, 'connection/6', 2, 'connection.extended', 1, '2026-12-25T16:42:29.066635Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"expires_at":"2027-12-25T16:42:29.066635Z"}', NULL, 'a4d01ae87006d53aed6ec1fcf642ff74f5884d287afca53dadf1fa3a9139ac22');
INSERT INTO public.events VALUES ('58b0194275b958e2', 70, 'connection/6', 3, 'connection.rotated', 1, '2026-12-25T16:42:29.066636Z', 'web', '58b0194275b958e2', 'owner', NULL, '{}', NULL, '3d84f30cb17f384463b8836c45b6543a3708cbfee5b8ee6478a1cf6a91f6986a');
INSERT INTO public.events VALUES ('58b0194275b958e2', 71, 'connection/7', 1, 'connection.created', 1, '2026-12-25T16:42:29.066637Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"connection":7,"expires_at":"2027-03-25T16:42:29.066637Z","global_access":"none","mode":"review","name":"G"}', '\xdce4bc4a7e4211db1df238da7c6b6393d4fffca35466c624ba7e583fda76ed1f38ec06e05000f5f1da08c22e4ef8b28d1bb05600887122584b8027', '925fb22b24089137c01fc083876078b659b9feb6ee4200d2a1de76db984aec2c');
INSERT INTO public.events VALUES ('58b0194275b958e2', 72, 'proposal/1', 1, 'proposal.made', 1, '2026-12-25T16:42:29.066642Z', 'connection', '7', 'G', '0079efb6c9b6a082538420e1e19ac465', '{"claim":"08c5695946a33700d97442d5431829f2","connection":7,"memory":null,"memory_version":0,"mode":"replace","proposal":1,"revision":0,"scope":"project","status":"pending"}', '\x66c23ee4b7b04c64b2c8073f7c9b351cfb775c50af5ad505e0622ac8b0817674bc769aea54f5ff0caf21d4bd1dd4e9873175f0a82956e93abcb26565a5901a4011f9c50e3050df2159a4196d99c43125f232b02b954570878d5925df18c72e8ea946339c643478b00a9af230767dd5972545554dddabbcfe8aadaedc4ee503e0a2dcb91aa1d6b7cc1f251e6b6600660230a051f8cde4cf15630708a83c3300899108f990ab163c6047bfb2e288c7e1a4ca66117857aabeaaad619c0cef9008fcee69f4', 'f199cdd4852b321ff5228c9748e9dd75eefa2cde5a4e9df6671e3bf55ea5b44f');
INSERT INTO public.events VALUES ('58b0194275b958e2', 73, 'proposal/2', 1, 'proposal.made', 1, '2026-12-25T16:42:29.066646Z', 'connection', '7', 'G', '2d4a59862c9329764b80bbd6d420106a', '{"claim":"b214bd32cd2c052e28383da9985089fa","connection":7,"memory":null,"memory_version":0,"mode":"replace","proposal":2,"revision":0,"scope":"project","status":"pending"}', '\xb2533c76703307324b9eed240f8609a43d4db6dc7c60adbe826a1625ee96fb452d4b76dc2a22bd986a6257f8b6b0a53dde232503a17dcbbdb9abaad2a9a3b81e0a82d5e3ec064ec0f9b72c711ea20e8500e581e71eed9c7267cda9fbaad7534efeee4475a13094b72fb3e1e2ee7648dd219f10242aba14869a1f143583569c27fc1932b90bc9fff41eb2cfd0b08922cfb6ee05b495b4e15eb7053edbc2b7c62b669dc081dc4b7bdf533aaf0b71', '5e50f940c4b6e03e830964799e92183deb0b47716d7edd23aec4390fb7e2ae7e');
INSERT INTO public.events VALUES ('58b0194275b958e2', 74, 'memory/14', 1, 'memory.created', 1, '2026-12-25T16:42:29.066647Z', 'connection', '7', 'G', NULL, '{"agent_access":true,"approved_by":"owner","changed":[],"claim":"08c5695946a33700d97442d5431829f2","created_at":"2026-12-25T16:42:29.066647Z","kind":"note","memory":14,"proposal":1,"revision":1,"scope":"project"}', '\x1ba50da5a299c52bb8cfc45a9a4ff016f76c11175dfbac3e8edcac4e8b8ca749442c002ac5bf152de5a07b777d2f9b6185a04d500167929c8abdeddbb3c19288e86e680893f2881789451310c029ac5a7223d2c8648d87c49ba9b12f06e40f03a74e4e6c8d70da5c99c568f89820b19824ee332afa8969052973ef747ddf94550b7951b9cc740be51e1b3af15a71da90d68d99c1d20fd16dd36da4bbb0a997ac565760f8f5fd2122c5bd0e5bd4edeeec11168d64f5191a2c38a6289dcd56cf76269412ce622756947dfe186340a252bb64578e9d0b', '7d97c330203eab21b5451426b51275275ab00ba3217e2a00deb9ddd7527819d3');
INSERT INTO public.events VALUES ('58b0194275b958e2', 75, 'proposal/1', 2, 'proposal.approved', 1, '2026-12-25T16:42:29.066647Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"claim":"08c5695946a33700d97442d5431829f2","connection":7,"edited":false,"memory":14,"proposal":1,"revision":1,"status":"approved"}', NULL, '1e1d581997777ca7800ec11e5252e36463b73bc60e4b7a43568db9467846a861');
INSERT INTO public.events VALUES ('58b0194275b958e2', 76, 'proposal/2', 2, 'proposal.rejected', 1, '2026-12-25T16:42:29.066648Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"cause":"member","claim":"b214bd32cd2c052e28383da9985089fa","connection":7,"memory":null,"proposal":2,"status":"rejected"}', NULL, '4c5180da444491ed0616a9ad8f0b7376ca776d485285c140da83669e9e72afc1');
INSERT INTO public.events VALUES ('58b0194275b958e2', 77, 'proposal/2', 3, 'proposal.erased', 1, '2026-12-25T16:42:29.066649Z', 'web', '58b0194275b958e2', 'owner', NULL, '{"claim":"b214bd32cd2c052e28383da9985089fa","connection":7,"memory":null,"proposal":2,"status":"rejected"}', NULL, '76f94990ae5923fa599edcbb8153305d52d7344cf6417d17a5a07f34aa5825f6');
INSERT INTO public.events VALUES ('58b0194275b958e2', 78, 'proposal/3', 1, 'proposal.made', 1, '2026-12-25T16:42:29.066653Z', 'connection', '7', 'G', 'ef23117b6f5694a5c06ca5809a21b12d', '{"claim":"08c5695946a33700d97442d5431829f2","connection":7,"memory":14,"memory_version":1,"mode":"edit","proposal":3,"revision":1,"scope":"project","status":"pending"}', '\xb23a689dfe55b5b9e38700fd4adf7f652cf7a1b6700419a3f635a33d710ca4dbb3b2263bd5dc3ffc08def9694409dbc1d627f0f474a9a367e6d91dcb9d3a6adfb5d1738c0f927e4adac6d3ee0371f60b15acf7140428162e2c240edaba8ff3a2fdc25310b4f5bd8a72399e724583b8c17b0796f6735706182b81c5722c14572a4c79d9df0e6b3828cfaf62d9018df50207e6a9a4fd22657101f8abcb241616474abde77675b55614e9b8a7', '4151c0f405a7e8cfe8054d29206b390ffd14fac11dc8e00da04a9cc33bf5c026');
INSERT INTO public.events VALUES ('58b0194275b958e2', 79, 'rename/1', 1, 'project.renamed', 1, '2026-12-25T16:42:29.066654Z', 'web', '58b0194275b958e2', 'owner', NULL, '{}', '\x57d1a529bf822ecd83170ab5bba5fb12a8381a444def1e1e91e1d2f80260f5303abc59684036c113f051b01c567e21de15f972e2759c3f500447029fa2fb8ab8666e4ade7871b9710f885bde8e11e2f42e302927f5be21364e8a94fd257d2266c163dfebb60ae3fc3d149f38b8ae7513812707', '6cb0d8da97d8ae1f0f2a96bdc894bfd2642f016df156dc496a6cfc04f9a7850e');
INSERT INTO public.events VALUES ('58b0194275b958e2', 80, 'account', 3, 'account.role_changed', 1, '2026-12-25T16:42:29.066655Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, 'ba125ef6fa8df332b4a63ea439c1d8deef2df406591f78e7f629ed5fa0cea107');
INSERT INTO public.events VALUES ('58b0194275b958e2', 81, 'account', 4, 'account.membership_changed', 1, '2026-12-25T16:42:29.066656Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, '2bde5addac045a14079e83feffc56a5cd2ba7e41a158b4b9b4d5726226e73bb9');
INSERT INTO public.events VALUES ('58b0194275b958e2', 82, 'account', 5, 'account.disabled', 1, '2026-12-25T16:42:29.066657Z', 'cli', '', 'cli', NULL, '{}', NULL, 'faa50da12dbd7330dd3fc1e454703f3be6a73906c21362b227c8316bafdc50e1');
INSERT INTO public.events VALUES ('58b0194275b958e2', 83, 'account', 6, 'account.enabled', 1, '2026-12-25T16:42:29.066658Z', 'cli', '', 'cli', NULL, '{}', NULL, '3848c1bd4b332d18eb7780c65cc7077c577dc6d7339e2f442c0f871c82bb34a2');
INSERT INTO public.events VALUES ('58b0194275b958e2', 84, 'account', 7, 'account.password_reset', 1, '2026-12-25T16:42:29.066659Z', 'cli', '', 'cli', NULL, '{}', NULL, '41ddd5b68eaa8615b55144ac0251cf8eaf40c1663636d5acfd2f26ed11dfdf77');
INSERT INTO public.events VALUES ('58b0194275b958e2', 85, 'account', 8, 'account.password_changed', 1, '2026-12-25T16:42:29.066659Z', 'cli', '', 'cli', NULL, '{}', NULL, '22220b3bd7aa2afcd1dcb851372a369647d081e162a082a86419644b0b37c0ac');
INSERT INTO public.events VALUES ('7fd09e4740bcb679', 1, 'account', 1, 'account.created', 1, '2026-12-25T16:42:29.066502Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, 'ccba3f47f1c8218682db6e7084175d735b08de76bf977f67a8d7854b1315637a');
INSERT INTO public.events VALUES ('7fd09e4740bcb679', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T16:42:29.066507Z', 'web', '7fd09e4740bcb679', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T16:42:29.066507Z","global_access":"none","mode":"write","name":"D"}', '\xc4ffee542fe471f2ed8b1b9b0d022a5f453f38e1f1d8e8a052eee7e63044e210939a7850e64fc21a52870c7fe725fbf416b76e04f48bf193f571cd', 'e2ebcd1c5c6bc4177129707aa941aa627d5ae71ec3aa906ea90266014f1b8c9e');
INSERT INTO public.installation VALUES ('39b1fe8798d708a710597317e7289c21ff60e4f2aa8dfc53e9ed2bd270b89c00');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.migrations VALUES (4);
INSERT INTO public.migrations VALUES (5);
INSERT INTO public.migrations VALUES (6);
INSERT INTO public.migrations VALUES (7);
INSERT INTO public.migrations VALUES (8);
INSERT INTO public.migrations VALUES (9);
INSERT INTO public.project_names VALUES ('58b0194275b958e2', 'other-project=renamed-project');
INSERT INTO public.proposals VALUES ('58b0194275b958e2', 1, 7, '08c5695946a33700d97442d5431829f2', 14, 'approved', false, 75);
INSERT INTO public.proposals VALUES ('58b0194275b958e2', 2, 7, 'b214bd32cd2c052e28383da9985089fa', NULL, 'rejected', true, 77);
INSERT INTO public.proposals VALUES ('58b0194275b958e2', 3, 7, '08c5695946a33700d97442d5431829f2', 14, 'pending', false, 78);
INSERT INTO public.view_audience VALUES (72122136349939, 11, 2, 3, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 12, 2, 4, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 13, 2, 5, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 14, 2, 6, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 15, 2, 7, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 17, 3, 2, '[[16,"1fa9d5fa94e1b87c8c8edcd8ec07c29b"]]');
INSERT INTO public.view_audience VALUES (72122136349939, 23, 5, 2, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 28, 7, 3, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 29, 7, 4, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 31, 7, 6, NULL);
INSERT INTO public.view_audience VALUES (72122136349939, 32, 7, 7, NULL);
INSERT INTO public.view_current VALUES (72122136349939, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T16:42:29.066512Z', '2026-12-25T16:42:29.066523Z', false, false, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T16:42:29.066524Z', '2026-12-25T16:42:29.066528Z', false, false, 7, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T16:42:29.066536Z', '2026-12-25T16:42:29.066546Z', false, false, 3, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T16:42:29.066545Z', '2026-12-25T16:42:29.066545Z', true, false, 2, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T16:42:29.066547Z', '2026-12-25T16:42:29.066547Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}', '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
第 2 天：浇了水，一切正常。
第 3 天：浇了水，一切正常。
第 4 天：浇了水，一切正常。
第 5 天：浇了水，一切正常。
第 6 天：浇了水，一切正常。
第 7 天：浇了水，一切正常。
第 8 天：浇了水，一切正常。
第 9 天：浇了水，一切正常。
第 10 天：浇了水，一切正常。
第 11 天：浇了水，一切正常。
第 12 天：浇了水，一切正常。
第 13 天：浇了水，一切正常。
第 14 天：浇了水，一切正常。
第 15 天：浇了水，一切正常。
第 16 天：浇了水，一切正常。
第 17 天：浇了水，一切正常。
第 18 天：浇了水，一切正常。
第 19 天：浇了水，一切正常。
第 20 天：浇了水，一切正常。
第 21 天：浇了水，一切正常。
第 22 天：浇了水，一切正常。
第 23 天：浇了水，一切正常。
第 24 天：浇了水，一切正常。
第 25 天：浇了水，一切正常。
第 26 天：浇了水，一切正常。
第 27 天：浇了水，一切正常。
第 28 天：浇了水，一切正常。
第 29 天：浇了水，一切正常。
第 30 天：浇了水，一切正常。
第 31 天：浇了水，一切正常。
第 32 天：浇了水，一切正常。
第 33 天：浇了水，一切正常。
第 34 天：浇了水，一切正常。
第 35 天：浇了水，一切正常。
第 36 天：浇了水，一切正常。
第 37 天：浇了水，一切正常。
第 38 天：浇了水，一切正常。
第 39 天：浇了水，一切正常。
第 40 天：浇了水，一切正常。
第 41 天：浇了水，一切正常。
第 42 天：浇了水，一切正常。
第 43 天：浇了水，一切正常。
第 44 天：浇了水，一切正常。
第 45 天：浇了水，一切正常。
第 46 天：浇了水，一切正常。
第 47 天：浇了水，一切正常。
第 48 天：浇了水，一切正常。
第 49 天：浇了水，一切正常。
第 50 天：浇了水，一切正常。
第 51 天：浇了水，一切正常。
第 52 天：浇了水，一切正常。
第 53 天：浇了水，一切正常。
第 54 天：浇了水，一切正常。
第 55 天：浇了水，一切正常。
第 56 天：浇了水，一切正常。
第 57 天：浇了水，一切正常。
第 58 天：浇了水，一切正常。
第 59 天：浇了水，一切正常。
第 60 天：浇了水，一切正常。
第 61 天：浇了水，一切正常。
第 62 天：浇了水，一切正常。
第 63 天：浇了水，一切正常。
第 64 天：浇了水，一切正常。
第 65 天：浇了水，一切正常。
第 66 天：浇了水，一切正常。
第 67 天：浇了水，一切正常。
第 68 天：浇了水，一切正常。
第 69 天：浇了水，一切正常。
第 70 天：浇了水，一切正常。
第 71 天：浇了水，一切正常。
第 72 天：浇了水，一切正常。
第 73 天：浇了水，一切正常。
第 74 天：浇了水，一切正常。
第 75 天：浇了水，一切正常。
第 76 天：浇了水，一切正常。
第 77 天：浇了水，一切正常。
第 78 天：浇了水，一切正常。
第 79 天：浇了水，一切正常。
第 80 天：浇了水，一切正常。
第 81 天：浇了水，一切正常。
第 82 天：浇了水，一切正常。
第 83 天：浇了水，一切正常。
第 84 天：浇了水，一切正常。
第 85 天：浇了水，一切正常。
第 86 天：浇了水，一切正常。
第 87 天：浇了水，一切正常。
第 88 天：浇了水，一切正常。
第 89 天：浇了水，一切正常。
第 90 天：浇了水，一切正常。
第 91 天：浇了水，一切正常。
第 92 天：浇了水，一切正常。
第 93 天：浇了水，一切正常。
第 94 天：浇了水，一切正常。
第 95 天：浇了水，一切正常。
第 96 天：浇了水，一切正常。
第 97 天：浇了水，一切正常。
第 98 天：浇了水，一切正常。
第 99 天：浇了水，一切正常。
第 100 天：浇了水，一切正常。
第 101 天：浇了水，一切正常。
第 102 天：浇了水，一切正常。
第 103 天：浇了水，一切正常。
第 104 天：浇了水，一切正常。
第 105 天：浇了水，一切正常。
第 106 天：浇了水，一切正常。
第 107 天：浇了水，一切正常。
第 108 天：浇了水，一切正常。
第 109 天：浇了水，一切正常。
第 110 天：浇了水，一切正常。
第 111 天：浇了水，一切正常。
第 112 天：浇了水，一切正常。
第 113 天：浇了水，一切正常。
第 114 天：浇了水，一切正常。
第 115 天：浇了水，一切正常。
第 116 天：浇了水，一切正常。
第 117 天：浇了水，一切正常。
第 118 天：浇了水，一切正常。
第 119 天：浇了水，一切正常。
第 120 天：浇了水，一切正常。
第 121 天：浇了水，一切正常。
第 122 天：浇了水，一切正常。
第 123 天：浇了水，一切正常。
第 124 天：浇了水，一切正常。
第 125 天：浇了水，一切正常。
第 126 天：浇了水，一切正常。
第 127 天：浇了水，一切正常。
第 128 天：浇了水，一切正常。
第 129 天：浇了水，一切正常。
第 130 天：浇了水，一切正常。
第 131 天：浇了水，一切正常。
第 132 天：浇了水，一切正常。
第 133 天：浇了水，一切正常。
第 134 天：浇了水，一切正常。
第 135 天：浇了水，一切正常。
第 136 天：浇了水，一切正常。
第 137 天：浇了水，一切正常。
第 138 天：浇了水，一切正常。
第 139 天：浇了水，一切正常。
第 140 天：浇了水，一切正常。
第 141 天：浇了水，一切正常。
第 142 天：浇了水，一切正常。
第 143 天：浇了水，一切正常。
第 144 天：浇了水，一切正常。
第 145 天：浇了水，一切正常。
第 146 天：浇了水，一切正常。
第 147 天：浇了水，一切正常。
第 148 天：浇了水，一切正常。
第 149 天：浇了水，一切正常。
第 150 天：浇了水，一切正常。
第 151 天：浇了水，一切正常。
第 152 天：浇了水，一切正常。
第 153 天：浇了水，一切正常。
第 154 天：浇了水，一切正常。
第 155 天：浇了水，一切正常。
第 156 天：浇了水，一切正常。
第 157 天：浇了水，一切正常。
第 158 天：浇了水，一切正常。
第 159 天：浇了水，一切正常。
第 160 天：浇了水，一切正常。
第 161 天：浇了水，一切正常。
第 162 天：浇了水，一切正常。
第 163 天：浇了水，一切正常。
第 164 天：浇了水，一切正常。
第 165 天：浇了水，一切正常。
第 166 天：浇了水，一切正常。
第 167 天：浇了水，一切正常。
第 168 天：浇了水，一切正常。
第 169 天：浇了水，一切正常。
第 170 天：浇了水，一切正常。
第 171 天：浇了水，一切正常。
第 172 天：浇了水，一切正常。
第 173 天：浇了水，一切正常。
第 174 天：浇了水，一切正常。
第 175 天：浇了水，一切正常。
第 176 天：浇了水，一切正常。
第 177 天：浇了水，一切正常。
第 178 天：浇了水，一切正常。
第 179 天：浇了水，一切正常。
第 180 天：浇了水，一切正常。
第 181 天：浇了水，一切正常。
第 182 天：浇了水，一切正常。
第 183 天：浇了水，一切正常。
第 184 天：浇了水，一切正常。
第 185 天：浇了水，一切正常。
第 186 天：浇了水，一切正常。
第 187 天：浇了水，一切正常。
第 188 天：浇了水，一切正常。
第 189 天：浇了水，一切正常。
第 190 天：浇了水，一切正常。
第 191 天：浇了水，一切正常。
第 192 天：浇了水，一切正常。
第 193 天：浇了水，一切正常。
第 194 天：浇了水，一切正常。
第 195 天：浇了水，一切正常。
第 196 天：浇了水，一切正常。
第 197 天：浇了水，一切正常。
第 198 天：浇了水，一切正常。
第 199 天：浇了水，一切正常。
第 200 天：浇了水，一切正常。
第 201 天：浇了水，一切正常。
第 202 天：浇了水，一切正常。
第 203 天：浇了水，一切正常。
第 204 天：浇了水，一切正常。
第 205 天：浇了水，一切正常。
第 206 天：浇了水，一切正常。
第 207 天：浇了水，一切正常。
第 208 天：浇了水，一切正常。
第 209 天：浇了水，一切正常。
第 210 天：浇了水，一切正常。
第 211 天：浇了水，一切正常。
第 212 天：浇了水，一切正常。
第 213 天：浇了水，一切正常。
第 214 天：浇了水，一切正常。
第 215 天：浇了水，一切正常。
第 216 天：浇了水，一切正常。
第 217 天：浇了水，一切正常。
第 218 天：浇了水，一切正常。
第 219 天：浇了水，一切正常。
第 220 天：浇了水，一切正常。
第 221 天：浇了水，一切正常。
第 222 天：浇了水，一切正常。
第 223 天：浇了水，一切正常。
第 224 天：浇了水，一切正常。
第 225 天：浇了水，一切正常。
第 226 天：浇了水，一切正常。
第 227 天：浇了水，一切正常。
第 228 天：浇了水，一切正常。
第 229 天：浇了水，一切正常。
第 230 天：浇了水，一切正常。
第 231 天：浇了水，一切正常。
第 232 天：浇了水，一切正常。
第 233 天：浇了水，一切正常。
第 234 天：浇了水，一切正常。
第 235 天：浇了水，一切正常。
第 236 天：浇了水，一切正常。
第 237 天：浇了水，一切正常。
第 238 天：浇了水，一切正常。
第 239 天：浇了水，一切正常。
第 240 天：浇了水，一切正常。
第 241 天：浇了水，一切正常。
第 242 天：浇了水，一切正常。
第 243 天：浇了水，一切正常。
第 244 天：浇了水，一切正常。
第 245 天：浇了水，一切正常。
第 246 天：浇了水，一切正常。
第 247 天：浇了水，一切正常。
第 248 天：浇了水，一切正常。
第 249 天：浇了水，一切正常。
第 250 天：浇了水，一切正常。
第 251 天：浇了水，一切正常。
第 252 天：浇了水，一切正常。
第 253 天：浇了水，一切正常。
第 254 天：浇了水，一切正常。
第 255 天：浇了水，一切正常。
第 256 天：浇了水，一切正常。
第 257 天：浇了水，一切正常。
第 258 天：浇了水，一切正常。
第 259 天：浇了水，一切正常。
第 260 天：浇了水，一切正常。
第 261 天：浇了水，一切正常。
第 262 天：浇了水，一切正常。
第 263 天：浇了水，一切正常。
第 264 天：浇了水，一切正常。
第 265 天：浇了水，一切正常。
第 266 天：浇了水，一切正常。
第 267 天：浇了水，一切正常。
第 268 天：浇了水，一切正常。
第 269 天：浇了水，一切正常。
第 270 天：浇了水，一切正常。
第 271 天：浇了水，一切正常。
第 272 天：浇了水，一切正常。
第 273 天：浇了水，一切正常。
第 274 天：浇了水，一切正常。
第 275 天：浇了水，一切正常。
第 276 天：浇了水，一切正常。
第 277 天：浇了水，一切正常。
第 278 天：浇了水，一切正常。
第 279 天：浇了水，一切正常。
第 280 天：浇了水，一切正常。
第 281 天：浇了水，一切正常。
第 282 天：浇了水，一切正常。
第 283 天：浇了水，一切正常。
第 284 天：浇了水，一切正常。
第 285 天：浇了水，一切正常。
第 286 天：浇了水，一切正常。
第 287 天：浇了水，一切正常。
第 288 天：浇了水，一切正常。
第 289 天：浇了水，一切正常。
第 290 天：浇了水，一切正常。
第 291 天：浇了水，一切正常。
第 292 天：浇了水，一切正常。
第 293 天：浇了水，一切正常。
第 294 天：浇了水，一切正常。
第 295 天：浇了水，一切正常。
第 296 天：浇了水，一切正常。
第 297 天：浇了水，一切正常。
第 298 天：浇了水，一切正常。
第 299 天：浇了水，一切正常。
第 300 天：浇了水，一切正常。
第 301 天：浇了水，一切正常。
第 302 天：浇了水，一切正常。
第 303 天：浇了水，一切正常。
第 304 天：浇了水，一切正常。
第 305 天：浇了水，一切正常。
第 306 天：浇了水，一切正常。
第 307 天：浇了水，一切正常。
第 308 天：浇了水，一切正常。
第 309 天：浇了水，一切正常。
第 310 天：浇了水，一切正常。
第 311 天：浇了水，一切正常。
第 312 天：浇了水，一切正常。
第 313 天：浇了水，一切正常。
第 314 天：浇了水，一切正常。
第 315 天：浇了水，一切正常。
第 316 天：浇了水，一切正常。
第 317 天：浇了水，一切正常。
第 318 天：浇了水，一切正常。
第 319 天：浇了水，一切正常。
第 320 天：浇了水，一切正常。
第 321 天：浇了水，一切正常。
第 322 天：浇了水，一切正常。
第 323 天：浇了水，一切正常。
第 324 天：浇了水，一切正常。
第 325 天：浇了水，一切正常。
第 326 天：浇了水，一切正常。
第 327 天：浇了水，一切正常。
第 328 天：浇了水，一切正常。
第 329 天：浇了水，一切正常。
第 330 天：浇了水，一切正常。
第 331 天：浇了水，一切正常。
第 332 天：浇了水，一切正常。
第 333 天：浇了水，一切正常。
第 334 天：浇了水，一切正常。
第 335 天：浇了水，一切正常。
第 336 天：浇了水，一切正常。
第 337 天：浇了水，一切正常。
第 338 天：浇了水，一切正常。
第 339 天：浇了水，一切正常。
第 340 天：浇了水，一切正常。
', true, 7, 'web', 'owner', '2026-12-25T16:42:29.066549Z', '2026-12-25T16:42:29.066567Z', false, false, 11, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 9, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T16:42:29.066586Z', '2026-12-25T16:42:29.066586Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 8, 'project', 'weekly-report', 'short', 'note', 'Title', '每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T16:42:29.066571Z', '2026-12-25T16:42:29.066586Z', false, false, 9, NULL, 'weekly report', NULL, '2026-12-25T16:42:29.066586Z', '', 9, false);
INSERT INTO public.view_current VALUES (72122136349939, 11, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T16:42:29.066606Z', '2026-12-25T16:42:29.066606Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 10, 'project', 'weekly-report', 'lengthy', 'note', 'Title', '第 1 天：浇了水，一切正常。
第 2 天：浇了水，一切正常。
第 3 天：浇了水，一切正常。
第 4 天：浇了水，一切正常。
第 5 天：浇了水，一切正常。
第 6 天：浇了水，一切正常。
第 7 天：浇了水，一切正常。
第 8 天：浇了水，一切正常。
第 9 天：浇了水，一切正常。
第 10 天：浇了水，一切正常。
第 11 天：浇了水，一切正常。
第 12 天：浇了水，一切正常。
第 13 天：浇了水，一切正常。
第 14 天：浇了水，一切正常。
第 15 天：浇了水，一切正常。
第 16 天：浇了水，一切正常。
第 17 天：浇了水，一切正常。
第 18 天：浇了水，一切正常。
第 19 天：浇了水，一切正常。
第 20 天：浇了水，一切正常。
第 21 天：浇了水，一切正常。
第 22 天：浇了水，一切正常。
第 23 天：浇了水，一切正常。
第 24 天：浇了水，一切正常。
第 25 天：浇了水，一切正常。
第 26 天：浇了水，一切正常。
第 27 天：浇了水，一切正常。
第 28 天：浇了水，一切正常。
第 29 天：浇了水，一切正常。
第 30 天：浇了水，一切正常。
第 31 天：浇了水，一切正常。
第 32 天：浇了水，一切正常。
第 33 天：浇了水，一切正常。
第 34 天：浇了水，一切正常。
第 35 天：浇了水，一切正常。
第 36 天：浇了水，一切正常。
第 37 天：浇了水，一切正常。
第 38 天：浇了水，一切正常。
第 39 天：浇了水，一切正常。
第 40 天：浇了水，一切正常。
第 41 天：浇了水，一切正常。
第 42 天：浇了水，一切正常。
第 43 天：浇了水，一切正常。
第 44 天：浇了水，一切正常。
第 45 天：浇了水，一切正常。
第 46 天：浇了水，一切正常。
第 47 天：浇了水，一切正常。
第 48 天：浇了水，一切正常。
第 49 天：浇了水，一切正常。
第 50 天：浇了水，一切正常。
第 51 天：浇了水，一切正常。
第 52 天：浇了水，一切正常。
第 53 天：浇了水，一切正常。
第 54 天：浇了水，一切正常。
第 55 天：浇了水，一切正常。
第 56 天：浇了水，一切正常。
第 57 天：浇了水，一切正常。
第 58 天：浇了水，一切正常。
第 59 天：浇了水，一切正常。
第 60 天：浇了水，一切正常。
第 61 天：浇了水，一切正常。
第 62 天：浇了水，一切正常。
第 63 天：浇了水，一切正常。
第 64 天：浇了水，一切正常。
第 65 天：浇了水，一切正常。
第 66 天：浇了水，一切正常。
第 67 天：浇了水，一切正常。
第 68 天：浇了水，一切正常。
第 69 天：浇了水，一切正常。
第 70 天：浇了水，一切正常。
第 71 天：浇了水，一切正常。
第 72 天：浇了水，一切正常。
第 73 天：浇了水，一切正常。
第 74 天：浇了水，一切正常。
第 75 天：浇了水，一切正常。
第 76 天：浇了水，一切正常。
第 77 天：浇了水，一切正常。
第 78 天：浇了水，一切正常。
第 79 天：浇了水，一切正常。
第 80 天：浇了水，一切正常。
第 81 天：浇了水，一切正常。
第 82 天：浇了水，一切正常。
第 83 天：浇了水，一切正常。
第 84 天：浇了水，一切正常。
第 85 天：浇了水，一切正常。
第 86 天：浇了水，一切正常。
第 87 天：浇了水，一切正常。
第 88 天：浇了水，一切正常。
第 89 天：浇了水，一切正常。
第 90 天：浇了水，一切正常。
第 91 天：浇了水，一切正常。
第 92 天：浇了水，一切正常。
第 93 天：浇了水，一切正常。
第 94 天：浇了水，一切正常。
第 95 天：浇了水，一切正常。
第 96 天：浇了水，一切正常。
第 97 天：浇了水，一切正常。
第 98 天：浇了水，一切正常。
第 99 天：浇了水，一切正常。
第 100 天：浇了水，一切正常。
第 101 天：浇了水，一切正常。
第 102 天：浇了水，一切正常。
第 103 天：浇了水，一切正常。
第 104 天：浇了水，一切正常。
第 105 天：浇了水，一切正常。
第 106 天：浇了水，一切正常。
第 107 天：浇了水，一切正常。
第 108 天：浇了水，一切正常。
第 109 天：浇了水，一切正常。
第 110 天：浇了水，一切正常。
第 111 天：浇了水，一切正常。
第 112 天：浇了水，一切正常。
第 113 天：浇了水，一切正常。
第 114 天：浇了水，一切正常。
第 115 天：浇了水，一切正常。
第 116 天：浇了水，一切正常。
第 117 天：浇了水，一切正常。
第 118 天：浇了水，一切正常。
第 119 天：浇了水，一切正常。
第 120 天：浇了水，一切正常。
第 121 天：浇了水，一切正常。
第 122 天：浇了水，一切正常。
第 123 天：浇了水，一切正常。
第 124 天：浇了水，一切正常。
第 125 天：浇了水，一切正常。
第 126 天：浇了水，一切正常。
第 127 天：浇了水，一切正常。
第 128 天：浇了水，一切正常。
第 129 天：浇了水，一切正常。
第 130 天：浇了水，一切正常。
第 131 天：浇了水，一切正常。
第 132 天：浇了水，一切正常。
第 133 天：浇了水，一切正常。
第 134 天：浇了水，一切正常。
第 135 天：浇了水，一切正常。
第 136 天：浇了水，一切正常。
第 137 天：浇了水，一切正常。
第 138 天：浇了水，一切正常。
第 139 天：浇了水，一切正常。
第 140 天：浇了水，一切正常。
第 141 天：浇了水，一切正常。
第 142 天：浇了水，一切正常。
第 143 天：浇了水，一切正常。
第 144 天：浇了水，一切正常。
第 145 天：浇了水，一切正常。
第 146 天：浇了水，一切正常。
第 147 天：浇了水，一切正常。
第 148 天：浇了水，一切正常。
第 149 天：浇了水，一切正常。
第 150 天：浇了水，一切正常。
第 151 天：浇了水，一切正常。
第 152 天：浇了水，一切正常。
第 153 天：浇了水，一切正常。
第 154 天：浇了水，一切正常。
第 155 天：浇了水，一切正常。
第 156 天：浇了水，一切正常。
第 157 天：浇了水，一切正常。
第 158 天：浇了水，一切正常。
第 159 天：浇了水，一切正常。
第 160 天：浇了水，一切正常。
第 161 天：浇了水，一切正常。
第 162 天：浇了水，一切正常。
第 163 天：浇了水，一切正常。
第 164 天：浇了水，一切正常。
第 165 天：浇了水，一切正常。
第 166 天：浇了水，一切正常。
第 167 天：浇了水，一切正常。
第 168 天：浇了水，一切正常。
第 169 天：浇了水，一切正常。
第 170 天：浇了水，一切正常。
第 171 天：浇了水，一切正常。
第 172 天：浇了水，一切正常。
第 173 天：浇了水，一切正常。
第 174 天：浇了水，一切正常。
第 175 天：浇了水，一切正常。
第 176 天：浇了水，一切正常。
第 177 天：浇了水，一切正常。
第 178 天：浇了水，一切正常。
第 179 天：浇了水，一切正常。
第 180 天：浇了水，一切正常。
第 181 天：浇了水，一切正常。
第 182 天：浇了水，一切正常。
第 183 天：浇了水，一切正常。
第 184 天：浇了水，一切正常。
第 185 天：浇了水，一切正常。
第 186 天：浇了水，一切正常。
第 187 天：浇了水，一切正常。
第 188 天：浇了水，一切正常。
第 189 天：浇了水，一切正常。
第 190 天：浇了水，一切正常。
第 191 天：浇了水，一切正常。
第 192 天：浇了水，一切正常。
第 193 天：浇了水，一切正常。
第 194 天：浇了水，一切正常。
第 195 天：浇了水，一切正常。
第 196 天：浇了水，一切正常。
第 197 天：浇了水，一切正常。
第 198 天：浇了水，一切正常。
第 199 天：浇了水，一切正常。
第 200 天：浇了水，一切正常。
第 201 天：浇了水，一切正常。
第 202 天：浇了水，一切正常。
第 203 天：浇了水，一切正常。
第 204 天：浇了水，一切正常。
第 205 天：浇了水，一切正常。
第 206 天：浇了水，一切正常。
第 207 天：浇了水，一切正常。
第 208 天：浇了水，一切正常。
第 209 天：浇了水，一切正常。
第 210 天：浇了水，一切正常。
第 211 天：浇了水，一切正常。
第 212 天：浇了水，一切正常。
第 213 天：浇了水，一切正常。
第 214 天：浇了水，一切正常。
第 215 天：浇了水，一切正常。
第 216 天：浇了水，一切正常。
第 217 天：浇了水，一切正常。
第 218 天：浇了水，一切正常。
第 219 天：浇了水，一切正常。
第 220 天：浇了水，一切正常。
第 221 天：浇了水，一切正常。
第 222 天：浇了水，一切正常。
第 223 天：浇了水，一切正常。
第 224 天：浇了水，一切正常。
第 225 天：浇了水，一切正常。
第 226 天：浇了水，一切正常。
第 227 天：浇了水，一切正常。
第 228 天：浇了水，一切正常。
第 229 天：浇了水，一切正常。
第 230 天：浇了水，一切正常。
第 231 天：浇了水，一切正常。
第 232 天：浇了水，一切正常。
第 233 天：浇了水，一切正常。
第 234 天：浇了水，一切正常。
第 235 天：浇了水，一切正常。
第 236 天：浇了水，一切正常。
第 237 天：浇了水，一切正常。
第 238 天：浇了水，一切正常。
第 239 天：浇了水，一切正常。
第 240 天：浇了水，一切正常。
第 241 天：浇了水，一切正常。
第 242 天：浇了水，一切正常。
第 243 天：浇了水，一切正常。
第 244 天：浇了水，一切正常。
第 245 天：浇了水，一切正常。
第 246 天：浇了水，一切正常。
第 247 天：浇了水，一切正常。
第 248 天：浇了水，一切正常。
第 249 天：浇了水，一切正常。
第 250 天：浇了水，一切正常。
第 251 天：浇了水，一切正常。
第 252 天：浇了水，一切正常。
第 253 天：浇了水，一切正常。
第 254 天：浇了水，一切正常。
第 255 天：浇了水，一切正常。
第 256 天：浇了水，一切正常。
第 257 天：浇了水，一切正常。
第 258 天：浇了水，一切正常。
第 259 天：浇了水，一切正常。
第 260 天：浇了水，一切正常。
第 261 天：浇了水，一切正常。
第 262 天：浇了水，一切正常。
第 263 天：浇了水，一切正常。
第 264 天：浇了水，一切正常。
第 265 天：浇了水，一切正常。
第 266 天：浇了水，一切正常。
第 267 天：浇了水，一切正常。
第 268 天：浇了水，一切正常。
第 269 天：浇了水，一切正常。
第 270 天：浇了水，一切正常。
第 271 天：浇了水，一切正常。
第 272 天：浇了水，一切正常。
第 273 天：浇了水，一切正常。
第 274 天：浇了水，一切正常。
第 275 天：浇了水，一切正常。
第 276 天：浇了水，一切正常。
第 277 天：浇了水，一切正常。
第 278 天：浇了水，一切正常。
第 279 天：浇了水，一切正常。
第 280 天：浇了水，一切正常。
第 281 天：浇了水，一切正常。
第 282 天：浇了水，一切正常。
第 283 天：浇了水，一切正常。
第 284 天：浇了水，一切正常。
第 285 天：浇了水，一切正常。
第 286 天：浇了水，一切正常。
第 287 天：浇了水，一切正常。
第 288 天：浇了水，一切正常。
第 289 天：浇了水，一切正常。
第 290 天：浇了水，一切正常。
第 291 天：浇了水，一切正常。
第 292 天：浇了水，一切正常。
第 293 天：浇了水，一切正常。
第 294 天：浇了水，一切正常。
第 295 天：浇了水，一切正常。
第 296 天：浇了水，一切正常。
第 297 天：浇了水，一切正常。
第 298 天：浇了水，一切正常。
第 299 天：浇了水，一切正常。
第 300 天：浇了水，一切正常。
第 301 天：浇了水，一切正常。
第 302 天：浇了水，一切正常。
第 303 天：浇了水，一切正常。
第 304 天：浇了水，一切正常。
第 305 天：浇了水，一切正常。
第 306 天：浇了水，一切正常。
第 307 天：浇了水，一切正常。
第 308 天：浇了水，一切正常。
第 309 天：浇了水，一切正常。
第 310 天：浇了水，一切正常。
第 311 天：浇了水，一切正常。
第 312 天：浇了水，一切正常。
第 313 天：浇了水，一切正常。
第 314 天：浇了水，一切正常。
第 315 天：浇了水，一切正常。
第 316 天：浇了水，一切正常。
第 317 天：浇了水，一切正常。
第 318 天：浇了水，一切正常。
第 319 天：浇了水，一切正常。
第 320 天：浇了水，一切正常。
第 321 天：浇了水，一切正常。
第 322 天：浇了水，一切正常。
第 323 天：浇了水，一切正常。
第 324 天：浇了水，一切正常。
第 325 天：浇了水，一切正常。
第 326 天：浇了水，一切正常。
第 327 天：浇了水，一切正常。
第 328 天：浇了水，一切正常。
第 329 天：浇了水，一切正常。
第 330 天：浇了水，一切正常。
第 331 天：浇了水，一切正常。
第 332 天：浇了水，一切正常。
第 333 天：浇了水，一切正常。
第 334 天：浇了水，一切正常。
第 335 天：浇了水，一切正常。
第 336 天：浇了水，一切正常。
第 337 天：浇了水，一切正常。
第 338 天：浇了水，一切正常。
第 339 天：浇了水，一切正常。
第 340 天：浇了水，一切正常。
每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T16:42:29.066590Z', '2026-12-25T16:42:29.066606Z', false, false, 9, NULL, 'weekly report', NULL, '2026-12-25T16:42:29.066606Z', '', 11, false);
INSERT INTO public.view_current VALUES (72122136349939, 12, 'project', 'weekly-report', 'shared', 'note', 'Title', '原文
改正
', true, 4, 'web', 'owner', '2026-12-25T16:42:29.066609Z', '2026-12-25T16:42:29.066632Z', false, true, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 13, 'project', 'weekly-report', 'shared-long', 'note', 'Title', '第 1 天：浇了水，一切正常。
第 2 天：浇了水，一切正常。
第 3 天：浇了水，一切正常。
第 4 天：浇了水，一切正常。
第 5 天：浇了水，一切正常。
第 6 天：浇了水，一切正常。
第 7 天：浇了水，一切正常。
第 8 天：浇了水，一切正常。
第 9 天：浇了水，一切正常。
第 10 天：浇了水，一切正常。
第 11 天：浇了水，一切正常。
第 12 天：浇了水，一切正常。
第 13 天：浇了水，一切正常。
第 14 天：浇了水，一切正常。
第 15 天：浇了水，一切正常。
第 16 天：浇了水，一切正常。
第 17 天：浇了水，一切正常。
第 18 天：浇了水，一切正常。
第 19 天：浇了水，一切正常。
第 20 天：浇了水，一切正常。
第 21 天：浇了水，一切正常。
第 22 天：浇了水，一切正常。
第 23 天：浇了水，一切正常。
第 24 天：浇了水，一切正常。
第 25 天：浇了水，一切正常。
第 26 天：浇了水，一切正常。
第 27 天：浇了水，一切正常。
第 28 天：浇了水，一切正常。
第 29 天：浇了水，一切正常。
第 30 天：浇了水，一切正常。
第 31 天：浇了水，一切正常。
第 32 天：浇了水，一切正常。
第 33 天：浇了水，一切正常。
第 34 天：浇了水，一切正常。
第 35 天：浇了水，一切正常。
第 36 天：浇了水，一切正常。
第 37 天：浇了水，一切正常。
第 38 天：浇了水，一切正常。
第 39 天：浇了水，一切正常。
第 40 天：浇了水，一切正常。
第 41 天：浇了水，一切正常。
第 42 天：浇了水，一切正常。
第 43 天：浇了水，一切正常。
第 44 天：浇了水，一切正常。
第 45 天：浇了水，一切正常。
第 46 天：浇了水，一切正常。
第 47 天：浇了水，一切正常。
第 48 天：浇了水，一切正常。
第 49 天：浇了水，一切正常。
第 50 天：浇了水，一切正常。
第 51 天：浇了水，一切正常。
第 52 天：浇了水，一切正常。
第 53 天：浇了水，一切正常。
第 54 天：浇了水，一切正常。
第 55 天：浇了水，一切正常。
第 56 天：浇了水，一切正常。
第 57 天：浇了水，一切正常。
第 58 天：浇了水，一切正常。
第 59 天：浇了水，一切正常。
第 60 天：浇了水，一切正常。
第 61 天：浇了水，一切正常。
第 62 天：浇了水，一切正常。
第 63 天：浇了水，一切正常。
第 64 天：浇了水，一切正常。
第 65 天：浇了水，一切正常。
第 66 天：浇了水，一切正常。
第 67 天：浇了水，一切正常。
第 68 天：浇了水，一切正常。
第 69 天：浇了水，一切正常。
第 70 天：浇了水，一切正常。
第 71 天：浇了水，一切正常。
第 72 天：浇了水，一切正常。
第 73 天：浇了水，一切正常。
第 74 天：浇了水，一切正常。
第 75 天：浇了水，一切正常。
第 76 天：浇了水，一切正常。
第 77 天：浇了水，一切正常。
第 78 天：浇了水，一切正常。
第 79 天：浇了水，一切正常。
第 80 天：浇了水，一切正常。
第 81 天：浇了水，一切正常。
第 82 天：浇了水，一切正常。
第 83 天：浇了水，一切正常。
第 84 天：浇了水，一切正常。
第 85 天：浇了水，一切正常。
第 86 天：浇了水，一切正常。
第 87 天：浇了水，一切正常。
第 88 天：浇了水，一切正常。
第 89 天：浇了水，一切正常。
第 90 天：浇了水，一切正常。
第 91 天：浇了水，一切正常。
第 92 天：浇了水，一切正常。
第 93 天：浇了水，一切正常。
第 94 天：浇了水，一切正常。
第 95 天：浇了水，一切正常。
第 96 天：浇了水，一切正常。
第 97 天：浇了水，一切正常。
第 98 天：浇了水，一切正常。
第 99 天：浇了水，一切正常。
第 100 天：浇了水，一切正常。
第 101 天：浇了水，一切正常。
第 102 天：浇了水，一切正常。
第 103 天：浇了水，一切正常。
第 104 天：浇了水，一切正常。
第 105 天：浇了水，一切正常。
第 106 天：浇了水，一切正常。
第 107 天：浇了水，一切正常。
第 108 天：浇了水，一切正常。
第 109 天：浇了水，一切正常。
第 110 天：浇了水，一切正常。
第 111 天：浇了水，一切正常。
第 112 天：浇了水，一切正常。
第 113 天：浇了水，一切正常。
第 114 天：浇了水，一切正常。
第 115 天：浇了水，一切正常。
第 116 天：浇了水，一切正常。
第 117 天：浇了水，一切正常。
第 118 天：浇了水，一切正常。
第 119 天：浇了水，一切正常。
第 120 天：浇了水，一切正常。
第 121 天：浇了水，一切正常。
第 122 天：浇了水，一切正常。
第 123 天：浇了水，一切正常。
第 124 天：浇了水，一切正常。
第 125 天：浇了水，一切正常。
第 126 天：浇了水，一切正常。
第 127 天：浇了水，一切正常。
第 128 天：浇了水，一切正常。
第 129 天：浇了水，一切正常。
第 130 天：浇了水，一切正常。
第 131 天：浇了水，一切正常。
第 132 天：浇了水，一切正常。
第 133 天：浇了水，一切正常。
第 134 天：浇了水，一切正常。
第 135 天：浇了水，一切正常。
第 136 天：浇了水，一切正常。
第 137 天：浇了水，一切正常。
第 138 天：浇了水，一切正常。
第 139 天：浇了水，一切正常。
第 140 天：浇了水，一切正常。
第 141 天：浇了水，一切正常。
第 142 天：浇了水，一切正常。
第 143 天：浇了水，一切正常。
第 144 天：浇了水，一切正常。
第 145 天：浇了水，一切正常。
第 146 天：浇了水，一切正常。
第 147 天：浇了水，一切正常。
第 148 天：浇了水，一切正常。
第 149 天：浇了水，一切正常。
第 150 天：浇了水，一切正常。
第 151 天：浇了水，一切正常。
第 152 天：浇了水，一切正常。
第 153 天：浇了水，一切正常。
第 154 天：浇了水，一切正常。
第 155 天：浇了水，一切正常。
第 156 天：浇了水，一切正常。
第 157 天：浇了水，一切正常。
第 158 天：浇了水，一切正常。
第 159 天：浇了水，一切正常。
第 160 天：浇了水，一切正常。
第 161 天：浇了水，一切正常。
第 162 天：浇了水，一切正常。
第 163 天：浇了水，一切正常。
第 164 天：浇了水，一切正常。
第 165 天：浇了水，一切正常。
第 166 天：浇了水，一切正常。
第 167 天：浇了水，一切正常。
第 168 天：浇了水，一切正常。
第 169 天：浇了水，一切正常。
第 170 天：浇了水，一切正常。
第 171 天：浇了水，一切正常。
第 172 天：浇了水，一切正常。
第 173 天：浇了水，一切正常。
第 174 天：浇了水，一切正常。
第 175 天：浇了水，一切正常。
第 176 天：浇了水，一切正常。
第 177 天：浇了水，一切正常。
第 178 天：浇了水，一切正常。
第 179 天：浇了水，一切正常。
第 180 天：浇了水，一切正常。
第 181 天：浇了水，一切正常。
第 182 天：浇了水，一切正常。
第 183 天：浇了水，一切正常。
第 184 天：浇了水，一切正常。
第 185 天：浇了水，一切正常。
第 186 天：浇了水，一切正常。
第 187 天：浇了水，一切正常。
第 188 天：浇了水，一切正常。
第 189 天：浇了水，一切正常。
第 190 天：浇了水，一切正常。
第 191 天：浇了水，一切正常。
第 192 天：浇了水，一切正常。
第 193 天：浇了水，一切正常。
第 194 天：浇了水，一切正常。
第 195 天：浇了水，一切正常。
第 196 天：浇了水，一切正常。
第 197 天：浇了水，一切正常。
第 198 天：浇了水，一切正常。
第 199 天：浇了水，一切正常。
第 200 天：浇了水，一切正常。
第 201 天：浇了水，一切正常。
第 202 天：浇了水，一切正常。
第 203 天：浇了水，一切正常。
第 204 天：浇了水，一切正常。
第 205 天：浇了水，一切正常。
第 206 天：浇了水，一切正常。
第 207 天：浇了水，一切正常。
第 208 天：浇了水，一切正常。
第 209 天：浇了水，一切正常。
第 210 天：浇了水，一切正常。
第 211 天：浇了水，一切正常。
第 212 天：浇了水，一切正常。
第 213 天：浇了水，一切正常。
第 214 天：浇了水，一切正常。
第 215 天：浇了水，一切正常。
第 216 天：浇了水，一切正常。
第 217 天：浇了水，一切正常。
第 218 天：浇了水，一切正常。
第 219 天：浇了水，一切正常。
第 220 天：浇了水，一切正常。
第 221 天：浇了水，一切正常。
第 222 天：浇了水，一切正常。
第 223 天：浇了水，一切正常。
第 224 天：浇了水，一切正常。
第 225 天：浇了水，一切正常。
第 226 天：浇了水，一切正常。
第 227 天：浇了水，一切正常。
第 228 天：浇了水，一切正常。
第 229 天：浇了水，一切正常。
第 230 天：浇了水，一切正常。
第 231 天：浇了水，一切正常。
第 232 天：浇了水，一切正常。
第 233 天：浇了水，一切正常。
第 234 天：浇了水，一切正常。
第 235 天：浇了水，一切正常。
第 236 天：浇了水，一切正常。
第 237 天：浇了水，一切正常。
第 238 天：浇了水，一切正常。
第 239 天：浇了水，一切正常。
第 240 天：浇了水，一切正常。
第 241 天：浇了水，一切正常。
第 242 天：浇了水，一切正常。
第 243 天：浇了水，一切正常。
第 244 天：浇了水，一切正常。
第 245 天：浇了水，一切正常。
第 246 天：浇了水，一切正常。
第 247 天：浇了水，一切正常。
第 248 天：浇了水，一切正常。
第 249 天：浇了水，一切正常。
第 250 天：浇了水，一切正常。
第 251 天：浇了水，一切正常。
第 252 天：浇了水，一切正常。
第 253 天：浇了水，一切正常。
第 254 天：浇了水，一切正常。
第 255 天：浇了水，一切正常。
第 256 天：浇了水，一切正常。
第 257 天：浇了水，一切正常。
第 258 天：浇了水，一切正常。
第 259 天：浇了水，一切正常。
第 260 天：浇了水，一切正常。
第 261 天：浇了水，一切正常。
第 262 天：浇了水，一切正常。
第 263 天：浇了水，一切正常。
第 264 天：浇了水，一切正常。
第 265 天：浇了水，一切正常。
第 266 天：浇了水，一切正常。
第 267 天：浇了水，一切正常。
第 268 天：浇了水，一切正常。
第 269 天：浇了水，一切正常。
第 270 天：浇了水，一切正常。
第 271 天：浇了水，一切正常。
第 272 天：浇了水，一切正常。
第 273 天：浇了水，一切正常。
第 274 天：浇了水，一切正常。
第 275 天：浇了水，一切正常。
第 276 天：浇了水，一切正常。
第 277 天：浇了水，一切正常。
第 278 天：浇了水，一切正常。
第 279 天：浇了水，一切正常。
第 280 天：浇了水，一切正常。
第 281 天：浇了水，一切正常。
第 282 天：浇了水，一切正常。
第 283 天：浇了水，一切正常。
第 284 天：浇了水，一切正常。
第 285 天：浇了水，一切正常。
第 286 天：浇了水，一切正常。
第 287 天：浇了水，一切正常。
第 288 天：浇了水，一切正常。
第 289 天：浇了水，一切正常。
第 290 天：浇了水，一切正常。
第 291 天：浇了水，一切正常。
第 292 天：浇了水，一切正常。
第 293 天：浇了水，一切正常。
第 294 天：浇了水，一切正常。
第 295 天：浇了水，一切正常。
第 296 天：浇了水，一切正常。
第 297 天：浇了水，一切正常。
第 298 天：浇了水，一切正常。
第 299 天：浇了水，一切正常。
第 300 天：浇了水，一切正常。
第 301 天：浇了水，一切正常。
第 302 天：浇了水，一切正常。
第 303 天：浇了水，一切正常。
第 304 天：浇了水，一切正常。
第 305 天：浇了水，一切正常。
第 306 天：浇了水，一切正常。
第 307 天：浇了水，一切正常。
第 308 天：浇了水，一切正常。
第 309 天：浇了水，一切正常。
第 310 天：浇了水，一切正常。
第 311 天：浇了水，一切正常。
第 312 天：浇了水，一切正常。
第 313 天：浇了水，一切正常。
第 314 天：浇了水，一切正常。
第 315 天：浇了水，一切正常。
第 316 天：浇了水，一切正常。
第 317 天：浇了水，一切正常。
第 318 天：浇了水，一切正常。
第 319 天：浇了水，一切正常。
第 320 天：浇了水，一切正常。
第 321 天：浇了水，一切正常。
第 322 天：浇了水，一切正常。
第 323 天：浇了水，一切正常。
第 324 天：浇了水，一切正常。
第 325 天：浇了水，一切正常。
第 326 天：浇了水，一切正常。
第 327 天：浇了水，一切正常。
第 328 天：浇了水，一切正常。
第 329 天：浇了水，一切正常。
第 330 天：浇了水，一切正常。
第 331 天：浇了水，一切正常。
第 332 天：浇了水，一切正常。
第 333 天：浇了水，一切正常。
第 334 天：浇了水，一切正常。
第 335 天：浇了水，一切正常。
第 336 天：浇了水，一切正常。
第 337 天：浇了水，一切正常。
第 338 天：浇了水，一切正常。
第 339 天：浇了水，一切正常。
第 340 天：浇了水，一切正常。
改正
', true, 4, 'web', 'owner', '2026-12-25T16:42:29.066621Z', '2026-12-25T16:42:29.066632Z', false, true, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (72122136349939, 14, 'project', 'weekly-report', 'proposed', 'note', 'Title', '等待批准', true, 1, 'connection', 'G', '2026-12-25T16:42:29.066647Z', '2026-12-25T16:42:29.066647Z', false, false, 1, NULL, 'proposal', NULL, NULL, '', NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 5, 1, 1, 'memory.created', '2026-12-25T16:42:29.066512Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 6, 1, 2, 'memory.revised', '2026-12-25T16:42:29.066517Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 7, 1, 3, 'memory.appended', '2026-12-25T16:42:29.066521Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 8, 1, 4, 'memory.restored', '2026-12-25T16:42:29.066523Z', 'web', '58b0194275b958e2', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 9, 2, 1, 'memory.created', '2026-12-25T16:42:29.066524Z', 'web', '58b0194275b958e2', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 10, 2, 2, 'memory.note_edited', '2026-12-25T16:42:29.066525Z', 'web', '58b0194275b958e2', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 11, 2, 3, 'memory.converted', '2026-12-25T16:42:29.066526Z', 'web', '58b0194275b958e2', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 12, 2, 4, 'memory.access_changed', '2026-12-25T16:42:29.066527Z', 'web', '58b0194275b958e2', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 13, 2, 5, 'memory.moved', '2026-12-25T16:42:29.066528Z', 'web', '58b0194275b958e2', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 14, 2, 6, 'memory.archived', '2026-12-25T16:42:29.066529Z', 'web', '58b0194275b958e2', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 15, 2, 7, 'memory.unarchived', '2026-12-25T16:42:29.066530Z', 'web', '58b0194275b958e2', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 17, 3, 2, 'memory.erased', '2026-12-25T16:42:29.066535Z', 'web', '58b0194275b958e2', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (72122136349939, 18, 4, 1, 'memory.created', '2026-12-25T16:42:29.066536Z', 'web', '58b0194275b958e2', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 19, 4, 2, 'memory.revised', '2026-12-25T16:42:29.066541Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 20, 5, 1, 'memory.created', '2026-12-25T16:42:29.066545Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 22, 4, 3, 'memory.reverted', '2026-12-25T16:42:29.066546Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 23, 5, 2, 'memory.archived', '2026-12-25T16:42:29.066546Z', 'web', '58b0194275b958e2', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 24, 6, 1, 'memory.created', '2026-12-25T16:42:29.066547Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 26, 7, 1, 'memory.created', '2026-12-25T16:42:29.066549Z', 'web', '58b0194275b958e2', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 27, 7, 2, 'memory.note_edited', '2026-12-25T16:42:29.066550Z', 'web', '58b0194275b958e2', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 28, 7, 3, 'memory.converted', '2026-12-25T16:42:29.066551Z', 'web', '58b0194275b958e2', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 29, 7, 4, 'memory.access_changed', '2026-12-25T16:42:29.066552Z', 'web', '58b0194275b958e2', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 30, 7, 5, 'memory.moved', '2026-12-25T16:42:29.066553Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 31, 7, 6, 'memory.archived', '2026-12-25T16:42:29.066554Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 32, 7, 7, 'memory.unarchived', '2026-12-25T16:42:29.066555Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 33, 7, 8, 'memory.restored', '2026-12-25T16:42:29.066556Z', 'web', '58b0194275b958e2', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 34, 7, 9, 'memory.appended', '2026-12-25T16:42:29.066561Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 35, 7, 10, 'memory.revised', '2026-12-25T16:42:29.066566Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 36, 7, 11, 'memory.reverted', '2026-12-25T16:42:29.066567Z', 'web', '58b0194275b958e2', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 4, 4, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 37, 8, 1, 'memory.created', '2026-12-25T16:42:29.066571Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'keywords', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 38, 8, 2, 'memory.edited', '2026-12-25T16:42:29.066575Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 39, 8, 3, 'memory.locked', '2026-12-25T16:42:29.066577Z', 'web', '58b0194275b958e2', 'owner', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 40, 8, 4, 'memory.pinned', '2026-12-25T16:42:29.066578Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 41, 8, 5, 'memory.unlocked', '2026-12-25T16:42:29.066579Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 42, 8, 6, 'memory.unpinned', '2026-12-25T16:42:29.066580Z', 'web', '58b0194275b958e2', 'owner', 4, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 43, 8, 7, 'memory.retired', '2026-12-25T16:42:29.066581Z', 'web', '58b0194275b958e2', 'owner', 5, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 44, 8, 8, 'memory.revived', '2026-12-25T16:42:29.066582Z', 'web', '58b0194275b958e2', 'owner', 6, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 45, 9, 1, 'memory.created', '2026-12-25T16:42:29.066586Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 46, 8, 9, 'memory.superseded', '2026-12-25T16:42:29.066586Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 47, 10, 1, 'memory.created', '2026-12-25T16:42:29.066590Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'keywords', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 48, 10, 2, 'memory.edited', '2026-12-25T16:42:29.066595Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 49, 10, 3, 'memory.locked', '2026-12-25T16:42:29.066597Z', 'web', '58b0194275b958e2', 'owner', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 50, 10, 4, 'memory.pinned', '2026-12-25T16:42:29.066598Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 51, 10, 5, 'memory.unlocked', '2026-12-25T16:42:29.066599Z', 'web', '58b0194275b958e2', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 52, 10, 6, 'memory.unpinned', '2026-12-25T16:42:29.066600Z', 'web', '58b0194275b958e2', 'owner', 4, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 53, 10, 7, 'memory.retired', '2026-12-25T16:42:29.066601Z', 'web', '58b0194275b958e2', 'owner', 5, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 54, 10, 8, 'memory.revived', '2026-12-25T16:42:29.066602Z', 'web', '58b0194275b958e2', 'owner', 6, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 55, 11, 1, 'memory.created', '2026-12-25T16:42:29.066606Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 56, 10, 9, 'memory.superseded', '2026-12-25T16:42:29.066606Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 58, 12, 1, 'memory.created', '2026-12-25T16:42:29.066609Z', 'web', '58b0194275b958e2', 'owner', 1, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 59, 12, 2, 'memory.appended', '2026-12-25T16:42:29.066614Z', 'connection', '5', 'G', 2, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 60, 12, 3, 'memory.edited', '2026-12-25T16:42:29.066619Z', 'connection', '2', 'B', 3, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 61, 13, 1, 'memory.created', '2026-12-25T16:42:29.066621Z', 'web', '58b0194275b958e2', 'owner', 1, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 62, 13, 2, 'memory.appended', '2026-12-25T16:42:29.066625Z', 'connection', '5', 'G', 2, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 63, 13, 3, 'memory.edited', '2026-12-25T16:42:29.066630Z', 'connection', '2', 'B', 3, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 64, 12, 4, 'memory.undone', '2026-12-25T16:42:29.066632Z', 'web', '58b0194275b958e2', 'owner', 4, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, 5, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 65, 13, 4, 'memory.undone', '2026-12-25T16:42:29.066632Z', 'web', '58b0194275b958e2', 'owner', 4, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, 5, NULL, false);
INSERT INTO public.view_history VALUES (72122136349939, 74, 14, 1, 'memory.created', '2026-12-25T16:42:29.066647Z', 'connection', '7', 'G', 1, 'project', 'weekly-report', 'proposed', 'note', 'Title', true, false, 'keywords', NULL, NULL, 'owner', false);
INSERT INTO public.view_search VALUES (72122136349939, 1, 8, 'project', 'weekly-report', '\x010000000000000008000000000000001b6b7a0278630600a2d898eb779948fa3aefc7130824afd8000000001e00000004040100', '\x6a44fc043f11a911483e4004', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872');
INSERT INTO public.view_search VALUES (72122136349939, 2, 15, 'global', NULL, '\x02000000000000000f00000000000000206b7a02786306009faedbc74b5f5dff1c45e15b19c750d2000000001c00000000000100', '\x6a44fc043f11a91142bff719', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a');
INSERT INTO public.view_search VALUES (72122136349939, 4, 22, 'project', 'other-project', '\x04000000000000001600000000000000326b7a02786306008e531e164e3f02020653350ecbeb60ab000000001c00000000000100', '\x6a44fc043f11a911', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f538765');
INSERT INTO public.view_search VALUES (72122136349939, 5, 23, 'project', 'other-project', '\x05000000000000001700000000000000316b7a02786306007e95c85bbaba9dd5113146478b89f08a000000001c00000000000101', '\x6a44fc043f11a9118e3f9413', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b');
INSERT INTO public.view_search VALUES (72122136349939, 6, 24, 'private', NULL, '\x06000000000000001800000000000000336b7a027863060050b6c3a892c79a3a3c2f4119b184af67000000001600000000000000', '\xc3d9a913', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '\x', '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b');
INSERT INTO public.view_search VALUES (72122136349939, 7, 36, 'project', 'weekly-report', '\x07000000000000002400000000000000476b7a0278630600f98465f4d7cd9710e06abfcee3fccdb500000000102f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e893082df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000');
INSERT INTO public.view_search VALUES (72122136349939, 9, 45, 'project', 'weekly-report', '\x09000000000000002d000000000000005a6b7a0278630600ad2f7b61533c8ff77ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a9111412e511770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (72122136349939, 8, 46, 'project', 'weekly-report', '\x08000000000000002e000000000000005a6b7a0278630600d192ce4a98d06118ab0955ab0313690c090000005e00000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee85181412e511', '\x0000000000000000000200020000000001000003000200000000000100000000000001040000080000000000000000000000000800000000000000080200000000000000000000000000000004800000000000040000000000000002080000000080000000000000000008000000000002000000000400000000000000000000', '\x7469746c65207765656b6c79207265706f727420e3808220', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a00cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (72122136349939, 11, 55, 'project', 'weekly-report', '\x0b0000000000000037000000000000006e6b7a0278630600a6309fe07e6868fc7ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a91129536018770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (72122136349939, 10, 56, 'project', 'weekly-report', '\x0a0000000000000038000000000000006e6b7a02786306005b87c011673987a0b89286cee608a6390b000000562f000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee8518f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e8930829536018', '\x71055a38dcb20955075ba8cab068d50749b068b7654e0749a969f461c40768e171cc65648166a9214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a1e5ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c65207765656b6c79207265706f72742031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (72122136349939, 12, 64, 'project', 'weekly-report', '\x0c000000000000004000000000000000886b7a02786306000b0ad82f7ea9db7c2165ca0ef3916c15000000002400000000000100', '\x6a44fc043f11a911abd3e01d', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f53876520003965636b2000');
INSERT INTO public.view_search VALUES (72122136349939, 13, 65, 'project', 'weekly-report', '\x0d000000000000004100000000000000886b7a02786306004c3f9b6de8abbbf2a96561d171fa2ccd00000000162f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e89308abd3e01d2df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e023020003965636b2000');
INSERT INTO public.view_search VALUES (72122136349939, 14, 74, 'project', 'weekly-report', '\x0e000000000000004a00000000000000976b7a0278630600e0967cb87df9cada5e803958c29c0e42000000004400000000000100', '\x6a44fc04b1adf0113f11a911e4f8a504e4f8a504', '\x0000000000000000000200000000000000010000000000000000000000000000000001000008000000000100000000400008000000000000008000000080000000000000000000000000000000000000200000000000000000000000000000000080000000000000000008000000000000000000000001000000000000000000', '\x7469746c652070726f706f73616c20', '\x7400690074006c0065002000700072006f0070006f00730061006c000a007400690074006c0065002000700072006f0070006f00730061006c000a00497b855f7962c651');
INSERT INTO public.view_search VALUES (72122136349939, 3, 17, NULL, NULL, '\x03000000000000001100000000000000000000000000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL, NULL);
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
ALTER TABLE ONLY public.oauth_clients
    ADD CONSTRAINT oauth_clients_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.oauth_consents
    ADD CONSTRAINT oauth_consents_code_hash_key UNIQUE (code_hash);
ALTER TABLE ONLY public.oauth_consents
    ADD CONSTRAINT oauth_consents_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.oauth_tokens
    ADD CONSTRAINT oauth_tokens_access_hash_key UNIQUE (access_hash);
ALTER TABLE ONLY public.oauth_tokens
    ADD CONSTRAINT oauth_tokens_pkey PRIMARY KEY (refresh_hash);
ALTER TABLE ONLY public.project_names
    ADD CONSTRAINT project_names_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (account, id);
ALTER TABLE ONLY public.read_coverage
    ADD CONSTRAINT read_coverage_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY public.reads
    ADD CONSTRAINT reads_pkey PRIMARY KEY (account, day, connection, memory, revision, tool, title_only);
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.vector_progress
    ADD CONSTRAINT vector_progress_pkey PRIMARY KEY (account);
ALTER TABLE ONLY public.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (account, id);
ALTER TABLE ONLY public.view_audience
    ADD CONSTRAINT view_audience_pkey PRIMARY KEY (generation, seq);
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
CREATE INDEX oauth_tokens_by_key ON public.oauth_tokens USING btree (key_hash);
CREATE INDEX proposals_by_status ON public.proposals USING btree (account, status, connection, id);
CREATE INDEX proposals_erased ON public.proposals USING btree (account) WHERE erased;
CREATE INDEX reads_by_memory ON public.reads USING btree (account, memory, last_at);
CREATE INDEX submissions_by_expiry ON public.submissions USING btree (expires_at);
CREATE INDEX view_audience_lookup ON public.view_audience USING btree (id, generation);
CREATE INDEX view_current_lookup ON public.view_current USING btree (memory_key, project_key, generation);
CREATE INDEX view_history_lookup ON public.view_history USING btree (id, generation, version);
CREATE INDEX view_search_lookup ON public.view_search USING btree (generation, seq);
CREATE TRIGGER events_refuse_rewriting BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewriting();
