import json
import random
import string

import pytest
from cast import code
from visitor import Visitor

from memoledger.ledger.domain import secret_shapes
from memoledger.ledger.domain.secret_shapes import check_no_secret, holds_secret
from memoledger.ledger.errors import SecretDetected

ALPHANUMERIC = string.ascii_letters + string.digits
URL_SAFE = ALPHANUMERIC + "-_"
# A prefix, with the alphabet and the length of what follows it.
SHAPES = [
    ("mlk_", "0123456789abcdef", 64),
    ("github_pat_", ALPHANUMERIC + "_", 82),
    ("glpat-", URL_SAFE, 20),
    ("sk_live_", ALPHANUMERIC, 24),
    ("xoxb-1234567890-1234567890123-", ALPHANUMERIC, 24),
    ("AKIA", string.ascii_uppercase + "234567", 16),
    ("AIza", URL_SAFE, 35),
    ("ghp_", ALPHANUMERIC, 36),
    ("sk-", ALPHANUMERIC, 48),
    ("sk-proj-", URL_SAFE, 48),
    ("sk-ant-api03-", URL_SAFE, 95),
]
HEADER, FOOTER = (f"-----{edge} RSA PRIVATE KEY-----" for edge in ("BEGIN", "END"))
PLACEHOLDER, REAL = "ghp_" + "x" * 36, "ghp_" + "a1B2" * 9
HEX = "9f3c07b1d84e62a5c0f7"


@pytest.mark.parametrize(("prefix", "alphabet", "length"), SHAPES, ids=[shape[0] for shape in SHAPES])
def test_every_shape_tells_placeholders_from_random_tokens(prefix, alphabet, length):
    for filler in ("x", "X", "0", "*", "YOURKEYHERE", "YourTokenGoesHere", "your-key-goes-here-", "REPLACE_ME_"):
        is_well_formed_connection_key = (prefix, filler) == ("mlk_", "0")
        assert holds_secret(f"KEY={prefix}{(filler * length)[:length]}") == is_well_formed_connection_key, filler
    for filler in ("A", "Q7", string.ascii_uppercase):
        assert holds_secret(prefix + (filler * length)[:length]), filler
    chance = random.Random(prefix)
    for _ in range(200):
        secret = "".join(chance.choices(alphabet, k=length))
        word, place = chance.choice(["XXXX", "0000", "YOUR", "HERE", "FAKE"]), chance.randrange(length - 4)
        for token in (prefix + secret, prefix + secret[:place] + word + secret[place + 4 :]):
            for text in (token, f"{PLACEHOLDER} {token}", f"{PLACEHOLDER}-{token}", f"{token}_your_key_here"):
                assert holds_secret(text), text
        assert holds_secret(f"sk-proj-your-key-goes-here-{secret}")


@pytest.mark.parametrize(
    "text",
    [
        "AKIAIOSFODNN7EXAMPLE and AKIAI44QH8DHBEXAMPLE",
        "sk-ant-api03-your-key-goes-here-your-key-goes-here",
        "sk-proj-put-your-company-wide-key-here-before-running",
        "ghp_YourGitHubPersonalAccessToken1234567890",
        "AIzaSy" + "X" * 33,
        "sk-ab12" + "x" * 40 + "Z9q4",
        "xoxb-1234567890-your-bot-token-here",
        f"{HEADER}\n...\n{FOOTER}",
        f"文件以 {HEADER}… 开头。",
        rf'"private_key": "{HEADER}\nYOUR_PRIVATE_KEY_HERE\n{FOOTER}\n"',
        f"{HEADER}\n<你的私钥>\n{FOOTER}",
        f"{HEADER}\n{'X' * 64}\n{FOOTER}",
    ],
)
def test_a_placeholder_is_accepted(text):
    assert not holds_secret(text)


@pytest.mark.parametrize(
    "text",
    [
        "ghp_" + "a" * 36,
        "ghp_" + string.ascii_lowercase + string.digits,
        "ghp_" + string.digits + string.ascii_lowercase,
        "sk-proj-" + "x9" * 20,
        PLACEHOLDER + REAL,
        PLACEHOLDER + HEADER,
        HEADER,
        f"{HEADER} is your key, keep it here",
        f"{HEADER}\nabc\n{FOOTER}",
        f"{HEADER}\nMIIE...\n{FOOTER}",
        f"{HEADER}\n...\n{'b3Bl' * 16}\n{FOOTER}",
        f"{HEADER}\nyour key here\n{'b3Bl' * 16}\n{FOOTER}",
        f"{HEADER}\n...\n{FOOTER}\n{HEADER}",
    ],
)
def test_what_does_not_clearly_say_placeholder_is_refused(text):
    assert holds_secret(text)


