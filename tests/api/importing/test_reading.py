import contextlib
import json
import zipfile

import exports
import pytest
from exports import SAMPLES, zipped
from hypothesis import given, settings
from hypothesis import strategies as st

from memoledger.api.importing import entries, sources
from memoledger.api.importing.formats.fields import read_date
from memoledger.api.importing.sources import read_files, read_path
from memoledger.ledger.errors import Refusal, TooLarge

NOON = "2025-06-01T12:00:00.000000Z"


def read(name, data, encoding=None):
    reading = read_files([(name, data.encode() if isinstance(data, str) else data)], encoding)
    assert reading.refused == []
    return [(one.content, one.provenance.created_at, one.provenance.tags) for one in reading.entries]


def gist(name, text):
    return [(content.title, content.body, content.kind, date, tags) for content, date, tags in read(name, text)]


def test_each_tool_is_recognised_by_its_content():
    assert gist("a", exports.SERVER_MEMORY) == [
        ("菜园", "朝南\n两畦番茄", "note", None, ("type: place",)),
        ("浇水", "- 浇水 → happens in → 菜园", "todo", None, ()),
        ("邻居", "- 邻居 → waters → 菜园", "note", None, ()),
    ]
    assert gist("a.txt", exports.MEM0) == [
        ("搭架", "番茄要搭架\n用竹竿。", "decision", NOON, ("season: 夏", "user_id: gardener")),
        ("Prefers heirloom seeds", "Prefers heirloom seeds", "note", None, ()),
    ]
    assert gist("a.md", exports.MEMORY_SERVICE_EXPORT) == [
        ("堆肥", "堆肥\n每两周翻一次。", "fact", NOON, ("土", "soil"))
    ]
    assert read("a", exports.MEMORY_SERVICE_PAGE) == read("b", exports.MEMORY_SERVICE_EXPORT)
    assert gist("a.md", exports.BASIC_MEMORY) == [
        ("播种: 春", "已经播下。\n\n- relates_to [[菜园]]", "progress", "2025-06-01T00:00:00.000000Z", ("种子",))
    ]
    assert gist("AGENTS.md", exports.PLAIN) == [("园艺规则", exports.PLAIN.strip(), "note", None, ())]
    assert gist("rules.md", "---\n\nJust a rule above.")[0][:2] == ("rules", "---\n\nJust a rule above.")


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
def test_a_file_as_people_save_it_reads_like_a_clean_one(name, encoding):
    text = SAMPLES[name]
    for field in ("entityType", "memory", "content_hash", "results", "created_at"):
        text = text.replace(f'"{field}"', f'"{field.upper()}"')
    text = "\n" + text.replace("title:", "Title:") + "\n\n"
    assert read(name, text.replace("\n", "\r\n").encode(encoding), "gb18030") == read(name, SAMPLES[name])


@pytest.mark.parametrize(
    "text",
    [
        "2025/6/1 12:00",
        "2025年6月1日 12:00",
        "Sun, 01 Jun 2025 12:00:00 GMT",
        "June 1, 2025 8pm GMT+8",
        "1748779200000",
    ],
)
def test_other_date_spellings_mean_the_same(text):
    assert read_date(text) == NOON


@pytest.mark.parametrize("text", ["01/02/2025", "June 2025", "1 June", "2025-06-01 12:00 CST", "{{date}}"])
def test_an_ambiguous_date_is_kept_as_written_and_reported(text):
    reading = read_files([("a.md", f"---\ncreated: '{text}'\n---\nx".encode())])
    assert (reading.entries[0].provenance.created_at, reading.entries[0].provenance.tags) == (
        None,
        (f"created: {text}",),
    )
    assert text in str(reading.warnings[0].reason)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.jsonl", exports.SERVER_MEMORY[:-9].encode(), "a.jsonl, line 4, column"),
        ("a.json", b'[{"memory": "x", "memory": "y"}]', "'memory' is given twice"),
        ("a.json", b'[{"memory": "x"}, {"memory": {}}]', "a.json #2: The field 'memory' must be text"),
        ("a.json", b"", "a.json is empty"),
        ("a.json", b'{"something": 1}', "a.json is not an export"),
        ("a.json", b'{"format": "memoledger-export", "version": 2, "memories": []}', "newer memoledger"),
        ("a.json", b"[" * 100_000, "nested more than 32"),
        ("a.md", b"---\nmemoledger: 1\n---\nd\xe9j\xe0", "a.md, line 4: this is not valid UTF-8"),
        ("a.zip", zipped({"a.md": "x"})[:-10], "damaged zip"),
        ("a.zip", zipped({"a.md": "x"}, compression=zipfile.ZIP_BZIP2), "a.zip/a.md is damaged, encrypted or"),
        ("a.zip", zipped({"../a.md": "x"}), "../a.md: Its path leads outside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_named_with_the_place_and_the_cause(name, data, cause):
    try:
        (message,) = (f"{remark.place}: {remark.reason}" for remark in read_files([(name, data)]).refused)
    except Refusal as refusal:
        message = str(refusal)
    assert cause in message


def test_a_folder_and_its_zip_read_alike_and_no_link_leads_outside(tmp_path):
    files = {"笔记/sowing.md": exports.BASIC_MEMORY, "AGENTS.md": exports.PLAIN, ".obsidian/a.md": "x", "a.png": "x"}
    for name, text in {**{f"vault/{name}": text for name, text in files.items()}, "outside/secret.md": "x"}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "vault/file.md").symlink_to(tmp_path / "outside/secret.md")
    (tmp_path / "vault/folder").symlink_to(tmp_path / "outside")
    link = zipfile.ZipInfo("vault/link.md")
    link.external_attr = 0o120777 << 16
    folder = read_path(tmp_path / "vault")
    archive = read_files(
        [("v.zip", zipped({f"vault/{name}": text for name, text in files.items()} | {link: "../outside/secret.md"}))]
    )
    assert [entry.place for entry in folder.entries] == ["AGENTS.md", "笔记/sowing.md"]
    assert folder.entries == archive.entries
    assert [remark.place for remark in folder.skipped] == [".obsidian", "a.png", "file.md", "folder"]


def test_past_a_limit_an_import_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(sources, "IMPORT_BYTES", 1_000_000)
    monkeypatch.setattr(sources, "_unpacked", None)
    with pytest.raises(TooLarge, match="1 MB"):
        read_files([("a.zip", zipped({"a.md": "x" * 1_000_001}, compression=zipfile.ZIP_DEFLATED))])
    monkeypatch.setattr(entries, "IMPORT_ENTRIES", 3)
    with pytest.raises(TooLarge, match="3 entries"):
        read("a.json", json.dumps([{"memory": "x"}] * 4))


NAMES = "memory content tags name observations type from to relationType "
NAMES += "metadata created_at scope memory_key results provenance"
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES.split()), inner, max_size=6),
)


@st.composite
def damaged_samples(draw):
    name = draw(st.sampled_from([*SAMPLES, "a.zip"]))
    data = zipped(SAMPLES, compression=zipfile.ZIP_DEFLATED) if name == "a.zip" else SAMPLES[name].encode()
    start = draw(st.integers(0, len(data)))
    return name, data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 6)) :]


@settings(max_examples=300)
@given(damaged_samples() | JSON.map(lambda value: ("a.json", json.dumps(value).encode())))
def test_any_file_is_read_or_refused_and_never_crashes_a_reader(file):
    with contextlib.suppress(Refusal):
        assert all(isinstance(entry.content.body, str) for entry in read_files([file]).entries)
