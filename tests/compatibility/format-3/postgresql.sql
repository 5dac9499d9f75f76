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
INSERT INTO public.accounts VALUES ('3733aecb5a80f9c6', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\xb77113e9d297db40af61e88b8dc6d531b2e140d99acdad309c853a7b48c6aa86', 2, '6cfad35f0220c309e43b9ac501ceb40ed3cee9ad5d6417807545cfed54c96bb3', '2026-12-25T16:44:43.650476Z', 0, 0, 20682217953913, 'current:3 history:2 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('cee266b86db7c9be', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T16:44:43.650628Z', 'cli', '\xce25ddc59aa3bd6b92b7780e3e9fe5fa2a02d322dbe5242633758531d0aa78f7', 85, '657f823173090d2c89df13a1cec5a3eea8f6fb31141fff82bf250949bba20c38', '2026-12-25T16:44:43.650628Z', 14, 13, 34352874989004, 'current:3 history:2 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'owner', '$argon2id$v=19$m=8,t=1,p=1$We8YbLdsHD4XIKF6f65zQw$pYdOXMgz4B5wo+5KhPaU1WVtrr6Oz1BEH8JbbzqyFNk');
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '2990520727c9036a649a4c1bf7d09868', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', 'ad29c73491c2425e4b961219eac7f5b3', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', 'cbc9090625af36d8024f42965cd0c738', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '2fd0db0524ba91ac051d3f3678c9ae5b', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '9c0e74a75d41b332cec692a06cde4347', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '8e87ddbeacb4fbfdcb7935dd45bf17e6', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '1905524cc4b2d661957c500307e4092c', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '3fff36e72b01fe869c0de2bc1138d260', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', 'a808052d5f52c0950809d892d4c98166', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '4fe4dec43475e63284432585d56a9951', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '0a1253b65965c0c2a593270d8ff77e0a', 7, 7, true, 36);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', 'a5520d0f9342dacccfa09f7aca3ad6a2', 8, 7, true, 46);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '61dd3b3b1c5ee5063221ca8d85de56ba', 9, 1, true, 45);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '0595996aed59b140ff11c32ae0e55503', 10, 7, true, 56);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '715ba004a4b118dfa159efddb5fef365', 11, 1, true, 55);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '2f22eac732021618d4fe3112b554ed9b', 12, 4, true, 64);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', '3d978c97c096b7cfd57395a980f431fa', 13, 4, true, 65);
INSERT INTO public.claims VALUES ('cee266b86db7c9be', 'ccbb5d0388929822bdeb49e1736ad8bd', 14, 1, true, 74);
INSERT INTO public.connection_use VALUES ('cee266b86db7c9be', 1, '2026-12-25T16:44:43.650479Z', 29970284, 1);
INSERT INTO public.connection_use VALUES ('cee266b86db7c9be', 2, '2026-12-25T16:44:43.650484Z', 29970284, 1);
INSERT INTO public.connection_use VALUES ('cee266b86db7c9be', 3, '2026-12-25T16:44:43.650508Z', 29970284, 1);
INSERT INTO public.connection_use VALUES ('cee266b86db7c9be', 4, '2026-12-25T16:44:43.650528Z', 29970284, 1);
INSERT INTO public.connection_use VALUES ('cee266b86db7c9be', 5, '2026-12-25T16:44:43.650581Z', 29970284, 1);
INSERT INTO public.connection_use VALUES ('cee266b86db7c9be', 7, '2026-12-25T16:44:43.650609Z', 29970284, 1);
INSERT INTO public.connections VALUES ('cee266b86db7c9be', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T16:44:43.650473Z', '2027-03-25T16:44:43.650473Z', NULL, '8d10', '031d2b3fe2e36b99fbe7980c76dd5dd665175061d04b89da3a9b230046151bdc');
INSERT INTO public.connections VALUES ('cee266b86db7c9be', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T16:44:43.650474Z', '2027-03-25T16:44:43.650474Z', NULL, 'f53d', '06bf6ff12e4ab1f99e40bb90e38d020c270b603bf3e1ef60273cbe7abb76768a');
INSERT INTO public.connections VALUES ('cee266b86db7c9be', 7, 'G', 'weekly-report', 'review', 'none', '2026-12-25T16:44:43.650606Z', '2027-03-25T16:44:43.650606Z', NULL, 'd4e1', '0f0b09700ad31312bef6619cc64480358f336b624b68e27eef50c87487dc87ee');
INSERT INTO public.connections VALUES ('cee266b86db7c9be', 5, 'G', 'weekly-report', 'write', 'none', '2026-12-25T16:44:43.650577Z', '2027-03-25T16:44:43.650577Z', NULL, '2b6b', '12a7674f080df5adcf55fb65c4485848ef34e504fcfcc63548846d67b550c1be');
INSERT INTO public.connections VALUES ('3733aecb5a80f9c6', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T16:44:43.650476Z', '2027-03-25T16:44:43.650476Z', NULL, '808b', '2966d7f70b9a6d3f3ec87a7b2ef30a73e847592f486bc9a27d32d85fd93d73ba');
INSERT INTO public.connections VALUES ('cee266b86db7c9be', 6, 'F', 'weekly-report,other-project,', 'write', 'none', '2026-12-25T16:44:43.650603Z', '2027-12-25T16:44:43.650604Z', NULL, '2dcc', '928058d88c6077dcdb240dc4dee309eaf2679bdc59cdf28a33a69f8fea1fe555');
INSERT INTO public.connections VALUES ('cee266b86db7c9be', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-25T16:44:43.650517Z', '2027-03-25T16:44:43.650517Z', NULL, '375b', 'f44ddebe25b6a4f86b273a791a2cc3e3ead9b56b629eb916163561c63c890500');
INSERT INTO public.connections VALUES ('cee266b86db7c9be', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T16:44:43.650475Z', '2027-03-25T16:44:43.650475Z', '2026-12-25T16:44:43.650515Z', '9171', 'f8b4a5a1351501a0d5ddfe703acbf5299510ea33a91ab73ef93d489ae4cd5ef4');
INSERT INTO public.data_keys VALUES ('3733aecb5a80f9c6', 'connection/1', '\x63209a0f1e9f688b72ee6e730e5969f618cebaab42ce757dcd5623e30ce9a0f6');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'connection/1', '\xba60dfe8c2e377a227c0b32970268aee27d5210745d5490b036b268a7629663d');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'connection/2', '\x17986a18182df744b23eaf8dec136c815a0d4f6f58952814c0fcab665a017df0');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'connection/3', '\x422427dce602fa3522748322fbe809fead228e4314cfea7e26a29c30d03d143e');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'connection/4', '\xed677d20360689d3214de9842edafa7a275fda800ae311d0541417899e4d42c2');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'connection/5', '\x5de87ff005c8309574f33ed3ecf6278ecfdf1b0a94eabd77abe31520cabb1948');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'connection/6', '\x97387018693d69a07141f12741e9d27474c9f88da4f3e7b81384b01ff402930b');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'connection/7', '\x679dccebcda58156c6cd4ee3f43771cbc2a524a9d5fb21b858624ca2c1c47473');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/1', '\x06c90de16cdfd3a5a1a2eb09df331e928b938d9911135d83d4a4a90c6ce51b65');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/10', '\xbc293b686e55de585161cce925aadfd8ff007af0075a92891f64b3cbd32ee669');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/11', '\x73aa66c4e03a1004833930862e2f3efd747ca48d7a7860e9a531e379eae3f8a5');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/12', '\x20f3db270d99022d73220b4bb861629f60233576064ea3565e7c03f666b9d0ce');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/13', '\x22bb0d3d88c056dd6c1b7096010f882ae5579a7f0be8b5e4dfba165500ec7dd4');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/14', '\x2f4af7f80c067f0ba65e4ca1fc429e5e584299a6538a43673e21c5abd1a66477');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/2', '\x96cf5b91de66fa35bec69da32c2b0f5cea73cae12a002f5f4a85e4c3f5f35503');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/4', '\x89afc4dbe98ca87e35a6a128f14089714a68afa6c216b2e635d30ea19e7c9dcc');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/5', '\x62303debc35ee8bc980d0c71d395c5fff574ace3ad8ff339bc7b8efb772b1fd6');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/6', '\xdc809a8f274041ab3264ba46a6ed6e3d18a6ad9a7b1712f3c3134f8aee6970d0');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/7', '\x5695e2369233f0b103b4a2bff7697b0c1773c779385e5b28611421e75fbe0f8c');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/8', '\xb64f1b04c823b491b0c73b60993ebba026169048f665ae6fdc80fbb6c6ba12a0');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'memory/9', '\x65e33d1d439b12ca2850ac337dad0e89746ceb374ff7376c54ac8850017924ee');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'proposal/1', '\xe30889579eb905cdaf19dad8e1216df15fa73dc3b69ea7685f5600eefb4386fd');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'proposal/3', '\x35ec990fb1893521e1a55e57f3b6d05671197fae30081084bbf80105ba3bd01f');
INSERT INTO public.data_keys VALUES ('cee266b86db7c9be', 'rename/1', '\x265e6b25a74dfdcb96f27859e857bac31b052395fee12cef0428bf71ed6305c3');
INSERT INTO public.events VALUES ('3733aecb5a80f9c6', 1, 'account', 1, 'account.created', 1, '2026-12-25T16:44:43.650471Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, '659186edbb18d9cf64cd8a481b74aa0d2183c07b68c5e3b67dd5d369bde65890');
INSERT INTO public.events VALUES ('3733aecb5a80f9c6', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T16:44:43.650476Z', 'web', '3733aecb5a80f9c6', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T16:44:43.650476Z","global_access":"none","mode":"write","name":"D"}', '\xe452a4fb9065df6f57494b37b1ed3992614faf2a951411b292765a1d62cc6e80f3848908727479c3b636d96b0145e8a0b68cec9a91f6e92527e9c5', '6cfad35f0220c309e43b9ac501ceb40ed3cee9ad5d6417807545cfed54c96bb3');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 1, 'account', 1, 'account.created', 1, '2026-12-25T16:44:43.650469Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, '825bee437d1a2a9e75b91010a8920dfdf79ad4f86a9f1a12b6ef52636ebcdd81');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T16:44:43.650473Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T16:44:43.650473Z","global_access":"none","mode":"write","name":"A"}', '\xd85305a62d83ea870b63e0fd7d2ed402e762935627eb6e42ea7db85ad1b6af53910c8b2a67aa0f7e0854c0ea54fe55a7c918795bf611e867011434', 'f8ff0ca95ae70c016da43d4dae4b2545facca48fb5161845f9f1a436e8b09755');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T16:44:43.650474Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T16:44:43.650474Z","global_access":"none","mode":"write","name":"B"}', '\x551b7f1b51bc3cdc32c09cb5a965bdad23b5f59e8e0acd00f61dbb39aaba8ba2aed9e947d2aca37cbcd19ea8b1c40df467f3d97b1c25bb72dc1c0b', 'd47526f8923dc1053120e624c2147c6a80d7395e014b9f57dde8c88d52e2e9b2');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T16:44:43.650475Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T16:44:43.650475Z","global_access":"none","mode":"write","name":"C"}', '\xeae640f4f712f660c0a54cc75da1bf8e51fccf14f4c8e66c64686dbd41163de46ef6a18aa378ce6795cac676a0f0dc6a66ab33a0227faf2245ea49', '10b7acfb06e95c8d0ab83a97943ac68b76cc116cf3aa74d34011d50d306424dc');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T16:44:43.650481Z', 'connection', '1', 'A', '54f295be22e87ad9420af5ed5e6443e8', '{"agent_access":true,"changed":[],"claim":"2990520727c9036a649a4c1bf7d09868","created_at":"2026-12-25T16:44:43.650481Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\x19be0029dd526a66a11670eff5fd067171171591eee482cba9af6ada2c8431dd42ed730d7acdd093d3eb2220d88e11f4306735d8fa104df8b05d3ffd18f3e154af4ac2e7cf1b909b9f1ba99cb64c47f2cf3029fe5ef24d25109637c2e38750847f95fc1e410296ba1512b0fbff2efad34dd703557975cf5c9a026714234165a5ee8432d585434e0e5cfd8f4b0c1e1be20cd01b9d6f92b129c9b7fa40f8d8fd8611d4672a91a54d16af5a1a8e67faa404a3ec7785e1c3ec9b1cc06e9c', '75f97334dc7ab16d514affc7423d1821ecf7a7fbf132fdbec020928e24ad9cca');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T16:44:43.650486Z', 'connection', '2', 'B', '951829e24643dacca6ba0fddd6b56b4c', '{"agent_access":true,"changed":["body"],"claim":"2990520727c9036a649a4c1bf7d09868","created_at":"2026-12-25T16:44:43.650481Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\x69922b6c868f63e331510db3e688552a98d6eb307611569013659b35754bc0ffde1e50c589b3ab55ce53367afb271732a53cdbadfd5a44da42277f3ac5866e0adcef7c2c098990bc8c8e864ae33e282ef1577923ef63bff0b76f7bb9a773ef8e32aae5f35a1b38101ee1322e20eeb011f92a3abb5fd8cf4d547f8d1af9e1e7dbeee7e43afff7b5126c3dc67c8ed1ce673659329806d324374b1cc5ab318ba484ad12c543b851a9e3b6421220f5c4fcaca9440e10547879364ceca612', '51fa50e00ffcc05cde0fed4fc15a8cd6a4e942248f42349c0a81d619b9b9d8ea');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T16:44:43.650490Z', 'connection', '1', 'A', '626f2a01fe25c7674eb3dfc1bf751037', '{"agent_access":true,"changed":["body"],"claim":"2990520727c9036a649a4c1bf7d09868","created_at":"2026-12-25T16:44:43.650481Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\x6c03f3dcf3c0b2477984a8193b4f97e5cc26120fc39f5bc20fd3aff992faa597ec5b2d4b280779138b5ec0769732244ba9a9ed59b9068a733fc89c5304f88523d8732eb302ebf3b7c4c9a793c9f067cc6ba036b3d236852d01683e4eb53bf215b85196ab5adedf7d95aa479b081d70108cc95580eed6ec53d621423b60ee054e74de8d36b465549a9c7ed45096517c1b41ad54060057a70968cc8f506260bdc4e2aad9e74590fee35ea4ee0189acdb5e792f1f8318031c66148ea7c2243b4ef6862fec2a16ac976805d6a7', '5956ce22ff42ff6304aefe862dbb3d10e503f5ae774cd14bbb255b7c95fe3325');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T16:44:43.650492Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"2990520727c9036a649a4c1bf7d09868","created_at":"2026-12-25T16:44:43.650481Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\x8adb1db8731dc270f72dec458bae75e8b3eaf7534c3ab856d51773722fad3a460ce43355dde60287784126d470ed089d2c8a0df3b1fd27341009e46f46fe180d0fca960574ddeb54acfa52ff969163b4ffe4b9b1fd88a7bdc2d3bc2befd6d0ff50141fda024bc213a39134210b5d926b0143797999f298346933d9e9523aa09881d56a4e090a5b6e134ed509e2f15cefbe0b78162fb6fa5a023cbb073348', '05440b7f9e7b6fa168edb831d071c809937f49c1b696974dde129390bf7fa5a0');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T16:44:43.650493Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"ad29c73491c2425e4b961219eac7f5b3","created_at":"2026-12-25T16:44:43.650493Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x804b2ddcbd5f7086a2a7d4b2ffd58673855f9c66d7304daa59c9c14a15cbb74ae4d322e887f6463bad2f0d446c1897b946c7e749f56d27b0d8ac74e440f41460822daf1d34d3078f8e515e67ee4b893df6e314f4fb80305772bc838db5a889840930a79b7d21fc92c152ebb71d79bac54a0eb74c87758af3a1e5086113a6b1f7c7e02e2635c1cf7bd848fb92', '3607e49c2746ebe7bd2a264bf30186cb0678aefbfac3ef029963b3d12b792f53');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T16:44:43.650494Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"ad29c73491c2425e4b961219eac7f5b3","created_at":"2026-12-25T16:44:43.650493Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xad30d759d5b3c5a1df7b48f66cfadc0f699ca6f16c52e344b970b05de1acd1d7ed749ee8126038ddf83216ec1f5c9ac29c21be6413ae4f20a767777dd3fcc672c49cd1f4a2f27b12cb8e15b797460ff58126cc665dcaabf9c8679c2d2acb4d762fdfb473a16178dafdfb0eb13a97f8b88da4ca77917b3a8462265f571ba11f6a8762d181f98674ac4f192b4d', 'c37e5aafb2d1617568fd168abd0e3df43e895a22f0a336647c5c3c70689c567a');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T16:44:43.650495Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"cbc9090625af36d8024f42965cd0c738","created_at":"2026-12-25T16:44:43.650493Z","kind":"note","memory":2,"old_claim":"ad29c73491c2425e4b961219eac7f5b3","old_revision":0,"revision":1,"scope":"project"}', '\x35312b4558e042ef4a6e9d5a1b072b184fbe8a1738fbb09b7bf1726a1921c5524fa8d155c3577c4bc55e6a0582bddec39d3a549061a4b4a9f2cf4bf852d7d45986368332be0399fecda28c3413de16370bbf3e651a95024d7be334d175c68d514ea98c5f441f480ea1c1d161e9af98e4c96f9619d3bb6c8298bae569978575f13b51392d08bf5eef0830d1bd1ac80f75823aa60b7eb79f', '1ef825741f85ad1ddd5033be6eec3825ca4ab91f5fa17e5540d1d980b068d3c8');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T16:44:43.650496Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"cbc9090625af36d8024f42965cd0c738","created_at":"2026-12-25T16:44:43.650493Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\xb8fbcd654b9f53cc2637db82c6d87c235eeb091b80a882a02a8e716418db7e1da9632d8d6e0b884a45086b1c3fb7deeb3084c7258bd582e99b45b532546ede18a296aa6eb6ece163388bebf0660c25e63b5afa1153fa1727ba22c7508284586bcc750fb65184882b8c1abd7fe18d3cef3182bf87cf238bd45c977d5a36fd3ffdc946e75c2d23f365a492dc573c618051bc8f814dc0ea7d', 'bccef81a7033f79a1e64efca6aae629501e94f19d9f89236f5626a3cd65f5be8');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T16:44:43.650497Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"2fd0db0524ba91ac051d3f3678c9ae5b","created_at":"2026-12-25T16:44:43.650493Z","kind":"note","memory":2,"old_claim":"cbc9090625af36d8024f42965cd0c738","old_revision":2,"revision":3,"scope":"global"}', '\x4bb4250e04ac535e2c03d406e53924e233f0aa2f3cd04fb3e86282014fcf30590edae34c462f181c2fa0ca1b0b81bbeef534dadceca348061717d10eae09cb24fba62a735414d1f1b991e6fdc8c3c2b6c8d604b3bfadc3663539eea461b1722f20620f876ce0be7a917011d53e98d4da172ab4a069593849f52878f3072a18d5779f4ef42740ad83d95d8aeb', '970f2320e2349283e253d5e68ad5491ca8c81546cd2984158b7c2c11d34a869d');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T16:44:43.650498Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"2fd0db0524ba91ac051d3f3678c9ae5b","created_at":"2026-12-25T16:44:43.650493Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T16:44:43.650497Z"}', '\x085ad1a3a33ef6d7454d1b0224931714c8cda424983662645912a3672c283336b35358dbf3eb332742d345ede9b7571bc56805aca1da64d4ece94fda156e004dd49cfffe8043e97af7fee955fcac2ac0fb2463a336420b72e51f3c8d3cdb2ea75a8901153d66167e4272d6c2dbc92d256d728eea7a3fc060399fe355ce2af14591371c7bdb1bfaab673fb225', 'f71e1884b8b96107343a2e1170670d1e9a927a6b11a42f6c5a28f38cf742be96');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T16:44:43.650499Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"2fd0db0524ba91ac051d3f3678c9ae5b","created_at":"2026-12-25T16:44:43.650493Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:44:43.650497Z"}', '\x591d0dd89229dd9b273e3dc460828a98e2fb62029520777d25e8fc523e7d92b9296d28ff8a893727a0caeafaff2b59a2ef9107c8c1964d3f1c33f8edd9044a5240ec1a77774f0a2f435d6d7f168bef4fea3ec2757bda614d0bff05616ba757b4cf2a0edfe8ff39d849a4d033a5d96e79e602fe86831a1f428f45e948432160f681120491d3b65046869fd9be', '38f39da9f918a881e54f204b9b45c93840e7483b0dd48369cb97edee77041e57');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T16:44:43.650503Z', 'connection', '1', 'A', '2c1ad37969e38d4488d9bfa5f79b368d', '{"agent_access":true,"changed":[],"claim":"9c0e74a75d41b332cec692a06cde4347","created_at":"2026-12-25T16:44:43.650503Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\xce428b314321628640c80952847ddc3b301b5d2ba8f94bc854d9fe78bfa6d203408cd05e9347a32827a963c08d71b78a442748512bba875ae09138bb9d8ca2141e7ad432e2bd1bce4f9a08466382757e028d62f5a8562f448d33c1860c94e12ccd249c6877bf1b4ff815c3069675261475a5035af6678a51e05828216612b5d766d5daacbba24190c4be8e9d0a1a5095860c75a98e29f46b968530c27b99427113dd7f73fa96cf0ba104e82d48f39edf21b73b91ead5a8077b2b04decadba4ccc974cc36', '073c6819c2d72225c134944c8f98293c89876760b22f23ae7c237e5912b234a4');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T16:44:43.650504Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"audiences":[[16,"6b1d42b1ae2c7ae9ff3ec34ce98f6cb2"]],"claim":"9c0e74a75d41b332cec692a06cde4347","memory":3,"revision":1}', NULL, '88064926d13da28fcb44030341e8b074905dc5066e63960a42f60ce656e1c21a');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T16:44:43.650505Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"8e87ddbeacb4fbfdcb7935dd45bf17e6","created_at":"2026-12-25T16:44:43.650505Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\x5a0e99cb4b2a5d23aa86ab1bfb0ee5be89a24fd8ca68838e1d91d0cda0c1222321f3a50ab866cc9690d61f9c6ddd046fd51f7eb8189ab76d3f8a6eee7beb90e330c8487467c35a43b893359dcdcea382cd59c50bbb60008cc839b10cc12f843a3c965d7aec9149846231d8c0571d1adaff8c4b7af7854694a1b9340e91fafd662ef8a699e27e2c1c8e72e87c11315480befd9256c10df81f7b', '7cc0802c63d100e1c5c15aabc5fd89286392677f3c8d34b7bbb7eaf0c2f9daba');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T16:44:43.650510Z', 'connection', '3', 'C', '10af02d335cee0e79d33a249e66a1bf4', '{"agent_access":true,"changed":["body"],"claim":"8e87ddbeacb4fbfdcb7935dd45bf17e6","created_at":"2026-12-25T16:44:43.650505Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\x03c663960b7ddb8d6b91bd1c2510d0f22b47751a40aa634818eac3a169015ee27ad93f7f09d9b9632682646f42251e7011907f0ace699c8ee0b958438283aa0a856fee3c80832ba78f6834dd8032218b4fa0f5ac43f16494ca36dcec47c6f6a969ddf2fe16df84f3a44400e15f1bf060d8a100fafe1f1af384ea96771a70703500b3086ff112b9c606b12de69121782cbbc1b75f07da45ef5e73aac3f510f0beacf313276e8350745747fb581a3d45b7971f516ad18769', '53f112391da326482aabacdbccd173ca6dd88ec3e3c49ea1d76224aec6a16eb3');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T16:44:43.650514Z', 'connection', '3', 'C', 'f5cd4ffb081f037f877bbb2ecf041882', '{"agent_access":true,"changed":[],"claim":"1905524cc4b2d661957c500307e4092c","created_at":"2026-12-25T16:44:43.650514Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\xefdd47eae785e20f1eb099049c2d86c1128fe6787f350d00d3315b8cf3c7fc7cb4493f9b47299bf667f670a997aeea12f04dc7b1a256de473acc178c08da9b03c71126a2bfce639a7f96d921d5961e54c5d99f251124f570f42e2dbb69f71cfd69366219ca4b383d30f09497b8f20ad1faa2dc150ebfbb226712d294c7112b8d461ec44af4003f600372320dcf073be7e1923cca9faf54787d9c9b4721aea0e9f20c047fda8f9c5bc7bcf3d09135a16a4d804f264e22951de0', 'e0f10aa0f6c884106078a84d15c4875aa1c9dcca10466ce7c0b3753d3aa7772a');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T16:44:43.650515Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{}', NULL, '864db7041d926332e46ade60fbc15714e21ce3c69da5b1f9a4896682637e2645');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T16:44:43.650515Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"8e87ddbeacb4fbfdcb7935dd45bf17e6","created_at":"2026-12-25T16:44:43.650505Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\xfab72aa6cc2df0cd2531b8fbb9579a17dd80ee298b43d27f5bd5ad69ed41e5874bccd6315cac96c4673a32c179e48d60e21a3b9299c41baf956d075738649f6f629e578ed9724adec770646a303fd7738d916b8399c26cdcd737d3da8a8cd42c8976a07ee9cc6395cf91edc463c5a4b217471c32fd5024eefe4d05523294f9bc14dc80cf6eb982dc92034f6a9ad22793ca706596a66c566fae', '94a295b0c59f84c8016d92d7ee63388917aabfcc26c0e3b49d73bf3680f76b05');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T16:44:43.650515Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"1905524cc4b2d661957c500307e4092c","created_at":"2026-12-25T16:44:43.650514Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T16:44:43.650514Z"}', '\x0c815e7116359e167344b68867a83d4439d86f71cbeccc5111ee5480a7d4b5981ad6763902ffe8dab784b9c268fe314214be81f97878ad4a4d0a5cc94ca6de86103467f9d70eb9a19d486c1e33cd360d9d59288a5020106d8de585b6be2c5f3774be0ffb55fb9193294505b6a57fe01f9f0b1ba123cab097711a868a288658bc16305f88d7511407ee0a2be81b11590ed44e4303c9755a0e2a7805', '8c455611789cc5305ef424d77d08fa96eaf168d7d4cbd971ad25613ca540e4cd');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T16:44:43.650516Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"3fff36e72b01fe869c0de2bc1138d260","created_at":"2026-12-25T16:44:43.650516Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\x52884c9144c8ed7c631a1fece5a1b1cbec4b9b60deccca6c77e01d9f8930fd59f81e519e8fc4ab66879a614f12e0ba1284f9fdd17995df99a44904befdf87cea076453d35e72245fc48df2cdcb7a2a82996c195175406816f3350c768845aa5179393d5bf3f73274e5f9eeb8af62bc087ac67536c39c0d8d45134771e410853cb9ce6ca013c8a8398c3065b44ff84d6e59acba0c4ddabe3c79a85fe624e5c341c68ca6d74e1551d14f00a1bcb20cda9137b9dd2778dd9732b8a5da95d04f39240a9adaca523f1e7ad9c27743805cecc5f4abf6a92bf701ed588e25cc5ce32f9a387f13395e02dcdc3a064eab8b2f33915301de33510b221069ed5e79fed12f646cb512', 'a58c0d8f4e4a24c4066a9edb28795265af3399d637105d1f5535ea1bb0402093');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-25T16:44:43.650517Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-25T16:44:43.650517Z","global_access":"none","mode":"write","name":"E"}', '\xc30b7e4582682299d45a4b04c98ad2786d15dfac8c737eb1a6a07926a1eb3300771ab396be3d0555bd5ad63373b9f0475a16f7ce568704626155af', 'dc8e11670e0afbe860f2d5de1612a945aa6760a5651ac1cacdc6a8d9dbeb2289');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-25T16:44:43.650518Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"a808052d5f52c0950809d892d4c98166","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xf552e0e2150ace2daefa7d9c626c3dd313516dfb89bb7d2b1ace95bb5356e00544c5ba580cc98350b471be3bd94a6134b8c230d1b37415530d08746dedca9ebd0d578ad5b11ed66a954bfa36940a45ec327fd192b5bdd967f5daa9d58038a838a93dcee6c92ff61954b764b53f228b990777a33f99fd8f47a96d3ae1cc9aafc69d7e8a3e0c22e37bfe7d71ffcf6c5c003a50a5971d478bf9b7a79fa6f7c90ce0be819638bb2d844eb9a56c0c39d5cc36f93e8d029b6908dfb210cdf4653aa63a440d101c7826590baf0fae7d60d188821d4fbd4495c8a840ded8cf59f0f598a18ebb9f8b282e664e9bbc6cd3063574ff473e77ac7f99ae7884437bf79c115ab6aa73c901c5f550d8e87fce60d17e2617813fbbd64e1b1a5d8a5c3051e930e27d4328cfa980bd90c8e248a616544251c6dbb0f36fdf1bc3c8928a78abb6bce77e359cf743c8c36291a644a9d2b4de5531b7c8a3e604b7a37f0f3805137f77238151566396e68ac77178c352e218d8e1f0f726480967640650afb91f978bb892559a23be2b0bd204cf870edf7f455d01cc120f7a52643be03419472efad6dcdd985646e2a507fedf721e0b46b9cbf0a5db40861ba98fb2c844d033e7162fb320c0cee742f900948793c7bede50da7e09bc1134be72fb7546dc517f248c92d622b8e42026840041a1984e8659c61dbcc076efaddd1ed2d5deb73e280e4fb2aeda1a54eb6962bc4cc69c65c932300561cbe0c8b7e86d160a3158d65bb4d8719c9d7c59e28c88bd95f74bbb2882ed910a3918fea6dd79872919b8a87de24a7e4c9139dad85b36fa64e07a9126b8582e856008f7dfad7f01151a112a20c6aa1d5f4fa06e9d4637c04a95d462af8b70bf4ddbc07f631b06f2448da164004c661a63da0a4f1d221f9f87790b17bd1a30f5d8cfc2c3465a709cf46c7670648394bdf68dcf95ead696a05626d9eff9c9830ac8c5b85db4f8e7ed66ea5f9f5cbe49d3d3acb9b3788ed00b09c2e8783a1ff8a77c11731c8cc4a8a472cd6df03e7d627a2373271d9a89248750d6ce9af941966b88f35ddc12bdb70703705c9e371f59ce03c0aead57097351c5605cb2e4b2acccb87476899d68c1d231883846506c1c64e4b85d9c0fd57f3606e26edad7f2c735a2971e6ffdcdd726e40ce2f99a6461af542f170e6cb1b0488a485f3651718017ebbe1f3a90ed037a7c6b03c50b8123b72677ece293ed0fb2c0a23fde7e372152fdf328aac5ecb88ce88258b8d7faacd4e1eca57a6be696102d1588442edb8e27c2594792a7ed0a547e870ce10cb4edc452dc017665b83a979376e3f76aa45a2fa9d06ac42609348aceaa4153ad716187fc368adbb4358b3fab4f202f6178500374381dadcc9b70c3d0363ba0264c08220504c37bf3d36cf8d53e0642a01a17f8d198485ec0f7404ffc55470a55f6e3aabfb9acd35286d36b19dfa0aef3b4ba9e5923480ca18266856181a7059a17b525e171a28090f97b1a5494d88011f54f58a8827f9c3b19fe0972a2d3404211530418b93b04aab988d7f131a05a48146e133829e20088babe1bdf3db5edbfb6b759b71005d5b113df3d0b0c882894ea6df3904e42436b9a0eb9f7c21577c5406b91e423ddca59ff488eac2361d72314582ccbc1ea9fa982a7e913d5e9e6c655ce2459d7818c46edc72d00f4c67309fa9bf36c1ed2e0f958b280cf8d9a830ebc52a9fa28df3ca70430eddcea01a8d15d54b9c68e8b5731dc253f80c3fb56038416aca99bd5605db81c70c167d0e1f396f64a9898a1a95e88cf01a042f78e3c6fe2ea5e4b19aa9629793570013dc405fe7826908144de4afc4e051fc9e7e8e849d97f6dd72bfad6d9dda35697f86440952f0aab36c188e1304e42d1b5873b26a5becdf4a683fef778bea079af4ab6808973f151af61a264b3d0b77542701d08220213990b532edaa29e79c2742a0890ec3d998a3d39c006d5b82a8e2a86e0a3f0bcfb1731e045710a9108072ce430261c0b458a1710f261a008bbf379686f7ab273abea29a633fcfc8a14cdc6374d2a988e9658218a684faf2f2724bc0a3dc4a576830c79d888a85d15650e72f046c5cb6989c4a5153557dedf529c852d6c65edafefb7aeba19a5f898c02165eb3afc382412ffefd1fe930d3bcf6693d3cd722ae5b490528aa8fd6f5bc456e86af86c7240568c596f7a9e9e5d71ff43a5057a8b8db67249637eb822661108449aa58c17e8cd541c90d198fefda90a5436794ae87f2f8da697154282f88bcf9b5e566dd2e217a9e86d5c8fbefb071fa40158353f6f8f5aa7f281051ea433d47185747c526b13f72c5b9652fcb12ecdba4ef479c2ae64d6e703d2db4ab9f0d2d86ee57df20df99061244e822cf7bda8a4dad5f9bab84f084997e2428335e9e05410c2a6127828a8e50e3a30977f322d8457521c1d8db99b605e93da74a236be0ec3437a7086df160871f8d654ddda15b45a7196c9f202a16d4d113c079119b0b999081a7a8d0104dc8e7e9c38395b0548260d89a218117f73aea6ef44a487471aa4c6a88ebc10f8120a558327eebcc17be3fddd6f58576d20494c73c2bd82ddb33b0a148645bd17cec6d7bea9343153d39bfbb5d6a6aa4ca85a3faf62c17297e52eecad1ea553e11f9740a11be9b803458e97aecbf6199e74054a4c0bffbd843b82b53903460268f208028081a0eeacb84a1dfcdbaf5dc7481a675cf863afb7c1d363d32bbe310fa8a4b9a2a3ae8afec4b0fccb8ebfadbc063e3b571678064fb30337125cf88b6af1dc673010e889619a768af15db273c004abfd9585b5d48e03b7df51e0d2f925653b6effe07efd708834c149ff6c75b7f7e91b4ca4b5a7381413a5e6b4f4e6ef5a6aef378e65917c4c955919bfdab8dbbdfd9a3ea451da638fb568215f3299ee63b9ad1e94e4cabe1c71f899af1bd1960f9f4cdfc9a25154dbcddf6afa172ecf09521ecea6fe90b161058122e3c14b47d56b8c751546a9990908310de05c9ed7b98c402b557afb1472f4c2c31d7a6b0581d34306b3874aa126e984ac9f48982deb9dbfa5d2fcd4a1e49893b21b0136ef75e58e105c8bf27107b288de24a56d0f24e4439eed827b867b2d59b32b66419be5ad6a1f5aa4a3892178e5ad087103fa213f2ee08b1c4a21755be021b3ef9815ff197b666c27e50248b8f053ffcf0ec192e379fd55bad84a2367615d31e30559db6e24aab1f302f1889d2419a6a919487e98627e8a49e424292cd6f2d64f3510c8d4cda7234e1fffa5b50929a17761d4ed098a1400a2291f9b1de9240e469a8b0e76ea0d5dda26d28ceab5eecbd5b8a40e5f14b5ca8e53395a5bcdab167e05187f93b3a7d3f33bcdae03ec7adac67bcf153e735c9be4ee7d3be95bc0b413e390606658ab9ce84e15e28abc5f313418955d8f8cb3a78569edce369ee73f42d48d869f35a9dbb9a7481d6a250d8e5f0166bd66a209f81514105e52b8dc85176abc4220bf5f143230bac8f382b882f34b0c9ef0dcbd54d68b3f0f4d1949b46a658dd37beae97d730b2007585108f1a4ee0119307bc5a28cc46d5a3e6e30f847ccb25d9f1891d6a016b9a7f017371596a7e0b9d6d9dd75b095e2c5ad126020a6c36b846cba7b22530230716ed097be68a08fc25430c4a1cf0860b52751ffd63e2cadf6554ec1c9d19d17ef6e08f8375a3c0a84c0dcbbbfe3f2bf3e0548b1a558003a9db776823cb437bd126980b6bfa7adb0eb408e5a74056ae2d6366056693d3774cd59e37cb455bd0a7b02681606d301b09a66e4b6a251140e125202dc96581b44a657ce76791eebcb1d4c3728286a896a89dc026641735d788f01740b94b411a16089efcc3daeaefa6178a4fb5bc953966ce1487d1568c05fd4842477bbad9330797762fc6c5aee06023d886b3522e76b1665078c4b27fe162f5f54ab5c96d84ae8406add69a153b123e6f1b1284830227943fc458e37200dffabeb0debe02a60ace163397afbfe85d6c345627db8285c00973e16c60e4d4ae4f68f4d592c33ef2f084b00ec98cd73606c7b936e229409898199ff8064c60f87d71cb546c2ead32f01af189df550df0ec3c98dc5b9c851c383c8b90ecc156d4b3289a616ff7b57cbc2127a71b1d048dc8028e55c562094cc919c6b86fe8662b9cb83bdb4e62ad3aebea261ab00f78297a67a8949d2102576aefa50051e84a7850a30bc92442e8346ad1c7d3cc35968f4f9e4fdf17f63e1b46d9c0017208bd2328d0a65830190cd9956f745fb123d415f82a43164932ac7accf574bd231dc5e918358c216d79123c2e16f9817b94fa89ff712b7e5cf9e9cdbfaed70dffc3e0d134ecb04acd2ed304b2f3fefba792d63525303c22c396f528ca52d3542426190f4c26bdc7bb8e6d78f233fb6ab4d5b513c7d624e282f63fef3f1e1da51c94eb308ac69bb7846022bd9d0843e20c95ace15e42c00f7abe5058529c6df37d8c4b3202acb86249ea53f7d51555f32e3df8c3fd8b67dea30c3229a910a0d4d305c176d1a6a19a62f5ab77fe4863fe0a69f66fefa5516868902f9ca59f01730b6c13fe2c650b971f738c2ba2251510823523b24c66058b7b208186f79b348febfa997680a8ce6c85af64e29190d9d833754167c75dcb851057a2e6f15e66397e8e4e6e694e89af0bcc2053372c72844759dfaefc1d6c49515c3324a17ada5ae4f50b9f32dcaff7d49b2a61abd041f339d0f5a39b1f39c50ef400f17e872b80154a13cc0a574a16ab7202ceb383ab9b0e487a7e911b512532ca45e4dc49fe88390fdda558aea41ccbb077821c6450015e1f4d770a24cb20a4d907b5466042128a0dd3a4d68dc22189a359192a7c3d7a87e3975712cd449b17ee9f173a308c9570cf113ecce504a8f0d4c08aa866251a7021ab4d76a3edab90171d72504a4899784b8bad86dc5c31951e52f47e300a8d17606b41aa8908fb6236b8341a1b58ff23bf90c790bd02fc575c2b28c3af5a273336214d2f307e520f94870927ebefa695fb78d4ba51972f5fb01972caef4b8b22342eb0e550f969c4787cb6b3b9baf2b8c58cde36d8f35b07ec1eaf640f128c63c874b2d3363c86855897d017486c812b984d5eb6ab91c4bccf7274b8b382503642cc4c27f4eea23e94ea5e44c3e0cbc600b1d4b4bf17bd3297a412d1bab3a21e9f704e48b6460fecd1e35d0773bce4ce90f43766714a43e548db082ac0e2f52ce5eb2082d1fd36532889803481480c8587fe8d1bc74c4c48472dc6710362572710727f9e55da3a895f8751258b836c38421dfc0faea599ac25c2ad6e7f72c44c72caaa24771d0715c99c851c88898dee388d84c868cf13c6f0e3106ee44b4604050d4da4ef751917d47c38f00ac94171fa5506608270b58ef744d988a90ce942e6ff9e0851ba4a877d60f6fee5d5995904c3b7054c2ef686044036b9074f1042705b4ad7ef6ef9700cbf0d39843088b41b764cef300605c1f7fa6c6e5b0fe1bff24d07d241c36282d34c5efdc0f41548f6af02a698c0aff26b2d5bc503ec2f6929eb6d66b32128ed47df3b838beb270922fdcf00e6b71a15f0ce0bb5cab96cf3ff9bd5abedff5a4cf7d68434de2aa9538651c02532836b2d7499d9ba247870516353cee9f37adc571ff18e43b29de48b7da665a8a9ffce28fe8e04dd46bff9cb4d613c0e651a4c9ca5ea64ddfe19c06846f49263e01a841bdee56fd386333f441fc82da23ed3086a3bd17e32aa9978480100934e8374b37f4f4dd3a72f51a5fecc81e63e38072851c0a01c75ea96d30294f7713bd8947ab0f4b5aeb6091531151c5441608edd73b656c08bfa2364259a7dfbb774bf64e2dbeb37a62bd7f5868c66e57fcf1b24c834158db0953f851283a51edcae004990e2dc5fdaae9d12cc8e584d5c6b7bfb41ed0731ae430f7687b1e1ae1fe111585e40dbe41854cbdfa0a8a7401462f91ccf51966fff095bef4843efa62d1b0d7e27ede888f5b1ac36d54a280aee8ecc8382f1c22f1cdc2c34331e4a750d65656ecfcee1d24eb1d7ecc82f1a700b5db2a2801e63f020ef1dbf80e69ba42c847fa6318e7a4936a696820aa1752c616aa0e0b388726062e0c5af138d51e4ed608d3ae6a7617230171d4325b31fddf4e9fee3b8b0b80295dd5ed051cf5c77c64cf6a81e7cfa5c50ead9edd78da82048c5c1b37b8ff040d5f29b864843b8c5d08a51f9f54ea02a0379c87b99f0695eae70ff639428a239422d48dc0bfb247ba0f7adf80de47e70d58c6afc3b2a8efb938198a2f890387e1d70d3664132f9425a7fa78fa21fec3f895f75d0fff94762a088191d217b6651a66e844e3633c173fa8c4aaf73c65b9fbce4df0a6344d508ef9596b6f3ea8167d0ec52bea2c0110b330e4738440c1ce0ff8841e07f0911284d691d431b833f0c44b02ff0f9554b57f64ac9538bae320cd88025f6b043c264bfb8b243c947bfb4d53c9f4ee8691af6e96ad39f0f3b7bd7a0c16919ef8adb790d3151510c896136d00f13a8bc0d5ab4c4678940bac4b77115876d26ac31b1d703a6beb54bc90bbf2ec13b0592c7bdc8f357c74f550ba3cc3e5f204639375e35f82a486ea4da447f49fecdab2b9873a3f1960cc35d7c378bdbee9d15483862554884bd822be67bf1163556f6090fc7fbf8daa701137d1a2a79d2a62ffb276805f2352c4181736e1831543c30807d451377fc980df5e0ce8e21f50da2c2b9d6d776003628c30bf33ea76b51759ce16ab57fdd9938794f9d2013912da827f9b674ebc2ba4e7cc60585ed6b269f58bfc7fb4762e5a5b068d404840c4dec9b5fd7018cf5f7319fc783a5345ace3083051f4cf4990de4f5a09311b4f2fc26fdc816342caedf7c4af820bbd8bee0913cfd7f943d3b0a2cfcb1e9cc1ba9fb74a787b0483cf45fd8057541547036655bc7d9613854f9e572425d2727dacec1ca304c02d85eb5000e49ecd91a2ab7dfeed8bcd3c0a92253feec0ad5cda17b4bb26021f2e1147e883f1937d89f22f3fd14847acc717d973a6a0c976c78e976d6508ab3081cb34524726cc4d457ec8e0a1727a1241383bea1a274462bb66c64f7885929b10dc6ee78c41357e68648d72434cadc920468d27daf20622c5547fd9f123b94a225c7dcf937ac7e7babe806a4cc5503f8bdd20f3fb83791f12bc0466cf0043ca906b0a2de2c5e16f4a119fae9372834c2071d1651e272ef6ad7e0d01d448e3e109ac5121f1fbbf5d8b62d8afc15b8ee7deec8af056603b49d8a32e499683a96555782cfe8eac343f6f671b757af303ca8961e5fa822e9abcf3c406147a9791dc34d630df7a6b96509926cc476ceb47bb3b12247697403d22c26f32980c2948f8c23123e08f6ba74a1416a65317f8a2bc1079c05e5251fe531ee164ce638fa7373b86468c5994d1c741793c0c81021513b63a30323c969d7d7248c276a15a97140859c65859e2781157dab2bfcca973ad69c9dcc1e9c27297aaedd4e4e7effef8dfff4b77e9d55798285ba866a30ed735e22d630e23ef15dcc14810ad8429355e5edd69aaacc5f73d6908655378f2ac3e38df7f5e0f4a4c28ef025a2cea7affe5314cd5dac06c83d27fff0a2440ea11cbd51e48df10054611e24d15ddc107f12a3a07baf2dd43d06bafe17bc81bc67f2bb02fd5f4339e22b8aaa26480cdd2dbe855638a463796799009a1d36b7db9f2bc2021e97baa2419de57c1a8275b21399439fc8daf95e820e9878eca4edb44decc498d3ee3bd1fc9b43321bb71887ba866b443d49241bbf74fd6d34afed44dde35dd41f7d825e6921876aa412e3139f991577418fa3554db2270ee5f73afda076796d94d71c2257273d2262c6d98cdf7af365885ccfc75993ef713612bffa37e1f029d44ab3b165a31b3d4db4ef8bc7c17c8e9d79ac7f60429c85fd6bad27ad164a3e7af3c25b5068f023fd2854302f1fb30833f34c9fb54e088e69deeb3b55f2b821326115b9e7cf24ed73bed3768736b7c24b81a5d71f6288760c40199258f02ca766bc4d3884f30b86ff9dc10c76299abeb9d49bd1f3c3d90e7f2959ab7e68f72f404be03458526a377cfb65d2c2c4b948b2e57e7f1fbc711ad39ab9c5d3d7e8a11a48e227d9781788aad19e19fc74e06e9fd3556ba2430f68822b442d53b3bb56931272ab5c024442791e1370186c5a757da757dadd53d67b9feb5539bdf463cf5c2e54cb58c06f51e9484b07d42d9fa3cf1c10439952915e9ccb1dceea12a0c2cad795d6e9d31a4571c89ec20603913b58f885c2989180de4a212074c3f1275de7bd7fc5a6b7460dd64be66dacb79a797c3e296182a159be1f7dc7ed6ff7347736ead94c0141935a91555d4db2ea9cdf8da7460be843ebdc06eb66bc4cccb9af1502b43b8892936641d76ec78c5231d3049a849623ded01f774ee825ca52374db9e82815820293cda03f53a3857a0525be78476ea2d1fee9493a44cf1e3f57df61a85d7b6178e4f727528e871946967512f12783c3d082c637b9dc54c8ad397cbc8ee16fc54be4511bb1718f1f3bf1d97cec1ccad54cea7fd7e4f6a67f17459cc977c86ec275c6bd4d88e39d8936a18d9efe7208945a01b1a04669abda12cf86964f56d7526783d8b12e8faa0a1e7cea2b1d262801da08010c659ff1d14ccf3bbe84b116e2c666219f4c30c8c66850e2b028f1350ce66ccfcc908bd88662026f701e318236c78238f1cd955a15a13e281582decb2901e119122a15c6910ae895952ca7e968ec56c90eb25677883c7feba74c441c1396af54c5382bc2e4d2ac94c21df190c7bcf0f660bd5fc930f2bb944458be72b612f79b356853506efb63b09e8942c06c51b97cf5e14e5d561aea3be9b7d781fca7576ec825d5b6927df17dcd434a324ee0666caf5597182c94dd747e6263b17f90f1b0a12a774b2a8d2e0fed27a68c5e7d45b0ee611014bd7b0eea1448ca7d6afdf4c2122b2b678e0e3f188ae8d3295ade01a41c908137213cda4169b4f8e10ae4dc498415824b9efdba57afe1f91f6ff6c38b591f9bc72a968a604dcc070982ece56abf491f3f314cb6439d5cb812959b08195ec565077fb8c7a66a2c0a6172c28d36af0cb5bcd013d69bf05720b08927677be1b78536d1363750e2fc5c8f08fa052bad06b656566ed7c1f0a6cf05d2729ec2b8865f3eeff2476f5562bd60bf32dce77556468454b351883311ff841a4f5521178434b311b1061391ae7f8f325d3c66d12db146ca4b0a9735616d5d29d9ce8a78b18523a116b42b6d956ee4ab16af3460ac5f8909190d9b857ad240e6b20679918855975fdd5ab13f9c5c5a2f019f257cdd9eeeb09eff704cad48f1a45465086ce71bad0deff81673064f9895c5b77d00a091df0cdcb7c2660137bfb00b9f2ed397b11498dbdfbb989daf9a0009a5836d24b05a0472bf72e787bc278388bf0053b280b55db9eb9e5d2016310a3bf9f500eecf4b4f4361868df1c5ed09144f5c698a71e7e138589d52bbadbfab4c226cfa8e8a9af8db454420981b7090b56e20dfe9cbad1e45e0b990fe34e20b1d1c2703490f496c1ed5aeb1be61bb74f6bdc5097eb1259c37340b7cf222ee7a1af7972a97e7af4f32e155ae49767f248e6f761764267ad5ab7a8342bf8ded882f4760b67cd7fc6d65659f86aeedd9b14b3f847b19ebf2b88e6538f426b2fe955290727763b5c4c73ce04cc92451122ed755e33e40a19c3b12cafb69f849b0fe216e54d04bc9510890d10eed6eb811aa96d9593640be6f1feb579db68759143fd41f48132603750747e1b967b4a854d9373035a6cfc19785e5b63180fd14c588209edb17faf4b96ff86e9a19e112cf3c257c777035299f2b9fa394133567b81704600aad1b38a2ace725c97477a6be79ccc635cc3a148268f99bc285a3ab0030a5b9fef008839453f3eca76f4f42dddb414c77297792146da0a0f314292ef6a48b98117bbb65bd6cbf20464ab89a4094edb9be52aa2bd52e8650e3931c48c77a937e29b69e92b8787bd120a2d578eeb96f40952a3f36f8f27074f008fcf411be3d844c220a1e9a8e2ee9acae2efc8244efe292ae9324dbd5b3e357b4f17c5434225df5768d75d342c4b0d08c6154002cdd4dffdedf8c1e9c446271e621a478dd13e2fa2d56f6fb7d4572e908df0e092e5b25d0c38983302aacf42033a5df88e98a9cec121d8ccb651a6cdf9c51a1e7e8b6bd7ceb0b6d66f48992e64ff5f1e6fb6b265703008fddf691e210ce790533ebfba49a3f9acb8ceeb1769ea66ceea5be2d543b30203267d987eb2e88fcc077d2320b81506d62828baaeea605a6e04dabf7ae06d1799cf3106f37526054d6e12f74f09b865d4479ad2465ac7cf5076f59514e4fcc7ffa727bfff0d762651fa43032d210039e7af8c8895a0f43023803eba603e05bececa67b8bbc41155b62bca35a291633fe7cf22c30e3f898cb90b75334a2bc74fb663afd654a52b0b7a624287f0b0e965cf6317bd855a92973b4dd0d0a032bd43acca60ed5ce70c8574d965b20af4d924825b2c4751a02a53b031b16ff0e53ec472ff53b1084b6ca0aeda6a956f6ab52ae430855be4491dce6443e931578f0201c389c26f15142f9b2b1478469aa5c3ed0dd0096dc3cf0af2893e906a16c28893c1177eb177d31e16645a140e787622574b32f4146c960d13d98025a37ddf8fe57cc48742a0475589205494b2c56f197cf3c3769b540de1787ceb931db69cdd29e7b2a3d7ea8c8bcec08ba304f842c30848d812cfbfe521f458ea0eafd83490d35a897a0e45c2f75865c154cd725d412e64fff494d45cc58436cf09bd464cfca6c85a96a9e438f28b725c68e3b4e6fca2e4a837a8eee49dad0d7aa2770f3e31786537815140323f8a514135d0125ae563dbe61f0d89e413110fbf3cdab4de784c6abda103703732e32da7f1bb682621047d7467ecff058e36940b9d5d5e8d35142d84a9fb176185fdf037cbe06ffbbda372bba9165d067ab0f7990785e4f92dd067bccf58c059d2bd827e255f0ecf3394aacd195b355a3a3ba69734ae2860efe511601e2d3db70daf19946eb4bb51db837c8560069114911973cf95a3fcdf73c9d7ff63c1647f26d388ae5cdb552ddccd53b70195ca8ed7a69a8198c4822b0998bebb1bc840a3bd23540dd34a87bd3e7537176f0caff4bd0ac46eeefe110fc6d3d8d89843ede470263372141555a5b11f43ba49c5913f4c735487d6ac0c20f45f54b3a09d227ab40172013a4b9db05e6a9a0aa8d4fccbabf6bf227a6438eb241398e210cd6b9f4d992b82bf7a01f3ea12a7de7ade34e9b4686fd0d76d6a64fd59939b176a80b80a08062d5cdb3c4116eb8f0e1dfc15d1642861b72b2b2426844a55bea48df280c8e38b6503a78974a91bbcdaf1183027b610241ec99382f05af5c7cd383c1f4a5bf67a7bedd5f59be0fe62c2f949f67b318aa897e0d42c8b898df9c64bccb090044db0cae8db279e84c6559e7e6f25fc48b774745230e12460e8bcdfb02e0712a40cd10cbb209902633ca07b134a54f9b92ff42b70d9e7552074f55a8952e9fbffeb5f5c6e0b67bcffe4532118c00ee4eaaca411f1c536c7ab9c080107d3c32278b8f961c0585557918c69204e0b9251330770cdd5cf285873cdbb3e7cea539a17749485a4dadba16b62d8f71c8e4b350fb7d903ea49ec1a289c33d96d9e713eef652c19577c6a7a4d7256de42157e4fbdbce9bf65fb64637137ff70774e2dd372b5dc2ae2f653e86354fd2c0d1147a25fb809793cca5c72bb555d8bf1f4e0a484dd93a2e384be237c6c84be2d94fed6e9f5e5c8d71225bb8639d9fd9b5f6630301c1f7c0ba3531b49ee94cb64838b46f06c851cb09d6f2a147c4ec2ba2845e0898a8fc1923e9f7ff724e3245add46583639c4d2f20e87146c74d15e7ec82b982d3b7b402f370d2d4200cde89883127d8516d6e3d81d266484aaca535554247268f9c79017cdb5730639467575a1cf24a6d27964edf4b810034b8a5927928d619ca73156bae1cec4bf3e6322f0b99c407b310acba1cbc54f593d95ccdb90cf2e209731b038c6201b75e1b30e721dbb6556dbd495e0aee19053011208844e8248a98911d3300ba86ecee0eec835229730458dff78fc0281f01f0cf9c21e6528655d2bd4d8963cdb5a6bc7f9900e1343a7bf04e788e379d34f38932d55a69cc1a2e9740330bf3c8646aad475817350fd756cf210c58d26a1bcf0dda02115360d49a6af5e63b133276a526886c798988723473b5ba924ecbe1f6d6060bd8065585db5fe4141520ec699ca80c914cbb6f98d4d5483cc6a2254a279b944ef43faaa59cb1ce3dae032ba769209369062f0b0071ba53743263474bd6887cfcafbabdaa712e5150777cfa39b3ca52c185081aac5afcc6b0b00906dcf340f03c37a13272ae3f59fe35268db7b525549bf83a908c8abab4ce1e01745f5b2ef2a737750723550bdaa558342bdafbce5b89687d00cc7d39194a50258fabb3e02ba4e2fcdf410714b5864c1f124c954067a93162d0f28ddc59b4caf05e44d91379351833e9e4bf3cd2ca6514705fce9594a598001ea0fd27ef1531b6340c1f26e86e62664fea0c58e11a355639a7d687ee3ae46b1b44a4c56fe4bd2aa59e8ef2e3885d5f13ba29f2a25c26b29aade0811c6f0f69ca1c72dc45e2fc305e20ff87e5ce171bc37cd943f87edd2335330052a279b1875f12d45b6d14743455b25fd82309f8d6aca2c850d5768515629a621a015054616227503ded1cb421281585bb4fe62e8f05e7aa1a933fe4e726af43c60fd0865ce332812adbfaa887a873259208b499b588b73dff52eaba3cbc799dfbf84f691596bc2adaea2d49ddceab7437f90e26ec09f0b0a95c2509c1cf072c4cd07040811080f84a53691072666f91b2d6816939f98d3e395e42fc787b8b63786900c74a125148fbec090e9929d7d18bb9e36aa018cbc04e0e7f75a26427bf31be565ac9f7df628d5f5ae9f812cc9c99b069403c898cd361150e318ec697085d69ecc9b6ed895fd898e0caf33177e8d05cf8c26d25e5d589606942c3f3039912f81e85631fe6f6192cf24a36f94f0778636484e33dc109d34a8cbedf033c986f72551ba823c96e8e7655f72d957b0c12c87777ae41b68436a3184389561934b780dfe541ddf71bd6fa32bb8c82cbba8354938261c79b67eb3f297c6f8b7e533eef717c3948dce6eff063a7d555c3a0717722999d504280003e2e223d2fa396b33058d9d78d878e72caa812a32891c5e5975ab6470b8f84fbbc21a0a20debd9a76ab82d3335296ea7c8b06e58fa21dd62b38caedbb36fc01c5d638d5f0b177f1b732cf7ff19cc9ee5a51c5d3c6a949508e99bbef6a3a0f36108a82f371677313a9432a73baa6dfbc18330bcaef982f7272230b123bc7b9b55175f78bde5ef6bdac2a249c55b18cb3d049ff1639b8e293418446602c160d3c96f33d7c7d50cbd4bb540c15045ff62c2d6a92054a772b182b994436df3864375b798925d0cc2a2d77a8e38d5ca031e11b02da7c4377cd2d093075eb347a8110d8515bc1a553fa67772c3876c92c1f3b7c95126a578c44e25e112da134cca0ed1d3532ddca6dd237d5a4dd691640fd409ba6e3c203eb3e499e12a47b931a20e57aa44fca90dc9310ab94fd290ecfca1e5e59af34ccecfd3a8dc74cfe4712e5602c41c4dc2dc97783f9a6eac3d49bbec84383407b00e4bbd8f795a13044e4bef6db345d9188ea356ab5a582fdd007487d9511e5f725fa2c6c75d077ccafe03fa58cd21c79ef20d2a41d34c137fcf4a7c3a5d90f02bf88c2f239124eb46c741a61184366e9e1cbb7966ad95c3496a424b93f79cb7151358121acc8d18eeb8eb0bcbb729696ea139b0e08851d4f2ec8130453cf0b3a38fd6965ab031fd8fd2a1fb784c2f816e235a77f82f6d81c18bf4814baa0b4af7afddcd13253f0192b5fa89cbc76a6ab715b8141e63df1cf00ade74ba339e5b660ead1778bd48331573a90ea84ce28ba6d1c666f090bfd7d3fbca64501fdacf5cb0ff125eab020eea43ba3a67068a1bb3982c2ff97984b68582157fe4d89459e8c500e33d34ddadab7abe494bf756fac0827f8d0fdaf6d174e918b837be2f59634522ca9b718097bb822a978281f0c6abaad09cdb8d65162113436c1ecb4257a108651ea44f47a471a7eebb2201fb8dad539b3d9ed03bc89c2672cbc6e37f711b5ce61377e43f9f79c3ffacb837461c813b27607d0a788b672162006a675cb4a7a4c822381507d6cf3250b001763601f885cd2f05997838ecc91e790164a5926fcec2032e01d0da8a693904090e73b462d59174f638e2284ea90e9d7afd4127ec6e43613f807f852197375022abbc7b02e35fb3a385f90fb3bb6c3077bd50d6a4449edac6a3a21640e61864a8d8dc945bbe96ff6ae5c8002b9510677591f375e4fce2b71fe75375f152383b2039c324ca2e565fea486ee5f923bec53bb4dca0b81bb6c63fb1fc35e54b5a5b7ad5d6e044ee51b57eca70d7a732b6087b63355bcaecd0c1da9be5fc5c884fab46ff0a2b778e224274d156b1ba08e316c8ce1a8dcd14065c0dec54be1f817f79d0c0ec11288ce8739b2b466b1dd594c7e3a6084bb14b371f09dafc5087d1ec4eb076de871e46e4f311548f747a1623b48cd8b38f3e509d45c042833526ef9abbe6d836287e61ddd86043ff1336543f4c58b01cdb19dabbdc361fc22e52b847b37d0a1d843e9c69258b3971f1705401831826a5a10a6791a380acef2b73e01f4f5e5c760e9a1da06f3c0fe6f43a1a1652a3136c15a04ee7383837714a684d681aa2088988915c7565fb4f528002fb5fa8ab9168cff3e90e85a99badfd9d226d4a3ba70571099a1f0ba00feb3383aa88e0bef2ca84d4abd32cac93940833e0d08f10aaac006cdbb31a8c36d46b75ec2dee6bc87b2e67199afe88171faf9c09a428ddf8c2bdbecdceaa641cd608ea8b27f4c15ae95000eb25e3d7f4e5fb65ebd6dbcfbf8c8b88d250fa1787d37706644fa7f01f43d71bd78ac352459daf56d89c5bc8f81abce8abc40e042b0ff007258f66d4d1b88a0488d3b55875b0db7909eb80c393f51acec5b3143bf33732a213bc8dd3c6ab018d79de943f12550cb4d177fe552f5962dafee3e733fbb2626832eb5c3088e0302829eff06faa7867970ad21575c7aa2c8765907d915b6e5c363fb238d57d4ebdef2513683bd2770ab903a4c2dcf4ec3598e787ba8955c4eeae97e6ffe27db93634a20bfe6c7d8a3c8c8d0a1beb52bbed7519eabe8bf7290654507b8e20dd2f84bcbcc52ca10034d8c7cf13fed48200ae9022a6fb89b4f96c4b7b5b6aa7497756ccac6bed3cf4d4493f3548fbc488410532c71f23abacbc240d14f4d39e395debb89a76ca69784067aa45110eb98c2a5703960ad69b3cdaa5232a9b0de53fcdac6498b2d392f3e77e822e61902e396a9d5e8a1cd4e7def7826263b3ed56bff6582d05520f0fef704af576a9fd72f044f4da5dc446285f6c44e6773c55024e48d8dc22a469cdf9f289d440b196459e629643cbd0f928b4a5902c78ed6b5378b4f8db6b45441e11a61475773635ca1e9f6f8fb78ffca15e512c2802e3c244448c2563f217b849e8003be6c4f60bdb77148e5ca32c5431ffb62cb04c29d2e88bbb7f757b6b21ea680e9cb1edfed0152af1cac42702a05fc495b4a9f0609a77b7f4a7b0ba8b7e9075fc957b53b2d4c21b2248ae178bb0afc9727e57fc3f5f758d421729a35e7dbac210ee664baf2fe0307a2960bb39a9c40cca0622f1f3bf74a254701d67fc4e0454142607f96c865eaa498b5c5b90f46f7dbe435bbe47243e6d59d96d3f855d41841c03e937707539536df21e691441a97cab6c94f1ca905994aa12f5ded24b2e2d46d0d7ab53e7bf7cca80f38e1f9120af291f4125a491563c4aec5ed02250f68d1b6feb17e37f2f96f3ff769cd50162e65cf01840e2c5f6cfd206f4a7c79b2d63f9dcbfb394d38cae7ec5df4bc2b5f9670e06f8969c82dfb4144d7c46e4af20bf05fbd91aa3abe66c353c480b9a0c1c92b1934bd192ec0094cf595f91c00c5b012b463cd8033defe503a3b92697d845e66e3dccd79d72840f5623da5bb9adf892d07a3b3a52be69c57b8265b6542f7f3277284b34ae38dd8cdcd65e9a29009fa83b6c5fdd355436c7b41966a861b80bd150d3b505d6c28be8a2a6c0b4778aa253816de050e64e811431296e35c7937573dc45f91ad22a2bb204d20030e9bd36426b7c03725d6225ab5a260bb43949428d27c34e93eb981d82d900aeccf0fd3c5cc1df666a8cfa381ee7ab8c88008f53e440172ae1666ecd8f158355d736ca023e2ef0df36ff261d6529635a44b863fc152303187f03ace420d11d1ae9ac85b4d24824f28a3df7ec49a4c19c3f2cf604644ba8686be7164c84b9c26a903153193861d15d4b81cd21cd024f5a6e1e6e6eb870b3ebb0901a0394f619b26a85f8d149f7df7b612803ea527419cb9cf48555dc37994c1656c4d75d291f89d5acce0d53ae6236a02c99259c8b14e8be2180d044e7b6f365e6c2e2c5368167831d55ddc9432854e57e7f3fc23cdd5fc375df6b83c6ea521bf9e6cbafe7ce3e9c744ab6b6e3d3d26bbdfec935e8ad21715114a6342a6fd43a0c996343071bd0e866d8a3cc0a76e4c7cd8aee7a22925a1d0570b99c4bd4c067b0d55816a98f609f706071140a58634f4fc5021c86879efb980e41dc766bdd264070b46fcf327f861407393d48cc2e10c81125c2ccbc822c4674eee027c0152699f791ab6fec36031bbbbe5e3d6c354426fc30ffea0e2120e89762521ee545517a6bb75ae24b10a2dd0dcbabfb0fda213b04bf3b358354e6dce2f23be72a1ba9d0a41c76ad214f6c9713f9c1afec4029c392b3b67953abcd60b8d5e5884c2cd20beb772d6a45ec41eccc1cd17160a415f9d617b555f285bc3df7990c71f884a6bbbd37adf535e021252e9d6d2b94db1ac8a557ef44848889a254c20aa509929bbb46aa25909c29156549f59e85f3ec6f76d1ad36f4e0f94d309a5d4ab5d5c423bc0ec6a25a239b06855f012fba479258b2e42bf2f2764f07afc8b946ee67ff296b00c3d0db397dbaf693e30845394ff347790918d7a202cba9609879d32fad4e91eb09f0c1cfb882519608a5e25a4fa4acbc7ad43b549f43be1037804c0615dfa79fbd6b96e869555a841f1a0aba80cf3df098252b04db02fb21b61611e120661ea4229849df9bfa3faa6fdcd5c51cd950d9523ca3cc96f6c4c02dfd711467e785396f8870137b57579f31f653a6162089b8b1cd056b7afe4a9489679ddfd6479a7c16acc8fbcdc0ee4854606709f0ceb5d861f0bc42f24fa48aa354fa56f72394cb5a264ca77fc065a757ee60ceb5f54485627baf49db64c7688e1912bc5c3e8bb3542b2ecf9ffe724351c22bcb393e2d162f623a800280fe4a54dfbd783af0cef32e0b23f48a7c2f2b02ddb3dfc6894ad8fbc1eb37e06e7646e5ef62d192cc7c63c964d64164fcbb182417bad2fc9f8f3725f52d3e79b750c9a4a239370cc2736cf9fc486a71b65e2771012ea58f8085168eb7c7505b0656a80c281a45e9acc7559656c7755ff7087671e98cb992a81bb4eaf0526eefba8e718f86c485b1259b51ac4894c16814d7158adbd4692bb8fccd7b07fd8a6b39ea26ac1137745b29f7935dcefb87d9b7bfaf2521a4186050b71a6d21795326544b5be1df3c1a72259c52381ae07b35c96f2cf6f55016f010fce53545c513bcd368ae3bbf452f516e1a7cdbc979686461a4bb1afd7284eee94fc53e5500c6881540ee87182114095dd1eb48436fc0f9ef4e22b1b00723aa214a2b1bccc2011244ca3265e05e85ce2d4c2597fa15cd9c0ec6c1d63b3d2b71bffea06784133727e8bbe4facf0c26936bf94cdec8f29d58f65fab356081145a29e456c8773c38cf9daaf05db24ae6ca6eee20d1d735f61dd0740513fc97f3cc5d354972b1bfeaecf0936e4d56785c55854f3f7ad3a3c2274254e7f83b8f67aed432fa1d65caa016af15f08d19a8f2805215d027f935b789c76df8b04ced0af587dda633db691f1769b511a2c6ebc9a336b27cfa0d2fbe0f47dbec1e9e7524710a10f0f5bbea03a68bc540284cdaf04fdb5fdbdfbf5cd560f58a7fe2f1246b7324a2d156a1b07f2024ae5712672ac4d7049e6abe1696e8bcd2fa12afca641d5129fc511d092c7d7c56c4fa9bb4501f3d092ccfa3af22d47ffd58c6a7d27ca15db67708c5fc72ac9f9f8ced31b893c62c6f24148e38122bb2c43e0acc1bdfef9cb7cb6dddf9de53b0bac8d0a7d70684b09e5b7cb200939cb6744e4fbc35980486e398b2fe25937abb049859dd2e9eaed348450c121ade3ee5ffe5c7e8a3f4a51371237f52847406fc8e742e62d6d30a75427775d7ab3cacd29ea07d044d9a6fd02b09ae1d8b8c21f32805d8bc1ca2c850fed1eea0680ec874cfddafa4ce04d3830bb6f5b1aa68a230aad97e053b6be7cf830dc1523940ac3a77476aeb6e9ca149b35b3845e1ee81b08b6ba00667754be368df77beafe83efe02209e560e26bb3f2141c0b5ea2df9f4d8530f9e2d44199208bcaa995321046bab12eb0f01eb523ca21684ec21792305832ee225d21b45b9851f09071f324b29e98f03f70dcf8c5aaaec3a716fc5320f5d3567e5a8cc983eafe4e1cc6c804b18de19307683783690e19a056fde9351fb6ee69cfd3ce071bdd60dbc3b3d3530e6769a9ccb82b49602a9d27c90a262d7092d69cfd48ed2c48819799d28df367b208961d9f932227f24f97781c3b5c40057854df56012ec3a25949b3175b3d41aed86c64720d2178dec275d579aeffddd39ee350ed621e2ce167a6e164a8d0bf61eabdcdd74697bd97a6f1907cde597fb2d5959dd060c2db8e53a866c6326f1dc52558a1e2d758ef7ec311a4dc5ac71cc8499e4318f205b77e9830b09546754431006c27fbb508891e6e772568b5ff0cf0833b326248b102b0713878a27080d6e5581bb8c519df729a4490826870a1cea7d4c74f2d5dc961aac7aee685c5c5c9a7f3ba4645710bd613639c9dfc1f3dc512aa5bf9f55cd080a1d8597d7ce982457b423234e92567aedd841ba7f40dd1e147f1dd2665bdae5548d959446fb192ae11544e6bd00ae60a146a0f99907d137a079d96e6777fead93f99b5171ab8c2e0ff626772165d8515f7cc5ed76a172663488a932028f2df10266a9e515e67477aa2682804b21104f0d1692df8ef5eb6199de6988c9a01d02299b184d611b1e02600b468e80222d69f1e193fa1f5c44d15fb896960d1ec4e4abad62c5c2651882e97dac68b3f4d7a1e992ffc593fc04dffc3c1b6950dedbe66a67f29e5d1aa3a0c8957c704c694a4f15e86eebd13ed4c5a327c47f05075eb682b9b54288cc5357d24a1156de7bf1ee764decc9df4544196594b52420218d9b1016cd226a02d82ebd075b142a5e56090a7166cf9298223e8bcc41d353c938420251302ecf507cf78947b315cbbbfc48a0273735134121b474add05d4b8c4161a938e190a154a5bc7516c584e633d26d14b1fa39d8015012053d8bd70eabd14b487fb7961c49fbf2e04c272b16f2e6adb3875cc2d80c7198cd92bfe2d66f38b53c05751583ae61ead3fa55c690b43aa6d453211f0ffba0b8280162a092fbc6fac73f0c9d61e1206758be18d68a9a849c80adad3bf2b033a65fa24d5d623ec4f6d124252a803a92cc295d5fc9589b4b9e8d06fa8e5799591e9ef095ed309d93b0d5702cee69f37c5cba55e9079d41254ae7257371b856c01d1e083faca2079a0f4ae10f4f3fc61db855c4f8ac2fa4000f108c8863e0820cb665305326f3ca83277b6ccc09ecd3cf083bfeb232cfcd8e7af6ddb51c1e484c68e7c81299f1e13d15b9f6bc4f0021fb393e04aae9b1290f71b96d89d1b71eebb6783dbce34685e47fd297df2289a28caffe7a4d645e245f7b0de46d18476e5cab93bf2e7362403ed42afe2e532ee726d7ada32eba31a24e60e257d5e5be71f4ed6ecd0b6c28621a85fa3bac1b2c8a06a355e134097541b44cbbf0835408be9077111c433da3b885fdd702097d042a2e41bd2f4226c61860ad89b66d5690ef61d2af684612714ea03a41462a5a2de5bab97e2aab73089e1753e7c059e14b5ad96afa05310832c1a23b671288751996d6941bac7feafa35d70137b89643aa58eabe81a9fd48ca69d06f8dce91d5c860271f3358bb38ce8649eb8230d548b395220a6b88c20f23b2f5d1bcbc90f38d0c1d1f8417ffdf1102d4970e2e137383190a8fad2c79a32247e7f49ac842fb2369d1079722e9085955178d3dc831874dc54a5d39c99dc5444a563bf47a0513790a1e5855aa10f3fb344baeb286b6a75444508c4b2d0a818c32a40623d7103b75fd7a14778facdc082060fd9e89fa19622d2180bbb8f8141fe0dababcdb7f0b1397034727f267b9dbe38eb0ab739b565007589aa58848c5f5b6cdeb5d46bcdf1ad8cf5a1d7c2ac8aaf79c0227b4e8355f7fe4de1ce9aa3e9473ad604451fb991f2259ce87edf6fcb0a608bc3f4b153de381afb184aeba4bf554aba14ecbc0deb8e64723d28181572723537916aeb2bd64c1003fb07197f4c14a9b25e7b5f64f4ef5c1db41b149d568f6bf85e79db884e06c831b7bc52d69606c615dc4f0c7387431a7da952794eb2418869c109c46527b4c6a060f6799f040cb7bf951e559054af982fddf2ab718c616eef3d281a8e0feee091ad', '1276269e27c59ab02d72b697a71989a3cacf470d71444de329003ae648e6cb6d');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-25T16:44:43.650519Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"a808052d5f52c0950809d892d4c98166","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xd7c2988eb1bfc6d363f8dc8ecb5c370853c798290ea2909578e9f9f83751b5c16a56f3759da0990a4acfbd9a5fe6632fa246de9e021ad363371be43af3b58e428dc3958043a463ab5256a5b473fb3721c181ec40a0a4fa117cf9a8674906e12f349a2bb0c2f226fbd8ffd2000a7ef78dc0a45793314e6bad4ff00a6565aece7ec3778f31aa2275e51977edf060af7679e76804b177f1a2', '9b7d3a5db166ef3b7554d31d22c109fadf8a006e55dcb45a7e2bb6328b3013ec');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-25T16:44:43.650520Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"4fe4dec43475e63284432585d56a9951","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"old_claim":"a808052d5f52c0950809d892d4c98166","old_revision":0,"revision":1,"scope":"project"}', '\xafe3ae44dcdc753eb118313d9e2c9e35375fc138994eeab745fc4bde9a7100862e0f4f0922b6eb6db5fd4c66c54dfcddb7f924c7fee691850a72d194a42ada703924166242436e2184ce84e48105451bf3f83c6b602844e1ae93fb1b8602b3fb18eac04fc80a6bceb0b07fb21fc654bf735baaef699a32cf61e05f55b0246b6cb7f21e4785', '1ab16ffa5651530b11002f158793f87da2db6e55736da624a245548872719a62');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-25T16:44:43.650521Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"4fe4dec43475e63284432585d56a9951","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\x8a2d320fedc00390cb73176e1b09638f14e5d81713f3378ded531c9b55d4c56721cae510cf54a3c78a428b8ea37cc93b1170d0cc242e1399450e9becfa877be5c26a51575ad6ce5d4ad4e2be16f57b923bd5d9ecba10921a457e49c60752bef39b3838f33f87300b11ce6015875cad2f2ca01725f31eaa0980cb482ad1692431e8824ac1ce', '06dfaab83ab72d4113f56c0dcba89d719da904c7b922913b8d05bbe12501885c');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-25T16:44:43.650522Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"0a1253b65965c0c2a593270d8ff77e0a","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"old_claim":"4fe4dec43475e63284432585d56a9951","old_revision":2,"revision":3,"scope":"project"}', '\xd0102e3b9ec443e5852a5d3472e3329c3545f4cfd93256f248d93d3d1a6d5462cb89078ae0cbd4fc7a74ba3413b5396bcbbf2525dce34461772358cf0859456decd6a0a48be568bbbb3e297603979f7b18514e8d81fc12e672c781298e38de3fc69bee6976187464258c5f7efbe772ce7cc9bbe57ec106c85f736a7a9167a6b222e3', 'be22f14eff1f34eb721f7b177589dc5a49898e05af0b411c31dc399bb47ad79c');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-25T16:44:43.650523Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"0a1253b65965c0c2a593270d8ff77e0a","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T16:44:43.650522Z"}', '\x1c8c2146bbf17780cb030549ce5f3b948680bcd9d904f2c29a398183d1b5827fbb2a156c2355fb95940c74eaf3f7da200df5d0accd7188e3598d6f21a98bf445c48517acb9080f51f38fa0e3b4b1fed427d859b68afd0bec883b3bc8d429777c7d1e7c711949514addf88af2e42d6afd75548ef0d7268f9f6031c210e50dced594bd', '78561c333bb36b0dd3234940f25042fbd57e910008d5e6dcfe66a6a77c98625e');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-25T16:44:43.650524Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"0a1253b65965c0c2a593270d8ff77e0a","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:44:43.650522Z"}', '\x5f739eded316e4b5b1a31c4fac695bcc112b611e689c1c19e5d45fa1f6b2e06cca882959b6f34ea6131c9e47d312d5fb453fa00d6372f002c769402e2a3ef314eeb450cecaafe8d9c0801a04baacc5c3ca1ea626a18bd853b5fa2de05813a1491575469100ef0e4714c58fd905da409acbbaadb2bcbbbe478723cc88637981ab12bd', '71c8ce0f87fdd6e7f4f142a298d8593dd7b4ac7d09aa12b01886feeff3e080b0');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-25T16:44:43.650525Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"0a1253b65965c0c2a593270d8ff77e0a","created_at":"2026-12-25T16:44:43.650518Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\x062eed7632144d4f37b108c8c2aaffb89e412e6265f8421b983bfa6da6f94341aef206482a9675c780ae55b893932123f1fa9d60dc24593592d18ae70e55212f37704d75c483055c3189dcaeca3d84dea9a0bef87c2d2c46896e9f2110feb8deb85e9369be559fc9e9c6a3d010b1bc290df8c6550379e8232480eda2e7f12c32685c00e7ab4c15774ed12fcf6858884d', '6f4e9209a88cf8f7e59cdedd0641d3d362edffae33ff9fb34e39b31f32243e7c');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-25T16:44:43.650530Z', 'connection', '4', 'E', 'abb1cdbfdab483246ac607ebce71e3b1', '{"agent_access":true,"changed":["body"],"claim":"0a1253b65965c0c2a593270d8ff77e0a","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\xc738c9fad478c59e4ad21d186e213f80c576dd9fdb5e827d15aac7a9a63f527392657fe79619a4ff55f6e98964872b2fb3b40150e1b5018e2d887191eca66c9bef8a9a45ea017578ecb2a2af604b7c89a6c03a2d20a45c33729c885c891484166794f7895386ae180dac63de6fb64fbf97f4ce9a1c87b50c63846bf0813293692fa41e6273863e80ea158575d1774eceadd0dedeb12d905df0f0b8c47654632fd46c228aa13a152027742f0b1f2e8138a376ba920c6d8e2f817e0f18b65b3990eec9', 'a9244dbdf13389063b67a62c884ad803084248f4493652ff790b7fa4dc3ae04f');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-25T16:44:43.650535Z', 'connection', '4', 'E', 'b91aae17c705d7a39b139f287cea964b', '{"agent_access":true,"changed":["body"],"claim":"0a1253b65965c0c2a593270d8ff77e0a","created_at":"2026-12-25T16:44:43.650518Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\xaed4a9df0dd04fd5a1b3ab2f4a5c777bec7829e5202f66b9d302d4ae1f6677587875e547e3eadeefdc754f19a2256ff5a9cadcb7271b9d0a27e383f3416561d875d71eb1f421042f53e1bb7b47540af069959cd35a838fd5c42eb6f881a55356e5a572d21c9214b1c8e4a02d7496b57d4691c4788116b03af04380a361dbca4af48a2bacae5e63ad288621d2e3bb1a83be64199653ca0fed6120c5613e649d9547fa522611dea29cc9a4f0677a083a9fcbf538f4f5f45fcd58e4ee240488740a35500ba8a6754416f60f2ab4', '67268e450f06e39277b34697fa8fb2514c43d0ad38b2d54c591478ec35c1ab79');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 36, 'memory/7', 11, 'memory.reverted_delta', 1, '2026-12-25T16:44:43.650536Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"0a1253b65965c0c2a593270d8ff77e0a","created_at":"2026-12-25T16:44:43.650518Z","from_revision":4,"kind":"note","memory":7,"revision":7,"scope":"project","undoes_connection":4}', '\x75d2ee817664c7fcda2fb703ead22764a943f41bc5db470e3e7422b385dba603f8eb82b677ecffdfc41f5157a63fd8e01055682c1739861001361fb0a92e248ab37c731654d168c69470fe46b69a7b8b01d388524c8defad4298f85f38180d5e6a445dacedeb15d6e1a6fd29ae913ffde5fea6ef710db1ef5836397fb9b539454f01fb35476030864b8f903886198a625570ddff0343d7bc1ecc603e9fbc6e4505626da8c9e7bbaac9077605f3', '0c447c2011cec3562c0a81fb12c54475c9d194a4a346599cecb5f9df4358ba50');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 37, 'memory/8', 1, 'memory.created', 1, '2026-12-25T16:44:43.650540Z', 'connection', '2', 'B', 'ec80f2554c177b48dcc0f5ff5a6ea7ba', '{"agent_access":true,"changed":[],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","memory":8,"revision":1,"scope":"project"}', '\x1c03614ea7e940bbba68650fb229772fbfa965d7ac2caf4dc549cd14384edc7049539f48caad8e96596465b25121e38747167921664aaa442e9e010ddb0b494810052be69c88022af0fd9e8bf2577dab8c041a279d245c89d7993793396441af361c4bf17a76530d36f754a26f4afcd7f010ca25bda4691f70bae97ef81976a3c3e31fa53907f0a70316a6f1033c3b7aacd6c2fc431c35406049d85d34188568b83b6a01a4b4c5a0793275de5c3c0615f536058889836b625bfb66fa0007e3477fdaaffe5cc787fee8d8e660c3267c78f75838c510a84d1dc11b5bd7bbcc27a1', '770c35d4386984057903a8eb4bf9e38f63151bb31cc5b42645342dd2e516c7b1');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 38, 'memory/8', 2, 'memory.edited', 1, '2026-12-25T16:44:43.650544Z', 'connection', '2', 'B', 'c46da35e7d49c94b8b3a3ea20f4dffac', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","memory":8,"revision":2,"scope":"project"}', '\x72788f757db6991f9958358b2aa0e77710b3ff6735b0b5637e1887e0b7e4db261dc7659ef339394b0c1dad02dc7799aa0016baea37eee679404a9563d8d74344fcd82ccad4b3684df4a2c3fdf221726d4d5030f3f2c2b386adbe075992a44169176d24dfdf0d78a1a044e04c6e3e961a3ac4d20f96b260e3faf4870c88b27d9716aad642b124879ecd239346930b88cea2f2a7dadfcb7c569bb51c551e81613efb02a336755274a583c0a9b30f355b4bd93ada38eb02291dec9dcef567060da985fb99ae76f875279843e177750ff84116d2feff25a65f5698c6daa8a88fe2eb', 'd74256e0cdbbc3b022f43004bd07f3203c32012a178cc4d3e9f06f1bc2c4b029');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 39, 'memory/8', 3, 'memory.locked', 1, '2026-12-25T16:44:43.650546Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","locked":true,"memory":8,"revision":2,"scope":"project","source_name":"B","source_type":"connection","updated_at":"2026-12-25T16:44:43.650544Z"}', '\x7d108715c257ae438c4622fd1516df165454617a1345782c39e633edefd736da6cd3c0a84ff9cd20ed6fde1c8aa1320325b52f7e036a9c1dda5ea8feec957067229632ef4cd377d17a1c6c9d182bc0c5aff4d40277363a366e9427b25d0ec77c020f05d00f3b48f4470f682f6ae66b31f74407eeee3cfa4d8ac00bd516aa330602587157a372d280f20e4de325a79bee5d4e2c34ab9c02ce7c7b8da2748cb780a842f66e497b9442437ed94262b4fdbb6a5356658fa5448d15e3309c0cec73720e55', '90d8ff8458435cf04da350a04c59224b3e4499cd1a44bd125f3cd8172a88013b');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 40, 'memory/8', 4, 'memory.pinned', 1, '2026-12-25T16:44:43.650547Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","locked":true,"memory":8,"pinned_by":"member","revision":3,"scope":"project"}', '\x0c12d8b06c5d3abcd2cbac5f6292a37cff2404ce3fa47ead05d16f2cb1a1b474a51a27f4db18a1217b64c23c6cf5b51a1cb97b4f2a943e9449f41abcd0874e4f8bdb05f1a1f3e25205fb30e10dc59c3b7c1bf742e1fd478b5cf1c2912ab190e7a30f3693339689ce29aefccc585a37ab52efa6a0192361ce1a771fe5c44900cdb3ccc70767466692edcc4ff8bf5c560553a71546393430af20bf583a5d65c9fa49d301378d45d79b8464662474b77eeddbad041ac423cab285190b84098de97c598e', '095069b01110ffa963e2701410901c22affe1a27d8c76d77581a5f9d8de9a147');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 41, 'memory/8', 5, 'memory.unlocked', 1, '2026-12-25T16:44:43.650548Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","memory":8,"pinned_by":"member","revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:44:43.650547Z"}', '\x094fccbe76023386850012e52a18f4b1892795027f18693a3fbf0c64fbd74b75c1cafde97f00eb592c0f2cf602aee094a7e3614af4d966103789e8eeaea3c3570d211a33cd713d5135c4e41f8791b0736372a2d29485f4725d440024f2f7b6211ef001c326fb35a94a3ffe11dcbdaf696f2e31fc1b86f1aa43d7cc1ea297409642aba4944f0bf757f5f36d68882bab6adcdd59786ace53cd169b8ab6d90d8e73d856ab791b5afaa94dc7f7cebc14330a3e182627a8db19309a6f5990775e2a691c78', 'fa2aed5ba89bddad917987f4207c7b70a18a01dea10eb832589aaf35b89fd9a3');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 42, 'memory/8', 6, 'memory.unpinned', 1, '2026-12-25T16:44:43.650549Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","memory":8,"revision":4,"scope":"project"}', '\xcf0d925ca86f3d32df3c49ff08662cf9e793b111fa904cf162ff7bddc55ee5391e51763130775cab0f593468f01c5c5fb165e3322e6886e9f9b793c8f07d64b42c34b0de074eb64849ead3cb329686b5ee56c944a58a77ad95b3d88f59e6494e6659e34915388fdc0d4a771d1a3ddfc4e4cf59b68f104736553b805266ba9dc5bcb1501c63b804bc8ed697712802898808123a2d52785819a59fc4813321abffaef5476db61d1f5f1fe38772c21bba3ba7d390a5803dbc389f5461da239e6bdb6cc8', '8c848c2633f0fcd25717121bfdae55cfcc10d4ecbaf4eb921684748bd7fcdd45');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 43, 'memory/8', 7, 'memory.retired', 1, '2026-12-25T16:44:43.650550Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","memory":8,"retired_at":"2026-12-25T16:44:43.650550Z","revision":5,"scope":"project"}', '\x37532b6b321fd7ae29c94b30998650d0c43f1c30e9f9c029c4a839160c8d018c08ff1d5ea1561eabb8b78446e759255fd3e23619da6b33f9d1cf95ffe1fd55a73cc94a46b3bc2f592c3d134f638552969ad9637a13424f0fa3fc0ccaac53c09ed0fcc4c2d6c8b622d546833943d779102ec632cf0b85fd46e6dee4ba28f8ec44f893c262f8bc2166513b69064aee207bfd51735302141c86c8528221515994998865e3f24d079a165b3d839cdc83e6abf149bf28049c168e6c1be153d3a1a705f4479ae320ab9a4fb703f9a96cf511d4bc3a23baaaee2f36c90fc756eceb12e5c4bc', '90f31d8a99646157dc08d8275c4cf31c715f50e9cf9b7198ff9315750a8f6fbd');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 44, 'memory/8', 8, 'memory.revived', 1, '2026-12-25T16:44:43.650551Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","memory":8,"revision":6,"scope":"project"}', '\x20fb94876077f0bb1c297f1d0167e76ece4cf27948381ea542e2bc5fbeecc6a7c64ed3bfef5112a11c1b7de16cf6d0132faa2fe6493d0a80bad1ab63688f54ae3df6efecb0c76d230cae4b8d2851629201c8b91fb7893e75869eb2cd3832a6b146bd3f83524977aacfcea7f21e9c7d73bca8d1d864585de4d6c9b0ef1de3168e64b9118ac991aa0dcfefe10adfb8d1d594d1a862d30a994ccb1fd17eeee36a9f117c899cc847250752415be2a875b97944bacabd50095e26a25e24a1670662fb5f53', 'e5e1e9993e35726a81835d6626e3b77614fb19277cd2fd3c5a9ba532e7a2ef5a');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 45, 'memory/9', 1, 'memory.created', 1, '2026-12-25T16:44:43.650555Z', 'connection', '2', 'B', 'ba83763e133acc72e662d64d877d50e5', '{"agent_access":true,"changed":[],"claim":"61dd3b3b1c5ee5063221ca8d85de56ba","created_at":"2026-12-25T16:44:43.650555Z","kind":"note","memory":9,"pinned_by":"agent","revision":1,"scope":"project"}', '\xda2690e9a1593e653aaf65dd99fca522acb66b89d3037ebab8ef0f1cd6ae70a5b20b85a631cf0ba9f89c688e5a97341d4bb624bfadf64bc46358b620779a6f034576740809ab1055af9ba1eec9722a7ea46df5a2e88414bb270ab015d08f94ab28b67af32e76c26c09b34e2e199e6125a8e828445704e1f0c132e5ed40212dcc58465a5222f296f31fbd290c7d69b2b2d5fab3d1d9ba5d3d37b47195fa80a50607f659738f86a63cdf876b0de13515928c32c24bdb236cd7f3df8db4a9178be9da9c0c8f552f73f5f0bf13d56e4590', '7a376fbccc5b14e6a39dbc0270f81aee17c82601e5988731291d5eff654e1b31');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 46, 'memory/8', 9, 'memory.superseded', 1, '2026-12-25T16:44:43.650555Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"a5520d0f9342dacccfa09f7aca3ad6a2","created_at":"2026-12-25T16:44:43.650540Z","kind":"note","memory":8,"retired_at":"2026-12-25T16:44:43.650555Z","revision":7,"scope":"project","superseded_by":9}', '\x1d1ee582f400abc200d84508088ffdbb541c9738522b6565044cde8fa8604873369a82fb4731198e2b28ccb7c36cd646a66f0c1bbc1e9550f989c84bd23135eb95aca0a8250bec874b676e4ff1f151611c10830335684993180265503f2490bae5de6d90bf9766bccd81d105251a7a61506b7d08dd08892cea97624cf5a514eaf62c0cb811b29003301c0fce04cd919f1de24f40ca01f34b0e85a6edcb29c2f5367c2623dfe17d2614f006a72aa4731c65fb550fd965dec741be1b222909dddaace4', 'ab0f469b9509839f4d91dd249a08e8ade3c49884e2d6ea4200f27197a155bf39');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 47, 'memory/10', 1, 'memory.created', 1, '2026-12-25T16:44:43.650559Z', 'connection', '2', 'B', '97b0b1b57dc5975f65551beb350ff1c8', '{"agent_access":true,"changed":[],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","memory":10,"revision":1,"scope":"project"}', '\x7d50ba59a6bf8ee3dfd9d8638f6dac1b6abd3919f14340b2d92426ce5d173dd8cfc1651d800b9b12070b536e63a88a558979047d25dbe2987c127a2b1cbe2ace4f56d408869a190c3e9f81697dfdde1966a9c1dec57718d8b93f8653298c883fe95f970eeb2bd615638dc2f480f2cb53561268b0ac0e8f9b54265f29322b3024f4d2a89a19ccdae3c19802e42de71485488551d8fc4d02abbb97b55abea1f9e988a19cb060ab41fc67786f3a3ae6dc8b99f35124cea1258caf57b0b9c61f7ffa91f89120e2d7a7d55656a21a403b532d499a3bff085db6f4a361420876aa322fe9d59bac27673c8fa9d1afbcac55e588750d8c03e77d230f0b4c62e58821023d3d6a88ec53260c8143b7c9370b8470c613fbdd5678d1d1b09fba77b85b81d7d1cd5590a6722047c0c8f7b57d5e1aae611629130b73b556bb2f6bb8329f441f728371288c62db1f7b891950f45e13522f51a0ffe651271308dc96caa5f991f7a1a417c5acbb6430a5ab68a1342aa6c3aa5aada1ef8865d659f812a0a869986e94c2cc7b951dfce1a186351884f2ec991cfd0a55aa9434bc4b84a4dff464bb283d317beffb35745354d9f799558754d8359ffe1726e9cde0c91153d9fffe53d93a96cb487c756fad3b2244877df87c4cfa93c56f199df5a98908a00007b8009e8f14a1be8cc774487de9f4562fcf1b8256dcd3c560517bc5169626d5e57769301e02f75e2dfe4b6b6c35f64e625846e7d391f03833685f684c69e9c915356b063cf9b633328684dbf991c384fc5ec1db41d8a6262c8cf68283361b09643492486301c458495e826067fe01280940c6488769e8816336ff84ccc926c45c7e9b47c6bf78b3efaac4be2b70559c7823b667cb74bf3ef2b71ba1f1fd24169001ff8d1170dc47c51a6bb80379d5bb305ea486f3dc0ccd7f78c392181a20ec8c55053b4ff15868ae3f98a971fd18d9909b838dfbe5deac27b97420fd74fc2bbc6ab29d0e6584edaa80639068340a25d35d529c1ba6ca850a9bee69dbe31496611a776ba8a8bb95388c97dc98293a07acf2c0007cf65164d4b6714575b03041ae590557079eca65b0797903b8d24897785e3c977faaf4ae30d12f9b106216dd45d5351c36a6b652ef1978090f9650b062a760eb5c8c659f0362cd31d71fca8a205179c76c36319fb2b475d8d4a52c88dca48ebd217897c8e526afb710dcb08ee3bebbee891ff30bb3002ce31b571f17b1b232dddfa77280f7ec0d2d4f8a276800fa8a0ac27ca9a43e49b4892f28e68f5242cd8282e7cf92cfe9fb4f4b31c55dc89e34e6d390b76d0c48da55bd183e41e3da8be746ba91594ba689318ad67c0ec11444a110f52df18b06eaddd834ea8f47986a595153275662548a76b5a5c203f5b78c43140f2b6be6d39cef1882bbd37fe9a4f345e9e8287189fa9268d614960178101d00c84835cb1b9eceb1b04b4c668b19c32856b219124dc8eeb6f6657bfefe84c7b40a73b5155d8c4a9a46fd7f0cc8696890a1ca3fd6a11b414a34c8250acce997d24ef13717ad516e7efb6794113bc4f6733abbd318b8360ccd3b0dd41e62cf10558ae7f896a5c496bc583bc961ac161c6892f5b30c0a07f823717552c92b951ae662d0556a8f11e293e047b945b4b3e123202cb937182378a65033f2783983632a62c3e3105bf57b3aed87da4f99240cff2eb84a9fe31fc3252bb1349c03d9a1e54e7f0d2d6340e5a86c57e402ed29914ab62d105059d538beb038668173ed90c4c58f6a6f0621361791af6e789edc5e589210378e026c3cbde7919746bff0a1998220a66af4e4d4d1fa769f2e92594f6f1d63143f8969e4981f9ab90c0e85fefd0f0225962358dce1cc6b139ff7a913fc0b166d3f487e1e73fe020695447b196d3eff647327c6447b1088c1e6e5137bce5df726d324177f42a4b52cdc8f20d979d5ddfdb7ab9e6fce3a5e58404e6f5d2603d29d5abbbd38d38d746e230a494c2a95eb33698687d7c0821634dc235b7ea360ab80d0f40c7b739ef910e88050986f3ff9686ae55b046f732c4c429ba8182beb0f29506fe43afa3667d73d4c824cdd425a5f41c7e12f6518fd4c79b88fcd448c972bc9f25e87a3e13c397e6f31a6b93bf6c97f5ad0bc87f606b2e0e8de4527edbf1bc2e7c2dbe88218b3f6140c920112ff47bd7a4f5a3de5f3c51a865665b82ed57dfbf3f56269dee9ae058097c7a0a2e9b608d3d9cc34026d3554114296846e13c3006445b54ea5407deac13eb8a20ef12d7d99aef7d9a262cb035613556100ceb245b8b3f7009bb5e894280e9b0f1c0b7a56ce34b677e615a2b2356317628b892bf5cf047f5580d7b72a12d96556c786d09839fee2c8af76dd13af954079a84bf006d50b462a06b65f30f30323931089733fc9e2baacb67140b61fba83c58a28d2e50b09affa4cce0063668623d2855d68f06cc7cd88b886e9b446c635e59530dd951a5e30851e95757f705b2adcdb9a9ea42645e9ac7d60846b0cd10cc14fbdf3727f1137f4c8538546a75cbe590bcbd4ef758b568435eec8257caf8118a0588bd6be96eebf1ee87be73d2f834e8946b77303806ac67b5ff397f0f3a0362210a50681f137737b5b4c0e2a744b9a177451dd8c688d5f8e1cf19a6378042a58d03d0d1afb39aa610e2b035225f3b19bb4307ec69a1514e0b42303d7b7cb8c3a5910fe5d8fe497cac4c2affba517cad29b50bd46ff9abff5a6a7ce3d5dead9a08157220b944c015961c1153775323f3c4a2ea25874343fbd852ff669dc80b69e2eef05fc70f0b5f4515e7eb2d6b2e687aa3a2d50d49d1413db795510f0c79ca7552ce8882a69aa29efa583fd2d1aeceafc28e4ac7b7d8e4f6301e3b0396c785a8b14f66db6a28e5df235abd5fae9fd551ab0f90ff4d6d42752b1817aa5e863ae16af942f6003ebf22beac81773eab81928595faa1c5eed4b1c5923df8bd03935c61207d19be9a6c5d1d65edb3260a35636f232364baedde349cc2c24588a8e0bd544ebcb6adc4d0bade35d8548983a649524598207569176f3ac878ea7b1eb96f8efe6e069e960dbf969b3f14f2b5a4e1370f40435be848b79fe77d393853c645f51b45bf6f81479491bb140e39312c2f5ca6a4b389d931c6ac800ab34748672c6599e75bb58b8425a88111379540964060d90bd2cc798d90044f99d933eb566740eb193e2c127b720b128f50ae88d14a1c60cae28a90f0c0496afc2809959b032a66ba0765deb47156c8ea77e6757e0db5f078e4c49e611806e45741e34e950324eca156b7d06311de74be1cfdb6d3e59f3996219c6d68f4a4eb6298cbc2e3c315a90bd28ce421dcdd720376e4f9f8290e31c67d657ee42ca7878ed745db0aa510541a5728f08b90cc6ed1ae32fa46cb57cfefbdeb19add69b7c3277ed48744b9fc975aad5449fab89681b07766add6fdb80efa194924a1b688a9cc7c7765b517b9e1f4fa479310c503a3c7c024692b7d57a41cf256c29c658116ea076ce6a99a82d764bcc5b885dac79e4b33d0153f6290967e547707ba29ace31e16c9d44cfbfd7ad1416cecb85880e435a58d9af4b54f7fde970aba070ac5604412be999bd3f24270710e8c09856062304a2ef1bf4b192e3ec42b021a43d278363fdb2e54d2ef7ff7c796ac2fdb588ae8b66578ea044e5b764fe7880bb31e3c9f15c30ab2dd96d171550aee3a77da54272a9cbdf514589a61f53c626cb00915d295cc4fa006c59ece74c329110b5772440acf311433da545cd9d4e2a09abc436c2541c1fd28e0e84b36a953796f33f4c6ac8fd4d2842354d9bf4891eb9b5e3881e12d1473a8d892b2a1c81de850daff261a01a1ae0099bfb2608594ac1132d7a514c5c06bcced3b4e52d63c144acd2d26e4cb4e18f7104c761324dd35d60cea57a9fa6ea59e4c31e3615ce9aa5766aacbeb2879e47437b7e5d9d87f335cb8b834607e8afc4a79376bbdaacf09ea7fcbda9498bc447b43ef6a11a8192d609068292dcf4ae66ed2834f79a737f1daf3b8f468e8b53da9d4b3672954987da9e4f1b8f680d6aff8b1240c5d7847b4d6c1fc9e4da23cb19af1078e8a7e308f32a6e5737dc7450c83d7dd2337ab2f6272a5540c5e7ef5bbb47bb2486c8b875405678ad488d19a050567ccf86f7db2eb7a4d18b768b99a8f6ec29ab5f3df7065795ba379146b65f931bb3f3bed847d8c681c5d5e555aa8f6738f3d0be038547c9cb4cccf399ff50c407e9ff63b3c04f0811eaed0da3d33fda28aa0db41c4c0310f3fb8a286054c6a49304b1e815a8a39f366dc736cb6302ad1f07d8b23e9985d48640e29eb78d10a35c9d8aa8e0e4f0b63b24ccdc63fc10bd153529cb4406692425c118c955ca09867305d56bec9cb22d74259c310d0c49b64280a0a3e7660d41117d8f8e652fcc68636ebda487ddd351d0a330cfd5827d24f0681550dbf98c219b6deefc28b1c39c9f2a0f2a9c7c76e7c1cbba094972f2699ad881dca1db5842a6894af5731c7c0df303a7eb7b1fb46f90d3bbf772c744ec6430b25a1332f0dfe61c27f137aa2bac60976c5301cd6231576276fabe70bd80ac2c3591854a7c6ab904fa5e3f92ccc951275a7ace836863a8e5d3ba50b975dd0ade6d25cf4be6cae530306c112582bdc5beee9ac64abacf90654b6867a47d66553fdd9e7d10fcea4c9aaa1f54a0a038cd7c4537f6c75d1accc95b8f69eb11c419e96ea09c95540b1131c57143e3919bc663bd469cc5530ff13de5eed9040c654c1181f9fc827be0f2c35292480983ad9b6bde9abbbed09ad9938c876fa4e1d6b6bef87766f7921688434497c04b84200b7298fb779ac7181308fe03b4a449decbef46f695a4fca232801b981a3e56dabce195c8aa809d29e4c3162fdb3a40f561810998a7cd2b289885467da37ce6f14fe215936ca5d2ea091f248b144b661beebf0fd0417c5d51f7dfa5c763e4060c42179b5523f259abcf77cefd52a5ebdcfefa913a74463ede9924180c35dc35647a7e37b07a708c294b17b712214ac4f0ffbe71ff7a10f25c492a90204bb8905046697acdf6d003dfb635b8418b8a33c34580951a9366bb99f91dd0469c5138a399e94c7e421a096feba4a45491de694c0b6795ab4e26e8b48e00c88410c384719d01d8b6b51bc71ff9a911402b97fac76c242b96e62588d866db23de5ed56a2a6e5dab2d7fe7beddd95752f63b59f39e6f44d82870c91f97dfa00b4385880cdca50a0ea4b314957f0383ae3a918d87aae93b0933e32beaa31775b417518e9acce84e2b71588c9056c9b2ea866c2d18f6270e8b14b60cbea92f983547d877b6b1091d83a0ecedc42726b8ba401dacabaea0f2f8ebb1d0e6212d582632ab17125d27b03b95a63605c8bca97c54def15c2c18523129c88b7ec604c1de020a9af7806e5627783099f1d182912910bc897e19a2f744b02396dbd76ace974558504c0c1e984439186ced0342b51888ab59bc6d039893aa62fafab57cab7ffd4a9417ea71f71c6ac5045ff3660f9a7b14b9808631ef76bd22815ff57c57c398c93a9a14df76fe0e245d98e6afcaafb4aa5dcd7d13ba211748b1360979bec1054dd3b1eebd729255e13a72f6bb8f29a48594310a5180f01dfb783da0ae4ac8f6fbe8b8ff644324541beb2dfdde72d0dd742f3bfd8f9672d0a578a9c2fe34f5206ff883dbaa0f098c7b2538b6c0f934867097b3ca2f681ab52213c9f2e2f877789d9a52695b383df602323d42f154b044e5d57d2bc2628ca21af93355186327c5f65d041f0c844ce692819e650df93d0d99ec6c78386731a413fcc84380f42542cfa57ee75f6d97290a3002577b14761553516aa1115ec7372f931093d189a2dba533ffe80bab65963211d9800f75f1c72c181436bc1753728dfe5282e5b3db21be924b4399f774105afb2c4fecd926a5ac777679428187669f99d68a9248bc5c2abeae9ebf1948ead07482d6599236a526b5ac5a66d9f286fb8cfa2562f474b61522d4ae7c25b80c44e1fa939992633feb1aba1eba52d27e0b6d95c26d36988ff1d4ba4f6acb9ec582b5cfae3088307a7293ad939252c3cfdd302128ea1e4973f6c4d10a9e3df4bf89472dc8b69695df89fad9a120ba60dabfe87232f9f1b95ce9a80cb860aed71915509fc70fb495d32d9d17f056b6ea8d324f1c9a91bddbc71b4539316d6c7308b3fa2e136fb28c1d27c5d12b37e91e293f4ab1d12232bd21ab63528547201532c5a9d2d2ec597aa34055c2a19baa89138eec7b4a38488d7855902aaebe2cf1df9583db65095598e7021f7f7df5168a468b8b8f8339b5d8b414ceacb5a2ad21c7860c4a2dadda431e63efdc36a401ba60741f77e32c62e2f4b17e7e43236f512bf13e63a1634cf5ac91df250e16ab9a6ec2c52fabcd8137f3e6329d57ee1765d73724cfde655256b9e215b6a452f1de38eb9b108c13a309a22e0d2cd6a2b2080d2bd93c2272d5ab6f2ab9e95150b9a5f99c736c9d94a6b9ed1ac0d4a247710e69144a143bfe0f3faf5b03f8e30c20d1ef1feabb2d82b1701fe650117796de551b1cd3a7534f880dd0cece6bb74e087929f1ad78cc73738d709600ff018ba21983487877c6ae80598dc93ac5a8d2efc7f59b9ec52c4eb583a2a42470ca9344e3c619ce46fb475743de6dc73a30d3535b04df5e20ce5a05684ac2ddefdd4ac78b21a6cfbd075d7df49b0574123bae1e9d24a18e8cd9b4d4c9ecaefc53f8a22cab16ebce299e151aedbc54fec9bd3a1ad38a2b643cb7bea63e3e0448376712aa12152bddf5c54bf961eb5d488f71368adc27806e6a0cc6adda75fcb70164dfe01a6428debd4e5856f0c607e67c276bc4eae86a37c460ca8148859980a23558d2579ba06679eefaf8fc5ae6af555e43a3dcb6916b59aae6df0720aa1a175269e769b53f6d56171e74029c4ac1626df4bdede889b2b46ddf45700c64d4a174b8774392fcca508b0585a5d0d6614702b2300c59dacece57050c792fc8ec149257700e68425222cb6749d649e9bd8b28021203699b2b1a367d4d24ea1eda3a90b5ce62e34f76424f6fb91942aa30686778b1b8396ec668a963b4eb0ade499c62d85973aa3a1816950d52c81f6bff75f483eeccb27699cc6cfa6ef7610088f9e94ed6b46e994633b7e7606cd740132babbc3ff818237089f4f885d25df426f80e1c1737846ebd399231c992034ff088852ed76016fb10c33b06f8a05429f1601fe5364d4be7d93ad29b3492fcd2041ad7a5b4e4163b75a0e143961331d94451ed192fe3065f51697a854ebf092e80e4895f68f423e1c0866dffc67f6659be996831d412fb639f710974f44b18ca49faef0fe5ef3d0913d9d862b4470948c134deebaf612f0b1b7f5bab9f96aa9c53fafa555f8cb16e398f7ab7f16d8c045e80e16c6d66e500c26801f3b509ae5e4afda184b503eba9dd82f8fb2e477a4a23f7bed3d76d049c92744ed2e053d75eba45f6da61b6992a0357ac787755a667fd0c6a6895dc4c7e0e43fb879f9463987af2542ab4646499142235e6ba7f7b81a4f258d55d7de9d7d5d7fb5ed21ed4c007f317597bb82feace9ee0f508ba180cb03ab62e6ec779749efb27d37ff1f6c2c981950e3442cd3a4de8697783e0a4f78b1e821146d0b72e913859e8cb6c0d0a11bb9dda4ac2b0514c4b70dde1947b5e331db166690bbd51ce7e9fae64faea41083074fc6bf458fffb3f9c5cee8911bee55492c57f3ff3aa8056c997fa89535ac83fd70965b8e5f2fcff0a52267243db42436e40641cbf34dd1c871954554b1244456cd057831e7811946f76cdd867f119b672af1109335c37bffae3fc39e4ffa8306224e168ad46b79a90e5b45e1590b3ff5feaedbe4a6b10a50041aae0f5cfaba34b4192b4aee1f0aba397f2cd63a143fc349484d465214c1216a4c409ef46abc8ba17b4ac8bdfed1f59610d60aab68b4f3a6a4744f8af8f6abadae8bc8d4a1af1d57015f09024ab3ced1720d7c2bc59cad73775bf3aac695f11d75a8f79b64c082141f0257d09adf01edaac06ef838ab78a87106c60e8e09e816aa971b20cba9fa3cdfcee3018638104739d2d4f512aaf5d66e845c2dac8abdf29f817acef722dd0d8932cb7c4c10d11fa22b498b91c6fe36981b4cc21878f4780ed4e7d76d8f966d5fc1fa277563536551adbbc0b061c9effd5a62557ec9435fcc68b98df8c118398424b7fa2cd15866499d8a69b2e63f8a09608bd846a65fc17c1ce6292e5457b7e606184e8814c99545bbce9a2eafb6b4440ab3cd9121085ff5ad2d1719f053a0b83349467ef4cf633a4ccd1ce6d2bffb9aead7cc47419fb3b0984f52d010f0ec6d528cc0b7795d4cbffa3bb746d75882eafe45706c2687ec80b83a7878b97368718b4eb71fb1fe3b9f475e21f53fd96b5cf4998f65e784115f184fa49aacfafa74511244ee86d234cb52fb9f6f7eb28bb32a6973cb94861160d3311583cf1d1839aaaa18a70733febc84589df891a01a9536e65cb80eb1cad3bd06d8a71be8c366ea6be537dd9fe49f3940a78fa414dea756406bf7d89a95ff932ad8042b89f884280ff43d350d30d6149d059b95653d675880cfea3f60832cd8ef439f9aa176db856d0fba05258904fd759d081d8f5d7ea3d75d1870684c5ded9c32042dad0a6c90875bd5b58af7dffdb8132616251d77a4f3fbaebf053e1906c94e688a2244dfbd502cd9e8e74539b18574d95446c77eb0cebf91e15ba2ef8b02af97ed87110b2e42680a4f1c9a519c78d6e483a01d9f2c9f0ec0820302a60bc72ffb1afd9dc1f9e71bfd7198363109f8fcb270c332551ff0fc06105dd1aabe6ecfd637ae20a279c159454f546ed805176727be83e01aca09db7ff62a3beec71a24fe9475f7705ed185f4e5748efb8f4a3d0c89f7710e6d567e2eadceef3ff5ba9326a4489dc3c20971163e71c0d4f1220b6d30327d5e95cff96a59a01942e104feb81730ae8e89396ff5e75eab8af4448a2467f0a85e27c8ca53ecfafefd38116cba5acbb7611fe0f637751892ab59d8351724b4b4590cc570315514a5cf05a76a5ceb72d5c4a044835a07160c3df58e2473c78850570b6bd85c5a726f84e173f301ceae60eebcc214d0542d3d6726cd26c668eb5259cb286a163b614bd2fde7974e542fd749e6886fa10fbdf85582cf05f61e07d63532da8663a07d77e8054ad86626034c017333b12d8a790854345248bf55ac59ebd190c1c0704440ffd416072d90ed7001df29df103d3c8dbe6a71144b3135599c6359af72a1bbf441713613d3121abb079cea51aba559148712cd1da7999753256cf9bfb3b49a324aa0240bffe530197f072b5acc2d1316f7244aa35db53db6ec45113125c42a727744e9c92d3cadb31b576d6af7627115308f3bcbb54810df1220fbe34ad9d321395d7449799eca278ab1566c3205604cde9e704866af18eb20ec26d72be82f0de06a9db851e3b15ffe8cd35f9c2487a4471f39ef10d18935a05a474752ed49c452d013428de49512f84b57df74bccd47547c54e80bdee9747ca850644a3b3fd7b3c985396b0c15d6127c1215bc6987e5247309341447604a49686c3af5d1492d66c06d3e5554d5d8f1b48021db12476f8c84c9b7ad05bce46ee7b28dae5d56ad88a266b1032e6173dcbb8c3ab6ebc1d8252f3f969bd8e4974798b0c7b1607f9b92b5b921ea9f23124e4d576d10369f4134b5ee6f0dcc368c66700567f2058f69fc92e33fa6f1f97449fcacb1de568710e73f11a8e1abee8aa5ac0c66756dff769754ebdb0073355851c301c859a6b3b38c9f7b59977b9db271a55df360cb1d9f9b3f51c8692065432cb28a38f10ece7884607c0ba483741823d27f8fa209950a997a70bf8169814eab5d11d7f8ebe1ea9b52f96ef56c5be7b8e947b2d40b85fedbe34030580024f673bc1acf0b6b7e4448ebad2a9b53c0e10a63705f2762535968dbec6d7848c390d5c14f85c67ccf1e1d0db4b35a78de7e47a2610daf0d6f80451af84759ba4cc80c416a1d59c9097e2c5a14fc7e9467b43727944925831011f70edb5ae13bf556054766a6ddd8529ad03da605aae00db654600a60693808c2f015bc1aa0784481a78390be1194a08654cc1ebb6ef78d68e1854e0958924877f49ec25bb8047e30c13c4db8662ba5e1a35a57f8d1bbe8f197b55d0af573fd4dfff177005daa73415f55eec39f279b0610911ecb43c3cb1d6c10f2ed77d04bc9777452d359355edd2e8996eef1aae5d70c2b721a35519101c3756714972cdbde8b033d24c2d9d7a12c88699aa671c86bb8762c9ce62abadb856a5301d6e0ab945f6d32713a73595d65b5355ea32e34a84f095e11efdb562859b0c8a27697e375abd6ab501a8903a14bca34de73a1dc705aed5957706a1fc5768bb2b61cb5fbd570a8b4663fa2685b0ee53e32663d7dbf4c74cf60e2cfd245187b13b21ef505a7b48a6b9e68d1a43707d379946b8f14b5605f3524fb9813ace51c3665abc645350d15bf5cb85329d455ddea5c584c7705428f5f7de11bb4c5ba4b45f8dd963325e3a8d1a5eb6838682bbfc76432690a94cea90adc64c541f8bb08d05a30581f7a49891e491e0f5a9ed17d5a57d6308ec684be6913dcadb1df6f962fc0293e2e01fb96d51cff5a1191ca5db41b1317621b237fefc1a2cc589abe3d4009d017f8e7cadd3fa323bc9ca38283785011306e49fc122743cd480134bd8ce401b3c71ad8186e097fd070621f3dc4ce92de3108210eedb555dcae3050e2bb0668595736df461c9efa25ed32f41f9841458d4ae3c104b52daeb90cd7fa362231bebe76c571b8d8d23025a176561424fff0bf4173785ca44eaea7958789c67b6e6b5293a02f81d3871839acfdd31021846204d57222d542f005c69714a9541e600b7a10e9741681f975abac36ea25e0f1225b98c24dc6d1e988d504b8dc4c2606d5bbc89aa2bb156d2583cae10f8f894c860b7641e1fcdbad4add6b3333332c18f70e21071a9a3c8709d799d0003ebc8bcd97dbf1dff7b567fbddf755bbcedbf123df2e74b044df0f6ab0c4a0cef210cddcd6de73d678c0ff721a1dc58542471f026a08e267e7bdb917e15bfe553d2c8f7cf92c1d30d425b37ba847951a8538977e3b71ec339885de9e98df25543d51acab5670dc6580ada514c79a2064ae2b172313241614c147bcba556b7de44ede8c408198bf43179198af439eb98598614457e18da80c3956d45106e33a3eb107b8cc5c3541f84050282f7382a0a5d3154c177ff559838188b17265ad3a41758753dfb643c6f5614faeb1967ee807e0f88aa5e4704e0de2adcb6ffd8c6e00a0c872d5d14975a931ec41bd6f39b6c68f28dc163adb2bad25fa8219942b330cab0d31b697bb55c573c763e65f14301b3cff95d0a36ca3a7981f63b36bc31ce1a6cc1bb5fe139369f811ab69dd192a9009a493b3c3477419b9e9cf7783d1698067abd257618ad3c707849708e243873bd18fb9bc959709f601ed9e0c26a758277da4e668aea3bbef850b30ceffb07913c41ec2751a20998fc1ea6341e7bc2c18d1c01fe6527932c6558c265453dc35470158b6f51e9ef1d395b60c878fef624533c5567393d289f3647a87d14ca81ddcd59b1b5c61f0a3ba96c86c2c0d1119ac0ea7486f111f0ba0364c0370e3c19c649901c49c672e7a73ecfe112790269d61fd26ab0e7947c00f75d6916efb12918d7129c92e6787c80e3fea0743a14ad40b3d2076f5097cded0f799ea0e4cba27cd71a8bb42902291c037deb428723e4e223f9cabaead3365e2df4873cdb23e4be9af7de4afd00d2ca968a53a79389269764c9a8c7a265552fe3304d93309bf5ae685a78fbfdc294c040d66809e258c83659ad62674167ece7f66f5ef9093b6dbe603d4b7d21a8dcc3ed5acd9637d0440b9df15e2342be663123920b4c67cf37add9991f8d4888f5fdf8d1a12ffd09839c34a351c1439302dbfcfe177a7010aa44e78a85c44f3c1054f939c2c3b3ed3517a0e19695e56dd0b1e27a11c5d57ea05176c5fa22d5c5539559be1c33c7d5229a4c1f666b54bec9216c36863e1099a821b060c00b7a139a547d1cf270f6f1cc70f09496e02a9ca7ddae78bc59beba1d02c45ed030a53354bd891cfffd8ea052ece29909bd228d89a58148078c9f0bca2442060345ad08938de2ad0c8dce2f991498c385a514593254bbc00318692ca3db83dbccb980e016913a3743af3053cca47fef9bbb98bbba7149b12eaed54277d3eb3993e3367851fa4d7d5a7c15303640d7dbe060e41d763d9fc23f93866db47fe37af9a3a79cbec9a5870ec13876f3e2d90d40a6c3b00eb701fdccfe015c9129192fdaf89af2e28abb739bb246b5b94f86e14baedf80f4b1b7ff99b75ffdc6146bd8388e3a8a6aa7e880cf7d50b39bcaca78b7f5abbb4b2c2e28358187db2f0de7b4f31731bba08b99f0524497d498ff5669169c60318aad3ad1d5b93c1172338c2de77ab970d80589fe554b30d9683bef000b7acb6e38d8d7438172e937434b0ebd3c1df29fa2c1f470cfb89558453407847f59b76b54a8dd41ec274b7969a40057eb581e5afcfcbd49aa8b40b506300b814689018760d458951ce211b9924c9d279f45ae27c565ef9071844dc10e4460242da239bb3a06db30d47803037471b8e5a24b92c5dc397e38c9cc42dd6c77975571ce41695aca4cf48aab11224e79b0872c4334c033debfcecdabbcfc476621de57e66ff0692dcd4d3f2d3ce83aedd79a464a3692cb4ee361f43432ab7cbb3576c234ef6d1cd693550a7680c77e3f7e0b3a6418d14dce79a98449d5f4e00b832987dde614b3aa239cab3d97e6e0c1a75558290412b1def6e904978b81a0309d999f41bf8a7749b92b6e1a212726443b2aaff244869d2b189dd2b8a2e0087c6b3e5da262629a1ce6afeee27988976b9f48b22ef64c8a51c8387846641b24b44fb77bb192f76fe6368123743923689992044efd418a403b528b60b4fe40fbfa85502c7782d6be282ea4c34ab0dfd4bfee1e839ebb8ee27ff5db02b1a4850799da1efd8f9cf02c13dbe2043091379e5d63b2c900a691332222bcdc049d61fb24b246714044e2f84de2700cc56af31726a8eec30120b1285bd9ef16a7fc87e81d73a4f33147debc73f105d958cfc69021443ef4c619116b2514354a6deab4219244e7b293e1ec2e1f8ceb9810a877879f54e9e46030de3558387194b393a2ac092917ecbee259e2df3a94abbbb8c0b1b9f22a1a07f06e64ed98b33e62277c937436383a2d6493924ec9b2dc16e7d6705ef43564cc093c8aaf20fa33da0977126adc5ffff6df181d193487fc3d759f74046e1f1c1770b418b5f8d83770a0771ae6280fdf021bb9e6072eb9d8e91273cf8add82164a6bca46418ea6f327d31b79f4c7756c5e7ab9d912f3ae6e2be04de8c4946a5d652a2349a8dbdd0af507442d50844034d4b1c2f3996d996e9e0a26ae3d17114f495c809bea039c46cb874d72efd9e1acf0c3128ae242f1b16337188c41275545b3b244d560c09d1b944e7048954477801098905bda252ab345dd92214d0a92f8d04703d3d6229f7bf50725184659c70c43c1d3430e41bde599c4ea2f071608923b31153e65b59b3953580cba224838bb52599e6067ab34b4818b3948e237ca8e838510cea2ef89537e9644e81f224cb8d618c62c06abdd8094a6c091052c6a332b7e08f1ff80ad62c06ebf65c2b13afb83cb5336b50c7db436a59acc99acb75b030cba63dd58d29107bdf0be7db69cda019defc2c2b12ba544302041b48491ffcdaf8d3d3573c40bfaeab23fd0f6d9df26f301293f422d8bb4db6f5b03f4c2654df045ad5edffce5d4104e711ec76c35683e473e38bb63b5cd88b6701c40cbc4be20fc2198afde96f81eb9ad860609ee61978106c1a62afc220f3ed2c0e1cbd4173c92b82f4826eff852effda3994ae737386c8dc7b8811d8542de25382efdea942235a207c15ac883423204ac4ef4a0edb6fbda0935e973f7b87f580b1272f15ac03d81468ccc464b2e3ff95c55f728ecc1f4f8e46dbcd1378d69b2372f81872948c02bc8bdf09fa45eea730b9e5bf4deaa4f0964b25df550235465cadb65388bcc27d6cdee075873a16642d58d6efdc71bb6314ff153d279a960c43752b2d2bdbdcce59ddb3063888d27395c9ed94435caaeb693ee0c8b4b5428169d15922ac3113fe2d8cff4b7eae2b3efc15d81aa6d770c3b8dd21ec0cad0a45de9c804c357a4835a4b5628621689196c8c1d26a08affc00ee0f3a5daf1782fd00e27ec1b82a48a5a3ed0582b5eb6bb9f7a367593192fe74f835c7c010ef8270df2145fb2691144fac9d172a99f41bae8fee77b5c724f5e67c08b91481d3cc246268c98bacaba72e7fa81829848c7eecb22d40778b2b5d9b0777019adb3ab0054e994d48247b8e89b97e1f9a4318ca070066d285891ef824ef8e62c7b78458969454849ac476bcd767dbff235c30cfc94310b03e52339e9234b4dd0a9ccd0290af05f19d10c6459cdca2372be0f7db594ea569b098f6382d77b99da572ecab51e7d8668ab2c243cbd2111a4a4f2913c8a5c525d5bc1d7a30647f250afe3b6506442d79f04c813290ff99df30a62dbb4119455161d5ba69cff037af08d4c3311570a36fe6f105af67643a02b1d1eafab78ef425204874be5476430f8774a1fe6bccec338fae1a600c61fa514f7209c5eeaf806d177508aabc2684fd660e81dd3d915030bb2f1425957be2cb7ad6df955a7bed8991e4638d0fe4f5a16fe9db785656c4fc4d8b25294edfbd8e2d77ffc9385c71ffabde2ce728f3f25a65ed60ee2a6d3c10a79620052791eba0d9c359c60b60d95f025049d2c3fd7b77f1ff20d501a254de0907e94c512ba81d4e27bd9c59c97b7017ed8fc5cc7b3a661441b3442028bbf58bfb1b4daa39fd46253103bfa1e32ea3493c59c19a8d1b4ef291c8b65355ac3b622597854d25e03688a3f9ff7182c7bb3ec22be0bccc81996246da04530917a133a798777e63b8bd2865209efba9de821319821b63d5d336cc6380cb08246d4ff76f61010f3a10ad514b425149ff6e9bd76b22378382d96cd75df0f1be477615e746a09fc0e701c68934f60df5c69f14c400acbc2ee0eb07712769332530eba217d8d90adfaaab79aa6ccb48f3901e9d549c0fc9c4d9086f3f26efe2c820325cd1d9fb94f84a41df2ca3f44ce84f04344b38d4f964a9bfbebf37846fd668b307f35ed7f16927add13ead665e17cb0ae30bccf7dd773361af221f614993c52d71a957207deca8125d10b5982e505b457d706eeb5722ffc943c37e1551c31f82078b0d8b4a684be5c7df5d4d6a01b871bed37e7dc38d8b0956dbaf85cc92ad9424ec6267ac5d1fd53199af16eb490315948b2a984bec515e867ab65c4f7acb461a204171851cabcac4ab7de2e9c882490f2d95724b9bac355ba845aa5373ecb527714701e60c07643d6cdd537a39f9e127202561237b2d4cb63c2a81f96ccafa4dcce38f0fb6644924df4b68a6351874a019965123b91bb6462366781458b531b500bc6ca6fad06e8e740fc1c68aa63a9f5d8072774bef64bb145cc2ea7004e9bbc54b96f9234b4bc8beb996f36812001a426832fad59598148c162767b9d9de79b5d975102111c5eeeeb849b8652190d44715699615f12d8723774758db7e52b5f0c817539102af30567643203e505c249d8870b055ea6aad5254c86adbad6dd478d1fdb6f57964f097fa43317230291d047e1c702b3b61e5ea4370cc7b04c48d165c74f5cd0619a8e09118a55bd9b41c70c883dc57d74b2363447e2dafd19276b50e8cd65d6c68172247b88848cf5b60943312b0cfd0c3d46ecc6ba33441ecfa1c24516b458ad97cfdc69c43105721ffcb9f455b449993122b261eeaaba44e2941672554d1f8907a54abd5f148296fd8809e7ee7bcfff7e05c21dcb0fa794c7db6a27a50c382a91d401152377362c1a93c091664b4d15ac5241a6c7c1659ad9a87f19328dfbe0b75329d56401d3fefdd1822e9358ce3932cd98e36a76d3da116c40f59b0f430ae96dec89fc19857f7a198235c44fb8acc994215978441428e0fccf8028971a63d1f53bef7640db01d5a833e5528452e994cca43dec37ec3a346f2764bed69f65df380363b4a88b910ff7393fe8309a1cccb24d2353c9116edd6adaa5746591e5e24d810f6ba95554352651cf2322c641c7e793e86c977b5d7208067a796311074fba900e8c7591ccbe4b6455990630ed136b8893be0777b5348fa56e7a77d5dba096663bdc4b5fb5268f1403ec24ba2e53f4114bc3d4f293ff6517d711afdb80a8f8e87407cd76e7bea6b0d0b067d9a322d71ef15259cabd85375e07464f5ee4e393ff9ddb885c4e29304948cf2284ed285821b586305de6d1285d1bda850ce856eea158cd1fd1668b9e2dc53c51aacb0028e0428aa699d87615eafba25f599f5e3f0c35092bb9ca002468487b50bc72286413728991b8527a33aadf49017b47c6796c11153359861489fa6708e66b98dfe8ffead23d2efb8fb6abc4b2468168c7d748770eab33418a7de10b7aff1870cd350ef1accc0a888ff26de316f23257ca83a0bc4f2290719a162f6ce6e46d742ad4a8a2cc55c5f40c69469fedff36f660833683b09eda5187d0c1cef6772e5a9ca0bee57cf8b91d0daf8b3f58c02be4355c42dd83f772b080e5e692e172df325e3270f054223076084b15dda0893bc1b307781286ac8bcfcbeaf0b1e2266bc68aaf75cb03161efdec19bb86df0237a7c749ddffd440e6e9ecd70ab8d3e8bd3f3906272396224de1f16c642372921228d30675ea730f40e971f2505bbf4bcd07dd06db175f279ae62039f8c10d446d235835e2008a40a1cebf25b78722e529078afe0e8da2c29cb2a2442fd88144a93c3077703f1be1e1ca0ec049465ba85fa284026653fd10a9ad523c597e6a0d773ac2a9d1138ca28cfc1eaee94fbeaeb7db832900973519e5c07fb460b233be454b0605b83cbb8764c77df390a4cdaa9e9563f264bcd345dd2eb451f2ce8228cd9fff5c3664ba3caabce888e86437bc68a534c2de9c821ca4d5da1560d43acdad04cc3bfa433a494209ad429efed6f10a1c7f72bfb5aa491764c63244d057a7188204d70d6e9c133f2a9d0372c28254780ac1971d85bd2298a1e4a2c04c1aca8c0de9eeb191f7bcbbf0367b955ce4f805bf94e040463da264ee16f4f204b05d3ba2d01f5eca059a864c87a95b3fdf3885c809faf0540f91b025addd889b2b2939a5836cde04e52e143a7ec2faa4a77f9c062f11dccb37024597e22e386044f05d96ba10a86882ee22c7504841357bb99904fe5d0b40219fad1eedb0fe476d24cb96271e48feadf441bd2e1ff57d2ecdfbfa448acf62ec197b9dec69c888a0fdefd0ed0355b4c897f95c62a2aae612d89901d1302ce70e517cca295e4f8c41533eb148d9f8f5de249ff041a1d2054eb26747270e292a6b688efddb5ce91a06574b75b2aeb53f74818c4cec0cc3829b834f6b102f094b69b1d5aaf1c8ee8b996b2d40dc4eddee8bcb11779f7875cd9de2e17613e3d5593147429070868eca3edff93ef553e1d2e0f388f4a33ae21e561734a87cee2f1c27bd83226252bdef0e0f03545af39684b5fcd18ece18f0f103480e2ff87162934313e288d486e1fb165cc653047d00203c14d2710589b22ae73a9542656f8e477771ac63b8e3e2c3a910e638ca715886c1fff9608177ee0e1f2360b66ecd94c0dfb5659ada64c48122550e583ff96de1d72d90a0d2de244bee6a58c479271b0eaf15c8a0665dd009fecf44d47a017bd9e827f3e7aa94d860fa10c80de47b15b089c4c728093939516379a3c9a556f3bbd8f7b0b06504d851bceee9decb7cdd270fd0c661874fa515b7ee4ca5fdc77da19e277c1360d3ce3f4a3457d9a5960109de32514555f4e3d43fd4106a2764177c595163a35c9d24c5f0fdd9cc0c00d190d665e78aa01913d99232c717050d62642e023c0b0e9060aafbdab8512cf3bf768c5faac343907e3ad783093b2f9f7d6606ac1c485e0db5c6a160716defa302a2eee31f74025d2c6cda99125f4f792aa8ee7f96dc0aa2b718732222e6a27906e6ac154534cbd03ba895f042991146acadb436c40b21b7256afbc784fc8663c1a0912c086c4b1412e063aa73e260407828b06a5dd872b709fff9bf45085a4e0d27dd1f317543a05b53b05c10641f742e32f756f48eac883a5043fbe2291cd05ac91c4be70028dbfdc4a24a6509122a1a75732908b616f3c744adba1bbfd38a0c01c16a60c827b10c7249e82ccfc4f0076779a6ca66c785b336f4f62906bb4fb21ed2652ca29dacaf0780e0a0b1947b3a3ecb12ad684b17c693d62fab3ba354149375721adea9809f1b6d0dcf696993c9b9375659061c64ba2a6fec72c39a6c473de71771e62a36b5918dd1daaebd6c2f8b628bf41b513f6ff83b960611786a3e558f09d6812d9e146c1f1291875b745fb049ba02777020dbbfe5872105e6417a3fdd6135d5a8f13e7fc1b30514599043d11bb546cfff021d5f6c13bd36b86bcf939422c06c3f48496b98ce705a42f6e333ab53c5b195469fe1287289c4652a13d384ab78a63b6367e7cf8b417dc3fa32876e78347ff09c692337c0f906fd6aa0604b075d0f9796ca383d85fcbc3e103c91eeee127f8a70280d13160eafe2407b7ada734223662217186aa25733e23fe8303cabd5164046848e1c1a07ac715421ebbb032887a860f6c1c1865557813547db37a45dd937bdba877d94e80094f73e81a5f7e1a62dea63fc1fedae6726451aaed8a8854f951b672e49e19b7dca1a597fc3718ffd9238593fe02fa377674379ecc791b4dc53fa450fa6cbf288bb35ff1bcaf2d670730fce14cfdedca088020b23209ed559fbd1bc80d2c09b1ed956fe6f55e93b81b1c0daa3e9bc6d5b2075dbc0006a708589655b2158ac858047a3d7e8b37a913a25f94fcb910fdad6e4f530215ad4a7555382964dc73ebdc7e9f0370b4d9283a3eae3f8ef916d3fafd7f528dc77f8214acccc050224975cfa9e93c367f3b386bbd5e124218f82c03012502d09c34d9e009bc1e46fa17db71cfbd6c8d89d57afd6d279b342d72dcc15aab8332afcd7193d7425d14a98d8883d0e39edeae0a618b6113c146912c886d951dd3190a513cdb866b4da29d2bb03f7862025085685bfdded4b9f62d0d03c9f67192be73073fd17d3527366516baf9848249ef70bba6c4a2fd016bb0dd68c6a1598b9697223a5bf90b2e14f0ba8a22d2bcfdade69a7ba75dd7ab5dea3d0c492bd6b1108f57553534630c7f18799584b686b2c935f75ba432f603b229df77af4dc00ffd748fd6e01c76f464a6f03ee5309561ac6e90c8cb6199fdd26398519a638b3f6da21b6fa7a8edfcd41ccc311cc641e70e31e1fdd2a9f6d308c9e81085474fcd7b8ec26346d6fc8f805af44a58b6658f51b56caf57706c33d8e9f79d24135167e3834bd99434dd22c3e2067f28fa56571b59cac633230c533223c802b78e20d06eec58f0b18310619effac86f3e44f88aadb4862701952485feb290a5de086e0f2e941e9e563ea42bc169289cee6cf73ad85a0c34f248e826e9f3f00023f3b25c5554586bad9a5bbab37db48ffac30d08b09e114403935729afc7a97b60b6ef41b030623476fc36793b8e3da7809f9dee16d31175527aff74d4cca011d711d02b25438a7739759e9ee7f3d0174232b72d14f133d2aaaf5b35eb406220a8cd02574fcab676e7bd5e653b4773cb303d55def2e5474fbbaddcee9e1aac5be02f75764a65a879dec6497b80b44c031613c04db0e32713336ba6943dfc719f564f300df45dc117e8604c3a78a49ca3b8d7f0fcf6c88ae19d2f56d3d0b5b414eaee9894e3e2f41a45eb311fb001b489cc27d8fc7842c1497ee979ae5839b98d08057b9d5fd050b3a1e8630705c9364fe1babfa2bc85019fabdc4b0b58ff2aaa67d8a7e7eea6a4ee6fe036dc91324365d32129bd07a805b3d9499f93be0419311fb0b6f9776dc709b48ec8e193a8d04d49b139b78450e3240b609136d73d4e0ee8d80bdbc641c322fc695902e7256f31791b5e1bc320f27515d035a4c65f603b6e0fbdcb9d910990e91451ba0403259fd2391db7965318c1b17781eb3294f44bddb92c9c913d805682855ca923bb99882d434effab3283d589f002903652a4b6e1ba5a1805c008505938e949e2e3605ca9ff863308335dee9b219127e85cc23ef7ab66f284f58bf25b11ad5c2e3c2196725750a3ad54abe2ccf49b3c13eaa5bc945269a8c219a583ab32b97fcd24f3d306862b63d61344fdb2b897c7134217887124e7ad4b5914c7a41d6295c873f72cfe277f540cf064ea02b9a65d81d1f938cb0ed32ada43d5edc2463c39030170afb0fa2f5ddf8e40ec7f55671d5573eb33a3f9f31b03852a24da032c6d08becfa4bc4939d9ed493f14bf6d9063cc35df0b253bb5966f311683b0eb08ceddd46a6acf1bb0f769175663a0c28f60fed0ea5531655b91126cc25794b802fc6cb4da0875b6d285ead7ea2890c5c881780de28d5c842e3056c2f5c944eac69dcec78f27e14af8f6e3286a14c73b0fe8b298ed9284ae7cd0270b397e485c882392ab4ef0118654d8efa0571bf5529965d0dbacbfd274d9781d24bb99748a7e0901e2e77ebde6c9f621fc0d57d13cf0e1e45a605e70150a41b63d2b1b9c42addcb0450d824adc6e644f8f97fa13a09901e8ca24fdc9c05f0a38aa316cf1d0ee1a32a978772d07b2dff1c0e304035f5cb98636a9de15880854f0580d41959eab75eadf85713fe3879f23bb49a95a1', '8c370f06016d53f511883a149bb337ce7a14c000b49b6819a075b8dcb07c8f3e');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 48, 'memory/10', 2, 'memory.edited_delta', 1, '2026-12-25T16:44:43.650564Z', 'connection', '2', 'B', 'c8c3cd29d679919b643d829698e45c8e', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","memory":10,"revision":2,"scope":"project"}', '\xb30ec5c66bf03e16877a8871f3cf9665ecd3b841e591429a8fc53343355efc37c9271faf1d6a3b1d407a9bf4f79eaf086d57cbc5450163fc9642b758d00415b594d63f6662cb52ef7b7bff4e9ff61113700440ee660fb0b1d00f7e84c81cd3dedf2ca07ac966bf6f10e11a8d292dcf5c85051a9009aec857bdd89a96b710ceffe4dec565267d31801127686d8d9f61254bb95dec71bd24b36f6bd30dfd8bb999b040fd93d3b0942c1073dd462b36c5e4c56e6472b50faa1f23ef9c827a9c600851ff5e5d798a64fd0663453d8d1608', 'a378d4c5cf2c92fb763ae7db7ad1b607c78e8621b0b0164843e74b26d34e5e3d');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 49, 'memory/10', 3, 'memory.locked_delta', 1, '2026-12-25T16:44:43.650566Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","locked":true,"memory":10,"revision":2,"scope":"project","source_name":"B","source_type":"connection","updated_at":"2026-12-25T16:44:43.650564Z"}', '\xb75875eebd2be51c963439bf6ec29231849cee195d390bd9f8f86105ddcfd237c3f985703ca7a9ac7c927cf908bac2e75d8305eba581f3bcff364a05d069fa86e567ec6ff5f758c4f5d3774d566c9ea606f3ef3f92e5db49153da098bea54011858985f32a6a0c2d49285915544eba21425942d032cf9205b5a0b21d54ee18d64c64c7555898e809d54d3f05599ee023cf2ba040116c73703cdd9d2f71ce62d0', '6d3f2cb9af2662282cbad8d7aa982e4317c5703af148e5d77337b302d50f689a');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 50, 'memory/10', 4, 'memory.pinned_delta', 1, '2026-12-25T16:44:43.650567Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","locked":true,"memory":10,"pinned_by":"member","revision":3,"scope":"project"}', '\x04de0ae4de35936c3c7a8c0f072378a438d7aa30ba5754a906743eef3c7e6f89630a4de805fedc9f67c3d828ded129ca23d8ac74c59cadfd2562711db6f6449da8e5513814d8f47c11416f6b4bbfac17b53ef7454836add70b540ecb8c56d43b11502fe17d0d9b6e63b60ab1ebb980983a5f93e413552cde0e7b1ec0435b1cb36ff29fc95ee0d332b86d5081cf42e17bea78e2aa1ff71d8f84c3da9964b91abe', '942e25b485b4f7bcccc78859ace23a023108e4e5d2d370338759a2d13ba1f4f0');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 51, 'memory/10', 5, 'memory.unlocked_delta', 1, '2026-12-25T16:44:43.650568Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":[],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","memory":10,"pinned_by":"member","revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T16:44:43.650567Z"}', '\x35a880438155de4333f30df4f6e340045ddd1dba5772e187e34218e5bfed11a5c1e236e81f515fb92c4ba959b8163b36dbed87fd19ed8e4b991060de23124608679d6a2179422215639fd335fc1c70debf66713d6a8a5e3ef6f11be95d6c67a34e8200518ffe30e298884d615f4e3042b6bf1dd16422bb64d583cbadb4b272c606ebc4b5e74c685c8e9e4adb6fe15733c6104c7472e33492105ed2e167c9c74a', 'dc57d9c5bda8f6cf03bd0663f47c191109ae1864a008c7e3dbfb45581d81d158');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 52, 'memory/10', 6, 'memory.unpinned_delta', 1, '2026-12-25T16:44:43.650569Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","memory":10,"revision":4,"scope":"project"}', '\xf81018bd87975f9d8a1c8d3186275821373c6e9342adcf5b83cc1b97a5e29423ca60666bb6aeb608982c4e4545e19f08a5b5232ccb63854e52e370808b2b67ac8d1e3ec43b1b13f6c8bb5d009b355bc058672761a25281540319bc87e91750e8d7676e750ed6204f7c58ba4e962411d10468c56d6c7b697c07887fb19ad4d16c68c628b288514c31dd6cc2335b8cdf90914642d7a86579556716d8c7606a8fd7', '9565c23f9d74d6f47ecb086ce9ed1f3c7632bf07cb2d98971c184c8c42f0c658');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 53, 'memory/10', 7, 'memory.retired_delta', 1, '2026-12-25T16:44:43.650570Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","memory":10,"retired_at":"2026-12-25T16:44:43.650570Z","revision":5,"scope":"project"}', '\x1b5854d890ecee827a725a438e597b6613d70076b9cc9f1959f45149817290b2cf4ded219e90617d7a7e7b287ee6f22db50101696ae42b59c1ecfe59a8fc71f92961c732a678c2c7857238dfa76c5874d71da3b07f4a69682a452eaea71fa9e1d2768988fc91f5aa8da3b670e7ca08ed0be76575c68909a0fb033888b94f2ec387ca55a4c7a8e630c778a05a2776d9d7a6adb148e4ca45cc2f1ae80223f4fb91d8cb37c46ed3535bb89a58cef7150a587b14e6f67cfa90f5dec489c981a278da', '238461570ce68a2fd92a49de24bad3b8b5b1ea1744140a94fe32984f25af5358');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 54, 'memory/10', 8, 'memory.revived_delta', 1, '2026-12-25T16:44:43.650571Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","memory":10,"revision":6,"scope":"project"}', '\x9b6d8fff446a2d2ad541b06ca7813a78296edc6238d4f94c928d46796407302c77ba58fd0dde828aa9cf3cc40aebe39174302d89d7a417fa1d85fd059e9ae83be4b7d2dc026893ede22899bbf92c4cbb82af4cd000cd4ebb707bf9e9d9ae09cfea2c27f9dfc92fab9f01b707e952cbd388b25844adb8627afeb59e3ec7c0ad2b6314820cf0d5cd9d0f4cfd48c3d7364e50600b6ae9d9c68b38f431f8766b75b8', '3d2b5f3cd1d121e6be33695ffe4d921864cbde48c297664742f41d3683764c11');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 55, 'memory/11', 1, 'memory.created', 1, '2026-12-25T16:44:43.650575Z', 'connection', '2', 'B', '6b63be439e55c70896b4c5f0a7b1c0c9', '{"agent_access":true,"changed":[],"claim":"715ba004a4b118dfa159efddb5fef365","created_at":"2026-12-25T16:44:43.650575Z","kind":"note","memory":11,"pinned_by":"agent","revision":1,"scope":"project"}', '\xbc94a60ebbcf7bcfca03859fa962ce41897894bbe3dbeb530d827548547802da202b27def83562cba38b71ffe5975ff9a18b20ddcd2f10601c0450cc4f9e5b1ef93f9090c5cf969d7f84c4274a0a0d8596f3c2a9b5e33cc30f8c56e41b95d02aa116e8ec14d0aec197cd790580938c4e0f145aa972138111cbf5d62536fec3129df6293db866b751e9a7f0e9d0b694d2f6ca1c8e139680953bf7e46f3b9f4f9d71c687feaf194f1ea69583dd054654d31c63334a8d2db44a49dcb39a7b426acf38bdf87ec917e2c8190814e18c168e42a8', '319d74b13495da1b83fc39cff6413bf262171305e2e0f492064163a9eff4b194');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 56, 'memory/10', 9, 'memory.superseded_delta', 1, '2026-12-25T16:44:43.650575Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"0595996aed59b140ff11c32ae0e55503","created_at":"2026-12-25T16:44:43.650559Z","kind":"note","memory":10,"retired_at":"2026-12-25T16:44:43.650575Z","revision":7,"scope":"project","superseded_by":11}', '\x494fcc638c2e25c6748bdc031a5ee4400c01e2c1ec5f7a73b225046836fd90b4533b14d170dc5ca134024dd17277960c4d299a7815d347993da7ee488ba0706cca50ed825290b73cd7fb8ecf0ada856f361213ade159d531425505f3aeaed0ea105e28f30e8fbd12ee297a5166eb61e5a0f8e46b8eb26ba77e4fbaad909fcb7a7dcf08217752aae486d3f24c8334b4e0b3dc71a3af69449c3a7cc4eba33fe00c', '649d936fb818d29bd951a55521c0734fb038569351804a1a1c8560d5e61fdd21');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 57, 'connection/5', 1, 'connection.created', 1, '2026-12-25T16:44:43.650577Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"connection":5,"expires_at":"2027-03-25T16:44:43.650577Z","global_access":"none","mode":"write","name":"G"}', '\xc746118df3daa07c0e5f4b11c5308bb8ddc6d1ced2e7414ad40499980cf9c4056deb20ea3899fb87ef21a4ddc27aa57875d55f1ab54944dc1bffb1', '8bc4f9ca8c469ed6e10e1fdbe1403c280e78872bcedc9edc389747c406551113');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 58, 'memory/12', 1, 'memory.created', 1, '2026-12-25T16:44:43.650578Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"2f22eac732021618d4fe3112b554ed9b","created_at":"2026-12-25T16:44:43.650578Z","kind":"note","memory":12,"revision":1,"scope":"project"}', '\xcb026fd2654dac64d1a2ab25ad4b64721c384d34e212cc1845e47b0160eba042f59560ad97e660fd9a6fd8d5b81362d48f312fbbce62f1f739ceee98f004a66c3977316549009ea3c45a45bfbaf52c56d473c83ac2aba36cfbcd7674776b4fa1572a371beb207b2e96c1adda5bbd67403c903c360578205d5dabb9295afd8424d6cff04a84317d6516b1ad3194016fcc0ad457ac23623c83dce72e', '2b48e34cdc39884d632d7e9f2a1a9a2d4f93c2b6410d2dc6634a740d7501f306');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 59, 'memory/12', 2, 'memory.appended', 1, '2026-12-25T16:44:43.650583Z', 'connection', '5', 'G', 'ff57532b56810ea1a0f90dc6cefeadd3', '{"agent_access":true,"changed":["body"],"claim":"2f22eac732021618d4fe3112b554ed9b","created_at":"2026-12-25T16:44:43.650578Z","kind":"note","memory":12,"revision":2,"scope":"project"}', '\x28b05182bd531f98f6cabb6ea433038b986ab326ead3def7a5ca70d1272b3d22f969b3a5e576915033e0109269d6bfc73da6d04181ecc9bd9e9da7577f5ba88937893c4c400569134af4c22e142a9e15d2d1c9a615192403abc8d6bfde501508757c2927bb40d387ea1cf5d6c9eb17b429d7c01db8c70c4e50ea5d89ef78f69bb39eb4d8c7ec130711fe1a60c34969191a80c8375b52a936197f8e6e4a6956567ad6e88ec571a72afaef2a4129babe87859fd7df101705ae2eb469338574124696662220f396d36d786b', '87e6f8426c3093f46ef053a242db2a6f46f97eba9cb6deff77f101f6eb45fcb9');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 60, 'memory/12', 3, 'memory.edited', 1, '2026-12-25T16:44:43.650588Z', 'connection', '2', 'B', 'd91c2bf44746a42693170e4a77809325', '{"agent_access":true,"appended":true,"changed":["body"],"claim":"2f22eac732021618d4fe3112b554ed9b","created_at":"2026-12-25T16:44:43.650578Z","kind":"note","memory":12,"revision":3,"scope":"project"}', '\x937120f54858b51b48b7f4295889da52a8a4f21772fe9c28e5a095b7d1a585b50547bc73849a8d726be6ecca349527d71549e17e3319cecf90edca44d2a88f8ec188c11025615e814069b62999a0ec996f19c0d9191747c82f739a315eee7b957a5b512e9478ecdea8b5edd761028df15f3ae88c0925546fe2a874de085120a07bc538a7ca01568f81e3ea9d581fc2718de1e1c0a097239695a12c2f1ec5e90b47e8713f85df118be3278163351d2872071a3d21a90da87f867adec547df080e3721fff2e4bae8', 'd65406c6a1e467aabd5c07e0bba3763717d92003f6043ee03f7f8d37ebb4b5ff');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 61, 'memory/13', 1, 'memory.created', 1, '2026-12-25T16:44:43.650590Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"3d978c97c096b7cfd57395a980f431fa","created_at":"2026-12-25T16:44:43.650590Z","kind":"note","memory":13,"revision":1,"scope":"project"}', '\xa083f69cee9a91a35337543443e6ff7d20e9b49d58d368f883ba3892f7955a5308946c24c3ab7216a2b56882f1fd2de6edeaf091409551bfb4772982b678893c64ccb8ebd120b08aede1244f5200b0ad2448c37c902a96c21881973f1fbefee22588ec653f446df8494830be88ba6b5046a26b345a6858d877b9e23ff0102f85dd1b0dcf238da6effd1640467e3320d4b64625410214bc4f3e6f6eb39b7c379a003e5c48b299a5b681cbed264eb210b4fc1028d490a9079a46f0c1a3c32e4ecfe37c2bd8e05422994625bc02c1cfdaa2aec336e86c3d9138868a81f360e0038925099d7d4742d8270809edb45ef1ba0f980bdc70e1e40a70830d2821ba91ce74445dd1c9e1c7432fd211a8b03cbb974900e6dfdc0541e38cebae979078549ccfef47247f9fb40645f623e3b3399d3d794900e2228ca4efacd676eb9f3bdc50fa998eb22ed13d53b0dfbb4810531683a1cbbcd14aa00ecab2edd9983b260093acc5b80d00082080c4ce0b0929a6c2500fd3ae00882865e40de4040ae12e409bb6cb00ff0dccaebb0c0b46ae04d94eb56fd7abb16e148933f04b14ada3c4ca9e56b47c86d147de3b75c84b65b1c9078ee5c0d5feb2afe4e099cb17274bd6dbb2a6644c43d850628f4c9d98659927268207c485294d5452f90483d9687b40480b9f5258e6fd0e5260ac0c6cc38b2dd71c8302d096511ad4d34725fc41f4986a5e9b514d193fd46a60c221445e653aa7b7190fafb34b388cf75e6d7fd7042595e8dc82847c3c844c69399697ae69afae25eb68d1206ebc67a15381d257773e8d56f1ab29fd750e73d5b18fc0bdb8cceafb089ebba4400957b28612384ad0bfff1a4e57afd3564aa9bfadd43ac2bb56d10b2552c82b9acd471849e50d42117742720ebb042f4c4ded0a707bf4790ae81779cf513010d98f0e566822863bbeedfddeb4d63782c56cb6319a50ef61d3308adac6d8274ecbf41f26beee8424f5a5923731d3680e7c8ceae9067d39d69fb75aa0f92719b9a85fc518b7cf8d647ab8049a943a6c0e055702bb330863b02bebb82484731e02b8247bc0256751762769491408f5bb6d3f85ad3d859945cc5d48cace0e5fb31c505e46b27f1ffbd0f65889c61a9b1d48a2571c9c9e683a273f2bf3623c897390b5f63a23721a3eaee98bd1bfa3d7a8b0de6aa3147a8b6b42c15be2393f1a1ab8bc1e5fe29fe8066000734c6762b21e323da1eb72cc36371eb6433211b57e1dc5d6b7f6dee0c657b160e7318869479e515d55894da2ba42d595c27a58e35d30ba34a45094427e1bb45d6db85ed66e505e9efca9e9fc40c6c3d372ae3fa282fbbe45757a51652261337949e9d7ca7b34880940f29ff266663ac35ba240896f3cfbe86f75110ba7d1ffb2b9196132e01e0bb36d9d71c2959d8a308ea242c02972dd8bf1f785f53c801964f198de6ce42ed5002d78355d9ae31af2c59cd44e6b71a8f00a8349ce075b7d74469b27fed4f7522131fa00bf06218c78003be8cc1b54f760201fbb9b8f6420eec7d1b82f107f9c4493c19136d67cca0d1b3fb5ced9eccaf2421f2202c55baa18353dc8e955a22bbddb8d6ec2dad092eb7450e9d98809da48ca9144bbf1f22d63db6eba76a59a2f9860432b4606d046261e7ba8e9c57c977186ed7cedc88accc8b6de616fafc936442c1c4a3a31cf8c458b5a5fe2b31e42d737c0aebddf47a16f12ba9477542a082d5aab33f09979a606ec0ccdf9ccaa900f290c37316eb9260088c65366674cd67dc4f4d4b0bab0d3cff55497ce3c763e5ad7b954a0a6574a9b9af7c1cc33a735ae1211df753e21ee709c4931f7e1f16101d41974e4c516b5fbfc934589049d1394d5a91106336f2c2f757f6afb5c0b1e7f2ede2540d01b4b958229c161f6f18a4e9e1f6b1af87d05ef46a1adc464066dc7020bbdb45912a65e166deed763a39714aeb1ea332f90f39ba5ad3727dc3760487f2b56b25443dd84604a735be332a687a6f0250a5152fba1e344535f0aa7b2dd2bf522f5089f4abf0036bad0aa8bdb549193b0741d0e15bc7862d7dd783d55f3b296208ac0500ae76c6ac988534776fdd776501719c8308574245e14edd58e3ba50188a53ca915b86ffc67c6708686ea4859db0f41bd8a69fe5163ef6aacba5b0e6e26a957a3c089fc5f8831a1465e2c5b224894d978baebeac38384a6cce009cbda3119add467f6cce57e333b418b5db4887fa98842a5dcd22be6acae56f230a1c88f737a5b2e8e332abf8cbed3a8d8309f3e2436bb91bf953082d794cafaa6c85c67d78a367ca6cdba9b6632ffb2864fb1806013d186417f1843764625020bb7438247b4698465d57cc97fa5fa5a6eacbcd78c0b09eadc6a4ac037848e3743620551638846d47eab11f717514f9d98f2a287bcc2d915ea4f21e97b9c9a12999686e1f1d1b59ee0d5d003c4086ac6bcf7331dee65ce721e6acb9c55e0d6d1391796b816364253322c62fa1d8fa9c5d27607a4a5d59f9cde56195c2a9ac8d4afc6d9e8637d528812fb3d13a4603c78faa30db9dac09028c716e8e9b5f330f5bd8818df3442b7ce12fb81961b0ced1b594ccba9579090ee440ca1bb1fee341b37a4af8cbc82b25c3e363f2ce7e9ec16934ca30a1f3a2ea93ff0a34a2fd646c1b27ce817b313f500b8da0c10b440ff8493a29ce09f72936c32e82d2b94820e0a57cac3162fd84b8a4038714350e4be4db2de4543f7f5d9dbb8b252223ead2ebfd5aeb5affcf43fa80654d809ec27a06f92ccbc20d9a8cf5f9b7d6441c473ad41f6e52693f485653d72db04c596d6b36c3e597dea2d4284a2b91dff2a3d5f23e509078b54da94232ea756a351adcb0ecc75e44def18cf4f378c4b2ddb75ae92c91ae7f234c86a3b9de8e35aceb96fb6ba536225d1fc1837cfb6bd9f4cfe2d100c3f9d7973ba985eed660fcd334976825e1359bf16029fbabc6b3d21123a54ccbc20853f032604398d8f137f82ecb4ec1f1ed2362e5c8c30e7fd101b1e56aa598382438d647a38fe9e62c3b466cf9ff71db2bcd2ef91d17006e00aa4a4c552d9f25f4277805aa448e03013d5c5594e036fd071952883b1a37b6ab17161f759f3ce4e2f6cf353ca670788649db6c37d128b629a1e650b344e6f46fe59511866a772787aa8170ea360487f317ed1c8a89c1eb63899ac107cdcf8debbbc7ff3b20f1362522fc21319b864388151ec37fbee70d9a2a0d200c82b5c762553bac0741daee4c682f526fc9323b25ed1d1eee4418b01faa5c511256e9e4c643e8bd3d1969507fb44b82ddafb894f87350548344f87878ff034040685d26e9a444568bd096756b87411a2db602af948d65f89d84d0f7ffc7814881f9c0fb6abcad91f7c737a37d0179bd55e0be51339535322f33df02f04c89ca97a1903f8187d8bc5eff47cb7151a5b129841de50145fe2cf6920456b0d5549cd98fd26788271bb4ac3ebf72833c758236c91e192915e2fdd097dc074ac2a931e89f3f44079527c0c56b1d66bd94e613b3dfa053b976b0baac2a096f357c31c77c6fc87bce94d14e0f01f02c388f4acc9376fd360cef9b65b65fcabf648186173ff5cd91ceaf4d4dbac7f7d9ca65862d47f569c7c0906e630ecc9cc870d3c57b5e600d0121f85381f513cd2cb0dbe76876cb4ec6c3daa837c82f633038f260dc3c807b44a7a3dcc215ed6004136218a5aeac0e2a3071171681d9fccde359f0d00e17a47e82d4837dab3d00c70c87fdc2e91c9f7fd705b709cb12d75e9dea46d40139edb92f3a7deaa3a166efca364dd78f2925d3b57dc52d93a544bc238bd260f3899fed43d8f52595f23a9c35f21b19e39be817eb2b351936eb0b0ea2dddfd8b5775c41fad83a4e38627a535c311aae92e658a40dfedd8954aea1f08e32b96dca6025f5228a3f288cb0899711512c1842e6f47fe861f5ffc4304319312a3ac9e21c74c2f891562d5523b08f0034744efa17e6cbd7d36a02c0b463b334762cdc783dd724616be0552be495ac75d9394a9f345d827ccd079cad1d34c54983424a605a48b9cebc187bf79b473152ef8deb7e65bf92c9227021fb43f3e4ce9dc313f1c49efe0f2de6adda9c9f77af1c6ef73e8a2852ff381aa70beee0f38b947e93a73dcc94d2a722cb4019e9f1b2a673dc979e904ceef1c96aa5b166f2a2b528173b1297a8113ed487a549fd3f5b16fdd407bf9a0fe96e27302cc3e44d7b749eb033fd537639f3e5a51f8a273adbd7b93feed5169beead635438bd5191728278b65d655495ed3790e65dce456b592156daf02458435b1925d2d8b933806e401438b7d50aebd10f4b59c585a04907e273601c0822d361b1575c60cdba70c599380379f0993a7d13f8e8ba656b073cf068c8647e4cfd45da663b7864a7c653068c5623034b88f5daf0ebfb516b953e61331faa395b13de2200aa4fa659290ecbcd2e68ed9953e0948c6cf4978b731bc2d7b8a4e0b795315dbbc81a9b5acd81823b94bfc3ef42f83154671c2ca3be8d9aa7470bb329769e084bd01aadbb40d9a6c72f4a39288d5b9d38819156901c9fc3a8dfda99eeded5086704903dc9f07ee96fd30395b0d0e670ff7ad0140c50dbd43d7303b34306c7a776617d04133463f8003cc52f0884e4c05f84a0c14afd87a6930e535a0ffceee898a05d28e75490559fb9a8e33bb12bc5a663ea0dbf4bc3b01a0bc15c336cef0d79b9632d42221d3cc50791b8d00c68ce0c4bd1a8625d9b1faba4508fff0a7769b1f0add44f460a625e9bab2916f484b48138a7ecd79206a5501e5635326c668ede67a6921769d9eb2f2f5674678095dd6853ed0f24daa75dd285af62b844ca0d021e059dc2258d124f57b4d8013d26a37e683339177786a9faaebfc876b69f72c1a32d758a79c8250d908ca1636736fcf334f60df33ae1bacf50700c6d1bb86748c2b467b2a53f4d67924593c528a00e51d7fb125c221c4e4ccc6250c571263834daeec53b1de09ca6ef80170d0d65894f4e9d4002c9107cc17798f1ced11572fb09efc8bcdc55fead5373826b7c9e35f07d15caff5d956d930afac6e46da928cf6995d1184d7dddc70037f682e89e34a8389e8ffaebd802db26e24d93b80717b43b5149566fb85a69f5b038e75d7184ea87d0258cbf35e52b5348a15e5f2bdd236eaba5124cc9e631ebc87d2d214663f9e03f90d58e6fee04a54010df45beb3b35f85373149b42a884ea1df4e072375763b0c79bf3e44f388ad82f890b7d172e688ea96b9dfa2c427226447e01d4a5f986120d9d88d93d8eff15913330cd3e97156e185cc5fd5d719c1438955bf2b9b2cb695e3c6c88e06d6c6fac2154abbf51290801afcb4988c74fea4de3fa471a7284247a66bc875ef7ec6e020ddd29b8c45e1e6d90a121ae78df8d7e59c2c50586b2ae908eb5a74354f5b375373e9a387c03e71fdd71b1df69e9705eb4d36d82b96a2e532d5f392351ed76e2340245868d2f23723b7b659833eb1d9a1bc5e436440a0e207ab2f2caf7b279417fc14a2029cda8969f470f3c55a6095497506d56dec5f7de2c4982cfec14cc3e47fd8188aa83f3467356cd7483c7b986820849c6bd15f25da292ba54748416ee25b61a466e0b7cc0470443117393d287246683aeedf6d767cd6761c6425a0d9d9639147c09d545e96fca14fc52ddc77e493d65ef346118286d5921dfb7cb3af939781b86993ba5fa7d18513f1fd3e326dc8fcff2f4fae2b73b3c66124c8e34b858ab121a0b0f53ac2a1c1519e1be4873c03756cc2f496eb39c7cce6fec531ee266dede0a26314a8078732c55024ef489488d82816c5b08cdbd8d0aae5ce5b89e2728bdae63b9435540999c8d56bbd9b0d23d0bbd941eba88452d21f0fdd4e9f00a46372b445a8e6c493e78ca910e059e96740c2543d708aae0f1f81b0b90ebc878bbca6608b1dab83d4427edf9a3bf36e0cbcd1bf4acc9e38bdc2d872d978c4727790fea7ec2668be957266a185c62b4fc47a7a68f3619341de9a764a370c2683e6941f569436835c0de1662b3a602f98afbcbe28355313a4e3a84b366a1e399afc1d24c5cafd0f9cf95949d37b8b80953257649e8336d8a0053ed720320957d9bc077c9b78abb21804495ca652c55dbf93736acb7305f35614c95fdf2bcc207b05d9d0d52df3788441191ab44ffd9f7b1946f89ecf6013a421d8d72dad567d6f5f74438f193aea3cd24ee9792d15e1bc512830ec26c2dc78862c2efa27c568c3d6eddfea1ab21e56dbb1b4aaf3259d9700d0ce378922b2669cfdd6851c0d8f194f02ddeb68be9c9901fa03479c409eaaa716e4cddeb41bc190b8aeceee6c1308a8d079353a16ef79bbeef2f69be206c91f8c784704b15771437c922ac780c10126079c19313745831dd12c7b0a2ae141a9732f6b14ef1a9e9b06ff814ce4e809e8e184320417b0ac52a793b9e4a4d1f45487905357656cb3c34d5f90d97019ceb576a19782103b6e839c2d075b1044d5f6f996346550595321e5dee08a11aaa7dc60fce4222cb207d1893d982202d30e616b1fb173b42b9f7bf6e318e01f0689c264a3bce8cb0ac16f06f6fede973c85ff10f7e3ec1e475e06318b6ce5ea0a35cce1008a6fda32094f9332ea5826e5d18924fc65054329907b815b9f50e2014f84ee005a1dc9b7289634e69db4917ac896acb526ba923462121e6ce0f90763bae8a544a7bf0a1830f7f2b77c5535cf8dc2fdd43e2a06be51ff846f7118351e6a7dd72395b552aadfbbf22f99e62debae23f17ee4da0181ba4e08ddb9382f55d9c7160136eb534be71ba9bd8fb3070f1447dc950e4ab46197267eec623ad858fdb1276164078510c9e3cd4b87cf282906ea60b3699a6109de651169752060a9d2197ac60a98eb199826128751bad384450bee17f567abdff7d9ed647be56ffead3ebf31f97a474afd324e48eb81253a5a494711fc0e973e8c3ee1ac67612a83cb324384b25748757b1c63c9e8b755e36756943d3d0fe470458c3fab497b5276477ce4174d06e3c719e524faafee79940b1301bb22a132f18f9b2763a37736a8d045d9719a9f7c552734b78b56ed2e7ca85a3c938fec7549fde02a2fb92b938af4f6bbab9cf286531a04bede43963dec9e012738b0ec597713703d87f1a1ef52672173f2bf806af682f030055508bac644470ca4583570927226cc6ea3a761f604fe3439c28a445d8bb7ba5f7993c712d17dca1c6d62420e76091e15ec7394510cb30dcdce5ea0021c135e30ea137c5183b08047b77b79231e227097dada2776c126ffd2ea48f6c450fb62c106a94f48b5be99afa9daacee2e4744b6c818e2ff70d7e2cd4ac7685af6b636d2aba1e347842ed3f68360f9ff78f9a142dc80810c4b2f19e4852bd48d5695cdd765713faaddffdaf44f265eaa55108b6913180e20234953fb20e6e4fb8d862beb45855d3802936ab515c8d4938dad91bbc84ea117e635cae06cdafa3df6189408d49729f7005d0c05865dbf96d6f58a0aa38b53eaf57c5f0d8cb016cd045ce1aa19ef2ab5327eef4c291069e68ea1e61c7f3086ae5d60ef1e7e1515f6db63199c6e245458b9a1affdaeaba458d686db4cab8f7cb6ea56d76d3b23d751e951266fcf946154d07bb0c15efd4b3d9ac7675a449392cfddbb46410a6094498933d38e8a71ffffa1f7629c8cf5e647155109bb40a9be4f0a106bbd2de8193017f63f441e1b5ab86a25c995bfbea75e45a1c82dc5260e0d2b2bf8ccbbbeb02ba278b824e8933633d656d0d6baa8c84190b1f05cb490be0ffdbabb6512cdce97129d339b3c30711f97f68492ce7c3320d7077b43469157b358c2ebee86d871539974d3b082f1b4a46aad44f6ecba38a990bac182b656125b603bdd7ab1eb5f694de0dca68ceda94b781516566cc291de7f5d6951d9ce93f5e8b0bb1a7b56ef7ea4e3eb2e7ce022bf4ac4f957a266a541db113408adacd2508e2cc584114b25ae0127955d6ca3e17fa8ab870802484c5617a1990158a0b7013c84dbd0f1323b4778fda2cbe945b9ef9b1a36246a023b9b618dd9fc127158afa6ef2542ce94a57c0ba8ed488be785eb098f57e183a51b52206328ce5295e500cb2758461ff15786ab1c798d1736343ce5cf818d437ba3d784d6d328c43b48943113d3b4255f04f72f0c303bf1e2f54f8d432b95c7c95d295698438fe61ca7d559b88dbd6e0f2a5ae19116dc247bd9319dbb72a9cb926d41b4180cdaac224af44dc8d5eed677c0551d76dfb8731825dc9e9b899378aa0dd03cf8be6c527cbf0951780399c86220eb1552a96addccb68d60f5e17d93df83a0ce6203a8bde0cece4ffa91adb49baf54e4c8907cb325767f94bdbb74398d70859208895462e8d69eeb31b793e77e5daf52d45f2da92eac6fa41460ee5e119e8e0fe1236f46b259c2fc677899227e0076041f3831f64f850ba54083fdce798c71ae3b61a7994d680f143817f783f068740611bb2826d819e4121162adb042a8b8fecebd1e377160f2b020b084e924c6e411975a3f76c9ff30d423ee1c9e49329f9be5a5729c42df8ccd63d5fa4488a2f449a8d0101fe62bbf63a9ca7f72f203ac6b229e2faab4aa358f004cb52288271ff0123171c6e9789c1488d40f9ac3ab26878fd360f331986536a797cf1cb2ed5c9bc50915864ae9e5ad94fa28de1d2e5c3160d1995f093a33e196079d63ff4af047274b082f9f9460e6db21f5af6efd64085f5e3d24ee36185bb04073b161165652b0d43ed49481c727950c05b4b42237238b35e9480eabf8e404b884fad97dfa958945489e76603075aa5bb423337fbfa8acc4a12ade5f4c893468e944f8ba627e3cf425c0efa1fb6fda34cb4063ec747976c07262d27f2ee35c68ec4c69dcc67eada4c16fa0b63d41d40c87e235d2f3e03dad4ce1e5dfd5738511f8fd668b3783efd06a120cfea0a2672a08ed6d279ae04bbbc83be97d71bcd25eb22cb83b6041bdf034e64c27c7aabd054b47237b3570ae8c350a61621e7c60655cda444afa73aca3369ee792bd7a952ab4d6f711f6b486202b37856813d391830035d59ce35a042330a5b55c2c6da37cc5371f1a890cc419e2b1c6b768aee3d0f2a9656aa290f4ed8bf0253281c98292bab51a2ef9d907ad959a539dc2165f045f576f3c3d3b8c1c687c9160cd727f963e24bd3a39627f1f310e22b77f5eafd379b637495e4b2e31468c5106a09b15dcc7e466a71c1b8bc580c3a8f2e7c8f01a2ed5d09d3f63d460cc171beeaa7189e674d15ac65000e6c57b7fc7ad003a62628769c882df1e85b43c2a0ce25b5db51275517855e9ec61466e696630a05decf09f0dfd6e6f9b7e668ec17ab638a3d2cdde4b1a7ecdb777695a6b87fc0e86d34361baba0be449722819f6433db78b0434b0b31b33e3ef826cf2c9206b314c5e413d50f5cb4806da61f7253100bca385c52a935953614ef45b288219ced770a5ec84366c3ecbb3311b799429a8e0480db6beca6fcb093e2f760034633331c82d141e543d7cc2adb1c6b7c9e58873619413398d9b243fd56ec5c12a01519dabfcac9a05da2195ec0da2ab7c9ff8729449ae2f36b87791f0cfd950171fc686c1ff9e74a64cc2fd434b2581d590fa180f006296d0d508af1b2354906bef9732a19df52b1282b0ded3f87fd6fe03a8351f1376a791463029ad032eea367698680a08d6fb558885e82763d6c15414188c904bf9ddd9624aace0f4107ea77c7bb103107e44ea5b7061d8d5e41c8da42fdf45226d721f8b7a65b9fa6b7a61e1c54d37f427db5e3cf92e29eb3d52f79d73eef18b17b68808ed722be6cf414cfd7e068a1df721add24c1bc01ae9affdcdc3ce5def8b5d53d2ff1e69bfccfe460871ea02fef571265c0aa88869b61646717d3a82f3d1c7c43ee01770bf8146e8d9ad04b6b6057e34b48acbbf40f0594fdbd8240a9cf71e30d1f05e9e2fa6e147165031da4eb042fd5ff53384e09a29e5381fcec6d9c83726b5fa17ecf359ef74fccc231217df6c1eb7ef5059b483d949d91d9bed01ce286406e2bc86fd170cac94b373fa931fed0939cf943d2b3a01d5b64fc5ca76011bf15cc159adafc6d101c72108f2fb0747296f66b798a0da0092b40e046c31a40ad68ded50c36353cfbf05f7d4d7629ccdce181f7754e65ddd090b327166259c8441eec9c1f90b6aa00bf74ddc71eae3abdec9a50c1c100d4a1a555efdc6a8c9f8e5c3f86da7577b2651d6c240d8de3c415f8021d251a24072b527f0857481c2096e625207799bb077c88b6f41e2208c7cad97902427f7cee61dffbce26e9a61925c301b86e69be8ccc5c45ae1720a68d5c514bde4d5f9c29cf118772fba23dab99b5a8239acad39cbccbe578e5e5f73208581adbaedda7009e69078642b4b9f52efcb8aec3ed47821bff3e9505e1137ce337ab02e3b102cf600d147be0288725bfc639a9b13ce24c9818d230ef28b26714b19bfecbdcaeaaf141d7550780c482e7ed07c515ab04e6ef0a6b55b198e4343951d4f1c3491e150763c60ebd6ebf0a31b8e4cef628428159e38112689cd876021d4472abd2ea2526e712534b7d4b447ee43e3c8e62f0a0ce86ce732684d38b05aeff11b0a66346faf2f0364b3ab4c36a9571e43cfebe1ec5589dc23591da50ffb56d85029d15c0442ee25f94c0fda4d1d878332a1af71f0f58ba3e65fe60eda31de78e8f4d2c783ec60847d4f9724826f9b03ec02b01c871cd2a061b1905903a3ba4e192ac023f6be13c12816f32fc992038640107e8e8ba0b5e108e93073972df6fd352f0cac23da6502dc8a1af1f2ea2a830c5b62c52b2f8d65457ef2139bf694c8929bf9d63f345e96763d03365a96bc94afdf510e2ecf4650600a063dc28d00c2c9ce9a3ea9f7d427519c8dcd785bfd5574c74c262c3018125d9e194d3dc354f60bb1fe0a71ef13a12f2110aeb8e36e1d500ffffc5ee73e417d6898d45b9797052e2b80989a98d292b96e81d1f5057b8c91f217161a4278a017584099e868853a65b444b673a52d4cb3bda9aa3f2f46962446b6cf1272c51938158e5f4ca12bfdefd8c63126ddfab2d07f745acaca5a36623c1269c3ed88256eb6a86a41ff1e2dc35430ec95fc75b6b04269d3aac7fb82401d2576f220b5a0a5beaf7063df00247f750bd938e19a95633e497387115152dc9380c91c89f31374b5962b69ec259b0cf12bd2661d434e82b869806423057f9c1804a69d49288bea5859a77a38354f663454c839e71f5e6da1d0d3dbafa431eb1f2c28d59a4490deb867627012b83e0c352ec73311f8583ddcbed7be917b26f8844a47f5bf88724eb534c4a4e1970f1b1acdd7af645dc7ea2aa6419f213369e61c5ddd6101e607134cbe7bd2ee977bde3e1255e8acf8ba9c8c453782b3f869da203a1fade394bfc1ba13ad9b1e244ff1bed19aee25abbcb7f8c8806c07f98bc0bcbf53f8a79ee5eb31d548227b49ece716a63a9a36b497ea36ee7a11ff36e39c7ad759969bf9be0950d35a8a8002d88fcf5a56f1ae5f51e5288c5b094a4489bc0ea69e2b5d6c24a8a90aac0193830cf6f82e4c24e3a806ba39d031008d208fdbebae9629629ea9304b802a0f1c90eb54fb6197ccf30ff16c26848fa8e12b5b38430f1877f2906f43a132c77be386e14744bc63ac08b032f9e69c7b65bfcc3369866d6d7f1249e4b75a37ec6f779e8db47361107502c7d127ef192963050d7e859e09863034bd8d546d22dd11c681f7ea52496deef0b82dbd5e3ae161dbad93083c13cd5772b5880207dbbd2c593d1d7719eb796f30fd36980ee80d57669f5b0d0a1ef4da455e5bdbba19de9e12cc5ff7e312512ee454f0714f48a56479b1d18848f11a805f48aa851c819cd8abf208c0d4b84217cbaf7614f6a464db424e7e00fe7802e810f5f75f39af7bb2e889e823daa957b31efccb16ea88d4d2fe9680bd43400fbf5e0ade724acb23249395c60fbe6466f04b517c7980b50641dab610968dd1bc164d9aed3a539841e638d9dabdf45453c15021bfe3aa6a17d80c9461d490042734d42d84895ff58d2517a3733005236a1197619f7fb4db1376b076f0bac8431e00a6b6cd1ce339b740c3ffe1b343ff41d1e02cbc5da52e2397a79a42db435fb95b6bd5a91f105ef0e824857ad98edd64e75e03c3e773f2a64f4b7cc7ee436f5e63e00d96351a3ecf423d349c68f6167b4e22e62aeab8f8b1fde181bfd131c4941480f718b6e3a891ed263f94c2abede2acb21cee91b2e937207b0d3a5bc16dd3dc8de8504ce6236947399ff243f816d11bce1e05e4e18f90275e5c184cc1520498d918f49cd16d49f3e39bba1f9c66dfc5da7d2629de6f6a6c8b80805f89b5665ce443d3f977ade6728febed1ceb7f8630035520574acb623196d9862c2eee9dee4fd868f460edcb2240d3562ca52dbbe99331726987eee5d18f6e2ca522465be78f995ff0c0cd6ab701f7b359cb5b769b67c2e1ba223c1fa837295635380aa56649d6aaf8da6200e9ad0e247363869cd23e7c66566b1b656fc3c2d812c2b9b6290433e5e791cbd2d4c991d9f607b05a852090bc91df4ec7344034886a68c26bb609a8a6d7b8a452ab9eda3871ee7112c427fd595cc946fbef4300d2718b6d04562b46700dba055e364ea39767d789d231f48d1f4b1506b05bc2b96d9670597383b41601b10190795b61c87f68f90041d1edc4e16365cf4f7b277571b620e91dfb4ecea3676cbe7f4ffab85aa98845d6d32ae4c940b23119b446a7df162bdf93b8b5e5d9e80b70be092d17a3915d9c7ac40135e767b79fcf8c00493fd662d705ef09abe352c907a5a3809f79e71fa5ec261935883886b28b1398cfdcff128030fdc7ac083cd9818a087037f603befe0a069583f908b6872520789c093c588e399e62636f30d56671f29fbf04de13ca8fa0d7dd6f7674f5e730366816df6c5d6dabb631192b4aa61ee5e9a791310a21e3c2f0f57534c21eef3a587255eaddb7bd4e8c1cd19957a674cc5675502f5819e52967c7166e28341a7cf073756cfa7f782af632bae1a32ec7ddb7d3200cd68af7bdb5079629ade8a45653a0e132cf6b0d4ae2a6940bbd228e53f4e57a26ee1ebc961b96800a27bb9cd9c531969280548b179c99799b322761eb6f9f57a7ffb506155d8db64a79ecc310cf3de069ba5da78a971ed0f0bd94fad5e26ee0b2ac515a84a0dd5df40a002379dfe4bf2d663eb88683cc12d4d8575decdc23be96e71ab01c7dced150b9c68d385b77ebf920de4a3b8035cd764944bf69dd163880975f0ee55b92205c9f4067238be2626a30dddf86e1b092d708e3d0acf4d95805bd63cae27707790563468a7bb60aab1050684c36b14669beecdb3fe5099975c58bc3a4958785b62ad77d6a502f5d877d6a84ed35c5d0e12ee773b20c8d34fb85f3183d80105f0f76b6f5f2f3dd847c436038400f33e1c8f379f6e9f6cbc26a02f528bba686830f5f5e09a02f66062f099623de5783a40f8d30c9995fb0e0c7798921c1fa4367f061fa1b543f3f5ff07faac170f8c65773d4b8b92b94ed5c4d6c655913754032391ed62364bd1228bc3cb133f038ceb83be5691fb24648031797488d549f932d354d8efc778380324a5c63425963636425fc0fbba33097e60c3d9a985a09bcadbd5b97a04ce1f98cf1882358dd52645c12e31708f58c94a28b5956596e5af104d3dea29317c72786f251f0b8db367aad462cb0a31d81dfbce97692c3a9ee09fd0489a54d1e750cb043c79f440c935e31ccf610fd18fac87d84a00d2060d0da12c656a3d1ae0ef319a31ca6549d62564f9f8c55ac9fcf13353b208c291ba58672e418aca0cd3d6f829a324dac3c0580f502d92ac9c6918581c50893177989f5b218ad072e121679ff489bbd13b3874148bddd521bb325981ee5a1e5d428af3a2ae3ec38d5c4503a388a71ff491f0ed4e273f1828032eb7dd3cadc99521b428ff40efb29980e8b2fc80adeae5514c13f6d6268e283d61ecaa18f88eb9048c7450a3d44c03417a89cf558b6d70cc545b85f20ea85655a82816f113c74f4a6118df0e019592cfbd359300ee2cb29f0a043727a3a78452d9cd13ad7402b9ebb5973c3cd773ef6179f0dccf4fad6450cdeb40a2c4cf063b3028e97b00cb210983ca77993ec2b1af9b56cbffd0c26053bf97b8635d8d0a4dfd07a22ed3e3ffbcf2c98afc564a9134a80a82abbcd0968133f904efd555dbbd45b3c55d3879b44259fb36a7d7c07d66d402bc67de33c35fe4b22e2e989df4298547d543abd2c4195d9427cdd23cff125af9c8cc62aa957289dd58ca485472c4a55d70c1d63a77bfc200cb036ae3336705ebadaa44baa65d0a6da5b704fc5790b0ee5218ebb88d0485a72c27a620ff61130c0e52e77c7aa635fce88c931f4b39bfed04a8776180a0f7d504d596aeaa9e145a97bad906198df45f73ba7eaefbc553d77e0a65c652b28cefd224ddc3a391c53b42e5c248dcc1f49d99d9641c5d93bf13ab977205166a08d1fd1b310e312266a3bdda70ca3ad3b3dd08cf02107d38a680957754b03c35009235900a9b4a1a0cbcf7123216b20c03d4911676f968eea4b741b46bd362e92ea7a600494678d8436089d1bab585ba5bc684b0b90314810c17849e796926eb75fdfd22ec5565e1058d79fc896c7fc7a83a9d52d5c3d09f5d2eedb9dafd720c3938257fa562d512955f586db19cce5edafb0f5902ca8b147aa073e05db28ae20db34aeee77ca79fc82db8547d337a239830b0ef551fdce00f8141fed066fdcd8782bdd69327a4a0c1e82dc77b1c4878e6c5a39f34ae88270373c71acbdd255718df9fc10d6d05c16f112101caaec8f63be6a3b3023e894145b66ecbb84280f498541824a50f70499b24c0095248d7d5d08a3bb71d36d9af59377c69869d3350ae3188a10458307cd40a0e0106af7064e6458898ef7b32949ff01626862280be8229a758a4792a79cae5fa3e29fcd747d570d0de5e4d8d1ce7c0aeaf99e285937a9eee6fef5aaaead65cb051f22881b7611be822e94e04be5767b9e07dd21da0a8e2577251f353fef604aeeb0fba98b1058354ed1faddf96868292d49c0ffa3fb454267c51a7effe95afe35e9a358e83791687c02117ee5b5a41faf94923179da6bee5a42f36f86bf4926a087c903c0bf40386474ba8c20b4a97dcd13215a22146d3bd5db47db54b6c7eaf23459bad8e84fbbc9cd682227a0da79e0669e88871d029c012906f7c3c607e80f75ba7e47f4eb840011c3774199a0834bfa405b8a77aa1b3f293b202b5d24a2e963cd332b838e290a2f0d51ec8d7dc92d45a71c055dbc66ac6115f9458cbf9a1567a6ae8de62f9dfe5ecd851b8dd5c882fc41da2823a91099ab0fade69b628969ed1dad01ce38ae81e219fddbde02729032358c035b95aac805f93203929aa2fb9c4bad93e5e47597f973f13a17efd47d074b37d5e579187f2cbe630b71de4aaa2c489693a17f90907187a1dffc898954e198b6695fb327f4b4be2d393afc60377ff5b363413b3e07611d17453d7d4aeb975d659a307d76a3781282d247af6fd5840331e9f0a0c668189f95e07b2c9fdb8cc219b938fbb8d7db3f63ec896ab3413470d46088c3f1795c3fa26ede748b4705235cc5a043f67f003196be0ad7c915cf20da5089a841ac8e1bcc3dc4d5bb29639364e0dc81c3fd74dec8af999685ab7c67715cf36b2c5a2edd5aa39c0b41537289d88428585dff54b42868054e0803b7475ac9a82b729b24db479431b19afafc87d187960d85abfb81cdeaf474b6c42e5b6a49a5a0823d6556abed5d2597e0aec21af5ce6ca94d232b4bdae6713ffc5e7c9415e4a346f58717ffeea8c6c9912f6b45cda93ec05dc15fa35322209b882d0d50620432f1ef02f073cabd92cefcdadfa4d5655e31a6fdbb1beeced755bb08e5d938bc62f51e622e3e6a722cdf39a2d3a772b9c98489ffbe79b7de64ac8e3b4950a2fe57406b6872f2af3e90c1e68b13cb28fa646c250acd8f2396d4ea7202fdf898843314e0e3f33c1be5c704b06abebd3f51569af6c321b79e8cbb8fb89b90816dc755735909335f6344816ae7809d6ecd6a1e7275df1cb32e361e59ed49291c49a1c86f5957e80b9f44002e05632f9e9dd7104253981dfb1151f516bade97843ef42994117405e5f6624b3e50b755b5dfc3351089207403c1f8deb5f90e96c2cc34bcd5e25b7778afdc9a62137976ed2718fc16b4b65fb05aafb71e56a3d8f091fe5bd168bd1a628bbfa8e6c538f1065a015c77585f92606c61eeaa08ec27f2f07c4745b4aab9482a3d000a0b43b87ff2057f678005bcc2be650b618b407157238619e9378e46dc81e55d0a31330ddfc7ba518e288ba8a3284f1395d95703d5d8307b43eae2a0fe0a67fd541aeb5b224da69062718775ec404b9e0c8c168587b6826eb298287dcfecb424cd55e0deacbbe076e33cd86e72e3b79ceb5cc0502f58dc1375f951197efff24fc1a0a8f39b5074b703877f18040b679aa83979166de46d4c39afb599052b1b94b4562585953c0e46f49ef2947d203411be148e9f0a4c6bf2851e8e348047e95f204a022e73eeef6fd1a56d5d16a15671f0e955b529477b04c1795e8a4cee2df9c6b5d5627b8af109dd686d6a9818719a0b009f71b5f96eb83956209f0fd54d9c2f7672d776ba100ef0d62041458b4e562174bf1f5983dde4640c495d2c2649fd62180c929ba3ef5988cf969aac5e845979902a1313a303a3e50819d747a8ba531cf8ee47f2487203c9ab573d6b1e049d62ecc5acac981a49bf964f0c45a20020d20ef28139d207a655ec55be66f3e863d21210425ab901dc18a5c6c65490a49e3fec04f34c531377e645f478c0e18d3b7fa6da5e5d372e1f2aef847d853600d50471d0d559125a30a905c92a1a5ee0e4a40035c0fa253ed827e04180bd330d48d6327b2e6410223bb75e3899f5c17cc7665271ca0606a6d1ba4c3a68c56610cbe9dee16c8832386bf0bc938dcd61ce9c529200f12aee39023c2f874023daa8cc5f75c411f6656e5a6be6fad09385d5044f8aea763997a15e67cf8bcd0615e5433448d3201f55029e6fd72b449d49da181a2a5327c9dac8f68f65f99c49981e742e98f7984136836a40b26563602a9f9ab14e165bf841d1a5c026ae47c06645591ae5e555098c106db69bd9bc19fbbdc7cb442befc722c0a011a4a09b7434a1f4c3ab05bd80420df232676e6c967db18df8300c36f82d9e282090c6d729526569db575880a38ea690cc1c97d9c160475ce413889565c1912200ecf1e62957cd47d8207d62b82a64741243856e19af02bc91bec4281c9be6ebc2e0dc1c1861b4aa55594c77d48a2eeff6172ff56f63b60d4fe73760f12f8c7cc13fbfd1092dd5d232f77b42d020b7c405f9bca315bde55c7a2918768030acd70099b354e291eb360937c4cbbc9ba873645ad60f37ce115028b2a728e460137117eff7c488d1ddb851ab367e4c6779406752991a5ccae5e6d3cfb9e26e58934f43e54ebd7ca37f767e093ac0876ae50a7ffe45ab3da176cc966c3b231007823400be12f05ca1f8315e2ff4cc2c6f43421da1b1392f8a67363d091fa8220c1ce78f720cfeec57823f1d33df495c7ab1986a6e02832cfa74470f2f2fd597cec5b271a295b9a2ad7e7c712b91ffc1990144f167d8bdf5f461fb8262fd9e31a100ef1150bda514bc5517c856ea0c85e58f5c96f16c89f96cb9d9dec3b46b9abc057bebb208d9ec873e5877af4438db85100ce9b5da0614a50ea28b51df16c1afdc9b54bc0653f01a4b18dae37ce2169418e10baba8e9d797b229932fd21024c1e1af86c9756a16f952c5063cc5de49e82dcea8edc15c13e7b4a841ace86b79a30f854b28079ff4b34f18ee0cfd79b25093d4a073bdd3fbfe8eeaeec5d62aa044a5f10ffde161cd73a1522e1f3c68f2d6e37be3b85887602dc93b79cf122aab7303fe217c9d256179e2d77cf90c092c783478c9296118b5a4464546a599c2adb8216a4a722c2adee3204b6bf2ed30d57ef369ab317471e8539a0ed0fe0eb1b4ca342b83126d02b5b4403b398572202b813e90af6fc39981e2b5acc9863521ca6be4ecd779b83165184af41f841089620ea2c94a9446471e18055b001876537b3f5c36507d079aa514f7c8c6f5b30a400e6f4be8fbe9051b2508650d90cfd0a930a594350c35ee64264a858eff2c8421bdfdaea0423ce27128ee8bb4fc079e295c315a275d6c346b4b895fe904c1f3182b2d1cb9eed4c95c0f0c3c97b6f48eb3f41dd5b0bfe08e43a8cf0c601a66094fced0ee396c94f2c027b9a8436c93312a94d29133acdf32d634bff7a228de6dd8b049070f5adc53047859c84a702ee0110fb34507500d06c3e4fa152bf2fafac341ab1c2fb6035b70fee7026994609841d32e6a733da6d37e5677fcbbaaa6e0fe669740ee0ddbcfd46be26ceb3c634ff0548c3b5d74e345834f9e8bf7f026f3ddf9b5c52d0fa6e8d028eea630f2f4f2413aec79da4b2f6017309ecc095ad7b5aaaa8d030abeb422a20a8c09b467bfe6756d278ab71f4379970669160e59af8229669b73eb6af21e1eef292caa8a3e5b03c473a5676687a0b54449252c134d401e27ca41d5bea8f0fab9537963bbd3bc1b9ffdba53921f7c2c70795c23ae0b0741f3c1bb540c0b6a5b2ae69b59114d519bddc492aa3c9a1a4cd464a1a919f9625b74bb2d2343e0f0286da1a3b0aee93535e797ecefb035d806a054f777b4df93706c78dc75f0f86385c633215864212c74bfad31c102f21257a93f3e41ed282cb4b524c8c960bf3958ee1536fb2c425857d0c2b238b3c591f296e4904cef59c638e6fbec7c3ba4c2271a22772c34bc810bffb6b82e430ed34e708425212e5d5f5d0e7454e00a8fa4dc3f18e4593e987ee6de534bb5b7503e5e35e8b3459d3fc992b3294d627f6937a431d7dda052464889d35d79fe513b5a990847b30cf2f0d5c84eab1f094d8b82c387f7fcef42c574a17f968e0cfded96c4171890ff1a1ed107e3bb37df02c5c4ed948b4967b3e2c61ccddbaeeb85dd920f3325d9d5d2c4bf0a12c613dff6047cb1239140b7d18c4781303ea7ddb2a341bab00674af8324d43e854c23c90f8582dbe2c11c4ed51d4c0422f2e72c8831eb3e0572edc729b995fad7508077d8ad2efd05b4558d22b4686294bebfec70f8f894941fd3b70c18c13626355fd38880c677f895558839d955dc7e8049690ebe29f4a8f9e3be317bbc5ab763bee5e12164d69f36f63b682716babeb9bfcbdaa8c34bf3d8bc215bbd48ffd7fe5a3ac491c71fa742d58dc6c1c51a373af5eea4ef6eb205e6c84ce09e8ea112c67b0b31d0faeb0666a4bbcf8a1ee3bba90be1765de20d59c5ab653deba8243215372e1151cebb6a49414cbcccee9e89fe86c74041ca56df5c8eec2c6c9ff4ea0f2cc0ce077f97a38b585c6bda9e93c80ca4d9daa9cc24cf12ddc3dbfb907a3f49edcae7ac6b42ccc55e5a3b6260214016b7104d1e1a79ad67bec5ac727a05e3268d44d353ab985ced79b02c6d1fd735710fd0ede8ceb70c824c60ed2d270d950e5ea5afc2896d550f5d0cacce3a0b4efed6d66ab2e8080a7853f92240600a5f8f871f2b62220d73f09a28508708ae9c772a7e4a084ad28280b50ff14ffb74a219288296f4975ffb0ac1affbe3e63a4b8c56d5d31fa728180217d2e5ceff66f3c032dc62d7d320f90e3e52f57b3730b03f1effe34669ab9f4d9a12ba3da86193e683b5058c651623e1275eb5ce61d0a8c11428d079173e77a9a87d8b20189f8c35005ade4c58c64e52b3af94d904aef3af3ed7e5168f55f8f83db460851f95beb41eab0cfc734af78479f2ac615d8a5d9c259d81e1f6bcf360e289e571edfd6336d46d3816fc4627de243d4820b1732bf8a7988e1e058b0fd6f972398a691d13a6b64ba0d93c5b71ee29c138565707863b109f4313a409ecd38476b47c5a92a747c2ce69f4129ba9393026ad6230eaa4ee0253443b13e2c1b073c3511788951c2b80490be23843585a470c9af579dac11277df5fbad5d235c6f413efd5cf7c9745c666c2d17c0853d83dd8cf4740172640d1a5fd1db53b4f9b32e6396ded9a15dd1ed608f30945e362e010fbd5f408cb748ec06871769481a7b2847b5076aefcb13f9abad4d2e2234dac72b8c8b17c49f6f538ee8904c0cb78588a3d774d8c4efd40dd4c0650e5fe138e78cdad201138f40d860c5cfda6c955539e5e9f4feaf2c0eb538156e50fa34e0a8cc9711aa20c155c0ec2f10974ec94a8d6a406b889549fa2bc786cc7390d9a100032382528629428e89814fc0267e48bacbcbc45bcd19dffe2453c19809a27d8a7f9b62e518af1432e87b07e73b3f24c45ece71e21e00eb7df038745cdda29651ba1bbc1aad43d6f6186dc9a135259a6c1b8756fcc230b1ba73940e8a360b1f008c45e1af8012690d250bcb0cf6cf10771c8f572914bec385fa18fa174b98e245d855a10835ca699f5b72984cb9ab2254a65d0f3a1fa098fcfaa9ad180c3eddddedfc672febb11dd53f394deaef3064b9fd47bf3c2b72aeb0b2d89a9141100af1b4440cc57d83f2f9ee3439e6bca9c39f9b461f51ef30bec60de796df9e88b36aebc4085ce6af270fa467c5816ee370e635ec6c6c7dfc6252a0a0b95630538a43de9dfc84142f0ad8e45a2920418242cc8fb3cbc13ba773988fe67b9def08df0bb6125199dccbb149a9d9ed49b02e9530f85b3d59e37b34a007ba40', 'ec68122d1734a63b928541c19fe3ca733232084432e89ffa223afb38fc81998a');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 62, 'memory/13', 2, 'memory.appended_delta', 1, '2026-12-25T16:44:43.650594Z', 'connection', '5', 'G', '852b7f640cf910cfc40ecf1a7c0e0afc', '{"agent_access":true,"changed":["body"],"claim":"3d978c97c096b7cfd57395a980f431fa","created_at":"2026-12-25T16:44:43.650590Z","kind":"note","memory":13,"revision":2,"scope":"project"}', '\x1bf7faf5942316d06ce5dd5687bfc609829dd58d53dcf70ec79702aba8050132a644e2dd1c898b3b80db63813ab960af1926c2d383706d4512b44e29a7618437a01b8fcd4e47b89b0e207ca198a3b3ce1be3ce12a82016d65458a90c7abf0c8b33af368f3fa374f0170e250fe63f5dd3d235fd5078a8e1b8503a201e6c767ba5bf772a177bace8ced22a13a6ef238b2e30c309fb95660a9a1f4595d6e145042a83aaba3a5cffe74415cfae995471666a4cfd02e96463aed735cd9e62adccac973cc05e3b81fe', 'b6757f38d1bdf67e66c76fcdeacbdf69224265a3d01eab76530ee9975020d2c0');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 63, 'memory/13', 3, 'memory.edited_delta', 1, '2026-12-25T16:44:43.650599Z', 'connection', '2', 'B', '697c5cedd06f3fe579e1932df21f388e', '{"agent_access":true,"appended":true,"changed":["body"],"claim":"3d978c97c096b7cfd57395a980f431fa","created_at":"2026-12-25T16:44:43.650590Z","kind":"note","memory":13,"revision":3,"scope":"project"}', '\x73f16b3b31fff3bba03d54db05eda4e2509b332a9b7b62c53d9c23999a139d5b42517876ecaf6230db0dad4b9e7c1e089512377342d1ebe6e1a5dfec87b57c7d8eb88dcc04e4c7cb541be6de6bf7dc9828d0f004e6ee46d287f39f76d4632664ce9d4f20660bc7a394810a2ca515eed15a615c03ec507f0f96eebb5fe9b30497a91541570b4587df7fc921306b5125cedc724f8b9c01a8d8b4af83071ac45967333b6b07da23eb7e311354654493306f95f7fb218d83cacb9bcf94', '181de366fae20823e2219388d6674e1398561b6b2525f4373a79f1daf1086702');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 64, 'memory/12', 4, 'memory.undone', 1, '2026-12-25T16:44:43.650601Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":true,"changed":["body"],"claim":"2f22eac732021618d4fe3112b554ed9b","created_at":"2026-12-25T16:44:43.650578Z","kind":"note","memory":12,"revision":4,"scope":"project","undoes_connection":5,"undoes_versions":[2]}', '\x5aba89348f4cdeb26ee826553e104de9f2314459592c775204e5e47ec0c8d74da1b8ce2486534733c1876cfbe3c0b03545e6096557f8fe045646d9c60b21e70c7209999cd9eaf9a483bd004c492d8b3f2415dc2f37fe76198c24abff8c7a2d4ec6cc76d114b87e511932acca35883f23bf02474f96d37cb7cfaa614f7fd860c4f5b3c447d9d5402d5d3a2c9eb876a3b1af367f9c454e3cced9ad327f61b63db854f315', '8bc2acbf7ad262b44be4b473031fa5dc2e6303f859e130cdad954e2c22a2641a');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 65, 'memory/13', 4, 'memory.undone_delta', 1, '2026-12-25T16:44:43.650601Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"agent_access":true,"appended":true,"changed":["body"],"claim":"3d978c97c096b7cfd57395a980f431fa","created_at":"2026-12-25T16:44:43.650590Z","kind":"note","memory":13,"revision":4,"scope":"project","undoes_connection":5,"undoes_versions":[2]}', '\x38bb3b82d810b4e07493bd80699a99c86b28126bf407b6c5234bbf69d7e13f7510f31cf4ae0fc81d8cde56761c8381b252ca1a08c7f6e57cae968e1447a72c291a5fafad27fddece4598e31977d13e29c2e53a2e3f27dfd040b7a7373fadc4a27a4432d074e03825103fb7ea2576e2b48b5d9c8514e9522b20137748b1a3fc4d776d01ac6431fd1055abc42f16d89aee7f77a161d89da711348a38c0de3988', '5a2b42c28eef4897860d560e67a02d7e6e38d111adc3af5af5411b34f23f35bf');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 66, 'connection/5', 2, 'connection.undone', 1, '2026-12-25T16:44:43.650601Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"covered":[[12,2,3],[13,2,3]]}', NULL, '5e838c1fb2201a576d3c620271d9038cf66c7efdf57ac9e051380e1de71e4e4f');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 67, 'account', 2, 'account.memories_distinguished', 1, '2026-12-25T16:44:43.650602Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"newer":2,"older":1}', NULL, '0802a6ac1e8ea62af8da77910b0dd3575c08061235cbc1f099c27e3009359588');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 68, 'connection/6', 1, 'connection.created', 1, '2026-12-25T16:44:43.650603Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"connection":6,"expires_at":"2027-03-25T16:44:43.650603Z","global_access":"none","mode":"write","name":"F"}', '\x08c39d06618c6c38f74bd5109c6559848b0e8e2e2fbb58c229ffeefe7baeed7e368d8069af6c013ef52b70da043d003483eb4990812972f8f5a6928ccc5e9ee68b0b16b2fcb637d4836986d383274544f7d3b6a2b4bb7855e56c9d1a31', '1538e25053fed54da3497f9b799bab0e83e4d0c9573523c86936426cb0c74abc');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 69, 'connection/6', 2, 'connection.extended', 1, '2026-12-25T16:44:43.650604Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"expires_at":"2027-12-25T16:44:43.650604Z"}', NULL, 'efea4de969a031ea8ecc74628877153d924e0e52338ae2af621347e4c6b6eea6');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 70, 'connection/6', 3, 'connection.rotated', 1, '2026-12-25T16:44:43.650605Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{}', NULL, '77b32e7e9397dc7f35a79a35013623181a5b495190cb2617de1805fd47232bf2');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 71, 'connection/7', 1, 'connection.created', 1, '2026-12-25T16:44:43.650606Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"connection":7,"expires_at":"2027-03-25T16:44:43.650606Z","global_access":"none","mode":"review","name":"G"}', '\x694855cfcb8dd8a688f1b3f44ae6aed264f7e21dd3a283026254d4e12327b1b1a547d000573a7c961989838b3a89ae87d3f29820b158d3be65dfe3', 'a05328bb03c7a0dae45850e02672020926c8c737229649023b71cfb8982320a7');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 72, 'proposal/1', 1, 'proposal.made', 1, '2026-12-25T16:44:43.650611Z', 'connection', '7', 'G', '2c410d9f05f78d26a510ae7cfe245952', '{"claim":"ccbb5d0388929822bdeb49e1736ad8bd","connection":7,"memory":null,"memory_version":0,"mode":"replace","proposal":1,"revision":0,"scope":"project","status":"pending"}', '\x8f71179f8908609d71837045787353adeef45301637ea860c967cc496a503110ce37fb738fd59c00b6b95262d6a366c9c4e4185203352869b5db50d6aa20fdf5d8747481c3b0a13c6f3f1692914b47f6f83a6dbd07f70a968e1b1e3cc723505f0879a450f8f9d76ad63a697a4eca0ee0202f1d1b5a16996f1eb64bb58ba1a399ef5ea8e2e1a6e0b64ca7279c72d4ccd1a3a97b4de6b5358bb7984e1c0c80c54e1809cf88dc024232c14f0fb934d5b329228d0b5c95bb291cb151e1636d52f53540b773', 'c4e076ef3d0840e291d2cee958d0ed7f7cf97ca328ff8bc20783da7f883ac57d');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 73, 'proposal/2', 1, 'proposal.made', 1, '2026-12-25T16:44:43.650615Z', 'connection', '7', 'G', 'b664822678e1ce7cc61a9cab93b0293b', '{"claim":"97fcea4541e2a209060df0c6e96bb8a1","connection":7,"memory":null,"memory_version":0,"mode":"replace","proposal":2,"revision":0,"scope":"project","status":"pending"}', '\xc20631c0c0899fb920966a2909056bb0158aeea4deaa66bfd546bf6f6d73c84ea48c2ceb7da3a6e53f83ea89ea4f6364fe9e0c240bc7c44fa7d993797d9ac0f97f612c783d471df7cc97c6a0d4e049331b5da734e930b6fe3b5e91289e4d26ae728d132e0070fc8f5a5b018aeda881fc3c8c0fd43bbeeb1312bb6d144e2edf6b536644b0bdbd4c2aba56b5734f58f83047c7fcdf973e860f3952ec0c2d208b430d30735342cd57447360653a11', '4f2e49dd3245d3d37eb080bb6e83ffdbbe8854e0b00ac76440a197a24ec19091');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 74, 'memory/14', 1, 'memory.created', 1, '2026-12-25T16:44:43.650616Z', 'connection', '7', 'G', NULL, '{"agent_access":true,"approved_by":"owner","changed":[],"claim":"ccbb5d0388929822bdeb49e1736ad8bd","created_at":"2026-12-25T16:44:43.650616Z","kind":"note","memory":14,"proposal":1,"revision":1,"scope":"project"}', '\x3e48a3cbebfa6c1afc402107ab124154256cf4109d1c46ef4c53ab815aa9cbc1d8460504821265bbeec6c1636791a4f41722590b40f489c9acd7e4a89ec0e7f79224902682aeb095569c04f288bdd27ca5a4a3745b9759b39693ee475e7aabb1e49cf2f980359ec9eea4df284a33b2f1e218d9dbc6fbc52a21375e4c309c2d10355f06e888cf10f511eda02fb38984b8074551b82d9eec7b323b3539f8deb9a948dec6c3c60133bd390a1243616be7d51539433422579430c7b773e51ab630b6b34a3de75650900de2a662859751b14c4306d10629', 'd2b180e75f718d861195d91548f81ebbc2b79b1d4ac31cb21f6e3a902b2af346');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 75, 'proposal/1', 2, 'proposal.approved', 1, '2026-12-25T16:44:43.650616Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"claim":"ccbb5d0388929822bdeb49e1736ad8bd","connection":7,"edited":false,"memory":14,"proposal":1,"revision":1,"status":"approved"}', NULL, 'f20222c31e99ac661ce7556a777f5471d0d2cc47aaa2d6a39bd939f595cfb89d');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 76, 'proposal/2', 2, 'proposal.rejected', 1, '2026-12-25T16:44:43.650617Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"cause":"member","claim":"97fcea4541e2a209060df0c6e96bb8a1","connection":7,"memory":null,"proposal":2,"status":"rejected"}', NULL, '95ee998d20825cac9c70bf8613014536f75a568ee01fa5d18fd9b14ae06d5aa1');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 77, 'proposal/2', 3, 'proposal.erased', 1, '2026-12-25T16:44:43.650618Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{"claim":"97fcea4541e2a209060df0c6e96bb8a1","connection":7,"memory":null,"proposal":2,"status":"rejected"}', NULL, '77da723da998e5a4948cdb90ddd95471c5c14c8d6e410c363301bf8908165fa6');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 78, 'proposal/3', 1, 'proposal.made', 1, '2026-12-25T16:44:43.650622Z', 'connection', '7', 'G', '9796329a1dd2414cb6ddfeb90a298818', '{"claim":"ccbb5d0388929822bdeb49e1736ad8bd","connection":7,"memory":14,"memory_version":1,"mode":"edit","proposal":3,"revision":1,"scope":"project","status":"pending"}', '\xa5e29947852320795c1baecda378ec725684caf98f6a33130616f5300ba9fdfd0039687435e4a59a1ad7aabc800f2f89c9027ee6cfc2ebc62b6a584c0f3bfbb98cd844e6c5481320b42582ca60acf12b3c7916f52ba0e87a22cdcb7e860fb9ffe0b5b1d2fd31feae086a9c21f534c8bc8ab2870427c2849b990797f172e39030ae7d960bb7235cc56b29ba8530ec2b1c6d43476aec2aec16c4051ff6e6f0766b148b6d32a596aefef00584', '0446faeb9678dbe9544923099c028020106b3f91c64faee74eb5c3093f193441');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 79, 'rename/1', 1, 'project.renamed', 1, '2026-12-25T16:44:43.650623Z', 'web', 'cee266b86db7c9be', 'owner', NULL, '{}', '\x7e6252481fa1153734b722235ba9da7d8507bb01501dd301337ef1a58c4530d44ef0f7a4b8a4d54f388fd12624722851018b58feef7c725cde5e9b7f2a35f8e98f726a5e5aa20310a8405429b5fc420511488413e6669c60cd140caaa6447ca8d8a8af20ef5e8296de345af7e5b470e620a1ba', '5de494e310c52c0ee6344329bde3d0ed556429f954f3a800ba9ee3456d6f6689');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 80, 'account', 3, 'account.role_changed', 1, '2026-12-25T16:44:43.650624Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, 'a3fd24aa87a6e6a91dfbb8861e919a10ae3a4ebd391cf6722adc24965791057f');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 81, 'account', 4, 'account.membership_changed', 1, '2026-12-25T16:44:43.650625Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, '58947f7cb882ceb68a54a798b00e36a0db31ef76d255e44f0aa0f8af6be326a7');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 82, 'account', 5, 'account.disabled', 1, '2026-12-25T16:44:43.650626Z', 'cli', '', 'cli', NULL, '{}', NULL, '958be82938437113aa55090332fc8d55af33eba58fa466943052bc5172fbfaf8');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 83, 'account', 6, 'account.enabled', 1, '2026-12-25T16:44:43.650627Z', 'cli', '', 'cli', NULL, '{}', NULL, '8b7736041da4fc83a1034d875063e79b0bf2456b9d938cee4f599e01d7c89b88');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 84, 'account', 7, 'account.password_reset', 1, '2026-12-25T16:44:43.650628Z', 'cli', '', 'cli', NULL, '{}', NULL, 'c6a88d1dae14e5ef404615b4aad5a1d00637bd6dae6606d644a11f21f864c1d5');
INSERT INTO public.events VALUES ('cee266b86db7c9be', 85, 'account', 8, 'account.password_changed', 1, '2026-12-25T16:44:43.650628Z', 'cli', '', 'cli', NULL, '{}', NULL, '657f823173090d2c89df13a1cec5a3eea8f6fb31141fff82bf250949bba20c38');
INSERT INTO public.installation VALUES ('47ee38b149a6a8dc2b8f5a2cc5339c19f2ed9ad0fa7bad4f0b1c507d2b8402cf');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.migrations VALUES (4);
INSERT INTO public.migrations VALUES (5);
INSERT INTO public.migrations VALUES (6);
INSERT INTO public.migrations VALUES (7);
INSERT INTO public.migrations VALUES (8);
INSERT INTO public.migrations VALUES (9);
INSERT INTO public.project_names VALUES ('cee266b86db7c9be', 'other-project=renamed-project');
INSERT INTO public.proposals VALUES ('cee266b86db7c9be', 1, 7, 'ccbb5d0388929822bdeb49e1736ad8bd', 14, 'approved', false, 75);
INSERT INTO public.proposals VALUES ('cee266b86db7c9be', 2, 7, '97fcea4541e2a209060df0c6e96bb8a1', NULL, 'rejected', true, 77);
INSERT INTO public.proposals VALUES ('cee266b86db7c9be', 3, 7, 'ccbb5d0388929822bdeb49e1736ad8bd', 14, 'pending', false, 78);
INSERT INTO public.view_audience VALUES (34352874989004, 11, 2, 3, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 12, 2, 4, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 13, 2, 5, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 14, 2, 6, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 15, 2, 7, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 17, 3, 2, '[[16,"6b1d42b1ae2c7ae9ff3ec34ce98f6cb2"]]');
INSERT INTO public.view_audience VALUES (34352874989004, 23, 5, 2, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 28, 7, 3, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 29, 7, 4, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 31, 7, 6, NULL);
INSERT INTO public.view_audience VALUES (34352874989004, 32, 7, 7, NULL);
INSERT INTO public.view_current VALUES (34352874989004, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T16:44:43.650481Z', '2026-12-25T16:44:43.650492Z', false, false, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T16:44:43.650493Z', '2026-12-25T16:44:43.650497Z', false, false, 7, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T16:44:43.650505Z', '2026-12-25T16:44:43.650515Z', false, false, 3, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T16:44:43.650514Z', '2026-12-25T16:44:43.650514Z', true, false, 2, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T16:44:43.650516Z', '2026-12-25T16:44:43.650516Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}', '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 7, 'web', 'owner', '2026-12-25T16:44:43.650518Z', '2026-12-25T16:44:43.650536Z', false, false, 11, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 9, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T16:44:43.650555Z', '2026-12-25T16:44:43.650555Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 8, 'project', 'weekly-report', 'short', 'note', 'Title', '每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T16:44:43.650540Z', '2026-12-25T16:44:43.650555Z', false, false, 9, NULL, 'weekly report', NULL, '2026-12-25T16:44:43.650555Z', '', 9, false);
INSERT INTO public.view_current VALUES (34352874989004, 11, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T16:44:43.650575Z', '2026-12-25T16:44:43.650575Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 10, 'project', 'weekly-report', 'lengthy', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T16:44:43.650559Z', '2026-12-25T16:44:43.650575Z', false, false, 9, NULL, 'weekly report', NULL, '2026-12-25T16:44:43.650575Z', '', 11, false);
INSERT INTO public.view_current VALUES (34352874989004, 12, 'project', 'weekly-report', 'shared', 'note', 'Title', '原文
改正
', true, 4, 'web', 'owner', '2026-12-25T16:44:43.650578Z', '2026-12-25T16:44:43.650601Z', false, true, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 13, 'project', 'weekly-report', 'shared-long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 4, 'web', 'owner', '2026-12-25T16:44:43.650590Z', '2026-12-25T16:44:43.650601Z', false, true, 4, NULL, '', NULL, NULL, '', NULL, false);
INSERT INTO public.view_current VALUES (34352874989004, 14, 'project', 'weekly-report', 'proposed', 'note', 'Title', '等待批准', true, 1, 'connection', 'G', '2026-12-25T16:44:43.650616Z', '2026-12-25T16:44:43.650616Z', false, false, 1, NULL, 'proposal', NULL, NULL, '', NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 5, 1, 1, 'memory.created', '2026-12-25T16:44:43.650481Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 6, 1, 2, 'memory.revised', '2026-12-25T16:44:43.650486Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 7, 1, 3, 'memory.appended', '2026-12-25T16:44:43.650490Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 8, 1, 4, 'memory.restored', '2026-12-25T16:44:43.650492Z', 'web', 'cee266b86db7c9be', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 9, 2, 1, 'memory.created', '2026-12-25T16:44:43.650493Z', 'web', 'cee266b86db7c9be', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 10, 2, 2, 'memory.note_edited', '2026-12-25T16:44:43.650494Z', 'web', 'cee266b86db7c9be', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 11, 2, 3, 'memory.converted', '2026-12-25T16:44:43.650495Z', 'web', 'cee266b86db7c9be', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 12, 2, 4, 'memory.access_changed', '2026-12-25T16:44:43.650496Z', 'web', 'cee266b86db7c9be', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 13, 2, 5, 'memory.moved', '2026-12-25T16:44:43.650497Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 14, 2, 6, 'memory.archived', '2026-12-25T16:44:43.650498Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 15, 2, 7, 'memory.unarchived', '2026-12-25T16:44:43.650499Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 17, 3, 2, 'memory.erased', '2026-12-25T16:44:43.650504Z', 'web', 'cee266b86db7c9be', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (34352874989004, 18, 4, 1, 'memory.created', '2026-12-25T16:44:43.650505Z', 'web', 'cee266b86db7c9be', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 19, 4, 2, 'memory.revised', '2026-12-25T16:44:43.650510Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 20, 5, 1, 'memory.created', '2026-12-25T16:44:43.650514Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 22, 4, 3, 'memory.reverted', '2026-12-25T16:44:43.650515Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 23, 5, 2, 'memory.archived', '2026-12-25T16:44:43.650515Z', 'web', 'cee266b86db7c9be', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 24, 6, 1, 'memory.created', '2026-12-25T16:44:43.650516Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 26, 7, 1, 'memory.created', '2026-12-25T16:44:43.650518Z', 'web', 'cee266b86db7c9be', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 27, 7, 2, 'memory.note_edited', '2026-12-25T16:44:43.650519Z', 'web', 'cee266b86db7c9be', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 28, 7, 3, 'memory.converted', '2026-12-25T16:44:43.650520Z', 'web', 'cee266b86db7c9be', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 29, 7, 4, 'memory.access_changed', '2026-12-25T16:44:43.650521Z', 'web', 'cee266b86db7c9be', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 30, 7, 5, 'memory.moved', '2026-12-25T16:44:43.650522Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 31, 7, 6, 'memory.archived', '2026-12-25T16:44:43.650523Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 32, 7, 7, 'memory.unarchived', '2026-12-25T16:44:43.650524Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 33, 7, 8, 'memory.restored', '2026-12-25T16:44:43.650525Z', 'web', 'cee266b86db7c9be', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 34, 7, 9, 'memory.appended', '2026-12-25T16:44:43.650530Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 35, 7, 10, 'memory.revised', '2026-12-25T16:44:43.650535Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 36, 7, 11, 'memory.reverted', '2026-12-25T16:44:43.650536Z', 'web', 'cee266b86db7c9be', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 4, 4, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 37, 8, 1, 'memory.created', '2026-12-25T16:44:43.650540Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'keywords', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 38, 8, 2, 'memory.edited', '2026-12-25T16:44:43.650544Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 39, 8, 3, 'memory.locked', '2026-12-25T16:44:43.650546Z', 'web', 'cee266b86db7c9be', 'owner', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 40, 8, 4, 'memory.pinned', '2026-12-25T16:44:43.650547Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 41, 8, 5, 'memory.unlocked', '2026-12-25T16:44:43.650548Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 42, 8, 6, 'memory.unpinned', '2026-12-25T16:44:43.650549Z', 'web', 'cee266b86db7c9be', 'owner', 4, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 43, 8, 7, 'memory.retired', '2026-12-25T16:44:43.650550Z', 'web', 'cee266b86db7c9be', 'owner', 5, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 44, 8, 8, 'memory.revived', '2026-12-25T16:44:43.650551Z', 'web', 'cee266b86db7c9be', 'owner', 6, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 45, 9, 1, 'memory.created', '2026-12-25T16:44:43.650555Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 46, 8, 9, 'memory.superseded', '2026-12-25T16:44:43.650555Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 47, 10, 1, 'memory.created', '2026-12-25T16:44:43.650559Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'keywords', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 48, 10, 2, 'memory.edited', '2026-12-25T16:44:43.650564Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 49, 10, 3, 'memory.locked', '2026-12-25T16:44:43.650566Z', 'web', 'cee266b86db7c9be', 'owner', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 50, 10, 4, 'memory.pinned', '2026-12-25T16:44:43.650567Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 51, 10, 5, 'memory.unlocked', '2026-12-25T16:44:43.650568Z', 'web', 'cee266b86db7c9be', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 52, 10, 6, 'memory.unpinned', '2026-12-25T16:44:43.650569Z', 'web', 'cee266b86db7c9be', 'owner', 4, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 53, 10, 7, 'memory.retired', '2026-12-25T16:44:43.650570Z', 'web', 'cee266b86db7c9be', 'owner', 5, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 54, 10, 8, 'memory.revived', '2026-12-25T16:44:43.650571Z', 'web', 'cee266b86db7c9be', 'owner', 6, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 55, 11, 1, 'memory.created', '2026-12-25T16:44:43.650575Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 56, 10, 9, 'memory.superseded', '2026-12-25T16:44:43.650575Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 58, 12, 1, 'memory.created', '2026-12-25T16:44:43.650578Z', 'web', 'cee266b86db7c9be', 'owner', 1, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 59, 12, 2, 'memory.appended', '2026-12-25T16:44:43.650583Z', 'connection', '5', 'G', 2, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 60, 12, 3, 'memory.edited', '2026-12-25T16:44:43.650588Z', 'connection', '2', 'B', 3, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 61, 13, 1, 'memory.created', '2026-12-25T16:44:43.650590Z', 'web', 'cee266b86db7c9be', 'owner', 1, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, '', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 62, 13, 2, 'memory.appended', '2026-12-25T16:44:43.650594Z', 'connection', '5', 'G', 2, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 63, 13, 3, 'memory.edited', '2026-12-25T16:44:43.650599Z', 'connection', '2', 'B', 3, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, NULL, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 64, 12, 4, 'memory.undone', '2026-12-25T16:44:43.650601Z', 'web', 'cee266b86db7c9be', 'owner', 4, 'project', 'weekly-report', 'shared', 'note', 'Title', true, false, 'body', NULL, 5, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 65, 13, 4, 'memory.undone', '2026-12-25T16:44:43.650601Z', 'web', 'cee266b86db7c9be', 'owner', 4, 'project', 'weekly-report', 'shared-long', 'note', 'Title', true, false, 'body', NULL, 5, NULL, false);
INSERT INTO public.view_history VALUES (34352874989004, 74, 14, 1, 'memory.created', '2026-12-25T16:44:43.650616Z', 'connection', '7', 'G', 1, 'project', 'weekly-report', 'proposed', 'note', 'Title', true, false, 'keywords', NULL, NULL, 'owner', false);
INSERT INTO public.view_search VALUES (34352874989004, 1, 8, 'project', 'weekly-report', '\x01000000000000000800000000000000bc01800a78630600a2d898eb779948fa3aefc7130824afd8000000001e00000004040100', '\x6a44fc043f11a911483e4004', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872');
INSERT INTO public.view_search VALUES (34352874989004, 2, 15, 'global', NULL, '\x02000000000000000f00000000000000c101800a786306009faedbc74b5f5dff1c45e15b19c750d2000000001c00000000000100', '\x6a44fc043f11a91142bff719', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a');
INSERT INTO public.view_search VALUES (34352874989004, 4, 22, 'project', 'other-project', '\x04000000000000001600000000000000d301800a786306008e531e164e3f02020653350ecbeb60ab000000001c00000000000100', '\x6a44fc043f11a911', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f538765');
INSERT INTO public.view_search VALUES (34352874989004, 5, 23, 'project', 'other-project', '\x05000000000000001700000000000000d201800a786306007e95c85bbaba9dd5113146478b89f08a000000001c00000000000101', '\x6a44fc043f11a9118e3f9413', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b');
INSERT INTO public.view_search VALUES (34352874989004, 6, 24, 'private', NULL, '\x06000000000000001800000000000000d401800a7863060050b6c3a892c79a3a3c2f4119b184af67000000001600000000000000', '\xc3d9a913', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '\x', '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b');
INSERT INTO public.view_search VALUES (34352874989004, 7, 36, 'project', 'weekly-report', '\x07000000000000002400000000000000e801800a78630600f98465f4d7cd9710e06abfcee3fccdb500000000102f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e893082df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000');
INSERT INTO public.view_search VALUES (34352874989004, 9, 45, 'project', 'weekly-report', '\x09000000000000002d00000000000000fb01800a78630600ad2f7b61533c8ff77ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a9111412e511770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (34352874989004, 8, 46, 'project', 'weekly-report', '\x08000000000000002e00000000000000fb01800a78630600d192ce4a98d06118ab0955ab0313690c090000005e00000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee85181412e511', '\x0000000000000000000200020000000001000003000200000000000100000000000001040000080000000000000000000000000800000000000000080200000000000000000000000000000004800000000000040000000000000002080000000080000000000000000008000000000002000000000400000000000000000000', '\x7469746c65207765656b6c79207265706f727420e3808220', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a00cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (34352874989004, 11, 55, 'project', 'weekly-report', '\x0b0000000000000037000000000000000f02800a78630600a6309fe07e6868fc7ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a91129536018770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (34352874989004, 10, 56, 'project', 'weekly-report', '\x0a0000000000000038000000000000000f02800a786306005b87c011673987a0b89286cee608a6390b000000562f000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee8518f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e8930829536018', '\x71055a38dcb20955075ba8cab068d50749b068b7654e0749a969f461c40768e171cc65648166a9214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a1e5ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c65207765656b6c79207265706f72742031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (34352874989004, 12, 64, 'project', 'weekly-report', '\x0c0000000000000040000000000000002902800a786306000b0ad82f7ea9db7c2165ca0ef3916c15000000002400000000000100', '\x6a44fc043f11a911abd3e01d', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f53876520003965636b2000');
INSERT INTO public.view_search VALUES (34352874989004, 13, 65, 'project', 'weekly-report', '\x0d0000000000000041000000000000002902800a786306004c3f9b6de8abbbf2a96561d171fa2ccd00000000162f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e89308abd3e01d2df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e023020003965636b2000');
INSERT INTO public.view_search VALUES (34352874989004, 14, 74, 'project', 'weekly-report', '\x0e000000000000004a000000000000003802800a78630600e0967cb87df9cada5e803958c29c0e42000000004400000000000100', '\x6a44fc04b1adf0113f11a911e4f8a504e4f8a504', '\x0000000000000000000200000000000000010000000000000000000000000000000001000008000000000100000000400008000000000000008000000080000000000000000000000000000000000000200000000000000000000000000000000080000000000000000008000000000000000000000001000000000000000000', '\x7469746c652070726f706f73616c20', '\x7400690074006c0065002000700072006f0070006f00730061006c000a007400690074006c0065002000700072006f0070006f00730061006c000a00497b855f7962c651');
INSERT INTO public.view_search VALUES (34352874989004, 3, 17, NULL, NULL, '\x03000000000000001100000000000000000000000000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL, NULL);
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
