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
INSERT INTO public.accounts VALUES ('1f48df0b8604536a', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\xb6dc951c85ccc69f2d51d87ed3a731a2c3dd276a2e4e0039f5597248207fd58e', 2, '80cbeb15ca6da7a64caec227c12fe3452460e8adb8f9d2bf61dff64c6761e120', '2026-12-25T12:16:13.970955Z', 0, 0, 74044582045336, 'current:1 history:1 search:1/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('63d14ac53b39f935', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T12:16:13.971018Z', 'cli', '\xf9ee73b0f7f4b78258b5a24581605a2e546fe8257907c0b7e661bea6ea3a0816', 42, '23844b8ccdf7020ef73f45e13e2d6c25907d15e5ea59a2d5cdd428528d0f88e6', '2026-12-25T12:16:13.971018Z', 7, 6, 92468456257193, 'current:1 history:1 search:1/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0', 'owner', '$argon2id$v=19$m=8,t=1,p=1$9+rxgsZAuhlQYWyGgNicAA$Sv5IjBm/5LyOcePABmYHIBJQNWa2dEwq49c6hn4MRT8');
INSERT INTO public.claims VALUES ('63d14ac53b39f935', '2da1c9bdcf429e20d95eef8b741a9987', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', 'a0573e6e17011baf640ca78100db89b6', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', '107e098bc660d09222ca716fd3e0b6ee', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', '029fa6b6c13c522a261fecf6b9d7c95d', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', 'ad4e2b7a42bc42dae19863adca612d07', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', 'bf23139c4cdfc08c475684130669c645', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', 'bdc61d33ab122099bd3c5a26f74fbe49', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', '9baf6f6d2e206ca3663fb98eb4f1d897', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', '9b72d6b45fb7376027073bcda1c85467', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', 'a9e49adefea24dfacbf58888037c4435', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('63d14ac53b39f935', 'd8171f2f978c6cd75385c72b0402d6ea', 7, 7, true, 36);
INSERT INTO public.connection_use VALUES ('63d14ac53b39f935', 1, '2026-12-25T12:16:13.970958Z', 29970016, 1);
INSERT INTO public.connection_use VALUES ('63d14ac53b39f935', 2, '2026-12-25T12:16:13.970963Z', 29970016, 1);
INSERT INTO public.connection_use VALUES ('63d14ac53b39f935', 3, '2026-12-25T12:16:13.970986Z', 29970016, 1);
INSERT INTO public.connection_use VALUES ('63d14ac53b39f935', 4, '2026-12-25T12:16:13.971006Z', 29970016, 1);
INSERT INTO public.connections VALUES ('63d14ac53b39f935', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-25T12:16:13.970995Z', '2027-03-25T12:16:13.970995Z', NULL, '9961', '627a0725404e463ed2925fb31ce0a31b07fa759bc31b7c0c11f467cdb10973c8');
INSERT INTO public.connections VALUES ('63d14ac53b39f935', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T12:16:13.970952Z', '2027-03-25T12:16:13.970952Z', NULL, '7903', '73e0614e94ed1ed02ae9d854e377764f9c99c477fbcb94df9f4605c0297795e5');
INSERT INTO public.connections VALUES ('1f48df0b8604536a', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T12:16:13.970955Z', '2027-03-25T12:16:13.970955Z', NULL, 'c215', '9b05bdf5ac74550e5630ab856d71cb0ae7d4707d5d7a82bcf19b8e9cede162ef');
INSERT INTO public.connections VALUES ('63d14ac53b39f935', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T12:16:13.970953Z', '2027-03-25T12:16:13.970953Z', NULL, '34b0', 'db34fb759b43d1a8ee404c0f502dc1e5692be43c87c5a8fe613d4b331a730fdf');
INSERT INTO public.connections VALUES ('63d14ac53b39f935', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T12:16:13.970954Z', '2027-03-25T12:16:13.970954Z', '2026-12-25T12:16:13.970993Z', 'fed9', 'ffeed92fdb78a40f64a77b4a597b9461ab5cf737445fe3dae84e646d76de8f90');
INSERT INTO public.data_keys VALUES ('1f48df0b8604536a', 'connection/1', '\x1a9464fb918a44f470428072bcb72269cce672772033e20bf5eab1af1a1a642d');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'connection/1', '\x377893cf9d0b36e86d18b7338d204ca890fe698f2fd16586b62749d9f73056e6');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'connection/2', '\x1bbae6e021b0603417b1d21c179cbf4cdac285918d1b4492c8d5a46e8e491568');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'connection/3', '\xc255b9652175031c70630f712e4b3f85d7ffa358a9367723d4936b874e9d7142');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'connection/4', '\xd9050bc9eb5c2719356fd3b9861220b8b32eefa81e0ca81455fd2eeee0f8ef03');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'memory/1', '\x5af4eadb31d1d36a121227246bf0f61105e5a9e80d81ee3fc956e7e1d0e561de');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'memory/2', '\xc5ec4c2037ceb00a8c4ed2faa212e2843ee591d02b993a5e5d4c21a3b2c68765');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'memory/4', '\x4c2ed46133b2f82cdf09f3adeff6d3834dc37f913bee73b1163e139fbe6f8669');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'memory/5', '\x4141edaba16a64237ff621236c9a5679e2a53c12b477676e882ae9c16e921286');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'memory/6', '\x737c912ecca3ee31fbc5b424db3b58577e616913757d0b9e2c7798487f351a85');
INSERT INTO public.data_keys VALUES ('63d14ac53b39f935', 'memory/7', '\x4ce1262a6c7180ec9b73ec6aa2670488f3f489bddbecbf737a457dae0bc917f5');
INSERT INTO public.events VALUES ('1f48df0b8604536a', 1, 'account', 1, 'account.created', 1, '2026-12-25T12:16:13.970950Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, '3b9a327c325a7f8e8c56fc1dff65d45f7fe9745d1102d552933c6c061a60cfa2');
INSERT INTO public.events VALUES ('1f48df0b8604536a', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T12:16:13.970955Z', 'web', '1f48df0b8604536a', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T12:16:13.970955Z","global_access":"none","mode":"write","name":"D"}', '\x392e32d0a4c13e220a3048f1706428e93727a44521da9cdd9e7c47e72ce93534b30231151b92a229b30ad5fcf9d9f8ad571d21156b32df63c63cd5', '80cbeb15ca6da7a64caec227c12fe3452460e8adb8f9d2bf61dff64c6761e120');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 1, 'account', 1, 'account.created', 1, '2026-12-25T12:16:13.970948Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, '5ae5927d68f22a5bae84524fe8c3e68b2cbac65823c061ac0f588754fddcb042');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T12:16:13.970952Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T12:16:13.970952Z","global_access":"none","mode":"write","name":"A"}', '\x580c8dcfbb445823d16ef271ac946be1bacc7be88d779f06c72924b4f1a69122e4e048c4f766e75693cbe4fe73454e6dd3446cd69f8e1503094ffb', 'f5d83218dd0e84b6895e8761e54106d944b09422678b9d1f362ed9b96f90a9f4');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T12:16:13.970953Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T12:16:13.970953Z","global_access":"none","mode":"write","name":"B"}', '\x8476a76763ffdc4143f0e221710731d054de1a5895ff5838ba4323c0319dd85431609cb5f7ed2a4baa0cfd448d561aa48adba5e02183b56a4d19a9', '4a62e26227c455d0ac10f15105c0604619d1169371d42ffcfefbc3f6d4c67115');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T12:16:13.970954Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T12:16:13.970954Z","global_access":"none","mode":"write","name":"C"}', '\xbc34a6964e2f5a272c0c1e3f5831d69f358ca39dce6257d6753cd17f4c879ab4de650fd182bcb3b2c7a4fbd657af68f54d1864d261188d6ef9c6b4', '446ccd7befcf50c3bb0d3b1f8dafe68c1f45358c5c7cb5b789ad7f87c63d2786');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T12:16:13.970960Z', 'connection', '1', 'A', '1f18495e286beed4cb42f4eaee2d15e7', '{"agent_access":true,"changed":[],"claim":"2da1c9bdcf429e20d95eef8b741a9987","created_at":"2026-12-25T12:16:13.970960Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\xfc728d56426ba91426d5ea59f9d9a2371499578bfba4546563d063db340d59b4d4ed300ce0c87a3b6d2d0505839f4baeb468a5989be9937eeda041af1041c54bfcdd0127f981a967cb0b56cdd6a0c1c65bb6670c709a815fc878b7bc5186fc0b44e25b45764685b9a6bcecd5ce482841c67444981e035488c0a504fb083aec122994abd7a8d9f22e0bdab9972e64a71b1071232698ec2dd2e448459447501d665723091697859960fd69e495eb5d362a49182b95f13d881172aa0fb8', '1917233e1da5f22eba58833758220664abcf63ba6db0feb8f7ab2e7e826d422a');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T12:16:13.970965Z', 'connection', '2', 'B', '04d24b53d32d53c8e69e0a8ec4799c54', '{"agent_access":true,"changed":["body"],"claim":"2da1c9bdcf429e20d95eef8b741a9987","created_at":"2026-12-25T12:16:13.970960Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\xf162762a0d8bb7c55db7c2cb3f7814411ba18ef198f59054643850a05f639539425a67def5c7d70dd0064d05ddac3b7af1599e9aa5bb745727d3414ae56cc46e85bca92e5e82e9ff74967df454da05c410e9f7e82aa28aa51c44b5daf24c425f02dd346a034be2b29c2df4a6f3c47f166d253855f1b6d9599066d34eabd10dcfd9d95d008021ddc8284ffb0786172c9e07acd7c4d08f004ff9f5837f1a5d3ed18a2f633864254107a4535819a33b144a41963318d1eadfbbb1be0076', '7268cc010a9497637565f45c42084ea3c52d2afae73375a99f63858fafa088e0');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T12:16:13.970969Z', 'connection', '1', 'A', '4ff140d87fc01997b38653c3e0b51eee', '{"agent_access":true,"changed":["body"],"claim":"2da1c9bdcf429e20d95eef8b741a9987","created_at":"2026-12-25T12:16:13.970960Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\xd66603faa8dd86d7d7bda257911c67e95c82256e9386324c1918ab5e1d3bbdf885e10b1e841e7c25568cfb4e947b9d8cbc5156d8fbc1e19b73310debf2ebb476a6df175f5cb690c75f84e6b4fad50ddb26f7550eaebf10a638c5091f04a7ff92a4c2c5056775cd7648673e8ec9be5b71fce66b81e055d92c1ee5544328af372fdb0c031402a795853b8b4807628b7e3a25964904b0b099793496b3116f1981b839c04af5adbffab0b3348dca60216f36ec3b05d1a24d21152c901eb2fd3dbd0de76bf9767674f66ee9d52d', 'f8fa18137ef9c6edb7a492f90f823a17e83480ede751f446f7771842057dea6f');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T12:16:13.970970Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"2da1c9bdcf429e20d95eef8b741a9987","created_at":"2026-12-25T12:16:13.970960Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\xac969c93361faca8a5d024ba2cfcdb0fcce24a66b6fd27c6a0150cf17bb98fa0abb44de2a0c6f10351627d2a4f09846c34f04ea537d46bc8d0fba784c39b1b8dee5e3f8f9deba35dfb79ba856d5356c1c5d173e6058406ddbd3fefb5999efab4fa90e9ea1121d939e662b89e89ddb1c0bf9af5368fc48dbfba086857083f32a61a700ec9ad9dce805374523dc46d507e6669a7f231a25d1181781f567a45', 'fbb1925cac1bc8974b60c563fc2f7a0c57ea52d30b9356d552d7f05e097f45dd');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T12:16:13.970971Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"a0573e6e17011baf640ca78100db89b6","created_at":"2026-12-25T12:16:13.970971Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x9620171927f431776859879c9b79ff48e861ab387e3c960b48bc14545580839858e12f977bdaac7491ec4a21a57a05d02529ad6f19172be4eabf54af60d624102e379ff44fda7c4409d0a1562e3369ad3af050dcb503dca385ef09873317f66626ed7fcf4282d0e80b1c07c820c77bc0622fcfa388e26d2199285133f167256119236896581e915703d26a70', '2e178acb757762f478cb5c1cbfbdd6b991a24099630efe77782f7469585255de');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T12:16:13.970972Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"a0573e6e17011baf640ca78100db89b6","created_at":"2026-12-25T12:16:13.970971Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xcf545d9556a92d3a54318fabf8345d5be1b5f1867b041af9c5ea5e6de737034b335a81c5095aae720661e56fa0cabb1fd6ec02b3ca01fdd44816f016bfbc74e14115dbd03b37bd882b627c747b02f1444bb332af686a8ad4813d850115f53ec67ba03aa0a66332ecd26ee864d1b781c8865151ef69e1ef4fa739fb432af429c1579e06d418c4d2f1550d3fb9', 'e9181c3cca66e984c32666e36bfc1f46eba6e9ac6e1a6ec984ff92faf7f2707a');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T12:16:13.970973Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"107e098bc660d09222ca716fd3e0b6ee","created_at":"2026-12-25T12:16:13.970971Z","kind":"note","memory":2,"old_claim":"a0573e6e17011baf640ca78100db89b6","old_revision":0,"revision":1,"scope":"project"}', '\x8658db5dde9de25d3efe4fa27783ee099036962f4b695c76d8da72e84c5e4bcc990b77970f58addae22404236876163349ceb66e66dffc4182de3d505ebde9bad83eb1466410d5442523ec9157bc4a5b5a24759eebd401849d67e96fac2883218e2b3e69b00412b8ea573e56ccbf878d6d0c8cd186282e89f7db3c0afecd02fb966958a5deaa7c94adbe14d8e94fd6893e7163e37bfb28', '610400d52f59ccbd48c48abc738a33c5dc162cfd4af9f3be99609ad5d24dd4bc');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T12:16:13.970974Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"107e098bc660d09222ca716fd3e0b6ee","created_at":"2026-12-25T12:16:13.970971Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\x2c180824cb147b7169dd6050b66d9d62a7ba42bf701f2d59dfdadd2d1ddf4ad8e597c352ccfb48b0736d4ac4018946281fe950eeb83e27a1f0dda03bafe0557d032de5634bd38b2d72ff35e07a8b419c5475388e41db79e7e806916935aac8cc206a72c3dd48e66a86f15f51798c9da1e6bac3e67503c5f41f8ef7ade140c89b432bb537ded81974cd5b63bb56548f5eda1087f39309a3', '459df670d2d896754b4a4135b7b92dfee7e0550e0e577958f68ccb3a2e39c9ae');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T12:16:13.970975Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"029fa6b6c13c522a261fecf6b9d7c95d","created_at":"2026-12-25T12:16:13.970971Z","kind":"note","memory":2,"old_claim":"107e098bc660d09222ca716fd3e0b6ee","old_revision":2,"revision":3,"scope":"global"}', '\x99cdaec79084e777685ca1fedb9a884af9e54d506f889242990a566484b2e86b6f3cd4c6afa2cb90bda010f941d336ad90d20730e5118f54446eb7ff9e5046b0af4cf3325f5ae9511ff870959f33a246391006c522e69f10396f40d61b4c273fa57ec7321e3ead61dd3ff266a22ee787dab8985ebaac0a8169b28ad48657d2c9c87bf382aca356d77765bd1c', '14b6205f7d73788ccf38c037c0a72ce7c62e35c3854f9f449ad482cbc5cd2f42');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T12:16:13.970976Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"029fa6b6c13c522a261fecf6b9d7c95d","created_at":"2026-12-25T12:16:13.970971Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T12:16:13.970975Z"}', '\x9d96f50d3de43f25b08e9807408cb6be9901c684f3116530712cc0564e91455b63d4c9f0f4c4d2fa6f0e59f1bf000dc6e507c4550df54e697bef55ab65f004a310777cfca6091d4ef25d6808696ad40119568a751a9bd2348d66be633ea38ae7de1422041bd033a68a5399436e4792d932223daffb58bbfbf269b443845e9f080dbc83b086e8baf0536f2ac7', '1131e1ef9d40a04d6ce766c6645d14dd5098a7b3c743d58bc574ad12c97a4f54');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T12:16:13.970977Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"029fa6b6c13c522a261fecf6b9d7c95d","created_at":"2026-12-25T12:16:13.970971Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T12:16:13.970975Z"}', '\x6e3685af787da7ecc03bd3914abf156e9c129ffea81f1011c89fae8f93f395450cf1b757501083afa815112a692543024cac7acdbadfa89afde48c64efacce485a6ec9f4d40da846ea8df868ea52103c2e9b92b7a99d5141d56223b6ab1a82bb1900192699be090a9688bca46816d9a28a7229a36370c6fe68bda91cd239c948cf8b3aaf73160488456df86a', '09b4b1da61ba7d09c4ce4800b055692dbcf3f532f81da67cb864a3a833d8fc4b');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T12:16:13.970981Z', 'connection', '1', 'A', 'f494e30fbdaefbb26b2c9e3fc6a79663', '{"agent_access":true,"changed":[],"claim":"ad4e2b7a42bc42dae19863adca612d07","created_at":"2026-12-25T12:16:13.970981Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\x6400b5a387d3960f824090e10038687a7ef32c3cb742deecf60bf4384049b06fcb704c98ecdb12a1580981c46df3fc0349462cc553874beb0110340ffc893c707f349976ec3593ec504cbd85713caacbc5ada671f26dba95343299d3c384f39e45c9bfdcf77da818f1753a30e8bcb78e525d6c200e673d289b86bfb8bfaf2cd674f1f9cdf4e9759bc72a4e70a804a5ff1913d24d4b38fd4316b2cff56d101eaf63b0e1d599751235941aa05bd552115fcbdae0b0cb7e7588ae4804abc177ddc74eb24b9b', '65648e9902f8f97d1a2fac06d574deb6a28182264e31f55e7a563e682a8246ab');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T12:16:13.970982Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"claim":"ad4e2b7a42bc42dae19863adca612d07","memory":3,"revision":1}', NULL, '1daf241c8e556954d0209b0f8702c3144bb9305caaca73931bca9228cd74fcd7');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T12:16:13.970983Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"bf23139c4cdfc08c475684130669c645","created_at":"2026-12-25T12:16:13.970983Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\x73d2148c010a46140167d960fdc826323a037c6f2695dfc26d83ac4594924237f862e0b8f5f9ed2b11a01c05e9da156a9cd036e7176dc116ed756144f1851d572bd3fd1d76cc53b19339f5bafbb05d0874ee78e6c64974627f1d41d5dfece26a98cad9cdacab782654ddd472a8a97e0ddf09a8d1aebb64db21b61d8eb72e13c744770f6c0698fe4a850017aea7c8f23fb9983922bd0717b9e4', 'c6db69360722b2904ff03c3cf36fc8476f5887a86c1422b8ffc80c07027ab9fa');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T12:16:13.970988Z', 'connection', '3', 'C', 'c95fd51c805981c72de6b58bfbe65cee', '{"agent_access":true,"changed":["body"],"claim":"bf23139c4cdfc08c475684130669c645","created_at":"2026-12-25T12:16:13.970983Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\x82c70b67844fb7b74f8274bc1a376c2969146b5be484cb7239c0d8e06f85e410c7bb4b6e799abf5fdee6101fb20ccac49cfad8e0649be01cbe1be0c857808efc81fe6ca190b3bb4c650cf43c5837f7f0627355d7fd7179d41f2809cddb78c0b982132c9f39b2afa8f4ef02a0fd67d93dfca27cc1fbe9f335fb80082fc89108eefe32b72fec2218c4e605dbb3ce5c538eb3fae925dcc1d15f1ff2c2ab888875de3e83acca17be86b6c5107e172d747b6a236f4338ce9e4d', '8e1c5bc49a6cce86874d9c9f08a9ad1a7d58f6eccf9b17cecfa631f086e425a3');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T12:16:13.970992Z', 'connection', '3', 'C', 'cf0edc5efda6a2b0d8a976a7b151653e', '{"agent_access":true,"changed":[],"claim":"bdc61d33ab122099bd3c5a26f74fbe49","created_at":"2026-12-25T12:16:13.970992Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\x9c7c88f30616d088adf91230aa8c860ef48a7f226f4f96c18c3a638e7ec4f15e72911078518e2d377220b68966d20df4c86208aeabbae0aa6d4fe94d5eb4e26eb17a12d9fdf6c2ded305393ac28b41f3f014f94cd4f475a6e1d4725d1e5df156335b867525d475d638fdca43f352e3d5f0fcc15cf8b3e1b4f6f4de75a622b57a22e36266754e7ab571a0bd7ee76da2f2f3fbb00ee75ad6cdca48442215879539be29f2216db416dcbde24312224383ad6d8f3e95113cdb0a30', '844a06c3dd6efac0dd73534597d5de7747805ebedfa80351d7b517c498c2ce63');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T12:16:13.970993Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{}', NULL, 'a288e80ca01fa4a0bb39479766c1e316eac02a18cb7291f96c95316525b17f28');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T12:16:13.970993Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"bf23139c4cdfc08c475684130669c645","created_at":"2026-12-25T12:16:13.970983Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\xcd6c9bce6ef71ff24eeec837e0b486f66f6556e76ccf87cd010b1e1b4ee6c3db1a513db3aac62a6c10fd5fd8b59c41d7ec1e59585b7a653e10bf7adecf40b49bf8833e7a9006d7c2fac0d37589449e0900ca0d528a5ffeb54ce4ae1ce3885e4c73dc7df6ca3d52909292fff8fb2052cbeb033d8f496ac00e6bd492e2685219f539b46b95bf1362adf942e29314e0f7fc6e1e184dc5ba9a9c9a', '7721be325906a448a90baa98fa39c6645b6c2bb989b700410e64e45595279637');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T12:16:13.970993Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"bdc61d33ab122099bd3c5a26f74fbe49","created_at":"2026-12-25T12:16:13.970992Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T12:16:13.970992Z"}', '\xec81e3294c3dc52389bd75f72a68b281f0a87aaf968ef7d01036ceb48a284a38780ddcef1e5143cc4735e5f6c65a3483996a2c28d92f8cff57a6b9877689aca6f65f24d4b09e521ad3ea16009b6eacba87621723dfbaa2b5d78d068606e4d0020b0e52b0be326d875d4125eb49d248ac2a5f397c63c2c87201bfc0b884d7de00ab05564ab2a6b8b464400e0d514d57872e249d55b8eb2b1f502f84', '804e53d7d6836596ae494d68bbc93abe83ae3339c0f5b638519945efc7e2f9ff');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T12:16:13.970994Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"9baf6f6d2e206ca3663fb98eb4f1d897","created_at":"2026-12-25T12:16:13.970994Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\x4aee96ad319f5dc7874c98261d3019c0fac9d2e50db704aab176de48678079ff8c3f244e75abe121030b46463e7b846781ab5a1435f4b171f60aaea36349bbd6c3feba44d85567327a108098e2953bf6bff02ce7db3d40c680e59205710f8bacf268871ef18bdbbc31a8f40fbfbe036ce39aefb506f279790b01362f0c9e71390e9adcf2fe262998f68684ad27514cd79c3790f222ac4cfe3c9e04b6b15055a9a3dbd632b47c1ac0c3dde87fbcffc8c0b6fd79d598eb96567066c2d805d66c370555759086e1e31f63da99c66fbc8311c0d007f18f40a77922aa10806ad18ecc5bed25103e09425ee0f1c293fa3297679a902539aa1c025305a040f6fbb93d1709f1ab', '9b259923696993dd45b03f3f5fba56b277bfc5ece38ac9542d3a2a693c916ef7');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-25T12:16:13.970995Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-25T12:16:13.970995Z","global_access":"none","mode":"write","name":"E"}', '\x0afb3089a23950ee5de6f2c5ca492fd6da036ad2e0263d1880f04f6542055b95d6114c95ce0fa9eccefe765ee6b3588bde8ff82eac02f8947def48', 'b2f999694afee04598ef456cc3b345e045dc4a7aac424281641b4eaf4a89b323');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-25T12:16:13.970996Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"9b72d6b45fb7376027073bcda1c85467","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xf1ada7d21ecaef760080c60d11ec45dea7610228e851652d614b677c33bb1fa4be7705584493cebeed22767d7c252fe6b936cc9e65ed9b4d8ec9fb18e5936b1c130563e2fcefa12afab949720cd7f4847931a4dd054c9a032b6c46bc8f363c39c09ea20f54c4fe60be327cb97a3d1956312e68a0b25b309d7dfe4eb9a0860a4ec2f8b73533e8d666e5bc0ec17236795045270d945d72ab09a0a2f78fe3d80a9b1b21c4a5e5e1b36f58d937593c6635bec3824ef075a94d645ee13a2b17d09fdd2d2a5e670845d60a3e2622878ea3846d08ec8770746c43bf597d9df9d07db04e44eac717eec393a00da5883a55c8c40eb88bf480e95a2226ae41758d328bfc59c75076ba142e0c3289655a824aff8850e10ab6b12a08ad82bcd655d84deba190aa80f898ced15551730426e2684dcd477830f7c38b6548db81b9511a4bdffd08492e99f4ea58cf10eeb73b723008acb156094913ab9977fa610b98ad6188474a32228aa72ff0040138013e74b0772a0b2dbb3aa6810317890050b72559f22ab075b62f7156b1ea8ebe582526191238df5befa54babdd6f3cb7ed76fc3bca3a394c651f0da787975341685019b047a9c684fb0323a1a4ce92983457c07e9ded8b9bbfe47cf7580dc200dc2b5174827726f8fa35b4b27802f942bd39195fdb01d33709d5d57532193bb369f0f213f9b7365fbc5b470645d45aed5825c822c3b542477efd4bfb492709853df35b3412ab18e89d05d97f298cf2f239f7d588412715470c7845e741f151472ffce0b94cda3e7cfff801025d1f85bf6164d8172a8c4169d86f8b3bc5474587aa7e32a563b69639c6de6d916103864a4f81d39a76a4eea395849965bbd585c7cdce4eab55c41975af682377b9e208a70635a69db0e61bd691eef8e19bedea73817b6d8508cd1ba412058bfbc2da38261ad8833316dbfba87ac5d641003d074a2c38603642beb540effef5de19fadc60ce7dac489a888931504eb089a31383e38049699358ebe83fd620399b23056760d3f2cd600748ef9ac7f4be402012ae80ffa73ef9a9717bba06631e48ee31e11fd8724d54d71b6a61343cfe1c9d46c88be75999589dd163ed0b93a3edb9534cca52c1dc250093eaf371b82b59cc9d33f7e62ca108320beda70ab078b29f3ae8498a5dcd4a5a6d045df98120f29a23ae2b949fee42c48ea01392fc48e457026f97eac8bf5bebcc57c5a10efc00536a00dbf48a73163d6d0d61ee18718a948b9d384766758686b3259446e8aba2b7461663039439c7ac222778cc56a472ffa320ff6fddf6721adabb42c10c9fb0b4ccd891e7201ac246d4a1dd900ab1a4d3e581b99d219f3b38860d3faf136a2ee66727e435324b6ddad99e2692a71b9b5aaed3f59208511d0c079b61d0ed9c472635e6ee326f559daa2220c31accb92588b27f7b53afaf7b67280993815c89e40927ea5d00d037f89470a9af491ba9c32aaf945b0d7a331c8a83fc0e83226cdf504bd62e6cd58863617b4da3344fe84d4e3e56fbcd39e3ee8f31a7c9968c4a4c0c6d76e804fb0a05ab087690d61caa8f644bae1579043dd623215c5620189d02c9551f8a71c2d759e3fd47f523d8b14fb4e130d1a8eedb55416ff51e733e15b127fdfe80a5d6649b0ec67cf4125f294acdd85a8925eb0e7d2dbc26af2e034663b07d3be1ff1737e8aafa0ea744e66596cbfa1173b1dc53b8238313bfaf05a1e00049734d9882fbcedc68a8cc6748c40bf7bca41b4712be08d6b1d0926539723440bb8b4983961f21f25f0b2491d6a7ca12c42a1713caeb518351c1cc2b067233146945d2bc19fcc6d8ef4078d100bcc0df14063e79967bc171a3e4c97b14313805faefdd73521035573cd5ef38573db0b853706928f6ca638179e3d20e442cdfb6bb500cc5b282252f1fbb432bb014c6ba8149892e54718d1a0e5372e1f9c585658aa8419e4c4a6c2dd9cd3aa8f6791300f6a3cfb4150b4b9312184a0bd0225ac8b184908f0b3fc8cfee182dfd5ded67bdd20511e1004deccaffd37868fad2aa88ce8e5b8c79a10d0d897673d67505e6ae66c3da6db2f0f4a430820b2b2ff0b36d3c6367883d0030ec28cdb3eceabba238c36089e95e4ca7c4a0cbb5943eccb3d6a830fb34cba8a8a3afbbb07e6668b47dc07cf6f5099dec8d179ac519004025847d356bcb56943173b87394630a465a42e870e9673567fb0236586f1e02b4245e7b3b9cc66aa64e7a329b7a4f8d9c0e4dc8bfbbb018aaff3c67bdd8bb9ef4862654c69fdbc5121e6d5f4b977b420ab57244e1e82ed8b1764a638ee5f277b06f900cea339f26d770b1546a85d551c2fbe61d3e715f191b82396a0838752c6eb552e730e3ce27f26108a5935188c361aa1be21a64f847eb480b05334b715153c026541cd8179892d275006f60aa0122f49dea4175417ff2472f94190fd5f3492bff6a4d3811190ea22c653e1accb5945a965ee7b913341efb7f2ce6c01609266e728e80b66d7df700598faa7461863ffba8aa022523012460c2cb7c3b4207e6d52310b28a5180ed5d855d4fa87219f29ecfae6aaddbbe61bdb2fd690a762cb8524d51174dc53f938d988500b748404f698acb6dae524b6657b28adfae8de4d891c868f6cc913407fa592912959164879a4cdd63d52fc0b367d1ba2797ff348c1d4324e971ece070a35953a3765dfdd1a49b74e98efc4c43a4c05f8ca853423a32e6929af661ab77591d0495d04cabd9a5fb6c5c0c156e3d2ff97d2cf0f25994c724b636e39fd83688296f5c20b4be0b67d8fbf763a5eb0105fef581a410dda2f4a2dd3b33f185ff1514759d49bb7f0c456735395b9cc3893f2b65b14c785c18f30f1551de49ae51930fbaa17d0068deedab1edf712418d2581b418388187725dedabd1645f62b3cec49d83bcce32097919fe9b43020f53ca8d533e0aa0dc182566a6b9db4fb213194ef5da81afffd6c9c9fbebd6bd6c220fd10632d388a71aa6285c9c399f76bffa56eb60c114540170c5f179d267dfcc378db2bc9c7f6a23241927638ef5a403c1fbd74de9d1ed12981ddcdc56f8e53f7dd37d6c7be8445ad1020cf1e9496ed33e37bdced67b006d5516574e9653bd739f9d50794e92effc6611436fc0ff5bc70f30d31938f490c08da729a71f9ffc05b19bc20005e9c113e98a548e40bdafafe5e3e43c8a52683dd860e14db2eb66014532d76c40c0d21f16a62c13da788f0f19132d95c0c80f7e94989c21cdfcd20162a966310a7183be11a62431fccddcd0ef394a96b3cfd70713af11f91f53be56f79269f871b32a43251d71bb1947f1eec3cc93dc5bb82d7ccbde144a632564a6550574c3a5f4fb91f26df4eb603ab2ed40841d184c64daec5803d88926a249233d98e0d8ad09b766a3c77b4a2ea1e3205b2e4ac319674128a423a61e4402de61826efef4095673d1fe6f89fee8479a4c862bb9d1cc441ebbd967149c0ad9540d20bed7d469f867cd7640c304eefd24627da6bb49af5f1cc8b2d2cad999802a52cca1c65622f86210e9ec912872180c4334023c44ed25f56a0e737ef7f8d1ae511ca55ac14623a730e18fcd6b8007a688dc339eb65b224e312b1a30ec43f3a378d69e49d704f2f5ee6fca2aa3fb52671071d2c3d22c3d56aeaee2b5dd6945ffc6ce0b17e6b3b86dae9ae89dce35b1d52295cc5a3318f8f9428d4b4f3f98a56f81cb18707a678cc7aaa33384a7db183e9c04f63a1b38c3e2f5719b178edff09d94516d1ba02b6afa7f389565e02ddbcd40367fe644dfddcc9d559be37f2e0e5be0b89434fec7910ac8ee18801c7c99e64a13e9258442eb7961c34165fd1d33751c7bda4547b323a38d8c9a5fbe7f7ce5b256c0947eaa0838187f33eefcd6163a53dd1b40923c27a7aa46376ce9fd479c8767b05a20b70916fae9f08458aa89811d5e58aeca065c71844b467fd7565c861396672b72e901dcb6cfbddcd36700a25465417f8bf5d7fa9b0b530506d03029b65fa2e9b835837c97f72e99b7ff737a9548ddfd233d6ee9940984575d500c8a71d678c4a7b6c3efd0f60ea34a66e1e26a14ee42c919a7847fd21d822305b53a4eb8292b597262d2010fef29caf33c7b0357823a9bb8f03a7c8e6fa04e9c70aa644e955bac9f9037ddac298568e5c6cc84fa88f461aa0d48b18c682fb2edd58e7073b4b78d8d685d46e3dd4872ca737f7001513775483b85e96f74141f5d0601fcb4e66bbf53c2eca9ebd7d8afd22e3323f481a43a8be4e6829cfc860e104e2e5b5bc303600a5badccff73c33e95a50a70aa9dd0add1b6704a3d38489641e220438b5395258f7c0f638f4f4ad917d6164979991c82f75d0d5313fa46cd61db448e814ce9bd2a120f3f8f58ad7d96756a0a3d98a22d98de133b297ba7fcc9700e25ca99b53eaad364af29518ef23fc538fd3e74bf8486ba7bdf185eb1c02713b3bc41f868bc55df5f2e14f7b566b8afb1459052b38e9cbe1d0f02cdfce09645ef85afa55a2ce612f281613f148bb9ef65e57336826c2b1977004af7c45ceb232509f4875a3272ee69a392b90e4144516359030cf5ec465dd9cf60a76f4b09f7f45df5cd4031c1636ad4481e2457d6e74410cb22756d7061bb6b6a60499954e5a6d0e9cfa7abf746d29a76742ddb239b19577df0740ef757568494eef681ca12eae5e4520f88d1503417dea09ab58f7a95358ba48417424a00752c02f310e89bdd68825f4d56d0379e25ef9acde36a93a532d8c421897bfbe49900433e3fcef76b314cf2f920fe6b5fa832f76fff3f900eb09b981177bfd6ef7c420268aaea645fa088ca31f355675605efff22fdd8e99dbd037861a69dbf0a283fb4a5114ab70901eb88bc4d5f05f1b503274cc97d99578f8ee7e9dca1be5e71a707bc54538d9902bab721430b91bf972bc335bc101e20e8664d0000847996df549c7c122047ea86887524d8048a63824ebb08061dbc19abf359f1e0f42c01b2d5654095ce33a6a7c1f5e9f3d26c1b731da56ba45f8ba39dad9ed9b964cd732affac254701bf4499d05b09d0e3a97a9ccaaab1f510eebbf0b5b702a9d4447284acd2fb6c9d2518b88296cc54f48276fe97f9c0f556b6235c96de4f21cc4b485295bcf45811d7a351b14655d64e8397dd53c40ed7922065db4f219bb1cad2c94cc3d149d3ee56ffd7730f6f41ffa0e5d88b001659552cf26fb7ed0de1b23f706c97e75d921fd18c08afada7b248e7bd8587bc6c9980789d62447b7e71ee5db0b4dd0055a74797187b9357e0eaa49871486d63ad9501bd9a83c944c2207b7f9bb6550bb8adeaabfe32a9c889929bb800c1deae8a8e9f0ef96abafaa98b0e4975085152fa8f30035e314f1322b5ec83f46483178ec40483870a467c2a4eaaeac2555a4c12056ecc640977f073a7ff7e137c13c77cd91fb5a5cfa49e75e6edebc4e575d2a70f4be6a43c6ca1e280d638b9a0400e8f26ba33b703ff937cbe52e8812b29f7c4b5bccdc0130d873e5634f3d80227e5acfe586d68037719cd29994bba4d9c16cc74d88a12ce84047b6f9c399ec46815c49f4c25f4408facf853b1d0927586ba4dfb9d61fc9aaee7989553f6087e1a1cdef4aaf6b1ba83a21acdb107a8b48d72ef1dc893e855156293884291091df2b0ac903a4a7dd1a98e0367c42581aa500373fbb38cdd65197c020e7d9032145a4951a562830042043a404b2205967e79c25f5aea61198a7006cb28e25b189f78845863c426d749e51c3f56ae51e4f95f6015c842def8dd7279cc3a28e23c573ba2ce3265fdda29e2de15b3213d61b140693285f48bf9c848388b28d77b8c820a4e3fa0c892048c551763e227e4e04917b5562695f9714730a77f928f7e48c0349bd821042ab1f890eaaf0a414cb2a6028cb116ae7ac4f3f0e0b6fb9df66aef3e3465cb436b41a4dc795c95c553c555bcdce0241d90a41a7aff8adb89350c41b7be077b6ef48c023b30ffdc2edb31d8112a4f49e1fb2c712692a19b6ccdc235d0e2fc0920d58264954197d4eb82f13ef090498ced8d5c14545d11a7aba3a6f70a45b66673a16c6507d6364b3541757ca9e1de838150955a0ee81f9e20f86a2f58e114eeaf290ff459bab108e59ce26ba3e3d891121baa06133153eab1260d5e0a8bdf649b2008f42c8e10ab73f50e08b31e7cbf55b9fec0999dd7d87598b34716812b7cb8bd1f1c37cdeb0bcaaac8ad28716ebeaf134c9a94b3c40a883598c030d30183c5b959534522be2811876d9749ea3815969f7587df24063227a40a12eeb3bbc33c5df5a82ec17d9c2b33256a5b5460393d14363d601e53ab40b085b8d33aa441c7d368a16396ce2c4720ad4f9df8d56ae1bc09f42a16f65fae58adca1a0df5b1e8c0c0577e9672501ffae0f70ede666ebf11b705d7c3205e162e46fe93c87f4678bbd6ce62006aa5fae8201b5740ba550c17f2591fe6fdc35c574103ba126d5345200d1aec94aa8cee3dae9d0e75d23930534a27131d37c333a376ad6e88b8069ef442896f9b6eaf951bca4d4d8b59452539e7cf582fe639ce2d722be788e65d2b5f2ae8c573d5340c42015ee816b823b61e8c79e753592e27b9a2681d29ec7503be65f8987de9a64fa7ef5d837b8916cb26c75ed783a7a292d4022bcda0bbe4c2a30c6eda73b8ffe9747c4830125b3178fdc46000e653c0d4d64293cee06aad3f7f4f132abbe0d35687b6539244d17afe9b43a6c4deb34230e3fa89a32c4986ead72de4f605ea3d12e296ed7929b4caee4ec7c7339ea1e7250619f55eb75be192fc11e1d177094d7933c09d5c8345bace2e47b6e87cc9049f60d946e1fbc214dc552179766c6f4a6d2b23b79bbe4be0ae459fc6595b430704dabd88a07c979bf57689b1c9b3f504aeac48fdc0363498476f9fc49c25254482edcb93283dc4095618d85ed154f4533c8331129d2cb80c00392ff3a4299984688e6d84fed8670550578520b11883e29bf241c9f32a91ac553f16dec6e7d09a73a1cf89a6289f8c130a75a94b16c42581e905eba248118311ade804e3e5e69c4f6c5bddfd86277544c5bb374bbca171870122aca2bc9b9736fe62dde2f9a22f99625a4896f00fbd5ffbdd42c3e57847ef7fd072cc5e19d4ec1bbc4234f25a81aeb6c3a8a2a8ec874b5005115183f0dec2f5589600d81e2aef87c577355f519364d0699a42e63c087fb38c8ab3b7678e68588c447293eaa1f49f27057d2c4d82d47345920ab0da79d42a4b3356d8ff0d3222e2d7b6abbb18e8d387b5d79a5d98316ad026ab92d59129e640e533fc4f5d1594347d8db5d8e598e53574c79168e323f322e0ba2f1a9ee7d8f4e059e8ce06f4b07c6e7a98edee5a82e27dabcf396257c272638f53602bf1637abba409e85b24f4cbc6d5dce87ca11b31a532593a84cdd7c9008b88095eec63d935721836debe88c0b71e41c55459c8c9f9b3c68b4c81777769acbed3fdb0d92b342bf77a866de97f203a98b560958685a74d781eccbd2dda064cd4119d5874b19612181b237b8a7cf734aff1ed8a2902d643a43304bc87888edf8b2b61642ae22fc6f837eb5731437b2f8dd94c60618565a53ff02ecf483cecb7f6f879289c1784c80d2f4711478c624c372a6ecf6fb6dda734ba156e04c53d22e5382256499ab85e91fb5fc661ee8bbc4acea338e356177b1d3267434f2c16c89f34d06c90d4b40367774c60b8c37d78c725eb0770a298056ff9ef8ef3f66cd6885fff3f070ecd74b0e0dd6e287f87d9f24a679e47e95dbb958af82812e70425ff4ed77e247b30a0daeb3cc0893c4686f378b5e4c5745a64fec1c6d928f6bc859d6140ed449411caf1ba7e80f4dad49f43b3e4977c41a37c76596f4b57e1175cd381f416aa5e78cf92828958950cef4658dc5a6e738b50419a662adf62447be092a20f5966cea44ddb5349e986b8668f46fc4657f7d8653f65492f25d3b0df4704ba9daebe0303c6c4ee3f9a0b91980d295492fa86802617f5aa80a08fe61537d1747d32822f531370e9baa116b0064ed71f9cbbe39c4ef69ae0752f0c34ed1c9d6392cf344c909050c56abb7947ab9e95f3030891ec12367e6e4f1431f7e7703c9ec3b8ccac72d13fa07f6c967870e4b1554e238989e5a0f71788e2e17bc23ec8b411e2cd567eb9e759d1cca1eb69b6924c9c097031a5b6a6292e52e5a056d64f0eea41670524ffea55b671e20954b66fd78b281de5f808cf9255355a123bb6f1ac8394745b300b912e5842c2491639cf7a00250535c10db0085697f888025055c2c1ae4aef4585ed921c5a8b87c25136b6fd3fe4703da7cb55f138451b0afec03bbcdc0af4c90c71afefb5cdafd4cc48bf5814f64818110f0b2be79e12d600494ec964bd20bf2db991f0cbff69110f721fdf8962c3e16e42c1481ee4a27e781e23d1384fc27eebdde8d132ac896cdca2f2b07df0726ee7a824c2cbb16acf94fa8a0cfc275543fa8ba4e404b0ab68f5a3e0277e812bfff2990e44a64f9522e21980afc192f71d76c0e3f2de589bdff0bf3f08c8e927a082ee8004abaf1503410f64b9b743b349812631675c69f5a2952ef35a98e41d8db71520b31f5141020fdb87fb0c41b557197412c0d101dbfbc3d5047a0af635ad99a4991a7b3d488611e617f7468df8c9527722f072f9b4fece79e7b8bcfd2c9c1b75e63f063b74cd9d546339e08c4a7f6a2e342b3dfeeb0a9fa24d4c7e80c1061d1b56b38cc8a1078231929513ff605089ee6f48333bcd22f7eeb22dd59b306f7dcbc610229dd19767bb0bc65c32b80711a98ec00ef92a527dbe728559478def743fc4d95f75bea3aed321e3e6f38e3758e0596522dc540e423f7c3a045f153e7876888bac526acf786d42e1f24f93e76c203b7f9c852994cc25d99c169bdbf0228a601fca9f6ac0d3ba3fb5978e280e6d2ac4fcbd246c30e155257b476f23f3bd03392eefaed1c7cf9f59ab7d57d632a0f8d9becfc1e9b9a933c5fd9007c9221715024bf1bb2cad92f184961a0af3e363cf07cbad244a0e0708f1202d423a0b2cf5ee43dad326eb93d5d77dbd4b22d595138b19571046e29053626edae2de20ecab65cd41b12f7f656fb5ea787f5c0b405c45c07b02ef875771c026123297f4d6f5f0737919c103937360e0c79cf77bf1d3e5b7cf1ea1aeb3d9c8fc3a3098ee93d9dd8d7f7e73ece9c677de3c20d964d1e8532c392ae8819d25c7f8fe0498853af60aa2ba6b5be940fd3c4ea6c57d045df493c1836e7e7d542e19d80ac416551b671790a6f5a23d87db87f59092f12b70e062353ae99ae7efd2d7d67ba582b41ab0e9c3ec0f6695827ff5e3904f226f78ff643cd3d858c01165bc7dd667d95b4e57c28b93d8567c6f8a584b0be29adfae1d07b586dbbf0e7a7bd0ae876657141293ec7adf0d2c3d9dd126ada2aaf3a5aa8884746a4ad89f266f8997ada8a07b12429cb3effe7854658a488f309bb73ab7af4030bb7f988cb1d7d5c68efd1a925845467524e23877b6444f5f8420662d4fc01c3f63d08fda6cde35b4ba7b04d502c1c6889c4a3af706161704a359165b197ca4794ccb6a11394fa38cf3f000105c8f165a89e75fb18431c8ccd1e769389d481ed34cecc0ecf946968eb658d46e7139622b4888b97d17d84f4f16bebff692b5a7c0adc52ebd8b4f678fe73f8baf3d0cfb12ca9f190b066bde15a05ae3d7ac4f64bb1d358b54763b149ab57035755c9bcaf09457cc6144a310d10ab1bac193e256149c2f254b0cae70b83a0e075a41a3aea70a941e447bcdc1c4b7ced3f8487e5a224529f4d870e7b25b2799761e3eee2222898d44ca663723aa52d916f11615a26e0e0c55894b9d149105a3363570279a1a4b908dfdf79f49e35b4521876101ba71a2ea9ef7198d1df3123f1c1964a92b09ed01cc936f54fc599f8539eb7c6cd094e73cb5af2936382f188971838009bf7f93d6b26eac4c380c36c765a1d4e069317a7eaff7d6b79b4a8406c762bb6a6a8539e2fac462e3d8c965fb33307815c18a280661cda1f8248aa413da11895181b8bce67e32342d2e85e8b3bd07a6c971dd80bf3a551906b0aa779e01af0f6dd963c9db68d639e66e9aa2f3d8c6a8ebefff2e971f526c562fea44670b7b4fbf7af65ec1c7232d5acd8230fc1a837dad84d7b8ba436c25d8b9e812aa8133a34d8f6626db0330e92b0265bb3ef2990fa57b62e237a0fe267714b6e20bc5902918fba9bf1c7c48314447e65cff0654808b8eeb7299a8aeaae2a8f860fefdb02e09d007a261d2a2156d14e3e2088eb3c5687d2f827cdc67b95508d39415a64a0949dcd483283f7b218a138c15b7e67135bb3f17a50ec7cb267cbef7b8033fc73c826179ec91f0e8761060be8850d094bf4b181654b5af8fd31a4b6a1c5954bcc161496d1b8a40bc1dd23b9dc5c62e17889d815ad0641b82b3b1b388067a1b907d8268320467c8da34e93cb834f9ebd58177305d942807937fc5ba4861fbf6b4d2684dd7c6d925fa648360077484a4f0cbd84aa0e0187cd9deb80466ba7d9a3a6fe4e84111268f7743e4b56ee819b422c7665706f8c92293f7416fb604192209ff002b2ae7de86e47f0d3067fd25837fc0958333da6d4f67d4905f7bf357e6baeca4e8bdbbaa2cd50e40f23fe367747915b46b83d6a8edb4e683b0c69be1f2b50e38071daa857a52eae34779a9820ffd482e91e1d47d1c879bdad2f828a494b35f29bebe796985bdf4dc0137c365e120a7462363f897389f6564a8f20a5bf19a32bf9e31b92fc8cfb89387faabab551a4d83b6749f531bce4cd38fedfe2354bc0320ba969bd80b77add1a571551df8313419fea91d72745e0198f68e84a2f362860e5ba84f88e6b45b5f47a60f0713a45e97450572bf322292221711198eaf55abde3aada3d4c36c7a9ab6156f3470547664064608ff976eafac4f79274d3197009cc0384b9baaa13e36f269b5de2d1a2fb48f70296add72480910a95b8596d9fc2d71f58958ab52f50ab2e513d28f61dbf7d17416619fc7b423c1a614ffe90ad1e992f8b95475b2f3006aba48bc18456fff826a26b06c5d4b84ad8b1ab3ea8a7e3aaa501c4de5f51ae1d2c15f1ddc2bd73b27a429c183f88fa82af1f24a37ce8b5474a5095d5973590a5f03233bae1241c247cc79142ff90e17832a2cf8bb5434a81dd0a31e7d41f7eb3b023c8606a5ee5ce37810d92181cade5ace5cba83e51944461179730528b2a242b7532402614cc6e54d9e2c2949d6a48cd06e455cc7558e7582f6363c202af8fea319ad0485a0443d6a163723b0e492fe207e1701cfba08d874b09f2a73ec284724daf104b8bb55df2f402aeb2f3eb6b82836727dfb4ad1aa0ae8576323c3d4ba9c7a80e2633ef70887c3d66a533da374a439fc97bf0388241eaa7048059420fd3fe56c404f34407c9597b526d6c3e6ada8f65d1abeb2bdafd0595eb7a77d2c2a189d75870c7e58d1b97c73a0304049890af142c912463a0db81e502cb2bef683d3aed96832c9c269963bc064102d31662cd8d57a9cb21cf4a284d2fb0a4fb9bf85c1ab19f9f055863b8fdc4edaf47a5720dd212d21f17ce9bcca3b0d094ce5e8c29eab66f46af2b9680f5687a9e20f011ff7628f4c797a00036e67a9dd62f71eaa770ea75a37f8539edfd7270022676b485319eb258248e797ea2b48c7ffbf32cfd5f3b18f7b8e81123cd0b754a63b73cf24567e44a785845e924ac7c4f5c8c1d7abd2ee85a993e2769fb9905923942842c8ce07ca42df64880808fdf3d7d8b6967f96a85d24155dabea8bcc54a5d2d5ddad32a00aef5e2eac1aa90148ece66f119ad9a615a8122362abc7f1dc6d72df2b67e2253b139c31c8b651b196f89fd35b90773fe6ca09cf7d664ccf7c764cb643ee3848a17d7674ecebc422b7ff3229be476b058881401b3f52f733b1ff369ab99804bed348760aa891271a176352dd2fbe39b75be4405bed8d34c2909fc6f3b684d1b996fbaea3f8be75528111653f311da041f957b2c6cfe780fce3a736121e8ff9435fdf1307107bc2146164b07b37a2c733aaadbd482ae3b8bc82f1c1f2b42a605f5da444fc903d838a21aaaaaee66cf5485001673bd0f8d3fffc90dfb53e173a5ce0ae1f39d75309f0b068997ff49653f1f1af69b4f3cf3454807ab1b51ee9c8511696be40abdb1b22e330ed7fb276559acfa36eb8eb4cff304fca8f2ec23c5b333899061794ffea95e3b9bcce663def8988ea171418e60bcc30fedbb4d2b21fc9c4c5705d0a2b5e3a5fdfb7e0eaf65557b823198e227032dd92bd39476a0086b198c2f4e8335c9d020e1ed320e1d389872834be871df145546164b7c96063b8ae71240b69fd27ed22c8d3ca885b2db207695d42eada58ac399dd80b68b50c6374ee7c9038d89bc952ca9331db9388e224573aeaf69ec337765f685bbd78dc2d7399f0f327a5e7914fb7941ccb37bbc04cbf966d568825e6c89e1e6286e7d332f7ce4a06ad12a270ea633c91a840db8b786139eb467ee583686b505c5290edeb0c268e34e55e3b171b12c0241536b6de2204acafccdaedf516da9e83e61493527d3196d9f2df4e1def08daea65a3433fb0084e95c8e28d38d9035f70d92780d717afaf38b099294ef6e28d158b3d371bebb056a630449e564a7a6eeb05096d769425388e60217b45131bb584e2e4c8597cd69b4a79e6e209401313141c893af5df62f59b66523d0074def29debdc95764cf8222d1f21249db216a382e64401878ffe2d62217a7dbf4b77e04d61bd9ea67981ee6b5b30d2e2a5e968908ccc4d5d6cd616d53d2cd73b3198376c1f82c156f634a30afa6f107f133fd6ce416e561b573a5ea3fb5219c6036e957ec827aeca9d21f59e66ab909fcfbdf8320feb5b57edd5cd53e4e1fc6e38f70b8e72ec92ffdb1fd07a36fc4fda849d0b25e14d323f7a5f8a70bb3d1cb746b7b151aa1f263423bf983cf214dc7bbd298b58e5e330c6a5236afc4ef456c44cf2789b91c4fc435cccf50466273f4c0ee633fe40ffdd3294d6b9024adfbbdae5b9ce2c15b8026b878cd365cc0f2ab42bb11ead075c9903ec1acba86f2e64e0933fb0b396510bed33237b2d4586c310bc7ddf9db9202c0445c51a513399b2f106841cf982b06ce6526e7472df2da4ad955333e7795b277a0aac1c736565b5cd214853b69fdc7cd1aacfd653b61550fea70de5a86fc1b0003d90b4aab1a0b3a9790a07deb648aa252dca1725a6ac9fb19f7722ea89818900bd4afa4a67730aa23888e90bc540e0c79413ff1f5aafd6973c22a5b5c27a12b02caece240c407d239e6f8bdee9fc0512977de54b8732a58461c1736620225645e4a1a914a17943e5fc6bf7b53bbb6a98ccea986668ae934098bce7bf6717df72c052c635e1d3b7b2ff867f169e6cbc7092b8e1b4552a0a086bab70cf66fd1dba615d2e63a84a97cd689e3abdb728a960c01241be2bb876d6a17a709ed4d39e1b0968abffc40dddc506ec46945253d14f5203f44f838f5d5970139c23290d571cff5413decb1b15134bd7a592b66e9854c80a7c600645edc82c991c82ef6c86020f5341ac07c3fa9aa437bb16399e9e16292ba5d7b9329d31ab080d368a2d688418d39cee670f8f751b01abcee8b9b6abce9ad83d790731f9d37e71cd2c8dc4ca84fdd984aef3d4b916efc08dbf4c47a87720a9f985085f8ec217953a176d2496f340bcff2fbe136c33ebaa297fe503be71e25be842092a977b44f9f8d3582074014481565e0c6b19f0b77ce668d21d61eb73838190d0788b2b46c1425168b5e4494f33f278e9ae03f7d820976f651b531c7e77f0c0d70729cdacd5dda1430913cb49299666ada0adfc03913ecdaa4cf1eecc94debbf92e29ad03a2256435e7f3dd58a3d82bc0f7e62890ca37f744987186d94458a56cd2294bdeea29b9e5ae2c8112c1a954aaa526621b699cbcbfeb72b462f30d7381717691b039bb849fb65c1168069b88aaaa9656387d0049a14f81e8c8c66a77cc41867290df1b617865c64110789549215fdadf4df740b2fe805ede4468e5f1f0019322b7ddd28ff7fa3408246bc3ea325b6e4d75022c883290d2d80fb6a4f43cd9e81919bed024771374429217c8f449c15a84efbeee012cf3da92efbaf42b427293378f41b61becbe34768566561d4b4786f3819f5835bc9ddfc3a4a08bb29c6643d753000889a18b11fae742615e22396800574595c2b6496dc3ea9477d9bc262fa59310f436cf3e83d2b18d8c27ab01e711bea427a786215594f333fb04c3748f3f660d3661332acdb8459e39a80e0cffe28b48f596b7107aba5909d3fc63c852011fb6ce8d762b37f17b6e8f81042e6342c82b02522e97794ac0bc5d0fc74153fe71e87e7332fcb314dc432bfe905271e68509095174c97f364322226c50f319bc5739738dfe88e9c6267de41d5dbee10a7e2c0e83c3a4d44e1bafcf3815c0a63d8f7816e450f47e73403fb1e8dfcb0207ce551af3a7bbd40c3e6b9efee30789d563c151c7eb6c7e3564853fe8d94a4827018dc2b228a9ea800ecf65e1ca63cd11a3f655764b94c10459b962491e3b2f5136922cdd58ace211573ebdea28093da945199374edb48a8c5a499bef0f27e42417489540995ec7dcd198895e7ba3844da85cb38a52d2014f7673e84f95626d6a77d4d26e7472d66fabbb3d2b56c3db20ae5d6d8d5c689479375965c491ed6d2f29e0804e752fbbe9161eb202cb7f2afff791b9d2f9b4132d07ed8581e694945acecebb6cda5cf16eb88794ca919a47f590be330316c577d04acfddf41c0d0b9bc2b9a367077ac15de35dc4ebbaa20c4028214d8defa9d213a723b836d7912c9209135b2ba6a0142e144de7694103e1e42fd33aa6267a54b49317b6d427a3b0da0b24da51a8ff17334dd8f3e4f4465bcb1de3b027c0ebe4640b16504d6b399f131757d7f1e0926da6cdd9d871db569c5bfb35d6ea3cc8b2d938de9f4cb54b7438d77ba3fb5465c182f6544ccf4f62855521f984637b615517e503b2d574c668209f9f7436b176c1c7d113970f3a6038addf89a79626cf142dbd02559430ff20750d6515c82e2d44a6d809ccb147362a6116ff4d398ea88b23cad8043cc1c9d2b66cd64b316c6a6408c4609f6c9ab964c66ad1ee4142097c94d9cc998f4cf4a5ecf3254e6802332ff2b6054a06871f57bfde74c35893c75932a87871078930d3b7e3d975e5a7bee7e4af64347192047f0505d0219bb2d7a8e3ddf225fd22485d3bfe7393c17eaeb1bb4568246b61efb0e600f29e1f64779479d4927bfff92440ddecb1b2543134652fc037903924cf7fa898141f845be8d452bfd4cc1e14731d7b72a34b6f8cd2da509590160cf7ae49a22a0a4dc3af55e48af3bc2e8549e5526d78d93ea686a8946fbf3c2b8c4aa9f8f0f10d8bab415df40342063bac83b8afe70740085b1192da023b7f117ff0efb4fd03f6eeac5711fe8876c4560da4dfbafc1ad8ceac73b95894137cf82bbcba59967fe2f8a0c85100c84122f7fa12e76bde064e93bc86b70494317585692bf255d234db4513ed8e1a828c5b1a8f09fc03429fad3b421dc61662353bfadd0894e0b53243c6b9b870866432cdb6d4c27094b192b642539cf25ae12b549a2ca135fda1fde75b5ab67aad4ff2d8a11e29fc2099d047a2cdf6173cd132ddbad62bba554ec9897ecc796ca769b0a441cafe115a7da5e9891134677670de5e5ac02872b015779320b8cad2bf457479ce3b9a8a71c726d0f89c2a56b1ee2cf40292843f31056550284c6ea76834ca0d2a34451a5a5886034cec3d9e40769db76f2869be749d21b91cccca756565c83c5a81c753f15a9be4a7bf60352fcb4ef530633507bc941956eebf8e867d699d44ad25258f7e3074b069c905977cf4b820f0276b5b45052b03539d01b1098fa4a7cf25e7f443581ea0b0e3e727322cb7eacf01ee399c57b3004bc3571ec0930e31298122533cfa1300d80b7cb5f0c8aa1e4c403e2371bc3c0dda8a6fd2605295c20f1a99fbd642b2b71f79ed7b106173421d15fd69412847c0e81fca44665f031b4b4eed07fdb300e5cd505d03b726c3c7bb7724ef51457b7a50777248b359661a295aaa2f018ddcc355c74be4b175756d6a9bee45e1b76b45ef5096e0452a70cc9e83a75e97b04aed8d3e163bcfd10800460eaeadd194cee1b39bb5671d3413cbead92763bef850814646dd8c6d8ada083a913608915bdba4cd22a760b15bd4d1c4ffeee6604cb7ec4e510209300090d81f638237fca7f30f4c2cb8a31d1c8a3928a458986c2a6c6337c9bf8c8c1321024678aeeebad7ea958f798ffa775d5534115c69b40b1c2babe6d0415139ad0cb39f08a5a9895140dfa1cad567f5f571af9700e9742772caf358965fddde31d27ca7056e6b4d4d418a19d1a635267050227458c7ade06a5b2793953cc73e443545faaed3a39eb7501ceccb5f117ee323ad29db40b862fc068b2b7b82c2ee707ff914eeb88a2878c1b765dea54b1ee6bac8b2596f77839ef38ed3c1f217a47cef695b02e70da1b7b9eb144bf7868438612bab3cac833c9d3f961afe98684409a87780561f3354a47bf109a0078185ee719ab63885d149b1808c4fd4e2625ddbeccd82634d19b676a253d8f5991576373dbb1d83f0c3ea136cfa64e5d948e83b0e97157744cd23e8c49933754acb1532af2d1807dadd6b6e0ee7cd512bff21ef8ed2240b19f6a4cbd75109e01ec25d3614f572266d6c7c8bf452ddf48891098281d641a4722a3faff5751abd05ce0c295548b8c979e53f60d3c2c615ad5cacadd69de1a499dcdf9657f34509af06ec9a73cf613eb281445608386f01405dd528486215a40cf937df22e141a2df4840bb3fa41ee489c5f433b9506ec0be43d2c73b3a0318c8795279103a6cc3e70fc081e75d060ec5b50cd53f3713e88a3a871b9b85e413ea327342fc74343186f695ee7fc5dfad756e5de6b715be4382724bac1e5bfb0d93847e3c4e45b4d6b2d9b61e7b5bb795a54a2eed702488a8800cd36492516d9ff92d02e56ee7337c2342f27a5b9ff28d82738d63e8aea5247fbca9e50a480854a35d3ecaa98f9bb5aeb446b1ddab4cd87b73878cc11ab218b2e4e7fd86f4f675a4d652cc7bd8033896385e4e74ad6683dfda33d6214f9407acef1f7f6848d5a90654b4d6c7c780d0ff8e5d741f062e2ada45bea711905fc7d85327305474218ee82fad31ea98577b1356d80c9d697444e623bcf8490eb09cc00761c5a260a813473d792e72fc13b1f7adcf743a275c55f7ec1dd390fe8e35eed357e11d7d710a891467240e5824e5e517080b205c27ae6696105e1b562ca36e0742e80639269546cef1d0344ac7b856506fc53239565decc03e2f41d394f95e5940bd591c0e8a69f4b10e7daabaa39c77b6ccd382bac4b0b9c8e0157d4253e364cb4a0a94ae7b08edd617a4b5aa14c0792f9a962d469b54e3416a896b56589cfbc98e888cec3bbfc9f08f8fd40af365f6e4aff6505e35419afff00c28f025a09eaab0e41c297b005ba0d33b0546d23db5717f42cfbee0886018e6779ef92f7277e31b3c503230919edb6568b1abf1511c43e5421cd7ab5c5d32bd04a37a07a91ac68ebf9e293d33b4451f42a88e769b43d8485e87f98799ae4442e660c3a1c1b31246b71995483e9f227d24ed64b51a99ade10a9add53877cb1c689906e32dd306eebd7c87a99920a7b831bc9ce7ff3cd43f18c2a32dfc93ad01fda55d67280446548d137cbcee8d62bd2943de228b78317339d876e6b28ce0608c37c25ce2007db2b769ef88faf3e23855fe7183199c55df6f38202dc312a75c8689b3a1995c887ea685e23a4d01b9ddd2546967bbe76db1e457ea4803cfd78f6cda7be0ac3b214a3c013301594d2c6a29c2dbf10ca3cfb09d6a1e7ddd713a5ccde4f094b6a6d9a183f7c66881afb4c5e14875e10bcae240a5c9e4fcae460dd0dea359965aabafd74c31a6d3e3e299c994dcfad2065992ed2749e06cb2192bc001aa3e1541efbe48be0e417bda94561a0cc68750a3c98d5a0372374d23e7640babbebcbf45af8bd5d412e5963bf63fe6d9815c6c7b6ff9c17a3a97668c3676bdc9217b64b637a88ec4681365ae7ec78ab1b5b71280518d4b468f0f89178316c03e965c80cabdd308a20f8359b1728da915851106b59a20acf9b67614d3b05cab2d0a64647e7c772403600966ed15d6a35eb596477b577b8c26a2e66239853a26c1c11a75ff1aa5842e208188a975b5d72a8fcf24577733506eeb390d5a73a256974fb39ea97efe312aea2637ff0db1c621a52fdd0fe8986188407dddc8840682032577261b696c17f217ef0aa60423fd9daca79db2eb5ff88e9a00fcdfdb55e66123346d74fa905e322d15d22bc9fbe05cdec738a994e94279874eab27ec8e3eb13bde4c1ac45c7fc813f4768d8b79de5b72a86317f1319acc63aa80b3a81451499f547d3d0095c3467087ce8be3d4907ef21c3dec925e01f8a77c4482c208fa5fea723ce3a97e6c64be87dd60419ee14cbbce159a9ac478808b8fc7ce772747e688f8256d26c2ba656705f6d2f7dd3322dab4e627704338201178cb1720e8a191884a4906fa3bef57f2e21a1dee8147ad901e0b5782b2b0c85acb0dc90a16d6462ab209b53350f39811a673dae70621972b19ca5c08f502a3c971db348621d83d158b67ccecccea1cf2588631e0a7d447b050b660dbc07717f932c37ae632d271b805b0b5ab26533facba9c4ca75ac6a16d278a56991e47304df9aa03d875509e6f5c168819a34335f52de8ba8d57aebb39fed2623ddc09813b7c53e3835845e2366a4600102793d2c5f6c3713c652409cd4e18f532befa2793be675d02363d9b784fe1e2dae3a5a2074481d5147f9dea88e79334ab30ec36ca457216d902e5b46314b9d5c26486230bf81e4cac84509167092a5f8b12e266dbc31038be8fcdabda24a94ca671cad4bbae7a870210b9a88ddccc9be71b21b2d222ab558331be8c7de99ef99363600519e5d5c64cab099d7acfde25ab113a76ec6a590821baab20615add6948bf564f692031e5dd02564e3741ff2a649179a754df420d2e3519a7f62739ef444b0136d294b07677374fc1b35047a0fdc030e38c2c1ec4dee249c7406ec813a088b2243c52ccdf51586177704317363b5272fec2d77853d95f54cb9d17152e1d1119519977e7d1472c368b48020c2ae3b72c8a78a1eaf11f62b3ca0a775109e14e51af8d1c12d5359b48739e36def6fac67460dfbffa123488a7994a322826fe15beedaf0ee2576d51ba08dea15bc6848bb18dbd4149daeecd6b6746460d0467924439182a4abceabefcb1adca4a396dfc8e42c5176208c4fefc3c47ed18389fb25b2c9de937313e4731732220b28f5a75158f4b39fb1b4a29fd9d4aff448b07c1636ea1a66556c9807b4d7ec1fc8204f65a0d78404fcacf4ee98d3050fe84f6e75f6e8639a6e6cd20b2f3793c508358b1f887d737959ea6b09d79d9d14c562e0c961eed3d57aede358bdfd54be5767e0bd81c72986f9f3bf0b16ed88efa6ab52c3fc8db109ffe8ce6ce88861f0076fd25a46bbfedcd6feb9a2d95e0a7a2b00b5ae9986504aaa9fb0eb927099a3c4665565b03cb5101ce88184369a2cf142d473974ce9e1c8e1f490d20703a1ebed559f07e2f14558a61dca15a86f718a621cc897c628f37326c3c0cea8617052e9aeebc6b59b1fb05670a2079cb43e31d934a4b5f364cfb34777ba7abad27d2b134991ca53873c5f4de0a67cac1b8a34e53998af0158b5da7d56e2e79530c0b8d1d68c7e104dd820d2b6b06b452c12f27bbdaa77d3aa28d83fb49aba9691f9c2b2b35cc24039beba2e93e27e0737283bf1646e34b06f0caa786cbb0e604ffa3c530c34b6055b575a6237f4708231b2afb6c993a31436945666e898f120079d4a9a88c3cc43a75bee2e2d71756005cb5367007015ddf7a920c3c117eec52c155377fca77dab71bdc78803dbeaa7892686271c7086603bb3bd3661612b636a6bd2a499b75a940359799ec846820f2f47d6270676ef61acc473c7d454e2dbe71bd167c9ebadbed7d3eb8e6c123eed3c04eedb39952739f63a29a061b5f5ea2fc3fbab3bd9de01d5bc4bbfce25419f07e601dff6e7026f6a340b94431e904628ff5bdc5a2009b0ece212e27daaec9ec51740146496414f0255b975dcd827a648f65fc59affd0646f73dcbf9297f5694d87f86f4dc334161484bf1cdfdcd9e4c2d1ffe648ea5866d16e67389c0ef08f1f0255b02667207a134e325fb164a0cae60d2d942bc17f3329b50feae16896207591c9e18c2954ef2a8e8e9112fa878f875d37658cad2dffcfa32eb79916c9626444104e8a6b653e48a1c44367fe3e3c24d187501906862798d9ca96a510ac4f9203bb2a04025490593463a0d80a49fe1ed5a36c33e3cca7c829d2e18a7e8145e17cc9390892d7be190d91773506d5d98076e68a5c36a7f6921f660018d48913375a0c026799a06b876cd6f6374beb26c841c3b0b97ccb7cba74eb45e50a592223e319430300452092b365aae24d4b61ed95706531ce31882f36bf6b7224f8074a35d04ec13e8f2ec8b5d112f408e8daf91d9ce1784be1e45bb39a4656bce95e784418d51ccc96a706afabe6c6d98dae02bc49e159bfeb666926b004d64e55d547a06fc76741be7510795676b59110f45813845d1d0f08bc7e1ac41916e864572dc32036e832a', '93ba75e7c825c95656719f35c47edeb85f186cc90f92a2c6a42ac30da9abd6e3');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-25T12:16:13.970997Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"9b72d6b45fb7376027073bcda1c85467","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x2ad29d6583bca2eda85fd0d94a462e39a1a159dad01a500fa8c106877e4cc87ff373b671d095e94e20aadbbcbfed7fd7cba20e364611b159dfaf2ba929bf22bacfe94fd4b8f8da529800f4d067c3121cb43a803788d2daf73bd39fe4d19ee25f1f31f900b03dfd8caa65aa9e9f8fc138d0405904ba8f859b45f6640da4f33257557e3f327292f9b9bef43194873d31811266c248972df8', 'e3fca6b6374668138c8a1c8be4c428cfdbb7526b3f1a69b9b81681cd971e5223');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-25T12:16:13.970998Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"a9e49adefea24dfacbf58888037c4435","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"old_claim":"9b72d6b45fb7376027073bcda1c85467","old_revision":0,"revision":1,"scope":"project"}', '\xcf58052dc42a641bc3325b05da1437ff9e1536ed136d6fdd9713bf65b024d1ac8b6158f2b7a9bfeeac83a94b6503e5dfbe6abae65e0664d95da4a81eae57cdbabdfd82cc8882802c2d4c5389580fe973553668fb4e26b97409bcbc2a7d4a4de9c46e3256e20e0428277c03676f1cc0fca5c0e5a3ea5c9207e24c566a6d03d721a426a0fde4', '3ae8f1412a8018ea485d176187e022a65c961cab0dc16e130274d1219d886adb');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-25T12:16:13.970999Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"a9e49adefea24dfacbf58888037c4435","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\xae6941d9c19cb52949aaf8629e65b6520500847886e4be580248445d11d19d436d883f2c4a04e8b8c57e7f3c8984f9013dfed3e4e056dbc4cff13de908200f571eb8de0ae6bfbe6313b85bc63d5a3e9dce8e2d2b31bb614ada04e5ab51f4a623b620537936c2bf6aedd4417ef3872c18b97d54209d18e02af3e16b8e8ed7e1cd5b4930355f', '7f781ed55f1bd1c81beac35fcfb32c14c9aa24ae0c214c360b776d1b2a943d07');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-25T12:16:13.971000Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"d8171f2f978c6cd75385c72b0402d6ea","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"old_claim":"a9e49adefea24dfacbf58888037c4435","old_revision":2,"revision":3,"scope":"project"}', '\x6815e8be32b586298fd61f010ccdd6f8183ff87e12ef630ef8c634c69100a6fb9edd8d85500b7986f68756a3ce84d2592b639db39b0cd54944d07cf4a5402e62a295b960e3dbf9155651306cc37569c748ec9443371036fa72e19468884644942ec42f16426fd2015c5e653056aaf74f8a35fd94ffde1ee031d27f1a3026072dc94a', 'df5a2c689f40b37ba08574e15806212458b903919725281c19388a84ab4c0e98');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-25T12:16:13.971001Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"d8171f2f978c6cd75385c72b0402d6ea","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T12:16:13.971000Z"}', '\x425626ee98990454df04b14573623ee4ced013eed0fe2731ee4d9ddfa9af31e44732481ff3d89550c4cc8932b4c420a4bfcf2a9dbd1f3ad490edb95b09b5980a58e8257fabcc361b4f4fb78319b634ca44e07c334c03e85f0c85692e2dabbfddfecfeca0c492100b5d942a5e90c2f17816f6d3fd8f6e6ab7df72b0b1957202545601', '20bbd136ebe2e0fe925511c81ea100ffe590288af771db501480dbee605522b2');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-25T12:16:13.971002Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"d8171f2f978c6cd75385c72b0402d6ea","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T12:16:13.971000Z"}', '\x3787cb3676e519c063fa8946a3710bafd7d9d365d86f492af6810b2a2ea7785e43ef748dfc32e5af43b32ea71f4a875b2b91fb80b2a1d029aad9cd2a656eaa3c467e39e3a3898e4fec8e0958b82415263ec6addf38b5fe78c10cd45d3077bb1e66ab1e282110191ae2589bc1491f68b0ce9af82fa1ddd9588a0b5b9771c7c2e12199', '2a55bd0c76640c5a3780757e9b1ee88c5a9a12629d71aefc1021afddb8dbd250');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-25T12:16:13.971003Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"d8171f2f978c6cd75385c72b0402d6ea","created_at":"2026-12-25T12:16:13.970996Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\xfdcdca86dce823f9989388566b4e8c07dd9da4fd7889fec4decc9cae29a59e934846ddeb62df26df6d91d3b2d30eae4dce38ba906e25c4f798342e3d17a287bbcde6362cc94e61c85b66b34f2df2bdb688597fb3f03ff3b05f64a1ce47c456d99c2c4ae16a4559b33ea984f6d6f8c1ee846d299b704a55dbb4390a99a279207a3b98bd6760bd4e02c09c19e683c4c6a7', '564d96d1c2062afd8c790d2659882a342a596e8eaac0de018cb1ddba46a92a5a');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-25T12:16:13.971008Z', 'connection', '4', 'E', '932ee50478383b4a23bfd0c3c8bbe426', '{"agent_access":true,"changed":["body"],"claim":"d8171f2f978c6cd75385c72b0402d6ea","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\xa187348c0e67c87b36cae95b41cb22c1ebc2beb514b21bdd3e6481458f0345562f621e2bdf1d61e4c185a30f4ecf79d89c39906652d8aa47937f4330fbdbb404abf246c16cf2509853b906c21b51983b0b3d4ba3b4e990ea98c1dca628b83114120f2b92223c64821a8b1ec54bde4bcdccca629619380fafdf6bbe56f26d1a48efd51dbeddd6218f6918da4b74df303ed42cc4a7d23a96e67b38759fe1a92e221ff7224e407a520de80971e8e9968d43d9dcdf5eb0d361b893d33912106bf2298dd6', '2f356d5f0d08ebc0236a67c5ba7959240caba37e52e08a59c9b7eca0d161e893');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-25T12:16:13.971012Z', 'connection', '4', 'E', '47f1ac9fba86e404541b08cb2ba8dcb6', '{"agent_access":true,"changed":["body"],"claim":"d8171f2f978c6cd75385c72b0402d6ea","created_at":"2026-12-25T12:16:13.970996Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\x77c5a5a5d4abe1717c4447616e140fc756ae3798747426287188c95c55e806d9314f23dcb3ce357b6777583fdfd8101418cd91796ed446f928b1a3f092912528f8b3d6b9b88173b88bbb85c5e08b495075bf0dfd3ddd8010a2708c2be8411a4cd9b988ac06d54339ebe8ae2f39e67114859a469adddcc2b44e708213f8c1c96a50fc9ef049a8ccc472d9e69e2cefb70cc33bc52bd7c3db4d1b201ce87c8d6f894fc0bbf78e4a5cffc39e5d04058e554820380962771ab45bfa500f6b9fe85b91738232ad871892da2c5c1a21', '6eb597ec5487ae16ec327b60551c5451e8451e00e079824a48282e5144cf0ace');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 36, 'memory/7', 11, 'memory.reverted_delta', 1, '2026-12-25T12:16:13.971013Z', 'web', '63d14ac53b39f935', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"d8171f2f978c6cd75385c72b0402d6ea","created_at":"2026-12-25T12:16:13.970996Z","from_revision":4,"kind":"note","memory":7,"revision":7,"scope":"project","undoes_connection":4}', '\x5447eb2e46a0e5dbeb26848d239012ef6bb0d8bbb81ea87cf59c55d5f1a88ff625a10d51a6debbe4a4f13e65a7e635fa38d8c354ac177fcbeddf5733ac96e17749f340978f5738002d331ef1a4536331e5316ebdc1f01eba5005462da3b79ea384d6ad5437d9f1f0508575cf3cc6fb8dca055f3118d127d28187167c2442c60fe2644d437d074bf9baaaae8bbf287343a08f8582ddd7952abdd488191e1dfd68a1d0d1086f817a95ea0db4d842', '6140adb3ae9f5746567a590a3b50fc0866b53e32079792409ccd88202d737f1b');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 37, 'account', 2, 'account.role_changed', 1, '2026-12-25T12:16:13.971014Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, 'a60b1f6695f9cf52e8b30802065b107dc53c3bf2de3ae82217deb2d539d85506');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 38, 'account', 3, 'account.membership_changed', 1, '2026-12-25T12:16:13.971015Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, 'a96a10a5636cf6022d82c26c3eaa556211dfdf5af6d325f87b6db0950ff3af84');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 39, 'account', 4, 'account.disabled', 1, '2026-12-25T12:16:13.971016Z', 'cli', '', 'cli', NULL, '{}', NULL, '87f9560e679fc246cb98de11095e4c8cb83a089d24f4b28847fec5e7c61655f9');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 40, 'account', 5, 'account.enabled', 1, '2026-12-25T12:16:13.971017Z', 'cli', '', 'cli', NULL, '{}', NULL, '86ca9480e6e9ba7f4c0a677b7b888591a9cd6e263d0a21d12dc51b163d8a12bc');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 41, 'account', 6, 'account.password_reset', 1, '2026-12-25T12:16:13.971018Z', 'cli', '', 'cli', NULL, '{}', NULL, 'fdaa5d9d410336e61b6ebdaac1e1e446912a42493050cab95d42bffced570f05');
INSERT INTO public.events VALUES ('63d14ac53b39f935', 42, 'account', 7, 'account.password_changed', 1, '2026-12-25T12:16:13.971018Z', 'cli', '', 'cli', NULL, '{}', NULL, '23844b8ccdf7020ef73f45e13e2d6c25907d15e5ea59a2d5cdd428528d0f88e6');
INSERT INTO public.installation VALUES ('782c11f362012a3c08a76521e89705f10a6c244eb2bd0e759b71f6529a3973ed');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.view_current VALUES (92468456257193, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T12:16:13.970960Z', '2026-12-25T12:16:13.970970Z', false, false, 4, NULL);
INSERT INTO public.view_current VALUES (92468456257193, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T12:16:13.970971Z', '2026-12-25T12:16:13.970975Z', false, false, 7, NULL);
INSERT INTO public.view_current VALUES (92468456257193, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T12:16:13.970983Z', '2026-12-25T12:16:13.970993Z', false, false, 3, NULL);
INSERT INTO public.view_current VALUES (92468456257193, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T12:16:13.970992Z', '2026-12-25T12:16:13.970992Z', true, false, 2, NULL);
INSERT INTO public.view_current VALUES (92468456257193, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T12:16:13.970994Z', '2026-12-25T12:16:13.970994Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}');
INSERT INTO public.view_current VALUES (92468456257193, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 7, 'web', 'owner', '2026-12-25T12:16:13.970996Z', '2026-12-25T12:16:13.971013Z', false, false, 11, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 5, 1, 1, 'memory.created', '2026-12-25T12:16:13.970960Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 6, 1, 2, 'memory.revised', '2026-12-25T12:16:13.970965Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 7, 1, 3, 'memory.appended', '2026-12-25T12:16:13.970969Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 8, 1, 4, 'memory.restored', '2026-12-25T12:16:13.970970Z', 'web', '63d14ac53b39f935', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 9, 2, 1, 'memory.created', '2026-12-25T12:16:13.970971Z', 'web', '63d14ac53b39f935', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 10, 2, 2, 'memory.note_edited', '2026-12-25T12:16:13.970972Z', 'web', '63d14ac53b39f935', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 11, 2, 3, 'memory.converted', '2026-12-25T12:16:13.970973Z', 'web', '63d14ac53b39f935', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 12, 2, 4, 'memory.access_changed', '2026-12-25T12:16:13.970974Z', 'web', '63d14ac53b39f935', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 13, 2, 5, 'memory.moved', '2026-12-25T12:16:13.970975Z', 'web', '63d14ac53b39f935', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 14, 2, 6, 'memory.archived', '2026-12-25T12:16:13.970976Z', 'web', '63d14ac53b39f935', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 15, 2, 7, 'memory.unarchived', '2026-12-25T12:16:13.970977Z', 'web', '63d14ac53b39f935', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 17, 3, 2, 'memory.erased', '2026-12-25T12:16:13.970982Z', 'web', '63d14ac53b39f935', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 18, 4, 1, 'memory.created', '2026-12-25T12:16:13.970983Z', 'web', '63d14ac53b39f935', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 19, 4, 2, 'memory.revised', '2026-12-25T12:16:13.970988Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 20, 5, 1, 'memory.created', '2026-12-25T12:16:13.970992Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 22, 4, 3, 'memory.reverted', '2026-12-25T12:16:13.970993Z', 'web', '63d14ac53b39f935', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3);
INSERT INTO public.view_history VALUES (92468456257193, 23, 5, 2, 'memory.archived', '2026-12-25T12:16:13.970993Z', 'web', '63d14ac53b39f935', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3);
INSERT INTO public.view_history VALUES (92468456257193, 24, 6, 1, 'memory.created', '2026-12-25T12:16:13.970994Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 26, 7, 1, 'memory.created', '2026-12-25T12:16:13.970996Z', 'web', '63d14ac53b39f935', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 27, 7, 2, 'memory.note_edited', '2026-12-25T12:16:13.970997Z', 'web', '63d14ac53b39f935', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 28, 7, 3, 'memory.converted', '2026-12-25T12:16:13.970998Z', 'web', '63d14ac53b39f935', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 29, 7, 4, 'memory.access_changed', '2026-12-25T12:16:13.970999Z', 'web', '63d14ac53b39f935', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 30, 7, 5, 'memory.moved', '2026-12-25T12:16:13.971000Z', 'web', '63d14ac53b39f935', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 31, 7, 6, 'memory.archived', '2026-12-25T12:16:13.971001Z', 'web', '63d14ac53b39f935', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 32, 7, 7, 'memory.unarchived', '2026-12-25T12:16:13.971002Z', 'web', '63d14ac53b39f935', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 33, 7, 8, 'memory.restored', '2026-12-25T12:16:13.971003Z', 'web', '63d14ac53b39f935', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 34, 7, 9, 'memory.appended', '2026-12-25T12:16:13.971008Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 35, 7, 10, 'memory.revised', '2026-12-25T12:16:13.971012Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (92468456257193, 36, 7, 11, 'memory.reverted', '2026-12-25T12:16:13.971013Z', 'web', '63d14ac53b39f935', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 4, 4);
INSERT INTO public.view_search VALUES (92468456257193, 1, 8, 'project', 'weekly-report', 'progress', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872', '\x6a44fc043f11a911', '\x0000000000000000000000080000000000400000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000008000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (92468456257193, 2, 15, 'global', NULL, 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a', '\x6a44fc043f11a911', '\x000000000000000000000000000000000000000000000000000000000000000000010000000080000000000000000000000000000c000000000000000000000000000000000100000000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (92468456257193, 4, 22, 'project', 'other-project', 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a009f538765', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000102000000000000000000000080000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (92468456257193, 5, 23, 'project', 'other-project', 'note', true, true, false, '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000020000100800000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (92468456257193, 6, 24, 'private', NULL, 'note', false, false, false, '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b', '\x', '\x0000000000000000000002000080000000000000000000200000000000200000000000000000000400000000000000000000400000000000000000000000000000000040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (92468456257193, 7, 36, 'project', 'weekly-report', 'note', true, false, false, '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e89308', '\x22961082084218ad8420831800233082104208b984288410826d6104104528ab9c638e31462ee714728c514f79c71ce39c77ae31c738e33df98c31a610424e61042084116b0941042084d6420100041393184108210c5ac21041080013b8c53c628c5dce296518a2d6f38a394638e75c638e31c63bf71ce3ce618dbcc6085108');
INSERT INTO public.view_search VALUES (92468456257193, 3, 17, NULL, NULL, NULL, false, false, false, NULL, NULL, NULL);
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
