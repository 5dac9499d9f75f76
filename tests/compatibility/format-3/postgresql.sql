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
INSERT INTO public.accounts VALUES ('838085fdac9902c3', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\xe09c492fd8f9f9ed5c5130e1c46f582c9911743345993677e3d0f158c2241b29', 2, '7a50731f0e3889eded13d5124d75105437f9345e39114dea4bace376ade68d87', '2026-12-25T15:51:52.967552Z', 0, 0, 114852394468799, 'current:2 history:1 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('560dbb37c94948d4', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T15:51:52.967650Z', 'cli', '\x03fabaa2a07a2720355c91b05d1b086728cecfafc7c736de43e1d9f01a510883', 61, '2178f0c6bb461984984ee4ed1b0e62ed315bb1ef1915833ef5a0612a9e39d519', '2026-12-25T15:51:52.967650Z', 11, 10, 131045619304662, 'current:2 history:1 search:3/2/unicode-14.0.0/opencc-1.4.2/2/stemmer-3.1.0 audience:1', 'owner', '$argon2id$v=19$m=8,t=1,p=1$6MaNAuT9d8hYx1y7qYEuFg$Y89+qHOkx2xsZGSFUhD150uet99CzT9NVd4lrduXCcE');
INSERT INTO public.claims VALUES ('560dbb37c94948d4', '02b44cf9d81603c5dd4349097ff3a620', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'b01a557cc033cce3aa28bd40f9a80ccf', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', '64c927ba6f18f1ac1b1a3a46fd70558f', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'e9fdc92f820c60ba5fd35d1a889fb631', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', '663f9bb7e2365f0bbbaa6225ada08bbb', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', '7a6b9d59fba832b8260c837740412f91', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', '22bca7e26928c6508f55e4d7e8bbb466', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'fa594ef3f113510585acf3552f41752d', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', '25d991dfa277500417e595e3514c082d', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', '746d4a43f9d4406c771bbc750acc18af', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'd6c9fd34ec0cc927ed7c68eaad64e2cc', 7, 7, true, 36);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'bb45a6ca15d7fb6b585e86036e433ca4', 8, 7, true, 44);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'f17135887895ec9119bf392763e63dd0', 9, 1, true, 43);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'd4dca7c7a31ac868c8a436c16996d70e', 10, 7, true, 52);
INSERT INTO public.claims VALUES ('560dbb37c94948d4', 'aa6dac7b7b92b8e7fd73a32d2a04a9cd', 11, 1, true, 51);
INSERT INTO public.connection_use VALUES ('560dbb37c94948d4', 1, '2026-12-25T15:51:52.967555Z', 29970231, 1);
INSERT INTO public.connection_use VALUES ('560dbb37c94948d4', 2, '2026-12-25T15:51:52.967560Z', 29970231, 1);
INSERT INTO public.connection_use VALUES ('560dbb37c94948d4', 3, '2026-12-25T15:51:52.967583Z', 29970231, 1);
INSERT INTO public.connection_use VALUES ('560dbb37c94948d4', 4, '2026-12-25T15:51:52.967603Z', 29970231, 1);
INSERT INTO public.connections VALUES ('838085fdac9902c3', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T15:51:52.967552Z', '2027-03-25T15:51:52.967552Z', NULL, '1951', '00dbf6e65afbe075628b899f7c34230bf880d984c626f1eedb71531ef61400cc');
INSERT INTO public.connections VALUES ('560dbb37c94948d4', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T15:51:52.967549Z', '2027-03-25T15:51:52.967549Z', NULL, '25ae', '0ef177965ed7d61b41de614f0d329300f5a36c2299033ef52a9543332c98525d');
INSERT INTO public.connections VALUES ('560dbb37c94948d4', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T15:51:52.967550Z', '2027-03-25T15:51:52.967550Z', NULL, '7b5f', '36be4c3fff9212ee19ff9f6e7dffc14b9328281fe40f4797d0e0bd964f9a4a02');
INSERT INTO public.connections VALUES ('560dbb37c94948d4', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-25T15:51:52.967592Z', '2027-03-25T15:51:52.967592Z', NULL, 'fba3', '3876bebb409a91f5513641405ec3a69ffc44160e7b6b0d22fec96bef4ca68399');
INSERT INTO public.connections VALUES ('560dbb37c94948d4', 5, 'F', 'weekly-report,other-project,', 'write', 'none', '2026-12-25T15:51:52.967643Z', '2027-12-25T15:51:52.967644Z', NULL, '7d03', 'd618ccca8a23d5be5a8140e6034e362e83bc7ad244d9bb36cb1bc70fc1614d71');
INSERT INTO public.connections VALUES ('560dbb37c94948d4', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T15:51:52.967551Z', '2027-03-25T15:51:52.967551Z', '2026-12-25T15:51:52.967590Z', 'ab71', 'f42fe9ba31259a02b452759d1cb71becf4393071b3e7f66cfa965cfffdf3e0e8');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'connection/1', '\x9c20d566f60f077ae606b7a3c831938cc27e28e8658433b5d352053360357f0e');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'connection/2', '\xbb3e202f9f0ea808a174495625632a66370098fed48a4a1e72573e2eea85047e');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'connection/3', '\xb1ca6ef10a549f62969e11bc0ebc775c5927b48aa9a0e37ffc8e1ad78ff81a70');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'connection/4', '\xf8bacca9a8ede58bdf3b7eaddc0ea424450c132839bb87bc8fa3e5ea422da5cc');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'connection/5', '\x518ea20c17c4da72168f29375b2d32daaad62325cac9edbc38110b153131a11c');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/1', '\x06abadd4c371a39825ca5e60b0a36e325ed649ac8f51dcdfa8558ce08e22ad7f');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/10', '\x1917edec140b5376e0a3880f0a6710c6cb66e896aa218443fa26bd5bb57b2100');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/11', '\xe3d7dc0da111b3d5b8ae2dc1420da08b3ca038e5df7fe565fb20a08bb41ef671');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/2', '\xf71a6eab6e29500494824d6c050b75e8603e7c38839c3e95a304f2767df0cf0f');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/4', '\x9624f6cc33ab6d193cdbe00322f9665e38d7e893e4836c75bb087456d8b8df39');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/5', '\x55b11f1bf9194257dcf4b9c843efe6a4c66e18c011ade9a22838a024d041f8bd');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/6', '\x19851be7ba490bf80bad706f7f4b3553ff61a4c15ed2b720683ce2fa1b57c7e6');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/7', '\xdf658bcc5e87d3d7306ba0f29ee77d35bfcc73677d47dbab7eeed4d0dfa4b438');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/8', '\x6e4c7aa97c65b422fe7d691abc5159b22e7d2c91b314580397749b8010c7513b');
INSERT INTO public.data_keys VALUES ('560dbb37c94948d4', 'memory/9', '\xa4b3b05f480b8aaa254509795cd03c3e25d152683e68e65aaea32a8daf955453');
INSERT INTO public.data_keys VALUES ('838085fdac9902c3', 'connection/1', '\x337f18acf593288b8fc9ecc2c837c99fca582fd839dc7e64b9be78fdf00e7786');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 1, 'account', 1, 'account.created', 1, '2026-12-25T15:51:52.967545Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, '53240b90efb547e497641b51957bc70640f502a8a3c7e53a6c9a68156e8e815f');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T15:51:52.967549Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T15:51:52.967549Z","global_access":"none","mode":"write","name":"A"}', '\x6e89e470a35c27f3bb25a6c506a5a887e89f27fbc149bc45955b9be8189587965e42bff508277b61fad08d421f62a933c6facb9e73775f2f618d5c', 'a151f7a5447ca069923a6b0dd05f351249336df728b15039bf03fb9ca66eb2bd');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T15:51:52.967550Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T15:51:52.967550Z","global_access":"none","mode":"write","name":"B"}', '\x73841791b874114fb069aae8da7e6c5d6175e6d7b495779e9dcc46e7e15227c3a6ced8f35868c130871c3fd852bb87fb294ba4eabd4679f013219d', '373186d77e70d43258ee054cc1aa6c61981246dcff357a0f42582143a756f7cf');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T15:51:52.967551Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T15:51:52.967551Z","global_access":"none","mode":"write","name":"C"}', '\x17fcb1a69c9eefaf9e8419cc842f61a2c7d97c7f9633808e257ad21afd4a7b444f838f4e79d5105bee33869451ff0fb9d265e83acb876abc3620b5', '79f11f0507dd51c4e7336dcec83f59d0f37f4a70f1541d8407412b26c66dc6c8');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T15:51:52.967557Z', 'connection', '1', 'A', '30a3f9772bbc008eb0e12d2eea8aeb9a', '{"agent_access":true,"changed":[],"claim":"02b44cf9d81603c5dd4349097ff3a620","created_at":"2026-12-25T15:51:52.967557Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\x7fab5005fb7d8b0e70d1cb425587f0b0e2e5c6ea4ac5e99605aebb948558497f3a3cf58cd9cbdf91073cc650aced33b6429966e01f78603e486a86d3b32b7c10c1255b9fee31688fef1cd6d3bc755e325ee6582e33066de7b053763735f358ef1838abe7b6a50ff7b84eeb8073e0e49a5e42b0f8da85089f929a8e11c3417f3a8321f81c08fb7f9132835b27dd06c302577a6ae5313dff769e5f2fa3163a44d43a6dc00e1c072e4199cc1c535cbb09ac1057307e27030972df4347e7', 'ba4c214e2845a97fa07373b6d4bd6ad85971f4c9718930fded80af255ddc82ad');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T15:51:52.967562Z', 'connection', '2', 'B', 'f402139a5fef2f4e6382c414cbaf4b6d', '{"agent_access":true,"changed":["body"],"claim":"02b44cf9d81603c5dd4349097ff3a620","created_at":"2026-12-25T15:51:52.967557Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\x780eed695fe7a12d6b99dab836ef8d05b0d917de8040685a7dc66f5c8a165a67e745fbfa218f04c610fba9dd372a83db1d53ac32c92e7286acd1cffacf3d8e927c0eda8ec3676a397be8b85084da7f88b2ae79a1f62b485c7cd3df613ffd5cc78345bc38d9be2cca7f0b7b6f7b140cb77d0e80baec4d2c7bbc8e9f6be37d6ca9ae939bc9cb9d5ba71c2fd34c56ebc0ea35b2a0c1145219219241397e135c8f82aa4da323ca376a53ff31518d3239cec137da586581d0d3db545dbdd2', 'c090250131c1484a3380984ae87edffb5e26697f7f868d0133e2d8a350677af5');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T15:51:52.967566Z', 'connection', '1', 'A', '22e4cb898a01d92e4aed52c9b4d13846', '{"agent_access":true,"changed":["body"],"claim":"02b44cf9d81603c5dd4349097ff3a620","created_at":"2026-12-25T15:51:52.967557Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\x5b239d369069593285e821644edf4dd8b345cdf09a1dc9369c800540323f1b3c6d45d4e0862bae7d46bdc3f83dff0ae05498b1a6a469e06e7c8310e3ca01375114a24e8b52d85e8add1040e17f6420f7174ed2ba0cb5707547b991d76ed2065361bd341ee9a912a970b838136f1dc2c0db105ccdd20b6bbc818a87251fe64b6efa9711aae62769dc4e21a4bbfcc00bd0b255106934a11cff2ccab771e527af901533404cdb787b13f61c302bebf97d1c63e77b57d3094de1c0c2a99386c0adad18a0bbfedeaa2ebc221d2b', 'edfe54d3d414d22e4fbbe31c627747f7a80fe579e315ee703cc38f0ab0af00b2');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T15:51:52.967567Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"02b44cf9d81603c5dd4349097ff3a620","created_at":"2026-12-25T15:51:52.967557Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\xa878b3bdf2a8161c8165b4eee78ab937eab0196a4126c94dc88e07ccd8f95728323c2e38524354207105ca8e1c1ea525c98c5bc275f40b08372ca41f51fe047d2f486eaa76850aa5d1e58696d89043032d3635ef47f973d461ea7906bf5d8cf794a0c82627ded03398c473345080c847a673059bcd025d1028ed45a43e67933b6a8353c5525f55c96f4f5a96557260db6ff06f2057415c3ef33dc4144638', 'b46dcb303a417ca5a432d4aef8963d6a18b725f4ebc0389fc3f24d84d0011828');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T15:51:52.967568Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"b01a557cc033cce3aa28bd40f9a80ccf","created_at":"2026-12-25T15:51:52.967568Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xd1607a9daee8a9e7e60acd2380a8d6d0fbf78e6f8c3a92ba4db418fcf0bed02ef9c903dd8a0b862237e1bd167cbfc28d6fb73d666f641668aef06728ebdbb8e7c223e227d99f81a69d73d7fe3923bcb26b3fcb44983e0523b9aa8025a38902bb1efc34c7c1fc36c56e5b0a5bcd11402dfb5664e06414569d3b643f3a8d4179ca89838b943d38528e982a4c9e', 'ccc308f9cfdf0d1b4fc348d3da71a3ac4f11ddebaea34a79eb57242b60aa0fdf');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T15:51:52.967569Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"b01a557cc033cce3aa28bd40f9a80ccf","created_at":"2026-12-25T15:51:52.967568Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x0e942c9b50b5ca4bda69864dbb0a76d8a6c4ffd98e73a160e293f1c66906a109fba1342276f258117749845cc174283e50b5d37e34815d32d92628480f54c039cbe3e85e9b0189ee625d92e694af31b01139b6fef68f5204a37529d7dbfddc669248a45f9d7165dc5909e15e7fb8021ea643af457cdf4c3fb82c79e310af6e3920f64613d4462d1d6a1ee633', '312873c2dd8d3bd0d61cda54ecbee1e938908f5f17751e7f6d58bd31955abb9d');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T15:51:52.967570Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"64c927ba6f18f1ac1b1a3a46fd70558f","created_at":"2026-12-25T15:51:52.967568Z","kind":"note","memory":2,"old_claim":"b01a557cc033cce3aa28bd40f9a80ccf","old_revision":0,"revision":1,"scope":"project"}', '\x63a58f9e727413915586a15eafde47e00b1952cce68def857906c7b5e59a88c3677eddae31ecb859a41a63f93d5bcfa4b922e551539e9577cd4240a840a042b02fea4ca6780eda05e8b6f43f3093def08f671aee8180964c06461c5af3c439df54af9021fc9cea71cdf3f500b8d2049deeef8acec1892d84eb1f512106b5302439f3b2b42dc545d717ae42cf5e9506808730ebdf04b5ba', '2a1d20b083dfd81e933ef5292d8a3504d42038bd7b199fa4c5d6b48fa7da2a38');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T15:51:52.967571Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"64c927ba6f18f1ac1b1a3a46fd70558f","created_at":"2026-12-25T15:51:52.967568Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\x10bf6b4fa4526f7d299237baa9a81f0b9181f1bedff3192a7bff0cd5cce05370469fdfb6537684009027a93a93b2d346e60b872567574ddfb156d1e2a878a2accd48fd21713fceeb68b8b30785c35013dc007dce570c92ba09c0ef260deb6fa79c351372f7d91334f9856722ef13a0855858d1d914ec79881808b06b6dedaeba90b0f012dc0184e0ff1deb9c85b84ebc0c16f255f3df41', 'adaaf371d31419f8f1a09785ff3c7e8cf2c6cf2db5ac292a1a876da762e971ae');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T15:51:52.967572Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"e9fdc92f820c60ba5fd35d1a889fb631","created_at":"2026-12-25T15:51:52.967568Z","kind":"note","memory":2,"old_claim":"64c927ba6f18f1ac1b1a3a46fd70558f","old_revision":2,"revision":3,"scope":"global"}', '\xe6f75ecfc8e69d9e78f3a855d01ba867f90459595753181cbf4d4aea84ae6592d9ee31aa6bec35e824cc1baea86018f52467f6d097ba6f86ef2484999dc6b9f3e2e0d9a565743ea693c00c42dc5ad49a7c35873afd89f479784fece3d9866a6696c8cb25adea89907bd21943510faa2450a8f29500681b92d8d83de314da5d67c75b88458a9dc091c26d9fcd', 'ff92ba8beb1ad51245e8501bc1d0660c60881ea92f1b466ade61e8297d202120');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T15:51:52.967573Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"e9fdc92f820c60ba5fd35d1a889fb631","created_at":"2026-12-25T15:51:52.967568Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T15:51:52.967572Z"}', '\xea6ebf71919c90a9ee2a26cfc1790907cfde1070c9776b36cbcc9c6cdfdf7f5c7929b13748befd5fca81b93915612c49962fa00e9070d32fb64d01475e0f7dea100104e43111906b5394364b00fdeac1b164efa1787018330ba71491eb894ea67ead06cee0aa272b492101f754f9c0bad8d225c1f62ded4788810b63f7cb742555efdef73df894a2e46d5c82', '8ab01725191b4f92bcb45ec138b5b3ab2a11a910096ffec6849b82e2a069ef32');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T15:51:52.967574Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"e9fdc92f820c60ba5fd35d1a889fb631","created_at":"2026-12-25T15:51:52.967568Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T15:51:52.967572Z"}', '\x1184e054e4dcc4c420c73deb7995e7613b71888b3d2ef47d94ad4604a9ad044fe06ebe0db208a28c456b616712d497f1c252c8427a5f43c5a1fa2f58d2cafe395e85f2da29ec70a6bff05037efed0be091bd269ddefb3dedc4e3678a33334b40302d03f8c89fa4be99aa1f1d66b0073c84c6eaa79e36778c2ab9fcd1d091c2d97fd2d6d50cfa1d1e7f32af31', '5561d79b0363e00af85b123af56cc3b00534bd6bf0f3fb58ab381a9a4d2b4d86');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T15:51:52.967578Z', 'connection', '1', 'A', '18a5bee9a3fac0270be9d7f1c0411027', '{"agent_access":true,"changed":[],"claim":"663f9bb7e2365f0bbbaa6225ada08bbb","created_at":"2026-12-25T15:51:52.967578Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\xe6de5c38e7ba2e0522b3812623f09225a3d75c083a62e3cbe51bc98dc8e60c7482cfabd33734719ec0856026d13f6edf04b248a36a32c5bb17c914963577329192f6cbfd00ead755b0eacef45255d686baae208af080e942622c7c0b022fa5107e2c6afbe2aa5e800c18be925ae5decfb9cde5163b7598b154fbaed8bc18a075d3d83d26ffdb8ebe35c7088a5990f949e39b80ccb7614047ef4f0b0ce5e168aadb2148c96323ebb8b51c8cd255f9da8fc8e8efcb8a130a51ed79a397e063e8f064ba832d', '706107793ab318f3fb7caf16be0fbff9fdf00a4c8e69e5d381fe494a5fa73186');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T15:51:52.967579Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"audiences":[[16,"91dfb93dd93e233354711b551423de83"]],"claim":"663f9bb7e2365f0bbbaa6225ada08bbb","memory":3,"revision":1}', NULL, '2c0ca4caf50fec2d4cab47347192a68b6b23f532df52ed3ce1619d3de4332d3e');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T15:51:52.967580Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"7a6b9d59fba832b8260c837740412f91","created_at":"2026-12-25T15:51:52.967580Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\x6b0544321115f9f618e03a91f650993ca5f66edec7fc9a804f5e029206f828dce5a89098fc1b2f4bd4e1aba2a4007618cc41436c798222421ff176f89d3eb0336cc04a2050d6f3b47a4d300beeefe8ffc8addbe352ce927475a558357871a0a30cede335556ba2598fd7b69ca3d3760acc5414d739238b5f00964247a6d29625f10a3bae9615fed4774930052854584375dae35f536ffa9f6e', '45e96042ec9604d1ab8c96826d742b1cb28d0682b3f79a43d02af543f6f23559');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T15:51:52.967585Z', 'connection', '3', 'C', 'a5fe9d379c0245e7c31ad32738731398', '{"agent_access":true,"changed":["body"],"claim":"7a6b9d59fba832b8260c837740412f91","created_at":"2026-12-25T15:51:52.967580Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\xee3fae174b9a9ba40db7be2ef4c63ea678b2e0f2505a291fe5c5b909159d52644f9e576aa284290117b5b27a4e1ee0f892d331f34d46f9b300c62d70a58b91b8d9237eeabac8f92b6de55c94395f9580347982960576ce64545f9642e67403989c554b28565fecb2c7ce4f604a89c430b0201dbb8b726a90f4adb5d1c42a2516756570f1502bf245ebb3692cca53e27804aa7d2f46b7228cf61bf49824bda9394347c29ce02a0c913319a5b0c18a60ec3c0074420e9892', '04999d20be46dce45c1e7424cbf6c7215c8730c4209cf4f505edff5255621e51');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T15:51:52.967589Z', 'connection', '3', 'C', '827957b444a55011e5fe48f21e30fd40', '{"agent_access":true,"changed":[],"claim":"22bca7e26928c6508f55e4d7e8bbb466","created_at":"2026-12-25T15:51:52.967589Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\xbf27242a268ee5f3bda081915438e05a30f607cc8634de449c8ea83c7f6642e9f058350001463c26c3f9a4e173a4d9ea17e8479f5a18e43cf16afa388ae7f7ac37a18768313ac05d7be9246385a631653856af18cf3bc7568c860aa62a370653346a9040d247ab864d30f253667c44cf871dd03ddd5aa47ce2bb7f965047d68653703294063864e4136aa107049ec2c2cf3e8de6d704bdf1a0824a3e351fd600868ccc4c2b51b523616d484c5a8572587aa3a224b5ccf139ca', 'c2803f66bcf32e862418ae5eb13bf03dcaa12d4ddcf1b238aa7932b817c67236');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T15:51:52.967590Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{}', NULL, '44bb7b4c6b6183ce1ffc372d29ac7c0277ebb0200d59cd4d52a7e3a4d26e7eac');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T15:51:52.967590Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"7a6b9d59fba832b8260c837740412f91","created_at":"2026-12-25T15:51:52.967580Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\xcc2699803b6c3fee708c422e6fc2622055428368a57a0e2ea4410a6555d17e5cdaf27fd258c9ea1beb07bd2a31faf14e7f43fab111738cd3405f7fe383cd23b82ae1338dae24a2f79981b9c135baf56f949572e1c2f06e8e43e8062006e1e65ef4bf2ae4872d79bfe624533220f1fa6c7afae75e3bfbd34a1c13ba415dcbd8fd16872a6d09a8481ea0dd5bc39444ff5b28a8a3a8128d3c4503', 'c407efcfef2f83814aabcb00c1de654be756cbb17bec12d570280267718aef72');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T15:51:52.967590Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"22bca7e26928c6508f55e4d7e8bbb466","created_at":"2026-12-25T15:51:52.967589Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T15:51:52.967589Z"}', '\x62f96d0c2354a363232d79d72129ef89b4938501fcc565fcb124b4049d058d0ac40558f1902aab70b8ba7f19c34ef333535b3bd24b35e7b4d6ecf405462924ec98ace24f1857fbee342152e12c058890d7e4e1e7c7547584dcf4232efa70e654aa280cb971bb7c4abbd12c06f24bfc9d5c7d5d28f967de7c9a29e7681085279af26bf39c4e94e886d4ed4cfcb61019e87ea4b7f65cf85cdc832012', '4ac9809c7c52bcf685800f85e34d6f4f4d26fd81f6de28968d6bbda9d4a2dfae');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T15:51:52.967591Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"fa594ef3f113510585acf3552f41752d","created_at":"2026-12-25T15:51:52.967591Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\xe04bbae73f002da91b0d8f9e8e193f7badca262b212eea1bf482653121311078908ba36920d015493cbc1259b2133d5cf4c982cfe213737a82bd53e89c820efc228ffc5a4a1785b5092e9303a95bd3a5bdf1a9db08938e29b082a9e3ea4563a61ad5410f462e508c6ccb78e046323e98e79edeeb09d25e829e5d5d0bad74149f9747f87aad9b2973e96e9812ba70767c08644e8d6956aa2a02dc4ead7fdee26b7df628512b4d72bfea6bcf6431861de9e8f62c37f77cf860a3eadd2caeed8a9dac2f7dabab1433f9f044ec3fcc63e7ffc4956039b31cb24d969d7a2f986008bcecfd08a837a16473f8244aae40b50de36971dbc793850450aca7e22164948248df1f0c', '561c1cc87634d4e473e7018fe78a04e9879c52741fd90d6806e4d172a55423f3');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-25T15:51:52.967592Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-25T15:51:52.967592Z","global_access":"none","mode":"write","name":"E"}', '\xeca615969ba1c4cf3e9d57951fe799c72f13d6d0b529861e2a00d36e31b22f2f35f636cf2b7e41149d9f84334d63685880fb35b3101c7748195ece', '0d7fcca34fecc285fef9e2e13fd2489b29b7a7f58d6fe2d1db2f6538a3ea9a69');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-25T15:51:52.967593Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"25d991dfa277500417e595e3514c082d","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x0320f6c6698b06de120a42999ea980506c2905f76e325b382419ace2d5a4e084b48de8117518409e3fced6cb19f3c33e29a2e5d63dfe46bc1e1035a7ea4cbdadde3386a9c867e8722dba551c4ed7b92bf3639f110802932258cc03afd6e9e2ff18b5b2551cea817e0552a4686f7855492a823ca0ff3213f2816bb13f311f289501f7d11e6fcfcbfbd2a18191d7764d61fcc5e202c65436b1bfe958837544f93f600db4e6ea4f640ace1aa1ab7b507d90e88407c73e5069d364b437da5b98eea888b90ef9e759c6184fc5aced78c348099f627da7bb62f79280ea897bf0bb06a1c02762690fd82a87ed7e4deb155d2af483d166e81cf16a557d54817bf2fd379d89ffca7ff19ec69638da21396748cb9b5b2e781977b16bbb01a19543fc46f086afac942b1785e56005f9953e234cabd878a83087f7c7084405793638ce58789d4cde77a92ef10db8afd33af9c2367a61520cce191ca06d0425daf341d5a749498b9e4a35a6291a35436dd86a688faec401d49b92fd1687d7631457abdb24e63b08c1d9d0bbb1d1dbcb5a5aa38ff6e7fb48c7b6ec5569c0bb765c04dfeb30145cf07d0a076c0e986c8ca63ba7a0b3db1fe399904249ed2bb578e1dac8c339fdcd4914ef4713cdbc64f228eebe2324fa4140487c4f4de6bbc73664e32a4465a21ed70c1a075969bc1b926bd9bdb10ad90d9e0a2704d0b40a4d69f1474f62fed3d312e6cb720173d56108fb2765373257e6bb1517b6a2c5ff500f3e69298df82b4fc8b40daf19e0cf9b446f759a36c08619c51732a08529711542596186fd7a5176348a9e80c037c34977e400d82765a84320fbff11a2d086e9e3f53b26ed0a360f134bc5594247e660b3e8f1540aba70ec74d07baf93d1cc78fa1bd2930e868304b6832a1a569ed49279299fa4594f7b4c1cbac5923a7c3889f294297f3a3f98b97451459937ab5604b3e06b16dbc6dba7851032ff7e1f1115d9867956b2749d78479ad68619d7dac6290067f69dec102b5e6a1facd0f0bca040bef4e47a630c046be5c7670c78b8f54400f19b022723d69a7d4b580ce6ef541d7057ac87838afef6116cb1aef0de1f401cf2396ed578177fbf1f4203d92882d9bf0221037244ea08a7762a059d0ce27048410d605f1aa6ef3471f65b055f97f1a7c899a4b000f53fd20c056ddc402fcf9365c4713f0b4094ca70185e493807724ee5efe81211543099e36c92b7f5120433c7d9b7abdd8d06395d1be8a95a515a63549e0932f9c687df62731c3f8b4f0e34563d254f502a768bc369bb744b72194ddb6b1e716b72dfd2265474a6ee549bb26b141c9656f00a27474bbb2b272ddb926e70e6cd95113f17758226b47465bd3c6a4fd81a6affff9fcdeb6b54908472fdb5cda7957771a650fa54ae342a6f3da8f1152367cd86ac302149c128833cb0ab35f751c4cc80132cdc83a3f9f6599ebc6be80570f6b68947726c3008ad0061f0c02a7fbe2775a7d03ed7cc2c344578b47bf590a5dbd25f77f61bfac99aa968af4f21dc09ad3a20b1dfc8195f6f79ff24629cbeb7e54ebd7c34a2630db7e0fce0c62301d8a32775f83f5bdd11ecc01a041dffcc5f731bb31462341addcb43aa56db6697cb48d54b8f2853f1e8ddb9d766cb292448dca402ec0e8386d28989084556cd22bdfccd9044ac07b14ce57e99bc0fa7355e61e49e2dd13a3b51275fdee333730952c422bb3095f9cd9731673df2f88cabb875455d0eff1280415360d76e3be8d2c17fbdcb475fcaf1097421099e79b42d1a1af5057c29ba0ff1405b0ec1a51bcf16295daf16c52639e127a4e2b596fda7b36794b9cd17bbdb78cfc0690bd4455c835d3dcab61573ac1d7df9bb5ca96e227558d8f736c1b73d0195f73f6c26a9e967f60b2e4b48f8e2b2d9fe4033bab37dbee524d5f3a50bb9aa8ceedc94f77ac6fe33f6c9c9f8a82fadbe3206c02cda36bd0d0e0f0f6d97fc64f657cdba3da6cfe1fa594aefd4ddd7a76cef7a6e33d1890033817186afe75c7f83a2e03271e045b8f3101cf94c06f2d85b724fdaa6505b7434d8d929463a9cddc104a0dec38e692b34f23267de50917f44a6274044473f9c0f942263705b2bb16cc9be340ae4cc54e1ea87280521c8df5249bf723ec3a71a594c9e4e1f8e4884f08316dfdcb58400223d538c15e5c85f33acf407a3338c624c48d9c7de12bf09fb866142d6f0ea14a58433bcc22c5babd5557945cd03f9a00e92c25946b9416361c76e203fbcc0ae73f06c400980b49f0dc2f9af109bebb279137a5ea6c7b8ad11425787f8792c84b89a5740dcabb7dcb5b655f9e48b6e4b3dbd4a08d98cd159483123957b3de6e49bbeaf4a1443a47976f349caa4b1d785e09268e37296511b046a1d4d4b2323d29216fce11b3ea19880cc72671abbd10f0963c1361d766dfdab2d589353d812c8860331323d007a6670d80191a3c76942393d243c081c034b7c6bf12a0ec5ea9f636a553a8338a36b7ff4f2375bab0458f49f67aeb47f1098c0639291a3d3239c423fdc17a33f340eb5a3c83b52e37841847920a7322e9aa5e235cd570c88d5187561ca87ddedfca53ebb4c4dc8c98e8f794bcaae1be8bd7637fa6b1460113dbb079d068674e8ceb23443a6ac17b0bd569b2cb706a93df8ccbc08c1e9a94e19bd6471461532e39b4f17de19b30cacce897ef5a432698a88719d2972055cae9149d286612eef19301a19f5151a0d7e7a5136b1f91a576424be89fdd5a4663837fb619fdd1960bdeabd1746f9b3a72ef7995db60d6bb92930b020b66a64a78b7ebf0175e1a0244d10a0bd8fdf20d1b86ea1e12182e3e2975a7b6c238f1ad96d04490dc50cba236515c72222fcd9e7e8f71973e44ba8ba83c7705be4849ada5b4d02af17d8402bcb51356cf46986d20d27c22a89ea3249945ef70c848fa1d68a798333fdf53787d4b79b4dcd08a5c9b7032e5b4cd5047367f0368d26682a84b2ef172effa83f781e26487a02aa6f8addd44dbc214ddf712b4a83cd4a7a573f70434d41c0265f3961635daadf9234f95b3bf12528abbaf5d9d4b1c5ab89cfead8c620fc25c6846272358f69533e068220297c004deebde41dad978d372c0c81254058d626d0981fad6df9209b64283a0279e944da1159ead807ba80de1c1cfc9479b4e374b16e0a5c55ec097fb14a8ff03ee5327b921429763fc0b02d03f57e191e58be39aa96932c1f2fdae3cbdeba0b8393b9c30a9d29dd218ca993bba07aeab031652de7d9727e4a4ee803f666a3e6dff0fd0dfa6724d705bf0e008d42f6dccb9da919b0653271b0c135fa4cbe719877298001c19876e764f5f4a877303a0dde8816c04de2489eef3b836fcdaf9a69af935120fcbeb22145abcc414b61522422f57def168d1dd206b917f299e37c8bc0a4667a2cfec2e5ecdd3d3209b8d305054e7d3e88f954cf99e21dc323ef348873fdfa13131aa183a5cbe061ac49a17c1b0829baa56c6342374d49e8145dbd2b1bf8178391c655a92c21d7ccb96f7a9928fe204d31f1b58957b6445b88f204b789853c26d4c00728025ce7509e548ddf64d4dc855ec0646c00771d45d2b358c05caf6767ffec72516a15c2734a99c2e50d79efafe036cc69bd2d92069a4a49805ad7061a182db61a4c36d3492a2d9fe1cd5cba58d9379e2e24fb3656c4802895177608185ad8af9af1b05893c921b6927b736910a2024b8ad04bf5f47f8201130d2e37288560f3f697d25de680a93eee489181b110b93585690b2568103be6f4b46a203b4732d976df1b7bdad510ef7c562ba728f2ef7eba1fff1c5275d57361af1857cb2f7508e4d2f68bddda1b38a201a236e2712b0de19ef66f5531308aeb5015ed8f586e1eb7d6c1d56ad7f7b46b4ac983aea5ddca6e3ad51efb9fb54238a7f8b8c13204b4b2ea657d2d034c99a6aecf8f2940ae0086fbfef423de6ed96f420658ef293ae80db2dab93c54737ef709960ca1de085606a45a44720c583474f890585c54c8509908cc4aa718f700b0b480636ce5770cb62d89dab92d62e1c9237ae84f5304cda1d724a138cf8f8732343ec534d11b2a52edbcaa6e19da4b2318053ca95624d8a1e6d436e53197b8e51455020ec678c1e7a3728b200aa845590f2d1ef5f29fdf1922e3bc3a3af866ed8cc26ece3c63e6f121515a5509f2b92d3af3956374d767dbe639c459edc447db43d2d80dabdfb4d76d7e34c8d30b9b21415e8a61a8683d3ca1b10f3229eb963943e0f2ac5e57da67272aff035b76cede528d25836c3de95572d6b7af7eccae558bdc89b0c6bf4e92e2f9c71a2fe5fb0462e6b3c81912aefb4c7e76631e421806a329ab92fb9ee93c24f826893427f7d5ec2493cf87a6578cefcd2d1fd006c84cb3a7dbbf47a2bd4c10fed7c2330d4004427f7b60a48388f72c04eeb25faa265f1dd4c2d8c7767c1fdaae1e4344ae354d7758e32150293b0157bcadb5b58da1f28344a66f06b0e85aed347f8f1dcec7e10e13474a943e37001b44d4c591dfe54fcefda49b778f9195e4cf1cfca7d436f2a00146cadfc08952901e79cf231b8da1f79aead9e0d3c2c00e039913694231d61f20d2895a37b48e9c7203a2673029e8e044da0e7d450ddf1bf75d99e0dba4df29549da831f90554089d06d822f201349878aa8c3d11297047c5e327f1e0efd97cdb5e7a55172e7e46dfbffe4db5204564f2ab0b6e5717774e9720a7621908763eb57f0968f6964417b57d88c741a31848723878c70c7639bd78c2e74c2acf9ef38d184d3f839ca562ddb44241f7af49cd9f7eb7fc0415d0fe08c64a35cdbbc017987664bb9007ea653c1cb222cc1473af3605f160626c694b4df2de4c049ca2dd560740dbec000edc36c6e46aba8f7bd313e16f41227a779cea9675965bff44c5e23c4ad1707d5b784102f57ce85e8f0ba57e1897da30ae27f5b8f30519ec753fffcbdc94b4f7fdb72f62560d1d61f0172bbc9fc7ca520ad4cc757fdd78ab540aa67d75d9b2a5ed1eb96dcfa98ba466189106e639f94fc8cdb63b254e146c7a3283b5dd561a416cdffd402d53942dd0801c91b2161b7faeb6fc5370de10417e590e0b91275a76e686aa422cedac38d438ee07a5736df8187582d901ed0b21b5f43453acbeb47564cec730aaa56177f53a2bf2e102a66d9db3f4f5317577bf76908dbcbda9ebd757931b2cf2274cf3fc562638f8ffffc04e5c603729b423ed516ef8a8c928012aa3eb10dfaf778a321ad1cbd4c8995d00a350ce9d5d487eef16ed6c7d254f89294dcf90bdf4f963b19a404670e6d33f7511b5f57b96670e77596f89520f11aa1a2f9c0bee9d6b288c42aa34039d63640a9c0f4525563225aa9049cc43787465c623a10df36cd1e4c8f31a8d5a4bbd5d9cb9e598ed96f661ae01a95c2003e16f995b192f5d341aef8f623806f321ef58f7a064277076d0c55c8f0b0dd4598f61ca1a19a64b50f8b60050f737ee7bb09a2935a7fe9b28431cf6398f1a7240af45031bb02fe99aa858254798269c1be3ee74a532413c5c30dadb69a5c8cc7dc56b7d117d27892d2cfe82883768d0c94d67d0ab71515d8f0feae96fec7464e9b04563ac8749ffb82098c0bc86b9a646bab16a5795c7423d55d3f6b06e0200bf874d502e677d1bd64989b0b314757b4a2c4be96d6a27e4603373c0a750eed51f2289c58a77b11fc16da348879a0e7fafb66009aa2260fdab7ad53343a85b0be055956e0e7de7187a481a0e7a3aa2a5dbe8c408545de67855a07998c96fa7fe59d722e00d648a3c3f995c617249f3218631b0c8753953429372cfca5f96cd55b6d843f1ebde7763002ff33ff609617aae5cf2a304ef9a2f98d3b13f5343ab59c564b8cfea00b7cc6cff844f1f78f37553aa5088964a7aaaa3fc9ae5ceffcd79149684af439b53e332315a366a7dae9892e61395f9ce8acd9559e0afe6518c08369a7792afc83313d092cfcec5193ab8385f56c9518374e1a7e63b8333811bc6621211ca259c7f872258ae73189b1ea163b461397001ff2b011a8e1d0bb930492e4388d8370aa91990c35806c070eb3335b0f45e0dcafeb417ab1d7c1412843cbca58e9e2e408ee35cf4ccbe936bcf07d4cb11af4d9a13872641ef9dec09ae59484b0af9daf01cf889a4f269702a038a4b0f942f29f45edb578f0a4d9d63231b161818d21ba85fa75b659f7190b931c6fede428a7c264e4b3f3b12680b8df3ee39a77cad0c72876c26fd12664e514ad13d4f00a0962134e859e3a0984492c34c652ad6885705dd538618e394542bb7b7b30b416df60ba5ff44ebca7d874a7bc745bad8d16469e5e218381caca1795d54c141518a4cdae3499c8abcc87a8ba37c3edc8ffd601caafef1d59cae08919a37609b81d46507ddf17c27a8ed1d5f2a68f21757d65dd4b270bbc96becf75ac1ab69de82cdee8e551bd5ff29203f2e096af62ea15a30fe8dcf1fb71c8ad09b40a02a1ef3a005dcefc54ea0a8ebfcccc9a6c1c1bea93ab2fb48a4e92ac1f4a2ed8686111a8cda85072d4ac6a4891f5176206ec74adafddfe2607e508feaf6dd01748b40702ec69734a9b42c4c18a58210a82753744845c385ab406690bc57a2eb664a619204529ffe954e61b9aafceabc643bb262b8aa461dd42d56e90752aa6dca4a6914d4218d0511f162db2bc84916d25867c22c942592441fcf24398f4460af9245e64c7ecd9eb981efe8bf8cdbd2b281ac6b8fdac18cba40d194c44987c3a9a15afa6347c4912779fe00d63795a4de82b91c39f84250bba5b7411bb08f2fd11b08b998dfaf37a1d053bed3d26a075e7323d1a31347b695953e6b71a9c61a215dbfa5c7c6a4b0bd2a3c94a4b8168487848c3abe57c9d205cdfc5ad86d2a2eb802d87a152b4c6c4fa98a26809a75940b437716f7872c410dcc3c70e9f9648da9b927ddd69a519e29ad504dfc963339925caebb593d64b84d2db00b5def457eaea30aac7e7a7293fb9b6aff92a8b98cdf23e8b96ba415bf7cbb147275400da08b034d0e726c77707e8e328c4c153ec586e81122b23807efcb4a0b9bf7b2c40db9b29d1cb563a510323eb1cc8e9df3a3b7f0ec0544bef3482eebd89722c71e3388dad7c04fcd5e4acb6bd7f07b04a6b595b13ce1b95f34baedccc9eae4ce30da3121d915554236d4a9c94270ad59e51860faa60da3a1b1608b10c6d7b9e4622e938e87cdd5906e02d15aababff7928f3eac3b76ec45369170058c4b9a862010b6a7cab4e5950851a7f0e361ac67e475af82d2f85ac032b89faee6b7f2c8b6ff26644b45890bc52cb5fec0835bbc29c76f5482ca616031177abcb79a77c622a9255f73f71d79ece76211754e6e597adf45af281f0e3d29cbcb5a604a90cc37c893cc1a7a6790fa08882568ef7e7ea0e722cdfa0d73101bbf5cb9ddfd5e36a64b569fdd6789b31df5cab556e7f85fde20cc36bdd67f4539c3f3a525e11b8fb4903c109e8d5959caec0306c03c602a7093a3494a333fb241b22c2aaaea27d172fd3cb4833751ec165276f07b31c5b7e5623db085063607477541fc035a92913d6c956ebeae417e51b3d393de62156d8c17d34aee74df5a9ee0794f55374ad578e632f1f21a0d5530dcec941f308b568d55bb1f4cf5a51020c0a4a73b9e39122d5a2b6ac3cfe2a12e117e4eb68d2e0167efe1810387acb1e4bb6d9f3adcf0684a77bc474a953e396b3595753e4bd4926766cd70a2af02110550da168ef0bfba1ee58f1460d910400faa1277d576751f3ca35dfc86704910e4748d06c62cb1c7ea6cc1343786bf956c8adda8d48c12331c68ac9393af4329eddfec236c7e34df450b54f1ecce1989cfd4c0b7638e0aa00393acaa0356031e0bf4395fc209908de33f2f6fff1fe8ffb84d28e5b5e829bfac8f2aa5919d839f189806696db3d9dfcf7040d667f7a17eea1cccec6b367c736e215220428260522cff9da3b906a7b748dfb27caaa75942bbcf7bfb7f6125164b834dd860da8ba20297eb8b718604b4d5e2159e7aabc916413db2a4b0fc9e072a04ab162316f061d0a1808cc21d9bb580d7eaf8b9123b688cc2f1a025edce4a048a0581645bbf6f5bd6f57ffa6578bc35879766b227df43ab68829ad609f53d33e2f178b3909f8bf445839fb4c725a71ab10bfdb42f3574c7f6baf50639e06c2861435b5196d53ad058a4a651831ba715baf4f3d5d157ae9fe449b4c6cf18c6fad9bb7de6fa0fcddbb580461f82abfd8b69a0aa25b4e83ff92e974bcd7534a05a2729cf889e9942442dd2f1609ddf6df43e3d6b6a095b06fcfb43b66dc0570cffca41451e10ea6cbf2dd700cddf85105a89245772467dea9de23099b0f3aae1a0b7ca6a8141770ad946d7c29a0496feff457b24c96e79ec5853177b3b509a16fdce8ce8f673cfc234adeb8cd7eecca49c8d96f22b125289310281c526234f522ba70f9621ad9b2d8aa778d92bdf3ed0e6627e568112c896d0449e59261c6560b6ab166788cc71a13bba68b65d38b012ee9e74b7c0d4d17abc0769b928b3e4fad62da61ffc9e17eb8953948c113bec50c3592e42f06fc433328665f38b9f5d78a1928f5c754c791b5c475bf3000fc1168752eaf35c3e5b35875c64d8194676472223933924c61d049c527362d740df438187c33524a5c58b82447045c54b4873632c1a64bec1ef3170bc35accdc39aed6bcde3e7cd93ed38a8c981f3ec412cde1480a4a046f1fe4b1c8740a9eb5c19aedfada72e7a2656dc57ba92cc6b16e454d0e69bd0dee95cd1aacbf1150d2fd72ca090039b94986a02cb9a7c28680be9d200ab2294419a569b2a35e829150a171961baf185878e7d629af9e546d822d7802f7c8b4f2e856eb8b4a63997a77e901077fbafe46336ee8a8409700b92bf17197f750c041605dd6f9d0d24fa479b03e29a4b294038c4de224d3da90ba0611c4a4e4c12ad9112b884c8dcddb6dd589b0bd88015def3b75c2e294dfb171e2997420d1ce947337397133e37d928636f1f8f40d45f0cb3f32c42d60c29dd15e9497f56c70a34fb3e9014a4bd4cfe804f8a83c1113f683f807ef7c20555df9034572c508ec2076ee205afac23413498a97f69f064b96d8ece0fb0a3844ad32a08d256d9251ca861bb926af9980ed53dd00c368be298b7083f0bc208d8d2f36261dafd370adb23838935a214862e2f41c5730f03ab05e0c9ccecb4a690d92ddba5ce52659c7bf22a3d08749451b2116496f2c4d239f097b1d8b3141373b5e7578d786f0b0e8ebc055953212f08cd359427acdf1a08d39ac8a8e210bd4f8c46e600119f85250be3bba95e58de9ee44847fcf80c22c5f1a11410ecdeb78791b8aab20e167c0e5469ead6771374e3bee70b390bb0902a6bf2a05239509b6d5429e87f2f48fcb1ae9e09ef2411e29fdf8bf02f8920368aadbdb3ecf5a56d63e71ef144c09cca552d8a08d194c1199c7efc542a70a656cfa998dff38f226b81e76ec80f63efd5c0a90743ab9dc41d2470cb5ddd9063cc33678837c6fb931ae8ef80397791264e3c1dd6d82525d11a075b62511038161bb83896024f9e1965200a5442e57dc0526522cfb6186129d0b7099e61b7fa245d74aae42186eb466028620a7c3801929cd0fb8947e164ca723a6ddc0463b673217b0a11f82f5fca15f0b476523407070de8eca0a75322f8698de5af32bbe66ab5a615b4e4102d5c3dc3d8ecbf7215b0deed524a86f6bcce85df629349c340e24ccbdf41eb30239746e344ba41161a942b575d3673e2e3a7e8ef0d55692775fa187760e29232aaa6557d93f3400766c04b9809b35877a11b6ac2b897fbf9265302a797f7c52112d8b79d5484bbfa2e72ac0c13d0942468aba4a468000165077438e0a36ab8b96488eb2e4f44936e65568b522b4271566c461ea384406e3569ecd8bb00e60d06809c376c311edcfeb9b995b1ea10020425bf224a7ee6393fe8020933392f30801e0c92a02302106c286a7ce7eea98c95476dc696fd451ae8b274c2520da34f58a73d1b66c98e742476241ed3ea97dbbf989f56c7effd928d8edef3f7ca5614a40de684cf2915cefc1226354fc38ebc7683f1f069708d8ff867f73342080d1d84bdd374e18eff65bd1762599c2467b4c67e77c6b6ccc0ee4f0da0d18f4228ee7e4dbee5c62ca941b581c90692c322734a78436331fae44c8f80fa5c2f9d265aab7b5a4e6980651112452ba9637e06180dc0303f470a8d4b8871acbac9d18cb7cd132f9dbbfde4e3e9a8e0a8ccc7ce910fa2f418564181829d4ad77d496d8721239341edd299530cc5cff2922efffc4130da64359dbfea56eb88b9715bc4c4f25cabc1e37f363b5de404f00aa4fa5b903eea1b41f1b4989243ac2dde84661d726ef059b9d797993a0de5b1b4aea738065f3fba68ead315476d316d76aa73d0206905f9862e332b1471d54a14bb83c96c35acc9fb23365fd5bcd32ad1f2abab5e4595a3dcf713afafaed07b192b9a3497c86f8b3509a30a22002012c431bc6e49f55fca73e59f25139edca22dfe2fe851483ed39e5a3e35efa603bbfa35521f888985b4599a1cad4fa02157913c8be559decfb2635e95162e3c8ad4bb628042cb9a5237c41023383641cb0a85230ccdcee387d6f83389b26abbaad0a6917f7b680fe28dbb35014f6d38bc4099c8b286cd9e9e82c1b5441c9ea51ff5f9d0aa9c5bc0347645b4a57b7e07f1dd2a3e12da6efba16e307d9d4aa18f49fd77fcbec1cdd64ee1450d5f20cbf581f3a6482d8bf6e1712113db6c1ea054c5e8c23f5451135dd7d40564f63eb15c0e2278d32d0abe393afe29cb634465fca082d93e821a3cef53c0808b02d44bfcfe8c9228d306e666b3f363fc3e618e365a5dda2f9d7e2cfe63460115a939d9876f51afc3a737c0f1deed8c18f26ce194dfd2d9bbb27ff1060519b1bcf5d1adcb7d5b5c944650b7e180b9f875df91888f7cd7ee075027dfbd89cd17f0e5e1a576f17709fed769b8362acaec9f1795f340f0e1a12a37a21bdcfa7743d8c7970d413572acc47da4f0c1c810baf93b31177199d7405c6e861dcccd044c76d9f92231d3e59cf5b501efb0bb7672d630889587e202a5eca7d0e61ffb90ebe0ef899048d4c8adf2504f9b6097d18c97dfb00700be7445db8cd40a0f8ab573c504c0c68b9d0dbd9f425361265fcb8a2907d65aa145aa413cc1bd23c6a6388610afe3a72ca90bac7f04a292b9b9f18b155e2a038437d89a9f308f458478174036a2fd24f245305d9cb748b0ca0a9737c4df9be4ee19e4463bbec79f078288601aaee3119b7b8e5e921ac437337a7eaa7fbe6b2ff48d2f5fd391d0a060a36a53e413608b26c9e3e10940865e539baf84a4465d9fc48bfd17c63d5d15b7680e673af09f491f47eacfc489d094832f904d601dadb3534e6cfe6de1a3785745cfec1fb2e16ecfcebf2ab647e4e7c91010f271e577f3849ac5f87d9c4c5d79cae94a79f677aefe27376a68e49b9cd9bfef64a902ee28aa46a142214c0ae76731f33dfb114191733b641c9b06f6b1b5e90f4ce0f7eac4e33633447e9f92577a6aff9af55b7e3066a60290ea5cc1f3b3b4bd2a108c4b8782ca96ee8bf0e6b1f949ffb84d8564377e8d0cd327cbfd394b94d32e3ab8e93e236ce818aea1555b29809c5bc492c63cee8de4e64f98d0d62e6dbc9bb3dc059b1bf3f4b0e54c75df3d2107f67c0eb298420d4fbe6534f316e16b408fefdabf0e7f56ed613ff5cb38108a1a903e0d3a785ceb6374fdc71a6a50fd789c1355eedb7c5c6a6d5a5236c236af5ad5f0e7c9f7aaa58dcd2c99e4c0b72e14e885b2b3dfef1be7d0a060e86b3bb524554e8312111bfa407b895225c34d025608afd7eec289b3c5b10ac04079a016f631ff50a0e555bcac8834b743c4d9d2815ea23df44c9d96e0425c42d890260a259838de1b80378ef9a6b32501afbe2303ebb0f810927d155984f5c7bf654c173fe9ab244ba69cad4c652b0eb6d7c2e0673aca7bc1c77defaba725ea789b21d7f3c523f408599069e167fe51526ffcef87a16b4c8ff459f552d8336c28cadaaff88721a2a877961bed98af4a6cc433b6681f233bacad0e7c5ff3fb771e5fa2a5b29de030f9eb16b1eedb634df0ae814e1156c998c51617aa1b6d1908b887d2067fd0cf092abd1bcaf07b247f6175a52d2497830ec28f9b80443c30a255725c3cddb2238de37a759727e9fec164edb8f2220756b929e17bd07efac817276154ef85ade33bfa85cb5a0ce06b8d6f63f23e00153c1b20c85b09a8b697d4e41da4ebb3bd49f95e16f26ae74a0406812fa5d06be01b65cb7e8ace514bdd2aca9a8a03e57b4dd575ac74aec79c856c62dcf9e02fb8b32cd700806ab093ce5e9acfad5e51ae43ffe16762567332569b06b95d48376cbbac8fc25516e8ab479de42412f2dd209c0dc598e1a9ee2d1f481ea22585809092e0bf4d2acddacc177b83694132e73356b63a953ee5e48beca5151e163376596af9c9a063c0cef99c1bd624910ccd4e54a1083ea0169a5fb69857b752b4bc6e396f728dcf40ed0a67a237a33084100f9d7a321b14152a1f6ce7f2485049a1908baa1fdb8a23dd791de74a3ceac1863cd28cbc44085166bcb13cca53a758a0a2c5644dcbadd376b059f159372d4c82e1017bbc97e3d27d26f265c529875120614bef2d05ba15eea69f9c6ccdbcbcc728758393b8dc54e873679e395601d72896a34a535603eeee618dbed171f0b658f1517ac255db5850a96daec556eed665984d1523f5e285ac6e976ea91b40ac1fc015219b036d305e0cc4f2ff58bf7e3ec6947d40bafe6c6e9ba6080b1381eec81502a15f4854c959b8079bd58dca0eda7f8d7d8ed08cffab3b91154a36afd6e029a63170aacaecacd7b643811b88803d0ca77e0ebd7b297746f148cacf4df122bf44da3188c7496620cefac6d227b0be94a6d27de0d4dccb0b5839f806b65adf9c00aad8eb62141bf7dac4fb06e85ecc1aa782d21fb772dda19bf91d83d45d936fc03b80a5a2e6dc22c8ee98447d74aa1dcad2852b19dc29583f32ec1af38367ec42ba8758f5f91414ee04abaed2deb1370b8df6378e911e930609a39070dc70a9ad07354b6dc0b9a21b712166a8a628ff70c75cfd14037c2f71685c88001a0c914ea2e0c8a226bf0bd62c62986e2c772cf071ed25c9a991116175dc96f57fc915922f1eeabb5dd5fde3cc0864fe47b4a34eee1caec963c4c817e6dba82e65b88c49da60e860989b7cf5e7103640ea105beeecb0efbd618c6e950d9dbf38f4693bf7647a18a5a914ec6c180611564a762c18ce9879022b8c3cac574b66546d31c800372bf155aa381f75e5cd5838a2d24d6d11216265c9a94aec2e63c471c88b756cd7e1861699c788abd6b7cdb13dc9c846c2d8171b81cfc54badf1a7c3f9b2ba70c4cf55387180786c0b5bd87e2d48a7cb8d758cc3ec76a2301c71cd2005d87f606ea9060d9200314db37358eb1061bcf5d9cdcbe4703a5e575b64632e06a19f053786f73308d395459c539260858ba5659081b24a5f8e3dcfa8fb51236d636defa886497793aeeb57ebf732ce14cfd687cafa8a351c692a2fc3384e57761b1f54c4ba2fa703a85c7ce2e286e20d76bc2fba632083129571e744acb76c94b27ac9fedd29cd3c8bf820258344dd6bd13385e0debb908fd81f3649fceffabcfcf758a7d97f4af54b5bb3d36d5fe44b4e15e67b7d1c8a01dd15dc48ad7f639ce2631660c27f72ff0ab48a9188d33922ff609761c1c58420d06d1bd0519c408c1c748e915e3f301de6c9959a91af3e1f0c4d482268fd3a9d086aeee17cded17dee0d9b47b8a5d8976552335abef79a0dfc7cd94d12eb9985b6e2f576071fadd22fe6db63e87fa9dc926dfb27884b1797ea9a4c200289aba0eb492756a04b5219780e0b675d06375b2dde7e3050ac476134b98a2cc3fb21bd5222a5c061566ec51449872ea725b4978f43785f40019cfc9f9b52ec634928d8bae50e860aa3fc8450522eecccb648edec8bab15ae1eeeb8f6c11dc1a8318a67563c239b795fb7c7d49b3960865267b8c36678100c40411c59abfa755dd94a6eadb98ef13a533ce64bee8699cb7ec3f52b19b1e89e6e33750a0492fbd0474c8098ab3d867ecc728d5c2899ecaeff438a930555391f40d8e6f93e6ade4b843ca9d6aa716a7f64d1d6f696920875fd28133181b2b482ee32592fe983a5775c9f508b11083b30bb2c5be63608947f46f933cdd8bfc4c3bc7d0fff88ccb26ef40122671f71fe92894329bff7c1fdf42d99d9f66c332407fb9f5ce22f91c384d776c2b128ec16994b5f6487801612fef4c17a72b31b89a5e0980a360d44bb00d1a22b694ae5206f12f91ad24afaf844018b63fb03c4fd0828420f5ba3d26f9edfd724125368c288dffb48e4f31d63c0252ebee0bac4773c2907399b8f3294c536154f2778f84349f4c7f3944f22211ebc695268c11295a6889f5e6fc13bb1d11d2f4bb52702f98a1d4ee71c5bd430f8ada189f25e235e215800f6fc690c63fe5c7eed9b8b1aa45aff9d2b1e5746c11c25d2d48e21734e068f3a66007faada887c295b92b02f8378e94824479c82ed69bae63c8fd09e2fd9a79bbf808cb4defc052670c78018f49d4e6b594b779540b4067d66d3ef57d5fbfbdec8a95d31c75cef2755b7d6adaff6c972374737781b443dc057608756bcde035857cc3803b5b37677c744250f9b0f1a85af4ddd079ca582987133b53e0683111cff80a7f25e360a87072fbc19606d1f8ce2cde204909d5567def54de498aef1c8fbb9b45bc898ed59a32a0e79a381adcbb9713c5744c35acd2f2cac5b79c8a2a8bab467addaa381486b6b0c41949f74818d406015f3d638c7023e2eb0e853c26180b1a0b9670ee6ac16bdb1f87d7676be73dab1f16d5f397f6ad53eeb5fb7d56193757f3b69e15411516b04ff3a3927adeb6f6c0d2bbebd339382d018865008fd37e3119086d7a7479bc6775c42a18ae17b93feb9c18134dd61f59093ff562df18902354cb7d896d87228bd979697021005a67ffc1ceeca859bac5a70451fb0efc3fb59d0a36e8ceac171bb02c0c9375d0d8f677757e2d89ac1fcd6b4f90dfa03756a3f1fbac1d40ef939f2d1efc0848360301db082b421785389c663192a7224e3a5775dfcddb766e94ead72b6ca56aaf38bd7e79a9f9b336e9f07088ea24e2d91539d4f5b327518ecebdc707b2e4ad4bfad7fbb4a056226589f610d126b274084db75e06ee965ba3eafb632994be5d971ba0b8b2931d463e116a4372e9eb55815bd45f2a2c722df0851239029ba11e2dda4628b4c374789d8668da97c776ba1d2fc13e08dab738cb4cd2260f8b86473afb04abec8c98c8d35ee0bf082334f2ade632f14d5a43efad27f150f178f7743d9bdf6b01b9ed00e8bc7b7d6f13950017a18e3b053b303989880f5e52337b4af4d984da72ddc21c587b8defc08905baaf25f3161bdc8bf7966f799ff9a0290dea7acc9d32cce0cd3f48a734caeae10abb36aa1cd921dce5c5d9d0cc3fc2af676aa69a4056373cc3478b3eb19921644a6f19380f5a71caf0f1495645d56bfcac2d35c9c733926f02a09274f320f8a6406061d9737c5c373c1ae84a0e3c06aaca5e7693b0ccc59423b34845f1a33e7d2c2c3978d1255e1d0e72dbbc90617b25c69ccc5a9d25f144e72a4f6d1f9f40af97246119f20a7779296a7a01f4e1d0343dfe0e61f3959002e89e1d9244f75c029173c5d2bd915583fa538452881762ccb476814471fc0ca8f8f3fc00570c59f9f2f48888fd594dc54cbc3323cef839ec573b8e4670cf240223d837f9bc217f2613f4734a8bbd00e124dd2d97fd3ed44b5cc59b5f17fee42ae1f35063269f2ae1d0a6b3ee2791eb3bc7c9496ea7ec80028602f28cbb836b0c2b58e6874e8ee759f26a6f39bb40d9373e9b31402a082cec41cf20ee9f8611d6e38c1813c975157f1b6b47797ced3075861e64ec300247fb05ce5488ff1ee2b5222700d55777d4d52f9ffb7fe711344fdfe63ea0699058638a0eb73a8902e51569803e7bf0e4b48de2e6e203d8fe6e32f9fe9b25bff1350e282966175582da33d17101ef025a5fc4342e5bc2608d0f50df9346657fb167c670c9e7127ecc08d0cc78c3f466c523e917f5f2519189f34c10d1c35f00dd823d7159b069a4a23f9bd462c563c78cb8eb1a81e2453a2a80246d21b5b5aef80682476fa38f327fac5afdeb1411485ea25b5c50be482b30f236e7355d568f1161f2f2faed636c15b82a32302cfd10ccc6a4f6bdb360305f88c5065da3dcb527164ce77dfec3a5eaac4c3436344edf694ca98b793a85f2e6cbf7b6543ca0b87da3cf4e372b836db5f087ea7526ae30fb5eb70410c18350dc57fe310a665df421a92205015b1684a0bf937e1bc7bf23a610007444017ff388d28ac3cd48dbbb6bfde72834a785a8b80e51a2cdd55e316d5cc7fbe72f9f15e579337a60410714b63a62150473d95df429b412d6780c72789055248a4f19e6cce5eb20fd036de10c87bf97446c56ec35c2e607e22693c641405a33446568a275f7960fcb8d4dd992bf951e00d9610dad1ca0ab3147a841ceadc8534219ead8caf9dd8de054040cb5861567f2a575d0e0984b181f1a850085a6ec174626eaa3ccebdd8d7d1ad1ca521d6fc410efc80fcff82298c972bd366d5210849cd1b74fd0bfefe6a802341dea98656d6ae0374afb0dd9e0cd8e9580cfab7ad16704d4f5551137a1ae282b5a7c9b42884f74a8ffe0de87dc384dfb2fdbddc1620b7f8ac4fc3e72cffe2e2d378861e13774fdcf6c2669e3f75de20c56d6addea78c8a26217c43997f43921df5eceb9c640b4e806ccf7ed0598fd0a335d47f80a00c29116dd267dd6d67aeb700547a203092d79bd88b04f27101143ba960176c9776e15392d7a3fafc30bac3c0e9535813d698ac544f0fb7ed255e0d14826422e99ed78f2d8b3eaef14bc4515d1e35f47bcfacd8af71727e5a15ed0e0b8f9ff09a6dfc9b1681996f89b2dbe3fe779e6c6ad53f4fb3e2aff135cfab2639daa03ac953df66837a8bcf95f93d17bf95524168ba1160dd3f58a2c12522db239a9a21947dc8ea1eed232a9c22debc44959169bd51396585ca59c3d1a581089c9945308f10ccd17327d61f90f21d6d881b9cf9f19aca28c9c383e9c43599b9ea9fd528279f41a709d42bb8e6041bfda6c660025c411e74160bb96ea1c5030b761a52e242a9038c82270b7c0e7aaa5a1a1e8d3e8dcb72279b274717be93464bccf1c7bfc2e92bebdd996bac3ac0f192267a9286c84aa029f0b7d2441b3ed3ba7eb002716f9eaed819af551a7229b9137274f8b4b6225ddf1fc8d2a7db70ec12a78086d2b411bd8d965f7f446219f66957e2f3c9666eaa2a9668dc7bfd3aace2c7661fbb0e25ba777a5d476a8acebaa8b8d2c233ad2a77349de8c02dbf86d97414f8d54a26b57d867f8ccfa4ee314f170bbc193329e2570db39b82dd390e36ce5b469340de71fd3d259df5638c263e46662ce4c57b05a9fecb5851acb2dde372ada6e7e7e26d355fb6c5aac253ad59b9ec563ac934a656cc103c1cfae51f470f480f4f3a9ac14fe29635cc92a0ce5215d0f228bcccef7f3f344a9d3302df4f02f86ab1c1d68b357543aeea2179142d7c734b2b9955c31ae7e74817143bcdc3d54096c9105ef4e37cc628ab83b66b2b64e6e10ed11f4c691c2f3faccaf8c0693060d97132292fc15c85793e7f02c4fc40080308bc9c4baacad408612519f4eb411914e15135a76f16e29859b7abeb20850c479d061657c54cb3bf430693570b4822b8022b6d38731f543823e6fe2f7ac74e3218b4d5f4aefb2291611564871fc554680a44d154f95c1e1f43c385365b1174492a331fc6e561a1c2798babedde3c57fcf878725db8180288f5547ffce17915d5b12a3690e76fe1fa024b10ab83ac4941451fd4644d225791dcdda8dd9761e9e094f5035a22657023b95844b262d5a88c592b6cf6db374e5ddf20df94cd24b7d06a3b44664cb5e485cc45316fead365bab8787b171bd3488cddfe8c325571c1a4f406e54bd4fcbadb407425bdcd99d9a0c3b3404512fb3331e7377eae925c12382bb126fdb0737bf033cec330ddd89aeeec2f2ae13b35de02e9644035ec89a315b2cad65147e38290f31ffc8e91fd7c1718ba408ca10551defa08d14612276b27a9a4f255fb540d50629ae4a2bbff41f7a9fde2544bf34cc00870e43f4d38458c1cb5794bf077838b6777836358b160983756e1ec52f38ef7578cbbab51e3ffecd60d7b4124674713e3363bd63e606e15271b6d39d94fe5d399f455a230c5ff304d739488d6be05aec262393d283c8b64464fdbef517d64a20b50aac350977cccfdf2a3e3e196d4b8e8d6c99e7cc975073e36fcd70f95ef9780146edb54833b5fd02a67b2fc25c59020e287672d50cefecccbfa93723743c3db04ae821feb9f32b38919a8e800564dc6535d1e8e9323dd83c673885e259924e38169f457e90a17e8da23d14abda969df33bf40a08f9f53a61a4d6f8190438ab9195b792558ba4d098f10513fc55b00cac1648e978571b00f72e0e7b53bc3a7e98873ed846b34b1d6971210af631d0b21cb803d7d33d6d76b8c7c6c1f58e9cc0b11aa9d2af9ba7bb595215b349736f446a9544d456d309244c4f1d0a62c0b3b8553f01caf44c001216447955c950e17c71f65b56bde6aa4c20edc27dc4be0c3e6dc9fa1e2d7db940e063a35272badebfa86641947a4b05709515d2960335b1abda11d045bdea8bf2cf21aee6921bfbcf7307cda002bc94c7dbafe0ae1e2d09e7f96ebe8c6e8d008cb49ebbe656d534d340958dbb7ed1ef01e1f6abfb81b744bdf24e3916bc038d5b6d57e79c0f0a82b52c3e6148df5b4e034f5255edaefb08b169dca756da596e7ba032c059f5357a90faa9de47119278751f0d60fcb2a6deb14fc806aee3c1041d91b72a739788e2768b0d26597130ddff26878bd3872751030751c64c4e8db6d1c6c6ae90b883e2ab2c12d3048f8bc76702263769a4059c2cbd45621672a1402ab6887a0b24312b3cc4f307dd8d789a84234eca9c818432a185c5b99fa6eb0cb8c4b930d94ad7735081fc17a22745dff327f402185b08fa89dae8dfd3115cee4b7508488e31d1649404555f9cabe938145186188c189fc58858dc130895e500ba6bbdae5f4fe37fd365fda93ef7eb78e2f2ed4fecf846889c8dd1a73718ee995e57291752eb23b3fd08cc8de0604f551dc42e07c2885680c56a6a01db7d64998de4368e46d3e26569a7f28ce89a4c93ecbb6d03e851cd321c113d1941953ad9005467e6d014d38c1b928191b292197e7cf83abb03960e884a771e5d36c839d0ead3eab601ddd8c600b217f295702d3560d2cf3594515785246c46389c5592009a1d93ebf4cf660b990ea105764ab4ac5c728591edac66d4f93d919ac2fe292b1d24cd441ebf35fed7148c5515bb760b03261590fdf47aca25482ee6dbedc6a559092aeef4ba1ee084d75177b796a08e7ed4365bc5741d203e79672686b8f73e35854f3a0c30337caa7d793a9bb42513cf1f5f77bdab648d058b7fdc2782df3e879ed2b6912f5d681c3438ff615bc182ae06bba8e31ae71dd9cfa233610873364213a71757e8162179e3752277367d6bd4dc799eb17bbaa9aeed256cbc078af67b29df41372c94f7b63c7ec33db33a97544ed70ab0f846eea7ebd1e05660693a9fe7b1e7ab3c31c96c29a6a35ccbe85a6e4c52a387bce21515c3c3b23b3049239ea4f906ea34ea577e65b019d49f5d45b9ab99b8540f451de0b178745cc39bd2d2708e6f502af85ab616f53936ae80f8b66659ad7acc0df1d45471408b95a9163766f11c32bb7952922bb5a09df51cc3ab4bafec6df5730fef367cb5ed295e42b8a2f5b01b57b450babd670d11da566a7caf60eaf02084eb95700c8f9bbd198ea6f58e34783c5b52c2ff5b0c6fe56e62781d9aac85f28857280cd3edb4b729447dc5d998d9deaa7943285dd77e8b11792187316181c186d31c5703414a6e1d3f7b11810da69b07f74b2cc937eee52ca25b33f7ba0e065d97aa3af40eddc7272e3a5a5fb0c6f678b34b17ba65ca72724dcbdcdfd3533b239734c3e412103b70ff8cf1e66c9201446d17c6afe3102acebd2e442e55d74e80505ec60633825fbfe51da0a83517fafa9d37a9475326991a2fcb7f61435cb09ce7337d7f52c27fc5551bc3e162a67d7f81ceb0d08aec5d2a37160a17e3d597e850cfd48c315360018df3d6908b7d95ac237a98bddf8cd918a713088075c0e783c376b493fb9c8a7fce36005102659b4b11b4983ac2846f33824d6e44ce37fb8efa51ec63fb52b8ed8e4fd69aa65060d9e9088e3dfb2cf896f2a67035ea441b959d8a1d1b1b4b350a0eb37d33a9db609457a5ecec91e3d7adbd6d4181af48ece290a45ba6321124fbd5ee0bba01318c9e7d9f40daee7f13555e3de3c74a46a01011fb020caed64a59750e6a41fd93f6766f1b6baddfa6b9d30ab2b39dc4d3e54f7aaa84f7ac3ace3dd1d963fb5d4ead7c2259fcb706544e80100a91bf31133ff8f433118a5de58dc2cb3eadd0c12d4ecd8c399310646f74066aa001517e077b4bc36136dac4d16abed8340aab6299477e02e232de331e2643f55cf7a065b0adee14a1a4d9a08021d9e9d1c3c3389154227c9846447d034dcbfea737500caa4da2e2a7db87c', '5d2ad7920298296016b86e8599bff893c5f38c6812ba0459c4a28b0a265eb1c9');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-25T15:51:52.967594Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"25d991dfa277500417e595e3514c082d","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xcaf09d90070c9bf474f0c0a2bb8e9cc5e36af86839e3fbcc125d56dcf2f45a5c7ffe598da8aba49eeb4d637dfe9b402333cec29499c1ab45f3b5413382e6466a8b146afabf47f430636d48516bf06b9a3b4c8e4a40e78e0a625bb36aa40d73112e29d9934f18cdccd893c5773059a985ceab54b7fd903327856863fcd4551db70c02dce99808b7a8a94be4f938cc5b6f45b73c6b79d16d', 'ddd678e9259a459e474688f17b596f6bb51fa756591b7598fb4953d846165178');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-25T15:51:52.967595Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"746d4a43f9d4406c771bbc750acc18af","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"old_claim":"25d991dfa277500417e595e3514c082d","old_revision":0,"revision":1,"scope":"project"}', '\x36039c9cf619ea39df551273fcf2cd1a1abc7ae85abc24636d510189db204dca68262b4d261687a9a34a27d7057a216ad4e5e94dd1a6eee319b2baecc37bbd82f2c79d1aa69ab8235e18b2e9fba7fe340862be1ff5255d8f9df8d2da043104ac03eef40a8476192d2c55cb74b3ffbf3c4cd880e2c64dbee3fd8b4a6327d9eaf04ceeabfc6a', 'befa29635e24be7da2b75560496308ed4dc780deedfaeb7e65405ef1b6ef0a19');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-25T15:51:52.967596Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"746d4a43f9d4406c771bbc750acc18af","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\x83ae27b71dcaccc39a578044b3ffe3bfeb26a695baf2fe51ec2ce3aaa53efaa7e887a438e6af12ae15c5166252da3f0fc236f7d5bc9e0462dc4dc4a082717a464ba99068fa2a5b0e553a0dd8055eb06539be9db3111d28483c6ceda8ec174b248029629015ec0d6ea13d07e35d0816e30ae376ee3931cd24023c7ebf8307a0d9cbe79dd2ec', '27c286a1340247d791b830e2e08a9ec098ebbc652a645207701c3fbefd48929d');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-25T15:51:52.967597Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"d6c9fd34ec0cc927ed7c68eaad64e2cc","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"old_claim":"746d4a43f9d4406c771bbc750acc18af","old_revision":2,"revision":3,"scope":"project"}', '\xe8fe2565241e3f5565aa4c978ad3552ce4f719d92de497e4ca01bd1ae55d6af2b5757c22486848a4d551ae47b5973c9e7dae34e0617256d1857330826721d22405b28021018f4b286f521b9d8eff885f0961a73bcd673483f7d9c50271ead324ba2fa7809e50a6e3bb3b3ccea197ef7ae43564d5f213d722d9f7a7a35db743140e6a', '75ba3426e9ac1268618c0bcaad1170c68657fe1b15ac67629ad3db5b3ee3ccb4');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-25T15:51:52.967598Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"d6c9fd34ec0cc927ed7c68eaad64e2cc","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T15:51:52.967597Z"}', '\x92f00c5051f080590cbf572318cf8df32b283c990691eb43021462350360a7235cf67c89cdb5b51cabf4dc2c1c683e581c4196d21ca9b6e5c1d6cb39c85926d424860165226b3202531b6cb1dda4cf68401c96ec2c159c0cb9512ead44df67a83bf356bd4407811021eb8a9ceca8e4284eccf48221e7620d9aeb68ed372a23be3bbe', '60dea90094e4fbc8fe7e523a2459a7c66d0943d161071d350ac447190b2cdf6d');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-25T15:51:52.967599Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"d6c9fd34ec0cc927ed7c68eaad64e2cc","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T15:51:52.967597Z"}', '\xc28e4acec70c3d76e80bd30ced47a5a2f9403d9b9c9547fb99fd2bd80ee5ae064869a494ec51932820966d9a78ec3b0b4eee5419777c94e2b07df5a73967f45c555ed75caac29962b002ff837fb93e97b9a2c25a73be590f01bba2e956b0dc1d098eb24558b281be2ae5e8b0429bc8833ca512bcfd7a38d9729ff2d4fbfd092aba92', '447efabd3d6e35918c654ea012d17204f8c1db5e80362c9c15dfecf7dc6d6e79');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-25T15:51:52.967600Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"d6c9fd34ec0cc927ed7c68eaad64e2cc","created_at":"2026-12-25T15:51:52.967593Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\x7a3977b616af021ab8ded20b5b4a488b348ced44ccf04af75e0670871d391a07e6ea03b2af65d0f7241f92fbcc74b04f554e1272300723888b1a4d101eb5634ce567ce881378f3adc7fb06ebb4174aadd0e9ecf47c0d558c1f0c1b477fcb1f612f941baf99f19a9342c6eb7f8dc9c3d6d9e54d73eb7ad91956aa7853921e17ed3a352c5cc1700b0ced2e3b6d4741aa01', 'a4d14e8976cd843eecbd38c06cf7df831d1b67bde24162ab8076ce70d33405d7');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-25T15:51:52.967605Z', 'connection', '4', 'E', 'f0b9386074159dd30b44c7048c2b9f65', '{"agent_access":true,"changed":["body"],"claim":"d6c9fd34ec0cc927ed7c68eaad64e2cc","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\xd42919082110d17d777f1093619aa6cb67274ca3c3beaf961582b9ce4030bbac2d870ba75fefe741f866f3464472f22f1426de666b1d6a390d7f05b9b4d1be06a4566b26deb28a856f256d29d931050310f9a1e8c5b1b70533ca56fb73c5d2253a74487f46116965936962360c8dd685c061a83922128c0aa1dd13990d6837f8f4fec666d17f39bf7202e27538be90447f5bd08dce32e0f0e9505ea535fce6408e835e18a997c4be8da07acc845a3192a1e172a575021315523885033aecc3d315a2', '04f02662ca7b0668aca03eac478eabcd6f0a06dde4ff99799b3863a300667481');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-25T15:51:52.967609Z', 'connection', '4', 'E', '8865934ffdccb7f7ecb2347574f01833', '{"agent_access":true,"changed":["body"],"claim":"d6c9fd34ec0cc927ed7c68eaad64e2cc","created_at":"2026-12-25T15:51:52.967593Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\x4037672620af7247ef170f969f8b335bdcf54fe97c382a3cbad009ed3a0dcfa8dcc422e60a0549ffdf90866b605d0657f8cfaa4e46eb287b1a17a74bda96f697938a4eeee80a821c9dce94678b8ebca20632656d2d788488184ca7273bb3c3bbdb980af65d6293f76615962825bf52a1b2c3a06a70c1df7c5e8e3f22847eefef25c3f3d8b044a25ddc352cf3ad39113651afc55fad5b24bc95059b24717d008183a6a171e65493774be17f6f0b955168c763fc85a6709f326cb67cbc8b0c10dcbfaa868e0e7d7dc38a985aef', 'e10703b6448663abb9b8975d3815004745f330d91783003a8fed28ddbcab0f5d');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 36, 'memory/7', 11, 'memory.reverted_delta', 1, '2026-12-25T15:51:52.967610Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"d6c9fd34ec0cc927ed7c68eaad64e2cc","created_at":"2026-12-25T15:51:52.967593Z","from_revision":4,"kind":"note","memory":7,"revision":7,"scope":"project","undoes_connection":4}', '\x5bed08708d1881f7a578ff28b01c569c99b1ce2aa65272b008fdb877816db31ff1a5ff01021bcaee8bd56e15db95787f953bd45b3d8818019a3963e63f67c9bf3f8dde98de39c039b25b12f04ed77adc943768ff750cebc0c7708e95338266f2a24e09d4b34775450b632c9fa36bcff4d1cf729d216960c5aa54cd79efd0cc10294f43a819f87aa75e9d2780d7acde2b3f3c1dfdcf73defd6c514c51cd393fbdc112f0b263b954d29d5248bec4', 'dd0bcbde420021e1478a3b7baf5ddc87cc98a862f85886baa72ae1658fd938e8');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 37, 'memory/8', 1, 'memory.created', 1, '2026-12-25T15:51:52.967614Z', 'connection', '2', 'B', '4aab79de1afa3355878cf10ef402fc01', '{"agent_access":true,"changed":[],"claim":"bb45a6ca15d7fb6b585e86036e433ca4","created_at":"2026-12-25T15:51:52.967614Z","kind":"note","memory":8,"revision":1,"scope":"project"}', '\x39a9727b4860a875e6d1c8cdd31da54385bbfadf9351485c8d6a86918df265d20993b7e1e6ee7ab1c05e7555fa57d85c7d4632c5597ba7e367bc16824b8507191db7d19e9b178db4739f813d13b326c07c326ebc4e475b6bb78369734e9d9cd8ec7a64d72a042897311d1f7128726a446ab4006c1267f5257e55b670ead590ad27f651727760e217034e6f97732c715da24c6e84ed4bfae4b319d4f0e8d126e7fd7f4e7bf43434bbfa235ff28aced921af8ea44f245f1429e182f80b46b615def97ea309ac2e195830cb1eb4dbd72d3791e54565a933a0a46b11d5e15a3c077b', '8cec382bc65773b6e4277447509a01b29801f908f654a869d4976a9fd6144e1c');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 38, 'memory/8', 2, 'memory.edited', 1, '2026-12-25T15:51:52.967618Z', 'connection', '2', 'B', '65800aedd014fba9cbdd5acfef0c1794', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"bb45a6ca15d7fb6b585e86036e433ca4","created_at":"2026-12-25T15:51:52.967614Z","kind":"note","memory":8,"revision":2,"scope":"project"}', '\x82010e3d89122900b8ef284532db06fe45f6d5d3a52ba39bd3ddf36c83d55be64d1804fcff4498101d921ec5e4f5bb0619b4e8eff72f16b7fc417558ecb0fe5e4c59ed8b834ef81fd757ef02cae4b98a362e55741b60e64dda50aca6973a20f55ed28077701ceea856121b2e21112a704a3c396d4c0e1c8047af89689e434c473dfeee3a40900ae120e17857db7684f5db0c16dd34c473d4daa546b21ba7413d494848c34b2617a85d95d490d31741f20873e88a3338ea87278ec15e4b922274faf9948000e6363e453c8165a697bb37484cbfee43afb899b737abbb2f5c1916', '7352d466239ecbd90286ab48a633f98b1f71016fc14bd37f097b6218a9815d17');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 39, 'memory/8', 3, 'memory.pinned', 1, '2026-12-25T15:51:52.967619Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"bb45a6ca15d7fb6b585e86036e433ca4","created_at":"2026-12-25T15:51:52.967614Z","kind":"note","memory":8,"pinned_by":"member","revision":3,"scope":"project"}', '\x959bf80e2c1dfae0b95b34f0e0d5a95ed56170ccaaf8d9f3e6ccf17951a84d2525ecb3f97841279d2b26e6460a69dbc7c8e7171a35ee15708a524797c47f34b4c65f136b518f0ffb39c88fbcdb4e834769fe54c482983aa648d3334554ca325c6b2b73faee27ea9ca0f0859f49cd0751c2949fb52ce61642d5713f6c0d7a7b759ebea02d6a60373df5324888e7dedf74b0dc438655c921431d08eb5ca83c516a8c985b15d7349f727854e81a6f248d82b83313558aaca63b0c440a38906bb4dfd3e8', '3e3255b52682692c762a0b0540bad03fb5c990d533c133b5a441f62cbc60b99d');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 40, 'memory/8', 4, 'memory.unpinned', 1, '2026-12-25T15:51:52.967620Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"bb45a6ca15d7fb6b585e86036e433ca4","created_at":"2026-12-25T15:51:52.967614Z","kind":"note","memory":8,"revision":4,"scope":"project"}', '\x2b9099ba3844ab6c168cb61b170af922dbeda01f8a8d870321eee63d64d16e648a30bc00071b119157e0b879f69998769d8c74fb72189d420dd61e937770da00de779c3ed17cc2a911cdaf4eccedada35f3afcf9d3d5fbb2f8fd3c1b19935c83d09d6d5ad8f46ad5d63c1d32449a82726d2c4943614e0f39d16f1f10d574fa00fb289298124cfc0bd6f9b2393c791597d58a145c6bd2776f7956509b4cf109900ca5432cbb8440660643d7c134e94a5683ce9fb7ab94288b736bb1e855f3e586f1c2', '01d9b0889eff17a86f05b87b1cf453fad0a3599ccde6422ec2ad89db5c5f0887');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 41, 'memory/8', 5, 'memory.retired', 1, '2026-12-25T15:51:52.967621Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"bb45a6ca15d7fb6b585e86036e433ca4","created_at":"2026-12-25T15:51:52.967614Z","kind":"note","memory":8,"retired_at":"2026-12-25T15:51:52.967621Z","revision":5,"scope":"project"}', '\x3b24e22823161d701f6ff7add25775b90fd5dba2e039897652a57906a8e3b29f4ef8e78b7a48b7eb72b01eb83e0185358dc45b38e18cc504b30ff75799199b8dbe3dbbf662e1cecd60fc931d36a4f9833ce80263047c70f2475963d20c42d8495b6a79f354ce33b49d92358e796b0bce6722ffcde80c33d2e2e1a83bcbb96b99bfa136680d4a06bec68b766307a5c513f110c5e5ef3654f06ed81e311b34147d1fdc0e8793dfbccd20c206b37a5381d023966a7e66453ad1b2be26cb284ff46ed4d45ce9995c30cec36751beff3345fd70053de0d7422e0bdfab8a74a4365bac8b0a', '219ca9655f83b01f50dfbed5d7e1fc1035d1d8109b7cf35d98844e126a764b96');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 42, 'memory/8', 6, 'memory.revived', 1, '2026-12-25T15:51:52.967622Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"bb45a6ca15d7fb6b585e86036e433ca4","created_at":"2026-12-25T15:51:52.967614Z","kind":"note","memory":8,"revision":6,"scope":"project"}', '\x7f37d3b1852012335205673acddd90688a5b8ea589bec712eb3c812170c4c255c2dd449b735880685cfb6e43a8b65f4d8614e00340c84fbeaa58ece36524c94d488c00590c8fc0b00d0afe4aa843e8d8d2118c54155beba703fd2d493a3c065ea6b6754535ddcea2f82978f4f36005eb6472311acaca4a6aba804e805cd7a630819f7fb556b8a7890c28aa8137206f6552b1c6d168bbb92480748e3f0589ca7bf26f32609c449d3391e2a69addd99412eabbf2697c4d98ad0326cf67b4965e3e21c1', '802dafd4d74f587743ddc030907377ef158066b4c3a4333fc543bc2e9b8668bb');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 43, 'memory/9', 1, 'memory.created', 1, '2026-12-25T15:51:52.967626Z', 'connection', '2', 'B', 'df672cdbbf21cd7295ddba1887c301fb', '{"agent_access":true,"changed":[],"claim":"f17135887895ec9119bf392763e63dd0","created_at":"2026-12-25T15:51:52.967626Z","kind":"note","memory":9,"pinned_by":"agent","revision":1,"scope":"project"}', '\xfae32775a35dfeea9d1dde21adf97be2b8e974502af638069fdbd8f5e39bb06e6667d084a61108906f9c2fa9556fef1c7fe1f56b5336fe5aff2778989c427fd47c57eeae24c29f697bc6bf72e85f3cca643a087a1d373d0eeb52bf55fad0fe0ef2d8065d64a5dd988c8569ac24e274dc950e332019b7366dee4eb9a207b70a07a301da54516e588dd5116dc00455eadd9699964f82f425d8a6d74e5ffdce773582f4ed25e9aeaf49ddf2c740206b74736ff159ed7a6f578ef370cfd1db554de2d86089653697d56f7adc5a6f89f207', '2e48fc7766f64b677d18c49a848db16f79cedfc66034c2c32a2e56ad30317ec5');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 44, 'memory/8', 7, 'memory.superseded', 1, '2026-12-25T15:51:52.967626Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"bb45a6ca15d7fb6b585e86036e433ca4","created_at":"2026-12-25T15:51:52.967614Z","kind":"note","memory":8,"retired_at":"2026-12-25T15:51:52.967626Z","revision":7,"scope":"project","superseded_by":9}', '\x4b0afdb0d8e6475318fb51f25a9aba881c6fca487a6bedae076d912f95938a959d3a502eacf9d2c4488b1aff99d07a5d6bc941bdac4bc5541e7867191548ab8eeac1a247fba66e14e521cb623e31b557bc85877c3583bd007375056cca2055f1dbf9dc801705a10fad30c9e311bc5ca2cffa90fd2560f826b6427a4f3e2ac040a9bbb7374507218a10d7e0c0ec94ed4c559ed6a7f326d8a7d0b1e6b0e9dfe4873bdc379cbcfe98c2af2380c5ea37b8d072ba585d8136ab9c04542902f3651316da79', '05d9c64a2e328be2f4ad7119c692ee053fe9a2ede90d5958a7814e7cdc26ddd1');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 45, 'memory/10', 1, 'memory.created', 1, '2026-12-25T15:51:52.967630Z', 'connection', '2', 'B', 'b76f3134472e236831de159a53de6158', '{"agent_access":true,"changed":[],"claim":"d4dca7c7a31ac868c8a436c16996d70e","created_at":"2026-12-25T15:51:52.967630Z","kind":"note","memory":10,"revision":1,"scope":"project"}', '\xf47e676043ee608fcb2765e7996f853fe87f039144293ef3e4b5d9b5488de20104bd9455c4dec54f98401e99cfbbee987b2e69f08670112452572332010f02cf06d7550786310084ddd216f137e2f5ccee6fb645e001358c4bbbc752a49072ef6c4f34fb6e12e689a78358f0ac50bed6d7317572be760a0164c9d9cf7ca5c4141847e43617a5dcb06661deb1e420492aecf3a6a4df36d0d32430ca22cb04456f82dc895cffdfddc6071b799ea6f4efdf8018a52a2dde9f3b78c1237a43b77d99d10a3dd8b30f4a38f7970372446acf39c7469370dc3cecbad59c58a4d7080837fe80c90650b978793309ed5736f43d988fa477020e7c234ae96892bac42838374d9393d2a7ccec682546df95640e80024d795bbf34a8d9fe100e39af414e99055ae6c06231631b711206a0d007bc0739e04d4b04590b2640bc303f2a8202384ebffa990de69356f704d0edd091829801d3fd4aa20a16bab1c01aa61785f24062ee1223557fe48d15ca66476bfd0aa8f956610f2c74326f16a072e42048ce970cba9c2718a188365b776a30922d60190e44f2311121cf0cbdcd4c25e04d0bd70185386cc54d845804c225e8b6d508a630f9529958f9f738fb9d8685afc144b73de13bfcf967844102ca8b3eb36609ac71b0befc0d5ff41208d0cdff7476e1734f16dd8b99d786a8f183fd282f5e8a408fc1f051d1cbab3b97ad58b619c59a74bcabd6c200bf71c7b98fbe670ed7ec6a42c48ef85a57963014a6ae3a928d2a1df269659d8639e10b0072dd18ec56c187f85ad9372d4b24c2b894ed032fe60ff7d1a6308185ec3fa96f12d6eb83226b22526b9e35f46fef695203601475d249d03095b4c0cae8ba67fb92a52550f13e55f61802a07cacb1db885e3d2c986be307980bcd6191811c6dba0cea352cd23a71878801d56db2d85894968f8206235e6c0b429115dcf4ef933ce453a13193ec48bfc94253814be4d5fac063314fca2c89a7f878a9a4c823c410cee4aba37286258213e92e816942a2d97e45d050f7b909db9f240d030c7ae7af4aa10edd8b74d7017b1bf11175692104c7c3f65d0fcc314261fb79fdcca5834f3144b327ef6e8e49f7d6d1faddddd92522eaf3e19081610bd818e63e997a81b7b659dcadc9d83c00e20cf0d3f8e59a7ff04aa87d0f81f00cf0911ca46430f1fedad583c52e6aac4f366344bde16b9f792bc4b022d0f7dafdcc83b21805ea134927889ffb82749b22ccb4e560bef39cd64bc7ee7322df67b9c133ecfd2bf70704cab99dc9cfaa67aaad7e96c25bb33a09ff998a4b2d0a790baf873674e9eb4b7d1e0e164d779d9cc963a2b55c7cef6b135ddb9da13c862d1382b96d2ba72de9e9805b5ae89ec3f47976b59f10c524cc311f5841dee89e2d524036f3eb7398343aa19544887e950a2750d54391d0d4704038c1fce58df18c79a8102fb0dd04d706d03ad4e9ce2ec63013af09b7f0a7df230ca75e8b73d8a8751a9452e5167ad164b077445bfc14e7e0c17580c8a686f8d76e05240bb759f454b79a5b476374bd78b214cf6a84e2ca211f73b47d9f7081dcf58a99310e15ee719ece75eea6f47ed3ab4518fbe71046fb3f25f95980ebb7aab9da6fbed6600e4701c8e95aac642485352246ee0b5ec1f0b328efce5eea341c06aa60fcf89d753c9193eea58ccce378929ec5d2b3d224dd7938375a6b4ab69d854c732463f8babca74c85b5cc834c08a7dde737069934813abefd5dd7b5f00ecde7e00eb65837427fd8a6af647d0a8b168bde50192eec2edd7102da9f488741a8c1c319b2e70b3f0cd111df83d79f542408331cb251d9bf28c484424024b26d4d8823ddcdbde14230e8a4a9af7d35cafea0e9c3a1786b248d8ecaf33dd7423089ae88a96a9f429cb6857dc9679f8fb670453fdfb4382d92faec22dac77dad4e7f226f39f2e9eaf8839d7e0bf4caa63a986d12c024560be011e95522e86dda0a2b3183eced405340b2f5f3c32ac5a70e4b26cad95ac69fcf0d89768d3cd736f1995eac4ef0773aa75c4a9e8f562c35bc13defdb2d400d513c3781961ac5b3167b25269e67b1c029e4482478f1905548f27e0d08daee332ef1a2b5cbc04197e254db3a409ce6c14cfaabfab085de1b3223e1e777594467fa231bfc2d64b9514257b53cb0d904dcd968db48c1804d83bc764f13f81528536ebe8b20da2b6938cf855fdb004862d46c7e1d024c3a8317b224292e58422624428436f30e318920b395e78eb03ab791b042a7a3d699269b5d4ddea4377c9e59b886aba20540647cca3ba612df9995f9d598f95c3a7a4fbb6b493d5bcda62c56c747940162ab9608001e4a9bf7babbb78225f06abd823c81fe8c7934f590bbf57414a5c79b89475876eb29e30af89b10bd524f0a6ec67d0a3b45db36040048e08105c8e070077f96435d755254533e0c778ba663d25e2957bc2855af9d8492b3db810040bc9ec50876f8d22ffaaeaf58d0916d38e0d655b620b8cddb61be8f788fd6ab615d3cf25513112093d3b20d97f472925b0f349af0a787882b4c2a9ca040da386e4bbc7d67956acc32e50a0d07300e61822a4182075295607b17fb4981c34cdf6d5568536d4a9367308e3234343fa58bf3af77fdecf7ed0ed78bb127e8d40516762564fbc667421030ac83debcbdacd263dd117432f8763e2d7ad4c01cc70499c3b23562ff1ea4c19e2c376dbb4f82080e90c54c6be85e89766b4961e8508c0f803f3a6a9d0b4ba2aca5fac125a0df6f2235354c104814e6e9781be8787a9cd11c037c40f97f112607e0b4d1b86524df4d15b40fe853269a840069989f78b5c3d5c812350cd743be7efb11f5834206983e1cc04e05e5b28c062fe91cea969ea864202fe59aa7e8f67f281748ec46e3e2103052f778785e13d57dc02e6753fbec6db09242137f5fa12ddf74f68f921f5d2875aba4d404eee9f3710aed90c7dfedaef110cb0a9ceeb3a384bea4330ef7b6283efb57989bf0e83c905c34f9a0d3214a6b4ada291664e14f75ab9da2505613a517c45c83e90ed34cc2c1f9617719cdc02111820861cb1ce48bbccde7a76548ee6eebea40379b8572128b64d5bdafbd195f02aebff6ad6fb1a5a3d7c44266bd39754854dce356bd28f5bde84e0ac0619aa58265bfb4df1653dd725680fd5d97b0a5c5bbc50caaed75849c22ddbe8753b64859d4c62aad470cb895674b2404de5f97d4926ea95c343ed0fbf1206c05ecd58645fc6acaa645a46fc26c6289542b12674d2cc9f19db8bc29ef15e8912ced601e714b1ea6874f84263b6719b07aaf245c92a404b57c1f09a62873ec1d733ab382e374000f3aa9eea767f6ea5dd343b3eda1a2c9a007d6615d9e87058169f68d74a3e99fe89db0154ff131034cbe9fb0a36a0d9f09c575054ae3199d2b32650a49078e7d83394bb444660184163de90659abbfb20b6a1ba195ea9ba4b51b7d42a62a41152d6548e8ca7c8cc5a524d0a1d6361157b15ac7a0c78639f48321fbc19d3ba0f1c30d94ca42829d74fbec248ced619719a736d67d6f131dd48ac24713af325ee5077d35fec76ec815f407fa9d0f83ace99a68b4f5028faa578d54d87bcb2979cd6172915aa683acd3022553f43f99cc3ac24b6267b070698ca99cb857c7b961886e45a55a66d227ecb108b97c1d190040426c93021acd17d17d90bdb6c75a51949b8a9cf797884f5a2cb9837b121eb755363fea0febe2d03a65e94218e6d4607c251c1b7552537725d094a632a053f61a156064754986cea888ff11ebbb31b8894f6af1eaef88f4f6d6101d5b918543f6da807bca22f2fe5d5a52649fca8abfbdbbb7f4c2f48e3728f112e5fd9f0cae3ad61a598b3fe16d6f55d3ad2c570821ee813d290988581a393a6d2b55d1b243ead5735e78a2b24551c33b5b5b9b67f5a7cb5bd7a27357ff0b370ea0127a8606eeb0cb3bb24236adab280d947640ec96e41aee8cecdfa1ccf050fabbc236631f045f334412fb46ae54d1d06ae0bc97e64bc148f796bee64c15b5f6d6d24a6d7ec462feac5bc9f6afa5f2fadaa85d3b7b396ecd8fff0a00715d0e33a39145c04864c6e42d3b09de6e4b304a60d225a4064461ad1bffc3e3ef9e7f1518481fd2783d4552e3f23abf23cca80585c87a5852be5e0e7e94bb85494e0a7a17cde254e007e0bbc09180b2b37fd2e6b70da3126729f7ad8404840c45086c1714cca41b0c4cc66dd915b6e682aefa02281f383407b9d3bdffa7c873fc15e0a6c1360c544c9842747eef32873b7a23d18f8225d9942f7d581339bff6933b256e6701dca4d4876395d4cc31fa3edec1d4ef83f0e4d23076f104b1c66649bdbd078d2a7f7327f770104df5fb6bf20f7a508f25bc0d5edc98f1d1d744fbbe96ba40364bcf283707c722cccd2b4833b981c1f8066b0206301f29f4123424e87c9150c924f2a3c2abd6cd3ba6e7acfbc85457976aba5755266a148eb9b5d1b310b7975bb746ea43ef8faf88f9b9a10b86f9cf8bfcf2ff11ff2720fcac6a9852d6d320699295533c00f235d7a9495ba765320e62c0efb210502b4e29a815c1a7f0820ff4a337c352ff675293d8349c2e9cbf68140b012115a37b99be3e2d59e7916e84a2be14a047814ba53ee4270c94778ceac99ab838cf04da175a427f6ca15f970caec7708b549a1013b92c094885541d013fa1258aa354d422615e9fd74f6260606869a7f5829c8e8444bf64267a4e716f93b4543e9e7fdd213556c685eb3d3efd01c279d92efa0897cd66da55c85057e72067fdb7c1161368c13be56e7a942ddfbce7a44922111e98ea51ef9b5d015c54553670cc7d7d14bf0141c20e891f61a5897c0d2ef70c7aaf3e3d1f31922c19d130677b03c109677cf13c137dec67d7d0719fc0a007b463c46f8a37f9413665b19248cb0001ab106e39f9301248805ae6b84627cfff215d958ff6bffe2507577d87bb6b303215da031827f1495132f80df03fc2d2eb352ec933c936a2e3ddbeb68a397c7df3843d8b10b0fa0c7ce81e14b6162581bc15df21cc123375de1ff0537e2e69a4afe0e4f4a8101d874d0a50e7f842937847aa4aa244c8e3afe6d9c8bdacd18f4378e458de57abd8be3c6852f914818f031515d0b6318a4eb45d62e6b26aead936ec51040ae661652ca5fd81fd5d445d78e3cb73febc2f9be2fd08175e752cfc8a734d13ad6b116c834e95abd37f72a32a051d854b18251beaff2864c0d24b49ad1958bc40299e9d36581aeb6d39233cb3bf05ff7ff792180958f1fe8747a6d804e0a718617860f4122c1919cd355529718e47594b2715203bd50dbbde9fe9a9840ec7e2c539ef1a3f81e511e0f7032b020c35c503dd9badd653a54075c8261729875b3d5b1ddf9a4d4dc8a9a4f1bfbc37531708b2b1c5796ad4c14a37823da12121977eef892be5d659383e74ea4f815b65e2f6d9da98c3cf2e6b06bb779dea7a18698e2ae32e4483dbe2d08c00b6b7997539f589c838a30c443404ae77bde5f6b55b4f24e8f6c84d7549fd1e7d3e44274cb7653bb0b5284138d0d89a11507f4ab63f82f98aae05be049837494a1d138e8e34116045ab879712a1ab1ba446f45d63e73c023924f99ca5ae80b9b0f5551364eff5b0e41357d2c66242bba0940821b65ce81416f029de3c8cf054bbb5f3d53b278fd5dcd15541d89a9aa85bedde984976299680d52f7a48e7425c75400c7ab82efed955f1559d596c4aded6cc49cdc7ecf18fcb430c3e96351a42ab2d82e1be82cf6f305e3e1fa78f56b88ec5393f9af340f6a6aa382ad234b650e9aa8e9877780407bd3de41e61eed496cd333d1f78c0e49a8be116a17dcf2a3b2c58815b25a47137b9ebfbf0815c6ca0f242973e90059f405ee90a4a0ccb0f47810da5e615f113a219375b2e9384e8db8ee5f299026cc0c0fd3178bbf4df7712d0903dc9cccfdd839b02cc2504974a5fc9dffa8cebfc0bc0c24b95ccbf29f3520312629d7a140440810e22b640a4dfdc201bf6dd23099e5afe7b455e91bb9968b8c8cd763f755f7b3e54cd2d61a1deb8fd29ef4028bfbd8d60f2c608024684ebacca8493406fe8221268713bb480947620c70263b11c3cb5164d633512f051e00c49da7ef58e9392afc2c3c00e048d6b7140ffa2817fa193ef5c173e0977645fd6bd052993f1435df7a1254806e3c25e0d9ab786a39b37dd5afb2dec2c64e28ba3907cef017da534d696cc8778111ff55930a188e317ddd70d024b36df3e88a1936a508a1d3264c10e26db556b463d61de2c192d2904ff6c7767c35707f914d9168bace1facf12b42acae18977f5c8e7149ab5c53d7b503985fa5e0daab6b1186d3be88cb4f99f532eda311933d16a5e81a1ae71b70d1ed83456a8ba47a11c3436c6e4ceabf35f6fb5d224669e1e0632ec4da25414968f0760e55678b3458f6ecd9b128e22be440af76020a579f687e0af834e3cab8c669f7db35e28b84e507561616733767ee6266444c07a344ac6cbdb545dce3d6c41b6b267469574d42beeabdc11077d677219cbfee425427184b209e80f57acad7d5cebdd31532f83c691443f89c79f7be0d0f226f753c34ac1c9ee870865629eea7e9731865613268da5d903be8d30bbe6ff437632c198efd40cebd4bda9862a3da18b048a71bdd6b759eed0f7b7e99bf32e84a9e8bdc2af5e8ed7e4b42dfcf89c730ebe22212248122c190f227a5d55e3a74f335a560037a0ce3d34ede6a844144169fb7e168fe47e6ded0a451a3f2ea5c2264c81e9a5c085de31328ca3032f8b5d0669709a016fc15d9e2c9eb37d8043d17832da22b269ce285f2171bd8e49fb28c9369e402e63c64ad00f52c4eb9fe3b0fc8de49f11815961129df545beef4388d3331923233d77c3739815432ef6f4001a45aadca9d323258e8ec4ffef9f7c5bb9c0cbca74d7e97e37c239dabeb5634cfe65cdd7538ba94ada21c9e1d66b3648b033ad303fb64b2133375cc7e444026d3eba4d5bfbf7814c9973aaa6086a12aaa2c094a2fe038b8467623a7c5d5303b5e35f65109521052b7ecd3d8ef3c854ea7ae6642898e5aad15be31d7ca1de8a39d9aebbe408fed0ef4ec7f1f3cf9c4d99ab297eb1dc2b074f4a90d1880ad70c5b1c03aba70364f26f8758e71aed07e269cf4c2a43cecdcb7d423794442e1ee035ef46de622a0e78f5a0ac7d27f54bff3622cc0bf96bd10289c36d64f4397115db3837c891f14f9ceed1ceb8b9eae78c92eab1ee321926072350dc946a285f635a161fc730ca83121f2b3852bcd772ab8ce083dd69a892d959f4c9a0043964822faee20e2885a216e549f4cbb4f8005c2f34e2f738b4260aa96be9b94bc84f890dfcfc93977d8c7447d3d470310293b4c79409a4b500e216c3362e2e47d2d268202142592cd2f95cd5852d311751c795f3046daae53c61c8e530c640216cc93feed478c9c6a34df8bb1b71ca4ac7cb51909cf6f62054a66d57874ada37971286638171243049aa11bd709ec01e6aa60f1622862cd0fae1f8030d0b9ef3a02237adc9eca789f62a4289324c879ec78a440d974eda7918d42977d7e9e448411d235c98409266d3f7e49eb0378a8a26b8bf8bdfe24032c7b18ac837945c64a2e79a622b65aaab5a4f0d408758f97ad35e857a70641482bd2784047bd7590ffed6e5bc51925912e1a680a00316369530f52fdaa07b3ad8ff57eba9092c6b4b706ac1e2d29e6dca313afc2649d9a2feeb3295a57ab7d2db9d0f9023622c3732301d496391eba5831205a1a0c75630fff8b8c4ec714ebacc74e6bb2dd96f347a9466183849b48a935dcff8942d8cebf03ae10da6f0ef56d17dcb24e446381ebd7934d17f16b51dec09c93b135199d4813264b1bdb418a31ee73b05549b66aa90a226e88078b8bdeab95e0fba98b7c48ac67e80fa9a8c8cb45426e248dd9ba445f89e5e62125ff4e3d148abaab384be8e5e70afe87c8facc76aa0873900675b47901e6502516f00e3a736b9394ea7f28125907077c6813db8d3f87f50f53800dc6692e862a8838fa33259228f084f114236795e14ff784a1612136dc418549467c7818b2a599b65e343f456d834ad21c9f32740fab7f4cde254da361e962c32d2c9f496efe38494623e22f6b14ddda4866962591465ac796a0528ef2a2536f7541baabd8f768fb74e5d0652cf2bee51654724c807dbd071bae3762d0a036135b47708a90f26f1c08275418f82680f137aed894681d5d932b75a91f49deb6fa87dd3f3af272ae726d3b4fc20e51b5bf65549c8e2619ed068ca57b281cc2ff113d24f5625bda8bcbbea4dd05c8658b01785e102d9a8a8588efb8b268b5dd20e00e52ea6838669dfce983485086fdc4ad3b41578871df28c712daa17e1434430d301435075196b8a569d30693f099e2b37d1e0683c701dd8ebd8d1a28c6dbda2d28f575096733a07b637b12db0c9fd871a1885897f6677720fedb4ce30958227d35c0be7545eede3727647f495c01a1ce8a2fc3407760995232c9c943e8a375781b31781c34643019feb1ab597943170651e43c049bafbb7952788afad8187ce109fd35299454d1785eca8ed037841be24aa651e15b0207fdaa9c28c1499e9c9e33ed938cb4fe96530b0f787ef3e59cbd9032dbb45e76c9a083a9079a7fb36e03db29326c31a8d2b7b3b2b638f8a59b02207c1a849c6873f283a9d8ea9b6acd5231af6472160d4e9e24cbdeac05d2e822b8b6bb96166e9b58cd672baca398c1baa1804e9212992083b94bc1a4620435750735698eefefb71fd0ed860d032bc1b6873ed87b933b146ab44874fdb9b07581795bf38a4adf16d0436ef5675aacddb477a4f61468802ec951e105984c4387b11d97acb5ee0365051c3f967c407084052da4e58f2b625d343f769031a7d3bf44d989b84b1af4b33176e1ffa26c692141cacdcc1d41895f3708d691217229f8194998ab221f64c7cfe28b285dbdb7eb30e7427db5636db9a775a8e0355a0ebbe3f6a128c7c5d59eddaec30d59b5c0102340a53a8812db3eb135211514d7ad80cebd1a1a4b0ded856cf51e0ea6f3a3ebf1ce35155af3cac93ce28203ccaad3035ed1b4ad7738fb096e3877da8b084886683df21fe3f820b3b4c5dced1e33f6d230338ca1da292181d70422c21c5ca721b46afee985a55e1d9ed07870e141117c539452dbb45471fa7adadc4cb951898eea70cacde6cc2ef3ab60a5e7bd3966a822b895591b52a58479198cc22e032d563e084feb43fbc4b7ce92dcc3dac8c7b3f563192a4d1ba231e4bba8708c6e1d7c8e1139b53e0783b0394fa55da9ed1807f165066082c090c9002993bba2244ff06c660a3141026544127363bf52ae4c772165b4ee7d4062b10ebdc647df97b2049175f7573e02da411b9f94dbea690f8f522164fcf4b52fe5ffce4222d96ab4eb4f852201b7862eef13110a419eeab3059620e27ade0e8ecc7cb7508014171fea6a680a371ab56e0ba213de56bf1d542104c935acc9837d9aa00329baeb50d51de6a04a57a03a2feaf252ac6bf6c881fae3668c0e9fcbd6384c5e1188a2057e5e7a2c0bb970405cd03795077897f33cea44009f58d4158d87065b12760693b572a01c8f38583a6506814ec030c3842cf1687af71bca8fef01d25bfa10e9b4781f5e47e483eea9199d2448d559366f534bd7fbd83a69057c72a2c1048d5ebf16c3ac854ddf8e9dd06570c56d0b42c3f20b906d4e3a800578ed2b8046e4510bd6e9b4dc96ab08ef3989679682193b3ef85dce98d3c5cb96ddda6248b98b4144642940f429488e5df09c0483948a7fc422c2e7a680a1ffb4aa53e33911a3211000e6703bf094ac4b5d03d464de9b9243bdc4fafe06b99ce0ccbbab36c2648a439677138dc589f9235f56d742597e6ada1718ade2551e617fdc3befeeda3e6a82da823dbe86f7bc4e5c3ba6570bdb5047be2d68b30abb975bf244339c286e72c7acd5ed849f25f3279f84af33a7a408484453dacb4ae60ce5e0e876b221f1b446f6fc9d6a14baf13fc34cd5ef0437674225f55aaf611f8d232cf70aaa5c4e72bc015d7a21e1f22e7f7084061a60b857a945e79dc6dabc42631ad6022999cde9e50e5aef72b8fefd6c987fcc751ff4390cd36341c957ad07a78fe4b29652645cce993d5507c44beeee39d59b401ab6950433538ca12ba20d7075ea19e04da1f58524be4cb7bc843291a5cca34ac22fe9bdc025f01eed3b364c5ac14043b30c8bbdb7972c58f843a3a117c79505341aa149dc554fc891474ee015820cbdaf5a54d85b5a0a787413383ce4afd88cb8c4584801a9f3d8645eadda59e1e56d3b1c7e8bd354c01a38c4374e3a01e10a33c31b490d11072076ae93344a27a95d4284c97fc74137ead153d035458c779e1e61689de263cbde46d9b883a0ffa2850e684d10b6e8851d624a76b483f4c0c9258aa820d389048e16764dfcc33b973aa8c1195e3f8f6f1f4cd86be23013982cc00fa3eb209ad49e344e39139d2d1992cf7a7eb2461e11ff0e833c0d40fd7000f84cd8db23ddc055279df66609ff2d940d990a0b12d870a05f7ad3f443465c6cb0c173d5966b77025b23bd14be632918b6fef25e55d14c8d307c17543fd6fc3fc6582e619f85c7d9f5a4a1ee10ace0c6daed1f56ac7a17003d284874951b5f75923740145d057ce1fa8f94c8820e6370610090b40d41e4446873d3884b3e3c2cd6659d7af059928a4a567d1f9955499ac081b0665840b08b9d233c438cb211c732d3b6c11081bb1dd9408d628758afbb3293ca5764cce3faef666239b77387be0e2892e04158f21cabe75690e7ec0e65e933944b8a90e792b0115490b16aec7482d759e1821825e8da5fe7f91ba5e7b9e9c74e74f9373f5149b64d7eaa8c7d773e7c572dc5294bc5c0be86479923bdce6c6d38716132120d093560a0d15efa2f834b8a305aa11487bb07d662c5e8b59989c8e58c0641b25a3f5bba28348decc1d3b07946df143b2c4f78920df1dcefece3cf8f946322c8d2eca08c5eeb5180c370c6639ec145e82e9d35c460cb33a7152d28303c43c71b6c8acd36c859a31e5c61ce02a4706d05ff35c05f3a433545f642c3c56ec967232a0d6fc7b508609e9abd8daa0af25d5816d9d8ef70b21e7ce7beae1ad8ee0a9c1d7242af8c8c9a780c179ca45a5c1ef56783f081733575899a3beb0074a0bba14879e5d25bc27ce88fd8f6b3ad292d4a85b4de484a2b7929dc6ec7cef0dba15bc414ff3b7f5c245d6354cf74361e9edfae07ca2c67cf4486d9b327dc6a7e4eb8c2109c870351539c33ff3a6387d463e6f8f20ae9544c6d6bd9df696acee226a4bb07b597c65a7a1ba7df46f7cb7337c96ee10e223271b8799a0326bec80c45a92896f33cc14b786a8237f79118e7176ca74b21b29a9a2a7ceab94dd3c2c1c5eeee36ad6c2c7fe5327618bb64a1b9c0927f7eabb925a0dc4071393eaf37750ec0d0436bbce66d908c60e4aa61e2bff659460d2ffe63dfadd21559651f58916720ce1d5a74f3c1cd6e82989de9fe8f603eb2353d5039a6dfe2c096f4463f5d3db9df13fbd3e0ceadc0e74840fbe0d25487237ccb87cfc05e9fbe063471755921a987f095ba80e4743719ed37b803ae907552174dc08ddca981972c3e873aa249cc75f7d7e10ef3eb061325b16d1b73c71b1c98d25f00c63c88cac3098fc1625b1a60b8f5c4a2994257469e3e6d8a5fba1672a6256e6c4099dab22dc0b0ddab93af3964c03fe057b510373865e4440bb4afc305e764e60713ab1918a0683fc1b9c9879dec29bce6100b83d9213b60ef17d85ee0c06db29dad498d51af8ca9e37de6d62411857ace202152c76a3747c7409fdf474089d469823a6b6e240c787908d71dd4529c07826af4a7e8cf17743abf39a5f34a4964a34e2cdbea2ee54e72025799cecf2592a42b8e5e0c3138c841dd97f9dfbbc7798be39dd2d9a92d2a9da7cdda78aa1092d885d755f8189d16a1fa5946806f8b4bec04aefdeac3a48736ed4ceaaa9b049254ce668203ae2054e5e0d40f277abe782f60dd131d8b6c21288dc5275175bbbaa2c00cbd233b9c30c5312e3c8a16b87135150b5f6f805b6e8b7a5c90c50ec384c9cc9113f0ec7c77d713fe556822c4e367eecf8a69b3ff00815cf11e12b8adc7643475beab74c26d3132b7ea7e8e0be3e0a8a9ec8f64d38d39d4ea13a4b57e0a5421f3df3067a50edfbac30446f0492e13823a703fbd481a9958aeb7d162b8e88001df40a37c40fd5971a3ba6dc502bfacfe4af592d69a5189e82ca3bb018e153da223ad343683e89af5612902260529aac94794538f15667de38cc2ba85e32546b25cc8664be04680321988fc8e87acb36c9559a0d0774a9d04729f74d949a4f783b77046a02a1173cb63c80807e513ac1e9e31b757be5b113e40925d7c8e265fcf4185fab2722d144eedebea33248e18802eaa820e905a6dc9ada7c85cf70bcbac82d08b96cf3da7a76485877d4f88786c56033ab95b5fa0aa7439d0cc1f97b0634ce9388b464836fa10ccd1c7fa44e7303f94f217d3678b2329d78755223db0f2d9f821f0509e5bd38e0617ea2a291efb2ede4b4d7b35043e651918100b1691c2f35026431a4edb16a1bc0f6e94e6218a53ea29581d1468683b6f3760bb7601603db013d8f861c9af59fc34d82696a89c28e21ddfc9cd142c6c10dec9c9e758c6df95eb9b6a4d8e4589ab81e239b7ef9d926ecdbf74f965c77e1fba51586f7a391093180c4c14f920a2ced7e04e82118132f657e9c11c5f8d345e99ade38b0e7687580855646e86e8d80fe87ab85287690d17f93fe696fbaccdda4ec70a60acc4eb03b1e9e42c93e3d3fca52a472562ce6af9bfc44cdc2693567e2993ce859474c01ed93c4f9825596bac5a5aca573c57a3a4177c2069cec1dfbbf57b7da81d605537f921c4392e620546780eb0d0504aff66d7005f8a925956c7a8e4168f46d66caae82baf10219887a5ffbe08383f6bf9caa8b293f49b9117063c8a69db9f9c9ae9262893900426a58754ea0fe7ac10866b9c5a2c3d505e62ac28903f051fed15829618abdcbf4e89bc5a07fdbb89bf24ba4f2fc1023d197c9c7d6f13a365975982022ae815b70a2dc15a02cfd67368c66c217f5efcfc821d44da0f1808eecc73cbf6b862c5e337fe1b8e4d07ee168489546fa5b83919e1783e16caa2441947456cf61c4ebfbbc8f7870224f44597e82118f96e0dfe156ba098fc57e79fdf61b3cfe4b08712010fb57a1bf47202b577569d50fa72386a8bd689dda3ecf7b015fd7483981864d435bb31b98db902ef3acbfd33e3104b0d3b1a7b2b19a42787663d9c08495c8773c478fcb9fa8d83d0fdb55a9e35732aa5e1de4f634f972a2889a7f9a06abc343f3f6074594a6551191f8176d59bfbf8eb57d10f86b629eb4c4767426a072426fa18ef587dfd02b9f58d8d9ba2a8b7834d3c21aac8a8fcf870bca08463eaaabe9ac040134bdd9f2390b26bf0a70c9f274b9b5c2df3f90feadad5a7c6968a398e8023600e9c62473c3bfa40f7aaec7de27e8025785bca4e2190f50181f0fc3aa76e3a213ddc328f2f20fb32139b0e5924c3fb4fd8d3050f6976e6b5f3ec9df0bbbefb6fb68d36d4a57a87b391df037760f5af0c45d020be35fd876c061f0554e93acf545a5b655812066f8855163b9dad2e187d416e95d4f7c2ab7fe41dcbccae8e5d304c5eacd7c539da163ba3f0eed2c9e6819d4e4503e881f31f30b0d65c0bda3695f6b87c1fba686978d4d9175822827bd359441d84fa5e53655730a44ad2ed6d9222d2da5a6f2665c37b3e5b0dd6c21b80c706ac20725f7c462edbe3413b0b22761806001db012e6eb630d2b1639febb14c978039ffcbc9813ac19089a684a48b46af434975396bfcf1471f5d60be6f05fe5f0feb8c420affab3b10a2602b5bc394ee81c377e52c5156b37f510e534f5f3b21d803c8c18dee33a203f8ae771c4676c4d5c0cc7f06c26e610639b95ceebf14df0f02eb773e1f57fb712f0e669d98e18431bf015fc4ee12b564f920cb924319a17193ac0dd4d5c061d7ef6d48570bf56528c5a0a27ca5e7114c8c1e772ad693346102311f9763329e453f1a5166bfe517dc7d515fccc4e461411cc7810423162e312b6efc1b41874300d56c45c7f08850dd3808dcb73bd555e7649281992de4383db6152ca9834adf195185fa1d02fc79a8441b37d55c521b1aa18b588d9c608877979763eee8c66457a3c36f63bf53d54f6de27de390da6f51b8ab555b62da92549ea604cb1df164502f932f7dcf1f2ad63e26c1a7ddc7e72caf43ec6da319b5206a2a0244a713aeef0d2f2f83052f2a910c4ccf5a31583f881841848fa58d31f04a792290a26354c6b0547d5c964aa67e2a9d400b1e46e974aaf44c7baece097244efb56cbbc83c5afe0e1453a10550da2558f94d421f96d7700c02721dff452e573f2750f82c3b2907535c5c33d2264e3f7226b6d828d7c5bffe009f91c9dfa388f642aef9528b747b0c148ad41d77a322247e5cad6a0df6fe746d0607255191a89d025572ae6d0e934eee92f76b1e9acdb892579eccb90ae5d7ca6a057bafcc959603d8027ea37c0b26573789310fabee381c34ff59617f29fdecc226d8f1550e2ebebf590c39a01797367960fcfb88ffe5083bb756c8c5cffdcbeba3e482a880396d5c7044940c51d4e8fd2a3431f5c1116949b5fa712cf637614d941cd1ee5ed94612ba19e91643ff5006c4f1b4f373ff51b3a77b371162d8790ecbda9d9302e8c388544236a6d4a04a606fdbed8b070af7cdfbe9e8b297a479c19ec3966ea61268bec76a9555c36440ef516bd8e31bdc4213de134656ca2fa15ec1b54115d8c021684dbb3af0cbff923c69c27d883ee3cc2c2b754172c3d75c8ce6fb19828713c4546cd8603a2b7a9b2538feacf57773f9e508f5dad8d9a91275b646fe6841c451413c505fb478740ef3e93078cbe7c613a9e5a4c2f7b685b1a441e5d72d5e067a1881c5d2adcabfbca7c381f7ad9b9946418b3f7dfdc1688f0c81ec0e457b9e3ccef24f53616c005df7b4aeda198ee1238462ab7cc398dd4ca676855499d2cfcf32b463c07ee91003f003e532504f6ad48c20ae952a53bbec4f1c26d400758d3a1eb21fff87222258a5625806d5d87f0569407f8af6a21b7eac967e960b1d676593a85b19c5a276b91294bacb27c4e2f00c0a6165261a64173eee7d6bba8fe62c4eac715ecd8769ecbab66e958c31536a9d7e28567f46eb59ae99beba6c4b84fde92d27387edd22feece6bb8d9041a5f322876757686f497d35e8dcdadfa57aab5f27b4f9bc89113badd30341e7e2516af5c4f42840270c647b7d3ee1bb38842690754e85ddf8a171f0c2f1ae6c423b3ad78134a962d1fa093ed9fe666002ad4eef088f15756939d159b27685e9b8677b2444f910b2fd842776f4e414b26fb5b252c3739ffa983e443a5f7ef72286cd6dbefae2862c024c7f7bd52bd6f892543d476e4d19b2054ac06bc3acc74117080a12e640b8af109f05019e66ee4638a96ab6c5a23c3095bd7b5e67f32e69b0758ac1d000bfcbacabbe578cbcac1e4d7b45bfc66f02e9518389906fed02fce9f266fc5dd52a81ed23553e3f99737272fc5576cafb7fb1796e774e6f32fffddbce571fa2d4a4da69bc5df687e20504e348637366aacb3ed0ec6d84a39f73e33c5727418878512d36bc7eb35c3075c9546169e85b46bc59e3cd429e717158aa878c3c19278bf7a364d247f8c598da90cb1b530eef0190a41114c2f20ed63bcf6543c6e518a26f474bd9fe15dc05c2e29a73707875553de67401e07e9cd5b80f7c1e15b36698fae7cf1bbe2e2d61f9eea2aba31b02aa5d06ffdccbc6217410cf82f8c1826c617aaf1602da3463a624046081c9d3ef296aa3406c0420696a240f06ee104959d0edae603bf23719d77c6c59d288b7b6127a2c26db0ebeb56a0a368778b5b35feafa80988f99df1ae7f5137405faeaab625b96b29f26768587d3d8288d6a5e065917302147b042ef9837dc09b8f70cf632ae20a30295cb1374c8010a902bad6099b7560365e5942cec986b83eebbc6077ec71a44575705f6358e1699a9779f91f20b918d7185721a7473d87ab727649ea507feb7605dafdba4aca50c9a3f92fd7bdf207e6db49a3d42b8d124559a28ffd6b51203c226033a4c0841658582008dea514fb2988f47c8ee21a80342bfe87868c3c626d909a9e35864927f4e0e63c5d5d0124ca4981d6bc7347003ebb0a81f2a89aff150679e8be04f6a7d236572452c4fc5908c48596acb9e7107b5b212bfd15213a204610d5836451c7d7b95587d310f2495274e8b8fdde35e00cecc25455b887cae8087fd937163ac4e11f347566d89e0a96b1eff362ca062b39017a4dccede2f7b4c6bea41396e3239183a59e790b862c5868af2a904ac5461717459e0c1040af10febc76b056c5a00cd7561ea5916edadfa40a2ad186d96ed5610712e85ace9ac87ac1d8e5dee55147fe9ae86d68dcb7564cdb1a87f856236b146a7a217ceb6104cd3be1a0c5bc2ad568615600cb73c6cd8a1924a42ee8875013a1ab4fef728b5742794ddaea29c71183347b5dbb8c4f89f90e4c5cd44e84dd01580796a5230cedfaad1ba993c6c4cca95320bd85d59204ef705dd9e668e42256f99141e25380bf4d956d23918a4dbadc949457dbeb0fd70d3db62f3d7274f03eb2db5328fa9865ff239bbdcc53b8c11cebbad1b9f9dca431069fe5de6604a5a79442e9eb0a919d907bc6f3dbf81fc3dfc548e8347abc4d5be717a55c1c0cde00aca5e5c632731f4782dea4d302a024a34fd16dbd64eaa8c77567fde20bdf1546316b1c6712fde914d067432a00e2ad1eba7e93c50895b7bfde2473148a35d06cbe73c136ed930bb9ac9bb014f68cfafeda6a8090af1a5e0a1621ad9f6509000d53a2900593e1e1e09a3cb4d01e7e95a32b3b67390bc10be05c87aed942f3db43bccbeda2960fd3a1bba090b25c69b1903bcccdc27d663dc23a1eadfe7e6e6c7dc1fc2fb62a94e3de8e1a6cb82677f3e78fdf14173f7ef9829ee522a4d8a592d16699a114ae6482363e5cbff0ede657e5f4a788dd6e4af3e5e80d06cab856dc137681a375f2d5bc63fa6e38b9c5a219fe1410ad8f7b82623b11c02e7c451c948263920a6b44ce0c4cee2caba8f891ebe416e8375245535c4a1d6de69965d0fdea7cd1280b8e260b5dfe1b95927489d31f8cfd9c48af4e14ad132073138c9a3ee0ac9c3d79be4b095675a09a2f228ecdb177cdc59dbd3ae08a80b789b7bef31013cab8b11e71f7b8108f7471528c6d40d57aaa4d1adfd075d9fa35cdf2429e9449198244fbd38488850ac4bce71ca2d658e7a65bbb7cf7d7ebd8d6c0776bcc1d3799fbafa2c3c79ea1b99b3e0f262aac88b5bc9b26f4e00b06cc9ff0e53bcb5e6c6d22acf02875fd3a29cc67800947633ab9945461bf7e5f39d044a50b5b6b708342a73b5517f4d4084c30e295ffe3727704b1ab4f085f1fdacb7011048d945bf1ef4454c459b39edba93a009a9cc8be96614a7ade5c38406f841bbcc01e891a8efd1ceb3a50d77ddd4bb39925f44e9e064cf623ea7e0b53e0864f88b329d5e25363c5657821acdaf9d531a98f54627428f6b45c6bae994dd35694276c91eac5f4b0ba5bae3300f0248bc27b27f323ad32e7383ba5b15e9c72e7803101c323f746aa40f61cdc0695f9d192ecef3c6852fd15b948ce345ffea9eb59ee8c4553bb195f5bda446d37f226aef14e998f2f2a2a650e176aa5b4a301fd2292d27cb3341d85a2268d77b8dc35faaf237c226b087925e5937adf4f20392f3be27805f5f6821d0037e9ad71598d222a6abd413466c2d27fcdfe032abd2de5eb9e696d8d5e3e03efbb03a7607152678a9a989e9fa9aac2b8a74a3a435ea96298131a32f1b8b8ce81c4a77c1a3460610e01d61974de21959a1db6dc89c9f58e928856e0f2ca12634f6318c185b5d941890da132cde8cc770e0767917ea457179721dee481d71b2ef69d40fa6459aa71f7e54e1dbf2985a8438d42fbdb43e07e415212858448aaf1102d1eb34844a30e92f0cd29416d9f1ca622131eb0841af138721826b9cb7a5343fada64946d921b1a045b7be69681a5a9145bed29a553d2bd40e6621f9e95bbad7438e80d6da961eb72366cc990af77ce51554f52a3f838926e56b85b082bc1e14951b0be330b028569ef1a2d44cfc7085a207806b18d7a1ef7878e5c03e37f55321591e467efc029b6b6cc56afec6dd59b31944be59138ede8bd7693b0c056a17ad0b0b7c037239ce8d2e4640523aa7e669119dfb8fc58feafca449e31a752ed7781578d5f2063aa197c53749b3c3686e69a6191d9255201038012875d5cb7dc6260cf382d1fdc19cc61e02bff2ba15de1e8e1ea755d8ee86c161d09dc9733ee426b172b7f2c66584b38198c16ad3885ab763f6a437e6f792deccf320226bd445e5c99ec6af962d2d53a7d557ef450d94d660bdf22db5eeefe760a9ba67210a10efc5f3802701785f18cd983d7acd73040b0f06aa8ea28154ea9081febebe8edeac487bdba1ca515c2d514520ae19d1be20f2a55ff8ef81e1ea1a88dcea583ee8bbb0159ff0f623e8dc153d323e7b38866946ae905446ea4e69b1a5744da86fe357043248a5051e5bbfe1494320b9eaf606b926614629ebe9fd1f93eb82a004bbfb6169249faac169db8c386d8845ca3ee86fd49d483ca01c57a82ca1316849e0d52ef96df6dcb4bf4ff05c631465f717f0eb742a3a5b07e948e7f6a67b3ae75b32e2ecaaa24b50ef9393cbbae8761fd64012b564911d4fe2ae119fd939e62b416825e1f834e523d8c86f4e584b238326f31e5551dd3f02dd438fca1ff77660d5140e303cd7f5fe342aa07b816a6f77ddace99265e0b1b8ac3289246f4832f0278902b1660d157c49d3c53609d0bc6fcf91ffe3bf7c1deca7fd265350bb58b103cf5dda1b26792926e83e6829bff90e4c4ba4bafe01e194b085513c6ab38301e3e800f8f5cd1749593930685bee7af941f7e7594a5fc6589dd3153bad851ba00d7c8ff970180d7b41ec8706c15ddf6049cacb924a2805336da6ca9809bd2eea3c2b533a577079968e9d59507e555185a60caa9cd9279d7219e1949dec8a86780d50244cc94ebac7af54513c11c3aea33c4b901472869622ee8e3d13caf435902b8fd13f885e4a887d3ac5e140706875a0aa549444cb518564b06e946de9adde57493a167d640683cc92068761643dc0621a711f5471b519c5f938035a0c51bd784d202004e29bbee812848347bdb5cf2d45922440854e3eff8de954aef3b63c4f5257b8e634f90727686e82b8087d41bea8ba52c0787f9e349b6f8ab48b0e3d86e24790f36f95ce4944cece99708f084d3e130389f61da88a2c1035cc71de8f8afeefa98b9bcf081456c07d12f96df58c1492abcfd9c9a370ac1d4f698d661c037b7aad4cbf3d0dca4fd81147f984c3cbaedb7fd045e7da3c9311b15ebe80511b2a7697ccf5054e3d41575988b7e44023e5e4641f759a1822d3c09e483a708ca07b58ff85c531ee914280476daebd52a468cfb2701194eb1ce1e469812e7146d26aca352f7f7939a57b8fc550af00266c892bf20d43fa6bed939e5ace872a818a11a58676b916bdfb7196f33ca7210a910f040134f7d3f86f5ff922f355059491f119c0f8bdf6053c668ebb8623af98a5dac57d65f2cbf454597814ef9eb558c9eb6b9f6575c9110745d0fccf3ca79fd79af3914bb8f99471231171a3c43331be76980f9a608620e99880f0171250d81c96834eb9dfbf036b2a6c04bbde2dbfbfcfa71fcc1a2d67bf36c17b482dbda2debd8daab377029dde4c3cfe869cc65acccee36c86e0c0e173baf9d0be50391efda3d745f5c3047960c1c786a89b9f31bab16cf7f810081f7e2ae248d72e71202e15c34146df345d805107e32ccdac28205a5d4d866fb79e37a4455025893092c0bee23114e226873149a40c1878813ef4a9ef4d99d9b4d61aa52cc2e6143d905c9e5a0fe7aacd91b6d9eeebd5f93ba02e83c237afdc0295d204e7b562e304387557b1769144e002d13c332745319bd6e83a76c5dc1815e3aa38e566494343aff6fc7eacad77322337b50e4234357673f035fb09ed2e6a2330eaa678b4c5f3d1da7bf4338d6a9027ac332f2cdffa6d4befdefdf9bb4d14c16e2b550f9a2d0f2b340fccec0d25c698cfb54acd5bbf050e5d7e07560f8d213f4cbe072f22741fa076b200d008ee5545ad62cd8816b680681637eff3ff1cfec72590517778b985f6692fb3f7d8924ea3661c50aaf34cd6582f16539a128042ee90c0ed586202e6f36dd299a1de425c5dd3471061795048d0797413cf3fc71653a66c8a524b854c42773ad544f2dff51a7af0f5ae3189e90a6d4a461d62f74e80f25a6844e3be54a2144906fb94f36cccd753bd5ccae996c0429ce7bdd5164b814745c5b7dad6d5bfb4380bf57f7c03e8cadb6e97d3624b17aff6b63d3eb743589546f3c36d69efa3720952ba06c8f75c28d8cf7c52159a83907c600eac776da3664191e1c4bdef40dd9ac97d787111f1d97798b90d4647a3b7b03f0736851278c189d33791e2c660c8304399c8cfb9dcac15e2117b43bc4e0450fe4b528b29e4b26caf7793940a9d8baf8b0d9b26697f81aefd1cdcfe7cf0897d91f719cdb10aab00d36595de81c9eea7e6433646d436343aaf7974c75220ee86b200937ab011275cfa03daae5e029f45f6fcc623a61434a32e5e8e295d2d3ef5fbe15b7feda6cd5cf31ddcf0e4733e7375a88a84b097105ea61912e616466539394b68d8b58cd', '5d8814abc34765f211ff763f50be00222780f48832dd0ec68d02c1c3fa49e0ac');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 46, 'memory/10', 2, 'memory.edited_delta', 1, '2026-12-25T15:51:52.967634Z', 'connection', '2', 'B', 'ec3eef33c8516fb97e2eb9fe704beec0', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"d4dca7c7a31ac868c8a436c16996d70e","created_at":"2026-12-25T15:51:52.967630Z","kind":"note","memory":10,"revision":2,"scope":"project"}', '\xb518d20371f08539cd7301e2ea0f6554eb701e50b116ac21bc3441a1b8c48dc5a941c8adaf5a6ce1e7b0960146a80884e3e013f37a4f8e17587161b31e4d2efe0bdfd2dbc0043f01a323d626d24e5c21c8d2912d37257588b0b9d4cf945c276753009f389f574de0b4e1e064530ed3ed6c4aad43877997954e0ebe4c6a4ec8c1fb2d410a3f0540af21c3b3c5b6fe1ba936f4a5b75ed9ad93008e03c3bf7f46b052fadacd7badbc91426dfefe0cb83e12a93b7aceec70a20f5dfb2ea91eab29e57b4dfb690cabdb42da45932b86efdb', '611922f7e40e50913a5c293f8b1735b625146aa7ccae4059a43f07d27b72562f');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 47, 'memory/10', 3, 'memory.pinned_delta', 1, '2026-12-25T15:51:52.967635Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"d4dca7c7a31ac868c8a436c16996d70e","created_at":"2026-12-25T15:51:52.967630Z","kind":"note","memory":10,"pinned_by":"member","revision":3,"scope":"project"}', '\x4cce40e5ce91c86bf1892432058413c415da9146aec7f736351f7a79e359e2220a7571715a735fa3626974721fb649b9c11469e9f9c7d747c6cd89b420f438ca8728d26abc601dbf6dbb31e82c5b7dc794fe908a7a9a70394e724be46059589459d16333d4339088d978384a1bffa9ab46ca1a6dd0ce8cfdfb988d8027f43ca36afdccdc94bf742fba55e87d2c1b824d6955c23ef5328cda4138adae9bccd68c', '435a9be2616f892b0c20b1f6f98662f0f50af9eeab36034daea495c46ae6a1f1');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 48, 'memory/10', 4, 'memory.unpinned_delta', 1, '2026-12-25T15:51:52.967636Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"d4dca7c7a31ac868c8a436c16996d70e","created_at":"2026-12-25T15:51:52.967630Z","kind":"note","memory":10,"revision":4,"scope":"project"}', '\xd282213f3c14187ba756a55129df7b6996a6934db2b07462ca1111fc1a3f8e90c72ecaaa5fec5b1b00cdbf33d2f8a08ad499cdddd0ee859ded30ac672895a58410b7f2ab13b9c93455f7f64370db07734514017530fafd80af6f0fe71c533198ae294de47e2ed7ae603ecb73b8d3ba96df5123ea65940e4f27b3ef3544f29025d85ac033f02cc3441d9827e815719f590c561e1637f98a838cc202625f7822cf', '171bc7095d8d73db4b81acb453c0660f5ec34ef5023977796179d843b5a68755');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 49, 'memory/10', 5, 'memory.retired_delta', 1, '2026-12-25T15:51:52.967637Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"d4dca7c7a31ac868c8a436c16996d70e","created_at":"2026-12-25T15:51:52.967630Z","kind":"note","memory":10,"retired_at":"2026-12-25T15:51:52.967637Z","revision":5,"scope":"project"}', '\x0d3530bf9db04b95d278116f3f4ead84290cc0ebfcd6fbdb2650b062b68a5413e25e7c9ae6b11da1c427a0f5d5348e383aed3087d6db6c722ebc8c94d3ba28e8815c164956ced1fb0015c28ff718ba0d9b10431c0bc383ff9269a273c4dacbd2839f8f9614c0c608b77bee623bcf8a0d5d2603ee03339005dbb79f0dc11ce2530ee361f0dc092a394cc55079bb2493909d6377426094582e8d4b73694e51d4343eef9b1fd8536be78869f7d141571e0a4737b30898fc5d1b37c5a15ad0cc7e1e', '7bb1eef54b0f4439c6255cd5a318240fd9444816f9b1914c99d9b42a7c1d1b60');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 50, 'memory/10', 6, 'memory.revived_delta', 1, '2026-12-25T15:51:52.967638Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"d4dca7c7a31ac868c8a436c16996d70e","created_at":"2026-12-25T15:51:52.967630Z","kind":"note","memory":10,"revision":6,"scope":"project"}', '\x28f3e0d0c51686facced3d43e7a4e1d047616afc5380b1ccae4a9c3ef980e3af46c4886e06f3d5e857a117ffdbbeb21e0f28aba80cf8daf0f3715f473ee96bc81dd9a327c1546cd032c40ffd303b7cf94313f388c2ad570d2601a28e9fce5dc3e86aa4db2836bc8784e7427cccaece244dfbeb83bcf54eecc98aa1cbc960851fcaf9de60d45e799acebdf476fda5a46fb9f2c6f6bb3ec9be2312a5db6ca23167', 'a7446eacea87875ab50b449914a1a5521b8ac7d27bf15b432d5b1027f3dbd85c');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 51, 'memory/11', 1, 'memory.created', 1, '2026-12-25T15:51:52.967642Z', 'connection', '2', 'B', '7e5b7938f2e44aff705b8fda5a42c680', '{"agent_access":true,"changed":[],"claim":"aa6dac7b7b92b8e7fd73a32d2a04a9cd","created_at":"2026-12-25T15:51:52.967642Z","kind":"note","memory":11,"pinned_by":"agent","revision":1,"scope":"project"}', '\x64cc9d4f7c67981e8a78f0d5d6fad18dde4012dfa62709a5012ba2c255cadb057b5e10f6c06fc08903107d27afa03cb49451b8cb557f66b7c8496fa580bb1f39e25e497d175d1600cd75289fbd533c7ba88727f323d551e1c3fbda48c12fb5cdcb0c3870428866657a76e172d533a2fee913eb49a29df8d72c044b421aea900abf70ed907d73532c2d3b0e51fa7bcb2878a55f0c20646892a60b0b437648b42fbdd684f356c7cfdbe1cff5d982f7eee46e4779da9bc14aff45bea787fd29f3ece9dc26ac73bd2a6332550b5a619c3a0281', '83c0aeee55ca9fa3bcd914f28815c7b04122abe2a83650629839ce911ae45ce6');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 52, 'memory/10', 7, 'memory.superseded_delta', 1, '2026-12-25T15:51:52.967642Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"d4dca7c7a31ac868c8a436c16996d70e","created_at":"2026-12-25T15:51:52.967630Z","kind":"note","memory":10,"retired_at":"2026-12-25T15:51:52.967642Z","revision":7,"scope":"project","superseded_by":11}', '\x9977c293ddab7386c2c978dd3453bfcb3272e271da1408ec35ff815c6f58961c91d84d05c0721088a623eae6a21070f397fe43f02c39c7836daad8f19b433f86b4c98f2e82e5c639ee8ee3a0dd3bcf40853e0c655bf2a144db013df198d3a7e462392d84d37a72d8962778473d48d5f67a1f08a399f1a98b5d4b3028878e9672eb29b81865fbd6fefcfb04c393a7e0fb30467bab022f4b54b3c808efb36bb75a', 'cf57773ef557e19fe76e3b10b614eb5ac7fa23d5279b3f6321257fd8c78822be');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 53, 'connection/5', 1, 'connection.created', 1, '2026-12-25T15:51:52.967643Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"connection":5,"expires_at":"2027-03-25T15:51:52.967643Z","global_access":"none","mode":"write","name":"F"}', '\x2a3c33fe7edbe6c9a36391c600f13574f60d7269af4b6e78fd5f729771756b3528bec0c3032a5e9141483910c6594af13c3f61a0a410ab53a2c3d5a4152670a33656d3bd775c0d9c8a2d30d4c00138d6df8f836dc7c8318d38335047dc', '2c2d12e4fed984e62f441ac7a5e12206abc5e90f78ce93da5b78ffcafd8fa7e0');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 54, 'connection/5', 2, 'connection.extended', 1, '2026-12-25T15:51:52.967644Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{"expires_at":"2027-12-25T15:51:52.967644Z"}', NULL, '3e150d98ffb7b1f34dc51e481f488d29d0350ba20fe12a6f500ed3769054a985');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 55, 'connection/5', 3, 'connection.rotated', 1, '2026-12-25T15:51:52.967645Z', 'web', '560dbb37c94948d4', 'owner', NULL, '{}', NULL, '911411e10882403055d51fe01a0a45889e92e23b082719a1b41d9420f2b9ca4f');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 56, 'account', 2, 'account.role_changed', 1, '2026-12-25T15:51:52.967646Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, '2e01ea7f65eb5af2f292905ff2b1de183ff0d6488010c08918bc0d0403d2426d');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 57, 'account', 3, 'account.membership_changed', 1, '2026-12-25T15:51:52.967647Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, '12f323c13aad7994d52f177ef001d76e0d9346cc1c74a3b2895e22704ccd393b');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 58, 'account', 4, 'account.disabled', 1, '2026-12-25T15:51:52.967648Z', 'cli', '', 'cli', NULL, '{}', NULL, 'ed52a1c4d1fa76f2434eb7a72c6f684f68726fd7f66be6b1b76cf86cf4d2a4a1');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 59, 'account', 5, 'account.enabled', 1, '2026-12-25T15:51:52.967649Z', 'cli', '', 'cli', NULL, '{}', NULL, '8be0fbe6debfd9b7cf043623fe8ebcfe806dc8088889bc3c44064945d302f148');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 60, 'account', 6, 'account.password_reset', 1, '2026-12-25T15:51:52.967650Z', 'cli', '', 'cli', NULL, '{}', NULL, '67633ccb09f7d6a5c2652d933c48a17740b51e82ed2ed79616d75d322a518810');
INSERT INTO public.events VALUES ('560dbb37c94948d4', 61, 'account', 7, 'account.password_changed', 1, '2026-12-25T15:51:52.967650Z', 'cli', '', 'cli', NULL, '{}', NULL, '2178f0c6bb461984984ee4ed1b0e62ed315bb1ef1915833ef5a0612a9e39d519');
INSERT INTO public.events VALUES ('838085fdac9902c3', 1, 'account', 1, 'account.created', 1, '2026-12-25T15:51:52.967547Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, '1a84220bf7b4ba2d54864f9443a481294d940c9dee38ffef5191d7fdce94ee6e');
INSERT INTO public.events VALUES ('838085fdac9902c3', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T15:51:52.967552Z', 'web', '838085fdac9902c3', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T15:51:52.967552Z","global_access":"none","mode":"write","name":"D"}', '\x96d1be04911ab2ce61d4aae1f9416db2f328428064efc2739910169388c8428188e0bb1e0b3a6d50082ce8c75fabe4677d2a3dae393c60543b2a1b', '7a50731f0e3889eded13d5124d75105437f9345e39114dea4bace376ade68d87');
INSERT INTO public.installation VALUES ('42c3968cf7c3ad9ece7a41cf7abdfcba6f06ffd215f2f2ac698da9ba18111cfb');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.migrations VALUES (4);
INSERT INTO public.migrations VALUES (5);
INSERT INTO public.view_audience VALUES (131045619304662, 11, 2, 3, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 12, 2, 4, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 13, 2, 5, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 14, 2, 6, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 15, 2, 7, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 17, 3, 2, '[[16,"91dfb93dd93e233354711b551423de83"]]');
INSERT INTO public.view_audience VALUES (131045619304662, 23, 5, 2, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 28, 7, 3, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 29, 7, 4, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 31, 7, 6, NULL);
INSERT INTO public.view_audience VALUES (131045619304662, 32, 7, 7, NULL);
INSERT INTO public.view_current VALUES (131045619304662, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T15:51:52.967557Z', '2026-12-25T15:51:52.967567Z', false, false, 4, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T15:51:52.967568Z', '2026-12-25T15:51:52.967572Z', false, false, 7, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T15:51:52.967580Z', '2026-12-25T15:51:52.967590Z', false, false, 3, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T15:51:52.967589Z', '2026-12-25T15:51:52.967589Z', true, false, 2, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T15:51:52.967591Z', '2026-12-25T15:51:52.967591Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}', '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 7, 'web', 'owner', '2026-12-25T15:51:52.967593Z', '2026-12-25T15:51:52.967610Z', false, false, 11, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 9, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T15:51:52.967626Z', '2026-12-25T15:51:52.967626Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 8, 'project', 'weekly-report', 'short', 'note', 'Title', '每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T15:51:52.967614Z', '2026-12-25T15:51:52.967626Z', false, false, 7, NULL, 'weekly report', NULL, '2026-12-25T15:51:52.967626Z', '', 9);
INSERT INTO public.view_current VALUES (131045619304662, 11, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T15:51:52.967642Z', '2026-12-25T15:51:52.967642Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL);
INSERT INTO public.view_current VALUES (131045619304662, 10, 'project', 'weekly-report', 'lengthy', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T15:51:52.967630Z', '2026-12-25T15:51:52.967642Z', false, false, 7, NULL, 'weekly report', NULL, '2026-12-25T15:51:52.967642Z', '', 11);
INSERT INTO public.view_history VALUES (131045619304662, 5, 1, 1, 'memory.created', '2026-12-25T15:51:52.967557Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 6, 1, 2, 'memory.revised', '2026-12-25T15:51:52.967562Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 7, 1, 3, 'memory.appended', '2026-12-25T15:51:52.967566Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 8, 1, 4, 'memory.restored', '2026-12-25T15:51:52.967567Z', 'web', '560dbb37c94948d4', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 9, 2, 1, 'memory.created', '2026-12-25T15:51:52.967568Z', 'web', '560dbb37c94948d4', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 10, 2, 2, 'memory.note_edited', '2026-12-25T15:51:52.967569Z', 'web', '560dbb37c94948d4', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 11, 2, 3, 'memory.converted', '2026-12-25T15:51:52.967570Z', 'web', '560dbb37c94948d4', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 12, 2, 4, 'memory.access_changed', '2026-12-25T15:51:52.967571Z', 'web', '560dbb37c94948d4', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 13, 2, 5, 'memory.moved', '2026-12-25T15:51:52.967572Z', 'web', '560dbb37c94948d4', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 14, 2, 6, 'memory.archived', '2026-12-25T15:51:52.967573Z', 'web', '560dbb37c94948d4', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 15, 2, 7, 'memory.unarchived', '2026-12-25T15:51:52.967574Z', 'web', '560dbb37c94948d4', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 17, 3, 2, 'memory.erased', '2026-12-25T15:51:52.967579Z', 'web', '560dbb37c94948d4', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 18, 4, 1, 'memory.created', '2026-12-25T15:51:52.967580Z', 'web', '560dbb37c94948d4', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 19, 4, 2, 'memory.revised', '2026-12-25T15:51:52.967585Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 20, 5, 1, 'memory.created', '2026-12-25T15:51:52.967589Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 22, 4, 3, 'memory.reverted', '2026-12-25T15:51:52.967590Z', 'web', '560dbb37c94948d4', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3);
INSERT INTO public.view_history VALUES (131045619304662, 23, 5, 2, 'memory.archived', '2026-12-25T15:51:52.967590Z', 'web', '560dbb37c94948d4', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3);
INSERT INTO public.view_history VALUES (131045619304662, 24, 6, 1, 'memory.created', '2026-12-25T15:51:52.967591Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 26, 7, 1, 'memory.created', '2026-12-25T15:51:52.967593Z', 'web', '560dbb37c94948d4', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 27, 7, 2, 'memory.note_edited', '2026-12-25T15:51:52.967594Z', 'web', '560dbb37c94948d4', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 28, 7, 3, 'memory.converted', '2026-12-25T15:51:52.967595Z', 'web', '560dbb37c94948d4', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 29, 7, 4, 'memory.access_changed', '2026-12-25T15:51:52.967596Z', 'web', '560dbb37c94948d4', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 30, 7, 5, 'memory.moved', '2026-12-25T15:51:52.967597Z', 'web', '560dbb37c94948d4', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 31, 7, 6, 'memory.archived', '2026-12-25T15:51:52.967598Z', 'web', '560dbb37c94948d4', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 32, 7, 7, 'memory.unarchived', '2026-12-25T15:51:52.967599Z', 'web', '560dbb37c94948d4', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 33, 7, 8, 'memory.restored', '2026-12-25T15:51:52.967600Z', 'web', '560dbb37c94948d4', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 34, 7, 9, 'memory.appended', '2026-12-25T15:51:52.967605Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 35, 7, 10, 'memory.revised', '2026-12-25T15:51:52.967609Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 36, 7, 11, 'memory.reverted', '2026-12-25T15:51:52.967610Z', 'web', '560dbb37c94948d4', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 4, 4);
INSERT INTO public.view_history VALUES (131045619304662, 37, 8, 1, 'memory.created', '2026-12-25T15:51:52.967614Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'keywords', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 38, 8, 2, 'memory.edited', '2026-12-25T15:51:52.967618Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 39, 8, 3, 'memory.pinned', '2026-12-25T15:51:52.967619Z', 'web', '560dbb37c94948d4', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 40, 8, 4, 'memory.unpinned', '2026-12-25T15:51:52.967620Z', 'web', '560dbb37c94948d4', 'owner', 4, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 41, 8, 5, 'memory.retired', '2026-12-25T15:51:52.967621Z', 'web', '560dbb37c94948d4', 'owner', 5, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 42, 8, 6, 'memory.revived', '2026-12-25T15:51:52.967622Z', 'web', '560dbb37c94948d4', 'owner', 6, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 43, 9, 1, 'memory.created', '2026-12-25T15:51:52.967626Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 44, 8, 7, 'memory.superseded', '2026-12-25T15:51:52.967626Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 45, 10, 1, 'memory.created', '2026-12-25T15:51:52.967630Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'keywords', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 46, 10, 2, 'memory.edited', '2026-12-25T15:51:52.967634Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 47, 10, 3, 'memory.pinned', '2026-12-25T15:51:52.967635Z', 'web', '560dbb37c94948d4', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 48, 10, 4, 'memory.unpinned', '2026-12-25T15:51:52.967636Z', 'web', '560dbb37c94948d4', 'owner', 4, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 49, 10, 5, 'memory.retired', '2026-12-25T15:51:52.967637Z', 'web', '560dbb37c94948d4', 'owner', 5, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 50, 10, 6, 'memory.revived', '2026-12-25T15:51:52.967638Z', 'web', '560dbb37c94948d4', 'owner', 6, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 51, 11, 1, 'memory.created', '2026-12-25T15:51:52.967642Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (131045619304662, 52, 10, 7, 'memory.superseded', '2026-12-25T15:51:52.967642Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL);
INSERT INTO public.view_search VALUES (131045619304662, 1, 8, 'project', 'weekly-report', '\x010000000000000008000000000000008f39834d77630600a2d898eb779948fa3aefc7130824afd8000000001e00000004040100', '\x6a44fc043f11a911483e4004', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872');
INSERT INTO public.view_search VALUES (131045619304662, 2, 15, 'global', NULL, '\x02000000000000000f000000000000009439834d776306009faedbc74b5f5dff1c45e15b19c750d2000000001c00000000000100', '\x6a44fc043f11a91142bff719', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a');
INSERT INTO public.view_search VALUES (131045619304662, 4, 22, 'project', 'other-project', '\x04000000000000001600000000000000a639834d776306008e531e164e3f02020653350ecbeb60ab000000001c00000000000100', '\x6a44fc043f11a911', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a009f538765');
INSERT INTO public.view_search VALUES (131045619304662, 5, 23, 'project', 'other-project', '\x05000000000000001700000000000000a539834d776306007e95c85bbaba9dd5113146478b89f08a000000001c00000000000101', '\x6a44fc043f11a9118e3f9413', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520', '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b');
INSERT INTO public.view_search VALUES (131045619304662, 6, 24, 'private', NULL, '\x06000000000000001800000000000000a739834d7763060050b6c3a892c79a3a3c2f4119b184af67000000001600000000000000', '\xc3d9a913', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', '\x', '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b');
INSERT INTO public.view_search VALUES (131045619304662, 7, 36, 'project', 'weekly-report', '\x07000000000000002400000000000000ba39834d77630600f98465f4d7cd9710e06abfcee3fccdb500000000102f000000000100', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e893082df57207', '\x71055a38dcb20955075ba8c8b068d50748b068b4654e0749a969f461c40768e171cc65648166a1214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a165ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c652031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000');
INSERT INTO public.view_search VALUES (131045619304662, 9, 43, 'project', 'weekly-report', '\x09000000000000002b00000000000000ca39834d77630600ad2f7b61533c8ff77ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a9111412e511770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (131045619304662, 8, 44, 'project', 'weekly-report', '\x08000000000000002c00000000000000ca39834d77630600d192ce4a98d06118ab0955ab0313690c090000005e00000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee85181412e511', '\x0000000000000000000200020000000001000003000200000000000100000000000001040000080000000000000000000000000800000000000000080200000000000000000000000000000004800000000000040000000000000002080000000080000000000000000008000000000002000000000400000000000000000000', '\x7469746c65207765656b6c79207265706f727420e3808220', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a00cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (131045619304662, 11, 51, 'project', 'weekly-report', '\x0b000000000000003300000000000000da39834d77630600a6309fe07e6868fc7ecb681aaa124173000000002600000000090100', '\x6a44fc043f11a91129536018770d6219', '\x0000000000000000000200000000000000000000000000000000000000000000000001000000000000000000000000000000000800000000000000080200000000000000000000000000000000000000000000800000000000000000000000000080000000000000000008000000000000000000000000000000000000000000', '\x7469746c6520e3808220', '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230');
INSERT INTO public.view_search VALUES (131045619304662, 10, 52, 'project', 'weekly-report', '\x0a000000000000003400000000000000da39834d776306005b87c011673987a0b89286cee608a6390b000000562f000000070100', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee8518f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e8930829536018', '\x71055a38dcb20955075ba8cab068d50749b068b7654e0749a969f461c40768e171cc65648166a9214463648122e1a35435728b2ea1a752072289a3a9c73055a28d9ba885106d928c8b028d5075ca0c9bc695507c8b068f4614c0768a1e5ee61448b64a121c465644172a1a57425668b22e1a354056289a2a1953805228d93a18', '\x7469746c65207765656b6c79207265706f72742031203a202c20e38082203220332034203520362037203820392031302031312031322031332031342031352031362031372031382031392032302032312032322032332032342032352032362032372032382032392033302033312033322033332033342033352033362033372033382033392034302034312034322034332034342034352034362034372034382034392035302035312035322035332035342035352035362035372035382035392036302036312036322036332036342036352036362036372036382036392037302037312037322037332037342037352037362037372037382037392038302038312038322038332038342038352038362038372038382038392039302039312039322039332039342039352039362039372039382039392031303020313031203130322031303320313034203130352031303620313037203130382031303920313130203131312031313220313133203131342031313520313136203131372031313820313139203132302031323120313232203132332031323420313235203132362031323720313238203132392031333020313331203133322031333320313334203133352031333620313337203133382031333920313430203134312031343220313433203134342031343520313436203134372031343820313439203135302031353120313532203135332031353420313535203135362031353720313538203135392031363020313631203136322031363320313634203136352031363620313637203136382031363920313730203137312031373220313733203137342031373520313736203137372031373820313739203138302031383120313832203138332031383420313835203138362031383720313838203138392031393020313931203139322031393320313934203139352031393620313937203139382031393920323030203230312032303220323033203230342032303520323036203230372032303820323039203231302032313120323132203231332032313420323135203231362032313720323138203231392032323020323231203232322032323320323234203232352032323620323237203232382032323920323330203233312032333220323333203233342032333520323336203233372032333820323339203234302032343120323432203234332032343420323435203234362032343720323438203234392032353020323531203235322032353320323534203235352032353620323537203235382032353920323630203236312032363220323633203236342032363520323636203236372032363820323639203237302032373120323732203237332032373420323735203237362032373720323738203237392032383020323831203238322032383320323834203238352032383620323837203238382032383920323930203239312032393220323933203239342032393520323936203239372032393820323939203330302033303120333032203330332033303420333035203330362033303720333038203330392033313020333131203331322033313320333134203331352033313620333137203331382033313920333230203332312033323220333233203332342033323520333236203332372033323820333239203333302033333120333332203333332033333420333335203333362033333720333338203333392033343020', '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000cf6b6854db56a44e6854a5620230');
INSERT INTO public.view_search VALUES (131045619304662, 3, 17, NULL, NULL, '\x03000000000000001100000000000000000000000000000000000000000000000000000000000000000000000000000000000000', NULL, NULL, NULL, NULL);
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
CREATE INDEX submissions_by_expiry ON public.submissions USING btree (expires_at);
CREATE INDEX view_audience_lookup ON public.view_audience USING btree (id, generation);
CREATE INDEX view_current_lookup ON public.view_current USING btree (memory_key, project_key, generation);
CREATE INDEX view_history_lookup ON public.view_history USING btree (id, generation, version);
CREATE INDEX view_search_lookup ON public.view_search USING btree (generation, seq);
CREATE TRIGGER events_refuse_rewriting BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_rewriting();
