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
    kind text COLLATE pg_catalog."C",
    agent_access boolean,
    archived boolean,
    lane text COLLATE pg_catalog."C",
    superseded_by bigint,
    updated bigint,
    text bytea,
    words bytea,
    signature bytea
);
ALTER TABLE ONLY public.view_search ALTER COLUMN scope SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN project_key SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN kind SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN lane SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN text SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN words SET STATISTICS 0;
ALTER TABLE ONLY public.view_search ALTER COLUMN signature SET STATISTICS 0;
INSERT INTO public.accounts VALUES ('3f0360dc4e771e47', 'outsider', 'member', false, 'basic', NULL, NULL, NULL, '\xb9f64bb681291fd97c91bc67dfdb33735772cc3a643a915b59af0c3910a9e526', 2, 'c2a9bf51315cc9a5e149b7d3ce6fc6bb71a9030c84b4724a3abe0725202b126c', '2026-12-25T14:47:21.788933Z', 0, 0, 76506862775413, 'current:2 history:1 search:2/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0 audience:1', 'outsider', NULL);
INSERT INTO public.accounts VALUES ('182d6d386a48d5da', 'owner', 'auditor', false, 'flagship', NULL, '2026-12-25T14:47:21.789028Z', 'cli', '\x0184a5b2a4aac24af2c791a4641dc9a14ad478f36616f002787c0b8c0a79113d', 58, '1a4e6de2bfe98aed96420c8c9473623184d949477832e440afd613cb4b321a9e', '2026-12-25T14:47:21.789028Z', 11, 10, 99381615853989, 'current:2 history:1 search:2/unicode-14.0.0/opencc-1.4.2/stemmer-3.1.0 audience:1', 'owner', '$argon2id$v=19$m=8,t=1,p=1$polOWW3K4+kneOC0QJZ3Sg$V5qvFjJW7wAHHnvL9lCac4aeneYoqYOdB0UI7PuBXaU');
INSERT INTO public.claims VALUES ('182d6d386a48d5da', 'ea5369e885905cd2df61f776f17fb6a8', 1, 4, true, 8);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '808e74e2fab6858189ae78efe116ae7f', 2, 0, false, 11);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '078aabe24a822ccbd19fb5b56fab858e', 2, 2, false, 13);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '51ce071c8dc963c622a9484c8cf4b6e0', 2, 3, true, 15);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', 'bcbe679bb766f868c7593e008065e37c', 3, 1, false, 17);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '8eaeda8fae81179724b78c065e3c685a', 4, 3, true, 22);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '0acd167747ed732a3dbabcfc542a659e', 5, 1, true, 23);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', 'c734b5b9a899cdeff396fa6617843cc7', 6, 0, true, 24);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '62227039acfa0bd3640e5777618d87ab', 7, 0, false, 28);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '21437d2437e5ec1d68fcc735224212d5', 7, 2, false, 30);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '2167dd21e83d14fa2448920bf7a2a852', 7, 7, true, 36);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', 'cf9ebff074a0a49d26af04ef090236c6', 8, 7, true, 44);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '53673ece426ec1bb16d43a94d24745fa', 9, 1, true, 43);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', '9e0e3e6b2ea8cd73d275c1fca93a2941', 10, 7, true, 52);
INSERT INTO public.claims VALUES ('182d6d386a48d5da', 'd24d9c0181eed9ad8ef411ab1d37c08f', 11, 1, true, 51);
INSERT INTO public.connection_use VALUES ('182d6d386a48d5da', 1, '2026-12-25T14:47:21.788936Z', 29970167, 1);
INSERT INTO public.connection_use VALUES ('182d6d386a48d5da', 2, '2026-12-25T14:47:21.788941Z', 29970167, 1);
INSERT INTO public.connection_use VALUES ('182d6d386a48d5da', 3, '2026-12-25T14:47:21.788964Z', 29970167, 1);
INSERT INTO public.connection_use VALUES ('182d6d386a48d5da', 4, '2026-12-25T14:47:21.788984Z', 29970167, 1);
INSERT INTO public.connections VALUES ('182d6d386a48d5da', 1, 'A', 'weekly-report', 'write', 'none', '2026-12-25T14:47:21.788930Z', '2027-03-25T14:47:21.788930Z', NULL, '7dc9', '284fb8873e6fba7d5012d7510188ee444647601a68cd0c607f7433c1593d8fe8');
INSERT INTO public.connections VALUES ('3f0360dc4e771e47', 1, 'D', 'weekly-report', 'write', 'none', '2026-12-25T14:47:21.788933Z', '2027-03-25T14:47:21.788933Z', NULL, 'd797', '56e58e9e2c60af88775538678ce08ad98287a7cf52cd61b176495872fa1a5b2b');
INSERT INTO public.connections VALUES ('182d6d386a48d5da', 2, 'B', 'weekly-report', 'write', 'none', '2026-12-25T14:47:21.788931Z', '2027-03-25T14:47:21.788931Z', NULL, 'b982', '6a06f8468904e009b3dcf10863c6efa2ecbbec6fbde8b21c6d0e13a24403effc');
INSERT INTO public.connections VALUES ('182d6d386a48d5da', 4, 'E', 'weekly-report', 'write', 'none', '2026-12-25T14:47:21.788973Z', '2027-03-25T14:47:21.788973Z', NULL, '8c0c', 'a08e5292e9254d36af835b7656fea7032000da1b5eb74978a460c2751460377a');
INSERT INTO public.connections VALUES ('182d6d386a48d5da', 3, 'C', 'other-project', 'write', 'none', '2026-12-25T14:47:21.788932Z', '2027-03-25T14:47:21.788932Z', '2026-12-25T14:47:21.788971Z', '93b2', 'a49011d9c9c3991e133ef575c94ae43e576fb4172e31f17904abd2c5781a8dc0');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'connection/1', '\x86174cab9ed1e3c8a6c69774770457dd35961b4bef7777713427d4160301269a');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'connection/2', '\x2dcfc1350b1c7955dfddc3df5dfbfee234223883537f0e8ce974f5c1be206344');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'connection/3', '\xd17da1ba647b03ec55f9c09e6cd4a1ceb16d6c4f8bfedb62b0e65d6e6402ce12');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'connection/4', '\x26bb7ef71c16032a876c9ec19810b20370a4f08f7df76d9c9fd90c8823a89785');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/1', '\xdf9fe003fd6d84b80162e680b16b8c0f10467e811a3959e447fc20e335124ae8');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/10', '\xb043bcb78e2489f747f90edbb12135e14c28dced7200c2c1b45cfb4e03e2aefb');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/11', '\x6a59a300f19146bbdcc168370d8ae724d47befd1546747263099599c44967d0a');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/2', '\x5d11d01bd2499799a73da1d1c0e9067944b2159615147f06c9e9a5b37b8e1d04');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/4', '\xeb3d28fb984f5d47ab9f8baff126d000a5ff25322d09b295e32cc88385b7c84d');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/5', '\x097fc4592d4968aad29cec17ffc61b09d88897bcfbfd4266e6ded6650c88552d');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/6', '\xc8adaaccf28f1897cc401edd1f74e802d2661d944658a4e63a4560510f9c8b20');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/7', '\xa515955a0d9d39b13809d6a3138ffb7a8e8fddc2c14f036e63cb557f90860e44');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/8', '\xfdace1670d2361eda72883ed0c423df7adda50ee8663826a2827f889fe37b89b');
INSERT INTO public.data_keys VALUES ('182d6d386a48d5da', 'memory/9', '\x3a35141893d9caea795d18dc2f5866340f6278456bf18ad2004003a169c80ebd');
INSERT INTO public.data_keys VALUES ('3f0360dc4e771e47', 'connection/1', '\x5323d39a4020b2b238331fc89d6c86bf641849fe55a66b68caa67068e467f57d');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 1, 'account', 1, 'account.created', 1, '2026-12-25T14:47:21.788926Z', 'cli', '', 'cli', NULL, '{"name":"owner","role":"member"}', NULL, '0c5be5847e880e182a4ffe684de7a542d69d4b3649ff32a03d7cf2c552af7346');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T14:47:21.788930Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"connection":1,"expires_at":"2027-03-25T14:47:21.788930Z","global_access":"none","mode":"write","name":"A"}', '\xfe56aa75d10e88b22366b1f4d42a085cc5af8eda4a33bba24c7a704f1f73f59e52b990b65f47f5226d24f71c477a7640ba7b0a4aead1e12e80a8b5', '62b9d8a3e3a6dd6a7aa2d2d3059f92ec04215aa381c734ce2cb21ed191b4f9f7');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 3, 'connection/2', 1, 'connection.created', 1, '2026-12-25T14:47:21.788931Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"connection":2,"expires_at":"2027-03-25T14:47:21.788931Z","global_access":"none","mode":"write","name":"B"}', '\xfbcd56a6f3f7a6bd55b611fd55a16091ca61297e7663d56b717275a5744924ec2a978662a659f2a84a0e43e17380e94cb28596a84b334009a07f14', 'eded6120d5add793cc8a870c414d8028fcc27bb5abd113c2402d969e499546df');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 4, 'connection/3', 1, 'connection.created', 1, '2026-12-25T14:47:21.788932Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"connection":3,"expires_at":"2027-03-25T14:47:21.788932Z","global_access":"none","mode":"write","name":"C"}', '\xc94af1d9ff1b1e62db98a6cb67ff6169a94b2dd2236602d1e0b29d0f1fcced5f75ce2d1d4ef1ad95ddc04f2672cfad95bcc53c207416d4491f87b6', 'b21ad589dd1b7e9e2271f4d97331ef7a2de0ad7ef8e207c2f3f3ed288200eca9');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 5, 'memory/1', 1, 'memory.created', 1, '2026-12-25T14:47:21.788938Z', 'connection', '1', 'A', '9f32c78e83709b96ff5134a4555a0a8e', '{"agent_access":true,"changed":[],"claim":"ea5369e885905cd2df61f776f17fb6a8","created_at":"2026-12-25T14:47:21.788938Z","kind":"progress","memory":1,"revision":1,"scope":"project"}', '\xfa076988a096a3be4b5138bc1962ecaa351dd5db31159cb308861f7fcd83fdce2d008370ad1a275c6fc3b37df0542f4baee57dfc6b7d7f0851e9d57f539068568afdc09380faf24a8979d373beb9c0a8f801fb64c5f3bbde77062fc989fd6dafe9988143cbd79b52a5544c277c1d2256b59268b8cd05ce66638ffd72aa539b65465285f7bfe181e9a4f59e449e83f6375e3d9d417e7b65551bcf6718e1b7de1e21900191e791d5fd7b2432c035d8d6dd183529b284f4fb717ef81a3d', '07b865391aef760a392b8545a4de8350500677e97b67f4c5b399286b5f99b4e9');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 6, 'memory/1', 2, 'memory.revised', 1, '2026-12-25T14:47:21.788943Z', 'connection', '2', 'B', '097d43ead96eedb7b61224d9c9c6aed4', '{"agent_access":true,"changed":["body"],"claim":"ea5369e885905cd2df61f776f17fb6a8","created_at":"2026-12-25T14:47:21.788938Z","kind":"progress","memory":1,"revision":2,"scope":"project"}', '\x631383b338d83a4ffca1557495b9654fc243e8e0a1392ed01bcf7cc170a96e1190e939a75aa88c575285daf334b0666fa5831e7d20e7b6d8e806844d8964af3f5f068e5b6ef2617145467173dcc26a83a6e70274592fa906538c11520a1e70e368e6b7c6a5d6e4003aadab64490f2a0c84d10df31840bb626bc31fbf557032fa3385d416d3eb3b182223fdb9b2686e15fd63fa14e7bc8cb123ed947d0da9b52751f5bb62dde8e07b6f541aad84288fd59948bb9929cb605538935054', '1d183f8b2e1aa1b5b6d041705a0bd078f32fc806619d74dd503a2f9e9d93f5e9');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 7, 'memory/1', 3, 'memory.appended', 1, '2026-12-25T14:47:21.788947Z', 'connection', '1', 'A', 'a53486b729fb73f3c50c6b2c37e5ab7d', '{"agent_access":true,"changed":["body"],"claim":"ea5369e885905cd2df61f776f17fb6a8","created_at":"2026-12-25T14:47:21.788938Z","kind":"progress","memory":1,"revision":3,"scope":"project"}', '\xa6047785288ff1f73d93ff08d6e53fb09645b61017a0db51e445f65c7ca813b15244cf88849269d4bd5502152af904b55c76c27622db2cebf8fcb3d0ecffa95042ba3ce4b3cd00a61a0334f3623403e09f09ea35df35da1cb3029c9715c3ea8b4be10cad2a51e2205658b1ca2e382abe35bc8ec2c7cb7935ba32a18bd82cd6964e3e73e7b2fb708ea36a4fa14afb7aba8ae5a65e75ad3da19cd73338e948a32bbd0b042b6e490c01ab321f4942ec3de68be186dfd0849f2bf5c82ee86742f49d188b0b1ff3a8b5c9ba9a26', '5b81ae97d8a91406a8c8042d197404f87a441c6e4f7b744e86ab406892df32ab');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 8, 'memory/1', 4, 'memory.restored', 1, '2026-12-25T14:47:21.788948Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"ea5369e885905cd2df61f776f17fb6a8","created_at":"2026-12-25T14:47:21.788938Z","from_revision":2,"kind":"progress","memory":1,"revision":4,"scope":"project"}', '\xa3ddcbf0f411cc6470b9caa85610dab2ee7b70340bd58cb2fed8060d2c86d60b515746b23850aa381ac3578edea3e75d5d237806905a461b4b24addf74a1060e52024f5fcfefeb9698c6a039629a6a22ae048f0b0f578da420d0d9808fc5effcb660d572aaeca5e38cb62e3d9d3c964ac5c88b82c70976e1337dea5def77c1be41f8b844be70b0474b8c50c95a703a8b08569418298a48ee71dee1a904da', '6831baf062592857a425f096cb54297571988edbea5b088d7b31b4b655a8df87');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 9, 'memory/2', 1, 'memory.created', 1, '2026-12-25T14:47:21.788949Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"808e74e2fab6858189ae78efe116ae7f","created_at":"2026-12-25T14:47:21.788949Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\x3e73190fb6d3dbbd01b0e2ff749d1c2e7b3d77f2bf4bd37fdac72bafe867879d7016065bdcbd24b1cae9d6700741dd4a609a9df60e441313074e559dc1cd232f04a2d03cf8834ec53c5e02695b02ae514adb0e261ea458fecb77e7a7fbaa3be17d3a65d9d46ea0251b4f4ce51c689d94307526c0dc0a8e244dda7dfa330a6418db776e8624bf0a01e942847d', '504cf7612cd04076cd874f8676ba884cc85cacc8c8c583847a031073166f39df');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 10, 'memory/2', 2, 'memory.note_edited', 1, '2026-12-25T14:47:21.788950Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"808e74e2fab6858189ae78efe116ae7f","created_at":"2026-12-25T14:47:21.788949Z","kind":"note","memory":2,"revision":0,"scope":"private"}', '\xfb94eba46cf5916f67e5f92b086fff4a098a2638617c12cbdc7c0840a03ffe786c27ac274774d5c570be8bc57378ca3281defc84188a994306753471d7b4da8c52a4b74379b024ed35fcbc634f0a1ca9151eeceb0de16b98fa03f5221b10c5fa0560dc7960cdf7d43b275be185eb521c835d75a018d2bb469a906cda2906c240c3a526b627d2541cd703e179', '00957ce7593f9e16dc14c4278819abd85548825fdf0612b9ff8b9a13e440715d');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 11, 'memory/2', 3, 'memory.converted', 1, '2026-12-25T14:47:21.788951Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"078aabe24a822ccbd19fb5b56fab858e","created_at":"2026-12-25T14:47:21.788949Z","kind":"note","memory":2,"old_claim":"808e74e2fab6858189ae78efe116ae7f","old_revision":0,"revision":1,"scope":"project"}', '\x1c40d8c7671ac958af3a6e85eaaa616e315a35aca1c4cf9cdf44dde61be4bfa044db88199cf1e71de2e166a8a8857bd994f7b99a1e3c837767fde79632021bb23312f6456996320259415bbf27f2bedd6cafcc957207857050405832052852002252d9cf02e8930f8a36343021842620a6ad58cb2dd03f9902bb6f8c5faa203b82e6ee05de27cd390f40466c7b9cc44dc51c021e240deb', '757bf9a880a5f4ada5c81123b9def74a5e2c8c1b6951ac90bae143ae07f48e9c');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 12, 'memory/2', 4, 'memory.access_changed', 1, '2026-12-25T14:47:21.788952Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"078aabe24a822ccbd19fb5b56fab858e","created_at":"2026-12-25T14:47:21.788949Z","kind":"note","memory":2,"revision":2,"scope":"project"}', '\x53a31cf972a1925a3cc3efc0e47c10649ce792747d9c233d159854f56aa79bb3d0b8854575b3845e8704e7aa3857e27dbf75591f3caab7553576c534f0dc7ba24140fa1701d9230cd2951be9f8bdd1530df3edef0aafb3cddcd00b38a3fb3ba68df57fb6b8113b1110f9d8fcae5627a21a0f47d75132b2a11b5f9e7d3b0a815511dab571d3adf45abf6fbe2eea7acea351709f3e8e422b', 'eb8b955263dae8651c2da96ee265ad4ddf75d3e8b3d5b3393beff9ea42290654');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 13, 'memory/2', 5, 'memory.moved', 1, '2026-12-25T14:47:21.788953Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["scope","project_key"],"claim":"51ce071c8dc963c622a9484c8cf4b6e0","created_at":"2026-12-25T14:47:21.788949Z","kind":"note","memory":2,"old_claim":"078aabe24a822ccbd19fb5b56fab858e","old_revision":2,"revision":3,"scope":"global"}', '\x55e18e49c680fa617b5036f0a9cb5a9870a9cd817ddb2b9035d46519fc3492f550aadb733bc33bc65b2719770b232739d1c2a6d913c951093aeec17a35891cc8e777af2abb0dcf8b46e388346672de5ceb112908f221d4ca4f15a91a0c626defc8a1506697f1807a645475441070c9aa1a44f3f02e1852d4eee38a80b2d6040ff649f1c898767b65c306b104', '41475ae27c8c65b5a6f78bb60570176f2e6bf9e52131019a46964e8679318644');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 14, 'memory/2', 6, 'memory.archived', 1, '2026-12-25T14:47:21.788954Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"51ce071c8dc963c622a9484c8cf4b6e0","created_at":"2026-12-25T14:47:21.788949Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T14:47:21.788953Z"}', '\xe6f9e20b283436a3dc71072851278dc0f3f5f0983b1284a5b1badd5a360012702a044641c35d6f08f63f42250c3d81fafefc1dc410518f17b6ffe47660896ebe42b762916db44554cee5be1756763975cb725c678f8fe0c1629a76cf955b4cd9cd2df27c40c37c43253d874c3bc7590e67e04c98a827866d8ee3c451244a6daf779542ea8c42c5ecdc2bce74', '2798b7731b8228c22180c42b4a1302ef6069837e1a779216ec3239890bd296dc');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 54, 'account', 3, 'account.membership_changed', 1, '2026-12-25T14:47:21.789025Z', 'cli', '', 'cli', NULL, '{"tier":"flagship","until":null}', NULL, '7e1773cf3f6dc97d8a444b849d8002840880ed3a0c1980fabc00def91d36b14a');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 15, 'memory/2', 7, 'memory.unarchived', 1, '2026-12-25T14:47:21.788955Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"51ce071c8dc963c622a9484c8cf4b6e0","created_at":"2026-12-25T14:47:21.788949Z","kind":"note","memory":2,"revision":3,"scope":"global","source_name":"owner","source_type":"web","updated_at":"2026-12-25T14:47:21.788953Z"}', '\x051d4519b11a64f8fa80d8d66ac04a06a3f764eac58b23cd982699a2abbabdc8b515829783a2f631cb4e58b79b90dbcdac92dc85d35efb21f124145bf5cb98bbc99dc7539d7e9837f217dd8fb43eb90f978a71dc5a033e5955fe1500b4bd9e238fc81aaa9bb8af4c885c549882ab6e1bcfc7b254c3751c8953dc1258bc8ca3a06f3ecb4bc34f1d2d95c4f365', '802be94e2b63e12ab79c04f9f50d431171d59b8c8c1c67fecdf68fa16a445d03');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 16, 'memory/3', 1, 'memory.created', 1, '2026-12-25T14:47:21.788959Z', 'connection', '1', 'A', 'a6b65491930d04f75dc12dceca28f5b8', '{"agent_access":true,"changed":[],"claim":"bcbe679bb766f868c7593e008065e37c","created_at":"2026-12-25T14:47:21.788959Z","kind":"note","memory":3,"revision":1,"scope":"project"}', '\x863f4cc8431eaa61ce3910febbd92592a34fb132647212ee30cb306c50d4221460acbac32ffc17870eccb6be0c7ac91593b5012bc343e7d80dc56e69078d740e490567f56ea55d74d963868a32c5ef8fe58d0311100f4e0af7e01ad71e67c476e6f583a4e18543c0e06543197658304e4c074546f1818538e713b7fa9906923788865d5e51bbb2ef8d966309ec7b521ce6c9844955f9f943a6963616abb36fc18724e6373aa4754452b75cb05e898293a850967f536ef03d67274e226fa3e696ebae3262', 'e29e90e390ae2d5cdf53877be0a12afbf59c309f1d139867ccb569f9838ea156');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 17, 'memory/3', 2, 'memory.erased', 1, '2026-12-25T14:47:21.788960Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"audiences":[[16,"a3677d4c7f59c914e2c95ac978bb81a0"]],"claim":"bcbe679bb766f868c7593e008065e37c","memory":3,"revision":1}', NULL, 'b74dcb9bf20e7995f70b04ccae3de22427ff4956cd40356753c45777fc255e47');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 18, 'memory/4', 1, 'memory.created', 1, '2026-12-25T14:47:21.788961Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"8eaeda8fae81179724b78c065e3c685a","created_at":"2026-12-25T14:47:21.788961Z","kind":"note","memory":4,"revision":1,"scope":"project"}', '\x425c9bc950d2cb720ededad435bc9cf54119c46640262742af229a7bf419852568ebbb4d25ce25444c5ece123f681e253b042518e07203dd64b05facb2b30e152b2b9f62bd72bdb633497dc73a2496fe267974d7dfb84f115ca3f0a72a6375a5331694cf53e9b40f8acdc3dc74434c11d236b71d2f9ac7816ae986f63987c8368bbe73a90e14016143e356caa6287b02ecb249dc50a561e684', '5eaefe726549d4b2d2e85767d5d1dbec7c8ff75cb9d2656fbe65bef3e7a2c7c9');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 19, 'memory/4', 2, 'memory.revised', 1, '2026-12-25T14:47:21.788966Z', 'connection', '3', 'C', 'a320f24fe4c6846e081e6884014adecf', '{"agent_access":true,"changed":["body"],"claim":"8eaeda8fae81179724b78c065e3c685a","created_at":"2026-12-25T14:47:21.788961Z","kind":"note","memory":4,"revision":2,"scope":"project"}', '\x7a93065e1d4bfdffad1a3b552fa97de9b62558caf8b2e2df049650717e8c000b902a82f5fe25b44ee76e45694377967455cab81c6cfc978fc95d908dcdab03b0afb59c470af9aff8d59e5eb779dde17f4f01d6b4126bf73a332442dd866a16c38cd89147e81b0c42685c8a5942258b04b87376954a90b5670d28b2cdfd8d8963ab90eaa4da590e6261a40b3c847fdc1ce240ccb2778cf23bf59eacd751eb4cee4e9bc2e0b089e75e99fe4ef104ed74631973c3441ca9f2', '6c0506c2341562a3f1aa1c968df0e01433b299c592a118d8c771179925918cee');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 20, 'memory/5', 1, 'memory.created', 1, '2026-12-25T14:47:21.788970Z', 'connection', '3', 'C', '687e371fadbf4748c592490caf7309a9', '{"agent_access":true,"changed":[],"claim":"0acd167747ed732a3dbabcfc542a659e","created_at":"2026-12-25T14:47:21.788970Z","kind":"note","memory":5,"revision":1,"scope":"project"}', '\xd35557b15726bbf941538ac61cf532cf14da6080b753031ddf2e5b09f097430cfd4c6038c83e6a4a17e8ed18f880188aa0cabbfdd6ba94794421b3f12f579b6d7e1526b667347bda570730b674cada3e94ae6e4a11840f4554c2f2a306fddf5f13f17597b6fe23d0c211af2b89634b799418e3d32d4ff96568d3272cc4f5120f9c074dcd0c8bf02136c4fda1c855510ac75854c42ce569d921503335ebeb9c9b7041abc791c2d90481397a642b595a497f1ddf23ae7116e165', 'fe346b6da981b451a5118a6802621eb102853d2a11772a33532f0830864f2778');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 21, 'connection/3', 2, 'connection.revoked', 1, '2026-12-25T14:47:21.788971Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{}', NULL, '0bf8d7ddba0ed4e88c65e98f17043217f4665e5c7fcf7e7faf0284290f412b7e');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 22, 'memory/4', 3, 'memory.reverted', 1, '2026-12-25T14:47:21.788971Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"8eaeda8fae81179724b78c065e3c685a","created_at":"2026-12-25T14:47:21.788961Z","from_revision":1,"kind":"note","memory":4,"revision":3,"scope":"project","undoes_connection":3}', '\xddfdece1ddecd488c7c09098cebaefb6f87d5e58654ce6b3b992898b949f997a56bc7ad113ffef8089af81502899225502b9e5c97b6434518909839bda2fb319e8a92e51f09b1c91b0afc26e1ed29f807bc18176c5c57b7a6407b647c02908cf3ec3c2cdb1067b6862b59d0cce50c23b3b018c48f6f6ea98550c0c532b63ad6347195e84abc75c7aa62eca1db96dea26392d3daa7727022fe3', 'b2313e4f2003314e184114b1f56023f2fda50b6234d79a29280923e1485d658f');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 23, 'memory/5', 2, 'memory.archived', 1, '2026-12-25T14:47:21.788971Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"0acd167747ed732a3dbabcfc542a659e","created_at":"2026-12-25T14:47:21.788970Z","kind":"note","memory":5,"revision":1,"scope":"project","source_name":"C","source_type":"connection","undoes_connection":3,"updated_at":"2026-12-25T14:47:21.788970Z"}', '\x9a618307e23d4e27e0f4df198160013a8dc784af9ab685fceafcf56838bad7c0f4adf712e932068a375164e4baee24c84dc0ad2da4f9bc5dd43819816efb910f1c1b28e389b01beaaf47b3be90d9cc5606b676cbe1432918b03845f0649f41efa7aa094576b0e16aedfe51d2b0de2689bab383eab22c4dfb7495ea5257d015acedd4d7219a18ce133f662421a76a06e576e5f75b3c78916b3c72ec', '680a3adf0290d045f8715409505d689f9b847f36ac3dbf145972a33388cab019');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 24, 'memory/6', 1, 'memory.created', 1, '2026-12-25T14:47:21.788972Z', 'cli', '', 'cli', NULL, '{"agent_access":false,"changed":[],"claim":"c734b5b9a899cdeff396fa6617843cc7","created_at":"2026-12-25T14:47:21.788972Z","kind":"note","memory":6,"revision":0,"scope":"private"}', '\xd49487d488f78da7a36b1cdd8de70827fbc634b7f37b04ec22780fc38c4ed06df962fa6c1255856ee6b943a027109eed94b21a002eede6aeed7fe072a643fc36847166740a57d380c054ba2b6347edaebf19dda5b002af9ad479b490e723ca17cc1bb9ff37afcc365d5ee8cf30a8c0c94b7fabdaa570c10f704dca873f33c0645cbb0915b4a18af248277c7d683481a218363e00fdf1caa81314fabd7614608fd00e84fc1d51156bdd04c76e71218dd74008cfa1cdec13b22d0f8fe1a7363fc50d171e2bd67ddd9f53dab1ca3c8626101d8ed13fbb4f50abdbe567bdae1443ac1dced01264af78f5d8a551b55ba18d856f6f4ab633e71d94d96cbd70747c54dc68cba9', '062fdfe7dd8e2b9b28f4c93d601a1d424a98c6a9b496cf1cf3b1fab3f99d1ad8');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 25, 'connection/4', 1, 'connection.created', 1, '2026-12-25T14:47:21.788973Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"connection":4,"expires_at":"2027-03-25T14:47:21.788973Z","global_access":"none","mode":"write","name":"E"}', '\xf23f426b0d84dbbefb05cc1e76dea45f1d6f2c65673c93f541974a9ba5ab1441b9f455df8812605bbdca81b33c259cdef7172f881af4d678807e29', '51929f4a8582a454222be4236ddc8eacd88c14acfb60f90c51f158642516b492');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 26, 'memory/7', 1, 'memory.created', 1, '2026-12-25T14:47:21.788974Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":false,"changed":[],"claim":"62227039acfa0bd3640e5777618d87ab","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\xc95e60245a3be89e1fabaccc6df6b50582db7a7fb9ba6fb9a63343b031a38ceebcb1644c526ee2b0900b1229680441b3a96b42546f8e747ee3b0b1c75fc472ae5d55d101bbd10a55e0cb4664debf1324a685171c932af5d4faa48f057ec38ab7855417b421b34af89baeb267093b5ec53fe7e2190cf59b1a8274dea7ff651bbbef7e58670294c61bc4a1b29f6ddd8e30eab55d352022d4da9e950bc4b9e815a0ec410fe26f31e13d203fa7d8b04f5827e5731554f032302ea1cafc386078e3d6a973bd52047bf9e8fc8e9bc659cda35cca4653e6eb4edc7dde1027bb94dbe227d893e7f98dce88df8f6014976466eeb55653a15e3e3980b0e8b53885bdf7dbb2b4c2b8a4ea7ac00a4eee73f1207a908b2cefefa843db490ea618c73a64b170b6a18a630f28631ab41e14fe4c4eabde6756ff8d6aecbf143589a6a57b1a8027587b5232a14005284769478918f79355703e2489fcad216f5bafe747b19a3db954d7ae9e40e181f9473ae0f6ff21428b1bc4b16ca4b026a94d435468cdb92cc8f84e4cc9ecc0f94164e732d3d9cc969ff8425dda1fe868d7c366e58d0b0b7abf71d79a2eea48078502269cc881bc491268f17129eddd62c6195768cbebb5cde4d42f04388ae34e25c30be248c9421ac38d576b9c8a8826b8a56bb9c522de6b5ab23821e620d74f5e1edb3bbb7ad29789245d5dde5f17c6624fe5ad26d30eeb759e59fb2cc263db34841b0be3a1aff063d8badc877c41aeeea65121e21ffebee09965a320580d0ca7d1343da0508db560863ab8a0da18387877978da916a99186b801d8b41ea1b2828485103ffe751486ad869777b2e15372c585622672ce259062129f0ddcafa6961165dcf25d8853517655498bc31cb4f7b02fed28b58742489e35f930c5b925b1e0bf864ea3c7c219322474ccb004c7906d2f54d7e77506824e38214c7e4bcf507acbc108cd96526c0f796ff9f9bfb4323b128566716e8f72debbbfd154d47b0653af1c29719b30e2f313ea8003cc56eb91da60b8c33f4bd5bbfca7e7d5f4202738555897fe80ad27e2a940fcf78a0dcb68905ec5c83309339d0d4c35ddb5219b3aba26d26416a08b26ab00fdbd0a8439ca26f0cc5d99d989aaf8cdedc82514f96b72de5dad558c7f81b47c363215e939e5adfb610d1dfefa515c50da973987113af01df26e33e0ee2ca8cf841fb1a44d0d271f68e3f828d7493855f09857ed33f9ea09d184517e1083e9057c25cb2e6f0c22baf54546c0a1372594ae6cc972caa1f69c3cb0af59508ce05bacf4899e8e0c03eee3b2e8f436333bf0b66b32e4b4afb2c5d7dbbb72f549c0108aa58482d8b435e21237ecac3833c6ccde39245d79164af91105f798faa5f44d746f8d9b0efa9cefa3190d6e16728cd3f701adf21b4289963bf3b16d22b01ba1502fdd00fc0c0258be6807c18b95a480d82cf9b5d5b2dec8ec11fe9b0eefe45ffa0a54e56a1e5b051d78b53ed96aa8e074b5a6aa18c6969a89f4135d4758822628ebab9741272e846e9dc5ffa1a19d534fbe5bd481445b296ae6a589142fab659751a737e560f3ae204f69cf54550556597a8822d5b4f16da9bfd36a1f115823ea6ec6e1ef6c04661ff8e6a67ed6c4d9aa5f666467986a19e10e857175ead116cefad06b47bb8a670986692d976f005b27a90d8841de77791f2c9482a569f90905fee39959fcb233d4f0ec3f16f7aa8cc88b5f6fa4f7c4cecdc1826dd6cdc01517f773e6972067cdc5e23e9b2f0e050c2bc5beb07a4e0ff650db38e95a2bd047d744c998987afbe11e290dec9e6f7e151c894d5231ffa8b296807c5a34f45fdec91d56abbe860cdfe86cf136562b5672e9e90521dfc06b0f3ab2c6af4f69ee348b872939f549cee01e5f9691e1f72f3e5e6bb541814d85570c2a7987b3adaeedc829524ecbc9448f63fb4ddf6c79bc035438022a3130a249d87ec641c0d99664e39cf03d9041a503115cb6db5ff201877cc754218ef5c275a4cba3f504e46f0aea389310e58ee8fc16aa5df55a5558a5ba1f2f31855e10b0f552c0327e3553833aaee5eaefc03cda321f25f575e4de6ef42756c5fb82b43547c513115d708b69246a34a131a5d6f38a23641f7448c1ef7e9fe527c671a5f3477d254390877f709ddc99274ef61303d07cbfcddfee6d669dce567fb6207cf71dcdd2f5528fb67cc72df4059e0b376666c5bed8a6dc48e2b1105d618b47fcd67caa59a142d98154e1d662b582263891a2e2f12dfb69c28fa192d0d80c76fedcb0d00f7cb702e02adf23309471b83c27f025a6f9747a5bc4ad30f5366a82bfb5209a4efad45d84d7bac58a0102cf96a25abce0e1066115f27ad9245f177e5ca580e2e95797159376693131cd871daf489c3ffd65bd1b56e7ff889d6e1bc687860c292fc06c97d10a9715e7c65d1b9e9ff43a7157c62234495ff75e9a83f05f444962afaede1bdd9404f21d3c06629eaf870bc6a86ea02f262cdeee9d2398e157e96ce36c2ec4dcb3c4fe5365ad6c48a226d01816e677a5a538ead7c7565ec320d8fc40c41e1bd643cce8f9d946c042855777a0255577be0afba6ce19a8c86411ce0cdf29a7de4e53f8a9b65f7e9b02cb51f6121dab1a8162e0c3e8aec13bb6d2c2d06166044319d55a1b531b9f7e2c4ad4ea257549ed7e7c2153a9d54975345110db4dc5b2920c92c472cf31edd44e0e0709ec8cc46dc10b584929c583ad04b557062e9929edf55f204366f44741d571cf06648150073352d84123c7b190722cbbd7aadf0defc5d8090817c7dd73b4d856bbfa2b5ae5706189ad7cd609cc4e1ed811a8994df84dad8651b53b21d735802266c4ba1cc7c331afdb10133f4e8feca7772cbf18b705d97653535d3eb64b49badf1585d225d285af03823864332227ca22adc8e652a7178e770fe8a92a1597cc2c81e1a7a03e0397f08b96cf3e516313f7711b7b7558d185b097ccdadd674aec00a73ce77a4271af52de13d948260088e5a80ee529bf3c8fbb652d58089bd5ec7f939dd9af4521a99bbbafc976d4507b0e28c742e87c1a99631b1e69464db231af37f9f1430bf870ec6b61c137d2ff5a4501a1ce548d89797a46ffbe62604b0ac337fe781cb651990ef6b8a63c0d5d973d70f9c6cbd2357a28fd3387ab320e48cc28302de5c9a9513b6b3a47ea33e6af87c0941ccef03783d2b7fa5ba0bd9b323edbc89f9daa32b0ea8286337f14a53bd44283cefbfc7ec37112d3a01a5b4ff88b4b38dab176b9f7325ef60d35a380b5878ce684fc76b8797fcb088aaf10ddb8e3f601e156ed5c3156e9176f28d9390023c4711f7181dcef1fb29820cfbde28444356049264facf10ebcb290f643f3136f3a542f1ef6b3c40c72f18250d34c302989ff8a7224bad5e67dcf2758e7de3b4125c936094b3fd7605beef40bea36de223cef6b6bf865e9ecfcdd3f365d54162056f2ab9d9b0310bf57644134fa9fa512e7e8ece0fbe8ad5965de51d09fc5fe28217d2a49626fe36b82c3392c13e0f52f8e086bf7f730f25abe08ae847c2b6961860c8a6ef14b14948316864ef6ba407674b7e020266d09511de820ca76af5b4ad85722925099e69b84bb72d5406e1edbd068fec0990f45c2c9b2f7d696d16b98d6397a5b7ce73f293eeeef824844e53a46b20834272155c9dec928e04e7beb4917770e91214869374ac7d3d7bce6246dd304d049abbc7912a65374f49d7be078b0ee4e1072aceae3753b270e871a69a40c3b2f95d3dda5672dc71edb006fa37c1dd1a3923f63a091f631e40a1ca7e3a4d5a010a652e011f2915f216871546f8219d711ccef476cfb95a9bb7c212185b56660f29970e50b2cd9cc98aea54e18c6cbaf659227e5d2978990c82f2a0573b2ecea6b234b092a34ccfc40b6bc9cda5718877ed558e14ffa4ed580afa1a37a86d3353a5709dd1bcc254b19034dd2dfdf1d491a5b3e3aac0f943f741c2d4d5b7a6f2a8d30c37fbf2133cb4936e341cce2d412518289793d2d98afddff481f13646c21501c3558a2493495cdf67a34875a7147dc26e565101833bc4278a9db83148f978f308e9044773a9666a08b57684c01add817ef55adec70833902d359ff177609e12d34ee85f2666bd17c34af7d5e282d23fcc1fc04106bc38f0b092af9e8396d3fb78133e83493c06afef3a712e46a06cba4298f2fb0429223df5d21587d7377df6a1f6f18cf99537e3962409c7607ebbc2f80ad00d7b29acf2101584f9d2178a66ddfc5d2b5de981ae904dfa253eae8913c6d26012ff581e1372fad48d598bc92b9a8415937b21f27e5a4becd9ca992f87f2f7592debc822ccb98a0f61e33723c5d26f659170024ef78b568973f0eff9e431dfeac967ee9d7e6e310da88c59936f428b2f919f5657655cf02597561944869614f859bfe4c1444bff94f4e5db686bd8459c944b5932b9ebe3f4029e5d66028c75f9f9bd6ca63131b993ed6242d67eb199e43c10fc654fd80be3114b6aa496c4634e0137489abbe2584abe8c5c46ca9fda33e89b9aca9121e29af69577a7d00c0fd470d415f3fb3ee303c86cb215c151eea47801998852350fa90d89729b58cda6269675b208774a31f3946f92ad5db7b6d2086745005395dfcfc24818784024a084cf783b9dd272e8e1f1c8f43d878e802e553f8db926d8b2f0d9f9b936a6a5b9e068610abbbaca9cbdb4c0049cb13a4fff742c79be1ae2f7b65ff5b080aa30ce1640fb6763938d14f2d866ce1df22f99601496010dbca89868b0c09fc64ece19ffeb84379a315ecd1b0e84df641c3f3853326fed653c5e3f6de3ec5604a2372fd022b9f1937e11ecefff947a1308f2d0df91d9a4360b40c5e04ca4b63cc29fea6b17f8636b13cb2160737a12e076c641eb38420d195a6cdaf48b87791fb42e5ea9df10a7dc02408e3d8c3bd4250b8e4edaa502a0adcb20f06063892f1ae7aa60106406bc07a2f2e4d1dcedeac52d5f733cd502e2cfc27677b75940fd2929b68e980a36920570fdeb1e6cee31f32b2ca5b0dbc50c6c1fc20783c8e6a048032619901f83722970e3de9f2ecfc051e0710bd7de1817693de28c04f79b67110b1ea58c8dbc519b743b143a45c202a818058aeef176b29254d4bd0edb2192e8f48affcf984568b3e262c0323063d7ec6c242220feb1fa5c6906f13b728518d47bfb314910b60d601a2b071619ecef55f64e65d2448427d2603ff8a8f11cec5f5c5bbd7653cc0e0ead6c3339903d5fdc037b34d1a4b258c6005f8f06ebe09fdd8b11ddb192062fb4f177aeeab8c4d64c33e8bda2243b6e202e2cb7b41e3753e49a3470687bad6eaf51c0df747b5c91c07955df14580513b42cd44c16352c6625bce0bcc608655cdb27c346e82a3431220b5d0a37a6e47df7e44c1faf8381bbd23a0c329b35145ced23f7aa4f17b84a8a8c6fe5b3b300f4db23a85b1a859019ea5b1a9ad317113b1c5b983ada6a0af8c03f1e9ee7af306bdd7e3f7005de36a8a87ce511ee1f8f4ddff93cd14a6ed0e2b4f097b23dfe75c7a435c3466f7b77268e19f53f5b4b78efb8377ee31d3b2576d8655f3046fd45f138957cf7f08c9ec4d409657c21e8f6c435f77895e12c57a70baff60fd655f12608605ead05b3e4f437c6557d6e97a40444951aa265d117d6e80e9e0df8f0e89bf79ee227c2aec9647de8f86eed8505aa8fd085ae527792b6b3a65c48c7bc12c1d79977c8a4c06ab8f2a3313ab91ec3fe50befde04dc67e5ed4ac7cc3e296ee622d0460a8354b76ab623e988ec08d01af2057c13b3f3a2311be5702c8cd25f186033ac58b6f06f8264f751d28e77fc8844c89a6be67adb341b90040311b65590fcbcb6dc6fa618386d96dc96ef82c37b65add6856eaeeec9ed7b29e00df5eea0e99bf47720d7a4489ac6913f8c4e25fda67223aa6750772168747f4e48f51096e72b4d6522ee20a7c096abf135de09091ccced6b94c3e7e7bfe694b26a7ea0770b47036eb898bd4a2b733897976c6e1f483c0cb6aed205eb66ba52e2a23b6f2b795e455cee88063b4a7976442daca829c87aa34b984573939226a782b1046b8e059ad1c6adc6c11b96c3dc44647f9955ab15e16d1ff9ecb6300338140dce9a87182ebcc3a8b5fa2f564516cc18728e700444daa1fb1e49dd1e30fe5f9b54bdb57cf31abc76ce438001ea56554694c65ba9de2f29bdb895762182b1ad901d23693fc6d05a733c1dccd2d95a87e9ab548ce27a3c95e29f3b6f15e54bf0ed826dc85f28e1c76495326832ba7c68b34e7287abf3115ba8ee4fa8b05ca43ab6bc9ecc2a9d027bf93f2bebd62347f41013ffee1faf52bf715159975bfd8f826598897720e1878553a33cc6fde03157161d8c21e705ebaf1673bc3a0a4874e708f484a823d25ab61f188a125448850a89cb0f4584486e9d963638933af8b2df11e55af93cf23619fa11dbdc032a5fd3e2f24c855eaa14a3d2ae086aee9245cc923801e1da293effad23059269258ba4f48e85da760c1028e0b2b1018232937e7316eab1b29f22009501eb848199975a75fa15e4a18f0d0af30cda8e39a5bcca20eef5a3b3eb0fda2b538e72c30ffe34d439281b7909f0ba14002e888e068777927146792cebf0e32b9b5a59c026181e70106cf34582eac1254903c488da1b7c62c1be3bf953a7ae43249e4cdf3a2c4aa9a2bff5749d57ffd33030684dc3c988f138aa34827eb82994dc426fc15f7b3d46d7045471fbabbb93d78c5edeceb70426b2ab83cb0aaf3a186e9f8f6807ae37253f565f343dfc9f22be07bbcf037755482e27edf2ec7fe4c925d3c338fd41c5834fa73d4e9fc89bc35e666ee82e0fd426110e328c5e8f9380cb143715c16f0a8c30a7561b03780d980dc8a52b9b939e22df9a6b7c519735ae92963d6c4d0de54c277f85f916e9420822de7a4bb5caf63bb1eaa7893604019172d645d55775af8fbe6cfbad82a2fd9e3307eb3e68b5439e2f39091cf88a3040a5a669f93807631d35db47b349d65430ec3b913fbfc21a088185930c818ae4d598b237c6bd4ed4fd5ef81a104914228a0fbd5a4fcfa4edcfa94d1389af63a5ba1dfa874126ff78f8a811da2768619124e825b720f4db4d8f6591452202345f309f8882bfbc905b1f5032390edb22fa2a96993fcc63f41b5c760bd3434d95a2b16c3b25360c6fa976ec89a9557944c79630a89d00b1c44fa4c20a7151d1ebc7b25cd6e3727f659be2b0c5d2bf0c556868618fdcc274edbe8a8f813f716811f12ba5b0b4b1da0e35cdeef166604ac76e408eb74dd00352ea89a719a56e91b91d7bb81f7266d4e2cf89c571a6b8ca8995c44d9f55ba2aa4c90780f20b9e6ce8ce2b424e42e6e73af647b2feb96e08366bea63fc34b2ec5ae2f13f3aee4660efd79714915f5b91e96ddc5f5ba49e190e61f1d0ea3b78161a61293b420d7a099074142203d44e5a88fb778b820a2d45abc714672f157a6da361f5f9e41ab2b278dea7b4b9bfcc06b7caacad4f6bf03c9187f5ae958a2a9b0e2aa8df674040a0720d9a371dbc9bc6b409d2e2b227b9258d60665f415c1c1bbd2385ad41250f7362f6e29697a8af456d143174d8259c8e53185470f22f66d497cc76ff953e20240212836b1f6b07f6f02f632c78e8d535b61f006cdec6d6c87c9ac7efb7b10bbd4664e4bcea255b177876cacf0a08e7479e9388f1b57ecc01fe5f6d305105c3928a03e9a805103a2153de7ed3d8779bfbc6e48e54e892da6709c140148b01ffe12e2e5e007af32b12ae794926ae5d5d2f88f0b229b645556ce2b9757b43b8037305b5a58cae7f3ea6fbd83d7c654ce66a005751fdca2f85fa48e458badce817e8bad1f90942eb18ee2e4e4fe9989ad62b008a1afa7bd4805cfd637620db048d815ba77dc2f86a54d92ac1bc7099f86e434f11e8582733cd274a472552e139a2a539c1d46392ef379f36c72844b66fcf3dcdd8e21032516aaa64d76ac00eeb2f38cf3ba90b01758185b12d797db93745e6567d522143a60995d061f98138d56b1a7d0e4e1b8f170e75349706a80a9bf0d0c73ad93487f55b9626dab8950b1eb1e305525179ce0e85b36dd1e4d0368284622310cb335cfe92784bc36904ff1859e2ee44b5192694f1d4e45a28707523937ade338ca5ae3c42691621d83bb8c7c0eb72e1b0bec7decbfc4da75b2607ddd79cd35a0218395909fdea1864668f64a3f2c3229031d675b2574ddfed95677e633905cdb0aa324932cc4dc5a6c4e74dbc4136c366c4aaddf9363e4a6bf022ebe1f6ba9d0a09f5f7ce32bd3e779f121ba05eea159df70b6634185a187f86451c98261058d6e83de0bf5b5a77eb5470b45c362e470b2db00db46a55f5ce918787d17b5b1d2b70e976ea36122823f57862b61327918f2c607cf3eb1fc4964c2b7e605c464c6b3eb67aa02ad8cc6e3ef009e44dd09edede9753dbed89b5fe03e80a136769c40a50a1830c4aefca8ce4a6d802ecc481804db0d2ea5d6ed1ee7d90edfb8b46c9b4972cb2afd4de31af45e1ad9e37dcb509eaf1133bd980ed10e5fc759a18642a186cf1a9c3dae17bb384bcffbd2b6ed54f4f4dc8439684cc4cb003446efbeab0abe343537e3af31a83b4f2a8082548952ec1191a7fc36cadb080db705b378cb45af92190704e06f479e378ae98c10842dc09f5cfd9c177e929d2bf559355b556b307ac5bf272c1b9cef71dfd35595d2dd3d24cfb3e8dc45482adc2ee82d19882365d7452e4ed65886b23c27899c24802403d52eff3199e4fe23f6790a2890ef4c5c47c32c2c7d0f7c3e3909944659131b5588236fb4a469430923664adddd474e2a0b69fbf4ceaa0d63efd4590d11316a56733cfd9abf47ac6cf3edb7fb42980a7c0894a31be0c6b10499eb9df936556c25f042864d444c0b8aadc2d80e05a6fdb4a4aae67d399513b879f4fd13c51a7c11c2c9e253b5882636a0620d29009ec4400674ecad655ada86390d9b13eb62afd8051924d93cdc958ae0330938e7c713fd8ce7475d92a0021dbc8f16544c1d7a37d1f065c487f068ebd7a822ec63b4eac6339c444371ea5718f9bb26af3a447764a6b4fe22cd9209e3e54aecdc962730c6195d70770619c22c2ae484154aafa0e0494227652d25cb5351607685cbebc4f1e48b7b1615770d827fc6de092ef2bd5ffbea784c4d3ab4d3c611fd68576a9d78435d1de9c2b03e45645ea74e96ef6eca8cc1d2fab8910baee2e4c45a05d64f95d1b5420e2fb18d7ca80ccc237366bae665e9820238f288524870ee50675bdf8fc52d05a2109a446a1cc856248edc65903db06c3f10272e7f0014f9d15491ed2539cc6c5322e4d75b72a11247f9b5562092185bb32e3a95ee0835a06a4839b66fb99174c83c5181a193cd83d5c08107cdb4488d73ad387ac7656c7a9704e22bf1be7a2d7d81ff3c9d16c26f6332e6f8ab15742c2c2a37e39ba58cae0c8f16a4cbc920dd705e40b9f9373a7c338c5e59a4ed44284d4af74e03f332fccc30bc2bb8f6bb48e34510d14664cb1bbe8eb4caabe9ff3cace96bb6a7521fcace037e25a867d5caf604462a120f6076fbf67969c1d62cc77b5c861b3fa48fa64be9c4ea9516726a890c6e54bc76bc92880865a8667420eeb67feaa97d7f84d2cd247320208b80628e9bc5312cb63a0ad4aae2fda1797c0fe936621fed51d01915cc70e8e91a21bb98a9c3d3dd1b6da31ecb8bea8051d5356e343c922cfeab51674aeab1867ac7c9c2000d96d9e7ba164ae5f25d6fc053825a3e01e3603ea54fabab37d21a13bf4f8fb3ec363a521cbba529cfe1bd5c32da6e948ce22a13fe362cda404e42db5f31b0f5ea4ed0fe0caa30eab2b3971d1c0295320ecb7dff510f8ce33b26775c386744f39d80ead1c6eda373f71288861c5acfc13dd672876d3e4f9e21737f2b03c40ddc581b50e1e3477f92a303235645bd58fc1ef56b8a8c8615b3e4701519cbc702f0af7b1b8b8aad3a7e221fd92a89cfc136a0d08b93e7ba0d7e3658f7608a0cf94a4db3a181db5fd8556d3640d5be0987a6a753c3993b4adc710bc4cfb333c280a0edb49634110312c3c4e16aab162fa60f3a2cd92bf6f093b48fbcf171a20327a71da0192ab5b36c55f71f664752e7d7b2cc388637d65f4a5a043444ed9404f42c1b4d8ddb2f4fed3375c0c8904869b59e75e993d26a8d31bfc26ac4b3766fd23a3e53536baa0b17b24f7eb63f885f7a01a09ac60af682c41573be32510f7a3ff15b4b40e13024409f576b8d23ccbc4d3c2d99aa5335b86e924acbd8418da913cfe0779f0a1c75e9ccd95f228782a26d3a581c843259286dbb9e10578edb8642b7b745435f1f2aef6dd088e554fc587e96007bacc270b76ff08f0e384e9cb41e5168017bf8fac0f63056c2c7bab162a0ead6c56b8db784ad4db8cec463cab05bc8260da13664c7c13facf03e7f569a1aa94af9721f279ec4691863fa1b0092003be0636fd8b30127a4f8e1631369110e8b2324790ead232fa9535db1220558c20029f8eaa1fb22dad4fd88a38b4446df9cbd0d44fc4ed181719a20da7105471d0b479361dc3be1f03a9da53e4045bcc3b82ec09aa0c0525870144f8eb7facd5ace64ab4a3ed56c51fc990c0eb189cf9eb797936fc1072d7b6aa797aa9c74da7f763c6333c6dd7f21b6390c1fad9e935792d8fbfc4abc91d98ff81ef1429218d944248727b8348510440c54dfc1d6b87444daa021a70f8f14e075482f2d143c98bcc78dff6bc1087f4d5cd6e68ca6f02ab88cf4f496371f104d439eea60532a23b53f0dc514789afd870b8f426bdd4ed5e2eb72fd13ebe93e1d2820ec40ea554d0e84fb2f19d6e246d99622162cdf7a8002671da263a0c90654b1f2e40ed16834528369fae864dd446dd5a51bbf32bcb2e9590d1831fedf9bf1b095608049f5c2e4073955aba85cf4c147d2d73c4b20c3fa3686ea37ad6b4b909f683f392b4ff025ccce3d96e35358a92028f765e181d38d80852bdf4aea56e45d11ed406e676fc2b2e520bc6bb526707df540bc146e49063351de41b8b993881622e7cdc59d0acca55196e9a69340dbb2de8640b411bef036bb4974ed9ff02feae8b4027a615e5b5b380552c1ac5d8ca54ede81176e894dda9363d9eb8ff61aa733cdc40fb4aa09f8b3cee992f3676d5ce3387f8874a4ee5b4fc0cb5feb15272b4137fe9cc0cf44dee28e148ef059e8c1913a56c15119719062acd26b556b0d46ce582e56f8f7b0f431ba22e8a4b0718bb0ed7a51b37d0a5fd41e2a33c6b230f499064b5cab74fc71aedaf0af7ff13aaa92828c8b1b0b1adaa4db12d282300553675bf33ab0b6aa27dad848de03285e6124f1755b513f2bde31b668953f813ea5eaca85e7bfd7ea9a56fe8e6603db8031df6cca4bd2b464c61aefc10daa8a9ef5019824b379a96f4d70b37c1479b680acf0d492fe59cabd5f3bc4bf9eda600268fa26be41bf5d837598317b86031b0ac147882d5d5b4137710d0df720b3fba450873baaf99ff4ab0c1aca0efcfeb3fe82351386c2284c915af5db17452092a0279f18753897cfd72395d978101769153aa9d6f43567947a3dd9908ced864cecdc747443f7dcfb334c0940d42aa31df305eac039b45d75dcbb3b69f773339336817971fe8a373ba2f400c4debedcab7dff76906ddcd037c0d46aec665a4dd9c9e5a184b96a15044afd172170f587b8e8c1564caf18b9d5af845b5de68290acaa7e147aa53b5d9301f4e6166215fdf237841697c54858e6b03c782dee7a76be9ac95c3daf0fa6ca5fa1cb7a2d580d576b654d159ede75e213f1f7009d5e732af71ca705af6a84a3ae948b179b488eb2b2fdd010b6018f97dd45d058b959b2cfdbfa64defc63c68c02c66d08415ae662c85c896304745d27bddf25806c1032a7a339bfb67382e86d55aee3d6e4eb72dc3df1c340cd7014b4b0d5ccc37ac6f4db6313c2e6e7dc66de464cac6ae2725f2d1c5325f12f9f277a13eaede58d9e48b0c6243be3f888fb87a11a4eb0c47bb0889a69167b33235ec2337531025ec6613ebcbce9bd5364d8a7170eaee542eebf81def9191e4a76ef5f14cfb50e870c9454771e297992a3494bb98bb6f1ff250f1a57341068cfe983338332df31369e6f9f5b7c6d867bc99f32692a76e8f5446ffcb8984b341de972b39c92988d682378e63c6f72441a6ac7bc18899ed980086dded2558b41a6134400fba58bb830f9a9d9690a669defea8761b104d6e3b0234b7bf0dea13de30abca2b5a5c14c0e28a61f61d7e24bf0ea10fdd1e25a096420741165680f104f3fce41cbd4a261ce12bab0ce91e790db04ad4ec0de7768f5d08101633b369e5be8dd0d221488ce2937098fcee55c18142ea0c5a2240481a56070f6d379684b83d16d8d6df1926119adb29b7ec79ea8e8255a824ee951845bd5fa0d651cb722b40ccc88dbecd12d97252fb0bf1ad4507c203c0f909bb057b5b43f855d89be8bfb1f13f5849fb5b639b9e9374474bcfbd98806bd32873cf346e17879694a276622bfd746534f67360c00c949b79cd2ac99148439d2181254c0ccc2131bbb128c3c8c541f5c3fd19f2a49b398341b552bfcdf6e0788abbbceab3668fb9c81da1d3c007fe5563b7c24d1bd2d0c90bfdb64ee794373e28be9a2cbb09cc5d93cab670cb4a87874f04dbf335c11c0b591bd4855b745f99260014a12a37019a0d4d471c72b285696fdcd34d8a800a0b361578bec7054b25249977a2e5f674b5cdbeadf724ffcd0e1fe39135afe6177723805ebafd91ddb247507b722516eb832f7891fa43eddb365b7d9cf1e42fb7d8ce4fe0db448f0353c1bf9a12c73f65195aa86fc902dafba869a15d2e3fe089bf4a70c98d2e18a520cd0eb5be33d4c805b4117c56322fb13fd521e99f250600588c3d28afd452a0790cb546c16580651617bf2d26843600373c0fd6e62eda22e0d393e5318d854e7f4e200f2a6f8fbd76ccaad0e7d52b658923b2914bd0b0a2595dab654a72120306e583f3d301688ee19623758188a034f34cb25650b820afb05b37894a11830ca152ed0f44b4384d6be80468012faefaea4d7d954b92efac4c19c422adc673185dee8e3735dbc7f0d1890594b2dc4f91d0ee66d76ef6d1e9d32768c41386bc6125fab85ae778d3a6dba949c8d4aec0a1662e540463aeb239b7286a1974154365a7bd5ce43e1ae115f90c34106902f211f75d069f2c09c86bcef6f9be05259d92b416138453f4fc8c1be4ebedb799a56c5a02a9e22c782ee929d448be556649bfd113defc6617714986ca5449cbb0da324456ba7e00adc1a74c322e392075b68189129fd4d390541abf5f7f5013588f2165234a3e1139457634ac89b05095f36972ac037db8bac44a32fb8897e93e8bc9c0eb8b565209ba2033a7d4bf2dd28effa6b9b0ff6a2dd4eb008ecebd07ce184ada82b23082335971bacd039b970f9ddcfa2889baa0970d54177e9d6fa756f53e7a9c488aa0f52661814e0782d473a415aab061b938750f22e7d8d57f02a45f9add4eb61a12caec2a1559e0c518452f2143a2b4314de6ca4be5c0c96d10baf351ca636000cf7a1a611087db3af2ae886f8544768cae7438979aab2f8db3f2a093951cac9fc0b73beaa101d67be52e106ecae7ac3ed52aea85ac5f2c644ad14c963d7191cfdf70a888bc52ceb956ea7bed981d0430b4ec89115bf0b3fbea98da6dfe5f6b4d92a7e5b5c82b6ae35d9f95b97182c6bda337e04aae32b80f3d9d550cd387098f48d728610bc954d6a45a41934d36e1ad4cee1713d6e82b66a11c0030f88e378becb93187ef858413a7d61bd69b47a2576a82db2fd9115a606d88db64d865c146bca5a380288c4232c480e6b144879af2e6b0cc399e347c2f6351bb9d2d027a667bda34500dc0db88b2ca101c06769be6293ffe02697fcbbac5bd0eb7f4eca79660161604b920fb566b709701c2b873cb1e1c53abe418f4dace6608ef501d6f2a9269e74074ceb4586d33e636d39953b95b8f5268dd166b5bc867858383cbb2622bf4fc35195ad3412c0a20f9af90864653a7370fe3fd67792a509d6fe4c466e6a7e16a700a49b6766e417442b1f4d40c24e5cf4dd3b511166c6987327f61031bf0258713cfa59a26852f244902036f138fd14d2aac5c3765d83b25fcb72da2bbfad9d11c9bf3f48e53a771d9d29e855888c203e4d5c0e7c41d0a60df3edc1ebd0e447c7d26d275ee8793885dc060a4e070e3537d3fe4554e2427bfb6440bf8d2da96e8a7d13c61a6299574874fab9a7371a635a6c656fe2e9458cf9a36080fc81644cc59c3fa7dd9920f3eafc596425fbdb82459e529f7e9d21eed89a47845c55c2ca00c5a4a273d97994016bcf58f8f6922b242a094fd64b711ce6a48b6d47d5e5daf3b4911df0e9fde82d40705220b298ebcc7a451837e4d2a03bf481ea7c451a3e3fa7927d92f5134e545efe2ff9585373e508bf764b5b0a2f3f9f5dd94307bf03bf10067e568b97c15dd25aa5606cdcf28c67522c870be15d8ab504273cc5bf71dc980391f013ce27e39a1778d9010dfc9188ba19a8670187ce60a4403dde03618cb7c3420a71358ddffff3ceb2682509ad4ffe6333ffaa55d3c55b7bec1ef91d1ce66e72e8b2129eccdd8cf36cab7f481e3e644ece619dc5972e302104e9b67bf173e124dd1441ea0ab8dd49df7f58b856ed27261e0005359f806a43d5f5b5483c11b3be468f62b80a56f117e6854707215a7fdee92f9e265aab24edf125f999decda585b4ea4a73ba943ccad049200868a796cd60aad9b8611252499b29bd95d4dde7d08a30da1b906c765e7e854281102756e92ff380d82ed4afc2f24b2347928bfbc3f5df427fc1c596289017828844be1557eadd4a9f39ffc938eb543bfd5844e0bee74d38567360cdffeaa984fde72d7ea6ddc6cf66292c05972505063c4b89498424453506c4f3aa07b5643b08c3b92992ecb4cc0b1143f3c52851deda98f734098df0c806542c8f813ae8c2a0940972ec697683d7739318b69874bb5adbc5f0c82dac9b916a74a6a015bb6e8fb6545a7e06852ccee4e25ac67220ef161faa233962ed91330283e30b54bae04ef5678cc4605f76ba6ae86908dcc2f293111edabe1f5fd5a0f4aa35881608be259c4ae0b8273b1d19a9c8b5f1268051ace180c5a3b744c6fe22184479c67eaa66dc2c8119ecb18d480ebe9b378521d02ff3c0c9b81a6efa84d50d2540cbb02265fac6f51509d31e7ad0b4135b0365d00f2597a7befd9896ab4f9a0fb513f743065a23a3154c5df2b2ca7d73252f576f9246e8665263c5ec24619977e090ae32b105d039dab7ef5328ffc67777a4ef8835a671c06a3eb815849eddca83877ec33aafb8432f068a83bde016d7f93ab943b76a42957dbeb1c5946ffdf7bf642b1e8277e43da8255c26778fc812078988d7f1b2b65d6f8b6f9378e7d6d115f804d395c7c1363139ae21d1da161061a301a6b2d9515f0d347d7affdb46eb5785b66b067b4d3508cc6bd4b1c63b2087a51f4a20924fa1a4cc67b7edb6d7b9bbd07045c6ed1eb75c2a612242ddee930b51e900afcca16c983ceb8b9287b9b28359c06e968b65ae974fe809f8b10576b36bd2beab17cdb18fade048109ff89116c8d2140b833cfc1bcf4807d488ca41baf385bd4b29df369098f0088f6b3c61fe1fa4102c027b4364d83a42729d23c5d2ea2eaba2a5eb70f3112e9254273fa191dbda06b3e5b3a9910f117a445bf30b3094072a1a3cc3e5789bab87329ee77baf1f668800d39dd263cef7a626927410d47e4f4b96a4161b34aaaba596222f6cd2b9bcfcd5dc74cfb2b343a9484a5f3897e3fcc79342681d0b167ccd727078e667b4bbf664a5d8fbde2f5f919e4f7ebcafe2e6e39418e17ceb56d9b7f9f607802447c101a4fbd900226f624b8488f1b420807bc04ec349b14cc2480b47c4bd77ee927787a2bc7a0f5e0fe5b96c5697ebd623726ec94f775e841583a1893ef2c9a22e483c5d1176a00c9960e47417e906d4b247281db767c3636ed84d23c5321c8178f01ac25f79dbfea53f0cc69e298639fda8b14c2694006992ba5411795a7d58fe5ba2a9614f4045cfb1fed2d406eecddf1faf0fc5f32c9d4fd2af1b122808cf618d0bff0e432684badb74c6ac181ca5371da66219cf3f2df725effd0f0b43d83e0628f84742141abc72a138b2eb0d8e4fc3583c2adeb08c30fec0bd3f375c42dcc0ad514d1258bff01ee97da5541b1de9b71e961b265e0e6dee3fef5406689f182a9edc11eb31546d3440ec7bcc0138736e77724a241e0414c7e7feebb8147525732a4eb8daaabfb2664a818c60f9bed3dfb03d60b7877808ef6fca93514cc9b26a50743b053d9db81e6b5b9cd3c517d85157cedb438bc78f7736154835e10f34015130a7951a4bd1c3bf14f5bed7149ecf36901a072d0bbd31a03c815fa1ac6ae5a4cc565eb6f96f5b7f0a8e6e65e7048077bf6d3ecf0cc28d86974450fb61251c61cc76c2e9cfcf2f981c7b3202c43579d8ce6d0ebfdc333075a4c57df363745c60de91516a8d139acd207f159164dfe7d1c140f55007a655fc3db21a4ceec578fc378676159b7f4bd1a5a299dd06781818fb3585f1e3d1bcfe3e83854ad68dd966841d1e94b289ee4e0651df2a7fddb00cdd50eccad46087c796a5b6a0287d1a4002ec116dc7e0957bc4da58049295b6a5cf6791214a0f7fa1f512e61ec4096dfe23ab053734638b78f3f0f3b88872ba90911511c1430f7d516d7335ccbf9da92865a77193b543e6e025c88f6f52bd3659000e5724a4986e303ac67ce0bab7b200e9a45c9d781c273a006a990d9ede5352b4293a398512bf9c822d0dcccb5bafe6692bc3759921cd90a54d58d82214b3d9731f4772c5fef3b72ebb721dd43f8b3e0e4ad475754fd01d6e7aa67503e8b4b2b1b0d7bab022cfe486058d2d2429c888bf1ac56e2e98ec8cf36b5f4e27d973a14bcda5e8ce049d04d7dcb4378a4449f49e26916e01077ca539a581f49218a7d3a4c9e4fd5bfd59f25f38461979db20fc274e4e60cefc47c4d087a0cbccf3fe2541585891f4d711824ee51a081fab84d4265dc81ead5b6e3e052bcb4e02ae941a16147a6a94dd108007b9e0a3fb6926b496c9e3ef8613c950bd18de6de5235ae4f976b824328cd09c1f66c15440f5d16e356722a37a2e36add986e931c2f3f19141a36b459c15e59326fc1b0d1006904d2eda8ad573ed4d652f5e3447922778da1ac52e49544df262e422ffb1bd42693e3df1f8a2043b9a6491321490206150b0aa96a7911db493f1092223ef9a2a26eb9d4d7ed9972522ae7a982191117f9b138baf21cc6da30de1bbe7fcd24d00988b22612118ae8773a47a5da1ec632aaa0e6c1b04ead89ffff5ff2714d4f50bb585b62dbeead9cf050dc25f4c971ef2ee0f1b21d335247693562884167831dd94b7f77b93552405a0aeb148f7541178d82b58e686067c8c6f9885b71567926a577d548ba6804e58ea357ab2c4d231161284dbbb5422bcdd6b2dee19fd64dd629c2c8eaf6114b3b7733ee56f962f86f94d81001e70c4101f9fe6807c89cba3bd142fbd6927fe787906fc40ffd592fb7358828cd85635f56b25b2c47f48160646f35cfe03f4c3fbf511eb570c8515278e26fdf62f64fb3071613c1e17af978d45512f1b6112692de5f0e60f64adbcc1ac4d3fad67067d5994f8f0f14ace9894719c5a6081f5fdfdc060ea16293a34270ead0bb6cf9044994df909f912397a63137d987f1dbcbab43c91fea93b58b90e448d237736c08635c44d787526f7d02c9b8faba6d887df887fc9303be0d722a66267a05f1906619b082c441e81333f6bb7e1679e6abf9fab8068eb18f18937f9b43e9cf48d861d40e6ca3caaca5edf9528c7b6972f5fa97edff927c34a19b6e3a1d30b3c86acb1a2ac17e45c8e978b31070d9fa66b43f5947bc97a2e4c1a984efffef6b50fe03ab44dabea4caca3b6287fa961d35eaf771e39757c6c5cd51e03a8558fc58fca17ec1dc3fcca0fd3010d798cb6239f119aec52bc012186628517723740cc1a5d12a68552da09188dfec3fb243b39ec9d0df6241b4dc10b9066638a930b2a07d98a1d8dbda728850d561dbee731680cb93a09f2481310a66773b7ae7c1594e0eccb666c4fa7e2e13ae87f20f75398be94e1527600f449c685e1d9f92f8eb45207b40e1a859bbf12df34af9b3208b5f18115e145c2725cf2b32150649c58fade5a96cbf94d2b21582c248d15e2dad1174594917ceb68c8dd26c7db1c4250fbdb10a41da812895e6152361df256f6c41efedc8b3865a57789c3263e3e945345c03b802134ee5c0f75f812f3e546ea5eca564738bfd79697cb9a0bf0dcf6fe31edf352ec0fd52980577ebc2998d2d4092ecde84a78c9725233f07e19db2b094473a58149036a7b2c593a21f0e9919412fe4bc301c697ac01ae775c900d75230ca86aa1a9df256374b13ac1359dd4c933eba5823377cc79e4597267549725f1d5ba0b9614e0cb88bd6188b87856425079526dee0cf4ba7f3dfc4c8c417c4485b6f17a4e9c29f2fccda04e58657bde1d94cfaedcada707b2aeeb3cae023bd742408cdc75a3a792dc1fabc5d847c3ff91778a33319fe1e80626ef91c1c661e147f269a5a959b6848dcfb7eda15af72f139f94be9717c64a207f916902f54e157a6183b61e9365b4221d65014b4fede61e1f58bb9d3d986e5680107e3bc4f8b93bdd771e76a3175698d08fa3656c55727004ff2515e482b669554fba06eea910aed018aa66d761868355e8aa6153c739acccb98119c2f14599b8472e61fa6e58403bcb552527c43926f3ee1485cbe30ef81fac018ceff8604db7d6ea679a00ad93406008dcf71895077a23ead90877bde0c512091b897f7b8c96a9fc69edcb0541672fc159a2ce28fea3c5c364ef3ec3a89d59bd0ad74ff3ac49713f14e65d1e72e01f0bff539e578ca1ddb02ad2775f644b21208bb1cd2e69ed915a8e893720cfd35b04e19cff74427ab6a7e270f27318a89c1881a8d99f2c439fba0bbf08de0c50353b8ab8eb35c31160c8b4fddac59582012a998f7f2eb8e380bc0d3fa9470c06b8c4e592c24b709cbed93ec05f4b7491b1f06646b77b89f55594539b3bf4a44387cf2072c095f6943ccc7a53a255d2e2840ba4c7cc3acddef644a1a56cbbcde22edcbb973de562b89ee8f976b9cbbd8db3946f8c7befe9e061e6e1f512d5eedbce9f19f9f6dfde17ecd257c59ad7dc54cf4cafd352bee9c2e6be22f33706e5c8b89b397d4200872f98035c7eafd0e38c174368d76489b0e8f94efd3368347d44d4d639f574af31836bc787aa88a2e9fd746b4aa0e333b9d4c788ef50f9689d8004f672b93cde7618a9d3f0920a576dd8ebba8994a5704349179be74a7b9e8549aff9bf0fc347139c220ad5546481a5340cbc8a6b52cf695acd79479873bf355becf3aabf9dd83e583c3b0a7b090397748d713d85a5a4f2c711b846b5544768407b98eec652e0f8a6d6bbb8c13fe9c9a50d10b918f694135c2384b6e14d0baf785df05fc9eed67975a3422509032b9c0108e20551adfe5995d969768cf9a5b1a1b398b559eb8339522f0d0efc84c5ce20b228fc5e52981464abe86d69098851e1f66a5e6b8a15299fa8090178c7208810a6e126530d85dd95f21f08b82df89311dfeec6962fa40b2e8c7587ead513ae7f9ebcb07cf9c82f009d0889df50273228efc7ae49f11706787f5d48f27ad940ffd8285d2f200aec0e3f513ada73199975d5ada24244f998e67edd01e33db1a5a0c246ab138205f2473f142ec9bf58c67b88db9b0799557b9eacd18dd97d6176aad8163ec892d957371d502e6323528dc98d26e5f7ac3f7623efea1b5bd3b41ab36d2a8629118f92c16d3e39ebd679b0ec5d52c0d69be8a53bd884bdd6d830339fffba82bc55d8a02850e5f216ec739a5f1d779d78c6efc0211a1dddaefa54bd4f2ba724746411e47336c5f5a0a49cd19664fa10320edcaa699c7c3721f128fe5c43103e78ca0b18a93581d3fe20c5bde64c96ea1de787319b0f72a511b224b32c4fb7a07a803af1db824051aee3aaa0084a62dadaa0da60b6819009de7837bb54ba3d00dcff2f455cab4551dbf664804e0cb6bb4c870c08c6a46645d0def0384dc10f289a1e9550803c2adc5ab9f572d799029d5ccca5673a2d069082dd1ceb218b67154b688d2862eed1d8216ac44e49d1a60267af8a07e028c4c9cb4c678a441020331377d7a41e09f69799bd00de11059e7e3ef77defb2bc7daf0d235c01ce4e6086a74e8d3334f26f18d652b7a763a0852111700381329f7787a95e8b222e821b78b2ba27b10fed14445a9240159d7287d349ae077d38ab9cae3e7c5c31020f5171f9ec5a2d6985f23fd54d7d4fcad55ccb48ea9394dbc49a687bdbb9df70533220f7042691c460175671282e241e6535b260c809a270956dbf2dcd2e650f89f36464b89c0ad36f4e2cf20c703c582425c1fb81c2e6d028f92d2b9aedb83b7e5ec39150d47f25e08d96a03e02092f718718c4e1ae5d6ead51ad7432f98e187d037297e836e71453159ee4c07a1b0e4ee692ddc8086da203721de259d9c191cc3ed64a95d3c2d315963dfefe8bb8f38f9ef2a4f46a20dff1befbee3cade671d31e5f7f103a1a40e28d76178619b4fecd55aaa92c8ba96d472d8aa807aad34bdf93ea8b29dfe58cd0fcf2dd69055f837f2c6f197', '93712651a21ed02b667e88f4477071c18ab8d37cba9a5b9929909b0709397091');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 27, 'memory/7', 2, 'memory.note_edited_delta', 1, '2026-12-25T14:47:21.788975Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":false,"changed":["body"],"claim":"62227039acfa0bd3640e5777618d87ab","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"revision":0,"scope":"private"}', '\x515271e78f411dcb5ebb6f9435646de71dc990c6814874b1f39cecb06209e9996b987e56c9453f6dbcaa3a6a74ddd72e5358f356a532e8e7745d8bf42cac1811a9e42cdba738cd998e4212c31533c810ae98e5df80edd72dcd38c6d39e7efd5d50128a64ac2d869b037f4007ef574a4032398ddc46dddef9ff4c64b3f4ceba026a55ad79f8714675d2cd32266e358ca444d6f867706847', 'd66f32f5c0263ad0f35bd9bb9bbb734ac6df949f482058de7151aa0799d927d1');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 28, 'memory/7', 3, 'memory.converted_delta', 1, '2026-12-25T14:47:21.788976Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":false,"changed":["scope","project_key"],"claim":"21437d2437e5ec1d68fcc735224212d5","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"old_claim":"62227039acfa0bd3640e5777618d87ab","old_revision":0,"revision":1,"scope":"project"}', '\xb55694af965a42190259acc6c2d286657965cba5dee314f0a52bb27dea87b9f5e93dc965281eab0168c1543901dd924ad945ee1ea9b0200d2ba1ce118d659e680119a84e2bed503cec40819315f5de65e591763c5a8fdf83a15494844ff0b8f1718c381de8c3b491b77ff7c1f0051de2278cc45c4c71bbb1e61d4f4a7fad42f3bdcb6b7a69', 'b38f07f9df0548941cef5d3bd53def797cae93f2024e6df437f46e6d884193e7');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 55, 'account', 4, 'account.disabled', 1, '2026-12-25T14:47:21.789026Z', 'cli', '', 'cli', NULL, '{}', NULL, 'adcc46c720b6ef36cd9838621a36471b54c838d90da12e3128c87cba1c80b98c');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 29, 'memory/7', 4, 'memory.access_changed_delta', 1, '2026-12-25T14:47:21.788977Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["agent_access"],"claim":"21437d2437e5ec1d68fcc735224212d5","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"revision":2,"scope":"project"}', '\x69eaa5673e00307513e2ff72572bf74c4119b55254627a5ece4a02f1f0e487d98b667710cb64bcfa40ac60ddca2002f552bc4bd2a3d0d99cbf0a675258ee0910ca28807544e760623378531a72c501e4e9822ca7fdd21e6d080b8afd5f09dfbe608b656698ac23f500207b6b8ec972e527d02fae5aa17fcd69f38e17c56ad80b626c80c3d8', 'ee2cebab90f4aa4d5921e8bdd589b975467dd467ff71046bdb0483e99a563452');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 30, 'memory/7', 5, 'memory.moved_delta', 1, '2026-12-25T14:47:21.788978Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["memory_key"],"claim":"2167dd21e83d14fa2448920bf7a2a852","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"old_claim":"21437d2437e5ec1d68fcc735224212d5","old_revision":2,"revision":3,"scope":"project"}', '\x34745ca583e8fa969929f58c92010adac8a6124d8d05fa96d3b9c76187db64f785291cfdf69d5c82d28bafd13e69edefab5a5235881e447f8c05d3a2ca565e889709b97a441f8a6fb14be0ef7d8cec59c50c0176e9ace1fe710e3638ba11fe132897414442632f7e214e9e9cf4291a9624450b9c4be919f5698e1498217d51068572', '34b103256be4c68c5ff86bc3ad8e9422883110b46ba42137e597bd9ccfecbd98');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 31, 'memory/7', 6, 'memory.archived_delta', 1, '2026-12-25T14:47:21.788979Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"2167dd21e83d14fa2448920bf7a2a852","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","undoes_connection":null,"updated_at":"2026-12-25T14:47:21.788978Z"}', '\xb9c106aad204cb8deff6c130296d94f0fa50f9da090e0c0d4e50f11a27578423ada987b366652fcbfe57bbdbf3f1aa483b5a4f23ad2bffbae27570eeda0e26042fe1b1eb802d53809b237f587643ff3de8de39ac685c9061856ef2f80b89a2b7607f3d428118c01bf280ac52f3976288114450300c768f34a491d99478835d77c271', 'cfaa6d39624306e2d3634598b477216d573b59771d5ed3d9c2355cd027b7a679');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 32, 'memory/7', 7, 'memory.unarchived_delta', 1, '2026-12-25T14:47:21.788980Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":[],"claim":"2167dd21e83d14fa2448920bf7a2a852","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"revision":3,"scope":"project","source_name":"owner","source_type":"web","updated_at":"2026-12-25T14:47:21.788978Z"}', '\x9e0c1b46aaaf72eaed39233b566753fd9111f19a4ba97f2f4aa4fd7c29739ab61ec481a69ac7491adda10178845898b8c0b706e715c21517dd395d08962438db6116710606a5e147c15bd34cf22453f0b9633eea980d48bfa5b22bf705c90477c673f822d27482ff52ac9fd0f29df0af20a7b49079df62bdfd5d0d590e5c464297c5', 'e40b5b73fe14e0ae310f5665bcd864d52cebaccd72053b93d2efb429d424c796');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 33, 'memory/7', 8, 'memory.restored_delta', 1, '2026-12-25T14:47:21.788981Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"2167dd21e83d14fa2448920bf7a2a852","created_at":"2026-12-25T14:47:21.788974Z","from_revision":0,"kind":"note","memory":7,"revision":4,"scope":"project"}', '\x2a21f1c90ac55a1e515b2b9109c87487f4d0f003d258d1508317ca18a2ce59035f640286e23299db9110a90ed82cbd4313698a640a90d93f9311d0585bb0da2cea228a6db448fd863ae1420a589f7c105c3cbd7f564cefee7e15de77cc735cbb4a75f1140666558655d5e9b885b4a41e28ffcf8038ee6df6e3cb8dda1cbdaaa870747fe4be6be62c7919e1df7684ac83', 'bac723ee404bdf64277e83161b1594163a3fa4dc995547669953ab01ec2896fd');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 34, 'memory/7', 9, 'memory.appended_delta', 1, '2026-12-25T14:47:21.788986Z', 'connection', '4', 'E', '17109f3499584c070cb1f7cb90d3fe54', '{"agent_access":true,"changed":["body"],"claim":"2167dd21e83d14fa2448920bf7a2a852","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"revision":5,"scope":"project"}', '\x53902af4cc7fdbf054004c525dc3843fd608c68d069b18fa01dfb7fde059e0149ee83560e0ad76207f1249a4121853a046bbe0bcb6de5b00431f04140f40b6d9597b44de2fe9a01d8c3ece53107a4a0a05a034f923c455c35b42fc9f040865e452780cf5edafb5e02a320f7f14a019938fa5542c57ff24455db81c30affb37da7bf7443e19f4690105fb0b970ca2580adbda219ce6678e9b4a8a104deb3b89e3fea969b9dd6061e72594a85402e57dda0cb51749292259d2be5f1f87d03f9c57b6d5', 'cf23027f356c46be3456159108ea09f90a163446e8945b59b4de6dbb3c4b4cd0');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 35, 'memory/7', 10, 'memory.revised_delta', 1, '2026-12-25T14:47:21.788990Z', 'connection', '4', 'E', '5b77d0b68cd1e321348e4ba17e83fdbb', '{"agent_access":true,"changed":["body"],"claim":"2167dd21e83d14fa2448920bf7a2a852","created_at":"2026-12-25T14:47:21.788974Z","kind":"note","memory":7,"revision":6,"scope":"project"}', '\x33ede8656a24e9e5215fc50bef5dafea77f2c20cf00a23251650d0d49e6da980296673d6589ae23a75baac8f0ee25516c76e3b7fc4c7fe5fe9612c680d6ee0a97f840d223095e7b1c8c168b7a7dce4c63b1199aafd27bbe9505ef0e37ff4c7addec3cb0c153bd8b14dd7fc8fdcc985705c589142b01b4e445b9b8a6486819b35c7a7198a7fe9d1addc654744d388e1f3ba523b1322928d3cbbe40ac473b3a05485469bc5e4192ddcffc4b3b6b7603af4eee3abdfbb66c61abee6c888bcdd2cddb55f719ae2c19c2616828352', '7d5f79ef128878d248aacf07c77aaf4ed37bbf4827243cf707ec3e9675ce79d5');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 36, 'memory/7', 11, 'memory.reverted_delta', 1, '2026-12-25T14:47:21.788991Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"changed":["body"],"claim":"2167dd21e83d14fa2448920bf7a2a852","created_at":"2026-12-25T14:47:21.788974Z","from_revision":4,"kind":"note","memory":7,"revision":7,"scope":"project","undoes_connection":4}', '\xd5333597b811250258b6dd1e5509f62e7912b8da57a5e4d5388b785e19d594dde1187d1d485b6a67e24fca1158ceb8898d1819bb38e44d48aceded1f071ea671ff4c79b9614ec53f9603cc9e7458cd17a5bfca6018405b651030937b3d94f993f10b36863e8c6afd310433c19f24cae927197448d0e711b09268533e40ab81a36ba7aa4f28315d120a3e7f029f0a22023f6ef008d79d4062e6e243387ab21dc7529f51d40c7126849bad5f8485', 'd9e9b754018da717b7615050d3d9ce649cabb1bf7fa927d6a26189bc9f630c7f');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 37, 'memory/8', 1, 'memory.created', 1, '2026-12-25T14:47:21.788995Z', 'connection', '2', 'B', '80569546bdff4a904173e1f8df79ed4d', '{"agent_access":true,"changed":[],"claim":"cf9ebff074a0a49d26af04ef090236c6","created_at":"2026-12-25T14:47:21.788995Z","kind":"note","memory":8,"revision":1,"scope":"project"}', '\xc7ebcbd102d8fc4df6710fd2979a751d8b4251ec8de1c018b678ae7049f7a92ed50e5dbb6f5d86008ab9caa18519dd8ff12097fafacee0353ab69c5f34ef583f357b90e12d211e24337431dec40ce53e7439c379420618f21d56b8f3e65480e075914f56e2ea39463d9888445d34d14db0d6e193e8f371b4ad92bc140193e20df6e2de0df06a4ec361761f777b0e39e90e3082be50f84bb6c322435222a631f39d90745dc462e45e01875624409ea3fe5b64bd34a204a8022bb0d9869ed05ad7bc50b7961591777fcae6aeac6c4c7e345f445b46507a0d9ccf8cf02a5c1aa5b2', '0d57b3154df71a1fab688e2bafb002a47c0d407e7b1ef2ae64891a30827e3810');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 38, 'memory/8', 2, 'memory.edited', 1, '2026-12-25T14:47:21.788999Z', 'connection', '2', 'B', 'a22c6891f36154d2e95e81968c22d6d4', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"cf9ebff074a0a49d26af04ef090236c6","created_at":"2026-12-25T14:47:21.788995Z","kind":"note","memory":8,"revision":2,"scope":"project"}', '\x5dfa01c9845b0ffec83519f1c6839f6a6636d512fdcb1d0ad10a259c4fc888fafa3d22a328008aa8d285f2e61e06a2f50de3463ed0a7c3c7038e807103d3d50b4ecf1790f183ba8713f79e38dfdd06c0764c0c05fd750733713ca2c9d0d043b2d94c8d0f6c3c63eae17efd755583649620935510a932f96af437ae66fd17c554fecfe9d047fc9a53179f782df6bf1da1d488deeedcfceede30245bd25fe123bed6011bb6c7add4f632e1316e8d5bd4c04ffda309359284501b39c1c96686d2ae82b7429fa27b6698b6eb9b0cb8bc34ded8afc996d5abfbd37dd7fb89009726c5', '276a8d068302789d561f7344f40497c2e10190589b113ea852c25147eab2798d');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 39, 'memory/8', 3, 'memory.pinned', 1, '2026-12-25T14:47:21.789000Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"cf9ebff074a0a49d26af04ef090236c6","created_at":"2026-12-25T14:47:21.788995Z","kind":"note","memory":8,"pinned_by":"member","revision":3,"scope":"project"}', '\x0fa17cfdf969c30dada041cdb6b15eef8027ff68f30e91f752e682feed65b1b014ad0353916e22ff2d0aaeb7888c33f5c006de82e7c74cee3f96168f1ca55b4bd3ef286f39e02969a4eba16bef20cd03fb1a989d2e1d7e0185b747bcdbd65ae69c1bb918dc5eac483a7ef13c0a42c7882dc16af545ad830f2dc5c3757cf90c388841c26f7ce07815bea07e3f0751bac51b3eff655c95349db0ab1f677ab5dbd0ac8af370455ce23a83d6912fba3dbb256d0c3d5685ae18624ed16eb395b5b04fe31a', '6af888267c2c3fd356fe7fd50895a19a2317c06c4d69e4a6ecc353839c4cdca6');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 40, 'memory/8', 4, 'memory.unpinned', 1, '2026-12-25T14:47:21.789001Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"cf9ebff074a0a49d26af04ef090236c6","created_at":"2026-12-25T14:47:21.788995Z","kind":"note","memory":8,"revision":4,"scope":"project"}', '\xca87cbeea6714f2f297d2d18d8389a31869a69a6bcca6c8e54bcbbf2ea2243969964f363530102ea07815aabc1976e38846af97e9517d4378269f36f87832ab8e8428f3313f450dc493cb840aa11de13c53d44802e8846d665b841de842e3413ccde57563356547272a27d06e60ba6614acb2c471f3788d89e3b6ecf0307c1dae942b00fc174650d856db014a7056fd507ba65814c59d2d621f949469936cac181e4a882c8b2590398faa221149f8c4755c067ac90a5cf0f16ed4cf550ea88fba883', 'c1fa994398009377a1f96b833e1ee2e81d42ccd3983feae3cfd4a4fbc4e4eae0');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 56, 'account', 5, 'account.enabled', 1, '2026-12-25T14:47:21.789027Z', 'cli', '', 'cli', NULL, '{}', NULL, '2a5c89679915bdda608744752783c11ed76735382be60675152498c006b3558b');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 41, 'memory/8', 5, 'memory.retired', 1, '2026-12-25T14:47:21.789002Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"cf9ebff074a0a49d26af04ef090236c6","created_at":"2026-12-25T14:47:21.788995Z","kind":"note","memory":8,"retired_at":"2026-12-25T14:47:21.789002Z","revision":5,"scope":"project"}', '\x94030f2c7151df4ca5e5e85efef8aee7e55d0258f505c38783c516d031e742c6609895f41537266f4ecebd42580d937937fbdb88e28f0feecd51a1b6701d7fd9e5a6cb219b7f260c49a62f1c072af5b4d34c0f7c18ca870aa15bf23beccb45fa8b7de0717add5491cd860d58c80a0025299529c3b4679cba446e04a7e66b15e5744ed548b8326176d30603d7558dda471e27612550e74f06805947cf3f4ab3c17a9ac7a7173377f7e4b58d2474e82d3ef7fba3608276d4f1a2c32de7a2605cf80fed9d8f68dd2f5b781280e10cf4c2891ec4c05dbdd85f0c4a5641d949ef37f40045', '3c3759f5cd73eda3f4d51b96b38a22e6b06bf4bdda935c31fac9c8bf9efdc0ad');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 42, 'memory/8', 6, 'memory.revived', 1, '2026-12-25T14:47:21.789003Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"cf9ebff074a0a49d26af04ef090236c6","created_at":"2026-12-25T14:47:21.788995Z","kind":"note","memory":8,"revision":6,"scope":"project"}', '\x158d535a2ff186ff518806e1396f74e8c5ab09bd74a5ffd6e09dfc7da9fe9b0c609fd6f38d6693541bd9eee01eb5d6c474269fd27f8759431c4bcdedc8c64862c116cdcdd184b33874ec94805451d44bbc291f502326b4d7e5cf94d11200a3994e364aa8001a08539cff068bb207477f96f2ad7a87e541c71635c06e2c122c46078bda0a225446bd8bd0361ea2aeb54d933f9bcb05d0fffde279fd91f77af2aab04eb0fed8e62c98716e3b2d2af273ea3dfb9c00e8abcec33edb899b4ce807cbf368', '375ed9416a7334730717f213f7cfa250dc680e8d0a830c8dd73fa261267e16c5');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 43, 'memory/9', 1, 'memory.created', 1, '2026-12-25T14:47:21.789007Z', 'connection', '2', 'B', '697ade2d256c2e75dc8070db16b77441', '{"agent_access":true,"changed":[],"claim":"53673ece426ec1bb16d43a94d24745fa","created_at":"2026-12-25T14:47:21.789007Z","kind":"note","memory":9,"pinned_by":"agent","revision":1,"scope":"project"}', '\x2d9bc071c1b806b82dcd0d800ec392bf9f7f1e6d9047ec59fd343283adbef5e0756a8a99750d4f41e4232114c10907d30559f715d8e5ed662df48e7208c3d71cdd55296cbe3fa36de8278316d770d37d8795705acdeafc841cd03f6f0b4c920c1d2253dad741c0859ae594b6197266353c8e75230fe3ed56b2a1d4d206c6bdae667ed772d63bd69a0e5822760bb6738b163d1d445ad9e42d423a9dd7bcf8b29bff29cb2759e5b4f7a0ebb50931d378f557ea3dd8c8f6d0ea0ce6c6914cbb8e79cfeea9586bee00b78f1f0abe11ce4e', 'd5e0ffc2f91a82474cb8ad87f9157698853e651d057ba402e6f3caa3b15f5ffe');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 44, 'memory/8', 7, 'memory.superseded', 1, '2026-12-25T14:47:21.789007Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"cf9ebff074a0a49d26af04ef090236c6","created_at":"2026-12-25T14:47:21.788995Z","kind":"note","memory":8,"retired_at":"2026-12-25T14:47:21.789007Z","revision":7,"scope":"project","superseded_by":9}', '\x6b3325caf78637d2e3f74b5a4ec16a32ffe1530ac2fc5d820f7874bc27defcf199eac351cb411fd09fd157f3e9f0df2349875dff93f9997bf30ecb18da1b74f799ed1e7462a0a28388a7e27129769b78ded819708a18bd6eda30a5515aa043c0c894857a45f9ab1b3a3c44d96af79ba3e7dba57cdc33cae9d9ab3d733a598c4046a511fcb99b4a4b27f6365a1bf3339fca323e62def3ee3cf8f609c9e472fc8842fd9684e96b700d335fc5593627740d067fd3126a8f07d899a2158af50f4616491b', 'bc3885918e1572b8a4f02fc3de5fd7ee2e5dc8ea35abe42d2b54fa4eadccfc95');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 45, 'memory/10', 1, 'memory.created', 1, '2026-12-25T14:47:21.789011Z', 'connection', '2', 'B', '30cd29b1e6a734159017531205059b47', '{"agent_access":true,"changed":[],"claim":"9e0e3e6b2ea8cd73d275c1fca93a2941","created_at":"2026-12-25T14:47:21.789011Z","kind":"note","memory":10,"revision":1,"scope":"project"}', '\xb1494bffc536d9619f40bf1bde26eb2a9fd2e7b089d64db4ba00545cf536ff2dfbaa7f5294f498a721cb40a84cb3ff954f25a1f1d7eaa87c9b5fbbaf64d2eca0728119c0e1e829ad6f0112408e6079bdf89a7fce78fd9f2ac3596335b239095a5c36b82f96bb964db988ef59d086ede9f1a05ec94958a5820e1202d57357ef5a3d2ab3504f17a8f744f3287438975c29dbb3087f1fcb65b6e00929cacc161fc58e1eeb95f883651bf286b557f38ba149b39409ff611430f358130111df50f79f972f36f74af51dc7db92b19336fa3090c87f4f85e8c913be4f5974269ea34c1b372f3b792d0ff4caa3a11d21fef16fcf1dd1fed9d8aa50d2ae99f013aea2802adaeefaf1102905a8c25c70bd939c018d303f2b0be8d4d178012caf0fd1ecd734c100178d37dcb93a6f53c2e09b648ac1ebcb86337defa797da14c2bc5fa1aa0cb01f2ebdb7facb822163edef9fb464c4f8b75c52b1ce6a6d7c44a1562aca52182ad5d91aa477dc9c3b268273e9fc31d0d33d9dabf6865748674342ab316c3bbadf2a79c92ddedf7125fc18d3d6dfcde525b98bc2373ff132e183ebdc1cbbb135f3aab99ee72b436d9dccdb59a663d8349576d731be291144d1b31b7b91525f662d6e0806fc4958f9361c88ad4234fe178ea4fd2ebacebc3f2d48b67d15bb445260821b18106ab3a042533fffe759dfd462482854f9a89b02d333c1b3949763f84c4299363d73d72b5a5437173ab6261317e83a887aabcb1054d084c654a54f3de7f188c475f74fed2c8e0ed5a173737528e25b9f9917b1c1f06c91fe7a535b9aa0b1a74441c42495a9a5083da388d6e4d183b1a2dba1a0025db51b0bbc077d70a97f3da018487d03e89dd53e249a83894b2b751b48a1daa4352a2cf0e4b118b833833e17ce0ef0d4308f63f21439761ef7534c9e8719ff892a6c4d85b475ea37f0063fbb9914adcfa2759f152bac9ee890133e0e7db3ee0ba5b226709b37fba214738a5f99770c663f0c2e24402fa3a20bf67ac36c889da72aeb2b1af59682b9effc794506887f9f8f8e173dce66c2bb4def1ed9bab0ef8baee7352f621391fffbe471bbe07f72df4133eeeda89db1d0a9a7a471bd318ed34afc218bde70bd08ca9aee4a78d5deb031b75890874457461eef38dadd40633b4ee9f76bfe289b66d0dec5678862060d904f693dc9ec1dcc09fee48e18a0dddbc9653a8faa9d709b394d5bb29484dabee2512f516d81ce6c3c4e19dd1e32aaac5c53a4859cde437acbedb211741c4ceef830961c6880906228c1305b405c62751d3cbb5ea0b2b52d5353939287dc83098bd229046310d38df98512397fc18a8379c646768578ae6c0bb0985849f46f2fc021b67938dc46a2b845d580e78de40b1fc41a02241c71bdb93d0879b6f3af3b90a660f812ff556279185f95bf3491cad58bbe8b7ad80b5b1676bd38cb985d04f46fd3a3574e7b9a139ebd1257b68c93414a5aceb74aebc656c5c8c4495c02229789c05cc22528b4c5b3ec4c397b266cf20752276aded7623510ca8abc1036bd31b5d1732c721b40d309dafbfe6ec3c6708ec019c4e6066fc94fbcd3ecc595afdb9e4541a264930206937af7005fdf5e2934dababffe23e4194f116a3af683e616937ffd35b51253f9b26560ceb302ec9e7082b69e339746bbfb3bbeb5894fe5dac9a94f4b1cc51acf984460951cd241cf8d38630b1a405e1bedb564b94dbf327ecfc893c78080d147965267b45506f03625ad1c4e86f1cd3c493e2bb74c4c987220b8f623cf438c781a258c40025d5e9937e3f83f23202a571d8bf1c3e82a772f269eb264ed8e2657586771469ef237b0b0687a48b9bfe75920a524706c8137888a12a39a4d85fd59e081e918222997bb4747153311decf2740234795cd2055292ff2d551c4aa7d7663c088edfdced335ecc840b736d3bdb8bb8e22fa8504e1c725e7b26348db3757125e08fe38db48a2acfaec8fcaf5ff87d763218d9b266f2233aaa44a80104c2ce29e736199077ab4a65920b6aa179476b1a5421586a99690730c2e14306b90fa7e39766e0b51def3731fb9d0e2afba140f7799076d50e5bde801caef38c56c9cef3f91c8a9528b8d3ea22aa110b651930e64f3ec5957e48c448399db54b143574304530e9dfb9953b5386c08dc1af3c938e56eca8d59ec2ecad69b93ea1208fccbcf3e855b1b523af534ca065be8e981bf13e936b78e7c9a35c5060fc3c105b8fe82b821e59fe73f5f64e265fd53664d7fb960ea12b854f2aa24dc0f6188108d94e1c27a8f49544a1af339515a0d7e956870ccac90ae9a5c4c19505469f3bdc2be1172d0b134416b3315cbe6dba1fa850367891e312e8618954609ea55f745e9737ca3ac57b03a8c839950f80806b885c0ef4e5885073c69a0316b92518f34dacccc59399d5f6b3227c351b8ffa253638ff627218f8d29387169270469f3f14f6189f426fd75c784fd6b830b113bc5b88e45c4c3fae634dad4c9ff87f76f2cee04367e43be0eeefb54afc75e249a6e32855764febda9e24dfdb8d9a2d14d5c16f92f0b30c57da7efc4279b2a36cc6f65516edf8e7a2eea8dfa3ccdc850b360c150e77ea3f448e127964b36f27d8551d70e3732a76618b27cf69770ced3e429685026b2e0fbbb899d56b917f591ec6cd6544d4b216167eb93a139888efa71355930e5a7ab4fd2a19fb9b19d0f8635efd3d52f35bfc1943080c6028ec850ae765df4a70b1e191e89d9fc363509c67fbb48a069b8d05744762bf2ab715fa5cb8cc6c12a54376c4e0527f6c2589a3925a70363a27f198d3935150d2ca257b466c9da7a56534db9f7a4e2e43c88109ed4a483d0f01e453303ee89d2ec90c00ede98aafa9bc5cf8940f9d175a302b8e28464078ebba7635877d069a22e82cbef90a310003d4b7cd5a50e9240b8efcc34cbe650a68cce90e4844516af677090de3940a29c4f752a7a458fe61c89c41c9ff27e57fd3aed585b9f0170fb87c5a10af90f64fd2c382e0b8fc02ed9c6e9d0024f7d33a1a3ddab84c10a6dbead15feb43e2e4c4e5796f36ce3b343c5ff4d8b38acc3eaa383d20fba7b4288d7491bc88b14bb73a4a046388ed982548d146fb70408952464235d4b06e8716afe82dc8a3d658981ac65d8b989259f9c8013167877caed256dd255b1689bb1216a481bd5c29806aa296353a4cd3747be83460fb7407bc10bf350f1d1ad631c63e4ceb1af99d53806554539a30a10a7736cf08f8d47b056ef7b696002505f110c375fcd331c5c220b503bcc3df1fd91ba32b5456fbd0318511133a522efe2ecc28917e0523860a88492321cec2abc0f32d8006d227849b7a7b68075d762a6c690a17b45f702d6d679f4644034c53ef659f1e7b5801ea8fbe2964ea2d1ae7d7f9596f834b4a888fe1aeea2ad2183ea67818a1879f23e568f0e289b62722f364c8607a23bdd217411d5f1d3354b63417353066fc96949bb7a7f70b5f5c6590ae876bb5fc5bf1f2f306197008740f3da73949ab05eb23632ddc40a24203f6eb91cd7da5fabedacfb6a016effb9d9b2ca8a48fa8e40a4b77a905b6a6f645e1262185a0dcdf0b9763193fe16b6f202c3cc99cbbb95dd608d73d557fef4f85484d8a5aad1b618f5bab52cb300fc048697a4898d6e643e81ad41923cd09db07fb6fb418379b3f31adcc0640ff9e8f0ece8e7a18644a0352dc7c5b516fee088e3a650d7aa0f2ac826f32030bc8173fbd7c11d981c26ac39e7001267c775de0761e33025a1901d130406fa2758bcd00b6e9514038cbf333d194375f213227ec6c329d02247baa4d6f1d4331a3baa3acfe15c92262872a38c63f46acc133b0af32a107d4d22062ef83aadf7eafa0464d0f552f5f813d8994430be6992c2dd017d77e250f272aed7586a8753d21737cb213d03ef6fbdc34d6e255f83a1ee36a939a9d97cd8b053ca7f71ad3dc68d72432da3e0618b89d851f310dd744acd353f77910bfeb1cc30ce57f5d4def99f5b056834432d5aa96ac061edac5c702d187252f9fbbc0e6c3b78696ab6fc7a8f40f7e4637898cdbbbe095031d208abcb5533f21ce027211301ea061b60d378fab68dca64b9b64a7cdb9e18fdb3fa25236888c19de6dbc3b5f94d5c90d66de555ea10964168ebdd5795edaf0d8003fd13ce06f592c98816ca61be8d9701bd1ad31a27e5324f4313dec20ac6aa523b39f0b116b7d5e53df78638ca6d1e2616c4cd1739a38885294726ae4821f2f9edb536ae6a72178306c00aa0aad62cc2da18d1ce184bfa228ac848ad5437ef037777242b93e241c23cb7a5ac25c9ccf02b4799bd967d928c95a273834c16aec1f7d264cf0f3fe72f01cd7c15428aae535399ca3b3cb833550148fb54d7ab6f4a8809e8e4975c054331bb7dee5a29d3315fbd8b8854a4ae527d302337adf1de22ef2061444f7df7e0bc14889b8f431e0df4b9f52b1cdacf638e1304510d4bfe1d17e6e232996eee7a8ff3c490e088a7c2eac006ac9d511e0125110bc5438c860a06790a5100f05644051ca94170e3a44664db5d855fbb9bde6bd8b254bab5682f0fb5494f7812adb1a607159e5ea8efe5f4b217c2b538e663125c14dca6011b0bf97d64f17b25aef60ad67b0f5ec610f7ab64a36539242ff2956d983e75509739b325297327c0e7e6e0dc8d3750c535b3db0d7e89882d9388cd756bfb22b1d964b9e51bc14b680249cbb99c90338c9576c60287973303e9709a9c4fe1d1a5e619962e06dec55e22ae44785084784d41421f09d03e7c210979250d9ee6997be6ea7dacd45d26539565841a8126103e194cf75027eb1625ffbe86135b3ee318a3263fb94f576f73d346a22835b1e460c66fc6c1f6fc8dbedd57e5f68e69d4e42ee9f589e135c9308675f6fa1ee57338421f2367600aa36329d1f12560cfac7a641894c8219b501b555ed527b2022beaf91a4ba0e9199d58008d72367f47addf17ddfd65ff256f27f1f850e6aa90e339c0a6d4b703c05f26d6f48fccde924cbee03b460d14b93176cb003dca0421bc1ff9633f5b0c73d815bdbb91ce490c71f2b79631b3827d407c88ade67362bcbfbc5e8d119428f97757ad6608a53ca4fae698fb3f6e994554832b82f56066a04d497123fb4c853dfff05da3f2f421ce0edc74a854ef12144ddbf17bcf87a5ebf6bd8448df4a7f5589a77a79e4d00b90d2a4c1b06337684683dd53d907d94cccca7c7e291552e9457b210999ccf24de0846175c4be2f3aa90d5948a4cf0eb616ba565a6b004341ad3d97784cbfe393ca5d926abab2ccbe309708a17aa36d0851b82bee82f68d36fd85ff868d10bf6b4848c806a57eafc7ebf8cf49cd63dfec4ce03f1b8e194b754ebf5bba3586416a6f6bd97e66ed3c21bc4f1d725b25a79e016e9b9de9d2e721559aa2d4ebde9c90d062b415bc966b45ffedb56053ec02e3feff42efacd3943835d42e8eb544d17ebc3694b8865faf028366f32db3d8acd0949b319200a5f136873fb0672b8006d252c9239af43bb7359e430c28edda6a2fb393761572cd5667270e3e5de4ec0c822093dee6bd024646bff38794c167ef188f6011eda15cbafc0eaa328de296a96b3c4ad5cd159b3cc91dff8cc1b120657a565f2e5eb020d41e3cb5df56a532381c65692085b0c6f26aa577ec7741e9330f72fd7b64b3b68e211fee143acafa68780956da06d13b29d02102b7be69b464d5efa70bc21d1df9b4a2782dced7fb8acf6b3b0da3e681136a8e44ab55d55a79df98feb74df7b28a7320ae447ac7c806d7c96e3f21efae72b421a2a027124dd99ad3cab88f9d1b4eeb28d50b8c7c3549c9db2db254115ad0a88627495a7ce723d119b0748080788374d60f67f151f2349ec7a2e91813016de13abe08a27ee495f2529503a0ad5d5ddd8d9317b1d74488659390a87984d6a48702f848b2e4d95156eed3ebf97657d57e3cb16fdaa3f31f5d90db0ac182c4f1e2a9377c1ffff52101672e8220afb54b463e75c89b7882e06c44e06850518a23d57e08e0acdfd74196e677cbbdf6f823151513474b908da6fce3bbd0c3df5e36f1cf1aac9b692d24d12d812d872c9bdbd39b2416bbd638270d139a7a2fce23420c403cf50403f8656412e7ca171c2a4176851fee1c77f46df8950ba26b728ceed375ff538bcb857ecdb40fa8fd3c64ea1761a094be42c319e15215b2f60b439e2aeb56362cad40a21c1cc7f12807cd05e679d41d1457b0b9e23ad0c28d65fc039f9c0db60e36c7bf57dadcbd544b0686e196029dbf18db6409438feb6df8b2d24271cc18a1c81c8232976f9394b6fdafccbfb5c7b112c96560f245e1526e99281bcfd73713166a83b97ddd46a5f5240439b935fbd9cf090586afadf980c63e0123c6e1ebce7b86686951a175cc312463ebeba7492b5676a560ce4f4017b575ca427bc7e56df8cec79a69209d69a903a4709d5440e4337621b5042135dc4def533eb629c94aa337738fd207418e16a559c6f028b1228940e8141a0eed8fc8871513f6d9d84b823cad3f5ffdaa29ca2985eb55c177a690ddc3d1557bbaf0d26f312b75c312402ce958270a46907b087c0b350842d2e24723457cb6233fb326f785ff24fd19ada53e9e08b6f4e12b7c4b8c289b90288682924a93d4871f45c0280f3b570df801fdbcbdce4f17c35db914edaead09684246d0cbbb1b9f516163c730a4440d280ac0082637ca64ec4bae94805d5efafb224272b05acc8e808f5cd7552bdb89164393b8710948625be14326cf48523feac9c1a1e1744578cbd61c889432c1e515eaa4c1db0d02e6367d27d1763d4834a4dae528f52bf786af70205bd0ef64f19bcfd7b98e2a820404681d6ddb12e0fbedbff0c32c5f30ff4aff1ff510ca16f6154bb8d0c69fb628fdd173ae7b4a7f81428705ae6bb54fac7a0617344216c322efa83c4fa9abfb6cc84c1c25f7545c93001975f56c2131909d3411e46089fc552f409f5de4e8db832887439f0f7e3b2e7a84a0518c0515fcc0637fb0f0b341cc72749ae3928a86cfccb83a2701b29d7b849e16f6dad264452da8b57d8019533dec56355adbcad04f4bb5616c8fc81f14360970de2b4fdec33b7d0fa9c393d8da9c6c69aebdf8d244d412e3af06baeabdd46e4b7849e59a85f54096df2180ed30b662b209f460fe195d1e0f367cd677808e226d2fa8f819c4c528167d47fa48e261254e2ce027d4b7686c9052f47d89cc1b162ec024f892670eaeb2e20c330439149ee5d96b28312dd7005414780175bbe72ee8f5c013a154837b44edf5e4bf0528477af6cba52ec4b939f1d799d5b26c36d6d3570a0a6a2a5aeb489ac63b71edfa28ea0cd6db9d4aa297869a0eb8df8d44b895d647aef5ed9221cf2652e5b26663a16b1d9f3bcba05289798707817405923ff09dae28a810a7f545d04c9d27422aa3e02b1823145fc42ea7cbdad9132ec397dafab09deff9e41473805aade38ed7ca0da00ae26a54d03641d11fc008c693bcdef5c67cf0c0778aa068f6f8f3767c3178a356e91575a63cdd72b6d2e6d1f8bb095eaeb6a6c0f188ecf228f67c2ac42859aed8dcafc733f080d52c2e1e5f27b78e609358932ef441e86fd3fef38f00ae314d313b840c2c23a41709b71ff47d51839954c821dde6e9ca9dea2077ea10972833485ed33ce3e96ac82ee70263b46eba72ba85871b183f6d4b7c260ac8aa8472ea6ca7907691d4582cb6da63e9858afd6419f7f43d36f3227f27eec9267f3fbfbc0b349a3ee252d3551beb0b0cfe57cb7be6b2fa2559ba4cd194b90816f9cd5d47f05770ff20426c225cc15e654674caa7aa580e50d6c2925a83bc475946055ac76e8c59f236a258420b68b0ee756730afdefcc1716ac48739cc8d8c517c213de5819b8f2d2bc40b73bc76ba5cdac5d6e7afc1e6b2ca348bd365456c69f7f22a17a9a3fef02a4eecfbf09d69d8f1264db5445e5ae7290a8eb0b70f9f22374ed9d7fea8e7ad8797512acb4a756b8c750d98d0bd8f26082382fd35a3f98bc392ec5718616b4579f4f7b86cd14206c24468ded6627a816068a997e5cd3471d97c39aef6639a4140a614fec568f354cf4d2d860bb572213d89a47698bb02281b39b9993188616f51fbcf783a0032fa48a450c5550eab675b54b90a77df7ce86b4fdcc21871a4a2f9dcee6c1fb6f4783d69e680058d860c8ced5705392c12e25cfd3f72bf22f8e374448048f098bcb8c80a9ffc0a7225c1b0275f1f533e7bad26814b4f8ae52770f14196c0807b2190fb04e338ac8e78d260b967efa105d1329cd3800b85aeef26c00cb69896adbd01d4d9bf5e3b84868484631262168e39136ed5cb3ad744750a8efd88059e60fc3f9617f1c0dd876197d26a51558ce4755cbdcd9def9c5e6bb3231b4916a98e7e2fa2258f71068a0317f5d2b38eb6613dec9240e588641f7bd1dcf13398192110d577f531813d2e6fbff08839c2977caf2935b1298cdad1c4efe2b566838e092a90ddeb5bf25791e44a06dc5763014a40f88c55715fb4bbba5e200f3774b9ce244c4df954bb1cece1a71297b573ac4702e163580a7c622da775fdf76395f5d5c51406ea55dda40eaf8dad466c9f748c2d6091ecb78ede690a05fe9f62bbc398919a52cc094f41f89da83744aa640a8961dd36da30ad948044ef83c48c2f964f142ce2faa6c3cbadd72f056c82875a0c9a666d91237faa989f39880aecdd130bfc7e323b6376ec42b52ba0a9b934bb3891f96163d51311820feea16b716368e662f4fc27ca080b551cd1ff51e0aa4fee87d81fa3cda1b502ba6da345d98a575df2f5b1d57aebffa3c788c65961bbd3121dfa0bb2024bde6fdc3238c7bbb7f885ba497f7f67e651de07c4cfcbe0a014dc2b2640670719044736470e83a6d82711eb42833965593402a5d1f3ec32b9f502b67578780c4c07a685edcf98c3b5b14aa42904cc6b90944853de8a66d76f3643f8f00781259bb3e26cab50b0c0a4d5fe94a3520d1d0f791e2d6a6a01eb2822e2a8b4cee5e67615da944521fafd9548c33f1b6ef9160b30824659e5b3c1fadbeb25fd7b5cab6809455f1cef09f6ce4a3944ac3b9aaf9600b2bd1f5ab744d028a283e77462b5d3cb5dd5a0de3dd2a9a17810beb35915507a3d1d577783123febab8321685d98c49f00d7da01f8ac411330a9c7affd6d79c4356abaec6c5f264c2426216bc2afe12e1040f7776a4ba12be550f05ae5b372da3bafdef5653b1a059b5b33e0b6d04373db4c61b113558793f36a29162e8cb4129c1760717fc3f211a103eb0d5dfd0278eb704c69b425b3451ca52397c7784ab21704f8644d2006ae2b7a0a66110ff7cb780a72266997fa3b8881fbb0d0bc540299d2fef0add7a1bd69f6663fcc37d9369401c44c782faa502400363815441588ef6f15ce85f60a5e90dbba901a9022edf93196a595c922e11aa9fdee9ff34d226d646bd94fb71441104570d5f8b0aeb8e50868a40d21336a1cd334b7106df351eab99e7b162c4515b7d7ff3e4da3b811a34bbb81f24dd470b1b50b68bf39fa7f5c6431227a35e9e71261adb23d330ce42d5bd94ed401b1644c8b85329e8943b0c37d66b2e1a92eba9826d6cba8c33896601dd6425938e0328b93bc7a80b1e4afe5af81ee079ccf9dd8f23418dc4e7b0e079dd5f5189337d28556dcff0928865d8ac80ce648aa01fcf60590086b9af8e99fb2490b526c672bcbe152950e6d9c90a2c98c6ed388b40a580d8a5f94bc049163a59efe771ac96963ed74c5a89055ec65d8ebbfc9c281ed46f5be5a9e8fca8e9d34208dd86c5cf6873bf68614cb18308d3ed9a1d35f88bc7b879c7ccdaf1f8014baf57dc43b73a4f7b92d2dbbe85713b47a64db8a1d1d2a772c7201f5ab2fd21664e3f7889380fc16d6d10055807ea7453f982f2b62cf1bee093c8046f071645b4c4edce832d815c647c79b7f2bd7741d3f1ea978d91479a141ced5e99835e16c20814696be7e212c288a52c2f4672aa28d35dde3ee41c6c2efc9646945b63b51be44acc29cc7953754a19fa5789a6d7d68a9d9408499813d7cfdb1ca92b58958e1bcd4d5b378d65416b62574ddcbc6d7681eff053edd1a089fa030f870b84036801f5c3be308371c7b70f39d51b5c7bfb5ff56859a4a656a7cf75405dbf8ffee13e875a25ae5ac3a508ec4ad7392429c0b214a0b8f98e6051f6bca890777b801c19958351d09b708cd6a6a105c68435cbd1085172d01919374ede6a96607192f37f30308a0fc5a890ef353b6a748dfa47686db599c385b7169ce062a540149521e4d87356c95977e9b36f0ded931bbf7f2df16c27c93406a74cdd3507082154f48d7ad401aaba0131129d82dbe082e6c323e30c4134ae3306af95c51b30aca442767965554d89e75a38a7092ef56536353531642989b69818a09309279a1be89b8b7fed70e7eb2edde23c4d57690abec18fcfc14e37a2320f662044a29c81821a9d21d0f747cc0389a96467a39ffcbd2368433a2a6da68b314b7f249ece01ab916aecdabb3443a39ceff7e87a5c429efb7082b46aaaf7abaf9031ba271f355a58a4f2897b26153c7e82e1ace0a6788953730b425a24286feaa122b51068fa26beff1521ce39f8da85c6840451a0bc98bbbb3333504c31e565a6ee2fd7c0f260312413e51def0b8a1fb981b8e07e1ceb31ca1cb3bc46556ef2499319a69a6142deddabcb61edd100f359f05d738b64bfbc322d0456d82831e66e78eb1aa1b3b190bc2c728babcb86df67b79b2cad8b5f26d029eedb0ab322618e7417da2d048b6cdd2231aa7ac9bc2d6912053faa858ce75d3cbabd1d1e0a6da17f423f6de2ae98175ca096e6075f9c08312a3c75749f34a39ddcecfb6d6618ee909d63ce36b81a287bfb0611c862ab2317ad1113138f33bcfd465fbb4e3d188390b3a764d7ce2305f9a54ab9e56263225630a7b57d2aa5c66e6e383357c6e90d173bb9c2ed555ebd65560baccd5ba89d768fa5a753efc8521b3aa84412514d8518061dc520d9931067b8ca1e9883806da448f38918f601ebc53ef766d80e87dc15d11cc1b73d35a2e92844ce230dee4e86f66c276b845967f70b9949bd82173cb946963cf7083c6dc0d6368f8ca9c82e1424a5d3ad9635422ef4b755b1a1e48f34d33e185096d545feaa1562ed4b1204a906a9ab86c9c0ec055b7e7295b3ac0e9a6d0a3b9e08e49c13c1024fcb125a22bd10aafebb122bca8891ade013ee46395e8ceaf4df53942870b48656d06303b81e392ab55c74ac791711bf4c161ca9e05e30d7d0ccb41020dd672039303e574ec7fd5ba72c07f749edc8e52973df220ab50eb69589baedd7c648c40aa3f54e4a84e7b026ca80431ccf0e961bbad090eafcbae48cbdf7bfe1874b046474d58d79d7037ad51841d7ee03972b911dbfaf908ef9ebd2a8ff91ff4bda3340cb82c053be7368c6a0641ed2f148ed96c00510fef56ca62da61043d9a491a2214957f61d720d19c40c64b1720faf550b0bfabb22e3882b4dd6893846c5c597df6a0af52e49acb8931fc670f6f671ab35deee7dca43f5db929d64c6524e6b9b482184b85ec058133248952814f560bf8c72a4335fe3b6f5cefb63ecf755aa104c0929c9065e35a3d9bc1564e11fc5f2ee1bc133af44348df44acfddda9c4d88e8e9b6e305dfedcaf591ce684428da230ecd0ffe12cdc9d7d157451cedacc84e6c7b5be36e2a8b2e8f8e8b2568599b5dd06591f498a42c1b44d11ac52be9683b1080e61c853b0341ba40313043d6a36925c96c6428b8f5f76ed72c3f7ca627189420e4074c8913a7aebb905cde7e351d461d5819dd0aed4a990c0662b6e092b87d31dd5416d0c3f874e575729515f0a6f22224ada6ac51251b8019068cbb2836b6593dcaf2cd4dcd1054ebda49118a0596b8a5af597e3ff4dab4fc87c18ef530f251a7f7187e92ebc13cceab2d3865c6415d1f0ba9cab62a73782902fc5e96db0ef4856042129d75a88c1c52e45972b110242979900e29788e7f4dda31e8446aaafd74a1145777f51f5ef54f1832987e9ab518c0246b5909bea9f7c10a03eb55042cf6cdf7d11e49ce73295a8064ed70e87b96a10c5968b6ced6ea1975f5f3efed7f329aa7e8961e146f98dae8df33a4a24b3528d719610f3067d6c3c60e5a790a33fa0a0bbeb6e1fb9feefb6f5b07bec7c814b23a12e675477fc15c2c905a642855f0ee0190b0eda1e07c8c8e5e67736887191b479ff74173a46698978c7cf13ef1d84e0322cc23fd98f6c1408678c46ea03e0654dece8a4560b95c6c3891c2fd3ce7b54771800f9885b6dc8cc6f226e9d753247d343dfea607112e3978e4b8924780abc0e74bd5bb372f171727904701d35fd7c0cfc1954e49766919453f3e075391cf3d3109404928c8e84e37f9fc03d67c0882afe7b15dfad82236ad1ed02ae9a6530faec056543def285e4cf89dc5aa08c31cd4f8fd1ae40bc6fd61f93d28c0318b9588553af747fc0b2b4ea24dc0e518d14c5f5e24b26e5ee3c8079e438c19f306bb7a427f34624ccba0efbd63d5ae7d04ba2b8a2bedf6fc1d08c4d44ede7c0e56908f380c5406869375f6bdc5a8d1b28f93db6b0a9dc2f6a2ccd25652b1b24cbd1b792dfa8c2367a1aae428244df471a38bd89705ddfd7772b09222ad250e29f96444cf8f2c5485dd096d8c18549c9921afa0dcd947dcc4594e6aeb13cc57872b49279248132817804c68a46ca20b35978479330f31879aa46a3fddc18804787d4938240197b5c2c1aa5d209caec2cedcfb181a7058b85a4b9e964b8b5c61613099219b78da91a7c52f50a72bfeb3f0ad9f52e4b99116f62988fc4a8bbdf1dfd29d02c5d74975b38d1b9f5a2fa3a27e8a1f42bd5b1d3300f03ada287c87ebdf474e1a46a325edf7514aed56cf3c20a01f23ab81a88c7f6fa89c1aef70afb4f0409bf8bf1e1e9e7da85e2c42b3ca6e7a032b76cead7c3b73467c1a98a792d58aef77823e2b3e431cc2a9ac6a09548461a796079053356a95083a65dc3cd5e8b3feef2f107d1fecf6fce4df8cf10809f8080609c4c65497e326f312b9661b2ba8856145bbbd4c0754174a33a8774033783affd3ad8e0dbe669de9436aa47160ed696c9082d42137ce64955d233c4a4949b2c9fc7c922604d53f8d7f076bd697c49444b1f3e20b31290394e5dbdf1cb4f644493380767e2495e17fe811229ba7d9c224d7c75b82e5d7b46279bf94e1b656fe169583f5f6daaa6ef05b12f75a886ba0e44d349c6939e0ae23ec01594c2e76cf8660fdeb2137bd01a142a35e9030e91b6bceccd6d653996d5d038fafaf40eef9d09101926066061e66c83ba95ca51af151bdad68b64c0ddbdca91460500abce7059ff65a16d05e2b22949b117a2a5f8585f4ab77cf261a9d5d55734dc6c6557ed0ca1628d138aa53dd78bab4b09aa21765c11ef7f84892bf39bfc539700b25c698dcbfb98c47cc6a99a5766d802b67549262f9919b84f684b3c881aeb85f3c73f00d51e8d375c0fbe43c2aafb3e273fcfba46bfd8e39e4667e569805c588f66eab78432a3076420c79d41215b5974520ecb68c97818e7353239de184fbfc844df81b96af6f2b397a3a081e8263da56a909d31c0871e0e21cc524e239a07c35b1a69d4183ee7f8278ba20c8086272ecc804c00749b279ce1462050843458a3146294b0898e922b4eb77638c4dfd4bd3f863dd7ffc31991c35ccd4f18e6b4b9dc69b004e686bf19cab408d2bedaf20edab9558de8b08b6285a9c4f5ceaba3cb510d82f1e7d9c10903ea23f75cae0979ceef2367e12155ff9039764aba93d8a1e633a77082d56e63a40eccf7f7835ad44d622cec676aef855acc17273608906bec72784bc04a0efb5cbfb2afe8e5d5c5873a5287c5824185ca6c5c42f05a623d2af91351378e47d3531f9b33ad3df9c282d906aded5552fe7184cb7bdfbdfafe3aaa4dbea9901cbbd2098a4ce50f0a3357a8e2edfee49aea34caa57e4ebcc1bec6df94d99ef71410793f8ebb228a6fdd14734954c7112e8755d1f0f8d024894f76ba7d3f73e02788b31a262392a795e0eb6600068ee11c06631edb3f9299fa82ec532dd8c8c99d76b45a8858428566d230778d3fd0b79369beb4743ee09a5e8c35e44f3d5dce8bf14792748e3470ee1eda297fad3f49a56e5f2a861edb36f59adec223ff10cd2fab4a66fa10353a2a91f13be97d9171e3390a9cc7bbc81131e52ba1777b425812f1e274f65904f5a63d8afa23537ae4c96bcec1531ccaace6b9e29a11f031cd20dd48a2e547e36ba986b5997f91368cb48d1f579dbadedef199fb7bb4c672f7e0250c21972e051dadc18c49dfaf461e755e7331ac714bfb48bc895481f4e5e74cbda6bfde42f41df514f1784d010f187bb6ad582eca6616af1f51dd0ceacbe4c72e80f4142e5f02a37dc2bc8b247b33b2e028e8c1a0453f0f66df21be0db677adeca64b8610eb4fa0016b4abe03904d7b346279429310715969d94d72be4ea8930ef0d20c7db66747cb63006ac88f5caa5d5888afdd5a25038dfb8744bb14c5d3767478dd256b781a04b3b1097644a73a31b7966d9bb86962de3a0d8120b4889623663653464362b0b2622750c9bccb4982c82d71b912ffcaedddf83119dffc0beca776c8ec53eb112ad551a59ebc4867704f0787f9937d067687749d5eb2a81f3e179a2ed15696630fd612eddd8c7a85c336201db61816b34fa6aaa615585f27f08d9fd2e29c29d4a6ea79c091f2662e249e1a34f1bc2e55929e20e05385e7701b272901bfcfa6832f2da7324365a07e818a9926ac814167f1c8579d6ebdb599472eefa584785e055ab7b7036adaf821a02856fc20917058d56c55999e3e36b56b82e70783a01057aa03af22fc729e964f6cc3ef3b568e030781ca8960442a0a0a2917200196263e848b6bdf043bd04352c500971844053032ff024e6cb3266d0d942795e00881f9420cb5028d3f234fd43cd30c110212caf93b21861c37fdf0057315f52e9f876c50a6f6135370fb5230d663ec49e85dfb2abfec3e577cf874bdfd49c9ba8771d302a59c8457d4be2be6d70d9cc78b6323ee2a6db81b9429210b9f7888f8e238dadd0289ee3d292411d1cca5cf8b7a95f2065e5ec1ea81bc1a67890227df1a0c64d53bc70e4883b86be3bcb4bcd7e489274481231b79dcc210900a4b6e29e92f7781b9b49303ea5c4b2b5a494920439c36a9b7a3fa2c43c2eff91c9574cf790404b3aef78ac18bb0019be36602230ff485984756344c01e1285d8a0c5c0fb277601af1b764e1d2e29327e4139038e9adb0cde3797b361b202c99081a1246ebb8dedc58bb57f41ad3074188e4aa1d70e424200838e89863d0007794a6c84e069f8f868f660f7374589528481f7b8ddda476ac07080b59126d35f223cf0a9cb676a2a4d1a60235a2e80348c61ade0206d7acf10fc5dc04bf2c54e1f17d03d3beb4f0ef445f672e005c498fb2c5aff2d10b6d4d2f78ff2ba36b4e6afd72f14a721647c2eca039642e500da100a3be40562d1f89d7170dd5a9d7e9b62ae888024b52cf166bce2710c98ca54046ae12b140d605e5e391df9eecb1788746a0f4aa01863096af7bb99764a17a5efb4d6f453304ea3787738a0d22d88a8e9ad318192427fe98fe50ce955738bbae615c4e032d5bbb2865dc1a42a8a97000e214da65e4f461071838a0ae6a79307ad0d05dd9aa7723d05db4c35b1081f62871ab25092780b99d2a38f59ec88ebe1fc7bb7bd50d01d82d20f294aefe891369b05b811ecd7d40843b86332cf1769df19d3ab4178bae72aaf8f5e6b07962ddee9013223afd93d18311757dcbd86087ad1d7762b197a154c61e5de5f689975f152271fd7f69c9a0b8779d5ead7eeb31fd3f60a26388556a29fa2b608cd1d1f930ec0c303871129f55abf94eb39daa69f238f07e0cf1af9a0c25ed58fde31bf043d1c61bffc336eba9381aeff78f5284eb5ebe9e3c97f50a145be16756c3f2f84543eee183a919cd8ad55aefb5b5c11e5f0a65e3f39446d7258655bf775858059a2b953ebcc2602ef9c0fa983b4a59577b9cf796e4f5eddf91155c3be92aae17bac5c4f910bd72b87642643851405290d6963e3f3113486c06478715596f4b259a251f2211d01925c87c90a42115003045a3c4595265d2a5f69d13db252e6666dcc27fd12efd45f41722e018c5a1ec6a2ff2e6866a61288d6089e38c5ce723f0a2ae9a06a916f685b3dfa12aec5d67cf90c00bce058def90b1af347443d22b411ade32a1679a18cfd4831e3732a6bf3e1583cbfb5913594531441b1ad0c9448c8dc5a4ab77617ff7149cde0e4bcbb04c2118f9e9dc3a8021b2661093014ad47fc57b3264f19a71d48ce75536cd483edfaa074b1b8d831047438dd44e4b8045c9eeb6d87ac98e3132bdf42f7e76c475c4bbb9571960d634d1202688e07d5083119ef9660783ed8e9aa42de8d219321bc2138265944323c112aa4f0be0657919bde5204eb1b96abc56ca1228aa2862e49eb97e1ec19b97209d22f9f34ba034c29390165935ecd7b100a0bad2b6f1bb17bb53363a2d6e8376daa681190434490145326a718e1b0d51a8f7ebdf8631a673fe2d478684b1a2f9efa9c0d2f062bd320267ef2a3f0d998fbb57a2ed096b269c2075878a9e929dee4785305d0eac73733d2948a3e7d47e3a5a45c4fba6aa910782e2aa851a444eda5093c10739cfb419c17cea72cf9f8af0a0ece65f447d14e78da38348aa7fe6de2ca0671a49c12350bc392453e9ba23fdc5e5c5272debfcc28b57e7d78098c00a1c6ae588f17bb1115edd904c54a457d8f89bf5bd226601a4beff49f2ed0a826650de35b1422e0a32a66e0dcd9b63f4e76589751cf4438662f86c741b5d87b10d026bf19d241b513632c01ac2bc9f7676649e541171d1b52f2e90f88151129c2434cdc708273cc14f13055cbd8c5bbefecb4dd1ee92e0c556025c6be476d591fb618a6b7b4c4723533a7dadf2cd5c0b35ff701e6feda0c26f40f16b99b1d927845164c7ef4b29fc4ea5ab847ba2487a986c1a91a303b32e33c390507020fd6ba605bbaeb6019b0c52c5cb7898f225c42048a309b969f56a18a74e5d3816ee7345811228f0c60770e613185a0eddd6c371bd2e9e80d660cd21bd200f1ae9e61133fddb2bd5c2a3cb366a2d6bd52ea58520dccba879044f988be0b9c4b35d7b61ea21a98b0dff4d00b54e9273a88caf635a3b0692a9b2f938e3422a2d516afa945e6767c3d0225299b1e1e53c8da0a5c6ff1ed9a8c0c638d642d02f37f89e23518e87fa4cd7fc4fe7271029dc086e57d1fba5ed7c117f883be88bdec3056c2218285194ff1c95541d8977ebeaa91086bf258c2dff106fcfdc52c3a5586012c25413dab4310776cef7f825b8fb1bbcd3ff945b4e3d61354c5806937d29210d684bd20d13c15d2badac5a9dd0519497894e6b69d04f6f4eb34521e83671a197ba4ccb5c3f1b677dd309dd56522c335f97415d0c444e478c267a18ad0867794b32cac68380a5a39de84bb29295488c8f54041cea7b88f8ab1c15dbe5d00af1de52ad25ab7ad9093769d26ab5bc71f5e03d8b13e3a46a08430dd5ea20b2d734c416291300482c779ce2165463a08b9e0915101198073f68278c0269935e0f65feb4fa517e76b79d9effdb7f1409a1d0effdb1003c72749c5f755335aa91d3c46177b83df5d164139eee2f0fd93a3e9d3041b42d8b59b995dc8f3166227286e2fb343ffbda6ea077e561e438af25f040bdbd123230828c1cad10de5765732e90c35d9c16efbae0304bfa377b1a1c2d838467c46a7c006218ced6dd66ce32c34501403042b29042943902bed9670ea8321d8c10cb51f6e0c298aa72c55ef7812db8d4a8bd5c2ea1264c57ff66f8ed497384892e14f1498293d9a517938d3b0c676aa1f83d3961521177c759a20a0ae4e0bb2b1b82f6735db35fa05d69047932f23ef1d37392acda80d2fb50af2f1ad269cc75a90ab4bf069544600eead4e4ba495122b67fcf4f8461cff94a8a4085c10c0b5582821f7cc34b967253a33dc79827fa9428cc305df5dae4077e587309c367a883e2883869d99d5fafabf6d803717d68de9e5216b061d719f703a7e93fc9936a0bfb1b230a6505b3dfca803ae6a53ee2bd4ae00cb3b3dc15d263837a0dacf6f845d967b419e8268ba08bac50bfab99f25aea9bb1a9a7f1d1e5c2485fda2646e62e038149c84d711233c206391f0fc6d930e6da8a0057768cebaf9bcea97c4e27d928ec00944ff620f372464bf51b301eaa979f0d9c0d01a91a7331d01f1b1ced6d27f6a8a6416bdd639910639aca94ea0199ec21b4ac4a579e4e5110bca9d2b1c758a2cf636811a248092e1c9d34fae1eea1271dc5eaeb03c4eed7bfd784c8abdd361e6ef272c58c8d3bad4db45110ae83465b599e7932344845ef5aebce1d31f83d80bc0e8da826081626e3eb63b0de536f74f9d4eab47638967aef96c9c91a27e48377325448d7fcdeda407c6d3d3d39114f9197ec8ca28859f1c06ec416688acb1f759f43bdbc24d74cddc00bbb7cf9da581e441211a4bc94917fe74eea0115fc658a2e6acb0c98d2aa0bddac96ccfe8374e05231f65c1ee809a08728e8ae11afcfc0ecc7b9f79d825de182945ec922ad0b5172fa531f5a2c6e24c243c745484296c885ad361094a576b697347233731eac003d49e3fb9672933514d28ac5232888bcd9bc61eab93624dc6b25c444e85bca9996ccfdd079edd653ac2cb173a6219ad5f0cee737acfc0a84528a6eb779be98d7bbe742dff53be450a15c41a21fbde73b645f0126a900f76de3489175a4c4943411ee6512aa81f58d7add68a0f64fcd8ed980dd88fc740ab56bf0ac9cf160abf98b779ad8606b709744b9446b2db44bd700ff56ff2c36898c86ff6b94322fb33c5f430549eb24b929c313072afdc4b1cc44c5a3edf26c9073a020bb898c7c8706ebcaec19543dae8f5638a9da7a7dc305cdb4d14da85404ae3167f2ee8cac091264f77ddf661cff0bf539cf015f0910fbd332fe4ea6d1861b96b69db6d4661e28e58c5232b536453ef579ad06d5b7bfd9d8cbccebf729a31b4f84bbad832713a3ef6cb1badaa1cae023657f3e70b1e29f44fdfe033941425b813fe8df3119ac4070177d4cf7cb1decf2e44d2dacfa32dca329f2e87b26621cb6b4a2a476be80944f59dd5c3bdbb88076b96c7e5830652b2dc11e3a71bbc1eb74b00f2de11cbd5c56ac744a3a4c829115515a6bacfb621b5a1b2089432319062a29ccc280c8feb01ae3ea4d40f6ae3e4770b67f51c80ef3d4720266f960ea1a467a0abe81d4827ef5b2182ea57098e033d713f1bd77d7f30795a74c26adc8ce19c13f8ea253d2159079fd0ce00a82b73d1cdd0b0fb2cab4c6dfd9ac892e0522dc4518fd8290618089d09836557eb62ed6d74a17b54a8c251434d2fdcbb6ba979e665d5bd54d078f00b5a7d4020f114fc89bd6cbd8697d11f5e177e01fb4259a900726ca84ce581aecfae57d15c897649c8f04d16ca87eb584273cb2c0074035dc1ae5ceef35d0d2e32cc5dce087b5be11f2763c17c2c43bc9d664c7fc26ea3e0fae5e656ea992fdba52c77da48587df8237fe5793591fde82ade3508697192ccc82ea62d8b1bd2c14d88d1ce6802196d0c510e69efda2e3a3f4e7660baf1c6b07a94d85a007c1e87277223dee0177e5854d0550e75ea9a597ec6d3e718151c3f9bde4b8abe6e7f49a0d29d0dd9c67258c7edd243af84b9624982f97c32b8ebafaf1efeda650678d4224659e0aaaa2d26719b76e1951271881604883809dc3c5ebcdfb1c1462a121f9dd882e67f2e5e41209c47d6c508a2a21634c07168ebe57105e7cf04a77c1ea12ad21258f71c57210f5d64b166c843deb8469d991d1bc3ac7f319cb2e94b668e57c6fe2a14e5b30c757a90ab5bad9b44678812465d7610dd31f16a692823f19393b24c0438aae6c933856c1d15f66ca49bf7c5e34ed99d230c87dc2dd709fdcfd6d55fc8692de8218c4e6c872effe18638eecc83d6989b77e5fd58ead65b2185d1ebde3014ce2f8be61f0625d2b97fac28c99e5ae0bd43d153406371b792ade56008213afaeabd9a2e92c2e1f2b53625d5e6a52ad387cfc910d45c0e9ad0a91df58e25d8a86fe0855a282534103b4aeef1b08fce8ccc0af5472c780638badabd800428df87c475352fd8aebc486b5158ec55193e28ac7d10d15ca4233952afa2de32b10f23d4e1d2a522ec9002d6c2679cbcbe2c028f045290d9adda3c10c3ed4d4d297994387aaac8b93927ebdff0bddd3cb86bd3a1627e5a13f3c8f6d9a9839fbbbfc9189d46d0b4f675515dca05a9ca0a4dfedbbb29f7891e486d3b86f14f23216b89116fd3014a5727876244c90345a25f1923615562b1f33d83dac825cd680a0a5e1208405ac644ae5cbef0766d1fcbc882c8b5ae9f4486679e165b8e5f718f9153592d803fef53ecb8b0c148a10e72c5734ce3ad218a97c3afb60c6afeac582ccfbc1b16af4c3a0722904465fdbe3b6b5b8b6e4ed8dcf008646dbcd18b514698da3b32eee2b023aa8312c40c07ba1fa864a72c016c1ce0511fb4358a46ea62deae37a380b7bf27a67ff63d928919e771d67fa931e92dee8acf7f6536a8a307c1dd88f935b1f8d6b3c5351b0f45bc70c8ab537aeda3482a68f003c3e1fe77a8d83f41367c2950d34370260a2ec3befe61b86e8d2279a2ed9a919051947afd93a936955f73f148f4b36da2bdf8c5c024e0daa0937a68031fe6298ccf03ba3ba116d36bf28c33ef81af3ee074964ddb8a6c463894d63e4d570b03135c3f6d26c4cf624b21d9acdef5909a8e0f0ec16db21', '8b5b4d8524e4fdcf0c8f23f3ebcfafdedee783f7a285a6ff596e7c8da6e6ad26');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 46, 'memory/10', 2, 'memory.edited_delta', 1, '2026-12-25T14:47:21.789015Z', 'connection', '2', 'B', 'cf2d087e46efc0b2775062c993b13849', '{"agent_access":true,"appended":false,"changed":["body"],"claim":"9e0e3e6b2ea8cd73d275c1fca93a2941","created_at":"2026-12-25T14:47:21.789011Z","kind":"note","memory":10,"revision":2,"scope":"project"}', '\xe8047cd58f6c53e9d9d665d44d33ad8a70155f6b4ef3b829f04eca48c9338e804eb0ccb4dc0bb8ce93ffdbed4558f54c385f6eed0f715303e377efebd2d12f41795cf80680a4189dc2948d23f89bf9bf7f898eafdf32697ecd1cb136774556ad328fde1ab250ea1e35ee6928768c9acadc4a3fbd67d7dc65660d6792a94d944ebb9ec81bf07c270141d0194e458b353f05851c0290f7d3751372203949d944fe0219f7005c896449ffc50a472fdceaa1f6ce307d3b061397fa17469449f64d401e368c392a56dbef775d77757a2a29', '4c685f74b5d27ef00cb0222eb926d7de7c08aba4942f41efc38a568401ad95f2');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 47, 'memory/10', 3, 'memory.pinned_delta', 1, '2026-12-25T14:47:21.789016Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"9e0e3e6b2ea8cd73d275c1fca93a2941","created_at":"2026-12-25T14:47:21.789011Z","kind":"note","memory":10,"pinned_by":"member","revision":3,"scope":"project"}', '\x9f19d5d4efd830847932b9e9b0780beeb62c14fec9867c0cb1ef6436ae54b0677ae5a98eaccfefecc3b9cde9e11a0b51ba8e5f5fb8a4c1cc6f0aae3e4cce2ff94f6ed692876ece51324c07e9385ce53d56f2bd3d6f176c3b1b53d45a41912c82089a00382dc74b399e5029c9f821d896890b863a2702fe70d78e7a777460330be51401ea98eedec67f0d41a4471b8aecd9d92a41751bf936cc8ef48c8ad1b755', '8e1cd5aef4b79880c97ad6910695ab209872de10430a6b526f6df28eddd53bbf');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 48, 'memory/10', 4, 'memory.unpinned_delta', 1, '2026-12-25T14:47:21.789017Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["pinned_by"],"claim":"9e0e3e6b2ea8cd73d275c1fca93a2941","created_at":"2026-12-25T14:47:21.789011Z","kind":"note","memory":10,"revision":4,"scope":"project"}', '\x5584d06b7c620b699b2608fbfd01451a0b24b3e6563f2cdbce48d6804ca048829d6c05a5c526236fdab03d42fbb2edda492345f79913fac436198fa5c52840eef7729a815744601842e783c8845b49ae3aabc928234fb32674e2517667a8baf616be73cf742804a1e348456f7f43f65b16fc4e40e8b542dd0daf6b8d4174a83bafc7f5a9ede5aadb116a6a539cb8538f3ec738e90745d524f71d7a063068213c', 'dda200d6b2b91f5465e26706c80e8bde0f6fb1fd015aab8397677e992785f499');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 49, 'memory/10', 5, 'memory.retired_delta', 1, '2026-12-25T14:47:21.789018Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"9e0e3e6b2ea8cd73d275c1fca93a2941","created_at":"2026-12-25T14:47:21.789011Z","kind":"note","memory":10,"retired_at":"2026-12-25T14:47:21.789018Z","revision":5,"scope":"project"}', '\xb0b24ac62e002130ee283684d15137f87ffc613aa16a5f30e5164f6084a110d1b62d601b3f43da26e898c720d37485da59b8571ad3d25c551cb83b6f58f145d832f98156d2913f198db39ab7769e43ffb62ec21b2ba4da119ed6785f555ac85e649ffb26f528eda4891d0116321917bcf2a23f7abb6bb0b54ca2537e74188cfae5987c20d3be528684cc62fd7a039ec9a588a1c1a149e6131a6e5e6c35807a0900e65e44add51f7a1ec4efa1361873987b17b696b68547210fbb2d86da353124', '18a9e118ee45adb77fba45bec041bfa9edd7f22e0fad0738e66ab57db444cbcb');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 50, 'memory/10', 6, 'memory.revived_delta', 1, '2026-12-25T14:47:21.789019Z', 'web', '182d6d386a48d5da', 'owner', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","retired_reason"],"claim":"9e0e3e6b2ea8cd73d275c1fca93a2941","created_at":"2026-12-25T14:47:21.789011Z","kind":"note","memory":10,"revision":6,"scope":"project"}', '\xa958cad8648e4eee425270fd62277f2ddce20535ef9fb57aa0c7fba6705eefc5fd1f612f44e850053f38113ba3f3adaa82271d12092788a2c442866c3d11b236c88fa2bf1b91bcb657334eb8b402077bfad9a7558768c6d2b3d8b4483447a0842eba8311a5c13a37ef1d94c8add794bb4707e90d57fc480e9227bee0db234cf6288b7e0b3af7554333dd10c76a577cc89782c7fc7ac453b853d0564b3625cf1f', '236771cca0df5986a767209aba82d5532bd040f37610951874b41795362d6661');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 51, 'memory/11', 1, 'memory.created', 1, '2026-12-25T14:47:21.789023Z', 'connection', '2', 'B', '5dbada1b7f0f39454354267a4092414c', '{"agent_access":true,"changed":[],"claim":"d24d9c0181eed9ad8ef411ab1d37c08f","created_at":"2026-12-25T14:47:21.789023Z","kind":"note","memory":11,"pinned_by":"agent","revision":1,"scope":"project"}', '\x0c0d50aaab1bb66d2c7f194e5c02fa39373f474e2dbbc368d68510fa7ddf587221a28b2d9019b07261ff4eceb6dad37d0ed07ab9f8e98334c845cee6a1d04a385862ccc12552978fef580ef281e4b70ad94f75a119da162de2f8ce2c0ef9646a7c0a13cfd2e321dd36d49a9c6a19acfef8be3f57598242d94b779a2aa65db5c3743f7764683dfb2f54779ec5e6fa1805ca2a340d792fb871b492fdc2178e9c265590da075bcd7109b3d796487b4823206d85ecd3d37dec01f1ab3dc51a8ba75a46f30b6e68830df7a16c4986b49de5066b', '7c61a8e08c99fb73e6b3d833853de2af1e174cda53760033b374d6e508ce89c6');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 52, 'memory/10', 7, 'memory.superseded_delta', 1, '2026-12-25T14:47:21.789023Z', 'connection', '2', 'B', NULL, '{"agent_access":true,"appended":false,"changed":["retired_at","superseded_by"],"claim":"9e0e3e6b2ea8cd73d275c1fca93a2941","created_at":"2026-12-25T14:47:21.789011Z","kind":"note","memory":10,"retired_at":"2026-12-25T14:47:21.789023Z","revision":7,"scope":"project","superseded_by":11}', '\xf9fb08d8cf483813072088bd493157850c12750272b2e480d980ec287515851ed16f66ddd49f339a9eb01387a169598a8d70248ad11b7f3586d4ef54f3ea2dbb774b00e6558be4ecbc64e95f012ff734926669138f989d378add71dfaf16d35cca796c2c3a9ff7d9689e50f9cc4ee43502949e750a148dc4919e890b82c128eec2c33d39e5efee4248ded54102758f25ab54c8ef8b12f3cb8a41d0ef0e4de80c', '451ef8d6a16424af00893bd00435eea7918d797f7e81d325232af39aae606579');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 53, 'account', 2, 'account.role_changed', 1, '2026-12-25T14:47:21.789024Z', 'cli', '', 'cli', NULL, '{"role":"auditor"}', NULL, '2d0765aeb1c7c4bf59e7d43086e6eda28d37a944207759a71d20055e8a8e8fae');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 57, 'account', 6, 'account.password_reset', 1, '2026-12-25T14:47:21.789028Z', 'cli', '', 'cli', NULL, '{}', NULL, '4e1c81145f38fa5f28959f9169430263d5d9b2a33198e0867b0d89707a103e03');
INSERT INTO public.events VALUES ('182d6d386a48d5da', 58, 'account', 7, 'account.password_changed', 1, '2026-12-25T14:47:21.789028Z', 'cli', '', 'cli', NULL, '{}', NULL, '1a4e6de2bfe98aed96420c8c9473623184d949477832e440afd613cb4b321a9e');
INSERT INTO public.events VALUES ('3f0360dc4e771e47', 1, 'account', 1, 'account.created', 1, '2026-12-25T14:47:21.788928Z', 'cli', '', 'cli', NULL, '{"name":"outsider","role":"member"}', NULL, 'd2a580217f50307e172766165e13c5229e0301cca3aa99a46eebbdc656bf47b1');
INSERT INTO public.events VALUES ('3f0360dc4e771e47', 2, 'connection/1', 1, 'connection.created', 1, '2026-12-25T14:47:21.788933Z', 'web', '3f0360dc4e771e47', 'outsider', NULL, '{"connection":1,"expires_at":"2027-03-25T14:47:21.788933Z","global_access":"none","mode":"write","name":"D"}', '\x5e6e9cb4309fd44760327a98fb4b77ef61d87b699b5a573f4f4e65bfbad4e8a91d38c1b3ce278e5ddaeceec87e59b65ded2893fe5fc40b372a2b29', 'c2a9bf51315cc9a5e149b7d3ce6fc6bb71a9030c84b4724a3abe0725202b126c');
INSERT INTO public.installation VALUES ('4b7e288ddb4045a18cfc2a8ee735803ef30f2c9f9fe7e27d25344e88621cf72e');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.view_audience VALUES (99381615853989, 11, 2, 3, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 12, 2, 4, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 13, 2, 5, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 14, 2, 6, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 15, 2, 7, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 17, 3, 2, '[[16,"a3677d4c7f59c914e2c95ac978bb81a0"]]');
INSERT INTO public.view_audience VALUES (99381615853989, 23, 5, 2, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 28, 7, 3, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 29, 7, 4, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 31, 7, 6, NULL);
INSERT INTO public.view_audience VALUES (99381615853989, 32, 7, 7, NULL);
INSERT INTO public.view_current VALUES (99381615853989, 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', '第二版', true, 4, 'web', 'owner', '2026-12-25T14:47:21.788938Z', '2026-12-25T14:47:21.788948Z', false, false, 4, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 2, 'global', NULL, 'note', 'note', 'Title', '定稿', true, 3, 'web', 'owner', '2026-12-25T14:47:21.788949Z', '2026-12-25T14:47:21.788953Z', false, false, 7, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 4, 'project', 'other-project', 'theirs', 'note', 'Title', '原文', true, 3, 'web', 'owner', '2026-12-25T14:47:21.788961Z', '2026-12-25T14:47:21.788971Z', false, false, 3, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 5, 'project', 'other-project', 'nonsense', 'note', 'Title', '胡话', true, 1, 'connection', 'C', '2026-12-25T14:47:21.788970Z', '2026-12-25T14:47:21.788970Z', true, false, 2, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 6, 'private', NULL, 'imported', 'note', '旧笔记', '带标签', false, 0, 'cli', 'cli', '2026-12-25T14:47:21.788972Z', '2026-12-25T14:47:21.788972Z', false, false, 1, '{"tool":"mem0","place":"entry 1","created_at":"2020-01-02T03:04:05.000000Z","updated_at":null,"tags":["标签"]}', '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 7, 'project', 'weekly-report', 'long', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
', true, 7, 'web', 'owner', '2026-12-25T14:47:21.788974Z', '2026-12-25T14:47:21.788991Z', false, false, 11, NULL, '', NULL, NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 9, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T14:47:21.789007Z', '2026-12-25T14:47:21.789007Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 8, 'project', 'weekly-report', 'short', 'note', 'Title', '每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T14:47:21.788995Z', '2026-12-25T14:47:21.789007Z', false, false, 7, NULL, 'weekly report', NULL, '2026-12-25T14:47:21.789007Z', '', 9);
INSERT INTO public.view_current VALUES (99381615853989, 11, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', '每周一交周报。', true, 1, 'connection', 'B', '2026-12-25T14:47:21.789023Z', '2026-12-25T14:47:21.789023Z', false, false, 1, NULL, '', 'agent', NULL, '', NULL);
INSERT INTO public.view_current VALUES (99381615853989, 10, 'project', 'weekly-report', 'lengthy', 'note', 'Title', '第 1 天：浇了水，一切正常。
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
每周四交周报。', true, 7, 'connection', 'B', '2026-12-25T14:47:21.789011Z', '2026-12-25T14:47:21.789023Z', false, false, 7, NULL, 'weekly report', NULL, '2026-12-25T14:47:21.789023Z', '', 11);
INSERT INTO public.view_history VALUES (99381615853989, 5, 1, 1, 'memory.created', '2026-12-25T14:47:21.788938Z', 'connection', '1', 'A', 1, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 6, 1, 2, 'memory.revised', '2026-12-25T14:47:21.788943Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 7, 1, 3, 'memory.appended', '2026-12-25T14:47:21.788947Z', 'connection', '1', 'A', 3, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 8, 1, 4, 'memory.restored', '2026-12-25T14:47:21.788948Z', 'web', '182d6d386a48d5da', 'owner', 4, 'project', 'weekly-report', 'progress', 'progress', 'Title', true, false, 'body', 2, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 9, 2, 1, 'memory.created', '2026-12-25T14:47:21.788949Z', 'web', '182d6d386a48d5da', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 10, 2, 2, 'memory.note_edited', '2026-12-25T14:47:21.788950Z', 'web', '182d6d386a48d5da', 'owner', 0, 'private', NULL, 'note', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 11, 2, 3, 'memory.converted', '2026-12-25T14:47:21.788951Z', 'web', '182d6d386a48d5da', 'owner', 1, 'project', 'weekly-report', 'note', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 12, 2, 4, 'memory.access_changed', '2026-12-25T14:47:21.788952Z', 'web', '182d6d386a48d5da', 'owner', 2, 'project', 'weekly-report', 'note', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 13, 2, 5, 'memory.moved', '2026-12-25T14:47:21.788953Z', 'web', '182d6d386a48d5da', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 14, 2, 6, 'memory.archived', '2026-12-25T14:47:21.788954Z', 'web', '182d6d386a48d5da', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 15, 2, 7, 'memory.unarchived', '2026-12-25T14:47:21.788955Z', 'web', '182d6d386a48d5da', 'owner', 3, 'global', NULL, 'note', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 17, 3, 2, 'memory.erased', '2026-12-25T14:47:21.788960Z', 'web', '182d6d386a48d5da', 'owner', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 18, 4, 1, 'memory.created', '2026-12-25T14:47:21.788961Z', 'web', '182d6d386a48d5da', 'owner', 1, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 19, 4, 2, 'memory.revised', '2026-12-25T14:47:21.788966Z', 'connection', '3', 'C', 2, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 20, 5, 1, 'memory.created', '2026-12-25T14:47:21.788970Z', 'connection', '3', 'C', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 22, 4, 3, 'memory.reverted', '2026-12-25T14:47:21.788971Z', 'web', '182d6d386a48d5da', 'owner', 3, 'project', 'other-project', 'theirs', 'note', 'Title', true, false, 'body', 1, 3);
INSERT INTO public.view_history VALUES (99381615853989, 23, 5, 2, 'memory.archived', '2026-12-25T14:47:21.788971Z', 'web', '182d6d386a48d5da', 'owner', 1, 'project', 'other-project', 'nonsense', 'note', 'Title', true, true, '', NULL, 3);
INSERT INTO public.view_history VALUES (99381615853989, 24, 6, 1, 'memory.created', '2026-12-25T14:47:21.788972Z', 'cli', '', 'cli', 0, 'private', NULL, 'imported', 'note', '旧笔记', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 26, 7, 1, 'memory.created', '2026-12-25T14:47:21.788974Z', 'web', '182d6d386a48d5da', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 27, 7, 2, 'memory.note_edited', '2026-12-25T14:47:21.788975Z', 'web', '182d6d386a48d5da', 'owner', 0, 'private', NULL, 'journal', 'note', 'Title', false, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 28, 7, 3, 'memory.converted', '2026-12-25T14:47:21.788976Z', 'web', '182d6d386a48d5da', 'owner', 1, 'project', 'weekly-report', 'journal', 'note', 'Title', false, false, 'scope project_key', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 29, 7, 4, 'memory.access_changed', '2026-12-25T14:47:21.788977Z', 'web', '182d6d386a48d5da', 'owner', 2, 'project', 'weekly-report', 'journal', 'note', 'Title', true, false, 'agent_access', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 30, 7, 5, 'memory.moved', '2026-12-25T14:47:21.788978Z', 'web', '182d6d386a48d5da', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'memory_key', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 31, 7, 6, 'memory.archived', '2026-12-25T14:47:21.788979Z', 'web', '182d6d386a48d5da', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, true, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 32, 7, 7, 'memory.unarchived', '2026-12-25T14:47:21.788980Z', 'web', '182d6d386a48d5da', 'owner', 3, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, '', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 33, 7, 8, 'memory.restored', '2026-12-25T14:47:21.788981Z', 'web', '182d6d386a48d5da', 'owner', 4, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 0, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 34, 7, 9, 'memory.appended', '2026-12-25T14:47:21.788986Z', 'connection', '4', 'E', 5, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 35, 7, 10, 'memory.revised', '2026-12-25T14:47:21.788990Z', 'connection', '4', 'E', 6, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 36, 7, 11, 'memory.reverted', '2026-12-25T14:47:21.788991Z', 'web', '182d6d386a48d5da', 'owner', 7, 'project', 'weekly-report', 'long', 'note', 'Title', true, false, 'body', 4, 4);
INSERT INTO public.view_history VALUES (99381615853989, 37, 8, 1, 'memory.created', '2026-12-25T14:47:21.788995Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'keywords', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 38, 8, 2, 'memory.edited', '2026-12-25T14:47:21.788999Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 39, 8, 3, 'memory.pinned', '2026-12-25T14:47:21.789000Z', 'web', '182d6d386a48d5da', 'owner', 3, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 40, 8, 4, 'memory.unpinned', '2026-12-25T14:47:21.789001Z', 'web', '182d6d386a48d5da', 'owner', 4, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 41, 8, 5, 'memory.retired', '2026-12-25T14:47:21.789002Z', 'web', '182d6d386a48d5da', 'owner', 5, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 42, 8, 6, 'memory.revived', '2026-12-25T14:47:21.789003Z', 'web', '182d6d386a48d5da', 'owner', 6, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 43, 9, 1, 'memory.created', '2026-12-25T14:47:21.789007Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'short-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 44, 8, 7, 'memory.superseded', '2026-12-25T14:47:21.789007Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'short', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 45, 10, 1, 'memory.created', '2026-12-25T14:47:21.789011Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'keywords', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 46, 10, 2, 'memory.edited', '2026-12-25T14:47:21.789015Z', 'connection', '2', 'B', 2, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'body', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 47, 10, 3, 'memory.pinned', '2026-12-25T14:47:21.789016Z', 'web', '182d6d386a48d5da', 'owner', 3, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 48, 10, 4, 'memory.unpinned', '2026-12-25T14:47:21.789017Z', 'web', '182d6d386a48d5da', 'owner', 4, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 49, 10, 5, 'memory.retired', '2026-12-25T14:47:21.789018Z', 'web', '182d6d386a48d5da', 'owner', 5, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 50, 10, 6, 'memory.revived', '2026-12-25T14:47:21.789019Z', 'web', '182d6d386a48d5da', 'owner', 6, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at retired_reason', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 51, 11, 1, 'memory.created', '2026-12-25T14:47:21.789023Z', 'connection', '2', 'B', 1, 'project', 'weekly-report', 'lengthy-corrected', 'note', 'Title', true, false, 'pinned_by', NULL, NULL);
INSERT INTO public.view_history VALUES (99381615853989, 52, 10, 7, 'memory.superseded', '2026-12-25T14:47:21.789023Z', 'connection', '2', 'B', 7, 'project', 'weekly-report', 'lengthy', 'note', 'Title', true, false, 'retired_at superseded_by', NULL, NULL);
INSERT INTO public.view_search VALUES (99381615853989, 1, 8, 'project', 'weekly-report', 'progress', true, false, 'progress', 0, 1798210041788948, '\x7400690074006c0065000a007400690074006c0065000a002c7b8c4e4872', '\x6a44fc043f11a911', '\x0000000000000000000000080000000000400000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000008000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 2, 15, 'global', NULL, 'note', true, false, 'note', 0, 1798210041788953, '\x7400690074006c0065000a007400690074006c0065000a009a5b3f7a', '\x6a44fc043f11a911', '\x000000000000000000000000000000000000000000000000000000000000000000010000000080000000000000000000000000000c000000000000000000000000000000000100000000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 4, 22, 'project', 'other-project', 'note', true, false, 'note', 0, 1798210041788971, '\x7400690074006c0065000a007400690074006c0065000a009f538765', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000000000102000000000000000000000080000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 5, 23, 'project', 'other-project', 'note', true, true, 'note', 0, 1798210041788970, '\x7400690074006c0065000a007400690074006c0065000a00e180dd8b', '\x6a44fc043f11a911', '\x0000000000000000000000000000000000000000000000000000000000000000000100000000800000000000000000000000000000000000000000000000000000000020000100800000000000000000000000000000000000000000000000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 6, 24, 'private', NULL, 'note', false, false, 'note', 0, 1798210041788972, '\xe765147bb08b0a00e765147bb08b0a00265e07687e7b', '\x', '\x0000000000000000000002000080000000000000000000200000000000200000000000000000000400000000000000000000400000000000000000000000000000000040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 7, 36, 'project', 'weekly-report', 'note', true, false, 'note', 0, 1798210041788991, '\x7400690074006c0065000a007400690074006c0065000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000', '\x6a44fc043f11a911f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e89308', '\x22961082084218ad8420831800233082104208b984288410826d6104104528ab9c638e31462ee714728c514f79c71ce39c77ae31c738e33df98c31a610424e61042084116b0941042084d6420100041393184108210c5ac21041080013b8c53c628c5dce296518a2d6f38a394638e75c638e31c63bf71ce3ce618dbcc6085108');
INSERT INTO public.view_search VALUES (99381615853989, 9, 43, 'project', 'weekly-report', 'note', true, false, 'pinned by agent', 0, 1798210041789007, '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230', '\x6a44fc043f11a911', '\x4000000000000000000000000000000000000000000000000000000000000000000100000100800000000800000000000000040000000000000101000000000000000000000100000000000000000000000000000000000000000000080000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 8, 44, 'project', 'weekly-report', 'note', true, false, 'retired', 9, 1798210041789007, '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a00cf6b6854db56a44e6854a5620230', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee8518', '\xc000000000000000000000000000000040000000000200000400800000000000000100000000800000100800000000000000000000000000000001000000200000000008000100000000120000000000000001400000001800000000080000004000000000200050000000000000002000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 11, 51, 'project', 'weekly-report', 'note', true, false, 'pinned by agent', 0, 1798210041789023, '\x7400690074006c0065000a007400690074006c0065000a00cf6b6854004ea44e6854a5620230', '\x6a44fc043f11a911', '\x4000000000000000000000000000000000000000000000000000000000000000000100000100800000000800000000000000040000000000000101000000000000000000000100000000000000000000000000000000000000000000080000204000000000000000000000000008000000000000000000000000000000000000');
INSERT INTO public.view_search VALUES (99381615853989, 10, 52, 'project', 'weekly-report', 'note', true, false, 'retired', 11, 1798210041789023, '\x7400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a007400690074006c00650020007700650065006b006c00790020007200650070006f00720074000a002c7b20003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b20003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b200039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000310039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320034003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320035003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320036003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320037003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320038003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000320039003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330030003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330031003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330032003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003000200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003100200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003200200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003300200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003400200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003500200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003600200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003700200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003800200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330033003900200029593a00476d864e346c2c00004e0752636b385e023020002c7b2000330034003000200029593a00476d864e346c2c00004e0752636b385e02302000cf6b6854db56a44e6854a5620230', '\x6a44fc046d183e1ea5bbd00d3f11a911384d6b0bf0ee8518f69d7b10c1b75a03d351ba0d67c3761e75259610420fb70350e9570de20a401ff0eca011bca42b14ae42cb1a9968ea098b8e0a073f1cc6142dfa261a1ad007090836e707bad5f015a833101bc40e4e11d6e8ae1fe1c28f0cf3246f0247b6a3115550431f627a620c709c8202c27f9510d099751eec686d12fe8e8d1cc9a4ac0fdb424c016fd080127d36601c4a1c410f58faa101ea19b613f8ff561d345a851b26bc6515119644060370a408b7e2681ba5048815922ea90680c84908322b5e1a20cdbe141c3ca6180eda461639f067052b16870b9f844b188d62ab16ba488a05a8ae6a0b1a4d7d1908ab9d176496c31d76702313415a020053bce20ee72e2e1df5c8ce13c2e2ef00d0040f0e62e7181c7001f8124cf0e01e5e160010693c21037bdac10dcf480d1eddaeed10ea84cc03f8622c0d4a813b1f5867db11d5f3130ec715f300f03fd213e2d9321d564bfe0e44ad1e0073873f136161df1dd382c80fc1642801fd95300def73d003d859f110cabf111e7e2ddd0d6ccb3d035be11c104907fc1efbe4eb0ce9020b021dea6e040f0c8e0a3826af192ac04f179e5283048cb4630abb9e4219a978a2171b9bb505097d550b358c4d07276aad0910408c1a02a66c14b634a007a4d2400993f8611a811e811433fd9606211b76084d2628025fc0c80c68eae91f7a0c0911ce9ec502dc78250ceb52041ff9b4e4114b57f30359b1130d65400b0177a6eb0f408cca1c526a2a12e6f8e601f41e060fc334271cd1d2c7126331d00071d7300ebd72e308af94030698be22158a58c21b3eca0e082c2cee061b06cf1509e02f1bbb033809a9e5d8079514c00b87f22005b0d80116a23ee11816ac2d0b044acd053360ec1621860c1893651b0a8183fb04edbea50eff584500c8726413da94841d6e06480e7ce0a8004bca8913592c691debcf7e0ff9299e01c5d8860dd73e6603e0144710f2f2a71e46606b0d54868b0363acaa10714a4a1ec3a95d0cd14fbd025cdb751d4e3d95137917b4006bf1540edf63981dcd857813faaf5900e849b90e5aaaae1c484c4e1274bd561e665bb610517197034397770df705bb1ee5e35b10d2c97a03c02f9a0d72cc8d1f602a6d11d63d2604c4dbc60af3f1e719e11707175585cb0447632b0a70490a1962afea17d04cfd05c2aa1d0bfe5b0507ecbde509db97c41ac97124147de3e8076f050809582f291a4ac9c914f82ade06eacc3e0886f160029417800ca33da11fb1db411105498d0217af6d0c20854c1f3263ac118080bb0392665b0dae974301bc71a30f8b5b821c99bd62122d2fae013fc94e0f08e36f1c1a058f12a8e69800ba00780e76a5ab0864434b0653696a15418f8a1bf51d4608e7fba606d0d18715c237671b70d47009623290075ec3880b4c2568057b0f491669e9a918dd7b650bcf9d8505f8b7a416ea51441858b2530a4a54b3042669ed0e348f0d0003a52c131143cc1da5d1000eb737e000801dc11392fb211d2018360f32fed6010e0fce0d1ce92e032bc30f103925ef1e8db7230d9f51c303a87be210ba9d021e087e150c1a98f502970c3d1d85eadd13b2c0fc00a0261c0e14b4d01d0652301331781100239ef10e917de61c839b0612bf6a1e1ead8cfe109aa6df0388403f0d3cd2f31e2e341310191e32030bf8d20db91bc51fabfd251190701e048296fe0ab5bcdf19a75a3f1713c8f304012e130a3604321924e2d2179601c50584e7250bb8163d07aaf0dd099ddafc1a8f3c1c143baed007294830091e62111a0c84f114be67e606ac810608c0bc5802d25ab80ce570991ff79679114304b50251e2550c66c8741f742e9411c6cd8303d42b630de8da7b01fa3c9b0fcd16ba1cdff05a126b6296017984760f4eae571c5c48b712eeaba000fc4d400e30e89308', '\xe2961082084218ad8420831000233082584208b9842a8410866de104104528ab9c638e31462ee714729c594f79c75ce39c77ae31c738e33df98c31a610426e61042084196b0941042084d6420100041393184148210c5ada1041080013b8c51c628c5dce296518f2d6f38a394638e77c638e31c63bf71ce3ce618dbcc6085108');
INSERT INTO public.view_search VALUES (99381615853989, 3, 17, NULL, NULL, NULL, false, false, NULL, 0, 0, NULL, NULL, NULL);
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
