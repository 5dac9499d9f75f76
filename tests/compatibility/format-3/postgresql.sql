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
    text_hash bigint NOT NULL,
    passages bytea NOT NULL
);
ALTER TABLE ONLY public.vectors ALTER COLUMN model SET STATISTICS 0;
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
    superseded_by bigint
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
    undoes_connection bigint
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
INSERT INTO public.accounts VALUES ('6ee7cf007696cb57', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\xb9cbca895cda09dd558ca7374c84619867b71ed0bd1ac6c38b6f403b5f8adbdc', 2, '42c45fb8ced638083ced9a454fd008a34ebe31528df2c92cdfe56f2e35738dcb', '2026-12-25T15:16:02.334260Z', 0, 0, 77592774790739, 'current:2 history:1 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('74d149fb1d271f29', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T15:16:02.334355Z', 'cli', '\x4d49ca6944499e99ab573a507d46ced025b655f12c5929a71939bc0ed6caacb1', 58, '06a61f9188b24d7f65b4cbdf8a11374977bde871a8e7f143c32c5d75a0bbb0f9', '2026-12-25T15:16:02.334355Z', 11, 10, 67532947479737, 'current:2 history:1 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'owner', '$argon2id$v=19$m=8,t=1,p=1$9yYlXojEVW1UeWUfaKvVow$nFzo8Ysiso78u6ECm0IQODZdgR3vNxas0XRGIDTapFw');
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '0661daed97873afeda46253d75fd03ff', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '19931eb9efd9d32b104e219f316c237c', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '0b48faddc5ec43cc49b9b5b2c5fdc375', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '4cc71f45a146fb8c0d8a77ed0785f58a', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '8f8d88a5ce5b97c8ada32a0953321097', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', 'cc618b406a8ac83baa25c2297b252b73', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', 'cb081dbef9cc13296ca83771ac26959f', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '45d9c9f97d9fedc91955fefa243f4c2e', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '7a20309c1e7d3ae32cb64c2cecbfed51', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', 'bdd381ff08e94890db9c0df3ea4745ea', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', 'b6185200ef2459cc786908650a20aac8', 7, 7, true, 36);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', 'acfa67e5e5cb52c8a5f6b2400a5daf56', 8, 7, true, 44);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '2d0545a8e48d7c999ac27ca63e2677e9', 9, 1, true, 43);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', '72b24d6af03f7d1170e90b12e4d0e2ec', 10, 7, true, 52);
INSERT INTO public.claims VALUES ('74d149fb1d271f29', 'a9796526b4f9baa083795a0c0404be5a', 11, 1, true, 51);
INSERT INTO public.connection_use VALUES ('74d149fb1d271f29', 1, '2026-12-25T15:16:02.334263Z', 29970196, 1);
INSERT INTO public.connection_use VALUES ('74d149fb1d271f29', 2, '2026-12-25T15:16:02.334268Z', 29970196, 1);
INSERT INTO public.connection_use VALUES ('74d149fb1d271f29', 3, '2026-12-25T15:16:02.334291Z', 29970196, 1);
INSERT INTO public.connection_use VALUES ('74d149fb1d271f29', 4, '2026-12-25T15:16:02.334311Z', 29970196, 1);
INSERT INTO public.connections VALUES ('74d149fb1d271f29', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-25T15:16:02.334300Z', '2027-03-25T15:16:02.334300Z', NULL, 'f338', '1e08102a13bf7185db07637360134c99fefa0cd8235cde9307f02b242958e43a');
INSERT INTO public.connections VALUES ('74d149fb1d271f29', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T15:16:02.334258Z', '2027-03-25T15:16:02.334258Z', NULL, '344e', '57d6ca793066dd4ab251d4449656a27e126aa9006f33554d0d809226cb59b482');
INSERT INTO public.connections VALUES ('74d149fb1d271f29', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T15:16:02.334259Z', '2027-03-25T15:16:02.334259Z', '2026-12-25T15:16:02.334298Z', '1d55', '586262bddcb56105005fafb0128a2ce7189e8f809c09c3aa51c6f69db529b7f0');
INSERT INTO public.connections VALUES ('6ee7cf007696cb57', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T15:16:02.334260Z', '2027-03-25T15:16:02.334260Z', NULL, 'd1f7', '7a3f50e13e8fcd2ad52f86822c189a4119b9411a9a50ba30029ace3dad460789');
INSERT INTO public.connections VALUES ('74d149fb1d271f29', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T15:16:02.334257Z', '2027-03-25T15:16:02.334257Z', NULL, 'c1bc', 'e6da3568dafa4c88510f59ab9532de4cad14249220ed625a8df363154a2ceb37');
INSERT INTO public.data_keys VALUES ('6ee7cf007696cb57', 'connection/1', '\x2776ca71e049395bfad5533c9e70fa9d75b7cb728b38f44369e8b1e7f4bd93eb');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'connection/1', '\xde3aec2e04f0990a68700f3bfe03a4a9a2b86880f580b798be4452037f5058a9');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'connection/2', '\x673159b0968251c1657fa21dcd244cac6f2dbd9706c2eee666600f01584e78fd');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'connection/3', '\xbe4ab1844627d9e321ea5f6f3e02e90c2b3e1414c41debc8abc38215f64af6cc');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'connection/4', '\x8d518da80e1f67e15eadea0b2d0424c12d18e1a3c10320ebd6251f1846ba28a3');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/1', '\x3816d78827af17a41bac78848f536064712097b203693414bcdf0751204a4e1f');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/10', '\xd1bb3104a5e6c8c84ed1946e64d4cdd28ee1e266f6cdb27c4fa6d2e4f21900bd');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/11', '\x83f985f83b699bf7ef92553f3e437da3816a482999ca2aff49e5f5c612941cca');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/2', '\x5d06a947f16b74612f401ffca56f586422ed41aea934b8854fd7d0ca5b0bf201');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/4', '\xe75b9045ab0f6f4ff62284a0d109c14945aa18350a5fd54f5deed9a5b55c3291');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/5', '\x6227f889bbf8bcc7716fa00bcf705b928d03071cc8cef4b80a9f9d4fb6729c0c');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/6', '\x00445bf57ad036b7ffbd7d7c9377994ea7239bc62e74399232f727ad6654df0a');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/7', '\x3643c22003a846eea09aec891a6b53f018d55238fd70648342595fc2c2d088f5');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/8', '\xca5e15062776a89f77f0bb3b6c961b0274076a612dc437a0fb6b56efc64b297b');
INSERT INTO public.data_keys VALUES ('74d149fb1d271f29', 'memory/9', '\xb588be07e1895735edb3bf5269341c501d9d285ae6ba57d6d84f7200acc54a55');
INSERT INTO public.events VALUES ('6ee7cf007696cb57', 1, 'account', 1, 'account.created', 1, '2026-12-25T15:16:02.334255Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, '9e7631d119011b0a94ae4f5a7c36291a4189a52f97d73856643c279da1e98de2');
INSERT INTO public.events VALUES ('6ee7cf007696cb57', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T15:16:02.334260Z', 'web', '6ee7cf007696cb57', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T15:16:02.334260Z","global_access":"none","mode":"write","name":"D"}', '\xba25f6f35d493a2626acb22dd54fc7c5b6720f01cc9e518d7a776758dad5f34cb6aef63acf9ac1f949e3da785df9e1f274cee45feb9a17e25848c4', '42c45fb8ced638083ced9a454fd008a34ebe31528df2c92cdfe56f2e35738dcb');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 1, 'account', 1, 'account.created', 1, '2026-12-25T15:16:02.334253Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, '3f19e36b3592f9fcb1d9e14c9a34112686b58011dcfd3d3065e51a7bc4f312e3');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T15:16:02.334257Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T15:16:02.334257Z","global_access":"none","mode":"write","name":"A"}', '\x3ea14983e496ec56541750e32595def71b9a0807a2f7def3447a1554d5ecb63a4b665b6e2f2938b8aad0aca5a5cd9959e4ff2ef34e51c981580699', '09c3dda6c0038de515d13cce91f9d5e7a56366cdc8d4deed8f0751e1be0799ae');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T15:16:02.334258Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T15:16:02.334258Z","global_access":"none","mode":"write","name":"B"}', '\xab892376f835bf89a54d832265853298b6c476c4004af4884ce6c4979e0ba92aca3c6b3844dc04193271ef532e708b51912737b893870048a99031', '11c1fb32a280f03a124ba198af67745d21af95cdd95e48160be91728d36fc8b5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T15:16:02.334259Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T15:16:02.334259Z","global_access":"none","mode":"write","name":"C"}', '\x54ccd9558be9427681717b5eb5ff07573c66356a49ce16edfb13941180fe25f64af7e0a366f251241ea94a396ca293d093ed0a9bd06824652781f3', '2828581f63b1538f8c56966bb27e069bd4b7058d86a92eda08f67aa40203b753');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T15:16:02.334265Z', 'connection', '1', 'A', '313a6b441499093072e0b7a52a602d8a', '{"agent_access":true,"changed":[],"claim":"0661daed97873afeda46253d75fd03ff","created_at":"2026-12-25T15:16:02.334265Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\x6f87f648e8d6317ac612cfcebb9bfbe8635c64e77691bc5cb1b7855be8c2008cfd9c1207d0bb9d8b9f0488b121b2439341dbba90cd9f286ebf0152e8599357ea634c7af6442fd4e98d2b00cabc02fa78ea9c0902a9af2650773677a70dc4bac83809ee26031c5eddc59db240e81091ff56ee271b6b9f543cfcbdcaf23b2444b8fbd317d8e5dcbc3c550b96bd7714acdf3c1f1e1e9d40fe9de91a70397c07d1eb08229d1e65b77bd53ef8472b351b0d975e1a57750168eae9aa3bbf06', '9dcd3afcfc0a400360a69e9404e0be68501a07746e22150fdb3c0d6872f246a7');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T15:16:02.334270Z', 'connection', '2', 'B', '14227e30a83845b4a11f6b752279421e', '{"agent_access":true,"changed":["body"],"claim":"0661daed97873afeda46253d75fd03ff","created_at":"2026-12-25T15:16:02.334265Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\x4f930602b1515e0c389a954928d428dd0bc281dbd5d0638ad358f8b6ce77e9659dd2fc0109e2f098e11c63883b131ebfe4236c94f2fb900f5780a276116bd9a557c872515faa4b25f7e870e4e339213e6d9098a03cb868b48a8347d4a33e0d9e627da18c36e595431db7672b3b60d407b616fe12da30f6660e8e6bf72f3f62a734354e833bf18cdc60d9831581c0e19bb4ddf1cded55b57814ba52255476d953b6be54df2fb9dd5824b3478c58f376a86b640839992a81b54a3a95a8', 'edeac84a843add2f174dd411c43fcd87bddd1b322be2a6a4184b1e197af0d9c6');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T15:16:02.334274Z', 'connection', '1', 'A', '91fd91d41c13e08602a227b8df84809b', '{"agent_access":true,"changed":["body"],"claim":"0661daed97873afeda46253d75fd03ff","created_at":"2026-12-25T15:16:02.334265Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\x3ecafa616601e0045bc7fba2e2804870e087774027b31f3913dee156d4e5d9ee6c8876eea32722f36bceff6e2cae9ccac9792d6ce33d1034fa919b4d67a36a50b1a225ce3721a029a7034bfcec3dafc98367a1b7666d8fca175d784e399af4d49108d478485bd1ba508310e5fb2fd1799e05708d05cb48f9f10ca363a5f625dc708f9ba4a19cd1318359bb38506670afc2acad6f9cfa94ef137a6b638b7f7dd76dc6f7804eab56ed145e298dda2b2764c95a2870c28d6bee2a11e5d4b59fbe18e893f551ce81d8ae9637d6', '2a749074ca95e2fa296c06ce42485e20b095413760502daa7caaa23402b29f82');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T15:16:02.334275Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"0661daed97873afeda46253d75fd03ff","created_at":"2026-12-25T15:16:02.334265Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\x363d0fe7d331a14b34aef99fed7bc316c2c68964938f24311137108d940adbd4f8deadffb364cf0443a0a7b49e7a753190de56bf92d2ef19c99ce04f9a1c203a6d11eab5b0269d370585c907332f34255d144a6ad9241d929de0de86d9fa6c46e07d4a51eb95859042bb3e21955f839b36ff147ff71504a6c3ad6e116cda8379c73774ff5b3823a5e767fb0cfd935b8fe96e3580cddde4c206ed4a42c6b3', '662fc031027f2bee796d9d57749ef079cf6267ec29208659ee9140171f358c14');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T15:16:02.334276Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"19931eb9efd9d32b104e219f316c237c","created_at":"2026-12-25T15:16:02.334276Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x791eac0f6f751a24632773f89684c8cb63490f7899e58a7cb48983ae7a12acb3f20d82e2913fe62ef74fed56b9c835e7f9c21524bef05cc20e77f060d4ab069cb0b3e8149875c1990736f640745b97fa04d956d956ef7b5ec99cb82705765091761d51f3ceba3cb533b8a1a50052d9c9bb5310f9f988239afe0d4274ac04a1ef9d8c86eabbd21cc2a45cbdaf', 'fea9ee2ffbf19cbd6482f18a3b10afae9282583972341095258cd544a1db60ce');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T15:16:02.334277Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"19931eb9efd9d32b104e219f316c237c","created_at":"2026-12-25T15:16:02.334276Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x350e8fd6a618a5c9180f35bdb73d8b4460e84250b6b15950ddbf6f2e64bbbbc3abf5036fb2a65a12bd1989bc5e45a96b97a419f41a08ffafa20cdcd0961e1816ec98d51fb028825e2ea3f276c889d9fbec4afaa928d3922feb32baf69ec35989c9ce0cb2f8fd7e10004ada071cb2e945dd81084272ab3248e53e778bee2645cf6aec3c690610906973342824', '9f2ffeac59ecef35d91f1c3741a9c35fda37279521ae9c5ffe789a89c4c07964');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T15:16:02.334278Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"0b48faddc5ec43cc49b9b5b2c5fdc375","created_at":"2026-12-25T15:16:02.334276Z","kind":"note","memory":2,"old_claim":"19931eb9efd9d32b104e219f316c237c","old_revision":0,"revision":1,"scope":"project"}', '\x9df6a4a8feda62bdb8e673e6cbe7627fadd2f0a0f15ca26b6cae09b33fb6838354c4284ca98e9cae7c6a8904a047e3c481c49c649f9d00d12451cc19aa071b3ce667e1618b92646f27b7f3040309e7562a1fa04695e5ed59de0daab45d98373a71ce8f15d47c3aa5042f8426a49273931c28728aecfa997711b8bc76b40ad7d07c6af7669d63aae41b74c43900245c045b829763b887bf', '20087590e6b52c228e4e773d3b47e8b3a15afbbc25845e301e851d01a2f44f16');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T15:16:02.334279Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"0b48faddc5ec43cc49b9b5b2c5fdc375","created_at":"2026-12-25T15:16:02.334276Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\x1fcc18f5054995269814985555cf88a8867680f8b04fbaa332d7abfb675fadcc5d92a2c814a2fc592fd70a5a16644a73532c31e1435ae36255727db8a4a8d6706f2525d3ecd764a013bded74bbb05460d32fa1b58378b6e7d9cfbcfb41ee9dc804626c31a594f3aca1c9a9e01ab21b44c4af5f51f660091db050f1100f2e5c96d1070329758c08136d1302adb54003b2461bed4bab4449', 'bcb9a653a50df4eb97487b154cd0b705dc508f5e2fbcad1a749e158568e934bc');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T15:16:02.334280Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"4cc71f45a146fb8c0d8a77ed0785f58a","created_at":"2026-12-25T15:16:02.334276Z","kind":"note","memory":2,"old_claim":"0b48faddc5ec43cc49b9b5b2c5fdc375","old_revision":2,"revision":3,"scope":"global"}', '\x4f8f03566f81a102518edd836e04300aa8b06d48d62c2c6b5b406ec6af1ceacf3957eb608f8e79b0e38599741bfa2ad23e4349bb0b986be01140df4f3a87c09685c368ec872345d36c5853e7276670a9ee73ccb5c89581466a2f39bbb7b6a925c8c361e9f4f38ae1b2348b86e37875cd78b1a0c9db026a97b5ecabdc9d5516fdd9a2d8d4982cb480b114a433', 'ae5e95fa34c66301f04b6e54f78806478749f3ad42e237822d17273279eb28ca');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T15:16:02.334281Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"4cc71f45a146fb8c0d8a77ed0785f58a","created_at":"2026-12-25T15:16:02.334276Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T15:16:02.334280Z"}', '\x28b46a721964cbfb61518fa427aa455105d63dd3e1e26330a2bb1a14d8126a085eaf0ce7cd069aff6ba30fe0db4ee3d477e3a63dd86fcfe78dc42bc36e0463ccf1f9db5c1279aadb6e0f4d54c4dbd19d1115e69972ce94e0a5d480bf3ff5f4e579b94f91416d6832c4eae1decc92f6e09c9ff20d6dd7557c3aa1689f8cc9a69e790aaec2697ec0d4735a3d1d', 'e0462a58fa8d674291aa12b5f7adf72e43bc2ffa392dd1f4eb038bc6afc5c3a5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T15:16:02.334282Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"4cc71f45a146fb8c0d8a77ed0785f58a","created_at":"2026-12-25T15:16:02.334276Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T15:16:02.334280Z"}', '\x840f45028113ce9afc9a8e9f00d530843e5f1ae9154cace10984cb210aa29c93bdb6dbaece6f8bf3be9541b3758bdae7211004ff2d87a814c2f6ce76f32225516df3537841f4929e0325130f1c56487d1dc72cd2c6043f71474e3bd1dc0040ea50b7b303a9bdffc3c575363b0759586dd10c7fd041c74afeac827f017b8a3b50bc9103b55eece7738a1be918', 'adfca63c9ad997eba8ca90b401e826ea41a3042206e3ccd540c3335206b5c9b5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T15:16:02.334286Z', 'connection', '1', 'A', 'e24e648079e1b3d3455e146ab1742aa5', '{"agent_access":true,"changed":[],"claim":"8f8d88a5ce5b97c8ada32a0953321097","created_at":"2026-12-25T15:16:02.334286Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\xa7da871e397d597fa3a8a24034f3d590affb5c1a928686de38e0df494c30cc3696ef37a8f0a3bc428d01d35a00fe5167d42d00b288d6aa56d336a3ae8c71c7b8ae6ba39472c606edcb3edb56ed9d50736c01d7eb02a91c1db3ab235f9d015605a8c0f4d3542281322b7653a6b261ba41f9fa80782d8dcee6fa1af1a48b3079820377b5be1e66c32bffd3287517b38f8d7ee2a9fe40479c96a113882a0245ddcbbbe738196e2bf8ff972f2f97f04c2ac15c8b1132ac8cf3d0a0b81adc51be90fee90e0daa', '808bc57c89dcb7686ce1cdce7ca1485184c9e84f4182162ab57d9d27f8d41103');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T15:16:02.334287Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"audiences":[[16,"afa998347d14b581f6d59f68f387cc80"]],"claim":"8f8d88a5ce5b97c8ada32a0953321097","memory":3,"revision":1}', NULL, 'd3f50e7563896eba33d5d15c698d01ffff1160dded3098855ef7e188b9966ed5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T15:16:02.334288Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"cc618b406a8ac83baa25c2297b252b73","created_at":"2026-12-25T15:16:02.334288Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\xc7b1098f7dd671ff455a2d732db4b50badb813805706d299e57d37d115f0abbf5dea084c65b448983d116c81fe9cb0d82ab19af26f86135f3bbf718cc2a56a063cba883628c0d34e35bce97b1515d12223d580e9d6c861b1ea73177cd5cbba1cbfc28a1563c4b5a22e6b3056ae72a2d69f7a119966ffc5f7b97213d8acd0bdbda113a336e18af0fc3c5bc08b8a700cd42dacc6c18d6abf38de', '215312eef37326f5aa25c0668d31b92e77afbbc23b6a9a5473a72e8490b651f7');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T15:16:02.334293Z', 'connection', '3', 'C', '721a17396460d4dd0c34c4753e4f9d75', '{"agent_access":true,"changed":["body"],"claim":"cc618b406a8ac83baa25c2297b252b73","created_at":"2026-12-25T15:16:02.334288Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\x8e4190b0e3f341ac90c1ca50a47da11cd8e98f4dedf5d044ea7a8b1cfd699f43c1760ec2570a6255be920e408ff266d8e17cde4ac39ce5928b5b26f3503bf4b791d888eab8912c48ee10a39c6d5ace99e923603c33b78462c2c372c4c29362f5df3a272c79374e7c2b99df1df3435436804209174c06a81d99dc8f1fc6219a36a6ff87bb1121bc1c155ec9ab8bc630ff260e02424c74b9281f854839488d0701fa637f7bdb8db3a18aebe9dc47e5359d2cd93ce5e954f6', '7e4addec4e678040e1058e936473255fba942fd8d0655d635a07f64ca442c1fd');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T15:16:02.334297Z', 'connection', '3', 'C', 'f6fba870a36c1984492a457ba32e399b', '{"agent_access":true,"changed":[],"claim":"cb081dbef9cc13296ca83771ac26959f","created_at":"2026-12-25T15:16:02.334297Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\x6bee24a7c03c1c1c6447c7b7ba6f6730cd5d622cef0ea5d4f2e8a46eff6382733f84fde74b6d2d2f74e9f99d545cd44bf72340e095a3f1f3b4bc8b3a5d7a804ba9a335305f44c20ca78a0de80c44d03cf8e5d42347f22a20b3452a541876766776a39b8be760fd504d126953653f3421f4125398dc0fc726b6e8bbcc8b8ac710c4a728789c02e3102287f30e554347c0a07318e84b8f6edd659af12aabeb9d159f030e52073e192123f85b8cd44dbf54bbe4ba01ae21910808', '265fc523bf796326e57e00faa0aacf15fa1a5fc6f9ef3bc9023027e27823a135');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T15:16:02.334298Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{}', NULL, 'e1e68d2bb742dad3c3b0ee77253c55cafc40998b0a89721076c409b05ed79e32');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T15:16:02.334298Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"cc618b406a8ac83baa25c2297b252b73","created_at":"2026-12-25T15:16:02.334288Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\x48ea83cbe7b777333f63caa3f234a829070b03f088d694bb2bfaf457b36cee873b096fd7bb3d4023e307061852f25476bc07ab67160ac0afe9ee535bf7762114ebdefa4cbc758193dc9a026e3b3d428f1bb08b9747e21045736e1877ccc964efa6684f5086e318f2e9479b5305f4c4d59db3bdc96b087912b9e7644ef4242759e02353213e264232e211b4d08378bd3c91d17db2cbd006b5f0', '0baca14393285d1a2b440825e19bf3f942e48e0ee60c21ad5e4a20e67b09df23');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T15:16:02.334298Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"cb081dbef9cc13296ca83771ac26959f","created_at":"2026-12-25T15:16:02.334297Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T15:16:02.334297Z"}', '\x1833ab1593699fe1fafb68d68aa9c043760b72eb50665d4a53f729473379f5679ec704fb97c08cd2288c6e655d2de311b1b03b49fb993260cd94aae6fabd204a6226f3290a2cde24a3e7fb2e66099510a0ea0847f72735c7dfc7b8afbfb6cd26f39a75305fdaa99a2dd8bf934f639629c4f48339f338e58e552a53706ca29167d3fc228cfe481157591c49e73bacad58030eefac6e960bc5c67c0c', 'a746f9f47cd49d89b2e427ec2b473b1d364b3ad68625339e02b0eaadc77cf40d');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T15:16:02.334299Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"45d9c9f97d9fedc91955fefa243f4c2e","created_at":"2026-12-25T15:16:02.334299Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\x29a72aba0d2a8483416bf7ed6027f658de4e582dcfd357966170430bc52ff4ecb69dc1cb771f78bd833054cb4bb24ec4e4b4b8130e64a29370ba8978f77652cfbf23e2f78b975c40a6a41744b37cdeb5f1fc0ccbdab9d760a36ccf91c1b38714d230a2095addbdbd455480bf095387ff9db3549a64548a8f76947080e798d13d90c34bc8fbe805740b1d6d719bc099412f80c3f320be41801a58c6533184b68f31e36f4c1623eab04c89f5a944477d4e72fbc2bdc811bd8d9366a7301ac009fe9bf6c0f82a97c882b764d2843ae1e1b02e34c607e294f507bcbbcb1d207e1f914eb52e52efeecbdccd948546a710e7ee1102fbc47909dc50a5ff2c3fc90e98d5bdcb68', '91c8f96026cc946b780bbacd07df16c46b9bcd9b31016d53a86235cf0c5fb92a');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-25T15:16:02.334300Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-25T15:16:02.334300Z","global_access":"none","mode":"write","name":"E"}', '\x64fd7a9049ff43a1d6f5c058d38603ace911fc6b572621003b6c28e8941f365fc61e5c7cb0cba12f3ae1d013b077950d1ef48bc320caa05ac87c56', '97c430072093c6dfc9a6481482631ca363ccbd01b13a9214ad22408c7fdcd1d7');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-25T15:16:02.334301Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"7a20309c1e7d3ae32cb64c2cecbfed51","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x996da8e73370528c74adbb9b635dfb5467be0e87f272dcd833658e6785feb79b82779700e8d5ebf27fdbd1959dc0e39ad1a68751be352f965a44488e4a343f4dbc802aed4143fec928c37e966fdada91a578f52f2ad3add2f6c4c8e0042c021e77e583734ab9a07e26aa37ec4b9381a0b7ee2a64055836978303c4aed307d409511ba74d6c22c53081b5c2e47269799ffbfdcea6be748ccc27923e6d714f7a41f7979db97803a21905a43deb70eeae2dc43655dc2a917205074a61886bd8270c7c1d9b5ed18dbceff84970144ff6fd61d993a3e2296c46f447aad42d0706eae88e7494f1974ed465c74ffefe62606be221a35d5ad09e2cbdbaa3f7819e6494196de286d4aa461e1593003c2584ae1350fd53813b5dfc25a5a9600a3a23bc45cc96143de4f299d3de93306a55460e613a652ca3d92222c011fda916a235214fc8ab5de80ad994681b6fe30353fc22639a6b2140b4099bae386d0ad5d6e5b711602ede64ee3e7a904f75c2cf8d1187e449d25761cd761766d3c20923e1ad9b1c01a3d9d882ef3bbaae67bd70c0286853e59d82ecc0f084d57d3176758add3c086cd86fb24eadf5630b5a4601bff214adbee57dd4850626c07231f51b09436614e7e30515e5e25f616a186301ee29d262e93fbb2e2014d1807bbe7014056758f7874d9cd81acdd498201de1abd23054fe90fe6b00560c61021d61580a80f8fafb8f2bf29593b7f08f7f76f5afd33b493f46a668e0512e0b15412e0564c76f126bb18de7673d716f7c34b401f34735aeb7d3562113e4101b41be9c5c3e6d2c7043e7413087e595c89dd759b7e52f4106104b4e6e59687048923f8c94cddf18750c9f7be91e3248ecdf01d0e2e760dd7c8b9576e6c554129e5f9a64ecffd4c9bd4c9cabed1afa7b7f445a547af91c0c58d686216592932d933794cf7ccac34f2ac9f96281408be920eda004abe8ffd06f6664218fbdf3bc2e385146fb1c25fbd64aa81c0bd281d90a0316513ddf80e59afd7dacbe737729104ee73ec03ea81dfae9caa8818ff5b4ea50575b03b5d9a081d3e93978f14a36ea4927ac9ee66e8f45d193886f167923bdd38a2842aae837086e7b674beea2e91cf58e1654faba9a7e204da0ee43694a1c7657bfc87d405c194706be24677fd1d90c1aada52b7e1f71cb7cb34282ca599f31110dd31b4f540bb9a75868114efa8e4ea74d15bac17aeda659e6277eb7dc8a7691639b9d0bf788d896b043ef0bef9acfc5f187d4dbf56fc4025d1587824b9ef3fe7a184b669e38de1e743a25f30136cbc36e49afa8252aa0d678e22f168423192c66f280d2bdd214041230334342ce59026db80cf6c12991778f2e621f30de324859685a6654caa60a2e2a9866ecac7edc69ffc7f1af871e8a0f19b0e540f33afc1ae19cf4ca47f7cf51ba809475bed80fe2cb83e96afc63c73e2bac0d5b625e2b27f711cf5bd154e759fbe6efe62c6fe5a3650a96eebc956eb0ec31aa7c8b9ae08054f8891d697f70d2ad5eadcb28eea51c4ac9456b7b9192a27e940bcbcdc21a5c56b0bc5da3ede3d8fd918deb9ae117b23a4e2ff4898ce38b3b026adff73d0f84b43b661980170a32a8b5753493cc4f4b27b6be3e8070099687de586fe336ea70a64acea1073735eb2a16b6fb4abf4720379f337bf25aea9daee0408d4b0f7059298b31a9a3a1983cbb781f11bc21b20b99e775dfea2ef41ba81c5dad8746e4652fcc5b0753b06321e34a7004193c4f1867345585d51f80e3793ff8ce4b16167b5230d037899ae7116e7c7478f1f0b626031b56827efa05652409abda625880666673e9d2268cb048ad237b83e0615638f79a49f4dcf403e04aed6534d84c0f4e1e3f1a13f3cf04fb0a8b5161e9db5ec969e2225534a3757aee49e1858dcb77f384def4a48d23f264b93075638367bb5008bf0c7c15e3733201261d6826a932832a7209a3d084bcd67c1c25acbff600004915469160bf66489bf5863f56f644871fc019690fe5771c7dd25fe8b2b255fb392d2bec2ec720b49e8175cf442bf999993b020e8263b4d791c5a1e08b1d248a2abd7818c135010aa75227614b8a7cc1e8b8fa9c7246db2a35c1554bccbca202c01d75487ff4f2466a139140183bee0686571f109a100a1918c80625d98320ec42bbf24f64c34e5830ad33089e6fa8cb12673744277d89f662aa3ee111e4d58407c81a88b3d637672afcf603881350e177e78fd0ad825154f960178b22f4f5475ab7833a7e42e0b9921a9623b002242a1021d04b23a257d1e6b8d6f59a0d67c209aa871fd8e19ede3b7a51952b239ccf12bf50da7632e9dd363e46b1600c319e2f51400a3e1cd9adc124e392674dca00bd128cbbf143898cfbe49f094340b900c33f57038d1ee454f28a33781787d95946e15b9ed346b66353dcfb7b84905c8184a8b7b26965d8db90f7d1e5eef1f998e041ef7574fd62619a22ce56574425dca6f3f96a690a216d08837601f56521bfcd8a9e89d618456d4713222b7b31d39c19ee9f9a1b3faa85d5c0ea1df0b715b0222864bd96c7945803d8b6f3afeccbc8fdeadb4de079ea3edcdedf6627ae26bed0af7c2dfbe52d8b9a7c7181f90012a73d439070571345f0633a395598aedf24bda309d753292f90bc904b1c93715fb2e74d04b29b23808d3d6eb35e64a422fd55fcfa7cc89dc04a7cce7cebe5f7122d14d21e3e2fbc20ba52faa60795c4231876598e195161fcba1c65c11e817666e8b28d49d96e368f3b65fa0ceb564e24839369b845fafd340dd3d893dcd21f4e5ac4eb566d9c5a6992ed0ca70cc835056f98e8e1c426e3a8ca28255987ed3a0822108ffc2b8fb2828dff2a27e869c46aa0a9bb57f3f1c753ebf25f3eee193b122c00efffced1a66da1fe549aacc6beb005d1576ed30ae17cf5cb6025055b2df2e9f3826725a57f5a622fe45727149e7d1265bd1037768dbbf048b2f89bce37cb86fe62339f72ac58ae10e7485c31521144c1afd88021003d5ee4812d239d0b426579ede6c971c9b6ff6ed7d8cfeabda0da8824a76706298a3e355d63ca23abe03dbda083cfe65c12294ed77cae5323d9d4972fd8ad35b2a5643b01852c489a5bff03b6ef323a47ebd5af1342ef94d8bb86427cb1d8985fcf1b9cd923ae059399b99eefa5c4a5bbf8b0264d58e7a6278cc4d1c1330261c581530550779b2f2d9f28269071291d6de737a9158c4cc044738692a500061bd22df187c4fcbb5b6ca627311fb6a6f8fc366700f1c50b741402395cb079e72dbcd265d80836123006480eb50d4a57bc7691650694ebcc8bafaeab11c92ae3693e3cf6377a8e50837c93ed76c73f1425eccb4a5bccc3d8d46bf74d96557e2ac1e03882634a627fcf5ce00b43de5a6c8ed4f23f223e1960a1d73f8a21cdf39f4df185c1ac4b8fc81e356e85a3b66e4ba10016e84b525b70c60cc8bf1b2aa0f93eff90e42db07a23a21e57b1e19883c4e05d6af6cb96598b9d12c4864e3cfbc58d7ada4bed1daf3426ab45e015619f9f2fa37e7b7789bc3fa1cf4d9a07710810643c284a22a6f977576f5c1f735db2599e4a320a1b5e4d615df13e8350453ea6862aeddf9f45f10431ffa7cae2fe7232a383490bb039bc0968d5cd8771666051dd40ecf3265b70b7595fbf0305010eec42516e40dea7157395bcba001334856c118e1cc0d993ed0fe1867c7dc2df350e896a61e2c28499cf988f9cdffa82e00439b48fbe026c8e314f3149f133caeb2ffee54096933b72cf77a2447604d5aaa5fcf78844d427be55d8fc1ddd0aec32b7e1e0f8a180ca15a819abe8183ff4b76758ab69aeff99fe36a8aa5a34c4a07109efd2f608b98176f965053d4304c219f711eecb4f993e4b3a9e79e371314a6fc8b335a62de35035b0789025358ec21493db42e8995cf408b22261969e545ab02a0eaf164bd48f927d42782f1eca61638aeb5000531f23938fcee20ab60ea0e795719e92dd182a218afbce37ef9c84b80bb78c709c741234274c3eded16a5797d346cda9aad8a3007618cd4c503016375a016a850352601ee1dc890f4cdd8e2d2aa8cc2d36c9c09f52fae40c4668b664f5de1afb87bcfb3f0b2803b6eaf02932058bb96b15c40c6c29c5c1e680322636ba867dbecf51859b3d6b725aa3ae50301ede37b397ade06fe6d627d3d3fc2958f61230f2663ad870a3a8d73779b2efb62c1ba018bf4e14f5cf7e3f33aa22023933f14ca3101973fa162bd97fb56dd95a551b8f94d507d430d0844fed34a335319ed91f127a459eafc7388416649c36c14d21bdec6272d8116569f5cdc4dcbf407697f89aefb4e099f983ec92d9da463bd8121e0e52d648f67905e96745b23c00394253591a3b3ffeb467531a8a19a92ce8dc51b43cba415924bf5c11b03e6df160793feb04caf6d7fae8e8b6a2cf2fcaa03ef3296be0c77fe3ba7a690538e8e94365a11f9b23eed695a8ef546ec6c88bcf3fb80e4a4418a7da018598d336b76453ba50ab5f47a00658c9fdecd581dde1019db4ec7fc5a660b00c3e37e89e9534b0247511c511e43aee534169ae19a90bf6dc77dfa255b50dedfef1364b8848546105c39baa6e8ebeefb4e4217993a56faed11b907c320397c920243b53471c99293a75ceab80ecd69e5b1bee3b64da1c57a535d842bd0cbb705ffcd0da49493a3bdb163ee6804510fc65800bcc1bc62aaeb4c439e19bfa890bc35b02d7b56adcfc8d5721ef7b729fc9651e3ec8cd02129a86651d95fea75877b5ff33b01afff55ac3d702f5ada981241b47dffab4880e6cc60a2b7d5fa3043e0fc2c311efb58cac8626364dc8bb3d28ed8708cebd3711cc0a9d8ef7f34d9b43be66f290feda8b2173d27f60c3405f999f8844801b812e7e89bcd93462b403d370f44e5a715c2d7197e46c98d0aeae8225f69ae5bbdf0946707c2dbad1bafc8af8a924005ae7a0d99e36451ea0555e9df3600164606083b5525109e81bbc9577f551aecc94a5e21d74ec3e24f5a974f1012aef9775fdbf050f6dca0c6103ec3111fc5ce08dd6e593a188620036f8c100b3c5628a10c3b86b132dd692ce49bc1911b339dfa1c21f9d26860e38760b25c50bf1f5f62cb6aa178c2cbb55a3c3739ebb3e3024d29fabcb97b5ad7e578148fe6154a1e3902e81bff9ef4f5d6d9661d00c99c5d12dde094eaf650a4cd5e7e43b7fbb65661aba3b1555aeebcd053b17a3d2e83e3d4f7acbe76ee0839354932a3a0e64600272e0f34771679f1fa5aeb5c66eb99f90146224860b1dabc3bbed226073aa3808404b997c12d30b159662cf2849e255d4e7457a8b6f485f87d5185627781fd35c310a2160c09f2fe28cbca4f21625a5626d3ecc33b34ff843fabee344bca923ba982c7b31b907fef531db3429bfd3fa0da6f0d5b6c8b8a7530c14147dbe6ea070538d656035ca986ebb456f381e34e13d9a4465ab8c5f665a42a38f07832537be31b5ca1affdfab23e4e9c0d0afc19e2aadf7ba1327810190f4fcdb66e365fffefce9b5f3e0ef3cbfdddf420ffef7f05eea9189cd6a5cb5081ba179d16bc8c1f4c5fbfc4d2c03ebfa84ffa535a87277ee8b192142c9a4e728aaa588fb51f8ec71f72746f650184b3a0ac2377bcfee5992eaa3c2221e10c70e93fbf14ecad67924f28526e4cf7c8ad3ceb2e5f79caa29f3504a9a857ed9679eb3645a8cdfb54156011caaed663c023b672a88985fb63a3d5459b7c1e481e50c5432ea15cbc0cd4fe63cc6654538345bc75b627c0e0665760ffb2689e477e29dbe9d96c224806e4d47cd8423a8b19cda0845786256efc046dfe3093d829a822d19f73985731f3a04841ac1143ed23a72083c369280e4bacda7efe48486c3d7f682ad25561c9e9adefc051d8ae20839884bd77bdf84cab9b0450f7d6d9fe103969b0d6563fa01ba604220b47e448dabc38cff354c661ed5eebdef06106fc545f4239a45bab403c6e0e02210993e2d48d7e96c833a5e40689f23074e0ff1ef2f24adba6f5efe83f49cfab255f08e3fe32e5f66d161f7e82c4138ce26518c77f9c498e0fe5827ce7d172e2c8e7e7c0dd9cb506d95641ee0d037a34f0ce236081cc9928319bc428c0c9802449c4f764e7e8da82a77e9a3c38fc57a3d8581709873d56e2471bd69a5f08be5b487cd9b625183b124e6ed7181dba4d893bf130051f398b9fb16ff9420ba6f8cab8961cf8ae1afd909e9c270173935c04d86f76aab6516c3dc83ba9f81aa44b16f6ff22d089b3c59a5e975accd44d21a8d1246eec5e69a47771bca23ef935ef7a9fba9a010926fd98f270cd02576ecf8326d7bbc0698d6cd4618acaae8687f2da8046051bd8b325fc2e53b0cd93ad2e3fa79a33759b2bf82700ba2c1f3f300290fe822964018e1fd5a47a7037943cb3484b12a49feeeea091d76d1777e5ec44b6d724bc75c933adff679e14f43501e0672043735491b04fb876aed880aa24fbba3b0fa89a8489af18c2ce0c9158577c0770e5d851226b241a04fa18e88930318929212ae0d06eef45678927e6bf92174230a304b40eb148bf9345452d3713677fa25b8e99030848c4b7deda48465f4618efbb708689b1d96b63c96370c1115c872051f211d19a77d750ce50994920ecefa5dcba9734a4d156ff8f1217bef951b80ba4a845ee649801e56fba7bcc7cce7588282922ced8d6ddfafd3d5f02a0a7178fd64b9f01a4c1aa4001556850d72af81649d1daf1fa94cd161db5b177c596a725fa573fc8150fb4e6d925d73871a9a5f27f5cf981caf5eaa0720ab080770b511ba28e3ff557f4f90dcb41d6285033b2eca88b189657793fde02b2870e67ea88b184cb3fabd00d72c3b99ed70e9c7c4fd3effca92ea9a3d48c043871d946190dc2cd7c4676184b72736d9b4218615b8a5761511905566fde8ed483ff2d8c03f8b431baf58ca9902100159ffc4ffaa0932910a02b2a520e8191d0dee5bd59ed5c9afdde33bf47422e31858419bd9a1cf57cf384550bbf86b5792c6f529b3901acc451df01ad0e206017b5ef66a116b0506ff3de763f46a87fe3751a012a4eff54cdd879246fb30223675481c31f2a7a41a928f91234045a8f3855c704b4b2ed2907d61d95f3557ffbf6e79aa912b2f303d4b5b500503f39f731ef735c990073daf460d1027eb3812f3019cd9b89477a0983169dbaff2939bdd80d3ad01ede3bd977d702078f3f41dc68da75e7ec6c0d02d6ca2c6ab7585676f879301702235f2cc772e4f52c50dc257b4f8f55e94e29dec96f288806710eef414e0983315a4992de526bde70ecafacb2721c31cf6d827a746c3cba0adaa59a8b237ecc7727d81067bf54337c4bac91585bc451ab07d585839751d1bc0fac3912b7ce90c46f776b7da0cfd059f3fc4aba859cea094b0354e7aa3ebc7c0e606719e2672dd7fdc628b930b8f6079ca950091724bfd15461636d9229f1e6e6ed34c1b2aa851779bbdf66c6c884ffadf210f7d187908064d7573da60fd6ef7bf6a6b6b4e9bfbfd0cbda6e7cd42434cd5b12c5a442dbd8abbe134b1db67be6e4d1506437c2902b360a875a724c4f7920f57b77de8baa09cddfbe13fc851b705b8efe5aa118811f9168f9ad13fe16aab01b56a8bc8a175c6fa8c13d5d4afd852f5a480ec494586fc607187fe05277af7cdf5d73dd2677fea4d67d91093392ba2dc851cd83ccb700ee7d95fbb6ba557f95879354e65fdb49f5beabc3deca8f6c78539ffea1a38393f839599f61bf7f5da2e0a2806a994c3a067c4f582454141ac137f29d6ada0383a0d80e743648eb1c6fa06226e74ff361eb343daa3125a7757c9c21cd340723d3db6e4ecf35c5bf4eb2833c015e5f24dc4f22a137d32a9157e945ba8b3ce34b348b1f9f413526b42892d3fe180495b9fd3dfb3ed3e9110f6beabd69c8510cd99c7dd8ab4bf15c600a3aaec0c9cc7af7dc470edee1e13a00f48c62281a3d51affa3263b4c402ed34d373cdac6e6ea11641b5a0959b11979202883387c1377d130bb5d8e21be794dba9c7bb0b362d1185cd5992359d44a41b7dfa295c05c29b1261f9e7d1f83e83e327089ec7ce7059430fa239d1e79e8b085126da7e6e461f3bc2756f31a34cab4895b80f0d288d5714ed963fd27b82587abc5f9755874326b5446b0eddf00a3ed1683fc3edb72154072542386cdf46300ba7cf3b7bbb7b7c0668c489ce68330cdb1330a8c7d37bca977d918e4045611642462c2ff97d9882a9be884e650963f021a519e505578f4849ec53f266ce0273a2746d71d7026797131837f76d651ba785de410c11a5f89228cf3beeae3109cabab55643ada597c7cb84d84e6bf04141129a72d2b81762694e0812746a0f0199503b1c3e98ae91186f335938c1bcbce73e66f73e060ec9399b23dcff431d1a0d37e97af5d8742f9b06efc5e4467dc10b822cef7dfc2a018bfc4e7854ab06fc11f426c4a7684d28df96580e9a3f0b860a10f829f9d173df33ff409af19877303f9b9ed55d4b91153f31105e1274c99228836f5ad7302c0aff865aa326c093d59715b0e16ca1ade552ab4a72ff8fc3ee6cb12396e1feffdf87667f022b13b0fdf8a75e2b27ca19d154eea3a679217c31303351c2a51b45633666c71a0ccd5d4c15196249936225ac9939fbe95a0435b7edf8089326f03558db4b3a4e67aee21240bfd9761be8ffbe562d9b63d1c7ef8b3a0714e292c89a30f68ddde8a8e0b43bd1f6279d9719d2ab256ff4385e5ed0920f14476b7e8314da20326bfa0b162d27ce44c59dc1eb83b7cf7c34c86e0c2ee4c3f8ef4adf8dbc1ecfe5dcc025e2e8cd4698683f741a17e98391e1bc27c1a640ed24cdf45295199f4bc5c7a62e39be8a91ff776aec560c7cbb3d36da5c96edfc2f9d37e863be4834efd7530131a272e5065266b0a90d5b12da6e5f593e74979b84338d68169ac0cb7a765b8feb37a56412f18d62e3ff017b40d1c25a35856a9120069d8f5bfc758c16a31f31bdb98805997b160b236a6e8df936740f4ecf74cac894524bc0ed0af7285a73b408b44c6374d732c2cf87e346f8ec3ca9cd1eb0ef3caecfcdf23fe89e511317a3ca0d809059fd2f43b938a60eb0e2a1ea2a2058438f9557562e0a6253e4b6d4c5269a863d101a528438493f6c41a2198b25e69ff01084276a7ecb2178bffa8f7d053475b052862535a99f1278f2b2f6cb34c702684711f7b284d094dc94b957f07f50b15195f432f5780004c26fa8c3bca0972087ec8275257e2e4c48604fd8ecec088e568d8cc4c257b9374800d742af638d5969d3507ebacee8900ce07a5302ed0204cfaf84232c1c1295e74c9ebb8ad7b4dc1267ac46f1fa984df97c0313197189863de1dd36bfabd0565107675f0138f59fca04a7a7be250357aa882ccef4fa70fae4e7382d5441f5d7cd0ff4a078d33cc54338dc0fc5b3280791f44724df08b2709cc8f60950faa5479af0d6df3784a3da5f9fb63a1439756ec37716e669f4f55ac0ceef622b413b65f009310a858b5a8f880fa4317b6f824df3614c210d4ee1631bcb6e3dec87504cbc1288b5141ed35a106c7c993ef2035a334ea1277e9b094a59f4435570b77a8b00d988e810ccd5c60f0622f35e1e30a2ece904299608e415073d50e9519b24d59b27575736d700a1bad4ce77ae6adc7f5d10c1da8d657f9ecf338b975cf59b1e0e61fa0dcc159b5d975ff4bd37bf019db414ddbf1fd5dac10d7f12e42fdaad30d98f875f098e4344b9d4037e0e1ce6ca35eac8dcd56ab640e89a6ad11475c0ee9e3d5100f606d2f55bdcf30bcd1846631cb983e2a56a71b9e6a980e0460fa42bb71a1c34bc25d382ea88ee9d6e5f208d905d890943c03c52ad11f4741b131065bd70ffd6b93ca6892983f83ead38ff35c7ca120185e849dbeedaec0d90328e8167587f0f20f8e7780e5c2604c5bb05795e58452d96c5ddcdcede5c9ed7ba6897ebf1180631e030e3d494058b817543e22654dce782c9f9d2390f0f7e7fa922c965b3150399373b2905f3fc188f36e65ea503ea724b09ca87daf83fe1be51356e5ac67aa267845e1995ed992690459c6440039055d4f16a794ba04488facc76c99351e27e4b079efb00cdf9ca1bff7880651a92b9984a3362cb194822b5e001e39dbd0e979c485a0479598e9e089213c85cd82b61e0603f64d65b63e2bbaecc64d439012a093779a56cb051bd31ec5e0228729d6913375d3d584295a70fc8a651f1a9833c4782b71d7abd4fb2b1bffc2aa8a5863b1fbe9564ddce2e695424b960af87f2c55c67a03a5df50019826582a1b0bff9b86744f37b4c2b03d17ef3afc91546e0c27d256b093860a2d2017d3967845c91ba819ae8d7c6a515c4d21aedfe718683c104ae6fcb8ab969c2b63366fcf997a7eeffa78ec295adfaf397014d40ceb8d76a1fc37f764b3249236b013a5f22db7049d097da01c3b50b5e6657d8d6103b6df4fd4338282fa5f03a6544049265667539d9e41929394dfc8649c84f8027f5303ccad9c814403cbb1425bbf4e562240d662695cfb8e5573b374be5b4a6bc970539686336e717ae0d6e0c0bd8eb9b93c33cc1198c758ac8b1f2b9ea610adbf9235a7bfc7da5f1353bf2d707dc81447f667e447a3027f602574eea58c23b92eb979bce1e7807eb0f81c3d794734ed4737fa695dce04faab4543c05584e64ade6b1e06151d9ed9185fe1492f23e3b0e52e709be3f408c2d7725e99a3e40d3b9cf941687dacff5e27ac4b16df76368a73fceb4a8c89919439e3fa9c54e74cfbd1e9a60309a345b9cf3be528e6e194d68305e98214cee307a269beaa3f224b36c36b7f7fea68d1dfa795a6c8f09139fa3dfe2f15ed7db2caee3f6700190c08ba3ece465db8076c335d216e3fe6178f2934794f68eb96c034b03f064f83c7ecc831117525b54acb4a6331e308c0ce475a4d8433a6d02f43ceee85da0af0289ef915239ac6e791d93a619f789b6df03ac17727508406a2c840df316e9f73d01389d14f2099b5bb79332ffd24c9b15cf5e1cda87628908fcf77de8c0aca3dc316ec36a1b197ba79f4a52fd656a0d442bb02612e547922cf72440a27afba0fafeb8e185ca06aba51de30afc357e49471b7b8229e6aa5c8a3df1de38ff9c9afee7919770eb569e9b69d71be1311e506ca9504df11e499a5e89d562bceeeab103e8711379c1c659f49682fd2abb167ccbea898f2534b663681c83bde38fe16f22fd4284de0f8536d9695f36cc7f5bce62c907a0fb85d63510081b477b8cdb44801eb992b99c7e27a7351001444303abf9303c74fe302d0ff20458e8c89c3577cb40b85cee8cea476d8f45b40a7deab81b0e5204b2bff14ebf3c6b1de5cdf22514bbd92314355372fe7b998e311944fd4a41bd19ca3b876317460dd5d5658f2b44187fa58d315b61e78c0cb48f18b8fd7302f4438d337cc7c254619db2586f8a6476f8f997244101198ac43f95eff045ea9d2c4febfabb432276dd4aa1c88900376e2f0a999687ff08540b7feaca5522f6affbdc1a883f2ecc070466debd994255ecd283f3470153c8de5b502f8686c166fecd665dcd5b79c2fd17367b46fc3f812d41e2058cd24016836f343a2237845ab9f5a05ec28feb9d2aaafdcd630a0e56e185dca445f0973107dc4d9f2c865306b3b5341ba6dd8c9ac8c4683bb29aecfff7d604f8a8aa19681dbefa8b055d1ae58cbb07c024d1a51a7348afc714b381ff9faeaf4b11fdc69c56079b4cbb83b72bc55d081503dd09ba938bfdcc9a38a4473e40280f2668da5e6aea0645048e39cf4744a429e426f6c2cddf909d96a859b01eb0ed2643128039a5b5fe008eaa8dad9608f07a12e7a1678af03b0ea1dbfe6ac89dc91b5b17fb0001596b88d9fabb9ec7a170184af7022f52f38a3269d935b84f0745e1b80c681ed3fdf5fd3d66ea5a9937f6908f779752899670e4af3977211f1fed939882c682e733116c7359b355d85fccaada427b4a14bafd961651d752853dbbfb123312926ab5f31ac19f2f3eb2081a1981422758958e65ae6e99be6954439697820190251d200a120dbf2e75bae92f1a8c26d3a8d99ad2c6607b3c6757464126432e00f717190abcadb38a9e369b2f40f6e7572cbb19e29dd20afc925395eef2f126a4c387c70e9e1c2f702fe9683c66d207a358dcf0ec7b4a5c384dabd025f31c75842dd678ce7aa8ef9937ff67d4717775d52e5e3fc017d1c351bfbdb529c5fdb77628b867ebe927291356c3dd8ea19068a4f2903d8da2b7817f75ff186ae9751772a9b1bc3f0777ba242ea565e4f9f61c236f25d4a809b4cd2f4ca53d3c7a17e38d8aa18ed037b9c5694a0c2acb138015a85e2b7d90aab1339c2fa9386ebb910838a12a54e1faaa982139cacad8ba56240aeaea773a7e3bff0b42126d4ea7db638c49a89f3411db30a99dc5c0fbd68f7497f3a16ea0e97be7f1dd95233fa26fe8a5f98a7e7cad8d0d641fd89fcfa47c4177eff261c3105ec26539a533b21f14c6bbc08847c92ed5f55e8e72fe4c092da038e889c3c0b4d814f91d1420ee40a304d4c070a4649947699e9d1739b2f53a8ea69dc7cf25b26c1ab25c551322e52e1027b853bd91d05411b4e615be853e40c151cd65285589b0dd491a7d89bf7d180c88bb016361b6878dd3c9d1bb1ec44004236cd9ccf0598073969d94768a25876c32c7fc504e34140cd5ba666a80a51cd658765440f05302d874b914667598ba2b241783ee3a111ac4157c81e7cc933074b75cc16c2c1b99a2cbf2b960cc34192e0256551d7059a1e9da0dc30afda7b241b5e60f1bd1caf3905c97af47913e07029082fa1794105950ab66f719710ebdbbbb09d1b245583127f35df6fdd4efdfd2d67881c62ac9ae48364959076badc55d5cc017a38b65ce553ff968a5c91190ca40fedf833c7c8380e89a6987c052976755bad5f409c639f250da11fb0edb4ef231b643ea73dcd5ed99d032de6d857641f0c001c129f896b21d897c34e9ec296e4c2985b0a5ebca831be8b46f6dcc93d83ce26c6f592f7fcd7d8cb807457a4915ed87f54cd42e1ccc85b83a8a8da8d81b8a860c0791400287263961a5935618c8c65058821ee9f1f1246b3b118e3a951bfe207bc1189640b651bb556ea6a6e4c9992f19e0ed0362c86d116b1b89cba95655cae4289c315ce2a855faabc70b2073bfdeab4dfcf78434805387547bd863dfed6a9177b5f7d3729abd1d5cea69c4da4be3e2f6a976db8b9a0905c7f066e194191c95db4b1aa65c690b7d6fdf620bbcacaff595f5a39e57be7be9da37210de444e56f9764b586504fbdd6a2eee1713363834de1cb4b1b79deba6eda2f1099546fe6b1314784e506c636661f422a35bf2cb64a6bd39cf8863eb08da4404acd04549c853fca689e7e1a8d4c852bd549417e68878159a94cc90b163cafe0e8fb1eb389a2eb47813395e18641c32906c49811d9c5ce1be02de744cf51b7dd9a0bae1afaad653503069cdf7c681bcdc9a5ae20ad5eb6d5c1039246299a7b8e78f576715e6916ed0810677df791811d9bc688205a098ef9229de7c70bbfe609ab3e63003ee7516b7098d380c416d73bf9c291efa4da753514f94c8c08bfaabc279a53ecab488a12f7cdf9461bab337029bb9e3c70ff5c6039f1bfd147d367706d09ccf071c1c993af0c801b07c9d77c53b2d8bdd49d00937da6165db3b9d1fdae2b1bfc1d72ff733dc6ba6c991aa15c6cafd96428d15c35f3ee6fc43bcef33ac26b8607da9bfe1eed43b1acaa94cc10527f015974ea637e79da2079229f3384a2c272854ed1035f2ee66df00d7589898743a4e949e355f5f8baea274f624f81931678635e0cb5792853495391833116fb9a30519f5935953de77bc19b43dfb10f8413480d89d8d460599ee739b5d0a11d8f9be19138bc817a1435a330b30cc0dabcfa5ae3370010acc3ae9edad38c9074ee55df8df1de6ced429b3fe186e3fa5a423ca2dcb8f7868241a51dfb176550a79d640686ae62f7f4ced0ac977343b46933271d863267df819ee3e2b0cd05e1c2c880395f4845278cc4b6faca602b6a91236a9af60e6549d8271f7afb2664385773704ce6cc3bca544f5601281e03f95ec09bf3d394dad117bc0bc248514c5c04fe3732b28cea5cfbc5a1b627a8418419f3e54a5e1722599c431d70549f06c14a8f0e19bad2902816fdff0c3ccab6e043eda63e105bf7c2e586d44716fd513fcc82ddfe54cf5c1c75027257c3bd3023fa96d82656a160e45cc28f73f7ce9e7a3ebaacc97dc5ca35a52f942d99a3ffc807171fb2d9c88d742d128cb7d50bf6f04e22d348c5c04b96269a7bb208fa6e316dd921e519bc2766b52cee7a197463981df43f8e2b56ca6c8c2d9fd72259f1dd406bcc32528ff3a159554203c55c20ba90fd397c15360144526c585a81d4c9b993e5c18b5f3df0e3c79da6d5a3f152306a1d0727b2efcdfd0cf1b799464e41d641c97e338d4b4b0485d1173c9778a88352bcc29cfaae11bf776ffd1026415910422660348f9cfdf7777318509a26e971d3965e175119de1a3cdb590fef1f6f65dce91f389840ec0b5f6736511dc82d036423b233b8bb0cd360aa9c3039180d1455fd20f2b74256e5b71a82aa03a9eee930a52111382062763d54c215e25cc4af4063a5be806121f979e2af76c62233b6f03f82c75cc9d9f3c5314a7f074f4033536f41c4712dbd8d3781a80cf9dad84d5b9d958ae853d0d423524db2d0cde7bbe549c11b6a8086a8520dd518f2eddb841b015c244dc31f4dfff915064ec1a7290a3c1d69a70299cbc3ccc29c8f2448ee88da2fa751d16f6e758a83b3227292628119b975113233f507d793e46e919c03d20dfe198207b2d6eb99eb3884a6238668d9aea5785d305a61f871a566547f7cb20c933e151a6bdd9d4aaebebd77f87cd5f92982950c1f6001966fa5a58cb509da154b803655346c20bccb703b6a35e1a6380466cdbae70d16e56d7c9abb8685e6cdedd540d039cdc704b3ca63615b414cfd88776372b35a04c2e59ef482020c80407fd6346582643501c7efc8442cfc7f5a1d4d16d66ca129c3584b6f956dd47d6b1c760af69189a23b80fa1330c41087dc459155e72bdf0fc199a5a25bf6eac6840f13ae267479add9b573850640d7428e44ffee170eff3c63bd1f4846d763b5db8b3cc50d0f9a8547e390730ae358fc1ac6f0591fff7e09b512377177603246860dcd9043f9284b165d0cf0ff25b09a6731a484a34950231876ec9319de2e30f8e1ff5a283d6e068d4d9ed5ad88b3d1bc22353581c017ccc452adfd3f987e0eeef8aa9c88104b7bba254469ae20464c84057856ae1f26f1c15160304bd1b746c7a9599f959e095d04038addc9a135704024ced5c44caedd047cc7f60457afc4e42f02796534cc7e36d4b5bb5ae92b95891d69200e4a5e13f13deea715b57fbbc9c3f31a95407bc360b7219b0b18a0e2b5e2a87bd5abf9d1d3678997545aecb5ec5e335edaf7c6fef5f8eb30be6ad3db9e1f74da1380b76edeb808ef6c2fe93ab9e49628a2103ef6e95839c0d3d0064e63e87413419efbd9e37a231c75901651206be0cb0d0b98acdeebaf69cc79059de34ed0afdbc119e79bd777b5e789773a48bdb16d66b4ed4b28c7289533cad571576adf8f1686c7819006573735870200070b6b2e5a6989d2e9c0f94ba472c752b2169cb064930f020367b21900b10c20fcfc1a9875467a9b9f60c4a8ecaa6f5ea2ad9b60a49ddf373a13d5c60f58faac30c8103dd5dcc310e397a417e0bee64a1162be04c3eeac6962d0a5538f2e0925b73084a2960c14e8f51e9711f640a78cd8588b2ecc03da115d2d274d507429fafa3a28e496af76df8af7b682aa61f78598334130f049bb6146bbdd7bc6fa8d9f7c0e0d33d957c65c43d4089c25174d1f6552e5f70e006580f30c1763c71704f2fde3f4b653652d81b6cc6ba327aaf9229d81841c3608e2d2cb8e8c87828ce154439edaec88956145fb4e85cdf2f681ca1f933b9d6ec986c25eb9add8e0bfebb0d39c0f13426eb967ccedc8a150a814c858ef3f8c83f4b60c2ae7dc7d1de171d74f8007c9f3228998d497ffd4c5c65551e406b8ab00c37092ecf24a040b74ad64238c15a41169680dc2a8aae2af9b3059587f9bbaf2865cf14b4397ba15c3a5efb7878bbbf1cb6db8be7ef8f3e325e8a040ad729cbed8923f2fd9373b98237c6fef1c5ef2d7e5aa48db460f8b2ba500c5af849c9ba5a967a86cdf3c905f8a4d256d3e31f4e3673592c5de1ddad3f94158ef2f7f62cf685ca19aa23785840de97fca5b4df13da52854d7772a9072e1d30ec2474703b77e32fdece5824e4941707d94789aa5e116198781f695c00d9d8ffc4880c26678c795f7ca700c9a4aca169abb5e552e96efdf44b9bce9a707953b65234cd9d98ed8b2bdc9c2c95cf1ae439ea703396678f04832d4b8a79b869a12164c02fea76f3684cd9906d360349f211125b97dfe53be450830e4c116d810783b4b8bcdb8217a3a3326650a4dcdcb3862752a2af58bf062e0fc0a4be528065e70bb0a0eea43942ee56896684add09c3f61529293ae330aac9a7b57775d61112ad8e77eabd3487ee16a345a9e3dc87af84924f2e0a59b7a34dd69e00d382bbeda2a7a277303424ba982aa9bf608c90e64af2f18a3f94c9081c4c9bcfafd97ae73526d9292a0681e8e2584cb3c4e5fe46753a04621c9457ad6dbe55a8a0fcc5b7c0229a96aa07d0417a75648d8108440dbe11f05c390c16241f3f5f1c9b8ec391b673b8888d6e65ee4b00d712ecfa947cd1c468c924b7a238ed0cbad987f9f450820f0206b890ab7645d354c07ecf54eddfe1467d4b0b906572a4a4bdd13d93db96bb750dbbaa8e59d7ecfb150ab29325ca08de2f200e454163310ec039fb4d8ef3ce2138d37194074881da3e612ab0fba878f78b56a894ca9a65ea39498850d8cf245d538efd582f7d0356226247b64bd5fbe3ce29cf9c3d637a11ddfc4c664e8c77edba3bd4a83026b81044dee985faf2ea2f03689f6e5cb604c7c45a82657fa79fc766997e5fcc43ba90b2ea3b6a8c9913654b810c49c3787712afec89ebbf00fed3887d23648a35a669da2c7fe3e3a9bc092eeedbea14b4ec63d39297c971d06d9cfd5f0aa7fa42db464cd65d92b8fe89907fcd2f3e3526d1fbb327880557e4fe76e146d0a042ef5992f7a656e70c649d712d682d86f337d4a6200274b1e1d5c387db757d5d9fe382172992005221c11a565df31442b726366c0337fab242f991f57d97694329f34026a3ebf514b0dc94564a6cdeb6f68c254b89612113d230f18e8710e5fbee2c9dcb6199b48fc139bd8e155c2848c68e8cf8cc981a495f03a9e76abfd872e974cc486aae80dbad0c02f09dcadba6f7e7c7d74774f4fb4186cba190434a65d1a375c684be779d3a1bf687752065ee0036a623bdacbde9ce10ef89e04ce79349e581e1a78182a7e88d854676696cfcc04be97df7adb85c9c90c3518dab7c30203d16d33c8734858adbf129b4efd6dfb6474fa2827d5dda3f45534496dc941a5d3ce1b95e56fd22ecc0a4570133f5c1a6d84441071ade7ae66606d91f663969160b8dac5689269b1a60b28f219383dbfa47db1771a0b0c5520261bf5d4cd6b0dc90e9a5aab206dc052ba56ef2643c7f7ab234de8f81c312c5c6a2eb27b4e050bacceb623f7d015746c4e92b9119f98dc88cb755e3dca873a333554edf6a372b7de19a88cc5f6f659396ad1047bef5f4d877086df791379ea641c3699e5b04769586204f4e6dffe4489d78ddace8b4a29a6fe882cceb096aa38158b15808d45d3a8a55cf773a0e7c7a23b4734581ece56d396d71e2c025df272d444a34735a1a53c2bf2f367af080b2bbfe7f3c313dc57c87e07583e2114f6b075a0f7549b6479a39d7b2894a0dfa6ed9c10f943a6a639d03576a07b594ca4051dbfd1f86893eddad9e2d6c86dbf6500994e4c58bda1324eac0322b4f29ec4e4f68098e05db5136ca344a1ac8258f03c121867a37a50f3f11a98886deff3ff59c3158c2ae7737b8b8dd3b192fdc232a2d2fa9cccdcdf17136d523e96c34abbe536cb420a0c5c0c1c1566b6f26266cc389b437f7ed97ac14d8014578aa575202fba10b9dc4ab35db756918af2c3e65c48b102e14ee3071bbfeff764821db4db308862ea090b2a1c507cd864512e382324f1f3af251447a439a804bbceab98991168ab82415399dc91538345fc0918569bada85f92f2b519854eb62a99c60227bd2cc5e5e8389bbd3a72d73c2de0c74133546832f33d7e20231869d2a9a8bb3f5016de2fc7978fccc35f9f12eef561b0685212ebc186f321bf46dfd75033089768ecd8d53c98a13a80b9ea4622c7740e99e2087675ad16eda62d574d504b0578975669953cbacc99a8c8dee353eaeab7b768045f3c08f70ffffb7d0b039772098bb57029752b8c23c0615c219d0cb02027a1737627bb28b881117435ad45f768e9f02ad1e88398ff641029ff35c340d9f2a9d112719f05d0456b545f5e1360cfb76a8ac47ca80442aa9abca69efd547e832fbd63414e4b8fcfa96c8c116f07701d5209a84757598563163131b82bb009fb9c403c7e653439ea9c499e13ef3c93bcdedd6174facfebdc3e7ec9363471dda3b1a0454db79dbdedbcc91ebb0feb78f04b5409f1575059d65e6f3429830b85e2357a86f1ec73b64ab083f2895d42354bf727af916deaf27ee01d508cb68ccd849484c6575183c97454af1722e6cf1959c56ff216914656f0136c92c6fa6ec314970da6093bc10a2521b5d091b1e78ce618e462c0b2d154ea1a6d26e0e859013aea6a865e5716e47515218ca9dc0870097fe97e5db3c784c29984ed7b8d762dcd02cfff8670876dadc15e8f178ae9af74ffa5d234f44f2dd36d9844dcb35b81f1461c0677d7d9fdc9e6026b08647c15892d96b83442bfaa9f3181ad31536fb8a2a7c600a20dd86410584cd37c4fae04052bff9ca76f3b1afbd6f585e0a50865593b084220bb0ad1fddecba8e5061e9b6dcb010df81227be8daec78b0f56846d0a1bd092bc555138eb647c1de3b8518c3e6f7db743c0223aff9628d419f3a115d83563435b623983c3a6ff9e60dad4846d577cc308c252a90a58380dac739a4303c2d8739232ac8301e8d8ed2e161ff0d26d649e0d29bacb62407833b1e5d55e018f91fc994234238dd1426330bd4171b46edb67a8d14366d50f199c2b62002d4ad0284ed48ffe522249638b9cd554e0a3b3d381e893c95a6d550d9aabbfabd053582b0835cd6b3b088f880aaa97f1c4349594b218934fd755585e4f73aaa933522e88b24e552e08d7d4b22f98eabc785e98792b1a288f5d4f2eb25bdc417d87404b5dd226a631386cbd8b11977c22288aa2f008347997d259ddc54a2bc19f2b6b778169cdf4689e06cd441a7635e5497366ecadae6a4b3b5fdf4437247e7b47687e17587aa46d506c7823189b53f46e79b7244ce659737843a61ca3c9207ee13a57d4337af7bad66068ba5249679d387434a044b949c791da920257014b5e6455b83da4515b3fa6f8e716140e318ce4d9568177bdee4025418fbf7727a0a061105ef13076ecd7053867bc38a05cdbd5f3de5bf7338604ee32b1ba9efb35a7166a686f026eb0a2e58eb5930b5f9fbedb78cd1d04c48f615c71c5c8a18a671c23906bb3b0b24aa3cdb83b1f2c9dddf3c31b66bf19419070149eef2472f4aa7ba762996ce8610275bf925abbc5e59f8945e60278a529e80fd409ebbf62b66fe0cb084fd652921329de5083467e26033f7a10bac90c59e1edfd9096fed0d9a417a5be51e939ea174b7c2ccdb686a14e9e6e12ce8f5d9d4fa82945eaec5f95ef5bac5133a82037d86c57b1386e2640a367e4a57b88303291465906d5338d193933a7a5f135d3e4f08e64475b901219c74544cf442ac78125740f81e2f0625b7d650c5f09bc42f46c601ca90135299752c0e6cb420d5a2617b592ba3f188fdcaa8d45c8e2c26317273226384be424acdd9d5a0154ca936083ab1cb418cc91ba678e1a35c087ac2df9425788fe24950dc082a0a65418bf1e6a1468c13aae3894e38c76172af7eaa99337c88d5f435ad809f30205d6e586bcd6ffb6f2cddec6c185aacad9612c09e060ad508e91778b36dc8c245484e5ba3cb4184a0b831342b370bf74e596e3d2fbd3f8f8385a05f0c79d21f0f3fd0fc80236023d5841654de842cda0c26faad969fbe1fa2bf4ef82f42b49472a82f507e9555444a5a343a27f716c93da77f1bb74a2b9e1513e8fcbbaab2bbf31886e55220eed0f2d52fc6c7afc72d85126003241d5229f0acd07eceee6299019ade29e0cadd1ae3307f240acf0488bdd300996a9ab741116f1d0508f5fd1f377ead660de82d3ae280bb5f5d189ea2563a16cf94c6a964fb66b3fb8053e0b3d0c7eef8e6929ee11ad33d64f0d1b24506158749b6cdb614ee00e1f1f37787c89a7a45205e2564464ddb495de527b5048ef2816644c4a93e6afce89142f3b742dbcad9b31ba8409a1ecfe8a203a139608f0f5069f91966e7d370b99f9ad32b38e2952db301d4091d15140b277caf36998d45d51ed3b7bef7af4bda3639d2c6a45bc2b3a0e0ccb5681f76df79d90dc1511de7430edcfd604bdf68345ce30c52267391944cc023f9fd01eb72639047a57a0996cd0d8bd7b52beb111705990f839bd48fc9d534dc7d08c1e91f24f1849da742cbcfde790', 'f574148ac6bd0ff495eeeb03a9be05355544ad7efb3658890f3c758ac65d1a95');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-25T15:16:02.334302Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"7a20309c1e7d3ae32cb64c2cecbfed51","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xe783193188722ae646f12dcf967b7b2f48a3768f09727d161e2721e19fc218208e5d3f5db561867ddbdb73ecfb151d9eac2911cb86f4a13c552cdf931e6aebe9e095bbb92bb169d3aa4a3daf5fb9519548b9a44ad7d825826e5b0c6427e5f8c8698552e85b4e1d9c0a52ec868e83e583710f92cc9811fd550097a71ac46c7f155a423924b888330ac71df0db907a44da20b549a8d1eafc', 'bfe44a6b9a56ba98297f3c7f75ac8f6b94511de293da91d320f00d3def2006ec');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-25T15:16:02.334303Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"bdd381ff08e94890db9c0df3ea4745ea","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"old_claim":"7a20309c1e7d3ae32cb64c2cecbfed51","old_revision":0,"revision":1,"scope":"project"}', '\x8dd231f9071f8080ca25daae4da3ba1fb8cf3014ee82ef916af8847356194abd76564f42605f5d64a5c67f811d699e7bad3b5f5d9ddad2131d1f5c41a938df51216236f12ecc6f058f9dd1862d140fd90449ef2a227be5c78a27f9cd021a59bca1f024d01f46a53389f0fe849d851cf1414c2dd79a75ac8839cc11aa8984851775caafe154', '48cac6eadde697aeb9ab176e5060499720e38df2d63bf278887ca1e472e89846');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-25T15:16:02.334304Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"bdd381ff08e94890db9c0df3ea4745ea","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\x63c3a3ee68b4c6656a32e1e7f233d3a29ea57484e616daf1283694768c306c861750a2abd44aee54d79d84baa44d47492faf511a3229828dbd005ad6ecfc0cf7191300a0b3d749af0506d7d0573e3e2bcb164c4f40770e7ee4ce5fbdcd4731d5b5c6e1e0755f7d61cdfe0e647aec87a39b7fed7accde686034ec56b68fe8cbb5bf8cd78abd', '34147346327479425de354d65aa20651051ee1922855fafb82ad0ed1b87b146a');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-25T15:16:02.334305Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"b6185200ef2459cc786908650a20aac8","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"old_claim":"bdd381ff08e94890db9c0df3ea4745ea","old_revision":2,"revision":3,"scope":"project"}', '\x60137cd67cc5d2625b7eff3b5950423cc91465212f39a8608a3ef8456620d157d6f6f698e00af85493ec8a63a4559f99ca2b7d4bea7e425bea514db831074af382fd351819e2a1dbe9e96860dec651f8b6c8b291d0f1bf26aacdf18f1acd18ec5a45037431415d9f2c50d782967ffa1ae3a8c10f86d2f7d4071aca1451f258c7341c', '6350600361b2436350bae2ee3a9c9973d3ae57ae655e23c4f68e73228916ff78');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-25T15:16:02.334306Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"b6185200ef2459cc786908650a20aac8","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T15:16:02.334305Z"}', '\x6e8bd672d16a228739bbd54111c392dbb80d4fcf34ce77362f97a13a9c7a2907671a5865eb5f22c3d137cb45143f03a8f08888f5412bc8d5c3a0e12b008f2c8df2697223671d8df663dc4bd51e8fa0089d3f0e7f86c8a181654ae1e083ab302c2d35eb2cfe2289418e28d98d3cbd9198d9d31d35227680fcaf91b8b5e3060f3e10e6', 'f146a6deeaa4374afdd4a2009a4d43f494fbe515405d1c8852498433b7908135');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-25T15:16:02.334307Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"b6185200ef2459cc786908650a20aac8","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T15:16:02.334305Z"}', '\x7ada2a0a6fc2442b8324e0f69250e182d3a991e3ec5a8f1014fefc6e4627b82c668342da730fe238ca5d8057a93e6abd5be137b8f60b1ef7bf9671af8a2fd188a5418eb87a64bcb7723566cca7ab73b2d285055aa316a561bd6446391e1ba4f6caf5b00c33f4585c20f4112c80d7b6598028cf5ad73942ff2ee223da40ee97237d8f', '6df73d330f1b2a7eaea5b35e09c691ff71f047885c4e3b75c4adbf83a0eb59a0');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-25T15:16:02.334308Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"b6185200ef2459cc786908650a20aac8","created_at":"2026-12-25T15:16:02.334301Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\x6e65515c649795846f2b86e54dfd6fc90f44860a3743fad8373804ac82b257923d93a4f76dd1dee2074b98d2243f73fc011f3a1b620085c999a6aca0ac6cdb716838eca493ffbb89e5503fb0c3fe2ce389eb2cdd920fcb08c6a57e1002140785fea6a6ae8752dba04e8f8799013f44ced2035e5b325d7c31f335e5d55df3925fa6888e1540bfbb65ff282b47cba7def7', 'a527b7af3bcc7919e9ae47d492df2cd79802d79d9afb27d87975afa5b3e80d9b');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-25T15:16:02.334313Z', 'connection', '4', 'E', 'c06d24c05346c4673f3433b7948a06a6', '{"agent_access":true,"changed":["body"],"claim":"b6185200ef2459cc786908650a20aac8","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\x138f14a186507e99e6473ca7628032e3b4e7b851e505c9f753ef7b03ef80e35638a49cfd1876a4d109aebff16ad32af4ca62f42c0664f777726ee12c1db6a3d31e35ebdbdf709ad37d7b4641139594c58c4ca324574161adb65c26587ccf856dba6549982a5f60d18f719982fc41521a454f82ef372bd512314a68d59971e8507ee48b709b14f7120c89837ef71f56e7afb4ad2516c7f459b4168e3ca974dcd289d603ef4bc0374ba90469f1c73a8ae576f1448e5e7a8ca30713570e79a0fb563d2d', '8c79093736ee18715ec5b9862153c65df97bb79f20fd7a7ab4a9602cd6ae067d');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-25T15:16:02.334317Z', 'connection', '4', 'E', '01c16abf9579fe282273dd89bbdf72d5', '{"agent_access":true,"changed":["body"],"claim":"b6185200ef2459cc786908650a20aac8","created_at":"2026-12-25T15:16:02.334301Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\xb29719a4282354afeb09dbc885b9d4ed1a99e3d8625715db97b4659d9accb396f531b87036f84d845de98f0240e3598735dfc3f36409a22d7254f11c2c1898d88b026e72bb0b2f151169a5c52d5f3ea0db9860920217cbcce940ff61d188cba51215258ae4b0103449d89c8e568c666830631eb1cb23aaa4d09d094e3a813846b7945c59dd0c080ab974e145eae93014b773397d8f2663c1f598b1564391b4fe9fa1e82eb88159dd0fd50778b8a80f50fd1f8ae7ac598631fc1a4d52372215a799d1a1bb15279c73a3f2f3b2', 'ba01f254ca909fb61c84b5554375e3c2ec3f24222f8a6d683ab42c5550f9f0a6');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 36, 'memory/7', 11, 'memory.reverted_delta', 1, '2026-12-25T15:16:02.334318Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"b6185200ef2459cc786908650a20aac8","created_at":"2026-12-25T15:16:02.334301Z","from_revision":4,"kind":"note","memory":7,"revision":7,"scope":"project","undoes_connection":4}', '\x8d56afad91f39d046afdfb1207d7fbdcef624b45936bdeacbc7737fc9e97f23c80f4f9e46e2c5479205185d877f97943b32026559ca2416a7eef3a4e9f74ddad12ca4f4908ab02941aa1e89b103c54c79a93f2e7a70340a56c01e270e7930d5b23773e24d87df5b7b8524904bcbe05226241bb37ac7c4d6817ac4415e21fe4817bbe4212dc0d3d428c0d01ddcc6cfa20e4b936c2d6b6328ea0aef99c9ebe154e82191e9bbc2f4f7c5f10adab45', '340c49f33ce99556effdada43887269cca76f3b06cf997b3784b8a78b2b13c8c');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 37, 'memory/8', 1, 'memory.created', 1, '2026-12-25T15:16:02.334322Z', 'connection', '2', 'B', '500c54101f0728ed8bbb67e7a326efb2', '{"agent_access":true,"changed":[],"claim":"acfa67e5e5cb52c8a5f6b2400a5daf56","created_at":"2026-12-25T15:16:02.334322Z","kind":"note","memory":8,"revision":1,"scope":"project"}', '\xff970c3fe6caaf30bdd0991fe6099d436912fcd7368c592856e992cf2302a602b3c00557064e18601a92be1f2d2feeca3b3ce555e5f5337bf726fe9e08be90207fd98eb73792830255f8bd3d737132cc0b1a98cfb27a4c2adfe78b8e95a007cd63336cfc880aa0f8e51e5b536798a728e32f809db1467f82ce1f41cedc317a9bb361216e60de7f1a76773d2b000fc33128b43f1872a0dd3c84deb2ec847835a19133ab5894528c36049e66627bb2ab81b2046ce5397ae4ab1e8d94132d0cd1f64464f9866d267d8deba5a5dea251226aa2ea7dbac00cba1fb632b5ab5ae5b6a6', '7c89b7c5f8291966deeaca7acba392a9337a84e41af1b805ec0742e9fcb97c69');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 38, 'memory/8', 2, 'memory.edited', 1, '2026-12-25T15:16:02.334326Z', 'connection', '2', 'B', 'd9aebcd9521a160c055d5c48a0c7c77d', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"acfa67e5e5cb52c8a5f6b2400a5daf56","created_at":"2026-12-25T15:16:02.334322Z","kind":"note","memory":8,"revision":2,"scope":"project"}', '\x84556efac9074b8ab0974b984699407cf3b696b1562169cc50a7ce863054df38dfacd2206e170ae8f095df7749312a19405577df7f2f3bdb8f2854bea67f4a44f528251ff4b5ff3bb058775e5b7a0bb6308b43d46a53dedf4563e5d62e81f1b2389ca4b73a060fb851f3ecd8593ba41a83c3670d50cd26407db2ea7f353d42cdb7b46aa80e9f6f39ccaf444c9728e0e136fe01ee896b8e2a1e52a9f5d69339028451db8ebbf2a3cc336fc0f4dfca5c13f1b095c8765d5694ece7e2efb19e2e65d9f91623a1630780135a3b92cffca7e25e0cb029307080d0192d2957b6ee80c9', 'e18359a29c4e2eec2860b796cf93ce25f13004c3ce94f67c761f4d99c926e51a');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 39, 'memory/8', 3, 'memory.pinned', 1, '2026-12-25T15:16:02.334327Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"acfa67e5e5cb52c8a5f6b2400a5daf56","created_at":"2026-12-25T15:16:02.334322Z","kind":"note","memory":8,"pinned_by":"member","revision":3,"scope":"project"}', '\xeba4ea54a2813f64c059d24125a0d76ee680acaf2c1b90e150dc62ce435e00863674a13264aacda589bd03cff78f29326575660fb017683e05d8b54e4f84489330c8ec261c85bc3a88bb45d80007563e4b9bc1c604d7a6343dc467fe7f90c512c887562a834156a5966e830ca0079ea5d4c6a11c6bc812de9d739ce3a8927d9a8d18a7a0fc8eb326aa4ee73bb99a50c35bd313e400c198e8662afdffa05a0b2483ba32d368ebe1c8346c840158651476a9a67e9a8ff9f80aabdf9e6daa39f7e4348b', 'b855b0cf2540b928562ad11c97b1f92d2c0dc3a023e88aa80ac1039b0123104b');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 40, 'memory/8', 4, 'memory.unpinned', 1, '2026-12-25T15:16:02.334328Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"acfa67e5e5cb52c8a5f6b2400a5daf56","created_at":"2026-12-25T15:16:02.334322Z","kind":"note","memory":8,"revision":4,"scope":"project"}', '\x3424587bd04bbe8fc8bcb460533355c32f92916f04bcbf44eabc5e746ef7635fc9acd1a81cb37827eab13171ef1fd34577cea6d35f509cb815d8527c2158fe07226c30f5165ba28e6f30159913b3a39adb8787946d6dc05826314ff19fdb32549bfd207492750d02eed5f481c6711727049115a549b36d222660b1534f989fdb1ea763565aa4d0f825357c2c0c2b3e361e6df2f678a53c84a633afefe5f118a8458765941b380810c14549ee291ff8664b6a22c09417423cb31c75439db785d100a1', 'fa555d0cd480abbf68418a4a5bbde1016633ea68a7d70d6c2de2ac7481d4230c');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 41, 'memory/8', 5, 'memory.retired', 1, '2026-12-25T15:16:02.334329Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"acfa67e5e5cb52c8a5f6b2400a5daf56","created_at":"2026-12-25T15:16:02.334322Z","kind":"note","memory":8,"retired_at":"2026-12-25T15:16:02.334329Z","revision":5,"scope":"project"}', '\x948f0ccb0c61004193e3c9023b9532d88a66fc73c54c9313cbd03bd70c36c32812baabe66cadccd07a674c0942a2013ce9a44d483444bc81a37e2f0a78cc9ea839b613b0bb3d7e40bdb50832ca5efe2b12db021f7f8931b80811aec8acf78a2c66d6ea923ea9dbfc64d5ee6a0cb3c4502b956d4c6d98c0ae16348705ec7bbd6fb9c4be60be8939af831b3449cbe5b5ca7a9006512d53191b1a77a03b8b4e4e38cc5897953f8c8ffc65fff0f0a983d6e0ff423093d9a064c5a2dbf5d418799275bb80a9e9988dd6813008d3f11ac1e8014639dec13794f55edc626d808de3df6defb9', 'a28a2c177280ecca014296d817afaca48a5906893b381beb221a4e8fc4dc4de5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 42, 'memory/8', 6, 'memory.revived', 1, '2026-12-25T15:16:02.334330Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"acfa67e5e5cb52c8a5f6b2400a5daf56","created_at":"2026-12-25T15:16:02.334322Z","kind":"note","memory":8,"revision":6,"scope":"project"}', '\x95b6c21bef42b515313ac6006421b381f3294de3cddc92a351656a643a61482ec9631a362179a1278db83eecd0890ede8eb950be159f722985461ce582075d8f5397cd8a83768ac4e8be4a034a9f9ba3e33ecf561498379d67ae667e67f1934e82694a1a3586a3a11e207c144aeada35d8db63ca1b95e7c74628629467cffcfdf0294e0011e26b5b54be097282d8c3684d564c2953a7ea26d1091ff77b5a3e72e9469009829348754ec399fbb5b666f8da82e7a1c43adf7f9c80bf71c69d00fe55b8', '9c0651c82741f4272acfde1a283d2c15bc3ae29795b9aba55e875f6a230264b5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 43, 'memory/9', 1, 'memory.created', 1, '2026-12-25T15:16:02.334334Z', 'connection', '2', 'B', '8582c9a04684557d5152baed2701be48', '{"agent_access":true,"changed":[],"claim":"2d0545a8e48d7c999ac27ca63e2677e9","created_at":"2026-12-25T15:16:02.334334Z","kind":"note","memory":9,"pinned_by":"agent","revision":1,"scope":"project"}', '\x620a94d44f7aaef3aa4f22676dddaf91d384c2fc2a24d8b051450cc96bd61ea5fc020ca4afe6b3bf3b55ab4fbf45b9a5159653c8c63ae784221163dfc9baf6188229b2b8d6c67cc02334eddd691a0e0909a33111d64e223893da1cd9c7268dad543a4a5e616056177d1cb90414df3572ba94978cb1054efd4b8a5b39982578784573d8846a54a4b0711e0c7266f1b89d3cb23255ba248b7657377ae2c418824c0c460fc1c08d9a5ae86acd31ed5f90db4cfde5e21f02a120f1e12b6bf86861c6be2cc8d2594f8357354ea2d3986d82', 'd3e9c70f1f61c73509853368844065ceeaeee24b57099e9c0ef8699b33e3da8b');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 44, 'memory/8', 7, 'memory.superseded', 1, '2026-12-25T15:16:02.334334Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"acfa67e5e5cb52c8a5f6b2400a5daf56","created_at":"2026-12-25T15:16:02.334322Z","kind":"note","memory":8,"retired_at":"2026-12-25T15:16:02.334334Z","revision":7,"scope":"project","superseded_by":9}', '\x44d7df4814eafbba0cd033a7d7df13435391a9e90cf6364fba8b6b8deb726a4c3b456d97f21cdc9bcac12792672d3c592127077ef55ab1c3b92d8f08ace128954a17e1279a1ca67be35938fe75e945321c5335ef07b9e6d5cb2f51fdafac251cfa7e692b1815ffd3a62d3c6330cc406b444c5183b1683932a5113da4f691128cd6b54821856134073ef316b5e9491080a658f5e093f16c7db58a12dbdeb6be938ace0d519f219f8ad8c205a099a872588be20ede3faf61bf35e7a0e76d86eaaf074a', '344709698bca3c1cd7814e58da60dcda35f8ccf54e103b59a5e50bb52496ebf7');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 45, 'memory/10', 1, 'memory.created', 1, '2026-12-25T15:16:02.334338Z', 'connection', '2', 'B', 'd004957506c35081244285ed0930f530', '{"agent_access":true,"changed":[],"claim":"72b24d6af03f7d1170e90b12e4d0e2ec","created_at":"2026-12-25T15:16:02.334338Z","kind":"note","memory":10,"revision":1,"scope":"project"}', '\x8d0103a7b2fc15a3e77e8169c55b42c56393d306cb026a13b54d2a462a1db264d2fe0214aeac64ae7832361db65b0689d2485de661dd8d4c8a4a5b9f57f2a9425fd5d6ad010ca7d92bf21110abeb126e73e42ecb66b175067700884666318cd5944aa41594a18ea90ef3c6d3252e50f8982d9eca994fdcbb608624ae69081d1a8a2e5a2f9bb4479b12f75b3bcd719a4dfa7f9e4a1fa84f07086f59910d27ffdee54fc0c80a4f2111b4154faf908e23cc5bb261a194a8e48dc6b5c32a1ccb516b7d0a60b32515197f7d3b9e6746593a6dc600a60027f0f1098a5d3972d3ce2ba790ca394d16dd6caf5fbe2de2c5e22e7078fb1f63b624c93d2557cbc431266350500dd2d6854208597cedbf21f631e9ea0d16e197d805a3502e3e73406d5ef522f5348b80e8bf3a65ba3cfc6a43a8a5d480ad76bf93ee58c312cdc04c8fb28a13a2fb1348cfadd167878815798b4975764063f8ce75729f5fde9a66c63f7a1662332b00bfa8b623b1f9043aa3a4adf7c6c3c157e8e0dbaf52dce91bd50943de14bc4e1b55470720404ed5930f1fdc4132d1e9f7f59875f35074c834e5b46685ac401424f445d63d5268c78d38111c11d0fc93489897c4437825ae02909df09960ff2c1b542f4fee352fba57c3d8a6c62dac5e09c32a65a2fd42dec314a0e1239862f57f51ad8fe56c0d86fcd313075da52bd49148796d942ae3821a82aff4ac426c61b55ddfb6f11a819aea3624186a09e29d8e1277ab3ac3f910ce883fe401b4196c48afe56be3fee89b5140220af0c4b23e876c70647b9052efc66b3b2a17a00464539ed01c77195f83ff150bae59d0f1bf6bc87b2b9c2f8116a8f12c43ddb3dad7c7c598d30b781470c0829fbb365a908a2947e9634ac76b1ef1d9dfbf97bb5d105657bb712cc0347ba56ccae981e02e4af537238dfca96aa5aca77b8842ed943d9dde80c2abd355f9a33e0a581ec2799a9ceb05e4b9ddd5af49510c7c345027aa13020e650014be7421d12e3651000f596b6986d16d2c7d4575df928add47b50b905e2a55ded37d82a2d24561f145db9e9cb525d67aafc1b4394b688829178ff00e9210f410e8d30f6658d0d64fde3a8aad23d7bdcbb82db024ab7b6f4f8df1ad654341ddbdcace9b56b80e956e9d6a34aea50a8d0714fc662c0984a1d951d7c609425b70f5fb669c5ce0504c3f06d3134902abd60e4065d1d2a4b1c70899ad59f8fbd72f7a65ab6863d082e5bd7003f78e367e59902430e5e6cefe6c03b4880fcf5317e0cf6813ac8870c2c0538d53f2a6ba6a505cf73b25af9998ed270cc6bff85db0ddd57f429233fda1ae5be069392a1feca2b8b41246e7face2fcdcdf792bcd430af9c78a8277f925e934a9934b2cd23de2aab49fc13ef6cd52e536429657391bf25e449bf2de5a321ecc1d3898115f286d384c68fe534896c82f34ff5fdd6b3a1f4d3fe21b086dcf5ec063cf07494ad6462c50e08c53dc5a84b5c11ddcbf4402cbd14b09d61fe45ccc275b2788dd8f500ced70b3a882506c440973a1e87a95d53bf6bec273004e830ad9eaa6b95ee5f168ce3e7a46367800da7d23022093cedfd52fc375658902c021400397a5a85b8a4ad27dc46fb13943852801ddff823a48f130744364a447a0e52f3bab45d75486a37e86ee38ac5f93f9210b57f8e7a36349a9d2bf863a257a8cdf19c157540f4590db3e6b17a909cdead19ac84f97e993cc87e8739b3583b24bdf2b8aee63257f43da0ad21c957ab76f378e26cfad8ee24f8458566e07492343b7001bd9df2537d691eb7b0bd41e1a8d9eef1a5d7b09de2b06a459483db5fc01f143a6a3dc6bc3ebc6aa70a9d6b327d1cf98198b3a3280f69e7e054ca1a397256bffa1e0c87975757a26368963c8481e9d89ff6dd68f2b285044e8fcf63198dd5e81f73f62aa7e73cfc7dc81cf381fad062163944aeca172823e068ba9a47f4cb948c0a55dd0a1df3ba5b50d6a2ba2f5aa9ac800494f6181d86b7a62ae76c04154f4b7a3b9acd4acb03f8a73f3f800809c3878ddf95dbaff4b4ec5349b2346f4011533beea3663d19e364828128aa6320f5732ad5c9751b8740d3a3b14c5d2a1e87a43ee118591c5317f10974efbbf511ab5ac8ed93411afa21bfdec3efa979466b3174a62bd22df31e80c7620cf736753abf967804e4694a4292b4bc94ea7e9d41a954e2ffe9e419107e18f4a63d862843aec4b24dc83fc7aacc28661ddf975e5525c0406b44bfc46e6aa8aa7669e56ced72c51a4d6187bc9d79f6fdd300ae78b42116eb54bef24d69c6932d8ddb7f3d560a12c92ddcc7b0b3b294e7808025cd9c3a4070eecfd4c38f764129cbd19cc229cc6c2e8234e8222b8336aed23043d18be11eba428a1d5642228fdee1c31fa97b561d06910f3bf61bb5873228f587f7d3f594adba5ce62a9ce03da674352936d20926812e2a8d6494c49732b4a0329405a7240d8dad691ce31546aef8191aad51c906d79e8bf62388dc21212e54864b0c7426961552f5dabe0d35b35b2301326a208f8d80649cabbe5d639e20d3d4d450bc4f1dc40755faca50331dbd01ce41e28d97c4f084f86ea0db52c29a07fb9d05b3f1c723232eabf809306a69ff013ce886711b8c7c1479f32f7600c7b663369008ba1cc84bf7ce00818cefceeb2f35ebdff34ffdc2a7eac962380eaf950bc553430d65c52147ec39575a03e1e8635cc47891d2c1a301ab384502e0fc43081a8dbca1c3af578d0cec5bbc9c0e126b8db37232053f5c96fc824597b987f6d5d58ddb101b0a1169387ccdd8ea8fb1e541f1678ea696cc8f96ab8d301c1f4db77ce6f67eda3000516d6c2833dfdeddb01c6ebc76c410961efd8ac85ac8a71e25a86e4b622a83b523fff65210a5cd252c3abcd6683ef4854c2fa6c944f9f068ae9040d09bc1f68e043077d23b16ad0e53008cdcc8809ddec4101fddc86b871d9db88dbe536e1993558da62d25264a020f484546dc7ef90361d97892f13860d4f33bffceabdf92d632872179e974a759e4709ecc8c3ff64a07bba2d4de6e227f6d3d5ea197083ded9fd2256513de7d7f50fe9086e57176f81bcf9d791abca55b497b4f9da8c7e5819e493d30ff73eff4744035b4a6fa9e3ca38053462cf1e2e1260f004efb73d643c643ada32720cf2b0040bc4b97d7e840122dc36433c31174a792eeb2debf7f4ac0a27ffc092dbc927e656cf3d3341aae9795fce3ac827ec2b8b12e05a8d4e85e5d8ac26763d82579ca6a34889a9210fa8e20ddaca2ae80abf7c7682a1b95619761151269d6eda422f8e95ca22ec1f656d4fa5b8b92930d1dedc4e5a176b00516675f942cbd2b10ddb69291561c184224bc8f378f66d8cc32a1707675066cb40d6f6b8094753b4ba2e35d02ca6750f438ce3cd871b0c12090cf475f794107f00976df106fd91878983f6ac46d13bb5f2fee575f0b2a573a9379fe73b27038a690e9765d5a7aef96820906e26d5c37f329eecab63863f6ca96f8ce89089bc2617426708cc4ca7eca8275923d1a873802bbe2a5874659bfb4ce6585476c9aa301039ede0d5ddea5780087fc1a2bcb994566ea53618a363bb0841817221c6b1f18f66f0f6abf4ba74951faa9aa1f9b9b6edb12c7db80c93654b5ed0533b0ae9f8ab538fe10cf14fc8c729524847248cb2902327ddbb8d76203798ae2b6ea06664fd3a1bbd2ab2731a5816d225b7a5cfda5fa569750cc757e693f32b1eeda70820812fa98288483fbca009c7bf2d8c69fd430c010c0da01119d864ce74526cc84c0bbe74213d6d50f7bd2e01f8411414cae820d18395dc000fb8e1f0e76868b74635e1eb2b07868727b16f781a24f90e5d9769e077fbd19650156ef8018baf01ed2dd2d96be7a970302dede2a312455f726acf5373a95ac6e1bf48be72ceef274cc0344035aff3f6e5ce04fc29135a2697d3e608fb354cdad7685ae24f6dddae5f00cddb704f5831a2e80d5ab8e446f7ff5f3568f02da3082ce1e7c7deb4020a0f645d15c89c25aa6fa0f745edc148a1499daa0b6cacc1f8d4cc7b2b8f165e3111c74060a5000779ef075909532d03b208dda318e8983ccb7fe943a6d609cd21a65e95ff4fe28bc5ccb8a308a3561a1d509737e1578f0701dcddc4006e26548a54e61276921eab4d1d1d6c51fe9e2c3999037ceb2a8d293a810ced1807a20f7279c345e84dbba35ed5614a0af94d462d63fc5ed70686650c87b41915a44ea0e5d944c8308a01e3145ab669ea2570ef17fd242f04701ca95eb0995a654a5d3f937da83596e41ad3560a95ab3cd0f1590eec84a38afdd79e3385e71ef586788966374f8209be40b89c6755a86381687b91fc8f52002c4df7a1942023e7a6603616f77750b2bde08630d994e61727b858601a5468dfe0d27a7111dae7217e532155d06b8f8699b9cfd07370a32602edd62c50db055ebd1dbeee241facf87f60a2cb0b222992c88548ec241a59dba4a8ffc6d1b39239cab0c2de39915dc1704121a6d901cc137f9149d3def960e486a753689cb82ef5928d4526372a36bba9de67cec807f314efdf56682b1643f8e2569f11468628a3fc89c6aa169384d529bebed67f4c7287c3fc23300528cc289ad51bb2e8279c8def0906edf589e74f0e28788b18cfb51eab5d0df9a16d2a5115da24a6c238f4a5505eda11e244f4c4b7c32cd4faf6e5ec0645fa5be1aeef0ba613eb8ab0d4fc95a42999d2ecc09e4337c2bf96d729ccc88c1f383a1430d54b9f7fc2d7cebb589b6babd496844d17c94cb42bb74b94feb8dc23740b871378a29ec4c19db4f6a0de3cd39968fbda1f73cd8656c13cccdba356f21fa9c1192e0eb896140e6175c1d1cc97bbe7e74b8777c7e70a189d84d7e7ad534b922284680ab2b32f2ca2bace00d550e5032bbafe33383e27e30c8363f32f01848c25e490e591c04edf34d0e78ba5c519aa08cffe377914da1a0c2ef3f46c32b08039428b84ee6293e411761f6d805e399124592d1012d3c252362cecbe7c98c830de9b01b0fe1f9085e816a5bd4f3b1df38a164fae3d1188f41ca5951840e96a3b461d5d253aca0196f0d39d79a0c6793e10716ce37812f1232d1cad8b7ff628000c3ac6e462246732bc4b45690449c7cf7e4cd8d24ed061184ae70468c4b417b09f068f8d6ce4c01c2addf7d0d76dd82c7f626763cd199cc36a5ffadf625551c441991127ed6d357981ef9c95569f899b23d54454be3e0c804565e906d1d02b6592ba21b79417b2cd139b6a24a70e5613c4605245b815fbcdd3177cf1360931fb031ef0f1630eda68796ab3bb8aaf6451e7a3b0a074a8bd1e0cd5621378ef3b40d79ea2deaa64bea84c7e7aa45dea2081dae33ff1cf3f5b83d8f8f1ac846ddb39a38b57351323e61e72e51f94909d16cde88060861d2eb7cda1db9ff3f76a92740e09ace70190f7340119a4939bdc4906d26b54390c8684ac8d81d2a0b4b9ad9467cee853c86619e5e25b195352b93acf9ee028b64a110e4e77eaae26e85f5843797d4a53281f485feae9677639eb8d26b4da2f066e3d4f90858baa046bb618e419830cd37d22931b947c7eee3650d5835a188c6ddd151fc920439543c8669e9cefc97f2ea5603e7fa72624ab2b04e881aa7ffe203005d38b26dd393c2b86f3e2c976a3b5a1aca0c224476fc6fd775cfd268bf7fc94e5aaed0c942688b856d6c3b28aa7f35fd6a5c5d630a6607ea754fb0be91f8eb6756c6cc718d1adb36c938a4b598ac83d65c14d04c3802e462dc7a18e76e432714d974ba5ba36bf5f68713353b4fe3c6ba33956b9ba17624a21826a9356a2f2c46ae63c6ea637db5d0b7902978ae26061eebf0b38f10d772b8ec5969b4da7ba3fc1eb0ac49cd7e66b94ca8317a405482871616b653d0702df75f6aff1d4d0a6e695037fb518e252c93be5fdb9b4d8bfa2115d3cd8fd525fd9fd93d67183813775c900b2fe76cd7ab9ccd9ad2291953dd018e04916dee3866b8a0ea0e5478d7c6108c960b3e03f781a641edddb7c17d3d1f9561f6d80fb6b262e1d177428d4802adca83596e71a500bc6d52ee436e5e86660d4512c0dcde641d18d338e3504842087c37a384d676695b55b36b5cdcc526783883cf302ea2748ef2147cef23fa50515170875969cbdff2cde538dc2b3b694a904153b995ad892472ee58681872bf6f62177bcf986c8c1311bb9ad55ea85a63728f181f4de563ef2a65d62f9c284f20ab40aa7f4a3f5b843531b5a0edf2934e112989f5a558da988de8b07be268f3e02afc9c8dd1785e79fb13f9d1e9df0cfd0650a3321586e6e22a2f15a4f63dbd4a25bec932ee8afd285d21240286c5d8af92c27fbdd3846219093d1cc0d4da7a8f13973c3c15769a3fa348fd7535a7a3c478947c33bfb533e883a2267078578433fbf018617376b5525d89b1077d504fa39f6387761a3222d5c6cdacb3091aae4d6d8fb526fb282ae37ab9aa30ff05c0d1ae78f5373f736f5c3ff7bd356b49d5f8d32d8fede5b146740617cd3c91b1c79cdd2627d30a2c9a528556067b4307c0e2df3dab43f6bd536c3e9f16fa067a39fb9f145bed60d41be6c00883fa898bd13edcda2e84da4ad2b432ebe04ce5cf8c0eff0db60c3d99b13ec41257ba2c0e5669c2b19a52f1f2f02fee309b09fb19ca8b18b852f2818ab5bd121b69b38932806fbe9b088109e9926bdbb1ad079a2bc09a9338e6c0e680bef498a38649df3c0a36eef79148c2aa889c46c1d436620807b381085604aa40ebd3af3edc5085b35c785e300215fd15e7a3707806065723222568f9dcab853164d55a3817059b1605b775014951e9dea7eac2f23386a708206145e556c945de822546f11dd13855bc82733de31fc6cad4a6b24e12f8039d9727592cf577a92cebccbc6b1f7d832c2ad597aff901a6108605b7d635ac69b68de64779547f70d2a978c02a270fd988e9636ae83a35460238df6c4b75c8b47bf5cfdaee215ba3b9af712c48ecca95a9b0603ee6d989fcc8ca255c6713556f99c4f6ecf403b14bb9dfb4fe1cd7aa4f7ce73fd35089532dc9f80d0d5251ef42357a17aea4862387b64a0ef918232c8e3c12005c7e85ab82c6bfad9b535175361845a8925ba5e473ee1d86bd51bc5d0a2ce3c14def5788e17a086313686c3a40a6bf14fbfb4171c7384c3bca1b87b4eca2280dee598ea5f31d9c45ff13d9aed70e9c1c6a58c0c5df1e89bd4ae30590021d6f8f006888d564ede7865008cdede160f454ca9a1e0cd03f9e24265ce505532b3d3d3be0c4ae05546c4abcf499b52ba335e37f297e78aaec0ae4371726056a2e52759219b5664b83969d74ca5fae5e1eeaeaf6e76ccf1e4811264fb79e559070d91ea585bc193b6b04866699db6e618afe36fb8ce1d0deef30eb37fa29baf93abfa39f90ee2d9df2906bc307697fc1cfce55a090a92761c03a0747ff8062467b378b5ec0a4b4be9d21dedd63e6c31972b1ba9ce5ccdbc86b0e525ea4114b3e1b554cd45526cd3a26b08cb7a5cedcca60bd9dda56c0b9513ed4ab28b8b469f67294b78dd28de1f691f7d0a82c0104c03285deb399b9e86b92f69ec14ed24314c2b24820f4097f526401f41ee47b5a5fee5c4a517f8f5ee33e251d2a3113dfd5d08746739f85db881604a339656038fd20fd6fabc39993701f9b544eccbf44d775cc7a3f24e30397630e3780bbd14d225e2ec817ee299c500b27e77b2f1a491ced3efa4aef274e4556f56a7889417c14f421ada8b65085acb6a25526d8ce3aff16c1c18db0ac95cad4e621871e4354d128bd3b541456ec5c72ad32ae81c299e3e1621eb4072c913f3957af17b5f7bc65867a645feff51e26a6c845d2c1bec96f0a5d6cabe5b8b1d9f099b441bc713e3e01b09be20ef8ecea02fa0d4a3e13451f14b83d55cc9b6ff5b3d5ae0062869cd70b5bc6f2b172044dbb855b6baa24fb2e29158d048ee198871f58f39d70181b9533c25ea985935a3f360c207facb16fd1bb15ea7c01c8f9a9b8440ccad5546b1b4b8da040a9156942a66fe551e6560f83d6d00c2b0fc0262a55b4787aef8d0ee6ae03748c6dd6e6905075e0ca030990256da13e3945b60fb40ae84252aab9ebaa18edbccf976232fdbdc34ce4125cfac7db3240417084c3635cc52790974e7cce3a60a8a3e3f1d851cd0bd9ec10e5837785b740a23660c0e47053a8927e9de3ea4b5f85fbf350eb0336ced6f3844c7ba59df87ec10a4803608afa81cc3a88936fcaedc56f8657317f65df278607076129f10c7fabffbe41ebec1c3edc9b88207f3c3f493b45d3e3ae7218bf248d189f8e0191ec44d66a94f28c360d1125bf31e36470de9b52fa28893629db816eb085c369f9a8f37aabdcfb5fd9a9d4390260d61fd1da4f11cf6f9be1e37b1fe871c61a9c964e66a0c9a881a660129aec8097805ea90c8569a4ce8fb3d6a977e64f1ec21fc477618a1530d15fefd293e127df323c2509d6bcd1d965ec8928d6ef1cf2ee6fbec8e210b57139091e99b4093909dce32e66f91027e7f24ab4f60b2effa385d4f083c944685d97e4292e7639cbe1849e15d3e265e0b0265b82ed7c1bcd9e33d15e4690149bb62bde6ef3725f143b32d5e9cd4eb76da2f22bc0729a28b8e241e3c95a6a01adf79f52cb5095504f7c2984b3463b6a12bba5e6974b80f8f8391120a38b07f72e355672698de0a9ec0362f89308a2ae95668dd4cadd8190725c61700213af7f06de5c81282ed2baffcd3da66cf99990908ba5a008a25e29ce97261dc990aa7e91929e4de733ed8a31cba799d4756a7aa807f17aee0d27dec5ff763257c2c99d06530c973f3ec71df4d82a52d4eb82419ea0a6563dca3dc77db1f77198b3fe5b8cbd4999282e5442ba9401a1ac305559465211a9197cb9e4a2ab28d2205ee68eb7032c0aa12250821b35ad8829c941cdb5228012aa5acdec9c1b46cfd1eb07d25b400ffc245cf04cda75e1cdd81f09a9a23eead494401528aaf18e26cd29f40a2d76fe87beab1d001e0687a369f95a8001c2bc699dd018c06c3f4e5f1c3482b5e8e36d73aaab691c022184ad5e9d130a47c13403042ecef1e1b2b7d31b6bb2b124fdad0d48631cf5c19fe4f4a95fdb43d8c8bb92b8c9476abeb2037bedcedbb286614eacb21856e8929e02ada8efb56d3746fe7464825d04d5bca7bdaa2c9ce88b95ccd4aad84b86e13e3fd5f6203487b9e40ebfcd0601961adf95e92ba4706af1faff95714b11af283c52eed9595767addd4283d9f22c24e4c96476214cdb27ca7809473d4dabdcc0322dc7649109bf264aff7e9cfeb2ea6a78d14b7b6d4bb552239219349d3632123cf655702673609a3d2f8ca279efc9c31ec3e047ea5e6c0560429ceb8b773a771c37e56415f9188f3da3ee56d71d00afa07eb9f5f98310f3fef2fec8e1facbafc0e2e8b68e21d0263216867bc6d3bc10e7fc5bd46526791b93bb658c3cd01f20cdf2f1b0be77c2cace45f9ecd98578b38d92d95a4d85c879b765385515c80736cb494cd531f8f1f6cf68775a5ef9c289d20ebe91f06060e14738a643a06d4c5c552465c39b0d1f3699aaed6750e1318bc517443d862ad7247c69aa9ab60bba7fd055be1afa5b865a6cf12eda632df661448cda6203d584bcbae1f1cb543810411444ade767be139ebedcf60e33381b7a3ab51c33b5f5197817d2bdca78d9629b2579c69f19e049e66d13e728371f31f9599d56f56dcbde5869deaf7ac8b983d03ce907ab1edcafc87217f77558c19d6c92a2e5fec42be87a4a86700b7f7e789fa9a5a13849864c3b6493158108f87d6d21a1d1be7cfdb6d0326a4ad6c801739a231e3c852f3657ed7ac61d0290eff1fb9e5c57ec1c1dfadd2378cde795e5df4934d8a29e16681da998f183c02191dbe32ecc65dbae90efb4a524a5735ae4e90ff00b17972fe7329347373b8984ea0e02a83c50456a9d40906242482ab5949401973dc02106316bff13294e8324f58795847e65bfe77c69705906413b7fd114cf100647a30f1141e34fc4652fc7d347b9c84e68692e3f5106ee43b3267b2dffe9074ab1c24fea97d66662e60a21cb66342aee04a826192ad4580d3dd6a7a87814a8937568fb6cb566ac47055de9b9ab83811644d52d13deb7f8eb05194e0443bf48954035d7c6ed28f7371e45d1036761989c57a4d3bfed8d1c05328e23135dabb54bbbf268bbd601a88a8a09281f86f6d34776afb44f0499926426b87d29569c17e48b120d62649b7cee9cefe8be0c2512cab4503b7c18fd4e61d8c65c09957a6a5aa6b77735f29a9a168c0b72c414d27b453f21d76628a9048e9d7238cd2fa6c81ff7bc2704a27c8535df4b3266c9cb458fd0c053ca9b8c43c07a669a8c4e6e5c92375e234917f36d8fd296d5efa993ba3c89c8b5bd235ce49ab2c91a3ccc07071eff752f6504b233f0a3089f7010efe732f422e815716f2c899230690c71c019310600b533797cbc91bf111cf9096ca47f8e3494e4a4797d74d3701758323448c437b9626a6f42602f198da916491eff44233c891acd833fd0609fd1f3acd785a744970593324c0aa539225cd80bb1bbcacfa34177c2b0a206e90d3cede111df37a1d2f9d16f7a99be60bd4d2f72080b3c2c09d6f04f6b6091c2937847cbc9fb36feb1fe86b1efe79b4819de6b70ec2e877ba1689cd95128bcffccf606c0152074812552dfeb307f88653a06abe28538699d20ee64676ded4c6f244335a1294875ce16fc1c4b90cc551771e780aaaa834c9a859c0e8f05ffe3006dfb26408adc3cd89c55d9b793b66c59b273e4a8f09212995c6576dcaca5ad733aa5f8afc15e3b78ec6af253ccfd104056c696c1a5b8db83d1667ad2537ba2455305691ff93f97f875b26a95e3b35e56f8a8a6bfcfb02422cdf3d9e44103f89e1010ed93a1dd4a4ff7bcabe52ec530fe62ef37a832dbfd4204221eaa33a9b56277d411660df76c09107c4b91a9c44c0ec86b4d3a4c181d56d33a090661f039dfce8bd025dd4522983c59736ab605b06ceaae0faea14610948a4de81fe97b481944b5a93926c2f70e603d443a2cac69355fd5e91d2c3e386b7e387b0bdd9cd8902661c9d50b84452bfe15cd58defca2128c7eb31ac20d750c289540d5c944d6c57ea5e9894e4336f883bb46e95ad91ec8f7a76ad657a14bc802156b10279c1dca4d068c82e0c61ca69bb8b0f58063b52f52df8e06b2bc635f0295c73a284883dfbcb163a276f874963029fa629c2f88c7bdbc991d2db55de3d735c3c7bb6e214aa67bbfb8019cdeacb6648890bd567166547a975ce6f473a681782380ff3fedf1dd8220fd75e38ec61e7e9486cbb2e56d9383f153131034706b7c5b4de9add14b8b57fb7f9db75ac0a1086229b1d43e34b60f76e30c08a55ab820bd557a12409e9bc86a1802fc63eaabd0feb2a27d9d388a1c5f10ebdc19e941eccf3a2d2dcbb1a9f24c1360d1c780dec5fe9a51d1559e3ffbc14cfa3ae0d9438e3064f37fb6090f77914aaf95e4ab494be91e15f61880453d65497f07da31053c5c95cc85d3d22adb602a4c50f0aab3380a35848b6125eeee39e040503674cb31e0e1c3576c9d216562d858688c7a6c97c9f67a24df07739c7a0ca5b0b52449e612999bbe3b5d91a775cdfaf831c5f86d126431c98ce6592d9774703ff09347003e35ac6778f082a8d4cdbfea9222699e443022628a23b5ebcd42066432de332bc707db43b4f0d603175a2fea77e9b6c2665bfd26b951708d5c8034624a809438de1eeac478cc0593293e40906ff36087400bd824835f2d093c51d0ba22bcbe94fc674de97ed2e444df97c1a15d6aa0b540c2fd6d7b5e7ef275a40dac1c522636c7be1fa83f1eee85bb4eca213354960d2dfa2d756643f56a2b9a90c6cd86fbe4627568b8b70c6f418e9dad18a3053d1764930c251907f0b3e809fa6c8c672e08e89e096699ad0dd4eeb0922bf49b21f7a91dfb9704250eab359bdcd591c67e5f150d3cb68d2da48d38e251227b254e6f5659d168249029d05ec5a34ce2e8803cf51d18f3cecd0cecc60e5e760a8d374e0b5c0322115ecf3ab15d89b335178b395f36169c1cd0a407a51a683c5774e16eb096bdf8c08e2a80e96ee268f0dc661a6967a7d14654aed42322676fa48f74fa53c1cd6014d4f016290d8e8bbef133564c0ea469dd1559451f4cea73ae0cc0daaca13ef1c18dca4f77d4f224dcdeb48a56efc6d30c4de4d71f52f1e7d1debfa35312ad4f2fa3f0774549d98ea918cb2f16c48db21a3d22a5ac44571895cc23676cf7533f90c64e2d9bb0e524b7e7e0eb8b535f6fddffee70a07c4ac1abc85a2b20394f70256f0f540ac1e284e9c9ef670f08fc7a1afe0a226267b701e148730a58596084457fd8b5c80fcdc1c44f260bb1c895e27941695b333c06ef48bf528f648f3f6a1b461e8e1a58a00cb62b4d70a2a00fd62b11ff6f4039cc7e44727e983c4fe7dbd2083621c6f06226cf21d4eaca5e5f33d97cf52e7585a91fbefb9dfbc07e2a513c371fc218e1409c109188f620ee0f0d8e6d17fb09290eefcc68e1433b11bb8d6376fe94b3e7046133d16256be386b83acff467af5ddcd41ac197f58bd2cb2331f3a09d056541a73624b6783727c24358fae5b30ad50e7f35f2d2106e86bc947d93882f2b0ccca598a20736651a75293bdc079ca2c13fd72d725d91c3668b83c70f1e16e90864dd4738125908c1035cab382b69237b9a8922e3ee3b87e62ba2083a2e9304e2b7037deae3eef1b175f720014eedc84626aecfe0328f63516bc1e3a4aa0bf2461cddf4d00459d058f5e76cb812fda0a0225a7897882b0c750e7e3c5f5baa9193a07be56ad03096efeeb78accfdf0ccd999bfb978e79b8059ec246c8f6ef9172a32eab58cfd01dfdff5a45d35488490d79005c47f1ec7fc486e61ab95d196b0a1e05470127d4013960dd6cb21043fd82e14b70e0e94a6fcc80cdda1da6de869c74fd473e5111b89dc331975f00578698cfc71176dd15df4458581878898fcc847f543af8fe6759417c298ae4500870e7302fe75a6ee52268a1a81cb75180d98d3debe993497f883cf0ee0cda612828dae3be1585fd32f1574c099a8f3e6ddca9d1218a3f2d2ecca22de97ca638f631351cedb3a17a7c4679d6f81afda68cba5675288f4891ec7fbb75faf08c9c90a66d40f1ed83970bbd1042b926266fdc655b60220b924717166775c5ed245dc1a15bb912e000254d0f947bfca40fa86b16f9f680e7d2d19c5e8e6d71a8bed755d408754ab022ea24aaf62a7056f70f6b16833ffde8cc0f0b3a8da883bb8f69461a7d8e45c022f92c85ff2d47a953acce5763c6c67e2a565b9e700690b5031179d45d2cce8c053d373d5d9f6313ec750e2325f876e435a94cd0def397a4f46a5038a6a13b9559d3ff1215ec1954a1b2148dc9bef92a1fbaff3751d9e55d3a45b33a55d76853e3545cbe467c5dbd9cc8001a6f7ba4d229346b5e04b9a81b5bd8b3197ab6654995650860f28abb02afa61e386c4e746dd1d5e3a8dc7dad498e3f9df86fb6c7a69037c40aa145f4eb63491f2f919e20d2e9665758de3329d23e5e378fcb7233066d7947cb491e68467e2bd39bc04d0b7caf83dba974b726472f5c7b75d0a8ecdc31da3313325e7f8edabd06c39b21440d3d7d44437afc9217df6531dc9fcdc9e326b48b9aeabc52ff11ae407df0ccf7fc455ecad4abab2659487fa8c2b2926fbe357f74c0da909e34ad2b152abcb0e2980ca1f7d16012633b64c00aa78e4b966ea7d00fba73c6e0545c67a5a8e46f9846040d473d4b62b1bc57576d91aee8468f05ec1235cd16e29ad67ab3066474e68fe2fb08fe92e0785c3e0bbd013a9a028ab8ad2ff76b321c18f80dab49844f64463cfddf00253370c51fe007cbe07d32a015ae281a6e529aff277bb2b91c6873b2bf484db4beb42a1bcd4fbd397f2a21ecedcf9ae1b371ab897ff21a33bb1908b4adbfddd344da45bb9d63aa4e8e4e26067761439b2738df262172cfbd46f122ffd79026d73954c1892fdd950bb5d05a7d9cfb8b693fbf0462efc208bd5a5f1e3f758b017a38db117e584c95f92ba665df00eaba57d3a9af73a3c33fd0002fc856f4ae399569f3225121c26f3a4c298d59b501a362b432c26c50fd1b26fdbf2268e0d827b9b2421b073e1a82291dac2f725ffd547ef38d45f140266a8538ce0425faed45863c632698081a62215b5b34365a472e6ea1f5f3ac9afe306e1d076885c67cfc186b27d7870531ae0caf87a88fc1d72d4104a861c07a997affbfd8b18d1d7fa50561c1177230858d59bb69ecc681b0f8cc2d3c7caddd2451c1bd321db84d54679db8dea14311f1968981d24449b5bcf550419c3e440e6edc4e92d0d4135738c05a8006276981e3e1fe72f16a3886988edd0a17beb08215295a567f7c286106aefa3073b4e1694098329c5006eae3a9b2a52de63cdb33adc2a093c851c751c409201b888830302a564ccd696be2dd484631fbc28fa885244a3429d423e16dcaef273290628e179f2a2d38b42a8acc52f3ebf0a6c2c2c36fbb4dccc10bc33b71d00969f3496e12431c9e9588a8d6f8cae58a43f42baf39a7858118e0c7e8a25b1c4be08705b441f4fac1389c8dc55201c505b8a949114167d6b1a6a45e6598e4fabf9a32d591e49d4984c0f47199afb2a726e2b0ceec8de6b4d5e20129d6be061057ea9c3856fedd349be397b1c793c63c3be16d2a18bccb0f7e4e42f1de908f3eab9ca046598a32a9771db3349ff8eb591d4a2ac8181dd0e8c4ec99b5c2909493a7e4e329a6729c5ddbbff17532de16b66a6cc5d6dde235f06c9723c69bb74787044e7d2dc77892733d5bc8c9bc9f1fed280bf8c3384e73e1c131efeee6cc76419938cb936810abf83c15361f3d33fbf3e265680dbbfe2047e632d6d4109876cbe6d00cc54bcfab29f7b0c430f794371562e162e8037689b0e6c94350af5415dada27c9ed57ca7e0562f8731d970dc6994e9bb1f453c12069f8bba96b0337e8711c1adddd12a47268c0e8700bd1b03610fd9ae5a86972dc6ea9e30f18a5e1a00c354019c230795af0ee96cf4a28162d47d82fbe80bb0657843dcf5b5df95ff9ac5bc9d8eb34e2f0f7c1688b003b4c60fd4753f26d1fc0d3513cc6e30396eab8874f3c4bc8e1cac9c74f28c8ca31087a464991ac95e3b907247577996289ce1a6227d440581fc7635f505899895ad340ea31f5e9a7c50ca2bee84d576c503953b671d31bdb345220629226773a5809e7d65642fa0aec1081a8bca17d4c3ddfa14852f38e5ecddd25f77ec3880206d20a5705412d1d98113516fd2a95a2541aea8bfec0c354a960e5eba28bfe3c0884872fdb7bce6e78f84dfabc5a1708f5b6da57b8aff21ef857e0a2c44bc55298a1c8d522d295f7a034341db57d0c4c30858cc82399d0b6763cfb1c396330fbf7620c63b825fdc2e3210981e975487b9d6cbf2ce4f9dab341d52f4dd546c01a995d2ff209e9fc34a08b269fc55775671fadc5ee89484f305738033a42f2d0c1041c3732c2ed87362dc92fc58f6cf5c488a0a8593c8e21da8957f462e6993e59722597e407bf373e72aa0ce2f3291e86e0b3cd96fa2a877e2c60312ebe0cf07fb101028554b53a5ca6a2d21f860c547f998029abf88ec64a0d73614b6a4471b944acd705bc78feda72a83c5aaf69e64aed8550c56e74c6a86dc5049247def010994feb7ee4f59519e9d3e2cab077818521a3122ff6bba637da33bd16a7473703ae7d3f6bed02473b01c328926a1d99ec0742af15a8e71d6af1fff16fc26ee8012543a5aae076982c647a5668032d8eabdfba5b5003499852ceb82d5e79d26c2dbb1b1be7ca6812f0305e41090b4c60a756c0a88bac5a49552cf117c79c9c62ed11cdae4a94a01d1c83a13b46d1bf8f965a8de9e52d845da02673bb472ae9350751bf77a9f7b65b9778d97942fd010408ef9376e67930b75158534dd9f2668823cf09860ad1c97e9db03a987aa142ce90c0e0de520dc03a8ed48b4c8a14da83309c2f305eeb382c479267c4ba2439d53a46b193f87bdc6a1d374443ba770188c2ff7abfd337f86ce412ac73da27c377513c6f41d0dde625e4ce73db7f30a2ea2762a6e2839cd08d96e8cb71842633b4a0fb3fb7e0940e7cf5b3bea2814c5791162b5416a5ac74748b88ddfbda5f86ce8eea0af7976fda60dc4abe9935e4af536ce44457eb7e3fdadb89f58032cfc175ab8bbe42812c751578f77b308df32320e14bbe0c77fdc465e359b1b6b718d5c3c3bb0387f10b670f3472946558ad24beb83fb6942bdbe1f4365c4bcede8a8fb333515b803dfdbea6bdde4ccd6d6abc9d51a566cd15d50901fc005346e135ddae727909a674a4337c9fc2b9125b1b6322bd99f600c9c344dbaab960b524081e172271a605734935161b85320c56ca767b663c1f67a0af9b28c29bf92a13667676c09314bf7dff64b7d386468073bf03ce23919b6baeef0e71506dca5c5088f999c17aac49baaca25e32427b05420c7e61745f119129b458691d784817553c787dfe458033e092d4382704081d2c73741244c63567f3074d9ebec1372283a0b884bade2698fb3ad4106ebd9db0acf2942847f8e7943303ebc9f73630185759e0fdf28a4bab2b31901ba5fedaa32a80e5f8b7f08521db67b3dc1c7b259d439cd927e1cc4ce9859ab8e0cd99e0097262fdd655eea0bf5eae9d2eca44936cb59fe8f7d7867012c2e9bd46bedae8379c7e0506be0d4d4d266e90c4b1ad463c1accb694783ea2842079676adae5cd2a233c6840b49a0123edbc6afe8f27035a73583c2b50bff348a4f8b5ff335f52f66859368e35aa6d6680adb2e0f4fee135f12a66438203df441696031ee315ec56d2a7d66c8a4c36969bb6a3ab50238cf5a95afc0c01f0e87c81e384b9281e83b8ee29fc320e5e167c7adf470b8a862aa5d873e0b20e10663884d795a97047d0a110579729cd9f51a9cfcee6e45dc724f394ffe8702b80acd85ab605e1a128526153c81a9d20cd4ca07e9342d08408f4b8337f073070af749c9b09d3caf66728ac0f92a1c610b0d376849314a8b7099638943243f03fa67e96baebcc6f25d74a80212b9db4351597c79ad43c6d93c5fe09b58a054f8aeb0b3a7833c274ea59c5891bd46623d3b76b84870cd31b099ab2b0eeaf5c00e25eaa070255a428c11487201693cef2c8f8d114b60e8139ae53f852a98295f99a1c66eae3f58c5f2c07812df90f3ec90109015a7f79f4c307a332d2af464b2055af5d3cd76493a7ca1f905e9c34dadcf84f7e91d63058ea95ce1c9bfe21b11ba6e975560de70cd3782086f9b1447eb54c20ae093e41739717a9dc171b55e64b523bc012a5b5732b6b550258797f35a9f84801d456b4c2b82532795f3ec3a2643d937c6dac00f0a38071fee70448e69144698c7fdfdbcce8952fca98763afa8256ae8096a409f1dc3bee3e7180f6256db6e3a0c6e899b8f8ed5af6c2e8101ebd30d6b176a62fa1e698565aa1b2f116ca644153a104e7fb29483d3ee9650d635b8878e7a4c716d9151a5fe91dc5e0e0d2cfcf7e8db748765b291f2f127121ea02097db917b32d45b7953928c7d19a0106ca77591d519452c93ceb934d991537a13dd6fd1746f5a9452f4bfda96d075ff67b5656ca6e3b9a32e81eb3416714d897a8a46e65304ff7072e854bacb9ca3058583e68587bdc55e762fc16ec2039c4a535c41377a46508b77aa52d21677e1c87eca853aac9d26dfae63207257f3b8a0bebade7ddace06f620ae4f2feb5e90272be846e4892d01840b117ae047f8691dfefc0c5c2839aaab4dac10ba2853f14ad03ea9849d1f141df780a5b85633857ee16d8d3f9303bcbb91e640f979f7d6d956e62580147977392ea7ae9b580dd31bfb32ef52c074a23f95077bedfe7d300746347e8e4571104443e12ee4c44b9f689eab322d3a892c3b38958d341a116aeaffc37205106b14fc0123260ea45342937c9eef96da65ff9d9a0e9e0cb1142da3184b108960b7ed1db8b2b13c0e9c9658ab1b3ec264e2c076916ad6dedaf87f1896b67ac32ff1baab39d665768986d0f3e5eb767998f9024969293b04a62667337654c508b3fc0eacbf113a623b2508c06798c918ab5b96232455c6837d2c20bc30153ae8761dde2853e47c5c2e67366540bb420ae360ef772d8eae89c9e16b89ac52c9357686417dd372ca706a6a2d44b8ece815fde5bf4f92e384d6d95a51865533cf00a210083e65fb258dfff8e5da0b7f5fd3377ceba9c640ac12973f54fa9ef4ef4ecfb6263a88f278629b2d2a7839a1e5360a1bd862e7e397b07a5dff80370803d4095288431dcb684f8be857659df78094e0d93b4f0dbd53a7c2a90f413f57a04591c9741985e80f95ee0b633cf9121bc34bf69e6dc1db2dbe565a0059cffb6b25245874d016cc4f11faa3432afeaaea6f5d34c700345994f56e932434c9fc414e0cde5453675cdedd48d267744adf2f4d6903093eec940581e79b4ae87500dcb46146a5a3bd0960d8bcc8a9e836dcbb8c1e0a326d9398c9e62f7196ee953bff81088e09648451fa1e3b0100f2c8d9a6a3b0aab8d3728f152e9653e7765f9f32a78c0b265a0f7cb9febe25b0bdf8c74624b21d43a21cdc51fb91e8e2478b0e4ad7e70b6e0a6f68ff528430e7fcfe4696f75b62bb593746c4f23a03a08990f4e43a20f226e539c1dbac4207dda4838e413bd0a0ff160bfe3458fc04bcc354664f76433b007110f8ea84c2a6e23e41f0a1358e9f77ef1e917860ff9e1bc222dbff7fd18d394dd05a484cb8196a6b1e99d0b61c8e27ca2003733160754f5df74f81d3544853e370cbbe2e185c110ea4387d147877901055841d016cd8fede109d3b628a0f5632818c7f1a2cfef75a36a58c29aff1c2dce7387c68c00dc62325004799fe1ae2588b2bb324a72a5f01e0235134a395822382e7e7e233bdad0a258b3c9db044b67a5d96c9d39c6ba54c7ecb968d62675e14541723517fabe32c22152bbd15bbe94a42ec54cdc70fc87addb42254635a5e0f9fff0b96254f935e57ce6d61557ebbe8667548b0230bf067364a03f2c14861e910e891e821c1d8569e6284ede51c7293d9b3ecb8e16ef0d77a9a4b1245ae919a4a4694ddddc8e74abd958401d8ac006b917525bbbce6703f17a5e51d4a4dcfc41265fbb7498357c583ee032f3d727a45bc3d5093fad0dffa7b1710ef2bfba58ddf5bcf4dfa3965c8c0018c7f7b8765c1f96962ed70ada759111bf7dad684a92bb26307f8996f9d25d75bd5d235bec4353fd9ed888dbfbecba7caca5a1b17885f48a2e1d6f2d290ec78600e5f3ee30e70bf4d4f55217e98c8ea50040614f3a0c1eb9ab93e1d49e6868725982a334ba75e264f2629996aeeda0f7e7598598d601e4f452142380d59cbda3cd41f249337434dc84f3e0c023829c2f1136e732c58b92b698a76a60892c9c76bd4379ed637f286398da93ae7fb045529ae9b7f0197d38e1bd0d0fb9e16d784789f34f8d14ed2598a3975204491f914a57403252907cf77dcc864391583b8fc810f7681f476aa0288d5f8476f715449a3846d81537897fbddef362a4eef31244c6e0bcd4643e1fa70e07257dac2fa8f4c74ff27014888c1daff5043ce6e0286c84a3147498129b04256dfbf3a761886d0fd912fb3c3b91afb3117d9e011c0165657afd1c4b4c3319c3bc1fd6b70fbb2ca3be1f3d2e55dc13106e3f193f5717ab20cd1b1ecfbe9874e5fa86c399985b51ae7341813a3e77d59f90e980214bb8450ee1c2e891ea6cf3d1256ae93a4a2abea6ef9ccb53f2c4a307be9376b0856dbba5dc3dde4e39f00298c7bc1ebd406745732f12f5bbe665d885af55deba111ed148e62890599d64b164a767c835af13ddd138bdf3d98b7b3d3018fb36f467d1b23550b6ba0a30ef98a934a89bf3c0203233dd6dd832fb689619246c33a5b26c39e4fc030fca93c3cc24dfc197d1ffe7ac46f6ac94cadd285e1730df2f60317349aded571670148c1d517fc1039598127153f8fdb31672caca3cfa03a8cf6f70115518fb5c718bde742a59404ee6870f8c50930c4b1e109214e05531a993526f3f7b711da618d923f872b55c23e10851c058fc13d2017bc56da05b8543643f1c2c526077a12a973d1ba765f1181ddeeb4c958d7daa451278cc9d76dcc7495d9db92bcb56b8ac1bba03f1958973913b83d6260a64ddfb2053234f099b2dcaca9c8aa8061b4debe88f1680de87e9c5d875c146260946d3364200a28e28eea0f7a0d254c75e8f5f0446da0322a132b3eab1414526a2b2c1c393ea6e3caea11889433f8a85ffed42637cb159b11d4d97675f8214feb8bd488a09eba4c09cf9d615630baa261e729e836ae7fbe985949f044f4133d13a2ef2c74c35eab3736394f10aad3e967efc52e8dbc8f9c8c71616951a85a9110a739af8fc5f7b8f98231b5521270a8c2f1437508d5a5c2d862164498bcb9db375959922026a5da9f2a0bb059caf4ec896c5819b6932ef5a80665907a0f76330a8e4d0d397cc3aa0e0d0aa54626e3fddd400aabdc48ff7d9ae40f5d11118ae69b1fdd3f29ffee24b31c089f1a1efec0ceaa4d46876a95d50d2a75a4bcaaf090bdbb24e2c810ceaf94c72156607821c224c751a79628a600e5ce8f0dc81d0ab330c703c3e471024087e1002ebbf4d1ffec21b83232d8f9f0dcab1797700f933731f2904dadf9f3ccdb46b289480123a74f675137f9fff375ea5bc9e5f767ccb20743225849f99f0fb2cee2ee2d298e3116bf30624c9545d212551cf17b8ecb31bcf23e0f1830bab6673915214998cd1dea53cc7a55ad4a7b709e281d242f17e4ed2d2d7937e81', '105f8e06a7064fdefe81471086b0c7127b14169209b9d19ba75016ceb1217be5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 46, 'memory/10', 2, 'memory.edited_delta', 1, '2026-12-25T15:16:02.334342Z', 'connection', '2', 'B', '4f379adddf8c4b0fbf3080c56cd55ca8', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"72b24d6af03f7d1170e90b12e4d0e2ec","created_at":"2026-12-25T15:16:02.334338Z","kind":"note","memory":10,"revision":2,"scope":"project"}', '\xdb8d16c571cabc15411f624ea37f1a20bfa62b9db4a8606c844073ba6fb8bab8172fb70e2888d246725f50365b4f03ef3b969cbc6774541aba0eadffe9bf2b6dd000fb1428733243bac32d74e5e081120c443a6dbded88604ea2b8b60e0ccea94414686efc4a44bd6f601a17c50c5e811397ed3c7d980ac5d21e2b3168c07eb212c6095f1149e4522e341d1975e313d3316fbcb930070923e3106d8c6adad506412f60bfebed1a9085652a8c6bb038d8e22f7177521e5085869d417921e0cbbcfab4e905fb807f1004bdcd659ea578', 'af59d037e0b5fbc5fe56d3369c00e650d5bf47455182cb7b024f36588a9327d4');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 47, 'memory/10', 3, 'memory.pinned_delta', 1, '2026-12-25T15:16:02.334343Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"72b24d6af03f7d1170e90b12e4d0e2ec","created_at":"2026-12-25T15:16:02.334338Z","kind":"note","memory":10,"pinned_by":"member","revision":3,"scope":"project"}', '\x8943b5c012d3d08acd56d3808b582d7fff0f67bdb2e2c2d8fa1afce1189b121cd52ad86d05ab6d45c8940f4aa1d029ab084b9ec46b710de8a36b2921644f37c9b94fd5f52da9a420a419c24ba73d4ed5faa4069648eec4d8ccc43bafae00958fd5c0b74eba4d95d1c143873b34ad002ed61d94d5882877f7e4996c95adf566e1a9b523bff377ae298e54e92f8af874d6567ca47357276522cc8fe2005497c1b8', 'a6f3b948d28b498ad9edd4eeb71866f6f9ed0107a739e5aaef77c7ea15bf6402');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 48, 'memory/10', 4, 'memory.unpinned_delta', 1, '2026-12-25T15:16:02.334344Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"72b24d6af03f7d1170e90b12e4d0e2ec","created_at":"2026-12-25T15:16:02.334338Z","kind":"note","memory":10,"revision":4,"scope":"project"}', '\x3a75e7f94172499f08ef7308a3a3a7903cc5e687d128c1598b0604c7f146d37d2723481d4bc7729a1387aabfa9586c7dcc275122c03600060d36dca58b9459530a0387732ed8b4b218736a38d0555f0b00c82d83e89ac605fbe0058a1125f5aaaff8457706ea38c640249efc54438f0538cd89ee66172daa8658bd999abfff884515eec6356b6ad5b612bb96f37abc7cd71f8c5a4790d36f5fd158ecda84f1ef', 'fa429c79d844acf47f1259f7dd590710817de3676df56be2c00d62a44977ee7d');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 49, 'memory/10', 5, 'memory.retired_delta', 1, '2026-12-25T15:16:02.334345Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"72b24d6af03f7d1170e90b12e4d0e2ec","created_at":"2026-12-25T15:16:02.334338Z","kind":"note","memory":10,"retired_at":"2026-12-25T15:16:02.334345Z","revision":5,"scope":"project"}', '\x13563813c063e58bf092565a4c47e91408d421d39802bfdb9a768f3b85db48ecafbe3e8be88eda3397016c8fd556ff4c4e662985f959f89b407866ccad24873bf12e22e493026976e4feaefc40252867bc8b168717b10236246ea2a72036c90eb4b5f2f92541cd965cd32a7bb41a79b0a5d6a8f44b2d6dc82925e3985d41033d1879af5cf39309bfa5fbf722b4660d98fbf112ad6b1f9c55522b1368294ffa0b8515a4ad58c68e668d1b46fd7d964b27ceff7a8284cb6cebbf38ddef851befa1', '535253daf1130188a9b03a0802df523e379780441700acd8cb33edb8ff355fab');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 50, 'memory/10', 6, 'memory.revived_delta', 1, '2026-12-25T15:16:02.334346Z', 'web', '74d149fb1d271f29', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"72b24d6af03f7d1170e90b12e4d0e2ec","created_at":"2026-12-25T15:16:02.334338Z","kind":"note","memory":10,"revision":6,"scope":"project"}', '\x1ceeace5a3f4106fd941537d7144e753ae7ecdaa70f9a01dc7fda9796b6091492d41def1c6779bc90015bb3bdb30cfb2f2191000380f40163f36018132e18c45381f5da6796ee925abd7787b2fee1690fae1ac7825462e9d4cfa076ba89b69ea4857421e146ea822eb0d84e7f645f487215e8a8168a841e74a3765aec06edc2cc9e6936f290100266e7c43fce5e81271c6433aa87cf8fb96933120cdc2c1affb', '36995e23f691b84aa45db88a31bb036ff72e9c82f435f83877283b4f1261513f');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 51, 'memory/11', 1, 'memory.created', 1, '2026-12-25T15:16:02.334350Z', 'connection', '2', 'B', '2b33bd0daedd7fadc4d7f99b028f56f5', '{"agent_access":true,"changed":[],"claim":"a9796526b4f9baa083795a0c0404be5a","created_at":"2026-12-25T15:16:02.334350Z","kind":"note","memory":11,"pinned_by":"agent","revision":1,"scope":"project"}', '\x995e3c51d2581f5d298d378a19f442a0cb066daca928d7f1bd71980c26eaf7a8dbdcbd7c674a612634d2292df628e9d067aa568e5a0f86643755e140a806a5e98879f6227dcb1605be009dc13e6426a119475aff86abee10df1cb958b75f02e109f1fbf7458a1c6da87996abe46ff50dca6b433a924661fd3092dd0d8cd3122f8d85ca47ecdbe71d50255251d48624d99715f69d8738959fc52402428f2419a4aeeb73941a0e2a07fd238b4c54b3845575bd9f5be78bb435dc305f7ce0b008791e4924977f92b98827ba7e92efcdabc7f2', 'd115f348de7648a5b71d25654055541527d8ab09ab0ec759cb1e951ddba015bf');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 52, 'memory/10', 7, 'memory.superseded_delta', 1, '2026-12-25T15:16:02.334350Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"72b24d6af03f7d1170e90b12e4d0e2ec","created_at":"2026-12-25T15:16:02.334338Z","kind":"note","memory":10,"retired_at":"2026-12-25T15:16:02.334350Z","revision":7,"scope":"project","superseded_by":11}', '\x32abcbf1633815f6835fa64339d663f3a71a676ad45d5050718aa225868e99fe5ea2d1aa4da9f04e90df919ae464e59bb02fb6895977da4bfdf498b128289726bfeb7c36d8725db11d4d5c18c6f218c60a952b8397bbc90e12752d8eca285760e64d1afa496a630afbee84dfc79e80c8a83b33d4e8bcd4ef362b330f2431c5526c376eef8dca876f2e6d018bd2f1ed61f3ecc1dac944f39ca3ce61033295e3bc', '8f5ab0cc11c86ac133aa3f3121c494c4a8d093137db8ec77cb4e7fdde6f60ca8');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 53, 'account', 2, 'account.role_changed', 1, '2026-12-25T15:16:02.334351Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, '684e9a2ab566fdd4d60c6124911cd18a64d8c7248bd153ce229b3cf7f19e7218');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 54, 'account', 3, 'account.membership_changed', 1, '2026-12-25T15:16:02.334352Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, 'a0976be4632bf554e8c8d5a7d2e8c25012343c2956c3d2cdec2994a066b82b82');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 55, 'account', 4, 'account.disabled', 1, '2026-12-25T15:16:02.334353Z', 'cli', '', 'cli', NULL, '{}', NULL, '11bef0465ece005d972ec7681cfe1ab08c1ce6ca67a8498969219bde4f4bc998');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 56, 'account', 5, 'account.enabled', 1, '2026-12-25T15:16:02.334354Z', 'cli', '', 'cli', NULL, '{}', NULL, 'b54ac6f70b97e1f472b683ba1e7e054b26f66c36cc831289dfc3d1f9e54383c5');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 57, 'account', 6, 'account.password_reset', 1, '2026-12-25T15:16:02.334355Z', 'cli', '', 'cli', NULL, '{}', NULL, '7191d26a8d716940730f82c437543fa9e9feb515157f5da283270e95a36c51c0');
INSERT INTO public.events VALUES ('74d149fb1d271f29', 58, 'account', 7, 'account.password_changed', 1, '2026-12-25T15:16:02.334355Z', 'cli', '', 'cli', NULL, '{}', NULL, '06a61f9188b24d7f65b4cbdf8a11374977bde871a8e7f143c32c5d75a0bbb0f9');
INSERT INTO public.installation VALUES ('3747ec4e8243c8f3ca353fc37e9b7734f25a512579fd29201037f30d1521df09');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.migrations VALUES (4);
INSERT INTO public.view_audience VALUES (67532947479737, 11, 2, 3, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 12, 2, 4, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 13, 2, 5, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 14, 2, 6, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 15, 2, 7, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 17, 3, 2, '[[16,"afa998347d14b581f6d59f68f387cc80"]]');
INSERT INTO public.view_audience VALUES (67532947479737, 23, 5, 2, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 28, 7, 3, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 29, 7, 4, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 31, 7, 6, NULL);
INSERT INTO public.view_audience VALUES (67532947479737, 32, 7, 7, NULL);
INSERT INTO public.view_current VALUES (67532947479737, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T15:16:02.334265Z', '2026-12-25T15:16:02.334275Z', false, false, 4, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T15:16:02.334276Z', '2026-12-25T15:16:02.334280Z', false, false, 7, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T15:16:02.334288Z', '2026-12-25T15:16:02.334298Z', false, false, 3, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T15:16:02.334297Z', '2026-12-25T15:16:02.334297Z', true, false, 2, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T15:16:02.334299Z', '2026-12-25T15:16:02.334299Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}', '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 7, 'web', 'owner', '2026-12-25T15:16:02.334301Z', '2026-12-25T15:16:02.334318Z', false, false, 11, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 9, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T15:16:02.334334Z', '2026-12-25T15:16:02.334334Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 8, 'project', 'weekly-report', 'short', 'note', 'Title', '每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T15:16:02.334322Z', '2026-12-25T15:16:02.334334Z', false, false, 7, NULL, 'weekly report', NULL, '2026-12-25T15:16:02.334334Z', '', 9);
INSERT INTO public.view_current VALUES (67532947479737, 11, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T15:16:02.334350Z', '2026-12-25T15:16:02.334350Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL);
INSERT INTO public.view_current VALUES (67532947479737, 10, 'project', 'weekly-report', 'lengthy', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T15:16:02.334338Z', '2026-12-25T15:16:02.334350Z', false, false, 7, NULL, 'weekly report', NULL, '2026-12-25T15:16:02.334350Z', '', 11);
INSERT INTO public.view_history VALUES (67532947479737, 5, 1, 1, 'memory.created', '2026-12-25T15:16:02.334265Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 6, 1, 2, 'memory.revised', '2026-12-25T15:16:02.334270Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 7, 1, 3, 'memory.appended', '2026-12-25T15:16:02.334274Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 8, 1, 4, 'memory.restored', '2026-12-25T15:16:02.334275Z', 'web', '74d149fb1d271f29', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 9, 2, 1, 'memory.created', '2026-12-25T15:16:02.334276Z', 'web', '74d149fb1d271f29', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 10, 2, 2, 'memory.note_edited', '2026-12-25T15:16:02.334277Z', 'web', '74d149fb1d271f29', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 11, 2, 3, 'memory.converted', '2026-12-25T15:16:02.334278Z', 'web', '74d149fb1d271f29', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 12, 2, 4, 'memory.access_changed', '2026-12-25T15:16:02.334279Z', 'web', '74d149fb1d271f29', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 13, 2, 5, 'memory.moved', '2026-12-25T15:16:02.334280Z', 'web', '74d149fb1d271f29', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 14, 2, 6, 'memory.archived', '2026-12-25T15:16:02.334281Z', 'web', '74d149fb1d271f29', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 15, 2, 7, 'memory.unarchived', '2026-12-25T15:16:02.334282Z', 'web', '74d149fb1d271f29', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 17, 3, 2, 'memory.erased', '2026-12-25T15:16:02.334287Z', 'web', '74d149fb1d271f29', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 18, 4, 1, 'memory.created', '2026-12-25T15:16:02.334288Z', 'web', '74d149fb1d271f29', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 19, 4, 2, 'memory.revised', '2026-12-25T15:16:02.334293Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 20, 5, 1, 'memory.created', '2026-12-25T15:16:02.334297Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 22, 4, 3, 'memory.reverted', '2026-12-25T15:16:02.334298Z', 'web', '74d149fb1d271f29', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3);
INSERT INTO public.view_history VALUES (67532947479737, 23, 5, 2, 'memory.archived', '2026-12-25T15:16:02.334298Z', 'web', '74d149fb1d271f29', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3);
INSERT INTO public.view_history VALUES (67532947479737, 24, 6, 1, 'memory.created', '2026-12-25T15:16:02.334299Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 26, 7, 1, 'memory.created', '2026-12-25T15:16:02.334301Z', 'web', '74d149fb1d271f29', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 27, 7, 2, 'memory.note_edited', '2026-12-25T15:16:02.334302Z', 'web', '74d149fb1d271f29', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 28, 7, 3, 'memory.converted', '2026-12-25T15:16:02.334303Z', 'web', '74d149fb1d271f29', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 29, 7, 4, 'memory.access_changed', '2026-12-25T15:16:02.334304Z', 'web', '74d149fb1d271f29', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 30, 7, 5, 'memory.moved', '2026-12-25T15:16:02.334305Z', 'web', '74d149fb1d271f29', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 31, 7, 6, 'memory.archived', '2026-12-25T15:16:02.334306Z', 'web', '74d149fb1d271f29', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 32, 7, 7, 'memory.unarchived', '2026-12-25T15:16:02.334307Z', 'web', '74d149fb1d271f29', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 33, 7, 8, 'memory.restored', '2026-12-25T15:16:02.334308Z', 'web', '74d149fb1d271f29', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 34, 7, 9, 'memory.appended', '2026-12-25T15:16:02.334313Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 35, 7, 10, 'memory.revised', '2026-12-25T15:16:02.334317Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 36, 7, 11, 'memory.reverted', '2026-12-25T15:16:02.334318Z', 'web', '74d149fb1d271f29', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 4, 4);
INSERT INTO public.view_history VALUES (67532947479737, 37, 8, 1, 'memory.created', '2026-12-25T15:16:02.334322Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'keywords', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 38, 8, 2, 'memory.edited', '2026-12-25T15:16:02.334326Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 39, 8, 3, 'memory.pinned', '2026-12-25T15:16:02.334327Z', 'web', '74d149fb1d271f29', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 40, 8, 4, 'memory.unpinned', '2026-12-25T15:16:02.334328Z', 'web', '74d149fb1d271f29', 'owner', 4, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 41, 8, 5, 'memory.retired', '2026-12-25T15:16:02.334329Z', 'web', '74d149fb1d271f29', 'owner', 5, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 42, 8, 6, 'memory.revived', '2026-12-25T15:16:02.334330Z', 'web', '74d149fb1d271f29', 'owner', 6, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 43, 9, 1, 'memory.created', '2026-12-25T15:16:02.334334Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 44, 8, 7, 'memory.superseded', '2026-12-25T15:16:02.334334Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 45, 10, 1, 'memory.created', '2026-12-25T15:16:02.334338Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'keywords', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 46, 10, 2, 'memory.edited', '2026-12-25T15:16:02.334342Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 47, 10, 3, 'memory.pinned', '2026-12-25T15:16:02.334343Z', 'web', '74d149fb1d271f29', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 48, 10, 4, 'memory.unpinned', '2026-12-25T15:16:02.334344Z', 'web', '74d149fb1d271f29', 'owner', 4, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 49, 10, 5, 'memory.retired', '2026-12-25T15:16:02.334345Z', 'web', '74d149fb1d271f29', 'owner', 5, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 50, 10, 6, 'memory.revived', '2026-12-25T15:16:02.334346Z', 'web', '74d149fb1d271f29', 'owner', 6, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 51, 11, 1, 'memory.created', '2026-12-25T15:16:02.334350Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (67532947479737, 52, 10, 7, 'memory.superseded', '2026-12-25T15:16:02.334350Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL);
INSERT INTO public.view_search VALUES (67532947479737, 1, 8, 'project', 'weekly-report', '\x01000000000000000800000000000000432a53cd76630600a2d898eb779948fa3aefc7130824afd8000000001e00000004040100', '\x6a44fc043f11a911483e4004', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872');
INSERT INTO public.view_search VALUES (67532947479737, 2, 15, 'global', NULL, '\x02000000000000000f00000000000000482a53cd766306009faedbc74b5f5dff1c45e15b19c750d2000000001c00000000000100', '\x6a44fc043f11a91142bff719', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a');
INSERT INTO public.view_search VALUES (67532947479737, 4, 22, 'project', 'other-project', '\x040000000000000016000000000000005a2a53cd766306008e531e164e3f02020653350ecbeb60ab000000001c00000000000100', '\x6a44fc043f11a911', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f538765');
INSERT INTO public.view_search VALUES (67532947479737, 5, 23, 'project', 'other-project', '\x05000000000000001700000000000000592a53cd766306007e95c85bbaba9dd5113146478b89f08a000000001c00000000000101', '\x6a44fc043f11a9118e3f9413', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b');
INSERT INTO public.view_search VALUES (67532947479737, 6, 24, 'private', NULL, '\x060000000000000018000000000000005b2a53cd7663060050b6c3a892c79a3a3c2f4119b184af67000000001600000000000000', '\xc3d9a913', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '\x', '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b');
INSERT INTO public.view_search VALUES (67532947479737, 7, 36, 'project', 'weekly-report', '\x070000000000000024000000000000006e2a53cd76630600f98465f4d7cd9710e06abfcee3fccdb500000000102f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e893082df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000');
INSERT INTO public.view_search VALUES (67532947479737, 9, 43, 'project', 'weekly-report', '\x09000000000000002b000000000000007e2a53cd76630600ad2f7b61533c8ff77ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a9111412e511770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (67532947479737, 8, 44, 'project', 'weekly-report', '\x08000000000000002c000000000000007e2a53cd76630600d192ce4a98d06118ab0955ab0313690c090000005e00000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee85181412e511', '\x0000000000000000000200020000000001000003000200000000000100000000000001040000080000000000000000000000000800000000000000080200000000000000000000000000000004800000000000040000000000000002080000000080000000000000000008000000000002000000000400000000000000000000', '\x7469746c65207765656b6c79207265706f727420e3808220', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a00cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (67532947479737, 11, 51, 'project', 'weekly-report', '\x0b0000000000000033000000000000008e2a53cd76630600a6309fe07e6868fc7ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a91129536018770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (67532947479737, 10, 52, 'project', 'weekly-report', '\x0a0000000000000034000000000000008e2a53cd766306005b87c011673987a0b89286cee608a6390b000000562f000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee8518f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e8930829536018', '\x71055a38dcb20955075ba8cab068d50749b068b7654e0749a969f461c40768e171cc65648166a9214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a1e5ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c65207765656b6c79207265706f72742031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (67532947479737, 3, 17, NULL, NULL, '\x03000000000000001100000000000000000000000000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL, NULL);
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
CREATE INDEX submissions_by_expiry ON public.submissions USING btree (expires_at);
CREATE INDEX view_audience_lookup ON public.view_audience USING btree (id, generation);
CREATE INDEX view_current_lookup ON public.view_current USING btree (memory_key, project_key, generation);
CREATE INDEX view_history_lookup ON public.view_history USING btree (id, generation, version);
CREATE INDEX view_search_lookup ON public.view_search USING btree (generation, seq);
CREATE TRIGGER events_refuse_rewriting BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewriting();
