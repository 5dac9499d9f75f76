"""A folder that a browser sends file by file, packed to be read and carried through the preview like any zip."""

import io
import zipfile
from collections.abc import Iterable

from werkzeug.datastructures import FileStorage

from memoledger.api.importing.sources import is_readable


def zipped_folder(uploads: Iterable[FileStorage]) -> tuple[tuple[str, bytes], ...]:
    """The zip with its name, or nothing if no folder was chosen. Attachments keep only their names."""
    files = {upload.filename.replace("\0", ""): upload for upload in uploads if upload.filename}
    if not files:
        return ()
    # The chosen folder is read even if it is hidden itself, as on the command line.
    folder = next(iter(files)).partition("/")[0].lstrip(".") or "folder"
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, upload in files.items():
            name = path.partition("/")[2] or path
            data = upload.read() if is_readable(name) else b""
            archive.writestr(zipfile.ZipInfo(f"{folder}/{name}"[:4096]), data, zipfile.ZIP_DEFLATED)
    return ((f"{folder}.zip", packed.getvalue()),)
