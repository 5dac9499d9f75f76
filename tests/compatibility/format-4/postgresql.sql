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
CREATE TABLE public.rollbacks (
    account text NOT NULL COLLATE pg_catalog."C",
    "time" text NOT NULL COLLATE pg_catalog."C",
    backup_time text COLLATE pg_catalog."C",
    revision_floor bigint NOT NULL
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
INSERT INTO public.accounts VALUES ('f18529a5da1e052e', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\x5b6d261227badd479ba94c5324a4844b73e89996cd61fce32c12f96540f8fb31', 2, 'f2929341cbd9df0f18bcd624d72b23269cefae73fe01a0495a11734804074c65', '2026-12-31T02:46:23.964876Z', 0, 0, 135472403390908, 'current:3 history:2 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('12aab63c8200d841', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-31T02:46:23.965030Z', 'cli', '\xcd261e0168d81636fb8f80e2f48774a9aef10a806d8fb449bb04bbeb3f3b3639', 86, 'ff51b0b62b582f1e3263ea52352694a8606e068bdb29584efa40a324a626efce', '2026-12-31T02:46:23.965030Z', 14, 13, 86924536624820, 'current:3 history:2 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'owner', '$argon2id$v=19$m=8,t=1,p=1$Kor2TbffDdKhpTBzSzeAkw$GeJwQgfDiSm7vahl6uCpehwT4ujqVYMvQ7wZ8aptIaI');
INSERT INTO public.claims VALUES ('12aab63c8200d841', 'c11cdc82461103064c2f2c658e8f1e70', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '9808c285acf382b20886762037ab71f8', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '1d125f167b3ea82e093d5b2a33bd9aef', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('12aab63c8200d841', 'b2a70f600d4c005e523316324b625d72', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '2b60629d6aec929a67f909c764a499b3', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '8a1db011f58e4b5c8f320bc0ee9ac6e3', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '424e0f63a0a22f1014e4927b82fcd11e', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '342538f46a78a5e754f090a054448645', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '33ec88d9a7e5499f6600e2df0a5c43db', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('12aab63c8200d841', 'fb699fce5fc08e5021751a6b09f94171', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '78ef00c7652f2c9dcc7740fa4f2d310b', 7, 7, true, 36);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '1496be44d0cb15c62b2bb129804bc182', 8, 7, true, 46);
INSERT INTO public.claims VALUES ('12aab63c8200d841', 'fbe59ae8e0e9282caed1545ba2b9b335', 9, 1, true, 45);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '1fe038b880b223077b957a9361001d2a', 10, 7, true, 56);
INSERT INTO public.claims VALUES ('12aab63c8200d841', 'ac8c14b3bffa8f2794b83cbbb53bbd02', 11, 1, true, 55);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '7768cf79c68df05c2fd1f2bb865697c0', 12, 4, true, 64);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '455f19f7d604543ca9416de669a904c2', 13, 4, true, 65);
INSERT INTO public.claims VALUES ('12aab63c8200d841', '79e936f56bda7f0aa1b817f0c8e1c6e4', 14, 1, true, 75);
INSERT INTO public.connection_use VALUES ('12aab63c8200d841', 1, '2026-12-31T02:46:23.964879Z', 29978086, 1);
INSERT INTO public.connection_use VALUES ('12aab63c8200d841', 2, '2026-12-31T02:46:23.964884Z', 29978086, 1);
INSERT INTO public.connection_use VALUES ('12aab63c8200d841', 3, '2026-12-31T02:46:23.964908Z', 29978086, 1);
INSERT INTO public.connection_use VALUES ('12aab63c8200d841', 4, '2026-12-31T02:46:23.964929Z', 29978086, 1);
INSERT INTO public.connection_use VALUES ('12aab63c8200d841', 5, '2026-12-31T02:46:23.964982Z', 29978086, 1);
INSERT INTO public.connection_use VALUES ('12aab63c8200d841', 7, '2026-12-31T02:46:23.965011Z', 29978086, 1);
INSERT INTO public.connections VALUES ('12aab63c8200d841', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-31T02:46:23.964874Z', '2027-03-31T02:46:23.964874Z', NULL, '91d2', '250c37122622be5ced38c527f79d1c9513316b3146aa99a9d8b973fbc477544f');
INSERT INTO public.connections VALUES ('12aab63c8200d841', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-31T02:46:23.964918Z', '2027-03-31T02:46:23.964918Z', NULL, '97c4', '3df44a809cf8816af037a2d215e345b14b75283c72be1b826054492f9260bc19');
INSERT INTO public.connections VALUES ('12aab63c8200d841', 7, 'G', 'weekly-report', 'review', 'none', '2026-12-31T02:46:23.965008Z', '2027-03-31T02:46:23.965008Z', NULL, '77cb', '4948c0f366f6fec29526996cdfc676bf0a06698491c0eeb1f7dd6a0cc7925b08');
INSERT INTO public.connections VALUES ('12aab63c8200d841', 3, 'C', 'other-project', 'write', 'none', '2026-12-31T02:46:23.964875Z', '2027-03-31T02:46:23.964875Z', '2026-12-31T02:46:23.964915Z', 'cc31', '552b6337d7d618521c345e8e9e457546252642095e5007f5d04808f8f09bc2e8');
INSERT INTO public.connections VALUES ('f18529a5da1e052e', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-31T02:46:23.964876Z', '2027-03-31T02:46:23.964876Z', NULL, '26b6', '55996cacd1d16e8de30660c8498113de609e00662410434dd377db2801be5e0f');
INSERT INTO public.connections VALUES ('12aab63c8200d841', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-31T02:46:23.964873Z', '2027-03-31T02:46:23.964873Z', NULL, '5e6e', '92ae749ddc3640c862b86f22e6e9acacf1d016e68bb8163a8e5b8aed7c51358d');
INSERT INTO public.connections VALUES ('12aab63c8200d841', 6, 'F', 'weekly-report,other-project,', 'write', 'none', '2026-12-31T02:46:23.965004Z', '2027-12-31T02:46:23.965005Z', '2026-12-31T02:46:23.965007Z', '86e3', 'e829e2ea80d0c8b9239347885ea3c706ab4ae8bc23e0a0f69b2bc49537598039');
INSERT INTO public.connections VALUES ('12aab63c8200d841', 5, 'G', 'weekly-report', 'write', 'none', '2026-12-31T02:46:23.964978Z', '2027-03-31T02:46:23.964978Z', NULL, '7113', 'e8f008333aafc528d486127773b12c6e9c435c82127c63dc465cba40b117d73e');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'connection/1', '\xb0b4ced23868e2da48b24c158e4aab7af3a8f0d7696170912ca8fc381d62abc2');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'connection/2', '\x1c6a5221d18dafcd6a52ef10978a087238a5b01627c158f4dc94b9f58ff3b1c2');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'connection/3', '\x5b292101530d74d5ab0e1de8d2a94adcd3bbb5b2da6c255abe072c6d20481050');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'connection/4', '\xc09dc2f6b85ba1a8ef9bec3898b77b3d175472cd2eb51fd95f07ddb5da7dfa86');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'connection/5', '\x3fcd4074cba41e7dd228d262b34b0d82d4ac2c77c21d681fcc36e82150c7c57c');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'connection/6', '\xf1970d5ffbdf4e3cb4210edf51066f079b18fa26389fcc192b47589c3e8f8b55');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'connection/7', '\x23620468c766c3969314a1435f467c522128c5e34c37f8e975c48fd0792f3ca1');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/1', '\x5358c194feac9fa3f1764c6273cfc14ccd46b3cb4bb81b0f2d529f317039a6a9');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/10', '\x45e97517ff75c3718fe790e927b45ce203cd13dac2ca9241747c06bee2104e41');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/11', '\x45f0e10c2ad3bbea1c308ab1a5d2b9501646bd8d276170fd20269890e25aec5e');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/12', '\x5254c43cdf168c7faaf0554d86c77615b743e9b45b3f01aed7fe508ced14aa26');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/13', '\x82ca532d145ae808f8e53188d4fe2b1a49b4799530d91b33530117b092175a39');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/14', '\x5cb4a25f8bcdde051222673044affb2a8b8924fa162da3f45aa2d19d9b954b09');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/2', '\x4d107d48e453aaf174d150c25697fdd4bbb1be9073085c5cd86217290985acb9');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/4', '\x9f2eb3953c61c1346834ce8bbf904c2b21f8bdec2cfdcd65e7aa71015bff0e4d');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/5', '\x715a2222ac4101820c28ae983c4441072693bef938aee7245b1600b152e7a983');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/6', '\x3ea6e74b2324abf415474ad935265eb2e58ebe598a5122f73181df48c29eab6f');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/7', '\x1b921bd8ae622f5682e7ead92210f355ab3828a6d7fe247d5d9029ccaea50e00');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/8', '\x259108124cf779ea83c502677df3e8379559805183f8b28db93e0828ba90c80a');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'memory/9', '\x3ff8789e9662d76bc6bab6a3a8eb8026958988f63815d244001e752bb516bd37');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'proposal/1', '\x4fc34e504d9d3377d0d57ac7aafe295fe2fe5fb175d56105ff7b676e965a6691');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'proposal/3', '\xbf07fa16311f73847a0ea215dee1fa35547629b1f74895711981b6e3ffcf0915');
INSERT INTO public.data_keys VALUES ('12aab63c8200d841', 'rename/1', '\x7b623dafa14a007ede68618bcba9d8dd49a1e071fe78866f14c9049bfcf08e3f');
INSERT INTO public.data_keys VALUES ('f18529a5da1e052e', 'connection/1', '\xc905c8568987284d718a9742838bbeaa8338ae0d2bc3b2d93ed56c353535299a');
INSERT INTO public.events VALUES ('12aab63c8200d841', 1, 'account', 1, 'account.created', 1, '2026-12-31T02:46:23.964869Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, 'a55c74524ff0eb547c3be43cc106a4dbb48a14eaea211262ae4b2e48698f28ec');
INSERT INTO public.events VALUES ('12aab63c8200d841', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-31T02:46:23.964873Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-31T02:46:23.964873Z","global_access":"none","mode":"write","name":"A"}', '\x9695c614366b9534d9cb9c8870f99b3e5ebaeacbb0e339be4973dc8f47cde803e05090903e6982655798687c0c8441166d6c8a3f74958e7e8df62b', '69e47a882b62cb852f2a54472ec281d86ff9e7b0498e073cef9f3a05f233d3a5');
INSERT INTO public.events VALUES ('12aab63c8200d841', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-31T02:46:23.964874Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-31T02:46:23.964874Z","global_access":"none","mode":"write","name":"B"}', '\xe0ebdc959c925438e136c54a9a4b27a0ff5874a266392673918f390f3f4b5c12eb6e9a9c07604ae4f471a16137435c2a9530cc17395ae99ccde60c', '135dfe7fee9778ecb88dced805e5a3d00e0e5fa45b2de709479995965eb8f846');
INSERT INTO public.events VALUES ('12aab63c8200d841', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-31T02:46:23.964875Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-31T02:46:23.964875Z","global_access":"none","mode":"write","name":"C"}', '\x4eb4f7172c55982edaac95e41e76668974b3dbae900c0abc25c895fa3b4ce2002c78733c95bf105d41bb4f3b0f6919f43fe4fed22b10bc3110baba', 'c88b5483d71bf1bd2f872c912afcb36d24e3286c2587936f74f9ba52ee79b15a');
INSERT INTO public.events VALUES ('12aab63c8200d841', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-31T02:46:23.964881Z', 'connection', '1', 'A', '7142a2ef5a4e3c9c9fc29e362dcb288f', '{"agent_access":true,"changed":[],"claim":"c11cdc82461103064c2f2c658e8f1e70","created_at":"2026-12-31T02:46:23.964881Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\x2fabb4c79e7b7100ff670d877e4e891a02b651501c486a3b0ed46a600443f7a9b1b73f801426de08c82cca54b1a589d3928c9815a77bc70e1367749c765b1f4fe937e616a21a24bc8e43cacca5bf05000acdbba639f593df80e17f33b9993889540be3b834de92f4d5820b1de6cef415e24a399baf7d50a63596d94f303c905b0573cdbe4face8ca17ccedf6badd74fa67eedbe59dcd8e2b4bcd194046a3949f49707ea04511eac44bca8b3f02ea9e64184f9c468fe8e17c78242fc3', '995d3529b63485029e141135dfb7ca98e28ac8b34a362e3bec5318f9222c06f7');
INSERT INTO public.events VALUES ('12aab63c8200d841', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-31T02:46:23.964886Z', 'connection', '2', 'B', 'de22856252a99e99e3a09562505599ea', '{"agent_access":true,"changed":["body"],"claim":"c11cdc82461103064c2f2c658e8f1e70","created_at":"2026-12-31T02:46:23.964881Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\x8b2555f0a728c05706847337fb2f8b29da1a97adedfd3535bf75c20377596e37983555e9f37f62cf5017719a456438e35167eef52b0489164db08736365cc616fd1239abfb8a0ce4d71571466a47b03b98ba029faa00730f6412ffa41d8f60c13e1165eccf559207fe11cf111956abb208395f594b08f67cfd30360dcb30ff29851008faa5bffdffcdb0257650e9283f4aed48f92d35687187c36b5e2bd87c812e0b7746594747dd6df5cc1ae5cb0abfddd25633f34cfae1fd70cb3f', 'd7f2b997564f3a4cdf4f48313c8cafdcf41d46289d7210a246a70fafc8070738');
INSERT INTO public.events VALUES ('12aab63c8200d841', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-31T02:46:23.964890Z', 'connection', '1', 'A', 'a433fc0a791062c082fba46b95812884', '{"agent_access":true,"changed":["body"],"claim":"c11cdc82461103064c2f2c658e8f1e70","created_at":"2026-12-31T02:46:23.964881Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\x1dba1495d8374ffc6826f439c9e6a25e48f7f911d2a5e89693d0651a68242e2fdb0aa79146e87c606f97b29685131e15058570b81e4d6c4c1ec623680d408b4e3458a2e76abd4805abcd2d8c62691a55d56e9cf7773ec6324874ca4826420ece1a416c0285ccd426ac51a6d24985275be1c5504437b75c2e426be4864d29f8ecb092a096beabf981cfddd743451d5bb42ceda62c96d82ca453be63f7afb371318e22a8455a77cda027b76e4710f6094bbb62bff997d16b196880aba22b045fc3f39c76b03c92ee824a933b', '19496ae519958c8f419e6e256c2bc2e65ee50cc8f9a6a9e94d30850becd8904f');
INSERT INTO public.events VALUES ('12aab63c8200d841', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-31T02:46:23.964892Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"c11cdc82461103064c2f2c658e8f1e70","created_at":"2026-12-31T02:46:23.964881Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\x00e7209d5b48f9885d51aea7fed4838a34b827e261fedf5b7a7a0251b7147066c9c61ffb60e16f2267bd73cef08d09658ee9851023a9cbfa3a3821da54d8d63dbf4bab089a14766f74e70ae0993dccee987894f07ab91d0fbfd52f462b5ce06105442680b11cee31a0870044800b2897eebe72efc4746eaa5f40ccc1862598415d8dad045aadda370e13089c3fc14740466adc29f55446c0423283b49bae', 'ad15a316c107d235f629cd0d0e23f1739fb97b2e6218af1d00230917ca458f19');
INSERT INTO public.events VALUES ('12aab63c8200d841', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-31T02:46:23.964893Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"9808c285acf382b20886762037ab71f8","created_at":"2026-12-31T02:46:23.964893Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x29aa1cc3d152743121a137e5fe1e4edcf3366452f0b1acb953f3f3434cdf9c94f2cc78767e6aba2a7289176fd63240da67b2ee2952ac8b9959864e51866e0011277f36a6757bc9407eafc069f2fd7139a89ff690d2123930e99be35cd064aa49a79141958217ff3299ece7a23b5c4a23f484e4f3f66fbc6220af3b6db2bc44a71238eaa01ff916d95f385d9d', 'fc5f1bd90711f5e13144175bf21d7eab9f2e5ef345edd0d8ed07e5d71b670f69');
INSERT INTO public.events VALUES ('12aab63c8200d841', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-31T02:46:23.964894Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"9808c285acf382b20886762037ab71f8","created_at":"2026-12-31T02:46:23.964893Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xfffe4f8f47c795115bb16da6f1f08a89b9c5b833e4f0b47704dfb220269e5baa56a07e290dcc5f58592c180ff81825b55fa6021249aada0f53c4bac72bb99ec44662e0c3cfc984d6e08de3b9218d135332f14e1ebeb767d72d31671d774ee95bc0517821f4a601b2c6878e8dbd720966ac151da39b3e1a6d3792dab6aef57e77a61b3004bd40d233b25c6630', '19dccdc3cca06c1e5eb3390a08709e20908aa13afe7127bc07b7072e70e9c254');
INSERT INTO public.events VALUES ('12aab63c8200d841', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-31T02:46:23.964895Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"1d125f167b3ea82e093d5b2a33bd9aef","created_at":"2026-12-31T02:46:23.964893Z","kind":"note","memory":2,"old_claim":"9808c285acf382b20886762037ab71f8","old_revision":0,"revision":1,"scope":"project"}', '\xaaaaf99e955a2d29226839c1809e5f61bf196e7b38f4fb7ba54c258c96d60d8c005fda7685d760d7534193041ba9322edc5d3a18e84cc90cce5d94a61e94ea28475b25a3d49737a7bcee45a9d14769545109b7c347f22301bfa8ad02688a6e28a149100423a04a6cb669d9cc1235a40251c5a02bec2c63a2432f04901eaab1f9c95c8976e25c155cebfd2d2f56e78b6e2df24a07c129c0', '7f06b4ea05baab9731290f88d8da1c4a21a62fcd31d0c0a2ee2805e6d5109643');
INSERT INTO public.events VALUES ('12aab63c8200d841', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-31T02:46:23.964896Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"1d125f167b3ea82e093d5b2a33bd9aef","created_at":"2026-12-31T02:46:23.964893Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\xb18322f1aa90498fa3e5c8acdcc8036eb4a838cc6de6d3b01fd1213256ca40ded925184e62ff9fc0bcd173422175d3fecb329a492be2e6629d525ca4c46c80b553d2216f96a98c08ac453a56ff7ceeed2c597827737760835d5395510a20ec448b139fa7c4cf72059fa4a7a9ac95ef077585f1488b90a4821d2a930089c4b8561a2efe91c6d9fb533def733f592c1924074f9e778afd99', '4a24cef9d1247532a48ca7ace33ab618148e28a018b90dfd558548c087b9e23a');
INSERT INTO public.events VALUES ('12aab63c8200d841', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-31T02:46:23.964897Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"b2a70f600d4c005e523316324b625d72","created_at":"2026-12-31T02:46:23.964893Z","kind":"note","memory":2,"old_claim":"1d125f167b3ea82e093d5b2a33bd9aef","old_revision":2,"revision":3,"scope":"global"}', '\x4f0fd3cab604c2c55252d518551fd2a9291d0ec778d55e8e77a0f1640238e20b213e2b360481546567143559e0ac21aa776aec6c9a3b110998f8e11a22207b2919e1ea49a24aec9f3f1215de46dc9a7408c3c55f83aaee741ec868266ca832c9094802742349a1a6d0242d2d83dc27fb4c1431f824b86438413ad81f850f6783a09934b5e85b5be83ae06e3f', '116bdd7d0ba3d20ad66e1a7d279ecbb5a2aace13169957f4d04272529f6d5814');
INSERT INTO public.events VALUES ('12aab63c8200d841', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-31T02:46:23.964898Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"b2a70f600d4c005e523316324b625d72","created_at":"2026-12-31T02:46:23.964893Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-31T02:46:23.964897Z"}', '\x02a8a7ca89e7c8640ef6556b6ba3d2f0a44bce49b87865de86e7ea798572dcd8f9a8327703274ed18e14191ba097de9d1187ca506f9661cb3486f808c1b892f42c0471ee66e3e21136d7f75928cb1843e06cef20f659b1ec09cd5de6b1555ba08717b2eb678ee93a6a36638fce27df5601d008958ff9e437aff06bb8a16e2949dd2ee69ca9aa626956bd907a', '4ec20173b47df6d4fdfdb1c9c989325a00a5e36846b8ba04965df780dead5e37');
INSERT INTO public.events VALUES ('12aab63c8200d841', 66, 'connection/5', 2, 'connection.undone', 1, '2026-12-31T02:46:23.965002Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"covered":[[12,2,3],[13,2,3]]}', NULL, 'bb407dc3d3fa18b16ded85186f9ff11b08d56cb164d00f6b27cf8979c4d1145d');
INSERT INTO public.events VALUES ('12aab63c8200d841', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-31T02:46:23.964899Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"b2a70f600d4c005e523316324b625d72","created_at":"2026-12-31T02:46:23.964893Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-31T02:46:23.964897Z"}', '\xdcef28d530af14325c06cddf916752182f5564c1c8f958d87f6150db05a85623b138935fefc24e4703e251d9640150e68e15817da388790e516f3699d8df5ce97ef34cfd7c3719a15be63d108ebe89c2ca051ef09c73c135bca750c3d3dc08dc946448b1a57f8e36d48328241c27b04f05017b64c176d5b0ec4d51798de4fda2b4675218126948025c30ced6', '7f3fdd3255c866e3e5a890d834cebe6bcea767cc563cdac4ac800afc8df0c1b7');
INSERT INTO public.events VALUES ('12aab63c8200d841', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-31T02:46:23.964903Z', 'connection', '1', 'A', '9b8815690694f6713153c10c455c7461', '{"agent_access":true,"changed":[],"claim":"2b60629d6aec929a67f909c764a499b3","created_at":"2026-12-31T02:46:23.964903Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\x7350eaa7aa701083f165f47c39dade8a2fb20d6ffdf4ba3d84f044eea3debfe3c9412c6f9af91a8ff02b0e13394aa3a785468b1c053719a0bcc326673f856c2d5a6246ba5ddf514ecdbecd09bde2cc2bb2e9201e9a0eda149db8e77ed94181a8bf83707c1e4c307184f758999d21b89ccebe6b14fe1265c795a69f3a4391dc7bb12c594253239577396b88516a15997c4d536eb32174b6e9aebac232c904414328be712a417713de6c6926b3db6dac715f0a820653989d6ea375d0ab29790954c208a0c5', '4f01fb8931ad770f5ea756b24f018627b96cfe1867632b06b5c4dd3d0be95a15');
INSERT INTO public.events VALUES ('12aab63c8200d841', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-31T02:46:23.964904Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"audiences":[[16,"2136813fe1a0f17156852c9f148f7ca1"]],"claim":"2b60629d6aec929a67f909c764a499b3","memory":3,"revision":1}', NULL, '1e0d47665cfc39570db2e2cf3acfad5f92828f2fa25491c20df230f2fd5c7404');
INSERT INTO public.events VALUES ('12aab63c8200d841', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-31T02:46:23.964905Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"8a1db011f58e4b5c8f320bc0ee9ac6e3","created_at":"2026-12-31T02:46:23.964905Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\xcf7d7155f518f1210a159d4b7dec5c63577147357140a0c3365e5bf524de4c2d6a8b3b900a55fc99f3507827601866c43fa85b738fc3da4a5b62f34aa28df164df351025dfd9545e98a29f412a0f9bc8d94051f9cfe43ea71e7827ffe7544c3dc31fbf7c48c12e299a36c0bf0d032581bca64523015c5c648d154290528acb25f31bbee2ffc0c34e939bad6e8fcacae93f9d0f03c3438499ac', '5a9088e29500cabec5a40f82518743cc651433f45b1ed96db46237903183ff65');
INSERT INTO public.events VALUES ('12aab63c8200d841', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-31T02:46:23.964910Z', 'connection', '3', 'C', '9862acfe41f685d52b8f5b09be2c7ba8', '{"agent_access":true,"changed":["body"],"claim":"8a1db011f58e4b5c8f320bc0ee9ac6e3","created_at":"2026-12-31T02:46:23.964905Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\xacc6aa2b445a1947cd836cb5bb1477b9f7b4be1e6670494769c0a561e77a0ad5f4f839c55f2c3ab0a24f41b33c9f8c3ef414dabad18c80267c734ce2ab3edd302cbc918d034753ace07ac55281a949bfcc993e09cf4c44a4b43b36b04ecea57ab621a42baf244f606f18eb9bb07f32d89ad71110073d5a3b6080dce599699f0dff64ec2e651364230b6429fd59b2a2ce37ec608f1907b8e1d69d52493bca3578cc38a51029b82684d942ef8ec219ae01c7008878e87225', '0747045aa7426a1509ce8bb5ab7ffd6fbff996ea44d5ba6c164191903861a3c5');
INSERT INTO public.events VALUES ('12aab63c8200d841', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-31T02:46:23.964914Z', 'connection', '3', 'C', 'b7c2686c15a8ad589ebbbb218e65c2de', '{"agent_access":true,"changed":[],"claim":"424e0f63a0a22f1014e4927b82fcd11e","created_at":"2026-12-31T02:46:23.964914Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\x0d6af8e50ecb596f88300f0ad1d8dccc27e26599da48d6d1626dcdee840fb34db9725bd438371a3b12ab869ba429dedbccf082d505da35ade944bb8bfb60fd90c5b29ccb1cf2dbf341ca0ff354d25efa947d95f9f57023fa60a7e0e2214f2b32eda78f4ebdae2f3b0d5178a0a12fff807874abbe5c52ac6d642c567139550ecd7ad59a3cf8c4843c21eb4e4dfd15d382acd68d24350b41e8f02d469c107fab2b5d0382f6bb5e32f53856161cf6a7f3ec7ff634753260f84299', '48b53fb987b78ec6b09f35f754e7944f22043998f5ed5e9743cf6c8f8a317859');
INSERT INTO public.events VALUES ('12aab63c8200d841', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-31T02:46:23.964915Z', 'web', '12aab63c8200d841', 'owner', NULL, '{}', NULL, '27335c0348ebe2b1b82bf43b9251f98f45a8db21781df95e5758d79c0652548d');
INSERT INTO public.events VALUES ('12aab63c8200d841', 22, 'memory/4', 3, 'memory.undone', 1, '2026-12-31T02:46:23.964916Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["body"],"claim":"8a1db011f58e4b5c8f320bc0ee9ac6e3","created_at":"2026-12-31T02:46:23.964905Z","kind":"note","memory":4,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":3,"undoes_versions":[2]}', '\x0c41a0398ce5de4e94c787ead8e92dc30ac6dd660872bef76c7160b74cae6b5a40bf07d4198c85cfb0dcfddad87ab43e08f9b0f57db8554c63dc9a622aa8c24c139b9b38b85be4e834cff42011eeca3e7d749c17407d5c96ca06b2352d088be5b1b0538efe9bd47ef06fe07140048e6e57d72a7b96f79fb4aee2949aa20432b507a97b91726499b0a48b98189822c66db25fcb7b8015d67982', '104c5c530d1414ece4924cac5b4dbd76668d5ea41171d25af66650ab9eebaaa1');
INSERT INTO public.events VALUES ('12aab63c8200d841', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-31T02:46:23.964916Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"424e0f63a0a22f1014e4927b82fcd11e","created_at":"2026-12-31T02:46:23.964914Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-31T02:46:23.964914Z"}', '\x88273250507e811b6634850b1cc92854bc0c341d93d7ad9dfab2611d4a2902d727a55b6277a000414fc90c64dd69be223813946019bbedc5275cf0130f344564968d5f56093affbfcf76dc98f7f5c27391356b78b0502e7a6bc653919337b49ea5d55e2a54ce0d81059005548ce203293e494d84cf1b00c1080144807ed45a66ab737cbe0355866471f56dc83c4a9a1d17820b9a580b6c5075a688', 'ffdf4a3ea4b968a2f9d2616d6bc4c25c75c18978d4c92f44b26ab05cd13d6002');
INSERT INTO public.events VALUES ('12aab63c8200d841', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-31T02:46:23.964917Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"342538f46a78a5e754f090a054448645","created_at":"2026-12-31T02:46:23.964917Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\x62cfc8b2c4c5daa4df311ed26c11025b13f35200ed7d5b1db1d34b5a048cbf7d355d21a80a4dbf10b22fafd4049cd21c4ca4a4a809fbc53a2ec2510e20f4800fba755c5707273a4f56d3bda0905f3c38972ec89821ffd7d85b16cd20cd7f1dbf446f4688818f96bc6ebd818f01892f2bd926b456e46a252f738b2fb960b1dd5dd44e93102bf2a8892f237c3f6d7a16e28cf34c7cb2a8d6128f7a826c0dc22e9336925d511e17340422261963a3a93a17b52442a76de42aa4ddd66e2d84dc78cb7104380126a1b7c499243eec03a2ca916ce48357953cd220ad0302ed42cb532e6f5a0cb80d6549e0834d91c7df158eff38139839dcc5317b7a2a4787cf7fc45617514c', '27c40201648e35595cb668af8d161d55c8a6e1db339b7f4e6ea3c23c6b6e433c');
INSERT INTO public.events VALUES ('12aab63c8200d841', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-31T02:46:23.964918Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-31T02:46:23.964918Z","global_access":"none","mode":"write","name":"E"}', '\xcff3a042e508ccd63b1e5fb1d7b9f2fe673bc54de89c1e6b54597b0647f312817f83edab7583c38fa364606e1e21cbd45c57fc81c691ef70577608', '71e99d7e33c7cb3e279419561350244667290cf81ee96e8518239a7e0d438a76');
INSERT INTO public.events VALUES ('12aab63c8200d841', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-31T02:46:23.964919Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"33ec88d9a7e5499f6600e2df0a5c43db","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xb5914fa861c4effa8edf07ccba8c6228c5a9fcb2ad7f0c4cf554dc183347a6923e8727f1a5967d1f63fd2c14a2b657452eeafa29fc12ca93895cafe26147b48f6d36909bed65fdf1ce4f8fa06b2c1471925686606e9a3bcf26c1f55b63a21ae3e33d148a8cbb88c025b7aa4ed071a9fad02b5f29b00023b02eb25a2373dcee133377d43da160b4409ac35041d5bf4409d51a28c1dece19a614ff2127f447af630134d42a62589b2531e8bfe2d306c88e432c8eeae0a41266ddb700afff6a1877620cbdcaf2c32627a2a088e2800989e65ecbff76baaf58ff256a89f05ddcfe4bf181382b1f2b701fdb014271b9319b9f6fed72f7efd5a2e4b703f8bc20ccbec9751e5789225961045e55d3a9ea9bb852c669b972c12826dad02a310eb47ec4a3dca936f0292af133bdfc7f6e3074741307ac12c98b4ea2e3069e377d951e86905b1d82dcda9f731b0b4f99de925c5c53d4c9271445238feb74ba819afc3c425a4a1a2f3122e2c061cf477e0b6df135128eb7292b266e9fd217fb634a5f00b7f18848b01de060bfcece40ba44d1c9e26475959e5768e46a3bc461a23c0e15952ffd22a28f3ff60557e160c61c1b642256da3c17e422ee9c5804ea3b9bdaba1c0ba9a76f0395865c972c3ed3c7422ff11154d517554ee532bbe56fd45c00d26028b6807547b48bc7a36a5bb75461f53ef694fa710c51f940c7a4898a94453831baedfe36d0038cc6ad466f973707a0233cc0fed3fde75331e1ab897f8e27b8074dc11c2ea35b9fbedc4ed29c7621a36590bbf15e24099fbe5fda1c30c38dfaf3eff08009ec7643cd53770a3ae0f8380cfa744556c7288d76028ca40e8e430c1e437def28ba22916db9f58130c2d4e5a3de3e477d7b065dfa868e18911ca4cde9a4ffa72e61a443876b17e0b76f683028a1e95cc523f15760ada5f3392882ce013be8874d874838fd95584c1f4c701f441560574c7fa98ae27ed7fda83329cf2d273fb7ba5811aad71b53df2806c201b56f5dfeaba23cb5f6aaa74137381b13f03eef14039b5ae829c175d96acf0c12d5bdb6112cbfcdb2a369ad4d31b5ed5f83bab2c1033cf629c8298602c6aa798836093f70ad17fb567725c3a8bcf8a8e72904e37aa397f3d3c52c171437ff11ec6f91d0e9a87557fac7ebc2ff75caf5e570efa737f3ba3d2c20edf40602e3717d6e7ad5a5eed41f9e82a5c5f4c56569261b1859e70932fa4d468abe97242354befb8c259fea62e2a7868b89439116c8a155d443839ff6dd8310ad5da4e9a758f523ad642b13cef900ed2c225857b0c9f5a1069848a75452400585eae86d294882b7a974cc174235a8a2b3a952a7f0f4e8c3e62c5c736a990eb12827461eb3e0b194f400ed83f697885bc9cb433f9eca815e9acbdee406a466ffd3c7dba437773ccfeca93481cf2b8c6093fd9c74b0f1a7f55561da7dc6288ec8cb84b7382516ac4f0774225301962e6b6c1c08adeb5854069ef0fabf41f786f5f0de3143ed2edadbe0c9291114a00233e288a231882233a917fd7ade28a814f4fc46b35ea1da1914806096ab1b5add56ae20cdd20d1c3c25f10ac0a98129d58bbe8999bfaf6874c1903440ec87e54ba3e8c438360f792919e4980138d0ad20cd3ede56068e74b970c016eddfdd854d998d70bd261baa7a24494c37c95b1b348a3c7bc6e30a5409beccd4dd9a6305060e00660d01581560f066e4a0fc05fff1ef2a56043a131c5d428ba8dc72be44049a54b098233cefbb4e757d13559e32c25ec1c7414e95f9486087f3cd836900d8a2ad3ed9029821634a8aa6966f0d90af5d02e63930b3ae33c8e615b0dccbd4dff147901ee2aa8d92699fd2aa67c2d897388649db374a29cedb3b9b7ca5c6f5ce3ac1a4027b5e69aa99d68854bd2b4470e3cc1d43f3cd8ed0fbae27585a7c8e5114e1dc187b3efee245f19999f0324cbf70d1d36ad18e738b894c044860a8ec29f83fe88053ace645b2db299300f201fba29d03895f3b47cb4cfd568ba3ea9409c1ad432182f59dab17b31642947861a8eebf4c1f2f30477760839237fe7f02f23dd1e4b34560e28b817ef2d0fb7585c2ae213bbbaaededad5ae9144282230a725a973be1bc89b4434e09842f16262017b95e17be619a72821f8fff86c9d3ce06cbb2bd0046b79b421edaf0bc887df0d667cb5c02ca7101caa2c934d3a0454ff4482ac5c7b1e81013f68768b92d60a8e6239baa16d8a7bad309b9bdddd10ef21f12c78d0119e3339a651eeaf913d631e0bd7fe752200b485b42ed505a211a366d1f48d7b21a600d3578fe5d275a14a94c5b67957e6a43311bd76a797c87de89a9c1128e7240116b54ba54eb45f2965de9d56db24205e115aecb989d1fc38c742e52bbb553bc03a210500273a0b8d4cb596458d955ab6a29a4b341510fad18c160ec74c1643bb9b28ed0c1afc3bc888acb1ba4dab98ba1a72efc96ba08c38e9ec68b9cb1688e9a0884832477505d1d1bdb5961eea502730bfce38bd199a979f9bfbbe78d4d689dfb9aa3faae00a8c6bbaf9a72550f6ba6d1dc7f1f0a8878a5403259ed2f4fd09a347b860eca53641decb55a21220a5efc978f0cb3d4e51d7fd679f2ffff3db89305bb958bb923f5ea813376e9dfc378126130a7a7f65a866b8072549aa5a6a9b9763b8c0a1db6da9df1b72c0aaf8b3d2aedc2dad3b9d9d1284cb4c010b1f30008591e6faf46a1dd3f6685f49324388ba145b5fbd3c4960431c4b3ec9553351271a6540c7cbc49669ee81efeebd0a92eede84d00945266730a8d5db4c53979f94ab7ec081f4e053f36295a28c5efd0a091ef6a082c4d3fb35062e85a9a5085efbe98f21c6bab4754d6856e70439615a6941835aebc48dd4aaae38e0dd58ce95475a284f71cf3e8321e0b52316d2a0119e46368b3cccbfe0879e6b7df632fcfc076a177baf7e6f7fa91f4edd6b7ccc99f83aea3603f5dd0c490cbcb07fa9c9de8470ae47f6c59835f50532db8a4c0950d06c7967ff65b72db58b1daada05d425c953ab8f5afda089c73dd52746b1739ab37831667030a3140e044d27f1023ce9a83c17dc519ba5e63b5969e739bcbe6c0939248d05c71012732ece29dd5a3a5211abff470e1aa49b2b1c5919d152681538d56d2228e8a9c63cfb356d02e42be32154172ffddecf6ebef7971778bab230fb8e5a7980155cd73a06ad3da41a4511f38140cae4cade45fa94f64199be4eb85c19439bc86ce919833ee54cb798078c15e24c72506029b3f1b5b303b37a4519db8c1121bd88571b13633c5220c4fba3f90b7c497846f84f78846003059ffd6d3c1e596c78ca94ff5d0d2ed9c076c97f62e940735b4b46e0769185bb62384cc6b23e8969e02c4927d132ecc6d288b315116c962acd01d1d208503f2ae24d6a837d195b1284faf572ae4d39c4a94745f164ff06c44675a2cc439ae2ca08bc4226972e0723344f655fe97c020d4578d8481c984c1bc962d323e087118ebf20ee4dd7956df5634aa86fad0dc9aaabbfeca447d1936fd6dbac35c85c0e7e409eaaf799d5fe49a9e49237c46dc503c7860300f1f6d9a39ae7ce6eda51dbd3894168760671aa1c83c88e82894ca69a5294f68ed48eb7f4e6a352fd45e144a411d202c1e0ec36422a51ca2a06fbbc957c50161bfa0a2b44973b78aed7b5f3550b6f89404d9434b6299294f777919a960998e093e755c02bd802b572786f3ace7735af53236de82484e2daf478b5b010aa87c62ea0b1e91d689718d1b6ac23f7b033f91b4dabc738158139fa82063bbf95d994f5a1232d7b766800793d5a23298c0f00ca3a31b4cbf9bd773a9ba06a0a0e5086add64933f7960416abdeb102cf10554df4aae59c42e7a425c35ea568305592d253fc19d9490f0ae54cf7ea2b080a287122cc7f41055e4a493f1b4c1fdfed5a6646a46bb9f81d9d4c2c5dab48af8f76ced7adae05c3b19ad19f7aba48c9e9b155b204f233dd81f3e8d2597f034f1b9eb63bdfd033c228d6a18e7a29dd38c5fa239aabfb1444063b9d6d8c784f07109018613389ccb16b095317738db1c28884864e9f4d65091e7d8818cf0b8fb9619f4d7190bab33cf0c046400cfd028482f0a4c28b332360296a5122efb4800360a56ec2f0ae25c068d4350a9fc1a076a423354953f87b365289fe07b7089a60cf47454b25e9e7732f9c78cb3161d0e33cdc2a46db7c97cef96da05ec25c30f1a4dc6ff04b675039ef6f95a851e124e5a93e9402f746c320eaaf38e06a5625fd6c714cc28719b8201a1a71bc16bb38cd61dbb70db0f6237dcee1a7d4a559ea37e9bdaf932b4b104f091cf2afdf4962ccbb93c65ccd3b2594f12a46d16bec87bd16a41ae0d7aecba5d9ef517516342131845bfed46b4f52f4f96239ab086eab927aee0f647d596f9fc803366fa0bea579035e0abe52401ea19f2720c0d02d81b23991e739766fc49f4486f65521d3efc40c54e9e191b1b7bf6d688d72213038d5ce7dc9cfc1327da747317676a835fd35e3b8f67d197df2293f3635580731e64b5c4cfb689c7eeeb9411956330a2c1177d4e84342c92a4a2aa73e8f8a494661f13313af4af6730cdfb0354a7f28c2ef4deba91c0152103ae00e42fe0f1586f60572f568fcaaddc0ef41a36e5c575c8e2ebabe8a849c639a5b6ffdd3012cd3f4f88e159dff15759809620eaec23cbc0c7ef1a7d1a8e24936249b84eae24c8a532b5fe29eeb2a68ce17537f8ed5283deba9673549c8cf347d6c4952191d20761bb1375e1fed5baffe82d9ead4ba3cc35f938c3ee7e0c79f9454a33916e6738e77a05685f6f375342439f565b3070689a8ff3f3451c50c2c3523824ef3e1631a96a6b9e71b752a3accf7f875106c8d88e3aeb562fe5b9939987948ef951cae6153d99a4246a3e8bb5330a818643453efebbbc12fb47f236b9093709145bde2a34cae5cb231734adc1fdd7ccd3921feb317eed7692f213352e3ba848810ad09d8ebd206473b64004861a64ddeb4d351963821ab90f88e45f84cead10319351d3fb8febdb8501645d35da7a4d4b360047f6a540f316f58b9a518667632ffc57f7e14f8ecc9dea823f2366efd40ed53dabb5a8a35b1d8359e0ed8e98438f988f0600032d166fec7380fa52d668dca5f1a5d0425873bf83e5cdce010bee5380d156d961c919843b52e0208f6f52c7f3fba8c3be3996700a5e623afb3d2b28ed6fa49bb68e3df5e97332f33da317c4390c6fb6ffe5b88c0423403c6f859c54d8dd38943b8c29a675a525f442b70430e23e83ef57174ce307b3c7e9958dbcf03fac5000f35ffc67e553b81ad950eabf4ac997373b3fdd8e4a05f27236f8ca2dcec0863d0876d519a5db06470b8064b1bf0b482e5b1830c3e6d6fdb3c7ff1ecb387cf894ebe49bfabecafccd3bce5965d1d741eb3b36a120f66509f1ac4ef278464bf78b6ceb7cc1b61809d8da0399aa806cd63db9c6e1074a79fc754a8d8f83b32c183a1df3780dbfce7e16456033c880ee6780b4bc60da0dd75f8678fcda2c8a0aa8cb00ebbab3ddc04f5efaa5c67e25b2ae9fcabf1ada88872baed69425c0181317886f9e71f699e33460f74d802d0be6e86eee0ccb9a4423054dacf5d31fa4ad893e3e8b0e2ccb16f74b5faf239470a03f1ad5f9baf1922ecc932c0dc89b36e9998864c5afeec8aa59ed1400a01ef1f353b25f08e0087afd34c7e3e55c06c52ea642a0a1f9e91793226bbb28e6a1a521a19eb2da860e69c7b675fd9a2fd23b5e2b6c12b2695847ba91063826c01e45ba755194f9907b705caf084b6e4b3a709882fe904800c6b57d364fa49453921da72a6a10a474b226e34c7d99c54ad2fa0ff44f31aafee3e84ab4d3260a0b9ba8e80aa8eae0c0278ba752f423398a406f7c8774a1230b03f86e10e2045166384469afe9c6b9e6bd2846f99c10c9ee71742f31f748506d4fb28a14a141f2eeedbcda7e90f57b7a66472f94558be3e2b4d9278b819d250859fa7d5a143547d86cb137f8635dbbc96aab50325d302f2dc4f2d9354d757d762b51260fab728f0aa15d550fcb7d0d86572673110d7ed15c612982413c1967b890cbbab8e65778303c658ababc302c8a697f71c188b06ad8ef2541e0ed665752e4387e958cefb6a327e1e434f2a15967b32080e468c94021c154421f0dbf7b9c2b3a37ee417e2b55cb49cbeea2045a85ebd8bb42c836e7f80875d09fb384cea996af576d46e53485bea0ca69327884a6affe6d6efdde2f45d77ead039f5e1054326b1ee5c2cdc3c3dec9e22189acdf59e3db16fc062eca7dedaae63b48581e2818446fd6f476ce8e936ebaa0213cf3b79df1bd235974470083087517445e795f1f6a979bd5ff629f8d151b9f7151ee0f286f091dcfd2a6a45a3523c09eb0a39e7bba76eb22d02607258225b38dd119ea10e78834494f3310b3a2c6992adedcb1c24fed4677b01945bc689ff0369956fc69dbc530c77d15b5f0e53f4bb93391f745345ba4ba54334ab7b22d10a46a1a254a06ef51b37232a4556c7718d53a5f5bc74d9326b707bc641b8905b3ed49ccefc52ae9d45dff16cb38b8170bb91127c0f70146d56594dc07001522f322e4cb3067addaa567e774a0db1f4566b036e97b3a4252d7861ef46011c49bfdf599b9f0f0230b425814792ad75d395f148ca1eb1fddca983125fb4d7fe932176efe44b0c5f1987cc0e1d347f9735c607808e0a55df03ab7a43f57ef37db52f96bdb1bbd59768fa592ea4f495912af41a8681842eac4bba608eeeb0126f6b3e620fc28f456e7a883f5bbe4e1bf5a509cf5b030db2e4326572dd88960fd6a66cb7750712f65780b3f6aed0fd63e7d31389ee9ce3cf84abc63fb1a5d2ac766ffdbe60614a00fee3f41a0a2e37a2cdd25796a0f73a5cd99ce98636b64f4284f3a354643b0326074aeb8ac634c6bc514ed880277ec324cb8f481c7a6f46a035e28af114bc29f3b41bfe737a68df1edc2030cdc79f489924f90c469725dd95b7d19ca4a374242577611b1bda2899c8b0f4454a52e4d12a827a406b31f796c56f39f64f9a5596ddc908152b3700b5ef1c13f6d80c0f9e5a42a07f1e48ccff3395f6ac1c4266f1b6af0edbcb5566694522da4fafbfccba6c10983cee684c9c6f37a48901a642ffef69656d1a347b53017cb1133be91ef2f174acc481ae0bfa01d89d1710944ee83163299a4a30e0f11fb5912d9af95c173dacb2647fc1686dab3d0929768dd9fa5caf93164092b3aa29c37b17e6d1b9c7ba9c9732365cf7a6c21032adccc12b80877d5e8f867f86f4ebd443e9b393d6fed9b8f694e4e6b8d8bfe49ef2df1afa8dc90e2bcbf0ca02d7cd4d7238ad08e95f348012b2d868a8d3445ad722bca1bdbb5065eaa51242ced98978ee8cbffdd1bedfcf2a22f6da0986fa7c878f6bccef430f2397cc66c83972ce5de38e787e941adee22e4e051b81ef256ad254c7137522581dd4a23084d000950149f929a4e695af02fb50ae8d576072f874d259364dbf740bae9ae7af401a3420bdffb981afcf02e734df10257193deb2df566a3ebd774e18ebde292c43c158cccf93d80a561b43fa7589318a56bde60999671440e7c055dec857caac30263500078cdf8c0b70401fd51f8bb697997f3bd39115ced73adcfedb78e3ebbb770fd60fd963562d6a54cdf85f0aa0810201e62ab7d0e1481fa7f5206d020e4354cf6f21ae0f5f8a9c8c02bedcca912221ac346194c28f1e825d09ee9b660a417178d2ebf77ff7c389dd1e3585b217ba1f9f7f34f7cde8fc3a4d678faab1beffe2d925cbbcb0a7d0d143eb446b22dd3f20810b9d9c3f51f7dc7effbeeb096f7f5f28ec3f19fdefcc9a2e42b26bb12756b1ae759409b463ab920fba1823bd02c5407894cafec37d2b36220d93cae8c62010208811ff8abb6f197a2b68f0aa6de3a358ce586968952eae4f57d57ca9eff014344aabe1532ae04f259ac1975b5a92f1d098e8c8e3b5260da1addd9fdf0755f939e499047749b75258c41950a5b76cd8c4eb1c90d3a12852297aaf6ca9b3d87183cdf8b89cc2477cee6c2c0cfbbdce35773c0c42a1174c57bafd379c539bef4b6edeebb3c6b843fa697ec0e884a6d5c87902eb1292f76ac80efa26fef956b91f55ca8c9d04f203df8f4991f1f3ed828f39e1320dad3ef5343ea9a5d60cbb486b1889cdbf39697dd3f5561a2bb396e5b4bbc92e5ab0198990ad13746a46385e3548b8f19f7f6c10ed55f68817f0075a904727d08247ffab8b2258fde23ec887d7802bc22053e7fc4c97874704aa219f160ca0ec4db153c7709df45234c36020ec44590117158d044093dfa7f0e2b3b200b48eecdcbde8458bcb831d1a26295caa0f2e6b9b954d2c16f5031f859025c2b7831bb3729d6846529dbaf1dc946f90e6aa01d07c6e71114a1c216525515bbe5ba57218668fda3c39e9ebdaa6c1d25e285038b2b1110beb9e64ee5a76566edb255376a5781423ab4d25673b4620f82cd552cd36e1806d00534f588feb3cf1dfc4f4753e6c42b5ba8bf5bf4d3c9da4f8f4c2b7337ee270500ddc899568e9b6d24d7249928670f0d1e65c0715f2f9414849235a1d40a494fcc9e57bc6a207cf37ab9a418f75f014334f1c23a4cc3779ff3edf1c87595f82d809e7e53554079bb1346b3c53ed699f4b89481122383dbf26511d8182f691a47ffdc6c92fb2a664c75394918053cc686d31c525ddabeb78d8da186d2ce83a1770ba34af7d26130eaaeb88f7dfee9467e2bf5f77eb4597962a49a59c9753979539b2a1336cd0a46ec6a5e2d7b1813057ae62579b23eaaa2f4b2e051e9ed647ed365a4b6b382ffaf883d29253980a6f177a18ff4aca2f25df4f676dad5640c95b024b35455d0abec194b454fab7755b9d1916e9d5e7b8c193ce16737c655875e74829210110fb9dd2881c9baa1e4262e3f484f94391810a5c42fe0020e08cbabdf3423b17b8d0d3920dff609bc75feab2826bf4abe1790b4ab24ecb0b86768a6a3003d6c95dde8d3b36b4882af4dd9042fbc130895c396d8d04203560509e66bcd2391b7d3f8a9e9e0eb8e8ac3c38feeb1a72fbbf991a4991e462a07417299d26aeecb7819f4925725c82dc9e7d5969dbe0194722a3191fdc6e295bbba9d8492b3c5d3d9682a89f84d219e1cd9b49dd44823d062c0946dcd433b6166a5b197a94898ad6e76feeae384bcc17465fdadf9ff13386f136afc87210c05864df9d378a3c659007db4465d828d5f7e3d2d54c9c14cd2d54186e058a2a4a529b7a249a18acbea28a26134d95a1333518e67ae52b4f6c1a5ade84c4c86ccd7a8bad27676f205d24634b6ab1fec7e1b6b5415302c40c25d7fad670de379ed009c00a01431283d5b1c73c72a4290f11b51507ebf5dabf7347583af3f4bfe4927be53cd431d0f9cbf52ab9c6b57997c08aa0b26536cc37d03da63b0814f72155ed660a5a097f032fef1af84e30f20b8028671d515b80fec9edb9dccc284f4e3f8df1c77ae5a0e5ab31ac073317530da537cc8639a28e0c8035af854c9301acac9a5956bc55b10e9b4af58aa82dd9111e5ed67dd8143e25a03b84064fa0c7d3f8d67e8e0d185df1de825ff9e7745acf7ee9ae9a88d7d7ba52aa2073f34bdf9b4b52232e01888c7bbfdf4d0efba3b435729a71d111738fc5efad581aa86a864fc41cd76e766cdae1ab1a7ce09c7118f3c112ddf2582a184f1612aa146d9df6686eab8a1b1d0dcbfa26a0a3fccb7b2f63252d4da856bf346633285c5c16505f605c9c31519935b653908ab0f1bae211cb70f710a57568073519d178b0e552e3c1fb61e666ba8c57ba9bdb8b850017a99a8d4fcb0f84599d7a0da23e2c942726ac0ac25b654b65d6edf6bed49b2f3424c8fd878682f4bd1e4a08ea09fe32609574ebfcdbf8703e99d99f74deedd83f55d636e8646379544daba13684363546be2d9d59180d1f91d2237d0b2301e6eb08e74332286b5846e74f9bf465f84418bab3a4be0f08bbbc94b017f0d55601805c44ddd8ecc4b2860ed8be897f206ff88617f5c9a3c9ed12a0986438e46bcb4b89ebf2cbb97471690fb0b9ac0d71e3918e3fc52cdefb40b8eecb1f73f6a9c964ee27da9b1bfd34a84fe328665ea42cf5dc05ba46ecce45767c2798288e42d387f2425e88920476a0aad5b2b403e88449a2a70aca132f30e82ca8e50310c8ae2936dcdeb596b07b1dad57da888c8cce4b22cd88dc35ed39986693b0c65fda4a4ce9a67861eb67a379402e18a6df32ec1b07be20738291e40888a25f825c22d6995c098a1d226a3395b971fbcc4af4ed96bb4262337f95df5e91cc20f4c5a82b55926895cf7ce273c1fee6ae93b48e2dc52141b99b78f81215a795f091e5f3a641360d9de434334c8f1d271ca1e21ea951677a66b04fafa78789304ae171c66d51d245ffae2b71adde12cc2dd6423f168ba55cbeed6d7bbab8e46e138200041f2c4bbb640f3972fedd31664678d1e866115226e42095c91117dc804f37a3ad89477be8adc2e38f0151d442f81c68ddb49243933f072d05c55acdb2634604b1d4375a6879f46ed6e067cec8ceb6b2172d8906f4a8edc29c82ffb7f93f2ab101e569b39bf14e76fc0afe40e66631bd5b57304619bfc0c27892c4e089730c152b174da78c714a8cf1eddf9a08d9eb1d024a79ccbfbae992db795ca1029f5294666250cbf0b93806530ebb0f01015fe22edbdaba6891c1c2d7157cafc7e6884c22a15f5ad6a1c0961ec042eed1aaf0afa7f7ac5d61b5dfac6106a7dc381b52b4a31efea1cc9c884ad634faf66e2d209af5147a5ed0589ba8853069f4a779c079a1ec1dd4f818bf35653d719f34497767f1d40db8d6258bd4ad12a5ef963b8e0f205227508217ceb66469c9571b8fd6624a81e70c3221bf687675cf45e90f8aaaffe9e192ea465e71cec3113dd914ef20a2f814dc085aef8eb3427669f50c33630501542cdd91b7d1097113a2f5d406343f53db27e5839be15fa37f41301c667a2888801f90b31a7866aeac9039178f1dce978986148549704a5ed662c3b2eed78e61d948a6d741f7f0470bd92d5b6e4da597ac9d222aded907258c4cd9ae520c7e1c47cb62993f5c612167a46db44a1597b4a582dcbb4c77eaf970b0ca47b62de05f8adc58dc830d3e931d7ffd60dce233f68a5656d7be3a4a7febd22aa4e140d4c1fb1bc300bed436247099e5e847c27374e10779bdac9637e8b03342a5e5b926a67b88da62e4c87674c4fbfba6121840a4a6fdf4421feb403d3b33f02d779fc2b003e36887c907d30a1879c04720fc5e96d95a59f287817c908daa1f5ac78b029c55a4b19650aa20cfaeada38d7627c0422acf8067144eb2d612a6d1779ac0ca725cb996f7e01d087ca914cfccac72a9df5440f193122c17cfce324821b489e75256f2c1a5428619ebf9263b83464de7a39a7630b487716a27b27961640d4b778ab2a631f30b5c729e71121f4f899bb9ad4054fc5ee4bb1da4b6382dc18d535c52c7406ee9107f35ce0625ddbe87b356a5a31a383a752cd8ce6e8ce9b48d1996ae9bd65e1d64b172bd1b1f978ea0b0e0359a994545ddadf20003f5e49fb47449dde295aa21a468e7d4e04676f3dcd9b51f0ed506b22e6458d852bd242b4a267353fd28bb60e00276d1e4d7005cc084e57c44f0cd2825b70d98e2134bfbdfa79a0f60254ff30c89be923aad45acb718d7d72848fc0b0c879414bc56d4b66efdf3654983a5cc7e09d4865fd972e6b6cea04a99e9621b3040bd0fd7d325f20ab56a912b88b73b2f6a62816a3c6a4a5fd432d7d433dffad9c642b8b41cfc5790a39c29802a6c857f062d87144276c1cbf85f9ebac6173468b3fb2c305541ed9c4dff65a28221b7e4d4f3dd15e7c06396cff1eab45a6c13907ed804f1f635b38b82e0bf619e575d37b4fc72d5727679f3e0309544377897f35f38ca7c967fadc4ee72456104bfb55940af2810eabad41b6d1fafb2eb4c41591c6a987dcae3fd549a0f58cf661533d61c14b9f55d3eb36f95d160d02beaf9fe4b0684642d2cf44250cee22966f57d4dfb820921ac1facb002cc621334cbe594e8238792d33dbda962c4c13f0e47867b297bb6470dced131a395a2596efc953b5a00fec0c104410caa6fc967cb61761010eed44982ab869df4d4b570887da52543ffc56018ba3d4197a11eaa2025bac639440d3984056a3d38be7fd2630204548cbd9016c0389efd6db07cda0d589f2bac108f8faad81266fb53defb29bef8a53d1ef0424c2ec5c7fa0cb260951b61562127c20fc4b001e8bf8f52e3102146b302ce296efc3477aa00dacf55aa54cfcd460153f2934e2ce67078feaa854a2c2760d128ae5b4843acb6000f082a75621df830eb7b971b825b143726d89d12de2aa1f18cc1e87f5e1cd7b359b174b52de43b81ba47e568232f6ea2d1ea1db344b4586eb302404ab6164e7914e0ecb8092306029d7e3d69b72d9cf1ec17b665724a4c5d7ada113844baeb9f9c3ec79b6c6cb34c88f0ecb9339a8ebcd49fa2f008839be5b79b59d6eb38f41fea0ee02609a822cd6b8a999f479db42d4a554308477ad9851eaa5ce3030aac08ceada54777624b73213062ca402f6263ef980e819930e08b0b9fe7a9a2f9654141767d1cbf499eaa647be26060e06bad3609ad4769041cfdb9be35134b5f7273d71042832d126efba592a8b9f3210ea603416fee87a5ad1cdb6921fb412c8c2d9d850075e485fdaba6da37f96a4ecfcfd5af38e5904f96cda59586fd0cadf12636f40143b77edd78e9e153df23fdc784ecef9f0e9a660dbf36355c009b3140b716d52d9222c8f36578d10ad3622ba8e3e5c0d082de1eaa07ab5fa311c46ff7414ed29f0b9b21d524654f0d348f4301109ed07f1afaa2235b91d9d60b987db396c719376605418c8193630f3d40b3ccb23d355cb1793ec2b9e74ddcbc474dd88133397d1deeef0524631c2ec3a3a305bb7d9be915df959b4095addd67509e233eff336b8df0e5700597080625898f02a5aacf52e769edc69e351746ef542f410ded3dc366dd2acc1580498a059172839dcdd99593c1264e4686eee3b8c8090c910bf7694a557e2d3ada3091df926abdc993c4cd159527224170272a4a25de601c97a28cf2fdfcb773f6d4732ba450c5935fd32f2975539c2f4e09c6a4c72d580ce86626ca39e2746a650ae5409f4a73bb52c3672389d99e6af80ece61fd3dac40a147c92931716afc86a7ce6922bf6a687d7ecb5fa76a1235aa7f82bb6d735c2413bfd38c80c678177c4cb12e62fc39472992e2e66446fd68a69ac5a0b28d21fb01f0471d466fc04dc3e9444401c9e92a12343db31b1b763e3b54dbb38a72a3baf1282620abfacd142dc056ef69e24f9a7a81b6490d59f85c2ac6ee777b04bfb1114719ff07f3bde932b4d23ce0bb3b875702b29d886189781f35502336c9531083279ab13d3abd0559b5a8ec2176a054f825d8e53f8d218065b13c082fe61db0d8758807fe6172d12ef791f2e331a0e38d01585061c72bff946bd7f3b05d19aa1eaaff7c4d29092d98e3f6f239a7872dbc3f75be44c536f41302959c83263a3739f719891411b7955b75324b0cffa4e5c254c2398729d7a9440290b703295f4f30c453c2cce23628b500234ec6156be25985f477e6dae31f43c387e834797bce68a25ff3aad698693b23f35ab205a26634668ff7dd13d849e4e3cf7ed9b1ad275ff747bc74dd8d38c551ffeba0e34e1b32880cc957b8187fcf59cbaa264816274b272bcd9ae3892ffe105f9c064efca0e7324d718864b324742538ca54c52b1b2912d52578078eb6e6c7e28d300f2ab165b730511cf3b66ac6f197297f500e683879cfcd9b643e69ec573d1d38dc14f16e94fd0866cbd8110e3cbcbcc5db391af166b2a076cccc9ad4b77948933115123e82e69cbc8ac9a1f53ed356eb245588e8ce081d607590c9a3381c7c7ee60345b46a6947e7a9c37ccc81cc954f195fabb993d01a0d82efd4d7b93146b2d3e7a7cf94537a5dd04dd219df3df11004cd848bea5b12bcf5f8de1093437166dd2dbc6292686dfddd4a3d5f7d2e9a6eed05f7c385b840f80c927babf49375dce301338487e9516607ff7697d5e85e3162bed016988bd38190d461f38a66a4499232a7730c3109efc2e8a6fc886853932e0181d897934c063d0bd4f29457140fd08b091f2aa3e6e4e1c20f91e4d8491e9879a862f448a7f01fdae7fe9b77e9c93fbf608b7cd65950f03f0240922f87f65198bab3609345bdb88b79e0a7d11a44e2fd6b70cbf7756fb3890b8fc510fe463cfa282b92048a66b4db6e0e37a9e663a7a0f1bc788c7400ad4632d1ffedc25f2dd1e1880366ae9e4a5e7cc34517aa003a2e245d59a0b8a80a8235efb78aed9b06cc377a790b7fc01bb6da4d7188e60036838b4a048176a25503c6141079ea2c8241d94176addfc1926b0fa9a92b855159368f2422da14663a7652a1b97d7c67561ff64c1d9268b69657494daf6927612c6007f1d701f83346940e7242a84f3f92f634c46c6c1769fd340b8f03691c22c0d12ac5a0df14bd35eac74af91d5046a9729b03dc34a1e7dfaf02e6c38034c0a9bb41fa1fcf8c2a47dd79268166c17602818aba3351743de6f305b4b2a3b836b893ee0901f00d5b4b40678b2f4dd57124c03943967d2fa7e81c9f257f20d021cfa3b03f529f1c49b78744a091084dbbfe2a3bc20b200ebb5e5de5ef706bce847878986ba187ed75e45376d77a20d1f7a2d007be01382dbbc4a9a4e05636e081c616fa9b7650dcdf33c085b3fda002f2faa8653ae826bfbca5c6c97f8f3a741d7a40aaba98b9eb48218f923b405a342508949005c1724efac1658cf4b7233e23c2df0e4d00ec24f7a61b54d8a1fa1f4b7ee7d6816cd5bdd4f99123563af5f28254214c4d2e8f321d871bc7880adb452e4b2e6cd3f9d2f44fd6b31b5de44f377291da7f23c21e950e4456c58d16f22ec8b8a9dd02fdb0c05aed7dfb61d82cf328beb5c01d6f2e7f853b41f67053a10b3ea4637a2abb111b7e38f817e674c51379c9f01e44c1ace899dd02cbeaf7468d9fed597a7eab4b48e3bfae1963aa9e296207cd32255cb5158e26352df936480ad60b85cb1089cce7f63ca071cb4154c141e2b99074f44a515e7395ca4337c1e831a1a8e939520c2a8de90c158cb5e2585d20c2c8825e6c462a99b49868d050bb77c29b39b6d24cc457b541578f3577c281f53af5b293e3f3a73efc70bbfeb9c640cdc3c0a2b3acea4aa8024c8f623f14a6160a31b1944811e92aeb21ecfa5a54307fe2f6c9a9c89f90e33c34332a00741a412eaa47835ddb561083b05489a348d42fdae9cbc6d949d2dff6ec61169fda83e4d207637566386847d4f17fb2995acbd2d0a0f9b189ad7aad553465ccc0d2785d5959df0e74ce0efc41b65e09e81ba5cf8b26fd0e473a4b0ffc27a239b3b0d496580c9228a0f17b39e0f2a7ca3282bd9f9a6ac5fabb5f13107ef8d3ca4992fb01b0a1b17eae27bcbc9782c7586e917b8ca6afd452a6a06e3f846bef06047618aa327cbb83203b18814a100de3bab90136e212aad715e49d6ef202b98de2f6ac85b641fc792eba29a0df43265e4a88c82a7f5cea0255020e1400dfb6f7d9ad0c48a9153cbf80a75f8ffec4d9e03b65e80bfafcb5297e84230a199d193240c5044116801e16001c6cb3d937ff043e6df23f2a4abdd8c89b053b476298bd2b18aade2eb709477b9dfe3ee8bcaf9bdca6a37900534a29c670c9d4e4897f92e3d910aba593562e9f965c50eef25e122915fff1b115ebd77fdd0599a977b29f8eebd35d2457ee222b07a729b7b54b10cb4c6419c36ee63374861106c1e17f2a4614d228848b091b56fbcc43bad8eaf44d5a478981b0c9b45917e4c74d18c42405e9d07e54f08c8b2e4e0488804bf40bf4a21fd2938be011b4cd7af709eed8a9c4d77e09485b262ee47cfcfe825f74419d27f94313a76b98223be1e58ac8cc98f0f6ed66db98fbd11cf7617b6c41ffdfc47a1f2d2fb2900b09ea32f960d1c784ff7a79387d75363368a0083bb837b0e8b0b2aab5a8b995c9103db4d13b11f233091a97d639877cfae061385daa1bf12a304ecbb360e537e5eb7a4bd27f517e22184954d36a9077a06ff5ae9cefa39c014da169ae542d00164d83b7e9688f0a6bc41d5a60b70f750e713d5e9583eef6d1199dc3e2c7d4891873bea672b74b40895ae933d18532a5cb4f8652d5014116aaf2dd7ff96c8ca5bff58aab76a40fa63fea58323d79a54f5a28cd2e76bb25dfbf1fee0c3d53b4e274c9d294d0342cdb0cf5a01d68ce70fde9f12ffea89ef7d70e3ea6eafcbf1ea2443d3167bae947b8ff01a2b708dd4a8c2d5d80e981eec8eb6361a4a3f9da2d50e73ae524700e02962f93de48ddd5e5809710c49e416b68ebc01c789494764c30956532056cf2bee4847787827248b28c17260c8bb1243d8bca198df8e36bff58677d81f913e8651c78cf739efaf7c8e99e21452a44a5736b267fedbec617510d678c107ff8961116999c2a6b8059ec6bd911b5715d18f807ac3308b6ed92c234b8fe23ce7b1f8b03cb9006696a4dc25dbe6a7ed1c8a82317a6a66faa93784c1ce416b38ad431479509ef873b00873a7a9d15b2a962647d2a1b02cce0e7e562b0e3b15aa361669207d83bfa7adf42319ee0fb1f0b230653abfb834d78139b3b190ae70d1551c8f7c986a3a61e844ee2deb5e19262e8ca50dd0844d8fc9e66e9bd92422bdb4c0e038f97ec07325ec111b64a8ce8ced5dbb649512de6a739c7285adb7f882f1f383ff5894612e69270262fab5c19e9f2c56f9ed763a75a38c876976a78cc78243df220115ab5a1e762636430d280ccd55e0698796c6868df6b61bc4789195b85dacc4cb0165588e3868bad0f90a78e043b723ba7ffaca9402a8e89246f496bfa0dbddf42ecdef94863b9d1a12dd1602645e2a4b6227d14ac71bfc4a2555a4710a9ec398b930381274c4970a8aa77bba1b8877d1fb1a70bcfca9e48c499cb28ee00f8366cd66492d3d854705b705f5a5cce844d12bb5e20ff1af70496a4ef58326e5d13af80bc4be48d4e72b10a5e731cbbbb6790edad44285afd58371cc008ab890282e1b620154f3563d3f401e0dc0e0f24e6b380c9939778106f368a5f3ef3ed6dfd1d51444e770c86c04bba92c4fbbe0188ac80d45878e73236992403183944baaa42d12c135a3ab77070f22f1a246ff33bba150fcd73a6bc7e73e284c0c85fa4c251658b52f4dcf2e788d4ac15785db8fcd3afbb07f7dcce4372bcaa3592d99874a4828fd150e053883c8159b6ba97654287914343492f7c667f277297a46bb6382dc5e698acbcd300dbb82ee38865adff9bb02b82793eb7f9b2ba5591f0a9d8407547c2824ce7950769b55f4f959496afe37e25c2079b532f34d8d819319d1b85dc6fca3d16354c13f3699bbb6ecf4c269ac5f4d51c452c460c1e360a8460f3e4f36d934b9e8062ab16dd9db9d7d8e9c32f27d82430fd504ffa2d873ba8a02876a25b6074c52336d153eb1c99e041b4b4c87b2086586ded52d416d6ebbbd8225bdea9b31aea72dc94aeb37b9bc74d76c546051c4340c5a334cf0b9ce75832547de1ce0857dec4150a07c9b6f2ce57e03b516861074677b603c16a12222bc9f7202eaaba7a09648523fc7ca90dbe1af5639c2bf8a5788a1f9824d6a53655e838e7aff9c40d19fcbf624d6ffe998ea8fdf1eb31012bd01f908d6a2148aa37c53fa0b6c8e343c1a04f9b6e23fbbe0750900ea79fa65d30ee448cbb06ffed5fa28d8cd87691d47fab7b63e7d0698cc28f54aed2d27834f8bb9a334386f31bb1529a7245876b939d587098734d336b09a44eb6288bf53fee95d265c7f8287565a4730c10f1f1b83cca4477cfd91df806085201a458911c894e9445b0b27db460d36c8c8d72b7477f22623a40916641ed1871a8537047a1da8255abe5e2695355b9ea2324f2f4c79c2ac2910e4dca9ca144969d21358c56eaa3a4aaeb5f45b4285ecf7af2d444c54dbd814748699f1713cb07771d5a39537f24a659d0c122841f03015da6de61f3cb7cabf0c8f331073c4f9b305f14f1c8b7f977fdc6e8274569eab80bbc4f74b189d5615f08f32a770a469aefa9726922dca9280802ea3bf464408888bcab14eabee76118e3fde7364c14bd14176d2f2120b19ba59ce6db4549d5b086b3a0bcc055a24518e5caae6dd4f377193cd898a0d907e03e858420856e11e7dbb0693c3dc1989dee6f7d87fbb26c7119d3a98407b28e3196e280f1c59c8d3e67c852da8215ca4a530db9df9b5c7855fb3c86f26dcb6ece89ab5de9f17909d8ce96ad269b8feb152f2dfb60eea27ba9f0dd18e26ae6b40340f25f611cd13067bf0a6f1b8162923fe89266fe54a3098c09e4480bf858a93f5660007c3a8a92ff890a331d289572fe100146f2c6458cb4dbc339c338b14729c6663547a20d98f01decc44349cd4e4a9f7cc9c18abf51f92f186f4c55e15b986b9c1a36f0881340ef4047911cb81400b84c55ef45f3f0ac2422a013edf773280c1cce79f31ceda081c3396552f579ea35190efae53544df21c5cf342f680435b52e0625d527f646efbd94aed33a9d3d57899c872798db447d81db6da6b1c5f0d7e180b001d7517e5d773b884599516bef8c131c2da9362e68e1094fe8fd55290a322b4282a6bfe45fac359288e6b49e146e084e192fd7b2efc46afbeb5c56cb965b677e26a6906b3416d3a79a942088f538fd689da6ac1cd7a86ef3d419833b28758a3473d025eb23183e8ad0ff4e421703aff932ce84088addc95c10ffa641dd816f1ee3d3d4b7b22941cb17d3161213057ccbba635b8b3965dc9849554cb9ffd70d6ddd936c05a5a07d301fc540f4ccf4314eab97134c884199e7ce7302ffacfbbec04d9fc72351f9e62ba80b9e5582ff4ca797b670cd26f5185cff63967c867eca65473e16abe6b5310a92b7695fbedab6dfcf8cb714658fa7cc40a5c39bb8bbc6bb71959b0a1096c0c04017aa95b63b8dca4a233fbac7dbce7de32c87d81d5dc3cda86923be3c09aaf5cf168bb51535ceb61e2606cc046e6dbc9a146ef74959e596f6500e2a033567a759cf95018c4841a6a0cf6f236f1a64fa1754d96879ce69978219a7fb492ac8c3029401346b9bbf8c4d015d53a2022ff7ffa991c4b40421361e33ecdaf320eb6489266dc5659f52fbdae4d0812c22dc6b2b65eb5ce90223102d06b0e429ce54398560459f2b533d362e39099987a80603707669871ce46d848dd6ac548beba538baf037850e3f38f5011b7c3d4e057798da1dff184fa8112e7f67713cc9b98d81351f40c914cfaef39d747554a29e5453dbf672d034afad486ffaa153bc3d3c6ced5d93aa0c0566a32ef175e61211f388770d80c7088c218ef14d9380cf2ccb26824720632f58d689b1bc879f6ab86876f89aeba6df59d9f696f925787533933af8c2dd7a5027098f3bee6c8a54ccfefff25f4fdad200c3ba47f3f8c3130fe104efdb8ff4aae2ec64e966f29c74dc905d7ba5ea6cd65796aef8cf10c33cda74ffeab9364a27990716b7ffef40a224fadca9153e7c185f333c6485f16a8f6ac2949a73526da6960b920fefcda71252d2e7e3f90529368218b5aba00c98179b02b6d393bbbf639660eddb383bfe37dfd90f3f66cd3033e3900c9d54632a722f7e4701152f38b655f6293e646951960923d4dafa9ad28aac280c131bc1acad1224392b8168f7c6e9778bc8179e4fc07f8660c3514fc5aba8d6729ee9e80585cd94385a0bdc6bccd94074e84809acd310a9622761118625932a3dd8ebea308cb9f12d15b1a5091853c28e4ef461cef459049a6a914eb5c6e6db3e96cf3332b32808b612afc12f1dffc49de854c27c2e6bcbfccef1bff9b35c09467f6ea73f209636a391d6067aa4b15d29e227c2dfc2e0ba0778783b245337c6b59c78fda735394f829d0f6c4d87bb99ff03efc495ffe82af862318603b3e82ed1e0cca2861999823e702fc8df993badfca4e10718b7cd88f4f696565238309455f416e930b86262a7ef3212ed76bf5f888ae03b41690690b003669889496009aec74617bef44d1da2e2d40f191ea35509412ca880090e144d480138b4bbf2de7571ffa0bea03eb351666005cb084aeb6357d4caec9015830b8616acfb42b44190b3ab71aa5eb73fed9f6551f9912286a3382cbaeddc76fe5cff000edb7fa72b416de8286d786c4a1d00f9324b9a365842e93f9a63e08d6512d3d3bf9040d4c5b7f80761dce575c34030e987af5c6a2ab599832805f4c2207d9a4fd1d68855f9292b70df5145c4a69505a749336b0eb61fbae6a88aea250f4756850da8eb53cf75be177937353434e86a7602407719434f011c4cd5d8eb2fbc91f18ee279d850f9e864905b28753c719e02605aaeabab5882389aa24b97bf31db1421e0a1289e5843227457541160e19ba20f1e96086252f50b55041eb0fd3fe08d937f85e9aa4bda186165d354268a842b8800ce625d3eecfd80eda18f958c6d6664c4a723b60f23b38f66be536ba263afa8e3309e6548a29c4cec5358b245541c14a701fedc4b3ef147d8362e5cf51c8836e085c0ba472a3dafcbf63aaf0635aae760d153efaa75a41a658d09c69c25cb40ff0ea8b2bbf84c449da34e7af746f0b70611a42f0002786d1890a1806120548db7109f31c1082f5b9809964afeaa21c', 'd1dd7f56e5617abd9b88ef4068c8ac615254c35c348f27dde0fa5880058e0d32');
INSERT INTO public.events VALUES ('12aab63c8200d841', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-31T02:46:23.964920Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"33ec88d9a7e5499f6600e2df0a5c43db","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xb388ef076c372cb1f019de193366e8905e9d30896870ecda80dbe29f8b99e9afc1a2d7e145bec562a7143279e562ce88e531e9a4ece37f69640f5ea55a0d032648041948d46323c6eb02a6fe23237d1fca28f8f0a90669fe2b327ad633e922a5bfa99356875ec895f95897e154d567dae03b5f478a688aaed6326e9fe4bbb0898cc7c02af55afe23230593e28da5ab2b8fc313f37e6aa3', '8c5c9da240c7c44e3447f2ca43a94741bcfb0849a47d1c5a006a6f776a46dab3');
INSERT INTO public.events VALUES ('12aab63c8200d841', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-31T02:46:23.964921Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"fb699fce5fc08e5021751a6b09f94171","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"old_claim":"33ec88d9a7e5499f6600e2df0a5c43db","old_revision":0,"revision":1,"scope":"project"}', '\x9b27ece443a244a0999fffb36346c8a04a3861eb0612311a1f4ea2626989f372788d30e2a122af916d148cdc258a74afed33c93122019e2ad298082eb1c6c417355b20738896bc6ca5f1deeae88a4478d61772f9b07f02a14103fa6914360b38980a1d58ba5b9759ac28b571960764b3d2f7e82729d23ede29dc978a4c77b9ec0c59e0a45f', 'f7a89bd2acc7c4d0e40453d1a193fae810b58c41766a83631e2b8afe81e548b8');
INSERT INTO public.events VALUES ('12aab63c8200d841', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-31T02:46:23.964922Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"fb699fce5fc08e5021751a6b09f94171","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\xb50388ac0d6147734708f581c150b47cc42b186163f19218e4e905691b7918c47330e56d4762e6a0765f41bb52b1e64bc2043f3bbfc7794fd5fd223a65cf80961a4fc65adaef7af61c0a6fbf127382fdd5b53047166a3f90cc24df27d6706082f76bb91d202ca6dde5898576ad469dca8a17048aa289d50b6c79231289965e9e413070b355', '098d7c893db16df407de95feb11448d6b4d772983c9fd96711314933d7e8f984');
INSERT INTO public.events VALUES ('12aab63c8200d841', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-31T02:46:23.964923Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"78ef00c7652f2c9dcc7740fa4f2d310b","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"old_claim":"fb699fce5fc08e5021751a6b09f94171","old_revision":2,"revision":3,"scope":"project"}', '\x7815610bd698a342dc8e29610f136449e10f3333950ffbce8d9e7872611836682cb33ee59dbdb819e7ec663868a7fe7ae1482c4b07c6b252e1f26892b937a2901bcdca7be2d00fd8f66b94f361afe55e0b269b804d1c31db5f08d2da732365658c106eade308105020ce1203e5f75cbcbcf5871e28f86b2a37c2b24e5af8b26005ec', 'ede872d5795cd6e04a904088b520a1eeea812ff8225672b9cb47b6c2302937c4');
INSERT INTO public.events VALUES ('12aab63c8200d841', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-31T02:46:23.964924Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"78ef00c7652f2c9dcc7740fa4f2d310b","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-31T02:46:23.964923Z"}', '\x2c272203a4cee1e62ce992e5c2d8434d1e5f426a510733903aef4f8c201ee14b77525e4f2232cfc798cd15d2329907a79ae54e44a29128600a2c16a7fa35ee5e9645d8994282f2421fc91b175f2d146c7ba489a5cce66ec5c7fb3d2e859af8383fc05aaa5bd9f4d7b592d99574e07c48b883147509a2328fc26e263fafeba1bdf273', '15721e619718f6ea9e933cf5db367f6352e2f62f663a8ce8773c93316ef344e7');
INSERT INTO public.events VALUES ('12aab63c8200d841', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-31T02:46:23.964925Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"78ef00c7652f2c9dcc7740fa4f2d310b","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-31T02:46:23.964923Z"}', '\x8dcafec1d6c45deeed5f802e72c91adbe64943216637c7ed9a58620d87660a15a9234a5d475adf58219e970169a24f20ce90ae585c006ce1ffcdf75f977f52c1ff4bf427e30dccf691d1630b6c687d3a030b8299a1af99d4a337128a5c1753f6f1f2fd736d60b9e0edd4f9efd223b0088763f71be2b087b3d5cf1fa5c97fcb05c750', 'c11ac7415455c84e98f9a537ddd6527ba5dd7f34cdabe518763cb1026dcc696d');
INSERT INTO public.events VALUES ('12aab63c8200d841', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-31T02:46:23.964926Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"78ef00c7652f2c9dcc7740fa4f2d310b","created_at":"2026-12-31T02:46:23.964919Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\xc7634e024bc950b26689eb3c66c16625b12cb2953ec992ef288024d24956141142c37d5640eb9d935dac009680d0a9949949e1efbd6056c3787adef3fbaec8338dca33e2685255fe5c56ba34e3227bb3a0cf9485d79f0415a5772e05fc006a6c3871bd695db012098c1f8dccfc3ee0cb325e3e23c716ffce8055015462f59c27d2cb2b7728232416c1c23f98a17e19cb', 'b15cb9a81409f7b35092a037f167116012ff1b9eaee64a56fb16bd458bad59ee');
INSERT INTO public.events VALUES ('12aab63c8200d841', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-31T02:46:23.964931Z', 'connection', '4', 'E', 'dc57b6845b700568d3673cb2d44da418', '{"agent_access":true,"changed":["body"],"claim":"78ef00c7652f2c9dcc7740fa4f2d310b","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\xec060ad7aa9739ca267dfcc8ab60e3bd35db8cd00967d9bc6d6db29f5fb8586613b958c00a364b6bb7311a7447dead1d6e60f012c5f621f9024704217e5c339a900e6cd264261b0278b44c4bd0f0a6a95c7d60062086cbae58d82ab42bfbac5045865125a2417bf7f1498a8cec724359d457dbcff96aa389e41c51e6fced0b1fd0586d02e77277e8cb84c36418098e06c61fd3050b211d63d50eabd1aa2adc997a3b2f122dd118f03dcc1e8ba947537942451fbf99f0c690f9e71061a751ce6f9457', '652669a2d24ba88bc2726493d9da3927cddda28b2c16f94883f39d7faec91bda');
INSERT INTO public.events VALUES ('12aab63c8200d841', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-31T02:46:23.964936Z', 'connection', '4', 'E', 'f026d20b801638934d09bc208576ffe9', '{"agent_access":true,"changed":["body"],"claim":"78ef00c7652f2c9dcc7740fa4f2d310b","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\xdac6e26c4725dfd3088058ff6cdfe16fec195412bc600592bcc1f4b0760ce2f0548a2ab6b3ce1aa32b60105a3c3b6a9e1554e0b5c47dd031a9d45e05f73d48f0745369afef7d6c1868bf0171c511abbd5201a1105fafd7d8f6caea88b98a72fa00658dd73baaacd45b9673f0d5d0744846745e27c8b05c2a52ff7789be02687e9a56c733dc9650fe63997fc687f5b18f219e8099fa578025491bd7e6448f391e1bf74194de60585fdd602262dd8c6f92328c956e28afb00ce9bf056b73b6edcc200e2fbdb0d5e451c10e0f6b', '3376efce46fe0a38acf140ed521a61deae295ae250e1cfd8216a3f2dba5bda25');
INSERT INTO public.events VALUES ('12aab63c8200d841', 36, 'memory/7', 11, 'memory.undone_delta', 1, '2026-12-31T02:46:23.964937Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["body"],"claim":"78ef00c7652f2c9dcc7740fa4f2d310b","created_at":"2026-12-31T02:46:23.964919Z","kind":"note","memory":7,"revision":7,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":4,"undoes_versions":[9,10]}', '\x7a43a2888a24dff90fc2d6134951848a8587f32a431406c7205aa8991d191b1da9092fa1edb53a6b13ae597e6cea07aeaa18e3fad987b39efbb863bf1ab230f85cb2218e30df5558233c2f74b029524f9595e5897127c77934e4fae20d9f22af22e9d2e9c111e4e641c6a85193084aace3509fb8f1375a6b07e8a31f682c0cf95691d45e062620f40a4fac4457c3997029bf0c426c6354c9821153860d5ab7a22ae86d1d4934df6598a009784f', 'de8d42c53b141c4e971374297486e46e82b8b76a48ab732ba7c9d292247bd6e0');
INSERT INTO public.events VALUES ('12aab63c8200d841', 37, 'memory/8', 1, 'memory.created', 1, '2026-12-31T02:46:23.964941Z', 'connection', '2', 'B', 'c7db86e376c5f1de95e8e814940ddd04', '{"agent_access":true,"changed":[],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","memory":8,"revision":1,"scope":"project"}', '\x976e65945d5713aa7b2cc0e3b2def9b88e96544f58e8bc7251e63ee9f7b4769cd8bc073771963022a8b5b59c2301c0a50edfcded4b90dcd9a09d7d991951e077fac44ce6273cde4c97a87c6bdc53adf79e146cc5a456c0e2356907f9fe1d230a296cd22688c3258c9912e39e9a8bf3d0f77f99c496c38cb85e1b40646618f569689dcfc54e2940e8177eefafa43f3d19008cee6d241433a88292c5b2a8a28d8ce14bc4a5c80d07f21968fea3bfa6aaa2a197ae83e92fb9ae51ee97c03737bd04281c03bc5c84904315b9330dff4ed8d8e679ab1fab7a5a09ac28cc7a162c0e63', '18037666242b8aefd82c4adfbb9948c6cc050756d1973c21da0cdd4086ccf9f5');
INSERT INTO public.events VALUES ('12aab63c8200d841', 38, 'memory/8', 2, 'memory.edited', 1, '2026-12-31T02:46:23.964945Z', 'connection', '2', 'B', '9c92d476c595f62a96129bc607947d7f', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","memory":8,"revision":2,"scope":"project"}', '\x55ba0a0b78829f0348557529fbf7724d3bf8e5c8e9f158250df276f4a76d2ded8d48788a1411342d138b59fad8f8b05ead8b72fd24b65d54f00c8937ed4262b2bcc50a059c97f31d8bf02e52d488487e803dcfbb7cd665991ec5644c9eb694379fe1f9717c6e9142528ee2f073c15194127e5a7b7cc9f7b32ec6e0ce34dce5f6d2b0ada61279da9118ffa56eaca1570af8d0ec37ca12335761504fb19640df265e94ab6f06fd818ce3368dbfaf607fad9bcdfed032f647172d7dcea3484f9e5fa60c622b060300197df6d5044bef1f8f5412b06dc039baab92e541c44a614ffc', '55de6f55f6dbaf1c0e159e5a4f34600910de6091fabdc20d9f8c2ee455fab08c');
INSERT INTO public.events VALUES ('12aab63c8200d841', 39, 'memory/8', 3, 'memory.locked', 1, '2026-12-31T02:46:23.964947Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","locked":true,"memory":8,"revision":2,"scope":"project","source_name":"B","source_type":"connection","updated_at":"2026-12-31T02:46:23.964945Z"}', '\x12c654676048ac232f4eb83972a3f0a5c651e9e18c8ed25dd79f5f807810ab967651f2622e7a83db3244cc602776cf475ed31fd6e2701ba573175bb0ed00a8c40af0fc6d535cf522620972132db7f16f7c20b4cf40ff1af0d3db41b571d60090883e53f7e7c887d505e2b99ab00290745faa9fb14361088d8a8ae7b3ccfe67e57b5047ea535bcbb801f41e7af616322f9a36b9fcb874dbd248cc5fcfaed0fa2d8981cdc5d4a7eefa30d168db967a4d06764b4c526451de467d5349e65b1264705fbf', '36fe6d028e36c6ecbfae8951ad856988fee5629e8fdc4222d0dd7518916739ad');
INSERT INTO public.events VALUES ('12aab63c8200d841', 40, 'memory/8', 4, 'memory.pinned', 1, '2026-12-31T02:46:23.964948Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","locked":true,"memory":8,"pinned_by":"member","revision":3,"scope":"project"}', '\x2652f31a38305bb650958e7a833b131e6b9470ac2a7935c84a7004a088379ee3341d1d93e4c5ff662b027d771f7174e7447ab9ea2e026bc593933a0460749f42bc13f2d620973ff779e5a8b1bf5e4231aaa4a619819f8524cc1304aacdbdabdd97838b37858d5714ffa2ec7c3e74b000d708822c612fc248ab1a421a638dd7bfe1296e7c13fcd55ac5f300ac37edb48c66202fe471e989134c14adc339951d9557f8dd1fc365ffae67cb78c56b82a8f0f3739abc39f08f67f55eafee58a991d48d0d', 'a6d9b4e4c5e6b0a51c6878d3cb847ca49e18c11cb456d4f85d432048a8b0ad6f');
INSERT INTO public.events VALUES ('12aab63c8200d841', 41, 'memory/8', 5, 'memory.unlocked', 1, '2026-12-31T02:46:23.964949Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","memory":8,"pinned_by":"member","revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-31T02:46:23.964948Z"}', '\x5486f44a7a6c850a42ad36796ce2b8808d872647910ba072cf2a900b05b492f3419127785075796e398af10d60f47b152c513c3dbdf5ab069049ffb041a4b3d90d164aba4665c7ec7ef28e9db385a71bacbba5921d820738e1ea7f53ba056d3911c52e93754ab606236b0eba2dfeb328e9f57fd8e3e8d81df056093dd1e21e67074dbf3854100a12b8b21e4668bc90df1ec745a0f97a6f821136f074394e6d70b8d21dccd477f102d673b2313f97b32ba9368076c2a5ed9be4df893003addb457013', '4ed82b90615a33e2817fb2c00946924f9893b5d35c648c7197b15caadf5b1797');
INSERT INTO public.events VALUES ('12aab63c8200d841', 42, 'memory/8', 6, 'memory.unpinned', 1, '2026-12-31T02:46:23.964950Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","memory":8,"revision":4,"scope":"project"}', '\x486c9bfb21c97d436aa2a83ed79a8a55826dbb4862f350e8781921c04a097c8fc7f178425ab2a5c2358844a6fac7e5e607dbef3d59a88e48f0f01ebfbbeb291777475b4d240b89e837acf42b21fff2f1679e31ed776ec446e05e7e48661b43d194e6ce6374991cfbfda1e103d882c21edb54539e1a2f45357a4b2f277f8d360f2bfbfeac276d2225fab16efc8ce95dfe6729dc81a7cc4ebe639fcee571d9cb9aa3512fcebf16eec01bb266dbec989b4cf1b2cd74dfc87daf08d3dc5e9e476ad38263', '9b685c1c6d9721443d89b763c093cfcc63b9fbfbce253c8641ed546b40dbc1e3');
INSERT INTO public.events VALUES ('12aab63c8200d841', 43, 'memory/8', 7, 'memory.retired', 1, '2026-12-31T02:46:23.964951Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","memory":8,"retired_at":"2026-12-31T02:46:23.964951Z","revision":5,"scope":"project"}', '\x2b197f4005024682a74abddda3a04955d477797c6b7333aca04df37839f8cb39dbea2c99b12327155668d1e5ff285c0ff41a61aabb55e854aae41ac7963db59472617718e9360580c4a8672643fdcc8f1bb09314f59e1bd72234969896123c72165c7ff33329bab3a855eda7db2a71a4a47e811ff0008bb323c70d66f9356eb31878444299ec98692cda148a124f20fbbb052cff624a150348c813f09304b3c6b50d6b7c3494068c2fa5842107a9ef7b5df2d53092efad171625387f3536cc2f5e81e3d0144761ceea2e8d93fc493207061b79b7c4e74a7a91da2ef83e84c7de4324', '54aa2011c0be2e7d1a39e137bfec0a6627f6020bb62ea5cbce6be719e9c3cab2');
INSERT INTO public.events VALUES ('12aab63c8200d841', 44, 'memory/8', 8, 'memory.revived', 1, '2026-12-31T02:46:23.964952Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","memory":8,"revision":6,"scope":"project"}', '\x67b1568344f1c4c23e2a2951da49e62bfe8ebeaba8079729a2e729debacd5fea4d3fc492485f8c3815ed5a14d362c4f39ac37d92eb671b96501b0b0ae266a66b2884897042d82b02ecf29ab73ccb2292a75473265afaac63b409bc5b21b76aa71aa9fd28cb19b476f217a391c2fd3f871fa8b26d898f88262d20482f47d963d59cb209bc36c5a8299701454cf05fcf2d50381a24548a5a30ffbba4fa04d0e4afe069a1959fe91b194b61ec53c25e907d0213bb2b4c02da04ded9d30c0ae481973650', '00778931dc5f508ccd777b46abe9a23b6ef6340cd955833ef24cf032f452e915');
INSERT INTO public.events VALUES ('12aab63c8200d841', 45, 'memory/9', 1, 'memory.created', 1, '2026-12-31T02:46:23.964956Z', 'connection', '2', 'B', 'c78ad173a2852b1e258733e860b123b2', '{"agent_access":true,"changed":[],"claim":"fbe59ae8e0e9282caed1545ba2b9b335","created_at":"2026-12-31T02:46:23.964956Z","kind":"note","memory":9,"pinned_by":"agent","revision":1,"scope":"project"}', '\x379c645e3d173d60a1f79b5d742074ed61f940e5aa8a77aca42f54e88093c8d620f44481091d5eea90a6686c5adf4eee761033ce1ce1dd39383cb957062dfc26e6bbc69391754b18a4dc92d74f71e7c835998db25dd3399607cada09ce7ace40e5659ef95296a9ea78c19c7b7b11098a82226066abe70492838b8fa1c5ee06edfbc729da44e8806d85733c3a700e5a6d07e31feb3856d5e02d2a40208392d324870e361c780e191d795e1060b0919b5cd2c9a2d416187acd21eeb1a0723f6080640e9f03a0837ff116cbc1df470b94', 'e1f8965023d2a6df6fad1d4c9f8e7a879246f7cbe2cf9a92dd7807cac9a4fed7');
INSERT INTO public.events VALUES ('12aab63c8200d841', 46, 'memory/8', 9, 'memory.superseded', 1, '2026-12-31T02:46:23.964956Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"1496be44d0cb15c62b2bb129804bc182","created_at":"2026-12-31T02:46:23.964941Z","kind":"note","memory":8,"retired_at":"2026-12-31T02:46:23.964956Z","revision":7,"scope":"project","superseded_by":9}', '\x39c2bf3ce0c15f85ec456e608bf534bd1a63551671c8bdb684289090b517f46a9adb9f67f9d7a11c164b46fefff7346f467c09952f66926e6205e627e9cd4fa5e3fe5cfa119815dc5625f143ba18afa1acc842d1493c846bff28ce1b45f8b2c9cbfc3c973e3180791b0d9a39a9567e0ff8eb0acd72a9f411509cc1fa4409a3491f1cc28550f161122eb032b6f28ab51842419199f1dc00241b03c5f9cfd3770badb92a6a87740cb6097ff040b10cfcb580903f885322de180ff5ac29991e3572c0ca', '049d33c8a0d3c2721e05be251c452d84db9464836ea7f9235d3c2466a95cf810');
INSERT INTO public.events VALUES ('12aab63c8200d841', 47, 'memory/10', 1, 'memory.created', 1, '2026-12-31T02:46:23.964960Z', 'connection', '2', 'B', 'd084258b23d0156642885c52c44627df', '{"agent_access":true,"changed":[],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","memory":10,"revision":1,"scope":"project"}', '\x47bce6704d1a27912f59ffe4a70d78445106d0213c31b6f8cf6276cef80524d2d8071d2d09ba60e54f5d1fb806932e6643d5b5c315995fceb17dbdf8ce98a1d7c3d2708f707965d5f03f3c877b71e6ef77ed962f453e41299ea8de5c23bb91f09782b08b89e70200c25ee7b8b34fbba2b8d75e220be76e8bb0d40cfa0d02c6e28aa1a309734cc9f5687d2c161d7abfae938dc2ef28652e44a43b564cb45b15b888aaa4bae341c18e2bc6f0eb69109932ba4d6d2b98173edcb45e0b57461dfbb2d9364909a5aa65be3b2e9e5734bcc143e49fbb06af538d599bf1256dc62de56661a729405c31443062468b4e2d70fbed1ba9d5fb8871fb2e0e27691109d94a380f04d98bf5f66fd0154fcd8e9a7c3b51cbf8ab1303408e71b99ea54f7d2abaf89417d219713349e2b70ba78e060c40b2d82a60d7814be56536a2b453b7d3b1630b2e0ad89794fc90e8efd529cbd17f33c80d2f4e2454f7ddc31d0ba7c195b014585cf348ccc0ce56a07bea87e1f83fe70113bbf076177c1769eed5cc2b42324bd328a3aba0153cc313cb829f38980e787e65a1badf36fdb8e07e854fce2287c145afbe7124a928b03162881566cbf410a10629cc89775cc7c4418538fbe12ab5d7c8febc3b517938ee26321a8e4161626987720a91ef4e3cb293201bf4dd52681d0d8d35e682ce4c61824c387bf501823a825b31c20b1b0315ecb9ba5b28377d1748c69ea7ff3aa8b9f4333453de9d7252d9276d721a205b1231f54f45511fb2f82b9f4d5739fd29adf07c53000516cba92f526f1def223bbe0352925e6a065212c16e4dd028e36ebb750877f2ba207557cedea01b876fbe6eef8b4c24dc3e3623c2a9d4974edc33375a2901d82cd3871767139ef7f6e4e48b33440f7d03231e9d946161c8392c3bb71beb8bf76a5b1accc0b147208f14128b1cdbb410ade85d3bec03fe877df4b95dd04cf6f32437daac22eb8b44a4855968d0707f4aee77c1d295182ddb783c96f260416be37f0323ee065aaa5205f66a65808ec8e39a89f1fa8c79df5bb455854d6ee821b8f6d192d9c26a54de1a50db5faaa688ccb9b8a702955a7ac362cff5552f023841eaf7c5f7083523c389813d63cdbf325435fa684ff2dd074bc53f35300bd67161e3d7fd0b1d6c94d8c6da56cfa19888916c669850aa79f91ecc9278d393035dbacd5c151d50248fd3eeaa208e2c1292f2f4bb2be00e35322d9342814ff41e0869ccd8906ed1c397d53b50a13b333c632c72df9de1055c4281ab7ac6cc06d5b0e95ca19c343314a6d2273cd0cdf09aa9a6126f216ab1f6d5f6d8d8b14cd68ab52883a70f76c74de5ddf864a3e059eb44a01ff0aa242379ed32a6a634a6f32a469c4d1b0225d7aa28a2574d06f14ad56ece8cd565db6a2e2b4f416e084fb3e7c48b1941ef99d1fe70a1c12a43c0314f09857c059bc0e61802b7770ceafaef6aed720cdf08a5a6ad16bc18654dc67020ca40a34aa22d0be2ea4d0ed546e3b4676119022c3cc33d4ef2569206544be04d151203cecef144a74ddac76396a0b1a1d502df424a8a7bf616dfacf9351f8ac8c35ee05df0f2b45da50f26b4b35eaffc047ed455b4beae763956f2d5512940e691eb1bc153418e8a454958db6c0bf9d4f3e745119c1a649cf4aaded1495144c6df85bc6221a7a7e917cdc8176727998d77ac093968fcf0900f0fe7bee28655810fc6c46197b323df9b6a60f68503f2cc3710051460dd47c4556c5dd3bb57d289d273cbbb8deb71b2584e0b97a5999fd92bf6ffdd84ae2ea553e788df2776776a6e8afdb4c53a75fe01cb277ab30c1f6765b58eaa0a39b77992ae187ed7dfe312dfcc8f57ae07ee33f5adf0023a573bff42b4b5f0020afdacc698a219801f1061f63b77e708df0160da707b046da68d047b4c08bdc475eccdeb988e2bec491d6094a9596ac982dc7691bf0e476e02f491151fcd3a86a7fd762b175cb590cb96c61859ad154603953ffb2b614778ab28992c1e44e40e3c1f8651461c95b21ab6fc3b84d623934a94c8803fcdb9be5db11778dd96564c27ae23d617d04a5ae1e1351e9342af43be307a350d95592b6101f414a34c61042b5f96e9e4f974fdc1374e218c20a24a5ab7ff6e602203f004d37672600522c775eb8d6a70645e2c1dc83be2023d1d7e2213779da3db79ee212db00aaebe9afaa04b2895d7cf2ebb70ce4e5413fdc8d124261ec3bcf96acb5c59ce802bcc36ee13c3d14e5fc262571415d67d9afc3df78cb82c851228cdb3be3b33c01d7d3a6ec3b48cc0f8af0b90a504ddc6d4c844fec2787bb368368af1bcade732b17f28c0d42a8c92957fa76de72be650e2e66d2d7f3e613f2c154ac98b9cee62be9f79d65c992ac6c9753e8fa2dc7335b18c0bf24f5cccd6f508644fae87f397b858194e7274d01dfc6deb51dae331e45d1617bf238485c007b96962961c047fef478d46da345e2a0b78e9cc7c8767225a048305711d6eeb5616d8f8f3e62469ecd0d3d8e60b5387278ca0e8d7b4a1abbba00ac7f18affba3cb9289486474959c4621369928415df5d6ca22a30108b9ec9dd88b74ba8d79d10fd19a992b70212a0a04d80ca439b2e72e4f5fe537a6d406d8b4685bf7d64b89ae97a3d2429133116939a3556fb3f85ddf32c26ddd89019dadd5c9f5496f9a66a32a5e3283b0237a2bc55117ebf73c29e00913512cef09b3b47032af92a3998429dbb8a2e35a613f67a789f1d4a07dd6297ae34c886a04bc623946987548c1705ffbad10bee34aa6c244b45a39f94f1c6457d4454a4b0d0ce79c3e55dec9e4aaf56aeb029d5956e9c1697b7a150d183f96cc27bce9358b6a128b47f30b5ce05aef6f4a6066da309e647d3ff6199de884dcea7de47e5bc8adb5529e2badf0c2126e401c3e6f591739741754319be9ea4dcba7190e0f048d789b9da9f5d95cc5df622118f1f102d67c82375939048be8c0a9a2bd4f4fb43606755dbef481229ab734dc07cb6cae3ba322b6f5634bfdcaab2a5c035b4d8847fb65d34228d0734bbce29e9803a2212349f2eadd99c5e453e5336804c5fc0f6170649f53797b9a24505aadcf7dcc9534267a6a9f20bf1d3d4f1e93446cbdba6b69da66ee168b289b9376f1d769dbb644de6e6570a33144792f54e3325a17ffe43c8be11eaa6f9f2ec3706fb7940e3973a9f99a7a1271f5fdfe90cf86c08570f43a15d8d1c7a115657972464dd78b7fa03121933626d088fb64bad14a1819d303a6af58807ffe588c14855a255e6037ffca9c63b9863e0f1b2567d666d4e63fdf447ef2aed71d94f17d659469a20fa922b4b1c1cc2311eb58cc0585d81e3a06c7c46ef8cac4eec65edc90c9f68280af2e795b91d4850c367e9fd6116dda1ab59bb6fe86c4de97e74a8165471f8f294be7d7bb2b3e72e752ff877d99b571b6939c23fece6d6431a81b229fbf55626a95da82e94e2bd57bb7da0cd480c3faabcac34acb38549df73423898400c26af5814a5db1d0df31bd7c5a657a2ca18ab660018816e36ee728c8ef9e52aaf77f3d441265134118e24c876f92e2b5a8e6d0996c68143e45e3679ec5fb778d25c7812885a2184f15bd40240f532e8458ae78a49e8b68f80fcfe23002c59d65dfec68eaced0765697fae45c8ba719acd9bda5ab04ec47f06a2ed8dec87a4d498785fb75191e7f0d864368188fd8d89e72f5b4df3229789beae1e5a809d92ecce9e64b4d519fbf2c0e105af4b249bc853c79621558cf66a61913077ea8fc44fe90f8121b86e50be2e00831c1f5c0adea5fe14e1dd781c158dfb8c0b07f7dde68bb7bcbba289ea4b0cdcbb99c8b3a2689f938002943c7a635b1272d0cc2791ef37cd51123951aafc7f0ade3f01a8dc00da9bbe2e10a32db0929291a619cf31ad8a6a94b8592c245844eb88815a0bbd26a66de8c166263468f42e7af64d9847b56588aaa9b8ef1138d8aa75ec9b9d4967c4823cae79d9121e5b0530e596b8672a2cb204152c5f7a3492938566d2620bf10c810881c66f833c06190e2395306b3e31a7dd538d4beba55fa402fcf4d298ae36193eab0540b27819695dace4e9e3f76dc9cc6866b48ecd46dcce93b17bcf82511ad2ca81196edfd3716b35eac94838e48269f7f5b7ee69016be5693c92c5293eb0c5d37270d59ebb156d1e8b4f72e11239d54f332cfa0c791d3943adf46be3481530c91fae8fc6373778793d78f02aef46e216c82bd31550db9a654b32e504247395de22969d6a42ae22bc0acbe607e44b63e6486491b2eaef0f3cef622dba893418a4c53dd9d1ca9759d2b989b8907274ea5cc2518bec044e5918fb0c684f14d23029fc0dfeecf67cdcc0ad58fdfdd9d84619f4577453f4e87aae5815a37bab2f77d67151343eab526327af0dd24a22f6433ff9e6b064c846f2adf3c6054acc9f2c49b06340dea2e7211d044f80adb451084e030b633d14f00f57254040cae7961ab4c0ec14deeb270677835ece95511d53f080ce2533886bfb7b69e32d271a4e0a00eab8f316216f24d93387f2fae854e4733667c7e71405b2ef4ce081ef6038b29eca69b50802414d5ddcea7a3197a0fa8f045e088c2e884066744285b999e2283a64d92ee74f5e433854503420ba86f67651d540fb6baddd63c1c470f40062cb4be646832ac44689b094b2c1a9e56fbc226de4c18077821656df2df2fed78b23720da79f0e7f800de87727a04dc375f4f76a36ead30bd99a9dfb4c001eafd206ce8074ee6cf98b2bae6f2563044f2fd6987add6ff997bc718d359fe52863d2fbc7505048a009e4b826ff01862fd4336ee23ac18551deffc0be66c27021657aceff10beefe7c38748bac8d2f28d3bbc39a37bc5056858b808d642b7d8af031cb64c2570524972f1d1171868f28dca9357acf93535a275ede49356f2757e6504df935b0be0773ca35330830a7487c31e9c81ebe7b883ec306342898889ba42c3eb000922da74f2182ed2892933e421eb525452d88f95187841cfc4d4e0efab687e25a08ecc6197f2787a7a322cd39160af92814b99b74301fdc76b78fc176924b1a022ef3ea8c00039a2cb042dcb9ea9f76989fc4531a0be93521b0ba690a4eeeb14c1e11072f8994960bde67339be2b2bb35227508c1cb1f0f0ab716b328d381f5c156eca7f627c2fb2cdb523af8d38369320a3c788482629cd5ef45ea3157378b980f9a832d90d8d276247255e6ee5cdcf867d5d11e88bcb3eae0e36e98679d0c89be7b541f17d660f786dc328125e5e940ff52c2d851d4fa62926a10f921c3e6a568cc487b9978ab2533e3f4d14ae891ab630b5404b76fd583e1552c66a25430caf37851807726a30cf7d2df52ffca8018cf504bbb748d3eff284044d1c5685ac6c7cbb3a8f8dd814ee7404bf79e71893ec7b14e3fdf3ae02df54ea18460742b17799c810cecaa643f559f9731c2a35e75915a90edefa73c0393389bb468367e94ea99632e31942afbbae46fda0e2cc79885ed898eeeb481092c9dc3a608bd04afcb867e202447e4fd5df42c49cbeee7acd9606b18621d40aee68500045321e449d3a0417b5d576ad7bb931eed3048f9c6ced2c6d17283411b00e3ead610a0504d09cc14c8502bb25e894b893bdea4ce6f5d9b3602d93f69fb721160a03e35af472456e5eea0674dad3328a52a538b21a7565b13ca7d886f66a23534bb04b7bf3d3adc1a9e629e0a675bb374d6ca19c5ca334d3b525d0eb627b0abf8ddb467dee7342850abc60f412e79b3b6932315746e5868dae189862fa5d7ee89fa00db420fc8407385766f9f36438b8397ced7bd1efb7b89c572f0aa68f3297fb0b6f941c0b454e2a82f43f6b5dd2cf9947df5a3a9de040d539534287fda5149f7615d3843ea8b179bbaefff6bb272488c4dadf869692db894132ea633018e16d6b4de67e3cbcb4317fb827467f3825f64ea48118c739fe7d36bf028587bfc3275b0cf938b38667f07d359e46f4e084a7ad4af9603d7dc55842d587140de6c01372d709c194fe154d1cbec3b81af1018326625d30908115960c0bce7ec74ddea78001d782e5f06c124ffa8b9c93690212ed943186f57b56fd9e4dc195c1a83dc3300a7dece9ef383574e5210fabb4e02c4b4e0cf79ca73ae60ee2ca41945e8f583022500d2fa78a5dd50c73ef7960a27030c694d2c83fe049e451e226d2c01d01441cd1e294cd683b676461cb33b98708bee357079dc1d0c78253a0d9ef5e1f6558699bf6bb9766b26eb9f346fffd046eff50729c01bec6cc9c4edf7b87158ca626eea24a25f2463c0db43a3950d03bc2a5302eaf1a0d42a609a365c2d8f6a6bd026b82477e77c9c5f000189990e4a7189c30203a2b4e4ee682b4c2146a1bc44613d8f9115d8c58bbeb00f3f6578f9bd133dc545947d05d80466c89a6617523eff43c725e0104b0ef410c90cd1f570b51217e4ac8fcf8773790aaf4f101167c5597e8462acd38f4731a21058099cf9d285f0288dc010a74bff77ece17f379a70a5f78312c971b6d54bc7715d4fc7be64eb8ed60584a2fabdd7f49182111337493ecc11aed0c151c9d7234cfdcd411b2a33a489f0c616aaee2191eadcf5a2f8438e7aac5cab3a6dc53642e4d211b03514c585749223d752418ac842169e6bc2536140001efb074b0a4351b57289ae8107b8b489fc812dbfa39894aa52601abcce19d22aebd80b529272040143bc80030a2f37782d2ccb8478ac488f058acc64b42e208a07cd70752e0d3a6fac0edc7208b3d5d6643ee0de339de8196ef896949ef9b27fa757cf4554f2361793fb6ca255bc1ea6ccacedbd20ead583b77ca5a33b4b77f40411001e199f8bf5fd157ae5c5bf877d6bb97e96e8342c5ee262a6f6b91349c2416beb3cd17f159cd37c6f43711bf2b77842bfb404d00a247cc907af29e860f363401df91ae20959a8834ae2148f975415e5b288dbfe1896d1222bf6d5da68e4b077a02a95bd2a0bcf4722702ad6926212ac41079ce4e798893b28fb3cfadee79eb7877dfa92f4b5e518130927865c0a95d438e31fac411fa49d6a1d0f618a94ea3f21e82ac296576c5214d9825055be0177db8ee19e31d568c9b0f17aa5a53a5bdef05023ad9224535e8ffd0ea62a34615c9c5486b87bf04a601d46e4539f51e455855c4f4562a5ee54d21e0cdc257b2876f7eaebfcd1b7ee345f16b657e1cda40a1e6ee3f30637c732347b2f62d1ae595e7891c996c44ffa1083794ffe27fba8f5c6fc585a0ced52d417123b0b204c379001c5b70b9cda4f175cbc9bd995848adb3fb8cdf11128a98e3d20411de3cd16cdc8d3f0d2c7757c1aa64c6df15162737cce3190bbc8efe2a29e038288f69f515c747871fc6ab6149dc6dc774f352e496058fa708f515be3fe1e7f51863599fa07fc1c09f48b6fa2fc3f03749f04d4c79adc4caf5e7ac2e9e32c4e7ca7c0c15c70f76ed1884ab85c57c4b451d3d74ca7e33c9818c7c6a07f6424f711d0777d16289c39b05459a602325c67a0d709833e292a72c103809bea9bb9df89de5192395c5950c9fc17b4682219df2dd0da8cd7846aae445e9bec5423fa3bc3dee55c3254be941b5ad61a3bf324f738da8459778a9ca1cdc9395be3ce55bf601abf12c4d377efb97bcc53846b9c6847afb2379a9cd629893e19ffe37e1b8177c87d18a72c2b3932840a2d4a0a342d3933b815fcf72058485233287c5e73d63ef35378ab48d649a334aec893295c6efbfbe25bd0f0be90bc5fd1efda65688f05028912f8913be646e6a72b3987364b303b6dfc7cb56d0b6aea85aeab5f545ba7cfa667c55351f7eb42bd8fb7e8d08a5aeca6ca049d56331622e03b288ce860d1f9ba707e225b0dd17f1f82416cdd1fb79ddbc6d0543405d805aef50235b7d2f9dc1b1f370729179e5b41c5a3fbfc94a6ce1a9df5ed529bfb46c3841ef177d635b19dfe620ac21e6c5b216d1e1018b0c025d643bb89d3099e6785080420f5a0310cee60ef4b25fb7803f6c910b8a7df798b0970f325fe3738b346231646d163b2c89da83014e4d689bd56bc4de37b61a6b36dd77dd5c6e79e4fb31e46b561992d5f25d15bf1e411e627a5a84a929d58a2883d3240551ea33b977123affe19628e4d4f63a37b9a01591e26407324ffb2f2ddc1652d0c9fc91cdc9d62eae9a1c275938c6b04ed675db1c9855ff8e93840388204a3312bdce4409b043a8992a281e483af6b28a4affad2237e0888ade041ac326e4fc2bac1e33268836201931c9f7cca04c4387c3ef89dda0681f35c621d683ecd1b0b09c4572ad57eb5f5915c4973baf27b074d24dcc0c4d1a5dca559902d3ae23754ba9813eda1f716e0946f20a6896af660d900754483a7f3b2e1a939443df2f9e480ab44e9c3153055ae61d990a418d04908dc5f66d956e84e988e4c4f7032608729f23cd06fe0bdeadad6f78eba425aba83cd352c35124d5bbcac646d92d8ce7a86ac8c223a8ac1d415ec41e66649f8ab98445ea4ed0d0067f2ddb6caee7e3a2b272e15f5f1c8d44636654b4be94ebbde4ce856e7e7f4da62e6cc285c33f58c785ccdfd9eb1eb7d3643faa8dcdff601892d033798b5d1d8747a6c7ecdcfa42014067aaf5af864a3be800b8601ba0a7aa773cdc1592db3b447f1dfaafed77e9c68057e717a0580648749e27467feaf740aba3cbcf4e7c69b6e93329c2e99fa36c2ab1f773d712cd76aa2064c8ba94e534e83752c56cfac6fe18cc81a3245fc131bc47ba8b2e208d633eadd613aa27395d37c53ea5fce2a0a0002e659296688f35e370edf1b6e717ab52f3b40e67fb28657ad28199aed97341ecd5676b6dc9828c407f68b13ebad0595511952c984977cf66b383212a0ca1117989818f7811c467b019753b47d53eca48b01239480af24ff1d9c4114b5d32d5259dc8d7479d9af023239ec8dd8502520df82c9e9b967638d4f3e4944f4a822fd68c68d6946785d471443e135b7d2414c8a5e254344787225e5e3ec84b343e8e8e756052370e0e8f54dbe9bdfd4e9d9f62e79eb7145f44c05e1f5c9d36e2808686ba0f179407eb0e0f6ec4e0002948ea4ff0e9513306863ca9942bebfbd3fe756290fe1c5adb2eae459fae6c52b2137d95bd7ba0ed86c8a2eb7336c11dc5b7173c49a66eca09ea4cf829f3d3f250d8706f86154400e3a35c0647c5401f1f1b8129be173df2ba8e5df9f8a2642b80fc3baab0b31857dcc248a9f9219a7e309d2ddd5d2f9c5e3850b0de017c77177b176ebf7acd765cfbff460550fa02ac9253c8f4fa3e1bb9384a30e28a1a6b10cc0c4fec000e35ffdaf83537fdc3b8a5fc35fe67a495fc57883aff61e6a7871170d8f9d1ddd6ab88b9f7a5aca1ce85cd794023515795581be155b20f10cfcd54482128b71c8db29fadd860b6360fba28ed73d4892f2fb8e3e9ae579af7e4c0c4ad6d866c44e89fdefe0bc76052a3b2f74f8145f158ddf1725cb4b51865be294b161bb53fccd179f2e3046ae0ca701b6d1fd14ff709432420055bc46799639810e99dc1f31211cf4e61cce5487641987f05ee2debd93df85f9f0ebe377d3139092c354f2556037224ed02a757bbf4d63937919cdac279c296f5d3678df67c65e4cea0dbcc11fdf49d9f9e80adacff37fd967fa80729dbf9312ddd866e2f9013740b93c478bc17da8574f5d547355f5d4dab66ac0bca70360c66388f763d603c8be829df1400ad4bd79ae1ea8cbe113c04b1e4189c29a5c07bfecdbeeb340ccdb9bb67a7953c9771f98f88c689eeed706ed3d57e6794d2a7de521bc9dc7dca999f323248007e4777e155ded8a9253631c546500c5e193848fa6c6aff76be29e5a61dcf23b6ac5a294127adae90f967b280949ee95a12b75c6189ec3b885d15597224642c35edd89bbeff7b4842199f4af310457c5631daa44727404842f55adce5f06f456e8af433971c16f13b28aa3dd109a52861494b3f7d104ac74a068a8024b914e10a32ffa474c440a8ecc6a301e513f264deecce4959b28efd6c3460f11ff2151110089c38622ad9278fdf246f787702dd7aab5aab899dd42ba7921c8ed7ca5919d138959319b94f5bbe5cc6e8a9c172dd1857290faad985ebf8f12bf42d13ba7d92f66e68163122b1dac22400a0966a4960200bcb4f9a67780b454fdb02a4897cc39720f2fe30059d30b971b66ab9c7215e6289d9c549ff7e01efb76542b5c3598d798db275c6c878ecb9089332351389d9fa28152037118163525a1668ec30fd2544dd5fb4a7cc256a61259e3626b165864c5461862951b47bfde5d618cdffc31b3d36dac7e925e68bcde7e15161e96c4f450b5040bd52bd834974b6991597499801832b7da13ed949fc6819e9d98d76c97c1b5e2bcb817d65f6df8f9c86c242d16e279f0d950ce737c16603c48bd8afcba83b0b3eb16f2b020b231e5415c62cf4bb70e6d0e8e5f1f2189d8f216ff3be180f2dc5addb012c19cbdcf9a2e2df6535adeb700284d8aa3f3e379dea564c8dfe9da0114789a101c6786994c763fcaff7dbdc17c94bd5fd8d912e0bc628feb38347dbe533aceea34aef18f82cfdbc9dcca0b5242b0391a28eddc537147f7e8e385c76567e934093bb722fb88c911f6c2436b5077c1223bd1bed948174e7b340c5f1cd2d3261ad7b494dfc9025c159b8b4b60a5db2bb73238e2abf7ec162b665725f98776cd6913620e323c3ed95173d1873b8f7e2219994626ed2f7fb9ad7f49b3eca6f44aecd11785b8be47e4c7eed3c161461c611cae5bf5b643081491d41e8fe57b920a605ee11d10a81363f0678314e8383d9bed0037c7eff889cbbe807e8361b785a213d401763c319d2ba736eef8e9facb534d9f08e26d05ae326bcb598a37c2e3677121ae44d44c9874fb2876f423d6a6be52cdf4d7765bdcc61e96d3a8ddcf6bc04674fe2fcbbbd6fdd1b78188f45efe9468911ac27f56532d200b898543fe7e65e242772e0c9880393fd09dfb4f5793b3feca55fb30992dd2907ae84e176aa1de97ad22423d62bac66b0dab851c8309ba8aed5a492c9322a2c1bf7d50882cdaba71191ea62120c10e1e10ca6ad18a1855015bc9e87ded4ff12e3d39bed9abc7e661eebbd6f216caa13aa3249ad5c938cf1873162a237617fa30559681dc99feff4079c99674ec05e1a52fe919ed0bd38f3f73c11ab040377bc0cca850b08336a87af74800105c7fa9830a758ce9b74e1f82a28be547d55293a05d5faa74194d6e9b13e1c6c8f8cfd1bc5e3d16dd851b2456a2ada4472c064f5cc5e5a1de16ff173c211383d3098e22352e5b109d0296bc1f3f399d8e76a6654323647c3cedc9d695392edea2eb4554f9021a02e861055769dda5a23161c2f8bb337c2a06bb0ee7c5c287901602cabc354dbdd69a6cd871229280930e9a58f0e75cc815c351088be4221a524ce1fd145c4e3f6350693610f23c6d604383d93e7204f29c857c13e25ea21566a3ca10de7b71b42f22cea033a75a91fea80e6893dafd99ea34441182ed623ee32133e3767c5c3763ca922748d30350ac77e7c6909f0db0848a52948fb4ef92e3d250143b69e052f376fc620b6298e56100b91fd36ff4f3d1c672415900a2fc78406ca47d9b79953b3b340fda9e5916942552e450c5f1fbf41590a238ce2109ec73bbadd6b7a306c98746ffdabf43a38356b40b1f6dc9c43cbd89a3fa14237c411f1d29f164c77b3605eb73417c7e840cf160db9429f4f8d42939aac1f9bcc7c51e868fd9ff57c13431c8f58b09917b8b65d23ef7d65d654d8b5e67c93c8f4d11f5828a915887e416764f9d8bf760635b42b5f1480d05b5da9bae786189fac455c80456de31e93d2c51467966b029712d4e521ad83e7b2b369c06ebef0c7837ccbbc8a12f4c449147027b7a6ff0614973dca0754148ccf426e2f60f2c93a8f22fb817ef32f3e424e817ac6f5ff91f03d4791837d42dd768e29afccfdea12dd0559b6027d675ca96bcf4efdb80b7cf5c0a96fe38a427aba49a8511812f101ebcfcfa894a54e73c04a648cfa2838aa7b7bfc92fe7573444258bf71829753e856a1bd3d43b3aefe2dbb2fbf23c8416ecace3924e9b3f4f5a8a12061dfb45e7c73fa7c221b7aafa9a64227074efe95e98a9da99663af93bd2d10227e09d2683f06c55471a6aaa7858a00e8a008c80ab879c85179ebb9591c32b98a790532f179f54bc5057ecafa02a447e8bd2bffa77c04661835079f7499142fae67727942c1ed1cb214acdcb60353cfcb9bffae4d7c15119470ed74f5807aa7045be9c06f297be3033e0d849452c05f2ad6f1cf5ea011c219d0bdbc2f0515ec84f725d87e774dbbfdc71815c430baadca2aedbe72040da6cde0ed28346154475b028e2c42c452e93dad8aa62a97935a3c02d4533b60f9f924c18af8f8d673b901b8eed4c29cbb62acc3cfcf9420993bfbd913342a4b6db619c56649fb68687822009fae9b4b584b1198aadb6dac5314f79f7da2bcf327a6e30e1056a352f4a4796fa60f30ac771e7bb09365cca9a53ea44a0a3eba90b71164a75ef108635b2de49b8bd7092264cbe6dc6462e546862b1156d3499f24d6650e4f9ee281b1a6bd99cbc6fd17bcf68a3ba870f0295df29714a229fae0fe8d1560e5f7238b45d87e9f475b24371188d44a99c0f8adde80d270ee0e469a0db7213b0945ea6e920bfa74155bff8b4cc951b2ec59425d89578b8382f57e52d216e9c542518a258f76317ff71473f8cbe83c539e49316d45cdcbd0396f96176fa9f8eceab7e5ddc279e0e77d6689f207701e0dd380ac4227206e61861a9c22e5c21f1dcd4c0d7cec3fe14fb29f27b89857093cf4ff47dfdd483f4d1bd67b2541257fab5f8a49ecc9c58eadd8e0f8efb4c6965b9d4c3cd5cfb78eeb782b6189fe4778b5f6606b978742bca3db2c042836a3ca0da823ed709edeb26bdaa90a8d69ac566585b43ddfe017b78ef4c972ba1691ad14bf15ef4e79bcb3ae4a16fa874813b7949b9bf50332bcad16000d97996a8e0d7fd40a1efb823d238b83fd0e23f82694c6c1df6730023578ae9564653144712a15ee0a87b66a050980694b8b72266fa4afb175b5c8351652a44a80588654e34da25d1c1b44a2f0600cdee7e7613b6082699482797d9aa654bd09e8e256afa1674ac97bf052f4ee76090d1db992fefe58cf1ccce0728e3367103884b88b06efb748b4a2226d19a289c2f643f4cd8412c05e6766bad5df00acd27a781782184b38796249e1c56555f834a063c16ebd87859a52f22afa227567381b5eed8bbe4a54c28f6389650fe1af1073e344df8127481ff0dbe4e56915eececf45fad03c65cb639702cfe87cbfb57023035e7a704f15d91c880b34b25a098b881b360fa7f3719e2e4b30ab01fdf19bc19d270330565a025d6db21f30e87df82ed9bb5fdc92ef1461e5e6e8e133b80fd8d2da7be0fe7873d2277ec4a6ce08bdcff51f0660b63696119295d8acd596f173f1a8823bd22aaabd2a5c663a8dd91bfb59c33c3df360ec08bb18941c9782d5c42f1b73017fe252f54be07625b69cdbe55ab905d13f1bfbb745c0211d4f955cb163d8c20c733d4f123e5b17b39b7773ec5eacf85654080c1ab098308f5e16e17a04ed3e8e07604ed8bf6ac9efc387747b7a7688171ac5551b88dd05d45e7f8922af654968fd068c45b6f71410a0787f76f3107760285f5e98fef6b556c6f180ec8b9eab74b758d8115e554b5bf37adcd9b7e16fb2a5ebc20ba832ee461e726dff8cfba87aa69e5b1776cd449fd7c0124355e253ef1d61d2e2237698bc5ec90caea35cf1204e33cbb49bbe13308dec581799512af3e46bde410e2539d35c98bfb8ea19fac93d8742854f4cfad768c80a4f2137dd997636ba9fe53e3818f7514066899ca578357fe1d07ffd7b866ab071e2fb100b91f5328dcbf31cb754d55fc96ddcc4bdb91e928f0a5027b244887fa89bfd2f2cb2c139236fffe55a2b9626bb4e719af15f81c9b5d2d92ce2ea675f87e7c61637464b78a3ba1c9785f878641bf4e5749bcbe14a3fe95005150cfe25e23c595304e2418247c9b2a3334c8f8f756815f57c45a723935e12df8a9c5a572b320d0ee720eba335d618ca1e7cdb647c913988b58548073a8ee420cfc400002d4ddcbc22635b03ae68a3ce1904f564d4610eb7a0b8eaa62077bb5d99184dcbbb9375ab5c2b3aa036f84ec9e20798bb7e66cececbee17f78b33af8c97c0008bb431f7a7f63fc9c481fd9a0bc2e4ba361a2d3476c0cca957581f62962c2a3a50c62edd17ac8a9538b6ac238e2d2d9b136e8a95f288b6b60c105903b49fee2b06aa836489dbd0235998edcd447453a65674eac3ed58ec499f7380874772a0bd4653dc4b2c78059268581affd8a16f2440866f2945cb0ea274005088c328d4b8d3a5881d8bc82cef4cf8cb7fd282af27c106c9e69af7697c814d7ca5cf57d30fbceca781923596ffe136e0c244587e8aa4e678a8d09fedf29e6a85f146ac2dbcf56c3b5d9703fe9f50359f597fdb22a04eed545200319708ea93e02066fda6f2d5eb402d6898e5b754d47d8719fe43cfcb013fd1ba50cec982e09430de4435efa5d3e04b3e0d8748ad74a41abb98523c6f36878f782723692af78f3d8b60288407d84a536a5d5aa7b997a4cd49bb6968fbbbac87c5a48ca520d49ba64c5664f3b37489cae3213b201604aa29585ec2091d2f5e8d195ea93e46c465a732318a917086c993bc3f5e28870196eb004b7a792fb1459e078a77e578e642528b9ef8dd95313a4d424628148466270de93f17d00117c6985200fe127330c67a34b97c45c7d70df22bde96c22e6b6d6a6ab8819f913bf67e27eb642d7b11b7785481c397a25fbcb2d4b4c6d6416835029877bc4be5afda07663794599407211cadb601527e61c6d2efec841b3fb804ad1cc65b8a963f0e0a6ed6f4658026ab532f5547f4045e2ec550006a07683d387326ea50eb5f1554f86cee538666a3987b640755325969726539e4b39a7ed2fc79af6094866114abfd06fb43796ba3cc899148c57ec832488ecffdfa39e812fc8e24f023a91e1a0b24c882470612a884e603089fc753e0ee60800506c0600d84a30bbe413583c9d30b4d8a5ed958e26ca8ad28e14a66b25cd9b6267342315d83790c04cd0038a2bf28e3e441f3f6dc12737c1f2e3cff73eda7afdd6e87d600816990a0896289eabc51d6b84f969b105794a29e886962a632559e2df441387865f966627edb3a46ed409d8b5bb296e1b9be08aa28a3bf8157decf93de6ad9763fe7744f026891e041362b607b09ad6f800bf5c916591f3b4fc6a98fe202c375d957f95b7033b86ccdf80a77977ea25472fe356d555e885ef3d7855b5ad426bb8e2b2a8211bd4ee10285fd83dc0c0c786a86e310e4716eac53b87c952ce8d9e21e039cd4ff40381a4001e1c98bf0bfada23e8f328b42950698918e208c235c872d3b6a273dc141adf84a05d1a39932b549db7ed2a2a3cbe5ce584b84cbc1011ced4ff22f19f8a59998075da4556b3915a4cbfdd564a0f9100e6197f0c5b8883b537c3129ade581f5d6b6e1b6d63fd7eaa83b0fff443a97ce19e896e25d05bec35bd997c9e451a76736b9d46b379ec496ca4735d079cf88a03c1498921c541cca5dda6e9cecaeb97fb8bdaaf9c8f941496498e3ec0f03e07b758e77a1a1a44610343cce133477f65025a55588b7927ab258f31de5e73c10d3662ab93bce2eda4a2e39a7259204cc85acf2f8b9c699e791f2503cb3705202ad6afd3f77bd232e75618f1bbdf8c5ee743efa5e600975313055a7ecc4e14c7f3995e26a3cf03c65ec0d5fc5f45c5ef99e75d2341d6a10cfcfb1cb7f7701bed3597420dc6d572153f36cf0fbabacf98502959b0b660251688434ef9a9ae3606e242dd2aa991960bab7015704f5a4314e8518483beafc13779588b2e3e9d97dd6db4c7bed2642912f5a17dc11d17157a880825bf12c6392d7cc8f84a68e9894caf12cf5078d43b1a30282aabafe4c9dc4a72eaebbd2555a65e05ad6a0bdababae268800a3477cb211d37cbe1e6e0f7b34e8a956a040b62f7f7396c8240b95cd5192bc721b70084e0fe8e8a6a3c0a3367fe151ad6ca454f24e92f55310ecdc4a6e48e193a21bfc35dcafad2284ab9d758f11925c17c594a9a28f593746718f295dfa6b91669dded7067ecb3bd5a04d3a02fd6777cf77419f132a850cdddaf0ea83938932d969101ef7752c1e2d1b722ba75e8973356d80140fc1a3a9c633c9ebdae04a76d7e83e385653edf8b3b1de2c9b0cfeffa8ba91761e04a0115f9d44826584b2d70a109e549971917acc39af6bd9c286d7ca3fa02725aa98efdc982d79ee2069ad1f24ad0c95c5b5ed3c66183affc7a710ec1588b4bd67eff63eae0071a35aea1a8f9c8350ffcaaad2e7458d0e59ac8a3cbffe68f26a98f4cbffc8c29da224cafa470ae9385b7b67bf1a67813a37c94dafbd39c629a926a011fd61886abf15bfb876bb72d4bdaa985c70c3e593f656bcc7c421e68a9a83d4d97915c5355535068ba5125d1943cedaeb35cc4bf1d669dbde1ad7108116a960ec15899cd7fb3a50c15cbfeadd02a579dbd5dcf547c6d308ff63188b7848a95a9cedf9671a9dcd7ca9c881712c3020c975dbb2c9b58ee4df160547ca5d9510e97f3de5b0dd6f92853f41a065db072328829593d479de8504552545f78bac70376b9c19cff8b1a5b6b10abfbaa108bbd960959154e5307cb71966b15cd0a654281c5d8957df4e5ba7afcf6de7622ccc51e0e5f024a20e88f240cbbb31c784fd3253aca39bad295d795aa1577c1315ffb2f590bccc7bfae262e43c3326b6370261bf312a377d99a27352588ded998e3111357567ef7549942bea0ee51122cae0984c4a7f337316261088140ac45be32061e9a1cf48b41d04e1e76bc34daf938dc1be0c926318a27181af9499b4f162a3d582a0b36732df59e6068279a95d99f01bd03fa713cfa5a69203f1d298856fa093b428cdfd01b3ff5a8dc3df7a3b5674588a1d3f40d2543ee8d09c427eab7403beb5cc4571f512b3efcd9a7b4b811f84e681712b5735c820799b9c8f5ba185e32fb76d9073e6f0b2eff0f5bb150c1a9849c19645f5b97ba842009b4d0c8087ad3fc4e196a5ba459ab1a7ce7984a08244941ce9d231eaad81c1dae7472bd6b31f3727b27564d7857cca15319df73888e0f84e4bf7bf401ea92baf9cf298ce6b7a4f976c864fa668496539da6797e23ecfb653ff4cd94b3dd463c38fa6b60e22d17de42d583b530b296faa5c5b2dc174919505ad4706faf4233da8bf1a6285570d01440fbc0553b258a8fd5fbe268f1f054ef49fc6cff0fd3086242b7fbf290039ff8214e0502a8d9e7077a3163256fd6a018e9d79db724a07c802e296b4dce826e375befbb38d6a35b5197a5fb620a2e6fd591356749633dcd325ef657642196ff2171da8c4bec7f55aae0ad4ad1aa64702331d358b4d03ff55511165a4b0e4b7d775ef36cc8b0942d74b6297ad0a1e8017d2d6b3614cc5af389d54d6d96ec3eaa79f0c031c3c334a8b22cd74d2d4dd7717654c1bb5b06187fb128a0dac7d7e03f64c9b56d3f825e3a507e9a0a5e98c075d81ea98d4b42cabd05526ea1edbcaff17dfb033a8f047beb504a826218463749bfdf81bdec8142c200180718e6590fd5477d90c8ecb1bebf90bd17c16c3ffcdbf5c36397daebcc47c8ea766ab4b242b5423f1ab12b42db10c65cb5b137e6e63cf0d1b2f6c197b8e68360fed5b196485827a7bc2ed3a77afa764635c6119477cbbbce2dcf32c3e254fecb8562864b139a95acfb53b7c0f0c6eae625e60adc31edb7e6050be449067e468eedc1aaf83a09496dd64eb54788e348f3dccf92de404c241ca297fc5d198fbbecc0a9f1753e3fe73a93b1c0b8bc17fe428de7c5bffeb60642fef7023b615658c700d86cc327de1711389ad6cdfc53caba93c983b8e491d646b32a4b4ae9041195f623a690b0329fa6fc84574d9f812b497a6516f24a2119dba61a53e72ec95bf3d157d45a3ed56e3b687e81a52bb3f1b42191dc26d3d3f5f97afeff3eca3d45224cd03b5d161761a272d0e34b3918bb2a7ebde4c54fb5cb379b66834f0b9d5cd400c2e6f4b03aef19455b243a4a074c82d6593254419a8c4e06867494808a82a0697498c4863e8bc789a36f1c0d977f0f6e50d32acf001f1cf7256b85a80e4059f659a12b37536f0f2ac291245aaff7caa414bb58acd2774850d7b9cc971c7d5e648090478311a14026e1d6fba45f3a6a11689cf0fb50f355b5bb06f6545fe882aef74b6caa72e907bf87ff020f95d9754bb6540337cc4741066f245ee62f47fb51c57aebe589a095e7e47ab6b2711fc3c06e46e0ae025a7a5d1b57236292b7303ce30d316b2b4c290a7fb6533c712d23490206bc1819a21e74786eb42be30436bb65bf36f7c57aef4a9dc24ee1b03643da4e456848b9cd923aca2df97df35931c6287f9d2156f088795d6d697776c8a5191aa0ec23e3bf36f51076d69ee11ea2b5c521f0e907b3d7a6a67eb7df4e4f3ff366a6c917dad77cc2272e380218bb8152d3b242eac2859e9c55325bb7049ed9803e234a23b44f2f74e650fd183a75a3ef16fbabf78aa28debb1b02204f9f1737c232801731cfed2985c799e642ca07ecf05a750d724ec104b1a3f10c2768733f7296cc233271e3d40e6c9508ac31e4b64e81f838928f5b7470a0368260ac0182309944a3c990645f8914b315ea657dd9fb6ede03d80eaa8bebb1c44eff2514d4f57af4ec916260ab9fb35f15681e1fc4f9cd6dcd2f842542a47aa1ff873ddd435264444af9ac0d6321e6dfd75d79e1578dcedc80ddcdb785f1ff224985c9329d14ceb4c240ccb132b40da83ee456c2815420de742cb33a52047c207337eaf71d89439501ac667ee3b70321daf1e30ac3129ac3cb2827af95c37606aa772a2096a61174947be13061fc7b03f0dd519a43ee9e8166e85347d61c6dbf783e0a532e2611a08175d66441de253b6bd37ddf27cb187bfe02eb6d8abced6d57cd11c4d2c375979602f644fefa2cd053bf0012741ec13e093f996f45c2a6b574781ae4ccdb9c0ab682d0f734ea8a99e3f4f447902b9d7b1f1ac4143862142405b39ba2ea32c656ff869fa8d5478453e999d05543a930a380f27dc242e9edc137d7d4799504e0642dc0b9bc56b0ad73beb65ba7994df9c2f9307a603467311ae0d193686ddeb99e33b04bccece25ef51523a12a849e6bd29073a5fb8ace2c663ef81114b31c9935392c9a036ef82fd1956b0222c14b483d89fabb5b576d364a188e4f6318d11257db265f0828cdd32435d867206b9a902ef3440af87c598896fd29152746367695a31bdf97920db70476819b3b0ed342db9b6ca9dd643639c2bf8a8bba77c8625b453e499cc86fb9436f02b9db11ef6efe1b1aa7ac4fd50fe5285701ab272c5306f0244d7d16555967b99a1ae73601ff249aab66333ee4203aebbe3d5b71a16f3e03b0599e9d93a6a017486063be79d5abadf6fe44814ad37b2fda48351d46a1bea5979fa61898d12bdd278e14aa3e6d56c120567af927566a5d3d6d12bf144b0097cdbe3aed15ba0d436e432a6ed1277b783278baaf0f82b4b3203e8e542d23f04a8a17818fde03bac8995eafa30ff0aec254489eae7e0801084678f95a45798f4fb0a567c929c0a1eb4a16a79c5cbe41c25ae28c1f669d95bf4d5861d470f9a359adf6ce2ae1a35e567888227d8be2c7bd39f7cdb4b62ad501f091ce15e732b6e949c488331ab271885837a823f2a5f4095de200f6e0964aa21ccca45378ec8efb7f2caa09cba415daef084a6863ec7b34353735a2ffceda995a27f7db464ae4f3b076221d2da2e9d8eadb8a48f746346ff2341fd16c71537894524852f7d6ae5c44375f5570c576e93de82206cfd5e329d738d5f809addd69f7a3de8109c77e8f7d96ec0f6ecee227f924c9a9300ea9463a06f938b1e7532b2db899f05458126b794dfebfba2e4258eb399dc0f039fd32db4b781fbd75fea86b6f253c71c78d2297f69404b015542d4f86066524c1a7f1bebcfef04419cb20d8381d276473c7368f24f7d0b5fd0e53f671744cc50364890b7bd351d770a5097b2933797f750ffade1bfbec4008076d413734879e351dca76a330709afef0969ecf3b53b5b0b91cd0a2f7de80d26336d709460ea07649a4951e9d3c9b7d21d8ee5a39113e6c39c3026414d0cba8ce21de0cfb583f618d2b27a090e6694b9ba02005e640d6554e74665d13b41f6bc587df5cc4be9931b93863339f9ca6d9de729f4ab5a4b9692a439629c9fa6b212a99c91f55bbc37c09b109b882504bdfaa384c62f9fa9ff861c2e496364860b181107f0030bc834ae8b13bc6e75e24e43947828ca9dfb2552ac5cc08e5eeac340cd782c4294be8488c41b7b7441bf30945f2bc3a0bb607920f787edc12abbbfb9ce6bf302eab3b6134c2c93c065d02a929d311b6919b3df50f899ae3de1a908ed8c0509ddbff3ce63acf0d700b0285bb5785b1971679bb61390b9d3c5c889ea7bd6a7366f6030ee5dc8888ec3da56a302fe5da60358321942f12afdf9b56eeff5404fae0feb8a159d46c601c24f866ff032809d52d1ec7c978a4f97439fb7d0b29daec0f6ed50e7b0bfcb98c04664f85c423b2b534101c6674194351dc9929e7d073bf2d3b6b5263686a8da8e139d3a832ddbbeb2e70a9266e66ebb37ba7a8f3d1108749b7cb064f9e339dd1fa7e01119c231ee1b4c560b28879faf26f02eaddb75c1dc5dcf386d4b0832bafdcbcdeb0357931efe8f9f98c410db98793dbaad89ea4f2fb843d26b4a553ee0b4fae594b6db3a08e3c5742e1eb2502d79a82eebc496d', '359d695f7831371c5e122e37c1c49f24ffc9302425bca55eecd12190de7625f6');
INSERT INTO public.events VALUES ('12aab63c8200d841', 48, 'memory/10', 2, 'memory.edited_delta', 1, '2026-12-31T02:46:23.964965Z', 'connection', '2', 'B', 'f42abe3e89063a8af1096f9c16103d80', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","memory":10,"revision":2,"scope":"project"}', '\x892f6730081340f437d8b21eb7606ff660ce209e22c3047fa99c6da7b832ce9cc9806443003e7555fb891340b9fbedd0e7de7df073fc9ea6a396f0adf93261da032e20b3e01c95f2b08b7ef7d017686fde553c246abf7ec596d6f0c3bcd1bb825000f22204d9adca30954ac698c82a611aa2077d4f0dc15e02704f34b278b1a08b2c95501e7529b4b5f37a02b96ea73fe66dbbe5f5afd10fed166f6b003f6de69351ab35b14922048b83b0610eeae8ee9b7af5e34cdf8b9af047f87ccfbbacf0946cd599234589b99046106932de12', '679381b598a67bc28ca93203c120d881d7f466ee48d3889f812cae5396d78e1e');
INSERT INTO public.events VALUES ('12aab63c8200d841', 49, 'memory/10', 3, 'memory.locked_delta', 1, '2026-12-31T02:46:23.964967Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","locked":true,"memory":10,"revision":2,"scope":"project","source_name":"B","source_type":"connection","updated_at":"2026-12-31T02:46:23.964965Z"}', '\x2692d202a1311c3963621fbd4f0d28847eef967f290f6d3caa4a47e8ebd08091776b811f8164aa83c5c0a8c42332919338ef3b1657f70184f5e324279b101e2d2cb4e4e2e6a0393d83c7ee313f8e19b0d3c19be9304de4f508c31db62546952c8afc8fc16c71920009395885dfbe54b9e19c43f283d3468ce8aa5dc89ec851c0d299b8dbaf068be97e7b99332afaaee4446f44c9c440730658662016640a5db1', 'fe745d0727d5f22eac7f3f85364a6c8f439f99e278ba2efd97cae15a14327bb6');
INSERT INTO public.events VALUES ('12aab63c8200d841', 50, 'memory/10', 4, 'memory.pinned_delta', 1, '2026-12-31T02:46:23.964968Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","locked":true,"memory":10,"pinned_by":"member","revision":3,"scope":"project"}', '\x54b53ed95846b53416aa4690e6d0aabc5dac74651c16de0ec37c6ff8334ae198e4448286fb8912e66bcb8fcd6aa53a863484aa6d6a99a707d3d740616cf717f3c3fb120a34b57404daef9e4a5abeacad5bef65c545082944a4eb8115d8df026e5a545935697783e48e904e18f89f2c8dd7b0d9cef35466863b8b08c8fde210d90e08286740cc3ac6f6d56669cfda6758f5e2b117d5389aff838536c4081f527a', '6b5ca8422abf4cfb650a51467e94207c76e60e5a3c707761d02666e5c475040c');
INSERT INTO public.events VALUES ('12aab63c8200d841', 51, 'memory/10', 5, 'memory.unlocked_delta', 1, '2026-12-31T02:46:23.964969Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","memory":10,"pinned_by":"member","revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-31T02:46:23.964968Z"}', '\x13f65e46856a2594a0672e705522e7afd27a5e18d6037c742519c18a8fc148f393be927065eb63e29ce4ec0919506c32490accec18361d96dc446d17d9c63c3adc5c89b821e9397a0347a4a2a36ee66995cdcd23942bb62cf59d6a0a8987d96b5bff6d75d77e031c9407e334f7be4892e03698334c3bf52e25648cb5a15c1e7e63424e290e3332e49eb1af8ef469cb210ab364f2e149e4e8d668d3a5e12a126d', '6245a2d7a3ecbc30b8913358ae13286816f929821cead2e63785823c992c380c');
INSERT INTO public.events VALUES ('12aab63c8200d841', 52, 'memory/10', 6, 'memory.unpinned_delta', 1, '2026-12-31T02:46:23.964970Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","memory":10,"revision":4,"scope":"project"}', '\x555985afc801e0d1de7ee4e0a526ee73b64e95f97ecfdfbee69d228c86e37eaf33db554adfd67d276767e28b8d9938ab063afd555e2a46553ab68db9defdd3f0b3afaae9c013bec8670188d7e0bae5235ba723d1f3141a1f53b00d5116ef0719056d9af64b1d6c4e851c4909b7fe8df9fcb1165f4312e494defd81811c8b35971b5944deb2d38c6f0cf64997d070cb906f71b8c321ca6171298e6adc63f73fd6', '109da06f1861978e9d323219f9863598e1f8131e31cf72aba6e0c79352ac27bd');
INSERT INTO public.events VALUES ('12aab63c8200d841', 53, 'memory/10', 7, 'memory.retired_delta', 1, '2026-12-31T02:46:23.964971Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","memory":10,"retired_at":"2026-12-31T02:46:23.964971Z","revision":5,"scope":"project"}', '\x4c0d74febaa486f9c3e995bd092a72814efda6273ddcfb06076e69d0a99114ae2f98420d2074be2802f8477a6d0452a8b246d561ea96c4f90e33a4775e1b44f0783316ca6d41b2fab2bec8e5fbbb347607745b680405259988ac6d6abc777e3f9891e51b85366acd148acb11815c7578e1782ff1ababc69476073aa5b263961fe89ed002bf047b9657bb3493ce608e86e3bcb3b1a34f89db85ba93549670552929c9bc4ce58d82b79fab2ef684c4b3c34efdaf7370be7232d1a3d91f30bb8940', '8e3e0ee3d3a237c4d313f40b5ae160e6bd0036582fb7b4038b506feed7a708bb');
INSERT INTO public.events VALUES ('12aab63c8200d841', 54, 'memory/10', 8, 'memory.revived_delta', 1, '2026-12-31T02:46:23.964972Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","memory":10,"revision":6,"scope":"project"}', '\xd48e26ee8e3b6f84f5da4ffde1cc086e1a5c7de50348f0d0cfe6889599b86cd17698e7aa3a7523e2b3c78ed15f8961d3f9bd538898d5bff2309a88187cb981baa9b094e5d6fe86ff698e84a3126aee780a053c2a0c647644a4923f050a2cdcb41b23005965571bdaf574c273c8c3c9eee6166987603ca7d71ee2e6efb0063991487e4981e964c1ce9e021723d53d1be3f8f1f69806cad43f3326a8d0c9eb06da', 'ce485b5624cb9573409674f9bf5700891d6fcc614c28ffad70e176aa3e19ff33');
INSERT INTO public.events VALUES ('12aab63c8200d841', 55, 'memory/11', 1, 'memory.created', 1, '2026-12-31T02:46:23.964976Z', 'connection', '2', 'B', 'd58d1aaf87e272d0b94720102a6182c7', '{"agent_access":true,"changed":[],"claim":"ac8c14b3bffa8f2794b83cbbb53bbd02","created_at":"2026-12-31T02:46:23.964976Z","kind":"note","memory":11,"pinned_by":"agent","revision":1,"scope":"project"}', '\x8468eaa6717d9925951f6b29f9c4a59973bf8671e552809f3984b7d291d514a3b48b7eda18e38fc460e13181597946a9888a616c289e153b401bc36df37458c905e00718b112bd76275a67ef76b79a87dae9e608a7735acb56c90a7462abc2ccc25ba797acb9303af301b6af289516bb02e83e7b4fba686514236233720920005ba5f3a45aa1ced1d3acae5a1c30230ad34f5075ad8dfc44a60aec7d33fc81f5200b8e6ba1b9a23f4171dde8e78e8742430db9f40eaa00ecb9c097d4bdc7f8754ee84e1c439ed834dca8d13bff4161ecd8', '5e3e4086dec81eae3b34c31c112266620a7d666abb207724c0d1c13f8898e4e3');
INSERT INTO public.events VALUES ('12aab63c8200d841', 56, 'memory/10', 9, 'memory.superseded_delta', 1, '2026-12-31T02:46:23.964976Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"1fe038b880b223077b957a9361001d2a","created_at":"2026-12-31T02:46:23.964960Z","kind":"note","memory":10,"retired_at":"2026-12-31T02:46:23.964976Z","revision":7,"scope":"project","superseded_by":11}', '\x2b56c9bfb5d6be5625be1edd980679cb7be93304c55514b90c8f6f19e396c33142d02ddfe6a31ff26b69d2247d4d10befef21dc720e898349cc2f08d67b6b6041f2a3f1999d7a8b17657aa3837d250ba5b7a260d1b95ec90ab895f47aa678e1ce97ab949534c0726bb79277c6809b0c97d910e70a9b83d548fdabc7c5d87d5463ac8b60cb9a0545643a0b26b7483e5ac1484c20cc7cac4a9bb087d21c003033d', '0cb92af37d52234e0ddb7f8c815d35705d922b371fc41a1732665a1b2f5ed6f3');
INSERT INTO public.events VALUES ('12aab63c8200d841', 57, 'connection/5', 1, 'connection.created', 1, '2026-12-31T02:46:23.964978Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"connection":5,"expires_at":"2027-03-31T02:46:23.964978Z","global_access":"none","mode":"write","name":"G"}', '\xcb23d8fa868046443c066f7ecc593ec512077e75cdf3b92aefdc8a6cbf18b45de097626edbee4747f10de9bbfca557b09e8671aa5a7efae0a73d9f', '7beb4e3af4fc17d5963db86c3837b168a7056b3641065db92994408721c07e99');
INSERT INTO public.events VALUES ('12aab63c8200d841', 58, 'memory/12', 1, 'memory.created', 1, '2026-12-31T02:46:23.964979Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"7768cf79c68df05c2fd1f2bb865697c0","created_at":"2026-12-31T02:46:23.964979Z","kind":"note","memory":12,"revision":1,"scope":"project"}', '\x942bd1b99ad8625b9bb951f70718c7615bf032496dd776927c0e027549caf0b281fca6bdc8e5243705f523397b95cfffd9702cce8c1647c1aad5eb80b4c3421e0aa7afddab7d5a9110db8a4c2991f68f7fda59c4a4be6204ddc8938243942d41817e36de3bbc8c3292f5326d8b50811abf23f36af6d5ad6b2cfdc4768315b01e05096b4b05bfe93913d128f9fdae6795d09e48ee78c4c467618f87', '47045c06b7ffc24a3767160230a3679b170865b8bd3dc8758916bc8e3f240ed7');
INSERT INTO public.events VALUES ('12aab63c8200d841', 59, 'memory/12', 2, 'memory.appended', 1, '2026-12-31T02:46:23.964984Z', 'connection', '5', 'G', '195c81d458b6b5e955b4de78d2942e54', '{"agent_access":true,"changed":["body"],"claim":"7768cf79c68df05c2fd1f2bb865697c0","created_at":"2026-12-31T02:46:23.964979Z","kind":"note","memory":12,"revision":2,"scope":"project"}', '\x68660212f4bc8ccd598b8212076f250c14310e6172eef928355bed18a129035352b50c0af9a778423adc78070343e0a59d0d91ccdec217019b77462d7dac4efd70c34412575f7c5a0a027da066ddeca68f27a784ded97964dcc8b092d07d887022a07f3c0f5a25f87544c071ce64dbc045b8bdd8c7be693c0f82a2bdf4450b7dd9c6929be46bfc3e331dcbbfe6683cb9d78db8545b47f566da48dc6bd341f9b86c2e083f71c825e62e7580249b65f3f52474aff5855a7c10d501100b3fa66dcb5c0a072e06723af0a3cb', 'f4103ce1a37803ec8d98b92c6112ea91386bda1bb10d060ad6b64afd5228a783');
INSERT INTO public.events VALUES ('12aab63c8200d841', 60, 'memory/12', 3, 'memory.edited', 1, '2026-12-31T02:46:23.964989Z', 'connection', '2', 'B', 'ad77225e7c16945433c9305331adaa27', '{"agent_access":true,"appended":true,"changed":["body"],"claim":"7768cf79c68df05c2fd1f2bb865697c0","created_at":"2026-12-31T02:46:23.964979Z","kind":"note","memory":12,"revision":3,"scope":"project"}', '\xd127502d8c591601511b4f0c7266b5d1279104ebaa2bfc54c84ddfd3cf06fd68ab2f6d5cf0a07c746dc25dc153b2ee1648c402dbf6b15a6136d6468d1b5f7497b6aec2d0ed624034d532c796ecb57d8bd5307723be73ffb90f9739978762f88759d125dea37b9fcc8df175ddb52fb77b153f15e335d2c4f9e4025351110cd053a0f6c706b1a601bd16edfb130a09be71e9e77bdaebfd1eed8445dbf71c9d0eed165df1171700aa81b98afc47929091eb54585fed69d52ee5791303294582f2aa33d48e9abb250a', '3660ed47d1c42bddab4c3ad7d50f390d6ebc6567a3356d5ea088e33ea4422dc4');
INSERT INTO public.events VALUES ('12aab63c8200d841', 61, 'memory/13', 1, 'memory.created', 1, '2026-12-31T02:46:23.964991Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"455f19f7d604543ca9416de669a904c2","created_at":"2026-12-31T02:46:23.964991Z","kind":"note","memory":13,"revision":1,"scope":"project"}', '\xe162202cd175ddad54ebb47c9229cbda223a465bfb5e8e2cfc244f0b9358eb99bd80772b075866cbdb5ddb09993b1e4051c2c9d2433c169a8b6c51b11ac29d65a414ed627e8fc118bf2e29a193ee56c89738b4599eb7381baa1fad9ffe82f3352ddf28985d6ad3f8ab0bcb71a1c90a48dc713093042139130c9cf65ffc131b4eba273e44fdf0f5289ef55833abd76e3a58ef4c801945b8bc7fa698f0fd3b63905dc5b28574816b716ece31092319c95cfb14ff1d74e8d76f4df4a8c02acc3a5597ffa8c623becfa84564dcf74dd416a28861ba9f6f28a4a0dc62232046af42cc48c629d7e30aedd790b4d9fb0ebd5d0119437300ae7a47cd14652cf9e2fcbccf3cb3f4010c77f8e26a4a1dca8190aae930290b1c3d99c9900cdac48977083abbf5bcb1d5907d8c0b982ee5701f3649c2833c6e1a742d5619c573e6ef52111b1208925491edc846a8e5a558cb8d4e9c9f16511f69cd2ec8d5b299bfbeb65864ee3c9fe4a4f5c51ae855c5ffaa8bdc862d70ef069ae53bf63c9d0f0a5fabca59e41c1b4c5d074a733a661e117a387222d80826f41a31c2668f3d9531d43ae4530c549a8d96e3e8779af4cbaa06ab541e1e190a5d029b0f6557d510bd0c41c3b98cf38508c53929cb9f6a8304e446848294cde2fdeffdf2e04f8c96aacaf4971954b228a14231d2711f2b87d0491eec95d16d5316240961f8c6963afef48232c9b7e5fbcdaad2a4413c6bf0d66ca87293b16c90108232505849f74cc4c942ec84de9a9ddb33bd4cca673fb99a7916ada094f47aff893530fc57104c29a5de30e70bdb53f74398970786a7e8c863e6dde1580ec58344409f57dde92d83ef28ab23b01fb68eb9bf96240c897e472f93cf0666e6b11368596c91f55f709a862ddeecc97f8e945b844064f73902efb92e74d2b96245dfbea278e7cf560818b1a7952e3a1e85736b3d2c4b3223115ebeb65728035b98f8eb54982d5d8e3fb3c1179786ceceb29f6af0381a36fc4f9bb8b6d7fcf9b47ac43135b98a9bc6f1cec1be928a7413ba39564f25881f854015093f0ba25f2674b799714c941dd578a2158dbb830a5f3cc845f11a3fb538c4b338d844ae4357cce47f51554b9f52ec6b25bb57b37fe01b04a702fb7cd9358ddbef7a90be55c6c7c981b0cf0553a8d3e89dcc897db434a6eb4bab58fd070ba7ab9d9b7343e532e2cb9ea51cfdcb5f2277753e957ec3b2203ae0830e8c95c20db08363628109fd4576be607fbc86afa2ffc435ecc55127e01294eaf768c8521d71ff151f16f00f35bc68f3e487b39c5bc89765c0d8ea6f06c4c8a6fd2329df61a3c40a4d2a757a50b7ad0591e8c05a10b9b1f3da203a6c4183ab1fe1965b79322e533c58dd3f5f51c97a5090a2da62ef693150f03b576dfed04998bb2c212106ca6893621e9a9af0bf3605a1e3e7223ffbb72dab470fb0132ddbdcdac09d31a7cc6def92d45fc9f8ac0a872732616e5b9a942f9bd7f7176e4d4f525524f9ae10fd0c7a137c4c9f0dc0962a46f9cd5db5410be5dfb317dc228c7ae908ab39d8403be56461b9d321214aa07308b268425e2d16c97a1b20a2f9c24c7eef3ceeb2b32e646ed48e77e9e0682ee013d9ca2e15599d8be8720c4444d72f73c1312466ddc411cf7abf3130a441e03a84d889bcb2a3c8fdf2a6dbfc86011d110f2608cb6f26316682e77905da50df5794e4ce485567cbf9950f0dafc0b31cb7d38b9e7ec0fb4281d02d584f549c31da096a5dda17b28183193aad229a33f0cc4d674b20c2f2b4616c99d330d6a55b950de17709c42b6d48646051c043ece7e366b572b80b264269fbc4014585fcb3b6a48b15f2f18891cf9de5b8dcfd60ce5c5afd71445f7837dbaecda9d3c29fc22552695950c72af644c59b5ca18df1645703283ebdfe70628326f5bbeca5a178e98217cd777937b47c3a788b2013be7834f7257136c2ffdfb48c1e7f0ec8e27175c56308a85bbf1e78d16b4c937da7ac6046cc6c715d4f63bd64e163f0c76cab3b9f0b51b873aad2e1f268c4440836e4da73539c3b44b370a9095074aed3e187cd29aa1f1cf26360744d43ab13447c3c9d0b0f176044e6bcf2f0d228826623a4f3b726b6e53db88d48c5a6188b480dfa17c9c09e707d901336aa2793daca1d8f92aba2c745d5500021c771f2bf3fcbcc045002d57332e49cd46afedc08179b417c3762405ac874e1fd2de29e779274cc795042afa26a971c063001278783f2a11d4a915f10de620a7a9f45ab563969520aab047274331883eac9b592605c79ef158576e98313e8f8d601e9998347172598f2a483a1e77d00ad775e1697e0cb5c04346dd96423b6777409f6224397e27180e6a450015700d39a404f75bf5e82a53c58ea6d5fb1391f877ce7fef42d4ab78cf71bb37600922708a3a9ef118cbbebf974d73f651d8174c5d0c8620ccf7bc9274787cfa1a2cbe8237ecc94e860c881f69265a9671ce9bf06de687fa44e73f4e663e15aa05ac49161b768a657c890178ee9d31127ee581963c1eb360ca58be1a3ad888eeb2e1d6ec973cbc4838f5fa523e258d83c053a4f60c5657503b3f39b4669c9daf232cfc17656321dbaa1974166ed61847eccdcc1afc26fe3736ee543a14d153ad1fef3b1e3ddd85097f189fe2c5e14e2f58e91eb771a9a5674d3a4151df0a5f68faadd92a3c6b1948b25fe7d918b974d493deaefd1b88149e9259497123a7feb41e04d708e3f19d128331ef350d4d224fe19173d7f54739a9048e3d43dc74554b3b6c660e886d9704d2f4d642ed2b4aa1c43411bba803c8acff302652b87fa55b7616fd1b96c2e059e83cd0911a9bec5a7d310c5278f77b3bf5f26cfb5534635db17b59127f8ecd29177fdf442b53d9c7d28c23f5168d3a81eef7803b75f525de2d98fcb2a79c148b734548e1ba9e90c9be7c425de80f6e1b68fc66285a43a2ad1599475832774adc3d8e074899279a497a8106596975c2f7cc65d9cd07b442268fe5c0160061d48592d7c645c5a5d46e48f940eff407b6b38ca314b1fa3d2c0ad58f1994a5fc2a8613a45eb7436151dc74989511869f0b7795a7edef6dead582c1e24be5638c104e19da47d3b0bbf3f0167847c0727fc250a0bafc4b2264e6b7d9892d92677b94cf4ba962f65896b4f4efef1661f2b307ff15c4a629c290a3a6f671ef180f3ffabe5afc01e32b11df0481fa7346ceba68239cb459c204f823bb0b0cbf7ba2573bb08590bba6c3ad171051ac2f00d5ab55f489472ef79fed0ef3675113d0b97c7fc1b0034320743c0ab35c79fe05643005baf860caecf6d73011ff5a4fadb0045fd1d93c80e27617c274d9af9374f75d089725ff6be5a38cba831c590450b62e26703daef1be24305f6dd8890db4780200deb2aaca74ce4e8e8be311a61fc4c63bc45b52bad0704bfd3fe5fe0e29bc45874f12c205167e61b61cda9f691364bd2470528c055a970779d2a874ff837675188066453bd181bd759399df018a851729cca7cb3f5bdb1b471ae61c4dc45fe3e446baa4b3b18d7c3047afb730c061fe23e5716106743e04c8d1e1e66b1bf6ab161d237146999348111aedf938dc2089f857083a623ffc20d70dd977ed41730378d4f0288e477d61918e7e74ca9b0e503364289e93a36bb101c00138865eaa93b73c843eaed853767934e4a94197507510273b6400f9bacb430f62cce3091ea424ae4c8163a0df7fec3c3ca9b1d00b06ef8da7c9141f85d2f47e9d147591b76c4cc6a6c4a159941324697ab9e2389d6293835505a2467ab79650c3081edd57c195e5a9a43d0a8dbc4a013ee4138105821646cfe58a022e33912b4e778e3caf91b79850f28703c475cf8249225d271fc26503cc88a7fe628033c18a8f4225dffd562e42619dcb85164c3943459fa3adbeca34b52fd2abfcc81a49bb938179aea60ae513ab713ec3fdf54d5fc78654ff68613b79aba550e082188ee4e82d1e7400b5d830ce24b02ad1fa338210bd851cf7359cd83f3d1b065d14742a3ede70f394c3887a129dd91d6f1eed0f2b21d6f73cea6d5355d9ee99df0b242490dd63fa1e97ee028e1e2178911ec7460ac563838e06d9581ae66f88ae8861c8e6424959e38cc2f9e23c3e8f8ac4e8d460c764e0007679071e20246b3bd19f1cb6543e12998538ce999eb4e26046025cf7360eced8c9a89333a59a80fdeed271d1a9578f46d15b9462b295c095fc51c91f14f61aad409d8d6da719f1a9edae3e1fa9dbe8067fcecf9a138332c7fd0f9a7dcc085f2c574a79fd9438fb8457f20f42b10ac83a6a0bce5b15197462d3174c21f0813dbf7c255b33470d6192c9cdbfa6d70015c8853f63e468631af235e5144a38576fa106853d2dad1d517be73825159d97208ccbfc1279b4a2a9b2a2919d9bd6bd098621b2fc925d1116fa6bc264acf3af406b09b23ecdd4871d2f58b93a064c01de93e9fc7f83fcca9b674cd4acefdd8abe37ed1445e102611a9025242c2ea09a1f9ec9d04f04a99a1e7125c00a90cb77e77d6cc83079d42664d5d888bdaddd942e7928a812e04ae621da2928835152f50ec1626c579382697dde90b32aa597794a8cfa882c5cb693c3a763f8f299a4275ba165494dbe0dbef507edb7ab172afe08acc756071440385c0cf59369f5ee5b4c122e52189d2e068d088ba2772ad510e78cc811a27969ec17e76591c9973e9d4992470bc394fcdc93f3fc221b42eba053ae091bb87cae6aed8ee9e1b096e57def2d402d011e7f56c43598c523094f554b37359537b31ee2858c70503e138c838d35f86fd55ef2be98c6c9fa3d3ea059345bf9f61a94293cc70492f69ceb5a40053dafa1b60c5e9acc7f38a27abd2dac27152338377b21342acbdcc64ded1c6cfd92dc8f35506df526ecd910b1ff0aedb7a1554da803d73a1c1a9dacb384e78cedf5a1f9656e91bbd049e1f684bcfc512435423006527432400e11fa2b27641298da27914712645e097208cb03b8e81ca8bf2a149400aefdb00b41b250defda37474406327ed32bff800d44791ff1d652c3587265c012a131296b3f93a074f432449006acca1d46ddd718828b93da281d47ad93f98f29b20c92eb18aa7ee0ce4f3e21d2404e3f07705a430410bc0d639beff9d572258df718aedba9d9f78343956400d1fb8379656d5bce6a2d8cef56079edeac79bb9b0779a1ed9d37b29a95b38dcd3d939a1a97ba89d4988e7bf0997873d128e1437a4226dab2e38ed80c752b8b6df3bf89b89d795fd1efa6c8b7321481b765b1332f292d23e26bb5614eb072a21a7f92296b916640141cf8210bf5830fb9d1207b9f59e18a8b8336afca873f6eb853db17ca06f56d1e58eb0e67fddb99fc9b6943ba18ec1d2941daaf900ba4792c8ddfaa3914d87467101246bfb16e4b3babc7622ac072ffa99a36d536742596f97ed2ec868ff63da0128e4a128f9f0a678779cf7c945781fd1a656a37bcc7a7bb8b0a6bfc505075ca91fd1ed51ee4e215737177f4b6eb16a6c376d0b15fbe8fc670953a736369cfc024b0b9b010a0ce8d62740f605ac6b5970e854ee150db0f3c67f761838323aa8fdee066f98f819304b46904ae68e8eb6064dd04c04c360627f89ef0ba5564482825d5f6a3f81ec2d621abb22ee21337f4039672b1a0c892e14a4132c0bf99a113133e88095f3b69b63f390f8665ce346c45d74778e7cafcda16cd3978e692dd9f2f50cb33b3b065ef73e8016c705ca9dba646c16772cec789ea78cace88f62779e6ec81cfbd1fdaf80f7123f367648bda3c0233197282d3afe3edb66a196d3af681fe42dd7647146b2f91741a62be63d0c01c08e3e4276c67d13ddc5aebd6d3039aaf86e8a3c7f5316d12732e7d627cd6428c07e3bab247d89ec0c02dfa1e48ec35a649de6898ef2b526baefdc2033f30a59bee0bc1bb66c5a810382953eaf3208fe7a8264f6fed7ee01fe7325ab4ee0769ebf7107b242687762c1fff4901548dcf0a6828e11d51394ba305bfbee3e118bbb0f802432c122e7638944483157460dbde7320e98387c1a83995c85825e4db24591270dbc5ee46a4abe4b7723cf9821f06182930c3a94a02433a2fe51226ccce4c77fe56265cfc3ff65d9f240a152190e21b581b487a6f0ba42dba816c9d8811a121c69fee34e9f4f7fe4bc712ad8404be29b6e58c2feaf07f93edf914e2c829c257ce463f11e02aa795c0e82cc545d2bb6410351b49ae32c02cd9ec8cf4fb939d467ca4aff5f9ea75b9cb45bb5e7fbbc5c7864f76ce1360d50f57abc4d5a9c2473cfc23110e079959c8b197f305d6d6ccee6937c9f55af50c81784c1759f80f21edb1764d3b2e88423bca9d0f022d421c5d70a772c6904eb60c8b05990e4bc82ad1e5eaf2a6bba0e4869ba089616ddee4e4bdb4632345d94fa356c2b4d05a238cd74744ec02164beef9c9fe301712c110895005ca2ae76d5743f45d43316c26e3ee756045602b244b7f20eae4a8ce87bb46d1124adf4bd262f94b2eb28a1de14860b6952019b8bc699cf44f57fcb7e9dc5846317d53f1a2b744629a5ebb1c7260eb0e9dfac9739b17a13fb57f4d51127ceb29d1cdb781172490b81e18f026305161415c3f92af93dac7851ec71f3bec95ce2fef29473b2256bcc8514a1e4d003e40b67e97b064c62c59646c7299e148aa9090b2684a3e3ab4ccbcb18ea6b8b90453177e4a71a4876b9a7e8cc5b70880d2dba27ff24d439977568a4a81ae53ec11094b910beb4e59ccbcfc6674f355ff8a998cb304650d1827c259d802eb1208607acabe0fa3e899e1e1f6e2dea2900356f4ca41aad185049509a5a31baac96597e88d746898e55b9548fde30b00211656f143c6331944a5a0d17e6b5e4a658348b962a2420b571a242f5967a756c79ac053dd81013d75a9950aa288c984aac3c61041353efba3a4ce70b8b398164101e6b9b42a47ec2bc69a2f89bb3c45d1ea190e2b06c4c9861d09ea0da2541171673531a6b92106e89655f700e9ce2ef2adc04cd397f0d1d0511f48e4a9722577ea4359c48c4d616ce83f3f5192ef4628331b580dc449d221450b98e7bf5eb0dba3b565b72cfb71e6ef5b69511a7262081313f0b699d5b8af1ec04bcf28a5289e2374b7b4d7920269a27846ce9255f8350f6b40b028c44e56e9cbfb9d617c794f729718457f8fc67d8cd9b043aee772d69297d865d17a889374a954640faaf126b51950b185eae895860e07c857f5ebe32b7344f4ab7c686a2a9d7ce04395db3f226f310bf488d29c1dac21d612f0ab8eecc60b823334f6d224a504ea26cb96ab3e5a4f3f96df71dc733b7ae5c933d8cda874bd3ae51032d26a7db62dffad9991525548dc839970deb1fb385bb2c6a114d80f7f572d9403a0cdbc0f902b341aabcb5b614ad27d2cf124d6308842599dd391deeda68ae988cc492decaa9c78159e92faa1ab45f9f7c4b82f461a9d3167c3d10129be0c30edc5c9496313bd788497edc47493db3aa5115d8002dd6ff1ea6f85ae8c1ac87f47d62c2bdfdd3578af37f28591e8b88bb9ef42e40f048780e9ccf3463b1bb4d59ce2e0b1a7ad103b2213638a9fd365f5ff06065453323dfab6f4cd1ffc06020c6d20f6224e0b0c124ea2803594451ceb15f2abe58df0a7f7b4957e7b418d9f5812a2241e620f25896167fb08e184994f88a83faba614b9a2b539e902110d4f9011818fca0daa9950b40b924c976ec509ea83e8a5efb4206069bfe6dedbe48c1518785f4de58016e0c3fe191b47bc1f9298a29b8d615847dde61ca71e3671599bb2766e0a9cc78e29e5d31c5972168e39a4fdc01c3f8b41cafa56f0d2fe7c4a9bf7efe9fe4fc5ac9da59a0a579568dd229106e04be10f55f5b65821a81347319ce4ddf7ef003857ecfa0fa5e0047fb16c1e5af47bc387ffaea347dcb3eb94f4a3cd4748b5a1d01e90e5dca1fee917dbfe0420253b86b57234f84fdd60152a64e6dce4f079215b6d19dfdf0b1e68cf80927a0e678fda5d9ae4c47ed41f23cb78b9545a8513e471f991d77318d1d57acb88d19e2451378052fde93868cdef98af490223c6f4160fbb44bbe2cb8b0637306b03222ebe36311b2f1dffcd51e7c59ad7c0524745ccd9ac3942dfd68ec270a0642fbac72b93941dd1ac13a08522f4434a216f0901fbe5f8d88ebc6e83ce69a2087599cd6803a5878306c264d5bf02356abb86721384e307e96d8836a36f6953ccab6489eb23a657d2e77f3359bf812ff2ccc3cdfc188a155abb75d4341aaa388f18a1cb7ca87f2091f1ea165b3be19e5b42d11eef474febd125abeab5a1d89bb205f8cf0a3bc8cfc3d4d7a554caf2adc2cfa059e8925d731c4a6b882cc2ae7d579d67850cce09fc64f5cc3d24eda484416bd10692507fed033bc9cc5d6f31855154709a66289964a0a6189d26672cf74530a6e190af5d3973a211ec74441c5c4f3bc3d594970feb67e50300b8bb0a4e0067c54cc2b0ec4ecc4117fd3bff5db89b92125d94921e2d07fc70f0b748df23b37625452a6b1d0651631d0eae5b33988d921fb9719955268033ab168a5e6a97a843e5ab5bb730da301594081b1bd752bb37557caaa2293a4a3b71820824a8e7c62d4b1800b67758e1632e49f153ac1ce6b755de854fdd4b83cef1e548de8e8813a512d4e3db8268cb9146d1c78324561d22e4bc4d29c5434a3b7f8fc2993cf7a9f3ea116ce044ca0875ee0e092aca7d2054d3ff992f1cec46ba1d833e1584b01d8bb94b1190f36a319862ac231d68310c4f3898bb7b72e6eeb9b818d2d0791926241a3cab1121f4478910522b73409ab2c3de1a47bb852e9bc76acc91c421016cd6e9eb2aa2d49cbf51c6b409bd40d88e0a97481453943e8807582a52f45130cf50e80ac6e851af517171a8b053108b989b6f4f1501a6c74a7beccc7fc6eefc94d8b46de65eb7a57f32470e1a120499773a3d90ebd5227c4b4496ce049d10f8aeb7c652ae96665e3db74f1ae0ea9cbfb30af3ba3e82a3ab10d8c124ad22ff1a73fd90fbdc092fdbd6fdd8fc9a69b63c06c23d9844f33673ae97742baba274e53d36e61240a7ff2f2484b08e91d094f401b2548b8bf829e951c6f5cc42166ac41e1cbbd911b29d7ac8966ac5c0779c43f4c685993eca20fbf611ea345a43cc5e89fc44b2896d363a735392c52b4bab3b56aa57b7e1d1b0c3128ab5a4101a27adb06d52dc47e0b46693fb26afb95a47b5dae4f8f652f35314f1869eb9778dab3703aaeff773e13c69380f1e545b52fb38f0ee3263e03cf5cd9af7ef197a728f97ba6ada410682e57f0f6ba5d39e0096b0ee24412b828515d3a33fdd402f8fb17dadb81928e06bc5f20d9b4629d624a357c76b9bd1a299b9625e839b09c7753cbf2733a9b14ea467eb3112a05b28e142b560ab793250b9dce53941d797be7a685fd302e71e47d9526eaea4e32d5b152ce172c464125ca722539da0fd1e520c19514b9a36212db1b0a3e415d7defaee4de302f6243a26c03d23fed2d1ac47b69b7066c2a1a4ba858cb21e27ee72b05d26ad689c4c4b1516c00fcbcfcd72d4f56d179688001630d280e3b658460a47e31f3a0929fee062b7bce9d275b1d600fc8f41962548cf660f9bfec8681ed39f85822986250e8140a30a5213f9d6f9fd11b45e2319d413882a74acbd53fcefe29e83af129ada246e6a2195aa19c729f6a6aae0b17b8a169d900a76ffb943839d4314b31008a509dd0c7d714e1359f5460a7484ba559b6d394ab8ce0647723d97c2b7b5f699501b157195aebaff2a00d6d1a2959fd927b3f295c011611e0ac9941f9d4823ae9ce6b804a076e1a338f1912a691eb42bc0a9729637f0a3716a7cbda5951fba73be938331c567b5504ccb4143c90ef252f00e2c4abb84477bab92a59b45790164833d4b6f70bef06c828d745b15730e3d1e5e41902703671654b7fe4a6bbdc1128f5feb866ac64796505d317d1e1193c68ca719b2e6cde8d5bb51446e4034ee7886c8d301baf9901b7ee82266cc27a2bc182b95714950607ffbd148eddae60114f4c2753fa2f2cfdf7fdf0b3a8303a3b1ca879d00fd4f425c2e262d275f345130b3ebe48ed3fcebeb945af026b16306440d687d3f9d75e3cc8efab859ed2a59e40d92c6e395cf0d58a214dadc2eade2ad7fbef9b547b840eb628c8e4f746d917a3b736e1d06ae9855433f042f0fdc250e2e2c63c58e4ed5cc03a6f6bf9fbfbcce2f169ed40991a4eac11a0f3cfcc984c283ed887e081fd23d89c9437c21badd29b9ec54696fe57cadc789046c8ddb57b45a34620bd67e51d1a57d99f14028c76d9ff821a84aff2e12799db4c46ad686ea269df19b406b52ce0628a65824bce49b4ef075a822a00e8ed1933a23d2b6e467702aa104d97f61584d2e6e268566ea2be34b16ec8d95360d6b52814d007210f3ac02ab2820f1e935f8c551b4f78dc72d099d161522dd63a888fd2a173009591807888e5c55f03a6cd1f39df8f15865db9971d66d6bafa0c504f01a9c55993d7a5798ac7c3fb329b25125353a8b871b5ae68005e76bfa76294b77a78248e052d27bbc77cdb4d74615af0e7d9f7feb64bdb73e53925f14d34b738852addd37c34a8a06e8328f19684b9b1d81a707709f0778152a75085bf3d737d82f1dfb7a43a9096ddfebee2950d16575c4ae35bf4b14fecfbde40b5de0e4a9e2c1f3936921726c643561e884d509e244643f858ca80dc6c6444988d72e08c9aba133de70a089c70edac00f0d51b64d8cf212af4c30e1e2b0267150f812d8a999447ad6c6dcd43a6209bed5ea240126ede03e4af5800b1dbb67af5165f367ba7a1c10d1366defd8fa379a844f696c764e3f622d30a090fc93fa959ca5223070fc17cf2301d61f0c6b8b6bb893b62f31691e46e391b0895b7a0b9b52fd823fe3191d4a2deb0ada2e77ae25a70b109ca2801f7c87492aae1c224c0ec31814c6a0c9632a4f0a86b2967b5c6733d4eb83373e29d397fc3c8e0d0545dd7444c043b33a151fc1b7fa14066b7f212b85445419dd6f870bf9c43c668a052c39eea4b2777d0c7c0e32c808823e5e513dc12a26eb1cfbe017230c5357ec85f5e9e9924eab5ee553f60b7d8fd4dda91b73ac944a5a8f8733aaf9ac8ef82edece3b74bf8aecb104fefcd8cb22dfe295cfff60945b6490cb73b5e472890cb42e8b46157c07e00c72fb5cb04df8a61b5ffe21ec0dd054a2226b0b89f807b77e574d22493b818a2ddfa33f0c34e430b336037e8cf03a8abacc97c583dc3c2f03155e74d270a6f8a37211de67aaef34ef7397a5cc41aa5923867e429ae730c88d44abea89087bcadd64a75831c0a787313c1c2c33b3fc28752854498b467f6698428651521c1481493e565c1889e12631384840311fe5b963e996d6da24e229194ef4d42236c2fcfc537653ac7dd9e62124058309c89d7f6566feefbd289f83c5c8a603a3fef3cee8d2ba39491a990e46631122ad2d034a90e59e1bf99b685bb6d0224c24849e116dacd2448e8ba2ae3586fb17cd2c87e2f0d019a7729c8774c065b09955ab4a0069b78fea3a7208e639825471bd64582e76bc1f45383ef8bdaa7aeeac2336fe7f901cfbf35236a8e5bfa58e64b3a39b35096316f017e8d64809262a0931d43b2a75647057b605f8de25afdcd268c3c12b634b48465f753eee97f91143c4c9c27219886bae365503656efa061c7e8de7d60f4a0e87a2a2be783cb05f78ba712930a01cd8c689784ad0016b0c24212afa0170297049621e4569619384d8fc4f4b0e30994ae6a53066a2f0b80c0316a5459b91340b66e133e5cb49b0ad6682e4bc7890bf3a63b45ac7a880ca7b2aaa6b916ff06fab660626bd441e5829cbb329aea94351e76b36feea74b84b1114d9f809e3cf829ad67bc6d7b3003e12acf867af69859fcf3474c35022f59999ebd9bb5ed2d89f3a334e486be8630ca8a55d54a3c62acd9f371ca0ec149456d6f9503c64aaed06cff36e0782e9bac7df3feaa508a08ca4ad900fbd5b4149731c51268e29e6e621f3fd701bcd0b85fb7c6382ec0308f8292a15dd415e11f1b0f93ce813be062cd3c579faffc8278a51a43f187bacbb3c80cf34beb02d8ca3f4237f47f8fe1ed09e6db3c839da582d32035e199da2c24fc1efd4d77302ddd061fa8d4a0bc5e42d8eee523ba9889bdd79527bcdd6f3377e7c299fa6af81125ea829012de9b8ab50ad80c4d4993cb35fd27f49afb80e20a4046360e065b9026b392c2cdef4d3bb0814b79d22d5b9bb68da833a4b9141d16c3ad4cd7bd083d703fcd198be4debf111f939e874fd6b6ac51fb2de1483f20023f910a00d75607f443429f7fc32092960d6f520e473767ea5c481c0a1f4dfbc498bcb1aacebfe25d648c5555a1c27e0d5a5f809822203e566ee3116e00027f2455757b7b67b3425c8d2ab1e2a9fe017a5c79dd194b1cfbe0867db0c47cc2cfe3e05fe98be6754c400c81d79d8252b6ff3172a3025b0e75504b9701b3332b77ca50ac19c5517e0b5373c458736dbad2d702726c75a874e5aa0d7a7558be7476f6703bb65aab54f5ac8578ad3a48e431ad9510f525e062deec028684e75c27000a6dc2eeff7e1f40ccf8f7c6f1699e0b7ba4d38819684d711648d75daa519d6f5bc94692429f969abd689d0367ee2688f5b1b8dd2ddfc8461ba6706eda23f66e20ebd2b9d9a95befaa9ec6176a67f2dabbb688f1ec6a4548ec126e0b916e6e36a8b9af778c98ba24ca34da8cc598d7345a89a58aabd549f9a6de775ef9eb98bc87e61237b87873b4916a396d7a042fb9743e1860f5d7443bd936a31bf38031f9bdf733c9cfef2711d38949f142c93f8ec7fecd1fc1abd3a187c8d9d0acbf968c4abb93b3b0da246659a18201a4dfda5a70d7518bcb184f6212737bbdb32fb30d7d2bd87ce0031168b1724d544e096145325cba69d2ddb9691d6fdd7bba89ebbb0c3ee0502980c69a99cbb5626e49ea02799240ecb98415f54c986f98cac411cabc1a0aaa885574df4beada2286f11f3760cbb966b645a41aa6223a8f4d72757e9243e64b742ecbe819874fd0365a2fb1319f5544aace786ff67eaef1f500e06389ac1afe7d5b2e9d46554fcabf907b12e8029a1ed833ee0c936be8536ecd7bad18854a6a30c4f5bb35c58e421c66e0377b6ffb265105aecdd3b68bd995cc20b4a3c35da63b47730762e59a983250136f2d4226d5afcb9298acf5ac17748b30ebbbf2134aee2dbcc51876f6d0a2e945a5206188201ff48e3e0c7cf2a565245d52b0d426fd60e33b3e01b333ce3b674af06f8596983139c2b23376e77494aea50a1b0288af615bc61e13574fbc5a00edfc78769732ffafb4cbad4dbc6aa0aafb44887ed9dace6e09201c29ed3bc1fb4b0fb1a00653d275903e5a38b54b77113890b94e9aff53493759fdd4b19bf4376aa36a23533b1ad51c636bbd331527ac157631710b11cdc2a903c7cf7e586d20f7521423d0c79fbacaea079543de693a89eeee557426bb4968967d2cbac3efdf3570a1b4188b926710160034d967e07d107c57a883aa7928513137841862d404f94a46accebfc464d242048f44dc1cada624ec3dd7c0af7d64d2c0c4c30e025fd1a870891b616f1717272cf8b627bbf34e324279c41dd9fb95c195d600691af30ed9317eaabf209426fc02cce1191d6039134e91abdf1bd23b220b09b46b989bbe03098fab89124ce4cf4b9846333f9455c47fd67abf2772e7384da8fdd0218921c99c563d5d38bd674d41d95c9f48d0be1ab76cfca98eb56e16b6baa1aa00361a7422934069c8319cabc864c40322574508bef241bdf110f767d802147bb47635d1221eaf53e3b424649b973183f97792cb9ec33f32e94d4d273eb4394999b118b18e3698bbaf47c459cbf5a3eaa383c6691f4abcd018b35829b7683837f6dfbb6b59e1adaa8653281e79c60e5cf9052035a1d2dd7de97f97a76bd95e56b9b2acb3828d3c7e2f43f81e9b258fac450cc29a953af8563ad51b06d0f566e6a6589dd5790c6f2feb61dd632b8a9239b46776013cc7ac7e7999e82ae2a26333c6af4007d083667afdc2ce27a0b943791fc586ae00021862c0c4d23e2b55d7245455ecaa330e30b71b0dc429c14bd3f58d118df994bea4a10be7a1a015fec8182a38bd499618dbab5db0e6c365cd5c27700cd5144092ea3940814c884531b78b6855ce6ac213417edf2111a967cd8b0af665ec3b3d61bba66bb306477b1863c83cde35171647a4f9fedce9e5437624cb11c68ab9359fb8dbc50fd68f67d15aeead05c6e86921462f7c0dc74f65b42fff884cd91a6af02778edfcefcd6e71ca760dafbf39f2800bf312f84cb784e1e14f6c9296669134597aa50b30fb58f12df44a465b407030a7f9a3ce6090134316278aa9ee91e76da9c9efd11523f9817d026899dcecadd702775983a577b3a92cb198a7ef8ebaa1121b90243925d56ec856e4bc5c53f1f81e0e415b1c41ad3521e4aa4168038534eba9095905437c8a650ed4d3530a11735550a9e0d991865e0f5ae6506d0e29531e9eae39297a0743bb4833c2950327a37289d52adb300b6db0cb2a984ed1ee32ff23f502304564b69e105978ba08c40ecb0ac77c87b3836993fd4380254ad677d5d0c11840de08fcc0169ae04da6e792eaa0bb3255be53a8dd1592536ba72c8c21412662205eefda1e5eba7898bebba2fd224a3f7449669a24a68c61c499f636ac52b40930e20f572b84a6a5cac1658d7b3c482c588978c51e1d870bba5e89e18066d08bb87e1f5487a0faaba7baf809cdc19381bafc8107ed4d24c8a21e78217621b3c9fbd313cd52ba132f222cec24459ef7a30944be4eb21173007d292bae3a969438304cfea95f577b6c2334d13d44e9e4d7d330290a1b6feefe26f76d0b68a8865b4dade456647c61993d28d7d1bcfb72fc244e313c3841085d686238673d428c1c14659ef418134621ff44d965c73565edbe53cc5196b1e2f00fbbbee137ddbfe0a55862d5272089acf4c95865e4e2d60cfc58319984197a61e7baf2297036cdb334a0c51bb0c199a3395db2b172c2d96849ae38d4be4f530c3adc09006314b771ac6559739e9fd4ec3bb886d23f0c6f55395fce57d3ef36393e2d0a539e0f9d7a0faf41306b98e6602beb22ac15f8687b5b2a89ee1b66306b55917ee1ac44c2fe6f7357433c659826cc9e3cb3a0d416487c44dd2564c7d67a71628f8f5f4b09bb77f712506655bf5a884c2dc68f118be5ec34d39895f800693c1ae080dc19182d28d4a9081575d08d13bc3cc2a66281861ed9ac7ad315c1f7722a3a9a359a7f1f7c18496d354a97490c6c2a5ddb4485c9356955d8eff529685daf7fae08fbf647b1b921abf6663900edf417dc2dfbfb30beaa399cbb21d5e3641824b755fed756a882b7718e9a9292fcd933a3887de3a9e31b99100c39e690ae835cac0a467bffc02004f6f0bfcdab031e1bcc828c7c963ec34f6d1140d7397aa517963eb5626ac9e67e1e071d3c533363fb04d9dcb7fae0efac8bb1e1fe987e3d06619e3ecc9b6479a5ffe476799fd9762b9ed6db9c632678608c7906d7768861ec0eeeeb3b3b0f55bcf15e3ffcb9a47de1a8510e9eb06cfdd4767e33e51e93e4fb5d33fe17472e9347a289ed72a4c9b7344af5a86ccf3bf2b8f689e0d5fd9df68f07239471c2e8cfdc688964574e2b4fc83e9663cd4c4302cedc1b8c622361de656f3b455176906c1c830f73202eb4480aefe3afc73f15a844b26db3cd07accaab15eade52c42740d50fa5c304e7340a0124fc6568a6e869dcde5ad3721d9dc32b771af7bb64b79b021b634f1ea5c9959f1b08458901b8458bb3382045e2c632c100e24f5ca709bc2024a3b9c62a2ce66b816eebe1ed271d7f2b6296d8fc6e141bc84b81346749fcf80db7be73969ddc7584362099d13a8f30daca44c06753ec70c732905cb3a8b2c7599b78539fc4f3791f4edf4f0991a5426147037d1522ef77602967e0e78555e553c476cda305d633abd04b3e75c2247eb26cfdc57aada57c27dc9c8ffdfe10a718a009f89b3af877db08cacb1ad9b992c12deacadf936b40a83ee6c3c007fa80686fc3471fe8cc57ca9f2a5876d4b37d37435119a483620b3602b23baacb90711aa7c18b60cfde28d0586cc560c04ec1a50ee04fd3f2706849665139778127dda7aa39236524229effa4b0b0dc1d07cc2297eaab7ba70f0f3b2d7f91975110cf15e5e62e1ad97db4c07e5159c06a844df7869677102b1f6b89495ecdd4a25632c927213058ed5502f081968389dda78db556f6a7566e718d42811ff8f858bf3d27f46df000c5ee087094edefc345df1a1980faa3be8ab037b8a622855f38f5c6e6e250df749c545439763d3998a18ce7effe4a2f7df7227996735bbcdf5e8d11c679549be4c29e2b9a71a7ee4a9edc201eb4277493cfac8ce2d93c948c7fd83211ea66081fd8e5524c823b926e2fbb7f4eb26ab0dc285e6b3c724c156aa7be4c9ebb069d258961a0ab9817932d9085b43e22bd893f5f4b7e0c5a0dcba94de9fc711781704bd8bd11d049c76c7f22d7628b6091e90dc82f3278749232745827770df3dd6c94aa3d557b3978bfc53f02396b8107335c5471d76638bc3872cf78cf0a6fb78c6cc8ba4190b42d8f69eeefed8ad606046c64700b415d0dcda8fcd163cecf56ca1e1cd510b9dcd6051a97d07d306df6aebe1e95eb905bcb0e0633c564c72fc7d405cb2a71e58e89320cc56b13cc0d6698ce53910894d6a7efc333650b1d492fc018bfb32d9f4581465f72b7bbf5b5f28411e9af6c88de6481d18261d96057417886b1f04788fea717c6fe94a3ad53704efc084e363b6079f66ace406a2ea115d105eeafa8a159148aafad974c0cc19a5ac27243b3c56e836039b5ddd60ac1b242356e62634231db25ee13d726571e309fdbdb5abf11b6daaad3b0e1ad32bfd06d11f8f0d09371914000985af600af0776feece65b57a8efb2eb936f7a9239318a4fb3ffca976cb4d9be704106d6bf43ca645ea7788e1130b9a37d95a67a658342f3bbd0ed153a1e3f8312602205332c359ab490256cd6438656ef5876612be486ceafa8419e3dbaa4055042477506782c1d6c1bc9e658a5b86411d10ce8cdd465c25824c9df2eb4aa2efea6c829bd49a845cc3f82bb6ace86a63cab78fc9e75fca544afac02a499b022bc7016d377cd60ccc5f6d1b81de99d214b05de0806544b1149dbd730b87be98325dd8f058fe27457d8b185f64587a8f20062da80217db062acacdf1ff03cdf47316001d6b5677c446e53fe6b6595163db81588619eefef49b930da93480ffa363c6bb8ed86107a680218f80c1c03221715b0114c7c77a1e92b8127eb441516ef4a265aa9c94902e23b66e5bc1ef047dc2a7e2e000d66aa29c7e9ecf050f9cc23b92a9c783144f4b3634b91964111446e279c6097ca0af77339c7ab049103a1e78e78d00fb93f1e85d03deafd06a8d7cc29b842348defdcad344c12953c5f38df0baa1efce6dc42d2d65c76143737b1d78d4963840d9632d526696b5b1535468259b0134685a6a55ecebb485ea8e4f85272e272e1941e515d17be9ace32b56a85af75aae91f881047544ace547d37b4ee47105094a322e19feb27d44ed67c9ca4a134e99fe677b9445f0baca766ed6439a9112d6864a02ff3830300186d3ebb6eff90547201e276bc8a9a3eb953b70fc249acbd0ac248ea48299a1a0da96cd9f137a57245a69eef9114b6940e1f044b05378c55bfd5d070d6e387dcd8169c076e6edcbc039bb767417d6c4b7d1c25c057afcefafec84d221785204b76f0d9545029a145cba61e503a318505a4b01b4539c0164604495a16d0781c76f47250ebb10d6b1dbe08d1feae01ceafd07f02d8c0f5379c89319dc00f64c112634503fa9f784f3c8278bd805d960b40ac8b0b96c6ce9655dec8be0e02ed314b184a98392e91bb48bb086966fc08f6673adcba6b539475e96b1170f01acda5a7c37c2f1ebfe179a494b09ce4968b24de75575a8faf2f47a3c7452e7acef77380ad6ababc590ab76182ac1b1d4311f85cb6bb63024544cb8461d1465d761e82df50f016458aa171358216c59aee0c1056d353a99546c82e7d4860485298a09249c7381e64cb1aeeed520938bbd3a3e37f20b61daa7d42fc8f0a65329336d3b57826475e1b6f537528b3a09d98e789110b795099f612926ef8dcb83fa81af40e2060a60496fc9dea2390f67d0052752141fec892124ef5d4878676b4c4ae71f79d058b2435a6cbb2bf17dde7a2756fa52d535248bc9e951cc45cfcba272a40b2c20ca3a9d8665188d35e7427c84a1b327056c3d6c54fb8949995357d467fe5a0c2d37f0350ef8180e7ac6aa328eda39097ee88287fcf6fcd08615ee986a47db1440a86dd1703ef5b39355a966b95f7320a3ae471bd1fdb58209254bdb370bf11a612c9fe7714c38310e04c3f14987c82067b8b17b4379a13115a97a1a19863775fde41bb96d95b397513e2887c0b67186982cb92ed1678424d9ac0c4e664b64bb546ce60d27ac54aa1e15c0eec25245b3b1a80a9b3794dd1f0e38e9073e4b4057ea4c11bde146c901926b1adc701d1fb7f7858744fd30ade8eefefa169caf0b2812d9fc069b5288a1e4615c0ac53ffa919e7ab4a3b97282bfa36272a3ccd68e8871f34a278409664f77d88d2a1a2b3cf4c155c789e4a4d22a9477c40c09d45ac14f555020dbdb2af103000d35c760de76ec7920115980e12b0f0de892e782c3a4a6e1202bbb9bc549220cea5a20d319242194a526d95e983bdf53a338355bd45fee1c0b74e29a32ea262eecd909c78d3534c16134ade3734303c36786af32c1f09a9baf350772f98dbdfd7722a298417fb7df8cfcca5cb53f162565a560fdb86f99e753ed5b5eee3b344fbeecd2582b3945bd9fb1ec66a3d76633e660b816007be9e5b62ceb96c67091a8d26822e2d4cbef3828c48d2a2e350896aa6ed51637346af5f8407a05fa2a621013217a50b278ff6cc98361fc9eeed429fed171bf32081823de1b544936bf461d60e87f475141ae5a255926e6250c4ba73da9ce5fc93e25a0e0c97dc026a449333475b074ee1af56dc99b6b566db4e5927efed6f8b8e1b154b46d0ae1018727a62e26f79ad4f487e04042d5ba635f48e01765f642dd48a93e3870cbe1b92676b85c8933959501c023986297b73c1152392c3b259fa554266ceb65d41cdde918150b36b5069efe9307f8ff2a7d717f2aea57061b7847ac2effa4ef1b944586038b7e35bc3b841a9c9b77a4a0f825e48146bfcea60010366e0095e4c9641500be10216ea47ca1ad7b01f1d7331421fa779216f8eb5c5b0356dce80da4cd9ee7f3e0584a2075cbca2a81eab0272a0a6b597900426e5147b6ed5d3bf51415c82c3633decf86d902917321e887ddea52ebeebc0bdeb10d80dd4cd740b4fb94c6fb3239c8ca6e15b87cc3fceead411810bb23a95872906ce0585388d75cdf2853d2d9d583ef201c53698640a71d94f5a2e65bfd962cbe37aff46284d73662ac5fa49ae08173d58eb8fb66fd9b6314ad39a0ab367379674bbe9c5f4fc0ab11a8f0c4e06e7ee4014ad25e8d1ee1128c6f2dfa2a72a5416a9888e688c3541ffd5cc47663699193523c587711a24726a9fe36d551f85de81de538eef2a6d894f29588e41b2e06b7bc9235ec0255c3aed6e84fc50f63591ba8d3b1a79755dd760af7ef3d5bd969102082800206f6482208ebd08b4ea21415e68e962648c8b729241a74641ecb7841aad847ba1cd8e16d26f90563bae273672cbfba7660f279b86c31ae322c36633d55d8fa4ac4db4ebd057044e4818861a8b0c6135572b49aa0712f5ee942ac50d7fde6c35d824da1235e354b141b4cf693aaaf571f1d98e14db5cf82bf173723fdfa34e9640f9d5a944e5e227ddf820a51aba759a857c46d201a1274c4c559282c5a1e9bcc7927f58817457821d43cbeda788f81ca0f82f64aeaea7d08e7bb383c147dc8e9c6c488b183b9df597aa6fac168794749e22ddc4e0fd975390fa5d4fe33e0cc0e1e4f13c9cc41ab11ecf3022f6cd75c2380ecc83dcf9fbb2ffabf806f01577f013ad94dcc52b707421aa12299f116ea4876d0cf50f75517f364bfe6ce825e0e007be977dbe940856fff6417f91a1179f6d528a44bab695d11962d2b202196c8608dd3aad8e8c24f891acc07cdaf0c25652bc6d055ae4d00678b03ae2c654a1317c19f5d4a44765ae5a8c1e2da651d9f7ace5c2abe5bcd1220ce8628e4e8e6b9fcfc6925cd8faba5ae99555c6373b06f84ff5ad568fbac0c788ac49292751f0601afd7ea196bc87e4808e175552a0ce7243420ed198afc5da6514199bbc68f6d4a1eadddcf233b1e6c3f121d2b7dc1faa2dc72c8dbb2353e7dc3f3d451d2e0b2d95efae9eddf6910cd2c9b4fbc4e6e215802051bf77444be3309794c05fc3111695c8d4745f845fcf03122f894c90ad396d0bb19df03b56eae33066b2c8b0deaee473c4407c627f938785902b081f0efe8c60f4eb42c78067c53af270323026f203a99b1c2919717be991837eeaa1a35a5931dfe383409b1c0e4e3504d330cf8910fa5d8105c3e5f666343e20e2949c85cc6a1e067ceff538d13b921fab7177049dbb23196a522dc8494e2608c9fad6cf2ed45dd7bacc5957973fc74bdad0d18ff8d12ca594b9431aed73cecd4ef9b6f4ec54cf775bd7aef2b9d22ea5de3b8def58c6f823988ddc8c66622d37330f6b062d1', '52bc15734c93a00363dd121402c6095a9b1ef1b16a5ec4da9aa5ecb0534218ab');
INSERT INTO public.events VALUES ('12aab63c8200d841', 62, 'memory/13', 2, 'memory.appended_delta', 1, '2026-12-31T02:46:23.964995Z', 'connection', '5', 'G', '9fa9db213efdda188a9b477f37ad4ce4', '{"agent_access":true,"changed":["body"],"claim":"455f19f7d604543ca9416de669a904c2","created_at":"2026-12-31T02:46:23.964991Z","kind":"note","memory":13,"revision":2,"scope":"project"}', '\x6d3c742b5bddbe8be9f774f4aea818d6398e7dde77257851519f91d80e62e5a729f73f009b8ea723310607ecda1d0503fc52174f3a236e84817e163ffe90caf8e947e0873dca19a3d0492c1c8e6a7c78de17c22c5f96c6bcace6702ad4cb6a14f8cb4f89e2a1950de8688de28e40db4096ec432f0593f518f59363b215c9f2cf2bc3340096728bef43b220bfe696c32fd52e50dd092fb0434124c401afa1042ebd9522013a07c5f154a950d713ab27d9da59ff8cb950e398ea1903a30d78f85aa171771ba832', 'f56fe80cdf1859a8c09a05bad1645bd7eae6436e50fe1ae6e55ac3aabec49866');
INSERT INTO public.events VALUES ('12aab63c8200d841', 63, 'memory/13', 3, 'memory.edited_delta', 1, '2026-12-31T02:46:23.965000Z', 'connection', '2', 'B', 'b727de7ba527d7222203ed4595f23ba2', '{"agent_access":true,"appended":true,"changed":["body"],"claim":"455f19f7d604543ca9416de669a904c2","created_at":"2026-12-31T02:46:23.964991Z","kind":"note","memory":13,"revision":3,"scope":"project"}', '\x40bc4d32c5036088c21bf6cdfce7b51adbb3c8eb63236a5b4ca165af236ffbbd7be621e857d0489618d9ee2d7eecc4d33283c1d4f47ebd86d10a4f7b97371988e9c0be11d0f1b116e55986494819d800cf210a6a6f9fdcaa3e2d84028bb5cca8509a21363ddd288b357f43923efbc9c17fb03eca0b2d03aacf1461d7f81c40b44a6ab12bee6687b23de0508db06b46904a8b80d55256ee3574d8ddd1ea4d9e00b6689fb2b38317b7970fc924f5f2d6b4096383568ec11cbd18099e', 'e42be0c37644e72f1899632070f120f13d6d052b0ee329503315ecd0c0b98eae');
INSERT INTO public.events VALUES ('12aab63c8200d841', 64, 'memory/12', 4, 'memory.undone', 1, '2026-12-31T02:46:23.965002Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":true,"changed":["body"],"claim":"7768cf79c68df05c2fd1f2bb865697c0","created_at":"2026-12-31T02:46:23.964979Z","kind":"note","memory":12,"revision":4,"scope":"project","source_name":"B","source_type":"connection","undoes_connection":5,"undoes_versions":[2]}', '\x764be755d13d04faa163a1ada8bc5f38c1de982f03ed6af1c39f0ff8c39e5c3d8f0649e267f7e076c5393093e0ca9c96b8c8e05fd42df6a3692a0f89a73e8da7ad868af4439a3ef388a1e66c9c245d9b247eb925675d3dbbd021de177f4f828b784904d9af362a07e2e9c13e30a5487870a9897690790eb3dd5bc10ef2fd2a27ce44bbdf9e41f824fca04d190df26056efc74732688f07b97d9c7defbbc80d641b9b04', '9d01797b9674130f7f92bb7c6176491a67aadde50c90a04adadfb9b71555358a');
INSERT INTO public.events VALUES ('12aab63c8200d841', 65, 'memory/13', 4, 'memory.undone_delta', 1, '2026-12-31T02:46:23.965002Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"agent_access":true,"appended":true,"changed":["body"],"claim":"455f19f7d604543ca9416de669a904c2","created_at":"2026-12-31T02:46:23.964991Z","kind":"note","memory":13,"revision":4,"scope":"project","source_name":"B","source_type":"connection","undoes_connection":5,"undoes_versions":[2]}', '\xfd6ac82046e9dd03f84790a90a40294b9845a04afabd185e890a45b54b5d13a70001a2fe9e1b79b569347b404407bd6aa3eb2056f31caae6e9c539f3167d9b7684214a2a17dc3dbddc8979ba654466f27dc5ee362de030d5965d584b8d2f6bb6922fddd1637127aa81ecf462bb669ddb952d92aff281b8601f0ba46eade8615e68f750fff36f1a7e19e18fbc723a08c88967153c719c7337e1c2d384004b59', 'abd0e5c49358a4fe0d0a43dcfb8621f0a0d368f0f384044fa327a30b53be501a');
INSERT INTO public.events VALUES ('12aab63c8200d841', 67, 'account', 2, 'account.memories_distinguished', 1, '2026-12-31T02:46:23.965003Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"newer":2,"older":1}', NULL, '2e5f5a48eaa8bf3c0f897d9fb9bdcfe470e209fb55b788049145cc0bacb3c00b');
INSERT INTO public.events VALUES ('12aab63c8200d841', 68, 'connection/6', 1, 'connection.created', 1, '2026-12-31T02:46:23.965004Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"connection":6,"expires_at":"2027-03-31T02:46:23.965004Z","global_access":"none","mode":"write","name":"F"}', '\x8194a5016306f0944a866820e8ce308ecb6d6ad07bb791d738b397dbf02c6c2448b89cf0fda24d5730e2f1f5c1a90cb875c9e3b59b2d6c1cd47d0d9c7775ea80752b93552958333367baaf68a5ac173e612f253fd3fb00bc3b6e8d9447', 'b4d68a3fbcdd683c53753281fada3e0e32e8fa96f4b8a5f17753798f74e28d3d');
INSERT INTO public.events VALUES ('12aab63c8200d841', 69, 'connection/6', 2, 'connection.extended', 1, '2026-12-31T02:46:23.965005Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"expires_at":"2027-12-31T02:46:23.965005Z"}', NULL, '420a6a5a717e5547209b26f1b34979860f8e38afcc1514fdbc1cbe69cf82a8b6');
INSERT INTO public.events VALUES ('12aab63c8200d841', 70, 'connection/6', 3, 'connection.rotated', 1, '2026-12-31T02:46:23.965006Z', 'web', '12aab63c8200d841', 'owner', NULL, '{}', NULL, 'ca56b59cd77bb58606bf4190a763c528a6c57a28c1a8fcb104d63897a32ca23a');
INSERT INTO public.events VALUES ('12aab63c8200d841', 71, 'connection/6', 4, 'connection.revoked', 1, '2026-12-31T02:46:23.965007Z', 'cli', '', 'cli', NULL, '{"reason":"refresh_token_reused"}', NULL, 'a003a5740e4ff209d8a19681f8f08fd66bb435fc8481ef246ed0b8c1f2b107c9');
INSERT INTO public.events VALUES ('12aab63c8200d841', 72, 'connection/7', 1, 'connection.created', 1, '2026-12-31T02:46:23.965008Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"connection":7,"expires_at":"2027-03-31T02:46:23.965008Z","global_access":"none","mode":"review","name":"G"}', '\xfd519cdb7885a457f3515643e8d0bf2c62b10671d17a34f8924af65f845dd769e4b6dc38aada9098e635dcdf13bcfc03a42d81643fbb13e4077e5c', '2ab0d1a2ac0378bc0f9a751b269aa77c473e356d48ecee640a6d7d6fda71b49a');
INSERT INTO public.events VALUES ('12aab63c8200d841', 73, 'proposal/1', 1, 'proposal.made', 1, '2026-12-31T02:46:23.965013Z', 'connection', '7', 'G', '5a65e23d6b29959464bf8dd23559892d', '{"claim":"79e936f56bda7f0aa1b817f0c8e1c6e4","connection":7,"memory":null,"memory_version":0,"mode":"replace","proposal":1,"revision":0,"scope":"project","status":"pending"}', '\x5f49f4c12f2a883fd3f09d3c3114da44a3575ac23f18714dae642aa7ea4b63b4aefb6b0910c696206140d438010b1580349b939ee148b17cb9ff24821eeca8355c177ac913eb6a80f5b05eb7ea2735ee641a72f8d009e0c9f2ed4481e513dd63f02eaf0b33d9fb563a3c0e15b6893e945cc1e8a9ef461b6f1b0eff800f2687f4f6211e7ee6fd7d68484e56158f1a21294042cdc933f6fb5878da96fc250ddc9ba3c1939f9f30ae47445fc0b711d82f9b2aa207439c2fa3e98bf6b5ebd5bb60d72c3359', 'aa961454174136b00d7b239b2bbb4e170cda35f252df672a2677e9f1bd8ffb47');
INSERT INTO public.events VALUES ('12aab63c8200d841', 74, 'proposal/2', 1, 'proposal.made', 1, '2026-12-31T02:46:23.965017Z', 'connection', '7', 'G', 'a7bfc893f81b3fc58aca3a6e2b44a40c', '{"claim":"fcd072b9b318858f49523647a7e470e1","connection":7,"memory":null,"memory_version":0,"mode":"replace","proposal":2,"revision":0,"scope":"project","status":"pending"}', '\x125e704517ee70a5ab79b6045cdd8a70e208c03396b9556d567aba24ffcb7e3b3ecb02c2dcc3bda1151001807a4e479b5aa5b8d2f8a5e943289fb452804045fcb3912286cdc68d961376a26c667396d55f8fa9974c8dde20060d5fce726b68ba471519d18ff8073d101dc8e716f60919a8ac666fdccce39e8bf9fe88eec2a49e6b0a3a7157449d405477d620093b747c3363790cf6db71d4fe4081c566575fc68a26d4c3b48e6ba07b4f8fff3e', '7daed739de32aa59777bcea0775b590f050e5d4f8cc08c1292c86ffe9fcdccce');
INSERT INTO public.events VALUES ('12aab63c8200d841', 75, 'memory/14', 1, 'memory.created', 1, '2026-12-31T02:46:23.965018Z', 'connection', '7', 'G', NULL, '{"agent_access":true,"approved_by":"owner","changed":[],"claim":"79e936f56bda7f0aa1b817f0c8e1c6e4","created_at":"2026-12-31T02:46:23.965018Z","kind":"note","memory":14,"proposal":1,"revision":1,"scope":"project"}', '\x7e2adc5049a4023c0bb4f000f9a30cd0332f876840bebae0d3c93a1712bfa25e60b564da36476c55d13f0c65d3eed7dfdd4abca97cb843d6b927147100e1738ee7ae20b5cca7b40b4e86d63cecf1b01454a62b0cc20daebe54e60723dbddd43e36c99dbff170135cf76d2031742a01314466f5c9ac108290d2bcfd078cf408ffc4baaa520baf4e86b00e97d7138744bc0bca03dc34b83e63a766e16cfe2407a4e0c903a6a32b2e2bfb8142d7d2d24dc6cc0ed89aaeec2ef8ef342b68d50c161e95681936ae3a4a95b66443f9a90478960c92e13eac', '0b4824bd4f090400fc9f16656c0f7db3d78009eedbef6b7aa44b2b796767f56b');
INSERT INTO public.events VALUES ('12aab63c8200d841', 76, 'proposal/1', 2, 'proposal.approved', 1, '2026-12-31T02:46:23.965018Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"claim":"79e936f56bda7f0aa1b817f0c8e1c6e4","connection":7,"edited":false,"memory":14,"proposal":1,"revision":1,"status":"approved"}', NULL, 'd245887d3f81dd2ba5e8367b7edb0a7bfa3fd0b07408d191c3adc1adac9802b3');
INSERT INTO public.events VALUES ('12aab63c8200d841', 77, 'proposal/2', 2, 'proposal.rejected', 1, '2026-12-31T02:46:23.965019Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"cause":"member","claim":"fcd072b9b318858f49523647a7e470e1","connection":7,"memory":null,"proposal":2,"status":"rejected"}', NULL, 'e7f4207dc48e4601868af7345589cf4555af471d3132a5245415a2b84a9eb4f7');
INSERT INTO public.events VALUES ('12aab63c8200d841', 78, 'proposal/2', 3, 'proposal.erased', 1, '2026-12-31T02:46:23.965020Z', 'web', '12aab63c8200d841', 'owner', NULL, '{"claim":"fcd072b9b318858f49523647a7e470e1","connection":7,"memory":null,"proposal":2,"status":"rejected"}', NULL, '256a35c46e7a05e4d69aa455bcccf976b90be613b0fd7281fbb826dc79627eb3');
INSERT INTO public.events VALUES ('12aab63c8200d841', 79, 'proposal/3', 1, 'proposal.made', 1, '2026-12-31T02:46:23.965024Z', 'connection', '7', 'G', '453b8c66fe357151fe0f84baf5b0d88f', '{"claim":"79e936f56bda7f0aa1b817f0c8e1c6e4","connection":7,"memory":14,"memory_version":1,"mode":"edit","proposal":3,"revision":1,"scope":"project","status":"pending"}', '\x902b4b2719b4550eaf22e2800941963986582c481087e6d4bc9f938d0540d871ebbd8f956b82e97a5adcbbf522dca3fcf0efce3f3a735de33fb793b3522999fda8ceab43a7a53f9f577c0ad6d98406f419d28f965013ef2de41d41d32f9e319be37b989fa09cd813ea932f226c86e926cc70c06cac803800072aab5323aecb37622508449d8c2924f7c1f915ed19c316d0edb2136efe327c14c032b706699a4945418eeeeab0c18e398b94', '1b860c65ccfc6bac6578e12d617e53fac815c54a4b094cd052bf37b7df3052fd');
INSERT INTO public.events VALUES ('12aab63c8200d841', 80, 'rename/1', 1, 'project.renamed', 1, '2026-12-31T02:46:23.965025Z', 'web', '12aab63c8200d841', 'owner', NULL, '{}', '\xaaac30e71f0d798fbd1ea13b1c8fe4d956ce1a3d86f2454127082a876f471370f71530e88fdb7d5f6e490697996bac88f4a8346e902be1a4207fa13f903c8132f665e8e5a8bc84b45340a649ab521128a97dcf094475aa64c8e76c7103e3ea28fd914d215e2a5b80654eb261123f9135521c22', 'f9275cf7166f37a60a022fccf0e616f0bf32dceaeea925e040e6d2fabeb77ff3');
INSERT INTO public.events VALUES ('12aab63c8200d841', 81, 'account', 3, 'account.role_changed', 1, '2026-12-31T02:46:23.965026Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, 'd8cd6726cfca73c5045c24c0890c264b36a3299607e8b9ee6e9b6a241ebd5612');
INSERT INTO public.events VALUES ('12aab63c8200d841', 82, 'account', 4, 'account.membership_changed', 1, '2026-12-31T02:46:23.965027Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, '311b1c9f0b66463911fb53899e28c2c617df95aae83640cbc2b7e8bbf20ef96e');
INSERT INTO public.events VALUES ('12aab63c8200d841', 83, 'account', 5, 'account.disabled', 1, '2026-12-31T02:46:23.965028Z', 'cli', '', 'cli', NULL, '{}', NULL, '8e895343e793dd6eadcc73bffe40424f6ba8a94d321d1de7486a3516366ffa78');
INSERT INTO public.events VALUES ('12aab63c8200d841', 84, 'account', 6, 'account.enabled', 1, '2026-12-31T02:46:23.965029Z', 'cli', '', 'cli', NULL, '{}', NULL, '6997f98fcb27aca5c7f55f9fecc5675880e7d715e9d8073a1ec614a90fc75a7f');
INSERT INTO public.events VALUES ('12aab63c8200d841', 85, 'account', 7, 'account.password_reset', 1, '2026-12-31T02:46:23.965030Z', 'cli', '', 'cli', NULL, '{}', NULL, '0580f3c8dafa6860e77c02ae40b1b6a8d414270d41fd11e428f00a0a5102f67b');
INSERT INTO public.events VALUES ('12aab63c8200d841', 86, 'account', 8, 'account.password_changed', 1, '2026-12-31T02:46:23.965030Z', 'cli', '', 'cli', NULL, '{}', NULL, 'ff51b0b62b582f1e3263ea52352694a8606e068bdb29584efa40a324a626efce');
INSERT INTO public.events VALUES ('f18529a5da1e052e', 1, 'account', 1, 'account.created', 1, '2026-12-31T02:46:23.964871Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, 'f43e46394add40c94bf6b412380c2e50ddece30b444b9f8e79df3b908f518c89');
INSERT INTO public.events VALUES ('f18529a5da1e052e', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-31T02:46:23.964876Z', 'web', 'f18529a5da1e052e', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-31T02:46:23.964876Z","global_access":"none","mode":"write","name":"D"}', '\x8f4afae4199e72c43fbaf17fb8bee3f3d87f2cc10ce2432030906498b39c48da43e2835e6ef8f4dd40246f5a8011316fb96f9ed5e67621885358b1', 'f2929341cbd9df0f18bcd624d72b23269cefae73fe01a0495a11734804074c65');
INSERT INTO public.installation VALUES ('36ae8101e9f14c8df67271e79449547e4248a54f40d050e1194fdbaea79f3115');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.migrations VALUES (4);
INSERT INTO public.migrations VALUES (5);
INSERT INTO public.migrations VALUES (6);
INSERT INTO public.migrations VALUES (7);
INSERT INTO public.migrations VALUES (8);
INSERT INTO public.migrations VALUES (9);
INSERT INTO public.migrations VALUES (10);
INSERT INTO public.project_names VALUES ('12aab63c8200d841', 'other-project=renamed-project');
INSERT INTO public.proposals VALUES ('12aab63c8200d841', 1, 7, '79e936f56bda7f0aa1b817f0c8e1c6e4', 14, 'approved', false, 76);
INSERT INTO public.proposals VALUES ('12aab63c8200d841', 2, 7, 'fcd072b9b318858f49523647a7e470e1', NULL, 'rejected', true, 78);
INSERT INTO public.proposals VALUES ('12aab63c8200d841', 3, 7, '79e936f56bda7f0aa1b817f0c8e1c6e4', 14, 'pending', false, 79);
INSERT INTO public.rollbacks VALUES ('f18529a5da1e052e', '2026-12-31T02:46:25.506805Z', '2026-12-31T02:46:24.342893Z', 1000);
INSERT INTO public.rollbacks VALUES ('12aab63c8200d841', '2026-12-31T02:46:25.551628Z', '2026-12-31T02:46:24.342893Z', 1007);
INSERT INTO public.view_audience VALUES (86924536624820, 11, 2, 3, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 12, 2, 4, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 13, 2, 5, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 14, 2, 6, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 15, 2, 7, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 17, 3, 2, '[[16,"2136813fe1a0f17156852c9f148f7ca1"]]');
INSERT INTO public.view_audience VALUES (86924536624820, 23, 5, 2, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 28, 7, 3, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 29, 7, 4, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 31, 7, 6, NULL);
INSERT INTO public.view_audience VALUES (86924536624820, 32, 7, 7, NULL);
INSERT INTO public.view_current VALUES (86924536624820, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-31T02:46:23.964881Z', '2026-12-31T02:46:23.964892Z', false, false, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-31T02:46:23.964893Z', '2026-12-31T02:46:23.964897Z', false, false, 7, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-31T02:46:23.964905Z', '2026-12-31T02:46:23.964916Z', false, false, 3, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-31T02:46:23.964914Z', '2026-12-31T02:46:23.964914Z', true, false, 2, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-31T02:46:23.964917Z', '2026-12-31T02:46:23.964917Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}', '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 7, 'web', 'owner', '2026-12-31T02:46:23.964919Z', '2026-12-31T02:46:23.964937Z', false, false, 11, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 9, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-31T02:46:23.964956Z', '2026-12-31T02:46:23.964956Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 8, 'project', 'weekly-report', 'short', 'note', 'Title', '每周四交周报。', true, 7, 'connection', 'B', '2026-12-31T02:46:23.964941Z', '2026-12-31T02:46:23.964956Z', false, false, 9, NULL, 'weekly report', NULL, '2026-12-31T02:46:23.964956Z', '', 9, false);
INSERT INTO public.view_current VALUES (86924536624820, 11, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-31T02:46:23.964976Z', '2026-12-31T02:46:23.964976Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 10, 'project', 'weekly-report', 'lengthy', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
每周四交周报。', true, 7, 'connection', 'B', '2026-12-31T02:46:23.964960Z', '2026-12-31T02:46:23.964976Z', false, false, 9, NULL, 'weekly report', NULL, '2026-12-31T02:46:23.964976Z', '', 11, false);
INSERT INTO public.view_current VALUES (86924536624820, 12, 'project', 'weekly-report', 'shared', 'note', 'Title', '原文
改正
', true, 4, 'connection', 'B', '2026-12-31T02:46:23.964979Z', '2026-12-31T02:46:23.965002Z', false, true, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 13, 'project', 'weekly-report', 'shared-long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 4, 'connection', 'B', '2026-12-31T02:46:23.964991Z', '2026-12-31T02:46:23.965002Z', false, true, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (86924536624820, 14, 'project', 'weekly-report', 'proposed', 'note', 'Title', '等待批准', true, 1, 'connection', 'G', '2026-12-31T02:46:23.965018Z', '2026-12-31T02:46:23.965018Z', false, false, 1, NULL, 'proposal', NULL, NULL, '', NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 5, 1, 1, 'memory.created', '2026-12-31T02:46:23.964881Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 6, 1, 2, 'memory.revised', '2026-12-31T02:46:23.964886Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 7, 1, 3, 'memory.appended', '2026-12-31T02:46:23.964890Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 8, 1, 4, 'memory.restored', '2026-12-31T02:46:23.964892Z', 'web', '12aab63c8200d841', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 9, 2, 1, 'memory.created', '2026-12-31T02:46:23.964893Z', 'web', '12aab63c8200d841', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 10, 2, 2, 'memory.note_edited', '2026-12-31T02:46:23.964894Z', 'web', '12aab63c8200d841', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 11, 2, 3, 'memory.converted', '2026-12-31T02:46:23.964895Z', 'web', '12aab63c8200d841', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 12, 2, 4, 'memory.access_changed', '2026-12-31T02:46:23.964896Z', 'web', '12aab63c8200d841', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 13, 2, 5, 'memory.moved', '2026-12-31T02:46:23.964897Z', 'web', '12aab63c8200d841', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 14, 2, 6, 'memory.archived', '2026-12-31T02:46:23.964898Z', 'web', '12aab63c8200d841', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 15, 2, 7, 'memory.unarchived', '2026-12-31T02:46:23.964899Z', 'web', '12aab63c8200d841', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 17, 3, 2, 'memory.erased', '2026-12-31T02:46:23.964904Z', 'web', '12aab63c8200d841', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (86924536624820, 18, 4, 1, 'memory.created', '2026-12-31T02:46:23.964905Z', 'web', '12aab63c8200d841', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 19, 4, 2, 'memory.revised', '2026-12-31T02:46:23.964910Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 20, 5, 1, 'memory.created', '2026-12-31T02:46:23.964914Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 22, 4, 3, 'memory.undone', '2026-12-31T02:46:23.964916Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, 3, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 23, 5, 2, 'memory.archived', '2026-12-31T02:46:23.964916Z', 'web', '12aab63c8200d841', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 24, 6, 1, 'memory.created', '2026-12-31T02:46:23.964917Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 26, 7, 1, 'memory.created', '2026-12-31T02:46:23.964919Z', 'web', '12aab63c8200d841', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 27, 7, 2, 'memory.note_edited', '2026-12-31T02:46:23.964920Z', 'web', '12aab63c8200d841', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 28, 7, 3, 'memory.converted', '2026-12-31T02:46:23.964921Z', 'web', '12aab63c8200d841', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 29, 7, 4, 'memory.access_changed', '2026-12-31T02:46:23.964922Z', 'web', '12aab63c8200d841', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 30, 7, 5, 'memory.moved', '2026-12-31T02:46:23.964923Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 31, 7, 6, 'memory.archived', '2026-12-31T02:46:23.964924Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 32, 7, 7, 'memory.unarchived', '2026-12-31T02:46:23.964925Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 33, 7, 8, 'memory.restored', '2026-12-31T02:46:23.964926Z', 'web', '12aab63c8200d841', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 34, 7, 9, 'memory.appended', '2026-12-31T02:46:23.964931Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 35, 7, 10, 'memory.revised', '2026-12-31T02:46:23.964936Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 36, 7, 11, 'memory.undone', '2026-12-31T02:46:23.964937Z', 'web', '12aab63c8200d841', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, 4, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 37, 8, 1, 'memory.created', '2026-12-31T02:46:23.964941Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'keywords', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 38, 8, 2, 'memory.edited', '2026-12-31T02:46:23.964945Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 39, 8, 3, 'memory.locked', '2026-12-31T02:46:23.964947Z', 'web', '12aab63c8200d841', 'owner', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 40, 8, 4, 'memory.pinned', '2026-12-31T02:46:23.964948Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 41, 8, 5, 'memory.unlocked', '2026-12-31T02:46:23.964949Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 42, 8, 6, 'memory.unpinned', '2026-12-31T02:46:23.964950Z', 'web', '12aab63c8200d841', 'owner', 4, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 43, 8, 7, 'memory.retired', '2026-12-31T02:46:23.964951Z', 'web', '12aab63c8200d841', 'owner', 5, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 44, 8, 8, 'memory.revived', '2026-12-31T02:46:23.964952Z', 'web', '12aab63c8200d841', 'owner', 6, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 45, 9, 1, 'memory.created', '2026-12-31T02:46:23.964956Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 46, 8, 9, 'memory.superseded', '2026-12-31T02:46:23.964956Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 47, 10, 1, 'memory.created', '2026-12-31T02:46:23.964960Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'keywords', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 48, 10, 2, 'memory.edited', '2026-12-31T02:46:23.964965Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 49, 10, 3, 'memory.locked', '2026-12-31T02:46:23.964967Z', 'web', '12aab63c8200d841', 'owner', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 50, 10, 4, 'memory.pinned', '2026-12-31T02:46:23.964968Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 51, 10, 5, 'memory.unlocked', '2026-12-31T02:46:23.964969Z', 'web', '12aab63c8200d841', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 52, 10, 6, 'memory.unpinned', '2026-12-31T02:46:23.964970Z', 'web', '12aab63c8200d841', 'owner', 4, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 53, 10, 7, 'memory.retired', '2026-12-31T02:46:23.964971Z', 'web', '12aab63c8200d841', 'owner', 5, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 54, 10, 8, 'memory.revived', '2026-12-31T02:46:23.964972Z', 'web', '12aab63c8200d841', 'owner', 6, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 55, 11, 1, 'memory.created', '2026-12-31T02:46:23.964976Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 56, 10, 9, 'memory.superseded', '2026-12-31T02:46:23.964976Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 58, 12, 1, 'memory.created', '2026-12-31T02:46:23.964979Z', 'web', '12aab63c8200d841', 'owner', 1, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 59, 12, 2, 'memory.appended', '2026-12-31T02:46:23.964984Z', 'connection', '5', 'G', 2, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 60, 12, 3, 'memory.edited', '2026-12-31T02:46:23.964989Z', 'connection', '2', 'B', 3, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 61, 13, 1, 'memory.created', '2026-12-31T02:46:23.964991Z', 'web', '12aab63c8200d841', 'owner', 1, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 62, 13, 2, 'memory.appended', '2026-12-31T02:46:23.964995Z', 'connection', '5', 'G', 2, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 63, 13, 3, 'memory.edited', '2026-12-31T02:46:23.965000Z', 'connection', '2', 'B', 3, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 64, 12, 4, 'memory.undone', '2026-12-31T02:46:23.965002Z', 'web', '12aab63c8200d841', 'owner', 4, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, 5, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 65, 13, 4, 'memory.undone', '2026-12-31T02:46:23.965002Z', 'web', '12aab63c8200d841', 'owner', 4, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, 5, NULL, false);
INSERT INTO public.view_history VALUES (86924536624820, 75, 14, 1, 'memory.created', '2026-12-31T02:46:23.965018Z', 'connection', '7', 'G', 1, 'project', 'weekly-report', 'proposed', 'note', 'Title', true, false, 'keywords', NULL, NULL, 'owner', false);
INSERT INTO public.view_search VALUES (86924536624820, 1, 8, 'project', 'weekly-report', '\x01000000000000000800000000000000dcf67307e5630600a2d898eb779948fa3aefc7130824afd8000000001e00000004040100', '\x6a44fc043f11a911483e4004', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872');
INSERT INTO public.view_search VALUES (86924536624820, 2, 15, 'global', NULL, '\x02000000000000000f00000000000000e1f67307e56306009faedbc74b5f5dff1c45e15b19c750d2000000001c00000000000100', '\x6a44fc043f11a91142bff719', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a');
INSERT INTO public.view_search VALUES (86924536624820, 4, 22, 'project', 'other-project', '\x04000000000000001600000000000000f4f67307e56306008e531e164e3f02020653350ecbeb60ab000000001c00000000000100', '\x6a44fc043f11a911', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f538765');
INSERT INTO public.view_search VALUES (86924536624820, 5, 23, 'project', 'other-project', '\x05000000000000001700000000000000f2f67307e56306007e95c85bbaba9dd5113146478b89f08a000000001c00000000000101', '\x6a44fc043f11a9118e3f9413', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b');
INSERT INTO public.view_search VALUES (86924536624820, 6, 24, 'private', NULL, '\x06000000000000001800000000000000f5f67307e563060050b6c3a892c79a3a3c2f4119b184af67000000001600000000000000', '\xc3d9a913', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '\x', '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b');
INSERT INTO public.view_search VALUES (86924536624820, 7, 36, 'project', 'weekly-report', '\x0700000000000000240000000000000009f77307e5630600f98465f4d7cd9710e06abfcee3fccdb500000000102f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e893082df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000');
INSERT INTO public.view_search VALUES (86924536624820, 9, 45, 'project', 'weekly-report', '\x09000000000000002d000000000000001cf77307e5630600ad2f7b61533c8ff77ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a9111412e511770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (86924536624820, 8, 46, 'project', 'weekly-report', '\x08000000000000002e000000000000001cf77307e5630600d192ce4a98d06118ab0955ab0313690c090000005e00000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee85181412e511', '\x0000000000000000000200020000000001000003000200000000000100000000000001040000080000000000000000000000000800000000000000080200000000000000000000000000000004800000000000040000000000000002080000000080000000000000000008000000000002000000000400000000000000000000', '\x7469746c65207765656b6c79207265706f727420e3808220', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a00cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (86924536624820, 11, 55, 'project', 'weekly-report', '\x0b00000000000000370000000000000030f77307e5630600a6309fe07e6868fc7ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a91129536018770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (86924536624820, 10, 56, 'project', 'weekly-report', '\x0a00000000000000380000000000000030f77307e56306005b87c011673987a0b89286cee608a6390b000000562f000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee8518f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e8930829536018', '\x71055a38dcb20955075ba8cab068d50749b068b7654e0749a969f461c40768e171cc65648166a9214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a1e5ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c65207765656b6c79207265706f72742031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (86924536624820, 12, 64, 'project', 'weekly-report', '\x0c0000000000000040000000000000004af77307e56306000b0ad82f7ea9db7c2165ca0ef3916c15000000002400000000000100', '\x6a44fc043f11a911abd3e01d', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f53876520003965636b2000');
INSERT INTO public.view_search VALUES (86924536624820, 13, 65, 'project', 'weekly-report', '\x0d0000000000000041000000000000004af77307e56306004c3f9b6de8abbbf2a96561d171fa2ccd00000000162f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e89308abd3e01d2df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e023020003965636b2000');
INSERT INTO public.view_search VALUES (86924536624820, 14, 75, 'project', 'weekly-report', '\x0e000000000000004b000000000000005af77307e5630600e0967cb87df9cada5e803958c29c0e42000000004400000000000100', '\x6a44fc04b1adf0113f11a911e4f8a504e4f8a504', '\x0000000000000000000200000000000000010000000000000000000000000000000001000008000000000100000000400008000000000000008000000080000000000000000000000000000000000000200000000000000000000000000000000080000000000000000008000000000000000000000001000000000000000000', '\x7469746c652070726f706f73616c20', '\x7400690074006c0065002000700072006f0070006f00730061006c000a007400690074006c0065002000700072006f0070006f00730061006c000a00497b855f7962c651');
INSERT INTO public.view_search VALUES (86924536624820, 3, 17, NULL, NULL, '\x03000000000000001100000000000000000000000000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL, NULL);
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
ALTER TABLE ONLY public.rollbacks
    ADD CONSTRAINT rollbacks_pkey PRIMARY KEY (account);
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