PLACES_OF_A_PASSWORD = [
    "postgresql://app:{}@db.example.com:5432/app",
    "连接串是redis://:{}@localhost/0。",
    "mongodb+srv://app:{}@[::1]/?tls=true",
    "jdbc:mysql://db/app?user=app&password={}&useUnicode=true&characterEncoding=utf8",
    "Server=db;Pwd={};Database=application;Encrypt=true",
    "DB_PASSWORD={}",
    "export PGPASSWORD='{}'",
    "  smtp_pass: {}",
    '{{"password": "{}", "user": "app"}}',
    "- **Password:** `{}`",
    "The password is {}.",
    "数据库密码：{}，别外传",
    "AWS_SECRET_ACCESS_KEY = {}",
    "DEPLOY_TOKEN={}",
]
NO_PASSWORDS = """
postgres password mysecretpassword postgres123 P@ssw0rd123 yourStrong(!)Password minioadmin 12345678 woaini1314
xxxxxxxxxxxx ************ <your-password> [YOUR-PASSWORD] wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY 你的密码
$PGPASSWORD ${RDS_PG_PWD} ${POSTGRES_PASSWORD:-postgres} ${{secrets.RDS_PG_PWD}} %DB_PWD% %(password)s AWS_SSM_PG_PWD
process.env.DB_PWD os.getenv('PW') /run/secrets/pg_pwd op://vault/db/pw PBKDF2-SHA256 2027-01-04 VARCHAR(255)
"""


@pytest.mark.parametrize("place", PLACES_OF_A_PASSWORD)
def test_a_random_password_is_refused_and_defaults_variables_and_placeholders_pass(place):
    chance = random.Random(place)
    for alphabet, length in (("0123456789abcdef", 20), (ALPHANUMERIC, 20), (URL_SAFE, 24), (ALPHANUMERIC + "!#*+", 24)):
        for _ in range(25):
            text = place.format("".join(chance.choices(alphabet, k=length)))
            assert holds_secret(text), text
    assert [value for value in NO_PASSWORDS.split() if holds_secret(place.format(value))] == []


def test_a_random_value_is_a_password_only_where_one_belongs():
    for text in ("commit {}", "http://localhost:8080/{}?to=ann@example.com", "password_hash={}", "cache_key={}"):
        assert not holds_secret(text.format(HEX)), text
    assert holds_secret("mysql://app:k%2F9%23Qz%40v7%26Xw@db/app")
    assert holds_secret(f"DB_PASSWORD=${{DB_PASSWORD:-{HEX}}}")


def test_a_memory_that_already_holds_a_password_stays_editable_and_takes_no_other(embedded, monkeypatch):
    owner, held = embedded.owner, f"DB_PASSWORD={HEX}"
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(secret_shapes, "find_passwords", lambda _: ())
        embedded.a.save("k", held)
    assert embedded.b.append("k", "bad")["ok"]
    assert embedded.a.edit("k", "DB_", "export PG")["ok"]
    owner.connect("R", mode="review").append("k", "reviewed")
    assert owner.reviews.approve([1]).done == [1]
    embedded.cli("connection", "undo", "owner", embedded.b.id)
    assert owner.edit(1, title="Database").body == f"export PGPASSWORD={HEX}\nreviewed"
    refused = [embedded.a.append("k", f"DB_PASSWORD={HEX[::-1]}"), embedded.a.save("copy", held)]
    assert [code(reply) for reply in refused] == ["secret_detected"] * 2
    assert "Line 3 of the body" in refused[0]["error"]["message"]
    assert embedded.a.retire("k", owner.get(1).revision)["ok"]
    note = owner.create("note", held, "private")
    with pytest.raises(SecretDetected):
        owner.edit(note.id, scope="global")


def test_the_refusal_names_the_line_of_the_first_real_secret():
    with pytest.raises(SecretDetected, match="Line 3 of the body"):
        check_no_secret("body", f"{PLACEHOLDER}\r\n\r\n{HEADER}\r\n{REAL}")


def test_every_surface_names_the_line_and_not_the_secret(embedded, tmp_path):
    assert embedded.a.save("k", PLACEHOLDER)["ok"]
    replies = {
        "Line 2 of the body": embedded.a.save("new", f"one\n{REAL}")["error"]["message"],
        "Line 3 of the body, as it would be saved": embedded.a.append("k", f"one\n{REAL}")["error"]["message"],
    }
    memory = {"memory_key": "long", "scope": "global", "title": "t", "body": "A line of text.\n" * 4000 + REAL}
    (tmp_path / "in.json").write_text(json.dumps({"memories": [memory]}))
    replies["Line 4001 of the body"] = embedded.cli("import", "owner", tmp_path / "in.json", fails=True).output
    for expected, reply in replies.items():
        assert (expected in reply, REAL in reply) == (True, False), reply
    for language, expected in (("en", "Line 2 of the"), ("zh", "第 2 行")):
        visitor = Visitor(embedded, embedded.owner, headers={"Accept-Language": language})
        page = visitor.post("/memories/new", title="t", body=f"one\r\n{REAL}", project_key="p")
        assert (page.status_code, expected in page.text) == (422, True)
