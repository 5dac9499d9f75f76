"""Small files in the shapes that other tools write, with invented contents."""

import io
import json
import zipfile


def lines(*items):
    return "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items)


def pretty(document):
    return json.dumps(document, ensure_ascii=False, indent=1)


def zipped(files, **options):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", **options) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


SERVER_MEMORY = lines(
    {"type": "entity", "name": "菜园", "entityType": "place", "observations": ["朝南", "两畦番茄"]},
    {"type": "entity", "name": "浇水", "entityType": "todo", "observations": []},
    {"type": "relation", "from": "浇水", "to": "菜园", "relationType": "happens in"},
    {"type": "relation", "from": "邻居", "to": "菜园", "relationType": "waters"},
)
MEM0 = pretty(
    {
        "results": [
            {
                "id": "0b1c",
                "memory": "番茄要搭架\n用竹竿。",
                "metadata": {"kind": "decision", "title": "搭架", "season": "夏"},
                "created_at": "2025-06-01T20:00:00+08:00",
                "user_id": "gardener",
            },
            {"id": "0b1d", "memory": "Prefers heirloom seeds", "metadata": None},
        ]
    }
)
_STORED = {
    "content": "堆肥\n每两周翻一次。",
    "content_hash": "ab12",
    "tags": ["土", "soil"],
    "memory_type": "reference",
}
MEMORY_SERVICE_EXPORT = pretty({"export_metadata": {}, "memories": [_STORED | {"created_at": 1748779200.0}]})
MEMORY_SERVICE_PAGE = pretty({"memories": [_STORED | {"created_at_iso": "2025-06-01T12:00:00Z"}], "has_more": False})
BASIC_MEMORY = "---\ntitle: '播种: 春'\ntype: progress\npermalink: garden/sowing\n"
BASIC_MEMORY += "tags:\n- 种子\ncreated: 2025-06-01\n---\n\n已经播下。\n\n- relates_to [[菜园]]"
PLAIN = "# 园艺规则\n\n早上浇水，不要在中午。\n"
SAMPLES = {
    "memory.jsonl": SERVER_MEMORY,
    "mem0.json": MEM0,
    "export.json": MEMORY_SERVICE_EXPORT,
    "sowing.md": BASIC_MEMORY,
    "AGENTS.md": PLAIN,
}
