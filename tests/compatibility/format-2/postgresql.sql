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
    kind text COLLATE pg_catalog."C",
    agent_access boolean,
    archived boolean,
    finished boolean,
    text bytea,
    words bytea,
    signature bytea
);
ALTER TABLE ONLY public.view_search ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN project_key SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN kind SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN words SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN signature SET STATISTICS 0;
INSERT INTO public.accounts VALUES ('57b333ba723ccd6e', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\xbd002601ff6f439bd5cde09f6c64c452f1194b7a72e7e1b4bd10ff77a50ae5cf', 2, 'f8c9c5e56d5b61a0116ec620593a061aee53f010af3138505760c99a388a097b', '2026-12-25T13:56:31.539055Z', 0, 0, 138141201795471, 'current:1 history:1 search:1/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('9847f2b0035a9c3f', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T13:56:31.539118Z', 'cli', '\x81d2ce2a9b21bede46271b584cb194a22f1530f7f5152ec21204bad53ebe97a6', 42, 'a2b2af5f5b384e1a2bddb2fe5d1b702a3069f6a802772ee1417e0ce70ddb570d', '2026-12-25T13:56:31.539118Z', 7, 6, 18615900510237, 'current:1 history:1 search:1/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0', 'owner', '$argon2id$v=19$m=8,t=1,p=1$pp1OVWjJaGWuKrOo/ZhZyg$cPwRiX7cxXC72/57dJ7/CRdHA80y3JLVQabCxnumkFU');
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '45e9d8d099a1d4f321ad754fa652d83b', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '4bbf4db58e7e7bcc77bb1e932f35e466', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '91ef06ba8f44a9c1877e96362e880c8d', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', 'd99eeb8dfb7d015a97e1fef4cce679d5', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '36c61e3bad546aa69290d9911b084ffd', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '7b2a5b84dd40dd6660471da9093fa998', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '33335b72be864dfbd810f2d20ab3f797', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '081878294645f0a222a11d4f287bbdf9', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '40804b3b44dbb7c18dd3d589490401b2', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '24b3dc2e4d5f980f36850456ef055c41', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('9847f2b0035a9c3f', '5906d450dede2eb0f4fcc8ebbcb40ba5', 7, 7, true, 36);
INSERT INTO public.connection_use VALUES ('9847f2b0035a9c3f', 1, '2026-12-25T13:56:31.539058Z', 29970116, 1);
INSERT INTO public.connection_use VALUES ('9847f2b0035a9c3f', 2, '2026-12-25T13:56:31.539063Z', 29970116, 1);
INSERT INTO public.connection_use VALUES ('9847f2b0035a9c3f', 3, '2026-12-25T13:56:31.539086Z', 29970116, 1);
INSERT INTO public.connection_use VALUES ('9847f2b0035a9c3f', 4, '2026-12-25T13:56:31.539106Z', 29970116, 1);
INSERT INTO public.connections VALUES ('9847f2b0035a9c3f', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T13:56:31.539054Z', '2027-03-25T13:56:31.539054Z', '2026-12-25T13:56:31.539093Z', '6b85', '195d86dba1f234fe8c7f384166dbf4b0d5afb5de2639d946d6bd1701b8869906');
INSERT INTO public.connections VALUES ('9847f2b0035a9c3f', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T13:56:31.539053Z', '2027-03-25T13:56:31.539053Z', NULL, 'd918', '1fb25ac2b4e0195da25d51a00c78c1c83906d7f6461aaca6bb421433a14dda36');
INSERT INTO public.connections VALUES ('57b333ba723ccd6e', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T13:56:31.539055Z', '2027-03-25T13:56:31.539055Z', NULL, '06bf', '30acf90d505a6ea63eee41c92ff34062189e5eec551b9c9d6c13c65cc537c57a');
INSERT INTO public.connections VALUES ('9847f2b0035a9c3f', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-25T13:56:31.539095Z', '2027-03-25T13:56:31.539095Z', NULL, '6de7', '600b5d070ec8dfde04e2635e295d9474494086c2ddc0fe8fb1d3eebdea7d6c8f');
INSERT INTO public.connections VALUES ('9847f2b0035a9c3f', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T13:56:31.539052Z', '2027-03-25T13:56:31.539052Z', NULL, '8999', 'efdaf66a567fd4b16af78114149ecfeeac28a5d03925a0ef9e78bdbc743bda07');
INSERT INTO public.data_keys VALUES ('57b333ba723ccd6e', 'connection/1', '\xd82eb33848e86e708838b0fd318a6f10382cf5f3a551d1b997087cb19d862786');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'connection/1', '\x10cfb045c89e421a2c5a01e9c0bb50c0ba095292dc9f545517bc746177cbf01c');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'connection/2', '\xec726831845faf7051d9af41f453716a8f5a3dd83bd68bd143e66b574b6afc4a');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'connection/3', '\x54d6ce5dfd203401573e9b9c84e414933eb7b10483499e68368fe52803259080');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'connection/4', '\xcd440fd5b36ee0ec815575940a52549fbff4bcd34663f45d4d07e54110ecffe2');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'memory/1', '\xad9f8897885018f1ffd15284a6884a0b80d26201ca438d3e7e7802491cfa2d10');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'memory/2', '\xe6859982950734101ed862117ceae195181e3564beae2987f9b65254363a933b');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'memory/4', '\x4706dc8430dad88909b068a4edf434c769b8057afe2304726c42db8bec6c965e');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'memory/5', '\x7c547f4823e913fbf52b33feec0c2449bbca08c9ca3b8b3a75d0847ac0d749eb');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'memory/6', '\x40d19fc188b053c366959fa831d2a6bb0c153b1ca05391d0e4c5ce2f6dff5928');
INSERT INTO public.data_keys VALUES ('9847f2b0035a9c3f', 'memory/7', '\x2600a1561bb6b0e53961c66a7cca54b8417fd9e83824e0414b2d871ea7500b2b');
INSERT INTO public.events VALUES ('57b333ba723ccd6e', 1, 'account', 1, 'account.created', 1, '2026-12-25T13:56:31.539050Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, '5deead3130e3bf8c5b3485c646735e2e434a1e3f49e04019b5132b39473aab22');
INSERT INTO public.events VALUES ('57b333ba723ccd6e', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T13:56:31.539055Z', 'web', '57b333ba723ccd6e', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T13:56:31.539055Z","global_access":"none","mode":"write","name":"D"}', '\x5ab97c99aef68db3be8675eba1d638a63cc695939970121a8357c0a1bdb1a7b0f767a03478c9f7d774586f7d1062163b9ba9af76e97bc144ae5db1', 'f8c9c5e56d5b61a0116ec620593a061aee53f010af3138505760c99a388a097b');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 1, 'account', 1, 'account.created', 1, '2026-12-25T13:56:31.539048Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, '9a3eb2e3ea77c4c2c102ac98998dea1d2364965ccd95744dff118a96745ed799');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T13:56:31.539052Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T13:56:31.539052Z","global_access":"none","mode":"write","name":"A"}', '\x918e8984bd43d2b2043d848b6fc4a0a948d2d6883496da5948e7f4eaff22b7078ada9cfdb12de71d6f97dc433bf5a4a2aef899c6c49cdf340f00fa', '9da2b0138fe37d683a18ba7cb146a585e345055760f573e20b03a22cdd3f8f2a');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T13:56:31.539053Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T13:56:31.539053Z","global_access":"none","mode":"write","name":"B"}', '\xa60ebca2261dd4e34693425c2d9928adb794028c9eab964cd84d0613eaaf1be68ba3c29ec93da9bf9f2c545b38c8650e1402b83968cc8f73f4bc41', 'e11940a89b712a5b9b84b8f635fed43120f7d67fb5a60ac46fcb77926cff4bdc');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T13:56:31.539054Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T13:56:31.539054Z","global_access":"none","mode":"write","name":"C"}', '\xda64cb360ee155bee43a0159e4838b5335927255384df8114f2e6cda9f082b3849727f992efd0ab3586fe635b72bc643cc5813f649ba4550e41f19', '3ef84306c8bf2dd4d2c4a4bd3b14ad4e1f9d194fbcce1e1a49d8e166b3245aa9');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T13:56:31.539060Z', 'connection', '1', 'A', 'fbdcc7ce6d97660f2c0e54b93094e49c', '{"agent_access":true,"changed":[],"claim":"45e9d8d099a1d4f321ad754fa652d83b","created_at":"2026-12-25T13:56:31.539060Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\xf986f8dc09b81de9235f2892b183a75dc2e9dca6855bccffc6a46c8f8f79f6153f8a896e8d85d6882ccace4d6040e589f6e856035e2f8643bf463e04d02fe6918602573a6cc6fae5996f93134faada4df8d3d798a15903dd797b6ec8e0b46fb388865dce8d34267a8ec20564d08821e4c1269be81c05bdf08a17481ee96a9504b7d8ddd6a8d2a5189024eaa72cd5091e6bf2612a60240ea22b98774da59e8f192296edafec5076c7ab5ed88e9de1c0cb207d51481d4e12daac7632ce', '4627f30cbe98732940e050d6f7a55a1e8a3ee18634e3c14fc7204629a048a944');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T13:56:31.539065Z', 'connection', '2', 'B', 'e2f01540a5ba94100002fe215f2290ef', '{"agent_access":true,"changed":["body"],"claim":"45e9d8d099a1d4f321ad754fa652d83b","created_at":"2026-12-25T13:56:31.539060Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\x860d1fec940db20aebc99d18d6d8327a974de364ab6e40399378f4a184a147267190c79abb468cf8db246b906babb947ba16d04b6d9ce9d24db70db89f832361dd1349649d4f588efe7cb3cc150475b6edb1bdedfe9a025a85826ce26844b0cf54614cc7638a53649cc7cd3f77bbf3635ed8499bc7c2f63a857d0ed3d8a9d0300a96aca9f84e224755e8359535b7161981b35c4c03d6b2d6e19325939a33776bd57add0c2a7630dc32c3efccca0a88a907946584f4c189ab56839a8b', 'dd4015c275fe36b136fd8bcf0aa7d6a2501ba40a80f2cbfe0984570c1ccba0ec');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T13:56:31.539069Z', 'connection', '1', 'A', '0dadfeae4b4f7412235b5a96b5d967ad', '{"agent_access":true,"changed":["body"],"claim":"45e9d8d099a1d4f321ad754fa652d83b","created_at":"2026-12-25T13:56:31.539060Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\x251d08bda62149944cf9f1924f9563c3590001bfd5cb430aeb7ec08247ba08b575fbb154b5686fe059a5e584a5dc884d87e97fc5d1054a42544200e542d662138649246f447fc3b96b3c0ea5e6b475ce00259e5c6e07153837cd29aa4d8d6b58e2bad45f300784726f32daf2b48baf359cb76c7fa8d5d6112791e33e93bf8940e7bf198aac241c71fa40adef1f839d091d840973fc29b5cc4cbbaf6c1ca71a6b0dd787208e94b19b46922ab2dfb2424a2cd64bd658f172e3413e5468d91c6c10b8b615bf490e360d781201', 'ee73b6d842c3f13c0b99ea2b0aa1c9d2a14037b11b330d83c3138c2aa9eed8a4');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T13:56:31.539070Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"45e9d8d099a1d4f321ad754fa652d83b","created_at":"2026-12-25T13:56:31.539060Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\x4c9e8637749002f2b884c0635db15d7e39e4107435f58d84d8f9233d9d30151f97c72ca0bbc2536cb11f8ff54757e3c258690b216f0c9c423da0271f8a34b650be7c2e73d9ee036ad7cf607dc305a85b75b466d6a8ac85f3bc655a71dbefe01ccd9fb80c4918bf666a2a2821130cd2f38e821158e3e8ba6059e4360ec0c903b1b81d08d2a05417b6c5669c68d50ed78840e4806808c8275fc2d8f9b44715', '585fa746922c623f55fd9a71e9d8b22edd6d4a36a8f3ce5824024b166b3d61ed');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T13:56:31.539071Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"4bbf4db58e7e7bcc77bb1e932f35e466","created_at":"2026-12-25T13:56:31.539071Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xfda186f5169731514dbbd8205d6e19700c7691edcce83f788869d1d99db9df4b07168f346a69bfbf79fc2ed5f1e0c4a500af3b816e8d1581dae39bbcee06c902456575fe24f98c0ad849973e63828cc3baa7ffa83c22dc5a2d066dd2e937ebc68953e2853b57efb2152116a573ae38b2581f09a46ff65090b38ea57c1db9d5da757922a1772f36a9f9fa988b', '3142cf0ce07b635c58b5fac2e6df34e15eda93d8e2b9a529e4495f3639deea23');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T13:56:31.539072Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"4bbf4db58e7e7bcc77bb1e932f35e466","created_at":"2026-12-25T13:56:31.539071Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xa9db45c9c669339ab859de73f0376bff7247a6437ce1d4cc80b050279a53f29e610db7888148d76e106f5adb3fc34116068535583686015c45f224139e89d2f75401728fd9460989e83696d990e778787aadafa83e33c3e33d09afb7126a1ef9ea9fecf69331dfc95b29e103743bad8e4187a0833a8827a9d50cf2c077edaaa0efdbdf5ca34de5f89e7d7b72', '4070df3cc1cb87302703da4d3c63433885aea970747d3958458af0880e0870d5');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T13:56:31.539073Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"91ef06ba8f44a9c1877e96362e880c8d","created_at":"2026-12-25T13:56:31.539071Z","kind":"note","memory":2,"old_claim":"4bbf4db58e7e7bcc77bb1e932f35e466","old_revision":0,"revision":1,"scope":"project"}', '\x45e0fa399840d1fa66581cf49b03a3e1a3dc892232ba91451b2a3022bf65404ea9f11d162d36e1524a27288142d5d02cd03b99aee854c4873a40ea937290ca890eeca224b3be331c70f1b99926e74ca17a861561f753ad18335aae58184cce8cddd26a48582edbe0eb7b53fea79f73bf589ff971ba1415f89ca980fe43593bee7d4dba6c314d0b1becf55d1b2960d2d8649d8b53b0a2cc', 'a46559ee71cbaefed85c548990e65d795e918dcfa31d6b46be0103906ebfbdbc');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T13:56:31.539074Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"91ef06ba8f44a9c1877e96362e880c8d","created_at":"2026-12-25T13:56:31.539071Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\x1da141d058621256c8c9ce9dbcfe02b838c1ce62eb8a481fcce1623ca3d18fdbfcdcfee06d4d2419aff69838aea8edab247cdc8011a461c4149e37f47ee65aa5fa343a94512be505976ea94c44506ad9dc4c41d8c661a9605a4f525676b38ea2f9b70ed158e7a97073d42a22c1fccb07eaa41a28ae11bd20f19ec4bba9f54b1948cb44aca72e91c256389a1250d54d8b39394b587e3931', 'c834b53b78fa0b6edce513ef2317749d73e57954138b0f60736b27c5879a0623');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T13:56:31.539075Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"d99eeb8dfb7d015a97e1fef4cce679d5","created_at":"2026-12-25T13:56:31.539071Z","kind":"note","memory":2,"old_claim":"91ef06ba8f44a9c1877e96362e880c8d","old_revision":2,"revision":3,"scope":"global"}', '\xcac6249e2fef4ee26a5e43ae5c62382addb489f2f1cdde503fe3ce1823b059c1690ab64db73a4374f13c7e81958cd1b904a751f455589dea795550df292dc9189b6bdf278476f62bbf8a71ede32caf29ac5f0ea2956886f2829d3f2505b19e43129da4f139fd9f0ab197260dd52ed7acffb9c57a0d607edf29e0ec22aa92a949d8a97792ba52bee026441d67', '56483451562cb2e30623aa248ad0424f757ab3f5d5bd9db2cac866d64401c22d');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T13:56:31.539076Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"d99eeb8dfb7d015a97e1fef4cce679d5","created_at":"2026-12-25T13:56:31.539071Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T13:56:31.539075Z"}', '\xfc4d6466ea6fcc9532e9a5387f8996dc5743d83f1ab1e75b62e58b6096f55d5aa79ba54b762c7c18000853bcd52bc13d43d4abd11f84d47b6e71c5c2f72326b1640be453d2b0ac490b3bb86894882f0fd5adda46ebf4bc3cd4f48462210aeae1ac01421ce6cf6c7d3479eb3600342e1e4a9169537284b8bbd810019556433c1b8dc92ab8989bd1f52cbf08ec', '07292dcdb2289cda3d9fbfb7342a24b5dc137e64aa4e5b02b2ab7c0bdad61b6b');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T13:56:31.539077Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"d99eeb8dfb7d015a97e1fef4cce679d5","created_at":"2026-12-25T13:56:31.539071Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T13:56:31.539075Z"}', '\x8f5b5ca7c308264b8a2bb7ebf50229b2f42d0f2b998ea20dfc2d12edf24f6bdd72f4485075cf400cedb28df01d0fdff7a53be4e9fc5bd0480b96285ede6d2b837d1ff132c0146d84e69dff1ebee68be1471525b57225c91a66baa0928e8ce9c7dd4964d601b3a398a30b6331096fa4b06cede3bde16f39b9b741849ab27afc07a68e52dba0674ee119eef630', '98cd1574e0b3f8dd684090278a09d46a6953335ef8e3e07db787d765d7ade3cb');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T13:56:31.539081Z', 'connection', '1', 'A', '52cb9a3966b9b8a76682648402e9d0d0', '{"agent_access":true,"changed":[],"claim":"36c61e3bad546aa69290d9911b084ffd","created_at":"2026-12-25T13:56:31.539081Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\xec02321cdb0008ad0eafe3fd293a3d478ffda135e7bb77ecd83a1c9420edb69cccd1e17fac560547dd50be85164c05c36ae688e59399b0b5d78f98702d583743068151467dd15047969f5a85d11e911d3532c23d4fa1a8ff34decd5f4549c59bf68ef23fa097f9d327c0845710d54ae2fb57d589e9b1c0f861c05f612f7cf4263d2e54dda9a1a74f1b99db9f2c86148f4178d774b489f8d49d58d63055f69ff98439b7bc49c2c4657d7026c9bd519398749ce2daa1408356684ea466c37a2f17a4a3ccea', '13450d386b836db2f327c492afe0b6739d80efcd85b87e0e4fabd0b373727ce1');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T13:56:31.539082Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"claim":"36c61e3bad546aa69290d9911b084ffd","memory":3,"revision":1}', NULL, 'c5c01aa8e2670db97223697863ac7ced0770daaef1a98331dbf71785572a4f67');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T13:56:31.539083Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"7b2a5b84dd40dd6660471da9093fa998","created_at":"2026-12-25T13:56:31.539083Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\x8f43fa805327abcf6684602ae764ca92f7a2f5bc228144e1fa8183d63fab36fc9ed3935d5c032afe0d2af670a88fc2daf256b44a21c88f94b5acd5038dd43cc27ee6a6cbb355f194ab824105018b49a0a6a4fc6df982b5f202cc4c2f3491d8e73882544ef6c2fe941f821de943cd60fb95b454c7c6dc744313493386b01e91698dabbb5b5c416ddf9c0b2a014c5a15cf220451e4d899f628f1', 'ffdcee8ed9fa7d273197066e857a5e513715630c6b37d99f61e6f0455e482d00');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T13:56:31.539088Z', 'connection', '3', 'C', '7e9244246d4f258c3f2a9723594b2309', '{"agent_access":true,"changed":["body"],"claim":"7b2a5b84dd40dd6660471da9093fa998","created_at":"2026-12-25T13:56:31.539083Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\xba400f6cc3a03c9d47006929a1a1796294502aa320c98dc225dcb2c51cd8b9b236d3b6e3a937da9cfc5960c6bd7fe4ace22f3e8b528e2df732efbd514ed1668f7df2579753da24223cf0af3f7d6091529db292b12dd1c92f50957ea4ef852b98440a49c1046b1952609762163391ff0a7bb681b492250de5c029fe25a54bad4af4e299df0ef5cdf86f0bac07dd36869ec8d470e95c99095ea38e762a0f4fab0d7b654cc63221aa4c7490b021aefa08692219f51f905302', '47cda9a2bfb076b252de0c515e9e43696f6d9bf1d0162b9714a7ca867d4732e0');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T13:56:31.539092Z', 'connection', '3', 'C', 'dcee31be4d9bba28f1afc3e06c17fcdc', '{"agent_access":true,"changed":[],"claim":"33335b72be864dfbd810f2d20ab3f797","created_at":"2026-12-25T13:56:31.539092Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\xdcbd59588ca975036b4af28111be3d5491976470571df7c7a2d98eb40e19b6e9dca89c6e2d36fafa330d09b307c27ee42f636bcdb4253d6fc1c9cec32cc5341a4e7016784ce5cd1fd1423bc80db6e75ea78e4c464499bb0e91ebc9e5c31757146344e02595e980acee8484a7359f1b321bbcd85f3665848124d39dba5cbadf5159e7e9ff344356926f21963ee54f72df85cd66a4e0a4ee8f7bf9ec2bb8aadb2c2d8d0bc9444feb37f1029c1f01ed6a75833fa493a88355de9a', '8fb0550c4a5a28c769471bd31d58febb694e6188f2fd21d2751b49cb56419833');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T13:56:31.539093Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{}', NULL, '2e9aa5f0209aa21fd9e3f02386ce78a7901e05a1347dce40ae77dde973aa740d');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T13:56:31.539093Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"7b2a5b84dd40dd6660471da9093fa998","created_at":"2026-12-25T13:56:31.539083Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\xd6ff4d9b00f6961f2edbfc278d615740156818a7f315b4d5d18681b168fd72c31c08c9095256f1ab2dfae4af15e1b0bb56e6171784b677c209e5f83eab510b30a9c10620157bd2db96889771c459a81dc9964c7e28e498f1e2ef58a77415dd63eeeb792515ca6e0257a9ab6ca3253e2911b0bccf64eee3d67d3ced3e1ccb1e074354a653a9a9632951e958886063096f92c4d154d0330a873d', '7f901e0fc19441ab528b3e4ae3d96d0296d764bea9b74b3413283ed22078d165');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T13:56:31.539093Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"33335b72be864dfbd810f2d20ab3f797","created_at":"2026-12-25T13:56:31.539092Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T13:56:31.539092Z"}', '\x55b008da80e3e83c3b08bbae87b1274af4aa92679a92c355da4889f72488b433e298494d7dbca647a4bf94d1e94ac0d7dede0d4c2677bbc30f9f03b6dcc740a87e54d16b5c820ea46d7a2050af0b31b24f720e534e47078f570ff14a42d2ff2e19dd29c07b5ddfab7da991c04d55d5162517205f27f736e91ba758f2beb42d2366d75cd8648da4c2223540d4e53359eda6abcc58daaa977eb8e90a', '644f9cfc28ecb7b3404a85674b1e2a9e5d151eaa36738d5fa0a59abc9297e223');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T13:56:31.539094Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"081878294645f0a222a11d4f287bbdf9","created_at":"2026-12-25T13:56:31.539094Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\x97779a1318cf95d74c09b550cbfbff1f21bfa0b89d7ac9e65e54a198e05b43d95bf961e99b183af2fdbe51c27eb8e6bd499f94ff3c0032771baa6453d60fce95f162c05d6a7ca1d35f6ca33ed060b06c0a908570c63be9b821fbe49622448370f13c072f3fd58d62eb516a0200b0588e19d0a7faa349d175c46c049a8caa3f744f9d902a8193c0d02069d3f28e38fa06abd3025e5ef3091a1b75e738a37124f8d06995965fdb91c5f500ef99e034354c222d39052225c5c595d2064627006190cd883613278511141b763713768070e975cdea3a86f1652d4d14a573b5ad5c72938a782128449e229b82dc06ec162d447de96b2ae90fba7ae7d82329c93dad6026a169', 'be8a5e57752667a93d51fe959aebcbaa16a0471dcb7f17be7d122431086b3c1b');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-25T13:56:31.539095Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-25T13:56:31.539095Z","global_access":"none","mode":"write","name":"E"}', '\x2c09c356096fdfc7eb37a4e6fdf2e0c736aded4f42adf8b6e9447536b381380dfc0b133c2ae0e9824d19e8f87c2bf1c30cbc3d7bb6382fbc76fd00', 'c48df9a9360bbcda7288166067a77206639a982d9139c2a254610758196fd174');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-25T13:56:31.539096Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"40804b3b44dbb7c18dd3d589490401b2","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x97943f2912665f974b14ea474bc960f7ffc68851b13a1a1bbb3ca14a343a6b69d21baa277ed5bb7595fee1c1c69b1e5b45b0b5b6138fea8eef4bc6bfff2cb67452c60d956f7e5050f67cc04a1900f32af033334135705c6fc761d2f0fe31f8fb0443a18ec2706ef2224f8fd4bc1947ddb03a01c06e4f1d6c39f8087618b34ba3903f3b93d7f0aaf0fc68368f7f244c70c136b1b7cbde3da6cabdaf1be0ec448fb2e255e3e18b2c80068886fc4617939cf3181a9bdb362f31937c5f2a44e596ed3e57dc6c7322cda83d6eb023c34d825aa63771f974339b238785f7ae686fbb4a6b0a6a3cc6dd091cee6a647eb1e365e290278b591eb52f18b1f43a2f456fa15932cb2dfa6e20c589cf5c54f4df68b3e5b2f8fb5533df4597420ce34d0aa55da1f0a176403e0cade81a48ad987131bc8627a992a123ba4fa3fadd5ca908f4ce6c2dd54d81338caeb643d5ad5831049bb07b6529fbb8ffbb4c8a4f52f628dea7b98bdbf80a6f79c04bc1478429ee6b86fd476f3626ef905941a99912f6a435e5c6fa90713dd202ae411df50ddbe70240635f516c33a0ad1bcf0d22d21680d9b6646e5454f9c006f8a7a8742e9d2ef4b1893a62ab1c4e1b5c77d84b76cfb83d751fa39849f6fe3d7a2ad102c01f033501b91772767effc11efc34b6a45e63960a8972fcd144e6d99c8873a6467560bf2556fa790cd84b4bc68fc51e77f17f5e27da9ccb6d9b27d3c9daf2fc3617253d277b9b11dda45d4d48ef6e9dddab3bc8eac3ecba269f83af92144b5ad98e5da9cd9ac129f40a7527cee57115d5ea94fb6c817b0ae4b2bcd65e17c8fcf39c3575891efc98ffb10e5f3930476811f072231913accd6b0ee60dd548a84b83c0b276f7d589513801d8bdde0a3a1f1508edb32b8a12e0b28f29de8229cab3312222950d66e182f9d44b8fcad52214ed68cc9a3c8462b16b059d9b02684227d339dd2400d091aeda2e52510472eed5ae43590717bad741270e97be441e3051b317b5342143f67c976e4fe3215a5302f898b0f24e05ed7b7e70dc29584ff27c5e7a0b00e6593b5d659213c60ed5e88119374ec2a9bb87727292b181a7085d2b1dd39b6e117885331efa5f9f70b774e655e07e423bfb34c62517a18a667436de3a283464c34a6bae43b1490a1f878313c19bd3c965f086ed5c243ed7f4ec918c116b534a78d15b0ff8dd949c8703c6ffd5ea2adbd407bb2be892f12e9d6228e38d6c7f45f737988c1205ac358329425b41b58e89cb0a8c476795fd9fe65c3a68c9bf69fe589e32e13dc3eef453ef5e4ddd3aea8b959908524dfcac5f1a63f56515dd9503e74aa8ccc08beb02d366977b0e327bf92fe324e5335e15f31ebc63f4c1d8ab959f04840db5e4fb4029386011718910daafa6ed60debba1e5229dadbc129e9e44d7c1d0e61d3544ccc4b41eec75782c412b0519607fb8fef3ad63bb9ea3bab03373871e361683d9f4226904a1cdd2f3f0129ee8ad37268e3c9b997cc0458eb481e0bf1faec500ffeba197ee209f1f8f891a9cfca55087c3fb3414e4e78aaf6e4a8f641ab338de73b1e2cec57a4d75a87f40d56d0317e29ab2f209f1e820d22a8ffdd7ffcd37d98f961391e831b29125b996507b001b5a9f34d84b76ddd765c881779ce311af4056da8e1079fcd21faa1464e4838c2a01e49f031ad5c16aea884da5d78b90a517a7e6a6b1fb7e6655ebe26b7db0fcde7b82f92b4beb80b3bc41ddebc3a1bc86d43b8c0b0babe79f9bd62c2461eae1754664685d1cb5eb33a27f352d5b051ba2a972cd67277ce24ee81375e0f75529ae66ee63597973f4c99c03fefbb20af50109a1c1a9c4a99ceeb1dfd2477fbe77cbab5b77835935d71045be8308e478d0c754c02707bc40984dbe93d07d75492fb0594921862ff6758a10a9cd7b83e3659c231f2396e349e04014b2f380aa95430b22b21f7894e85b273f4f9825f0a2076b3b4c66af804cd96c00561b78b103953a976ff4a3ad28bc510c22f86c4ea2101b82f641eb8c3541a901d5211c6c94f74ebce6d34006b1d3c0109d37433465dd82becb5dc4ee409596e741685821db2240dde135d0f38eec5f2a09851630cab732bcddfe1e2ca07a9740f29422493f2e3cc97023cc70126521cf230f0e8771e330c49f1ff7c63e4641d3de4c9dbd7acbedfa6b010324be9187cba5a135b345dd570cfd4294bb167afce8a9bd7425da2fd4ec69dec8f2b3a1957239e6e2e56ed9663746b1cca236bf2a4b812f9ffa144eb75c631980ddfcb786643003e375ed40b1171471c28ed8b56e26b42ee13f5a936caf3443318aca676791b5fa1608b54e9db2a7e298172b7fc62a4358b491ca95a49d5d75961a9ce2c78af6b1b341df0e8525d48fa9e7b35434f711d9c60c1b2771389a1d0a988ebc1a8ecf4b8f74edfcca72d61a3359af324c62cc38aa77aa2eef4daef2010841918d27486e63b16fc664388f4439db5afed60be55e6ef498332fbb593b21be2ef551dafee362f8ef87ace1463efca2af869e7f109d16ba9f27b284c73bb3244878b711d803ed65a73958d81bcdd25a2529e8271eb4fcf1fb057eb796ee2cf2e184eefbd0be3056da26f6bbc50edb2ca4b33d603401545db11d8a7e26d157d3d7b1930e41ae15b6166930a3c3ecdb37f92988a30aee7f8b2f7f8480d7836b2a53e404b482f7bea6638bf5105ddfcebfdda1da546bda7f7769bab7249e361016ed13fc55d426b9f06d768a65655a41813044577371d5eab06fab12a40e9cdcdd2598104949c3097b21c86705bc590c8b60f02814059e0d269e815285b829e8f797601066129f5e719eb31062931e1ab5500dd785d6a0358ae10923c5cc145386d69f8dbabe44bf62b995436fef5b672bd3f78b10013f1396486d70efbf4e4a75216210426e5eb6315c13cece176bdc644d86275e04435a14080aada101698e6115ab7a4894fad2ff8b044c51fb5e5f0c8d12bf78a3f4b7927d2fd2b0adfde8ca342e2a9895dff7120c8aecd2024fbb0e25ef7c4616ff0dd82e6c1fe6dc79b6098a481c4d444146ca9be42223b11cf0a03b27f86d82b9ed7ed0ee65ffe09a75764b880dfd7dc3dc8f225ee96fc5dc3d2243f41e00bf9e1cdddad109374d0937bcdc0019027e0685b909f0b3226e681c675225aa5e58f8c03de78e23bd79aacc63bf5d249dc75a21133a54c8c52b64207aabba7a19befb70fb91384ac31bd749bfac77d6b182f880eae92dd9906d98ecb37e1a46c37317c589399dc2020a194379eadb9a8ab3a76dc0f101598724d5211f4c65d4a493128a3679bbe6f05ab3910a813da56c981ddcc7630f912c483ddec83f859d99effdf9b6445103e82383ad0a348028dbb57a2a4072c420d0f46d82651481bb9eab964f6d71ea4cf82ec8399a88ff0e64a85f515631bd5fd8c75a3bcc77465907b8c62cdb94e0c7b99d6f72cbc98b9f35ea519551e6e06f20298c88eab090205e144b8a622e443906e32e0437ec0883c659d4dd9ee63599dd65c3f03021b6622390be4faa0f4ebbce8b176ce094e5bfc90a2eff028eb289d42489cf0c94b8b253155b645fcdccc8dfca2ea6cc277a426e38a6aaba0b1f5828da4d9b06d055771a3b316d6ac4d28ac5e69a821a526cf56b9a69d61eb3c1610a362e6417e5f7408f63764091a419736f3afc33963a9befe46c2f7c1d20451ad4b29eb33c3728eea116b7121624676d88ddb34439402c91c9836862e2a391d054cc109e0921b831b9707bcb7d99d330c6c375a1743bac5d491dc2ac8d146eb0b25ba38a5b3d32079a7bb6b9a4b4ab141469924462c3ba59fe97bed783377e1f8818d5528539c200ac0be0aac59bbad2745836cb710d38ab16eb8d6cce8ec8813cd9cafb3957cfd160d7962138bb220648852fa099f1519644aa87920f71d48f9b11df5836201fbb3643e5f4bfb7182a8ccb1390927e43370d0dfcd1cb3b4082672705b98aa0c1fe32f4b57fea209fbce900804d6fe89a1da9ceb7b82908be0836331cb136d6f223b70eff7d8ff7ea5390cb93b646a75c4a9b56afa7c5bd6da444c1fc57476d93396aa3d31107dc11df622d47370ff5e7c4efdc3fddb24aec56b9d40847eb64000267dfef8cda6f548f99c941a3db7eb906f5c0014151bbea1e010416b23f0f9eb54a1161f1dc822a55da2672c26b0464a749fe4ed3b8393ff107e496449ba83141ca0bfda9f007cfff680e0a23be6a8e3cfb9b5f4ea44d584a37bd0d0c118c7fd703613cfeebdc7a2adf736e2466e6035dc211bf91494f2d07b54b2551baf33e42527b87e41aa15887c9cc0c67b19b6d6cbad25d80be24995848714407a8c4e21d06d7d4d4c9b33a3d1f3b24fd4cbbd910ad2637cdbce708308ff94826abd6233d06139e1e1d31b088fa405a88ea3b9a77d434990d33abd499af89bc2f37fdd4ffa24dbc18dff81f8476950d9a163977168a942e7623115dccb57bc5baf6604dcbb2a16f9d1c957886eb48cde252ed585e3365beac1046c33486c976338a63234ce892fc8962f67bd48d0fee8f0423c4b810ffc473409a1c2004114f2bce53268c463a36bfddaeb4862912341e988c07618778d1c5c53f9e491c6fc7d668307b5856fcc96c9c2f5e90908fd8cbf9d12033cc9c931166546677f80a442abbb1f5c5cd832657c7eaeece42850b349e9a6e3eb8b90af5e7c37a3d2b4ca3077eaccb5d168bc09d499b5e27472f35dcf3a03d23dd7eefcb9658de7956a271210d622f5b73f5f90cc55f10273eaab4f2ca8355f63b28edd44ecbda4387dba607af36980dca7ff27f6219dea6965e5f8d42ee9ed75389e32cc87edf93e4c59ec3c8cf5857ce6331c11788f8e3028d5187b2ee6c49f9a54af28bd8d4fc3ba4437fad7430355a310addffaf242ba540179238256ab202119c6eb3d6b78e7d93071c75d46567ae5b705bb04af0e38554c2d60e76bc742ae873b29b8b96c07a797654123cedd2d443fd4660edb664269be17d50eb87c3e3c099499335441c713b6bbc8debbe62515af3511b73c8ea2c12064a310c8fdf3622997fa6141205db84b8aaf6cd439c5d013f274407435c9bfd6f311764f47f1fe7fb68e5db68054213b82e926e21ee06e50db3ba6975c0c1b1d9f4d87def3b0295ab83d58e2638022da0e09175a8085656102853bdf1cc73dfea7d31bf3e5b3c0898bdc2471b7ebdbf4b5ef0c6455ab3e40ad007ed8dd1cbffe6299fa86458d9fc941414690eaebbd409071afb141d3cf64f3921f0a633abd6c27b69d0db9c4a2766448ececb6c9abb64cbdd74957b78db3374fc2cdf585287b8f5912d9a373e0dd9fa5eb9be14300e6844fd47860b7e4183e64cfc02c3396b51fb1801daecf5bafdd0b37445461627459a1ff9546057ce35c0c24f07ccaba3cc57750d9a5a7bdb217db8a576ec695cf21be63bed049353098e93d60b3436c2018c81da4397b469f07ef5cc5779868f94f799c3c58528b8fd4f473b0d4954b5136bf3f2d4576ecea98693c84a1932d3fcb76927647a7fa300fabfb27264b358679d6a596bf8576644cfa49ce337395cb10f3cf71d78979dbfb1136c5db479dfd56bb6d654a44cfe45830169389c62b9d4e80cd4d7a90e63b7f5f6e27a38040a0d0eb66c0560c8140e93cdd91bca643489efb8efec7fad887a257c58ef2c7e44ded02f35c67c80aea00e99b3e348090631d10ecc0ff90abf58afe62dba72bcbbcad5fbe5521a720e345141d4168f80dfd66203ffaccde0a320c4970cd8e03571fae19d92cc8d5186c67f96423a010b1ee63d55120c41aec3787f0f1dc9644b29858d4c83df1a8be2708d7a8fb79d970ca746b9d1625eac00831f9ccdbe441e895df644c29cb89081688e19c1a3d43cb3a5c621f5a1aaef4738e461727126d748c3455b2c4030e42d0d2d2bdc8ebec8a88044b8221186d478817bfd63659123c1f2f68bb6a2ac88589ea749b4049411bd6af7515be0d5de36d2c60dfa248864c27e7e4f5d474e4327060da8e880ab2e52f8b229776a426e418e388940b3467ace49330940d672ce65304f35fa88f45dabe2906459a4b01ea9f29cf0f714e7f15bd65ec18d2388c10fd12aa989a7ba8d0e71eaf7a15c99266224f74775bc4ca78f8275307b97ca4aa7fa1a5d9d7193c82f62781c95ce6882e3789f2742d57d134bf5a6b56bd90491de2baad512e1614a21c40ce560ac615e9d19fc0eb77479e0d4b06ccb2f557eeeab58b8f93639deae7c52ab6741a4c1452909609fa95c12b1d1b09919f9bacd3f71370d558c057c2753b2d201c49e3c2239cb2d992bd65e103c8c53cb425cb533bff6c14d888edae816846cbdcf9a12040037f4e8d85714dceef4c0d45bb4d1b26023acd532a027b8b5af726135ab22987a54f3bd0f56c296f695b1d168b61e71ad25028e8fa859c4966290effbc1448a08842c350329002f5435a6942da44c8847623a9515979791cf166fb555568a7c12bceb959b4b43590098eb4362f0f1cfddcf6c604c7123e63415d47d9c16e2bd633ddcb991711f0f7b5781255e71756550841e2ec95553b0f29a1f6c65ff83116566305463a5c6aeb185b71f6de370c96e74695ddf67c8d55e4e7d88e9a2690f4f63bc9fd3dacea5ee010903b61c9e11e0992d12f04a3def5bd05ce9847fc4af74cced545fe81d20425b74d54bc93657b876f80ce2875cc05054ee14a88f55f74d892b2ff3c67a890d7590ba147fc88caa077c1e73a626b26964cd5880e6d3d741cae4e47f41f509efe5ab18218875a2dfd275c456ab5abb2fa7b0f19bd03703e6798000c072094b67f9b12af4ff2edef6fdb0902dbf370f6735a6c1e712de4c9809b0d94c1cc1a2864fd335a21b17fd789381732c7a8601a5ef90b09f8a13dbe780ad354663158c65fdfc92d327b226fd5962bd2bf1c0758c00bef6a9707e9e5163355734d95e6e344d333da4b9bc95a91d4be45f2b25f1d1060c1f3c646cb3cbe5b7c4515d3895489496ef6bae399b5c15c1202ca178bc8219a594464df80a89fbc446d7df809de5b34c419b9996cba45aa56c2c9a45c5d9050d49a8e213ec8ea4ff2c850c47716771260561b384ebc0535bc0674a254aa213e8689376ba96c45be14a7d5ea7200766525c2dc143be49ee2d651a4fa086455070a76ce886da023b1bc62714b9cf7d5f1816b7310812cdc210dedde6c33c656858e01da2519d4a9f8a9765624c2f5939396d28c20a3c647b25a8ded7c5e891f04963f5a8d230ae5af8ea6a7c2b4918893fb44730a8394281c9f4bcb842e6a891b9ffa8ef202daa3e44ae4a3ef92b7653f696320a63004f4c7c3ca0cb16021f715d5fb7d6d9c328de98c9d86bd7f5df334bfdccda5de58f469a3f586970536c1250ccf20f84c85f624a9a8129ad3efb21913d342f9f38fffa54ea77f9cb773bfa8e3cfd96420e321949b0576e913ff4c0588ec13abdee94a6fa8804d38af061faf0e1efb4bdb39bdf2252b11d1d2f988ca4ac0a4675219c03c5defba674088e5b149d5f6d99ac74b2d16dfc992eff859980bd6614d88fd095027c3b9950dd4c1a73de8f65c78af555c94b95c2f54dbcd919ca32b4a14ec92b6df2095aca003dd166ccdf0663ee9651783ac700c35c96b90c96e97ba3c5cc11fce900fd84e10d9271080846639a98c4c82dc83ecbcf59d40d66983f84d76a34276ec02bf7c1d29312eada74622f5f9c445f7f45ad9540e8ccf2ebfbdee42aeb3301bd8f2411d14a9e5ccd98eaafe57469a1814565710332f2ff8321e6f3cd588ef9687cc5b97baed73bf4b4a8a42f56ed4f515dd41a7963f4ac7d2155c7a91d0f92a87f70bbb29d801c88a8ca444d26b0f6a1baa081df9e972c6cf0c235881693bb9c1f798ff23a33340e705c1f7ebf658ff87e9f54a281e0f75fd6e88558362da68e0cc94cdba7c20736326f1a699f6d36c7e6e0ea575d8e7e2b92dea711f89f66989513ac556abd8f63507c2252c9ad7d62a06741e3e62fce1553be037865c69a756bdc0a4a39615b1b11fdd9558ef2163d5d5f4b21d537a305b0588c74d98877c683c97cf047f7fe27291bbcff9f1219fef87caec36faa87b9193848458db8ff9e21b8e29bf9ab721aae5dfdc42421d4875ae3936e20562d20b76b91f7e943edb47759182e77557f944bb1c912dbe229aea4db13f85d5a6999b839a54a92ef3f527099eaf1cdb1d2e4d0e9ec71fe0606eea2fcd6e001105630f23e3eb5b5bec39d98deebd9bed2f352287b694f238ee26c9bb91663b3a39046fe82557ed212d08eb5a8fbd260c6f9b360e144d5bc0c7319e56a52cfb38d2ab13a76a046c20a285c7ac25eab8f46bb9d1b4a28ddfb4cacf167ec98b42aecaf0f9eff3e828bd2dbf057dde3bda0c0347da16a3b8aaaf183b7099c2f3896e865f22dadb6f651477fd5044f436b0b61cd426e0bcc1a0cb10267c2e9a712dd4ff3e3ff73827a6010d38daf6670331f49ff46d80ebdd4f402c475e075d72e57467e73974f21b9b2f1c6b5ebc443bc8b2304b5ddd9256b6eab2342355e70eca2d89b95d117b72f3786fe02f9fb7e261ea8de18f38c549266ba8b85053f15b848d2e48cf91e5a0e0eaadc224050ce5ffebb3ebde3425ba03928f09c4f14e76d03ed8f746af17039c5143669a7f45030de3327e97b803d59827f73af5094a8f674a18f1b297860e7fe23749178fa9d4fe9fbdfd25f2ef6d379c72b08c1ae6726d72fa855a5af8ac8c59caf99761aea582e14108009aae43da6767e9c069cf1d4d2772718c37450f6ecf9154dee192f077804a0c58e52532f0ff1700feb61f4b6ea30341eba3919e8c15d9f198273a4fab7349b51e8781c21c320b270aa516e7b581a1ac2dc7eef6c7f26f63d10725e9788406c40a3110a305a84066f87357393b90b412ed52ed623bd81469509dd54ab608088e6fd060e75f211afd4de9a6ce7cbe15bdd6069f8a4a10523226dd20b949cdc9999d2c1f9295382b0d67e87d59c9b45ee842dec0db5e63671ba0de551e66ca43799233a9a9c7e670d29e4ef8df4c8afd833ec0c217d94bb11889c27db8e78f2f9bc66195210b974e013aea488353d9466fb5b3feafeeb7f075cad78bb157b48c28d5a8f8243f0096933a89a836a3d7cece9f10835749d1d3f0aebd0835d32663c0480bd6491831e4e51580d280b68fa297560c6debe6ad7cbe66e333349d919ba346af37178cfd4121bafa84d2c2d34f9f77dbf651f287df384ce44915bbc9c8ab58b2337624fcbb8e3f0b963023f36c56cb92b75f5ab4c92246c0583d04172253e866dd563bb22cac03b37c7707c74b9be5b93faf16d8e795b4a050e629e30f602d8f3f59434b22e96054397a7da87670fb4fc14b09506c20a4bc36b4eaf0143ce60321b904fd8c4129c5d9c6f91184f4601b6ec83f80f87f61b8ea9a7b380f6157dd348585c57db0b16826f200f717ab43729168237561934e7f56d6d8c882a27be6a71e80fa92aafbc8d6b0c84d1be270d16b2d8c2c4e5c386ee63a7c32cc19ee74d997ac488db25151cdcdef075591e0b3f9ae6c2a59e36aeb4ad0828a2c6ebbec078456ae9b961b39b46a2881244764b81fb3a8a6d55904570d499ac069b93f979976270d73cd10e55e1957093f65b719ce3e97d553a74fdd5c33de12fcd79440cae307e92668b7f35a25973c9d07428bdfea47afd34f37231dec495b843cde140e34570fec7ca5c999fe02763bd419aab2a573e030397ce5f1ba9d57d9235e6b232fdb6fe5ef7379a4680571aa09122049da230cdac7061f3929ac38e6324d034ac3d4c630905fb80f35fce7142cef94698339f5db96f3913a4744bce341d305fdfd0167daa81d181ebff3ab3a9da535abd3deafd107b3b35f66ceeb3b1d401ef20767b7ed70dec11199d083e1890f3fa2f86f195ca8f0aa5a715591de7fe092b96e2bde1c07faf2c8b473225ae810ed6bd41384853849760a52a3a0bcccdb5be45f1beb3a666371e80997818f7d60ebe14b29d9a397c39edfdfc8b221b35f0adcdbc04476dc24eec1d6441fc0c8ba19d6f7f899cdd377cee5f5b47f99c9c5c5897616d0d7cfbbc23e71d1d367494220d09becc5c8daf1d6f179ce481923bc8d415133ce75af90bee1122397aa61ecd2c68fd501bfc3abac2d84ee971c692e83f99cb12c8cde81f55f348d2016cdbc20f069453f8191d4a174441ff24ae9f45553aba7b62fba53d1d822ba5a7f71ca3ad8affd98ba2203031c37f64191f80cd2182bbe7867d1deb19c8060db90413a77e0af8f6c7ce5daccb8fe12240744d9764b92ed11510b7eb0cecf4dae382e63a7cc854b75ba1f01c86c6fa171a0804e59aed41812c768e6a7c09f59fea3e6b91d01708ed3bc62882a924dd687d5ebf3132896364f864a1bdfc07fa02d05fef38ae05e330f83145ae9b07b8b2c47ec58b3fc52e0cd12f73528565857a8b3771970a2211542b46342e6b7c063dc7982e66cd40404f75bdabfd1e5270fd43b814a2984c45aeceb9ae339d66ef22096246ac942645a3ef1f812f16499f2242355e82086ca04386cedab5482022f9f2ae7a7e94a616928cd099ab2a8e1401f51e5370d692bd574220a5983a5105c332dae2d5462631b8197df8f08846edbfb3cafbc3f966a4bd926c20ab7da41a9ab6b0a54d1923c16c42d69d1f8ddaf9e779db36da191e691e0aec55274b39c88801c61f35030efc7c8c9800479d28d09bd36c3b07d076f221301154459e7d63c9eb94a4b50b7e09ffb11d0670b21bb9e19ea6c1b1e107a758827525a1884043ca073005c71a171b970f2bd1f706bbb736e3fca320765eef05f752acb1dda14473ff6542cbfd010451d301a33f79b19d4129c69f9483075389f04ebc29bbc089f24236029c99dd9fed30222e56f65f376781f88282445b37aca9e25be546ed9dc61a0f6411715be90cada5a8dc71e896acb2ca359c7ca74ecb51d2c003e8256aace9fade93410eb081969c1b7ab973df248a48acf0a700eb876fb56431607eeba807211b82909382e0df995d2b7920364fde2449c4e5acdec8f395e2fadf0e5bef9602a07689107da6a27035e21fc98a2ec05c814f9928cd0e3c9a6937808de086e4134d95ce161f18e69421d655f46c7e48c8191ccaf0095c719d8b337610cf95dfe6fe534eb2b1ec9378c794dcbe990e7a657980690f7e448edb4c9393da09db775fc8e51303e44b3e255f56d925e25a66c29a9b99a20d5dff1e92445d63824cced5daf14d4bc756cf37e3da7518859e55be68f2b71792abc1519cc87941d859a73b34bdaf106867eb4ba6df02f8e0da9f47048bde840ea32da9f11e8c146039938fba87b1e25b9d12072254ee24da70b22c6200e4978aab686d20bc802f3e396d9d4153f334bc8aff37cbafd3c37e1dc317dd2b113b0c283979b35e5f7d3db12e2d9679d111970a812eeb4e73fdc2dc3026960c42fe8fa781b90ad0dd90b01179e057281b55a31e01d83d979da1705d8a24b95753ac070cc75ee7112830cc879a8a2869df4bfbeda79f06657912f1967221b4d74cfc652af0f68cdc61e1d550f91fe5892734af6bc0961c5e277bcc8929a605a94ed8b85f18b46ec5d9a3bb4e75301a163a8dd2cdfc3b365b3fd4f2370c687c060e9c72f40e84c172d12ea02a905cf24c7b8c59790014ea1894d18d3b835d4c7fdae2e0943f8410d98b21848fa4b48cc188d47ebff28557346a43da92fa420a216b356a67731ed87feb0b5c4228dcf4ed5a896b176b2f2ff43af50ac68771727b8117172030d561bbc199967eb6a121d0528364ab8ddac1f184657b6bb4c9de0cafb7e46c61f8d2a1e20ddb77866e86732de4829481460d35f40f09a192eb5ed510fbfcccecf2fe89b6275ded843d94e320ec3581f228a2a7746392389e354471bb755f180e0f6bb2afab5951cd06701cfda00b151eead59a34167e8984d495c0b5108c4bf41b33d3206b9c1bc8c8f0b784963a9d5a69a4176b754e3aa8a8c6f156cde954e9d2f54aa6da302f210a872c8a096c4fb2b5fc620359223f384c387e971e112b7ff568cecfb24be2b8bf22b109c5a458747c294f591dd8650f3f0c35e442fa5cb4f7358824f22078e1f920528a3c9d2b53b03cdb991cfffca8d87c8751d8b40d3212b819bbfcf73829e9920d0b6c93938656fecde1b2c4e379f3ab9959e46530c87e621b1c040b8acf650f708359863cdf5e6c1424ad72310a7814ebd334b4d6f7528d37e8baf464aee722563634b3b8f915cccdac1fad8501cecaf057f108d4b7ca2d9e0c1bba5820ff91475039f86e1a5db8a34e11f733803e3b8d3eef145978e200523760e6dbb2308b11ccf867b1f59bc9aaca6731a6ba2fa77c74f4c3d395dbe5a234b49b45f39c1a3c1c63be6fd8c0171291d5af671392d5fb6169f1210b5b49078b4eba69015322a6cae7423abedda38eda921d41818e72b9d4f678eb4779b95ac5ac9c1a365f5311629ca95e205e81e2e3ef40eef239116a169bc5837c86a5be714d6223138cf9c2f5e550ca81c54bcdf40ba54c896e9e7d000382e42a057776c08420ba3b88002e40a3ef6ade6240d802076ee8289a17ae20bfd3370ca5eccd70c2a2acaa1dbbf774f00294719877be7e8d6ca17bfba82954478bb582b188586ce74e4ef30fe524d9be72b056bc3165fde2ecf7f5827fcde9be60314c503c083bc927b11e7b607a8166d0d280bfc61b3c094ad523d174b704b66b78d7644b6b0ee100724a275b51bc62fc8fa1151a826adf63eec49a55665c6e50de330e2c5dca5f47cca675918dcb7072e4474952a7c8c3bcb1230fb4dfd6268e0343e116daccd9051cfecbdf2ec1fdcff38e76e3ea4acda3de873e89c0669da2afdbb3ae652f2b8eb7545f74ad1a07863537c6947b68bd61c0ec0546386f3013832a68c54f9e2a4c3331429fe63a0f7db5726d59b0e89b41f2a65ec17631b42fdee837a557107217e8ce72eba26cc79c8affe926e70ad42b6e3996f770e24b9cd5d490eec6f422daf128689f2166f51e9398804473233e18775deaace851e9da40e5dcbfc9a34bd0c1d1c0ee67bd6f7e9956229afff8190a4d646ac579d4b268a3e7b1099e993fca7853c79f08c692f89c15806839e2ad2cc79857ec41a1c0effef6a84442f2d5fa9c13fd06d2e89e1fdcd3cd174b4464fc9ca47bef9a63bf8baeaacad9fc0ae36ee7c2312245d48f7afab9f174852093b485bb60ac1913d63d4f507c4bde449e074fe88f1121e83d8ff6df1f306d3f159683eb6d9528164cef737c380ee338ad0778ceca21148af6f776263b5d9edc1759e17d9956aa02b7f06213b44e9e8b7705e4ee4257c145c7b2f1f556b3a7b6e57d0b5018395525e3f24f10b2876718fc51696176c469f085075302e5116fe373cdd8fe40d568a4e788d0d5e948733811c40311457d8ab2951c8dfbc634a2b5ff313eb97772b47a206b09d8d0c6431c1fc34fef2799add7477f9f80d9a2efbbdeabc03e0a42016994e4bdbdfef74ea78f63a84fb1eeb8b3738b4a8a949faf2a7876202a6b3327fd9737c242a67c758fbf2656eda8ddad3c42d4294319b5e06fa921df632d61ec398b23b1815a3955e4a52e8cdd99bf98559a1ae1ff709abff481118d316fb6f65348b48244ad4b6486d07f08b8db7b367ec98914d8d7897b539ffee4180174ad2f00fd0e4db3f6d9fc77c01e446195ef1a2e9433952c916e95f0bb028ff7362996b83157b636a19316e54826d3325195cf3549858f2645d31fb949292c99c7afbc66b75e88827c012cdc46802c5e4edc8b71b1d2673da92deaeda0bb76e35a7963e3efb0e74a1c3746dcb074ce89329afbaf897f9957f1b475695115d813b9461871727785e4c0cb91c3d7acb9b1bd69c5242e267a2b1cde547753a803702b2a67eb150e3b6c38b981a30502ccea9fa69b87efc78f4d2b1d24736e5663fafe60506cbc2b3737506f2769934777fd264ba23c035d599f3c861a21a9265f687ea035d1f9c6899de605a0599a193b91a9fb66811dded2263f5aab9d9e9cdefe674a559a79be4fd546b65c8de3a670c83ea922cdb5ba5d6bd9a6a79ac10977fca8578e70d1282857ac078901d89575ea30051d22edc2327ba92b5fc56349b21746a4e94d72eaf2915bab7c39453ad730b555be86b32f7068404cf302efe9ae73d1de2d854a0cea9dd794705803dce79588bd07a7133c45dd9d713ab2407aca502f2545db23dc3f0ed30115f44d865b373aefd7480bed536a945cd49ef2c74e4e83d272c7c320e9da6d5ec1f13a46ba8044d595223d2097a36de4717855eb7dca9436ad14d542024edaa59db6a7a5607d313cba860959dc69e10352f6a1d5bf23592de03a1d8cd601882931cc87377b52f8b83ed1d9569c04e4c58def179e946501681289afbe01741d82d307fae3395a755d87a9cfce776d7acf43b3b54dc4434f1863c7231d96ca3db9d85f3ef36ff987fc4c634ed744c8dc3e1eaf80afc4a204199064ae2543b8e491ee880e830b9e2b11759f7a6db78e5fdeccb82631dc9fc21b6b3f1ebe6cdda7cf28f1b101c68151241c5ea555f809a2ffd9eeaf9f04a79da50dbee7f84a8af6db0d66d7b92401b0a3d3eaee68e78b1b81e26291f6995213d4f40b9862e9578170182853b5ad416986ccbc56c59039e9905404f272185c3119fb128cbfe729fc22906fb8fa859b1bbd89f3f1727ad4d4f9713af1c83234558a9ed1b144ccf84443a07d03dc9c2307eec1935f826867a84cf6f17a1e1dc82e608d17e7a41ee7f5879a6f13bd61c4e96de5f951f20557886a8ff7813ab9c45692556011d72773ba98122e5f800f202602fb00934784b2eec2bfb8a83de3070956a92f634d7e7c45e6df8cc59ec7d6b8583890cc5bb5a440da0fa647adedbdbc1ecac8fadb5559b614da070e438f1b704e72d01653b6b874ec98fa74d90c4945904c1964d71021204a7016b10a048ff3af356c63e40f62bc5f97576eae0e705f2ae9ab282fcf7ed7682a241a9ec53e41eb748f75c8a850a3a476a78d9cbfdea4cb856e879cb2933d50b7093e6935ee31b5f321cc404da0a2bd942e8f037848cbdff66b2217f3564eda012b0259b21e329c202b64efef0bae403f2924ac5270f3e2eae607d46774abf310d048c7ff0b25e2d9050b271d644c22311ba96564a94173ceb996cece43c4d1b4d7016f8088171974ff94974978a123a895fdb76e9baf6833b2894fbbe24f9c2978fd8999779ef0729f2cc24208a14acfffc0e08fac103f9f664343f169322ac518d7066ecb0c020dbf614b821c7b8d112dfde5026bcf39ba3d97edbc8ee949bd4a7050e78393bf9248f08767fee2c6d8c56be3df1b7404b56191b8faa917e7f2e41d9bde1db682eb9c6bfe331bf76b40287b025f529b22e6f50fc6a5498e368924cbcd3932924ad7bc00810a847322e50bcc8576ebd4a2b1316349c2dec4379ff88de75a546d8ea0b9dca01ed2f6c3ab766b3825d56a19b134634584e5b8a534dd0a4b59a5eeed8306e66307ae4655a60483f3320b839f1b4ff373d1add9189dc9491e96a46dda1942a876d9b3c88a314401efe66caf863b41bc1458fc111ac4b10cb9544e3ae5dddb7b8a50baba770b6552d0bbca6aa1f5e462eccd4be0f6f111bc1b38f953163ace692f91b72df9868f2ac66e7f5795171006c0d03b31e64e0da3f79fe12849eca3f81d5d2b477707cc3404f2e0e0142f2b92d6ac5bbcac53f8294111036f9fe26ed452bcceba19344807beac32c1422cec03522954dd842c42f2b35f105baf908e4d32ae9dbc11d3554fdecdc6dfb4cd83a4086ed5c2d1178d582c5b2f4dff65de8dde9fa573efe3bb3196399e0a6db7a62d47768a43242f10db78cb732538e17ec1bc468ce4948011ad23c12c108afb14ee9c9e401db98bce71d32a535514c0352d614f62a4e3cb1ff8fb168079de04763211ef2a105fb51baf4a33c847819d038b5c1f334e1e9ff102c4f1068e382f690d3c840523a3d4a987fb01bd9c3c85e783f30228c701eecab3b2a00a0c87c06d9f2a54032959bea8403a3deef5983b96387bd532d734868b8c6ddf9edd54f6228d004b1f96e0ae5f23cd13aee805534d64a2d3372d41cca4bf5f14e1e8e684a3977a9082e1f2b5c6ee474dc4abc2c472ca42f4478bf66df7df7a1904d90e7a87a0a321a8ef0598968b62d7ba25030a01da522ff838da28ccf81a8ba452223016474136c90d26bc9ef67d236c8542d285b79505c85563f70502214aa0408adfa8269834155ae622a9e0559f9a0b71f03050958f8a0be6fc69c345d9a783de3310759c195721042868021181f7a69ad0b317cbe1bdb566f0f921f4eb7ccded3119d8880be53f994a8d3bf931a038e21f2f5bee3d977f2c0e896b5e286fa55f51c053194bf0e7a8d57400a342bf4aa310963f93f61fb5f5a90bba7c0c9b4bf4f098d15b5a5c61ffa578695801ddc8d3bfe5517013f110f3d6fb7ac6eb6dfa6429e4e72bfcd45ea0411ec563642f4a6f373615adc97d69502546838ed849de2b19d52beec3767a04bcb6f9012ef7563c4616bef9844f1ca208fb5e099caca3c512de4cfce9f4d036cb167cccbea45bd8e5a50cefeb1273b0f7f39639640a283554c0c0290693e21ff11b486bb34af098c1af008b177757bcc4eafe4700c938a96f4552a8cea100b3a598f82d66e82f34ff4a35d6563ce2674095ea24c70cdd97ebaaa1ed18a229cc3007bd7558f36c6a010f08cefe7fb109721e70c70c77c6720bb8b03bce51e360432f4c2420a230678b54ede6cf915bb987384d382a9cc53df543a16f2ad488df6ef82470265bd427663a63e4703c26bfded086671e09debf5feb1777db2df5cb814c48ecc41000c91ee5e307c1fe69728098f634b60c0cfca84a667a476c84e2d69bd1582faca9e8844fb94cc27e7769491b1eb6010330943ebcbaa42e43b5dcb8135e6b1de3284e55e5434096b03d9f8c0da9db2a11e6270482932260236a9826789394b06994dfb6124c4003381ae5f4082314e2451b4a5b4ba4c5e85e340d5f96cf11b6db06157da5caab5b3fda06838ebc8b05b9afac53aaa53d44d0c8eb24de9a06e3989c7bb0e3977d118c04b3fe31bdc5e4fe3d5772fe8c7672da06af479df8222c923c47c19156ee67e57e8c42d180eb56b57afaa0ba432eb6dce3e9bf7f842b370c94b3d3b4e68d1b9ef449f5e116702179aceed5668b1b9b068d45c16fa0e6bbd57218defcca0dd6ece943f82bc69d1499dcc1b58e47d5ce12ba5fb6cdcb99249b74108d9963fb1d6ab002027e3d10823414b57af9303150058f1246300efcbaa3cfe6ff98f04c482c0f7367085fdeff70eecf591ac96cc6eb1de50d95f9252198a32f3dc532a20c591dc82efc67df8b21a27150c64d1416883b12f56c84f2ad4061c7758c2acdc0d093986d64971e0aa1cdef1e89bde9ce9aa2d9a83ab4f0b4434c3f77c855f48b65f2e0f8e763ebd0e5acccb1481ddb0cdea287d437e15e3488d6a7316a72ea5d7e8f2d95547262f9485f009e002716e30ae928ff1c8a476a5ba0548de61925d5935e5b418a1b29ece35152e9b965f6a54c2c430c09455a45a1ed5a02b34d4d6bb41c1ac283912bc803e277cd767950e9757963f3ab02bf0756ab2467436f6e8181348b062411899f61f91853400f8c10a0e7e2cd12c514ed8ddbd925f4187e69adad48e8cd7f2f5e77d00c027e2af965e4a1dea0bdcdf259b9a2266f8addf227f209f0d9eed0774b6f64f68bd06f20758c3628d2fb884bc76529c7a3701c84b3c19f56a480ff9e17405e84d0a4f91783ead69690bee3b5dad9bd290bbda900af8cbe45ef41270745fc0a72fcb1849a3a9c5d400a0ac0678bb7a79b46446e6f2f05ab6e96e54a708b3464a2e7b58bf478a5214eda95cd3576d4ed423183635d023ad079ee34c7136cd7aa2d0188df308e2cf6206e9b42c45e3a630e5c52868e33491eeab3f1e7c2dcce15aa007b3882aa2475b9040c7812b3f9c6f3afce827fb50ceb12058f8937230ce9bfb106756723ea3dab505884b356b9fc76e1ebc2388f6980012102fd3a61dbeedebaab1c3fd805befa73f0376cf8ffed8939f3ac7d656c758de82a48b8fbcbcfa8ee00c3dd317837c0a11e8c72e76046fd1d89d6da0b22bb52fd128ae02fe925296bdfde05db715de166a4910141e48aef6fde1eb4270d041c29838f75b625689c595f483771ce6f767e92d028dfffd1532c1f8dda0fe95bea7d373ab83c592a28464b81a94fbb42b7759c3097fbd41e1677846c0f13cee8709608f85130c6e3e443e0c59c06d150654bcc96c1a792de10e5f8f3456c39e453c783d624acec77207d0aec303a09b6ad2714343ab484cb48f81dcdc3d635e4b5fed04c677b70ad448bd95428fc4f4879636f100a7bdd8646e1114a888702f0017149f9793584ac7214fa05e126d7a6a1af89139924bbb6cd7bb01f3bef9b0866380017b4741568943521f59f7e68370bec8cfaec9894f63eee8ae1897fc2ebea8008a413e0351a787b3d8eeff38ecaf315038542000bba8005dd934851e6a9c9486d668360a5f5e57528ffe584ef26d5bcf03ffadfda5acecbd759fbbe6bbd7df22a7a4ca77913c5b897dba8e7dbcae997150a0530d51ba25a4dd9e443241e9f53c89c9110b21cd09d465dd3b1517d7f526d46122fb420df55fc45c7044622d393646841d19f329da14d2b53eb263178343a31c6a92b7990b13eb63d0af1633fb2519bd0ec4352febe64c111eeb2391ab04fe5525afec5873635cc33650ba9ed27dc5ddeaf85e3b286e786e057e89056f77afd5d0fd8d699aaddf0c4d8bd055dff881a0e63b7852fffa74b4ca7bd5315651508b95eb4feee2c8cf244ac04fe47eac017f636cbb5385cd8cdef790c4f5448255c617e02863fdcfc0331405455543bf5c5c2502f0b8eea9039da1a59a351d94e200c15469008c47f394c79594e00158cd1556236b4fa172a92696b559d5159fbb2533f3dc86c6bd14a27244d06575756c4c96394d3d0ffe08d7214e7394eac20c37486256cb8c0fe729e53f6136a8c9ced71f2c4b5d9e039fff7c452e6a30e7ff08ce1a2c54561c28064ca3ef0c10a8226a31bf36b79c0f620e60f413947b9a7b98d76475eb227942260358d66f06d68241b7aaed819cad3f0ab83302ff5d1875c47b26fc0c69abd8675d40f16cdb430839d3e980b783a89961abb0e34112c08e3c4b81d759e949e5fce357b6b039ad03e2450ff598641deec3ee2193e1d9fa9d5c95a09a326fb17ff464242cfb089f25d7234a6228e24d36be07e4ed05d635047164f80577d9aa6f9e26aeee90afd873c1658399e13987c337fb12ebd0e2bc98118a81584b979ed178e8ca639ebf2d2140d52c1af388eef0a4eff24683a3b36ab607de26c184d729c021ccf51f80e078bea9feb621464c16241adb0e6fb857e2c819073dc3fc4782035db618d645a7767107b34fd44b46fe19e9ff4f3831cda8a5059f949bdd338fc516007c68b7ee1532aff102c4e203573ecb17ac3caa24d8f6355d2c1d9c566e42a0818c7c12d2fcd2785d924cfed99e3a5b2bf96b10ea4699778370b2fef13410d3f868e7b0e5cf25016e40f7424484073c568fb92f437b4b04521cfee5be96ee6802bdf4dab929d09903d4c82250cde1a5c18773fab8764286cefb0630c92f512c6537e6356180e9dbadd318cc1ecf1a1258241dccb45ddd3e76deccc9b02d6dcf309e8a2ee691ef4d1e26c54651c381437e5ddc5dc1d447034eefe840f691924a02df0684ccc2a96f05004c3e7d41211fc41fd25802ffc9f1622e97f3b511ca08f6269a6ce58474e30d7a48c338b294f90b527ad9606b0e40a9a03d087c7d804b07c6369ceda210312788ddd728617e327b38b6edfc35ea8d7b0d829b95bf0765d5aa66e9d8361f6ab35af698945b1d586d8f6749f9fbfbc625cc0163ff657a9d25df5f68ffbe805c39cc8eec9105665fa2c2b7853afb50ab05de007d7d79eb156d2bd3b2b162011f973ac209042abc082594b46e346f891f57ddfc973c507b176193be3b49699753e6ee1b96dca8b779637eab5b8024b21d5322a9a904d5c477f222ca0f998bee943d08c065bc73bdc9b2d4b40642410e4da68530f173b8db0e3cfb0065e886679ada81bee4b0070d4e928e20e7afed6be3752dd33ee29cbec32dc7d50e59211cc9651ac29b22eefe750ff4012f601412184e46eefa0376c0a70735569a5946f11f0ff46704ae68a28245ae7c76135c6218a85f73b75db9340bfa481fc4d055752d1ddf714fd5f2b01e8077a920b22c6c3719b03b81ab0c7aaef48450f9860a72c8f4188dfde2d2220cf1a9f007de2f92506937c80c6bba89641ea2915f3d1cb37a426f3e065aef9aa96714e781a6076164e672f1e15a2f28f35f26bb56d37f47627525699b03b6883135396d84caa7836eb5a65a55e923e7208bd3d6d881929c3f3b5a2da18d0f16601390d150f2ffae0242c25fe6bcabb0a96c28a135a428dcac687f5953e35ec82a587d9b51997cf80f249a666a34c729eb62a8bce64e9259c157d25da2f6d398fa50f9d8c80332844dd62dff261d9f6f49a2474ac620b70cf7034a9b6815b0c304c98da0d59f7ca38be90ba939d253be3fca2c6b2cdc26350aa976209583db55f4a06756b0935aa31e6c7b5cf90ea7613880ddcdc3401308600f5afd6236f64c46b9ed77286a8ccb3cd1484c2147948f128676d9bf9035805ec6bc31f3608d65dc46a590897cca1046ab7ba', 'cd1211597bfc57d09b655502597b001d89e391819e33be09ace167060c04ba61');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-25T13:56:31.539097Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"40804b3b44dbb7c18dd3d589490401b2","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x53b20051ac3baf4ab61f0430c02eb8f4d10e7104e6d20b63c61216292879e03688e4bab8bdc9f229a535e8b2baafac7144b02d8dc193306626805977a9fdce063721c3058fca9a7c26b2765f52350f0bede25621537eeebef038da2385c518940373ae9414a2260b75253f63e3e37420bee09452429b65c085f919c189bc545e5c68fe3b6eac4b79209459749bd5f329bffd209774bb7b', 'bd463215858fb3e2ac36e677b089b5a6b5a5b35cb3b14366c68dd0b35695bf3b');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-25T13:56:31.539098Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"24b3dc2e4d5f980f36850456ef055c41","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"old_claim":"40804b3b44dbb7c18dd3d589490401b2","old_revision":0,"revision":1,"scope":"project"}', '\x4d9dd4d8e38fed74c8aebbf4cc1c003c4366b7444e37b6d038eca5dd5165f0324ddad2b458dec46f26a308ebea95522d4b04e31919f19e25351700cfd0b460e50c20a6c3049587f4c7958ae7880d0b8333f77f43f730a452b25c5e79a674c0a23258dbffca194eef62c41acebe9d59f6e2f3429a46ba9c3d518543ff226a947f922400447b', '4b61b04288d224511065205ab9dc8a34bea3cfc546d46dd2340e0cdbcb28a282');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-25T13:56:31.539099Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"24b3dc2e4d5f980f36850456ef055c41","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\x4dc2d57fa3c3f1d4db121150bae1561065c318f6097781bd873c3b713716f53afed89be929c19664a7c969bc5e8cd2fb7c90b42c41cb4946e0271af3b4a500c2aa7f89580d0c56fde3f044927b1e507587213068121695d6f8324ee89592d4a6a59faca113b297af1026c6f0f81ce7a4c71b9681d6ab8f22f39fd309f54c1308f6dc3f0227', '6a114e29dde2cd6c2452dc5b8980e246ab4701e9ff18d049c8e6e6598851b801');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-25T13:56:31.539100Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"5906d450dede2eb0f4fcc8ebbcb40ba5","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"old_claim":"24b3dc2e4d5f980f36850456ef055c41","old_revision":2,"revision":3,"scope":"project"}', '\x4066a004a10a0116af7adf641caec80ce645f058d3e249ea578f9d4a0a36a97b3b16e2101f329e26a6ccc3f052b920ead859e78bf1ffff8e336bf557a99cf955164daf81a8ca82c277095670b211c51ab90bbdbb57bc229c67222734afb6893a7658fb39ab1c09767361e3ee38c7095db563519a7493fa68b5dec8fe630f1e501dd0', '3da22e0202b3b6406ba49dcb559e6738880d64b74da6150c3e4c26cfdebdf2f1');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-25T13:56:31.539101Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"5906d450dede2eb0f4fcc8ebbcb40ba5","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T13:56:31.539100Z"}', '\x42a2307332b08ca330cfe2f01d730e90eeef0d7f02d48e52219174e0663be04fb45c0aa1147608c41bc93e11b75f38efcc0e8c34025313dcda73a24ae1832120e12e4b714f7ca094182b55da17c91972378d36907c6165f2f3fe0c1175b1c0a69d3430ebf2bddec57a4a3bc08f77bcc381d164b047fc384103733d7facb8103b45e9', '2b8419a21249d311dab2c81df66e8a9206de89d6658132508fec235e546b1bf0');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-25T13:56:31.539102Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"5906d450dede2eb0f4fcc8ebbcb40ba5","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T13:56:31.539100Z"}', '\xa62bb6b15be9c0bd711cddca55bbe67c36e195067fabbcef94ad2f37fe2c070c22784cf03686dfd0daa06f9867d4b4a663e168ffe8b8a8ca9218499d976221d62d6c7da16469b6048a18702d942a890fd368437a2458a6ee7bc44afe707aee107288e74520ad4a596153382b93a4d7884705fe8da4b15c573b043e146c99a0c6bd1e', '7256622051fadad348f9c8074415d456107d0de0064d5f72a36b41a0bad593a8');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-25T13:56:31.539103Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"5906d450dede2eb0f4fcc8ebbcb40ba5","created_at":"2026-12-25T13:56:31.539096Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\x28d02ae6cde1074d56030d0addb9967be7667c9169b36850d92f4d18a8bf0b649fea03305205b54c2839ca290f0ddba899575890da7b9d7b00e6b87232fa9c14ac40402a21175ba5a08d1399955342f274131bb63b6116323006f64d9db3bd8eeb4e88b8fdf1ddac807649c944c5ec77fe3bad20b0b2388d3d4bafc35dad88b9b5716b34b0f35b317dc56c857db15659', '9ba491a605cab66dda5992b0fa69f5939dff94077cf7629a3926cc438ee49ddf');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-25T13:56:31.539108Z', 'connection', '4', 'E', '5070267df2413b3adb36968f1c60bb1c', '{"agent_access":true,"changed":["body"],"claim":"5906d450dede2eb0f4fcc8ebbcb40ba5","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\xde7527f82cc7d338f1a63d1e461ea3b4d6758d5ba97f2b1aad12bbbb55d35ccc4cd1575d4e9e007e7742ebbd425c28704bfdf21d2152fb51ffc899eaae2b03d4188057194e4f64dac064adfe9ebdc11f926917aef6217f9e5382ee10063d3a3d52f3b6a8871f336fc2ae8b10c708158139d663fe1be72a88591c53bd5c9eb01358ddc5927418d9e3201bb3f2c179e379b0ddacd4bb59b7d2f94e1bf330369f2471784fec3670e9459313e076eafc00f69f9c03360146fa75455a9c9777395fa27a67', '2f9697cc9889a472ea2583ce11faac188ded95d24a7e51d9190e2fbce9aaca5a');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-25T13:56:31.539112Z', 'connection', '4', 'E', 'e19e1a3b8ca3b3781d6cbd572c429f34', '{"agent_access":true,"changed":["body"],"claim":"5906d450dede2eb0f4fcc8ebbcb40ba5","created_at":"2026-12-25T13:56:31.539096Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\x23e2b5e69e65d9a6ecb5a9b8e48f05b92e23132507f7463c4c1ef72d31fd529d7eec05375e5e0c5c015829662509e8c823a14ac808995734fbaabc9969db63b2d233d946a002fb8a54aff033b611c4fcd4080c3c78e0d270f472fe68e3a5dbe1e1a2b7e366edda0c07a788cd97abba8c3834fafe8903c27cde6cb8e7dd02592963985aa6ed1320a9f00a128b665c5d31fcd70d34984718d3a8284c7e86d9122887ca93eb9a796cb8632dfb70c010f4b214e6fea84d3edecc105ef5e7b16fef55d698752bfbf7eb271f619c04', 'be7cc29e8c9b8c02c6f590aa1ec26ef56fad8de73d14136e7e67261fd137c079');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 36, 'memory/7', 11, 'memory.reverted_delta', 1, '2026-12-25T13:56:31.539113Z', 'web', '9847f2b0035a9c3f', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"5906d450dede2eb0f4fcc8ebbcb40ba5","created_at":"2026-12-25T13:56:31.539096Z","from_revision":4,"kind":"note","memory":7,"revision":7,"scope":"project","undoes_connection":4}', '\x5cd1db8dd79d83d7bcca4f03ef72982f7a14493b5a5d4f4e8d4701fd4101b4fca1b9651d196ec46124aae02912dcb7552f1f1baa8e48d78e3926a768a1f682026b9137666a653797a5da28b52bf72fc73874656fccb81009fb71da1a34bdad44f37ce6f08bd831b5cd92943fd9630e4c6127422f8af977729616ab511b45b755318ad9592ab75e0090fa1b13690a6a44fbb29d4f488e5da431555f2b9764a60a535460f77c456570bd6b264abc', '64b606c09180cc0323b2da86aba2f9fbea75b02cb45f609044dc7e85dd762c6b');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 37, 'account', 2, 'account.role_changed', 1, '2026-12-25T13:56:31.539114Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, 'fef59c191808cd74d5f40d9e340c02e73229a67d8b22d9f16031f6878dd3ac8b');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 38, 'account', 3, 'account.membership_changed', 1, '2026-12-25T13:56:31.539115Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, 'c6a2fbfdbe819f311255b3d2d32f2d9dbf02fcdb0e23eaf8256e1e695fec87b8');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 39, 'account', 4, 'account.disabled', 1, '2026-12-25T13:56:31.539116Z', 'cli', '', 'cli', NULL, '{}', NULL, '0e13c14f7f24e32888a4a03731f8e5502a296a0ba88ea508b5ea3bc1106ea1ea');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 40, 'account', 5, 'account.enabled', 1, '2026-12-25T13:56:31.539117Z', 'cli', '', 'cli', NULL, '{}', NULL, 'cc5b281d3fb31d8afcccb6e7505059b8264297f1f8adc8dff5b613872849e4a5');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 41, 'account', 6, 'account.password_reset', 1, '2026-12-25T13:56:31.539118Z', 'cli', '', 'cli', NULL, '{}', NULL, '974cfefd54856f2c82366a4b15c5784e27d51cbbcc3d100a19f94b1a8f306f1d');
INSERT INTO public.events VALUES ('9847f2b0035a9c3f', 42, 'account', 7, 'account.password_changed', 1, '2026-12-25T13:56:31.539118Z', 'cli', '', 'cli', NULL, '{}', NULL, 'a2b2af5f5b384e1a2bddb2fe5d1b702a3069f6a802772ee1417e0ce70ddb570d');
INSERT INTO public.installation VALUES ('ce703c305ebf8fd1697403dc27c0d05f286cd85b7d1f9033f607d32b325fb941');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.view_current VALUES (18615900510237, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T13:56:31.539060Z', '2026-12-25T13:56:31.539070Z', false, false, 4, NULL);
INSERT INTO public.view_current VALUES (18615900510237, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T13:56:31.539071Z', '2026-12-25T13:56:31.539075Z', false, false, 7, NULL);
INSERT INTO public.view_current VALUES (18615900510237, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T13:56:31.539083Z', '2026-12-25T13:56:31.539093Z', false, false, 3, NULL);
INSERT INTO public.view_current VALUES (18615900510237, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T13:56:31.539092Z', '2026-12-25T13:56:31.539092Z', true, false, 2, NULL);
INSERT INTO public.view_current VALUES (18615900510237, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T13:56:31.539094Z', '2026-12-25T13:56:31.539094Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}');
INSERT INTO public.view_current VALUES (18615900510237, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 7, 'web', 'owner', '2026-12-25T13:56:31.539096Z', '2026-12-25T13:56:31.539113Z', false, false, 11, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 5, 1, 1, 'memory.created', '2026-12-25T13:56:31.539060Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 6, 1, 2, 'memory.revised', '2026-12-25T13:56:31.539065Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 7, 1, 3, 'memory.appended', '2026-12-25T13:56:31.539069Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 8, 1, 4, 'memory.restored', '2026-12-25T13:56:31.539070Z', 'web', '9847f2b0035a9c3f', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 9, 2, 1, 'memory.created', '2026-12-25T13:56:31.539071Z', 'web', '9847f2b0035a9c3f', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 10, 2, 2, 'memory.note_edited', '2026-12-25T13:56:31.539072Z', 'web', '9847f2b0035a9c3f', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 11, 2, 3, 'memory.converted', '2026-12-25T13:56:31.539073Z', 'web', '9847f2b0035a9c3f', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 12, 2, 4, 'memory.access_changed', '2026-12-25T13:56:31.539074Z', 'web', '9847f2b0035a9c3f', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 13, 2, 5, 'memory.moved', '2026-12-25T13:56:31.539075Z', 'web', '9847f2b0035a9c3f', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 14, 2, 6, 'memory.archived', '2026-12-25T13:56:31.539076Z', 'web', '9847f2b0035a9c3f', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 15, 2, 7, 'memory.unarchived', '2026-12-25T13:56:31.539077Z', 'web', '9847f2b0035a9c3f', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 17, 3, 2, 'memory.erased', '2026-12-25T13:56:31.539082Z', 'web', '9847f2b0035a9c3f', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 18, 4, 1, 'memory.created', '2026-12-25T13:56:31.539083Z', 'web', '9847f2b0035a9c3f', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 19, 4, 2, 'memory.revised', '2026-12-25T13:56:31.539088Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 20, 5, 1, 'memory.created', '2026-12-25T13:56:31.539092Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 22, 4, 3, 'memory.reverted', '2026-12-25T13:56:31.539093Z', 'web', '9847f2b0035a9c3f', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3);
INSERT INTO public.view_history VALUES (18615900510237, 23, 5, 2, 'memory.archived', '2026-12-25T13:56:31.539093Z', 'web', '9847f2b0035a9c3f', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3);
INSERT INTO public.view_history VALUES (18615900510237, 24, 6, 1, 'memory.created', '2026-12-25T13:56:31.539094Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 26, 7, 1, 'memory.created', '2026-12-25T13:56:31.539096Z', 'web', '9847f2b0035a9c3f', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 27, 7, 2, 'memory.note_edited', '2026-12-25T13:56:31.539097Z', 'web', '9847f2b0035a9c3f', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 28, 7, 3, 'memory.converted', '2026-12-25T13:56:31.539098Z', 'web', '9847f2b0035a9c3f', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 29, 7, 4, 'memory.access_changed', '2026-12-25T13:56:31.539099Z', 'web', '9847f2b0035a9c3f', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 30, 7, 5, 'memory.moved', '2026-12-25T13:56:31.539100Z', 'web', '9847f2b0035a9c3f', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 31, 7, 6, 'memory.archived', '2026-12-25T13:56:31.539101Z', 'web', '9847f2b0035a9c3f', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 32, 7, 7, 'memory.unarchived', '2026-12-25T13:56:31.539102Z', 'web', '9847f2b0035a9c3f', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 33, 7, 8, 'memory.restored', '2026-12-25T13:56:31.539103Z', 'web', '9847f2b0035a9c3f', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 34, 7, 9, 'memory.appended', '2026-12-25T13:56:31.539108Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 35, 7, 10, 'memory.revised', '2026-12-25T13:56:31.539112Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (18615900510237, 36, 7, 11, 'memory.reverted', '2026-12-25T13:56:31.539113Z', 'web', '9847f2b0035a9c3f', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 4, 4);
INSERT INTO public.view_search VALUES (18615900510237, 1, 8, 'project', 'weekly-report', 'progress', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872', '\x6a44fc043f11a911', '\x0000000000000000000000080000000000400000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000008000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (18615900510237, 2, 15, 'global', NULL, 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a', '\x6a44fc043f11a911', '\x000000000000000000000000000000000000000000000000000000000000000000010000000080000000000000000000000000000c000000000000000000000000000000000100000000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (18615900510237, 4, 22, 'project', 'other-project', 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a009f538765', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000102000000000000000000000080000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (18615900510237, 5, 23, 'project', 'other-project', 'note', true, true, false, '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000020000100800000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (18615900510237, 6, 24, 'private', NULL, 'note', false, false, false, '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b', '\x', '\x0000000000000000000002000080000000000000000000200000000000200000000000000000000400000000000000000000400000000000000000000000000000000040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (18615900510237, 7, 36, 'project', 'weekly-report', 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e89308', '\x22961082084218ad8420831800233082104208b984288410826d6104104528ab9c638e31462ee714728c514f79c71ce39c77ae31c738e33df98c31a610424e61042084116b0941042084d6420100041393184108210c5ac21041080013b8c53c628c5dce296518a2d6f38a394638e75c638e31c63bf71ce3ce618dbcc6085108');
INSERT INTO public.view_search VALUES (18615900510237, 3, 17, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL);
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
CREATE INDEX view_current_lookup ON public.view_current USING btree (memory_key, project_key, generation);
CREATE INDEX view_history_lookup ON public.view_history USING btree (id, generation, version);
CREATE INDEX view_search_lookup ON public.view_search USING btree (generation, seq);
CREATE TRIGGER events_refuse_rewriting BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewriting();
