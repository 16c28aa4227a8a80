"""The corrections to the last table that was used, in the browser's storage. Its rows are never stored."""

import hashlib
from dataclasses import replace

from gda.tables import LAYOUT_NAMES, TableFormat
from gda_ui.data.upload.reading import File, ReadRequest
from gda_ui.stage import Storage

_SECTION, _NAME = "data", "corrections"


def _digest(files: tuple[File, ...]) -> str:
    return " ".join(hashlib.sha256(file.data).hexdigest() for file in files)


def write_corrections(storage: Storage, request: ReadRequest) -> None:
    """Store the request's corrections in place of any others."""
    # Corrections made with a file of labels mean nothing without it.
    if request.label_file or request == ReadRequest(request.files):
        storage.remove(_SECTION, _NAME)
        return
    columns = {"label": request.label, "features": request.features, "match_case": request.match_case}
    storage.write(_SECTION, _NAME, {"sha256": _digest(request.files), **columns, **vars(request.format)})


def corrected_request(storage: Storage, files: tuple[File, ...]) -> ReadRequest:
    """A request to read the files, with the stored corrections if they were made to the same bytes."""
    match storage.read(_SECTION, _NAME):
        case {
            "sha256": str() as digest,
            "label": str() | None as label,
            "features": list() | None as features,
            "match_case": bool() as match_case,
            "encoding": str() | None as encoding,
            "separator": str() | None as separator,
            "decimal": str() | None as decimal,
            "header": int() | None as header,
            "sheet": str() | None as sheet,
            "missing": list() | None as missing,
            **others,
        } if digest == _digest(files):
            given = TableFormat(encoding, separator, decimal, header, sheet, _texts(missing))
            # Older entries have no layout, and no rows that were put back.
            match others:
                case {"layout": str() | None as layout, "keep_rows": list() as rows}:
                    kept = tuple(row for row in rows if isinstance(row, int))
                    given = replace(given, layout=layout if layout in LAYOUT_NAMES else None, keep_rows=kept)
            return ReadRequest(files, None, given, label, _texts(features), match_case)
    return ReadRequest(files)


def _texts(values: list[object] | None) -> tuple[str, ...] | None:
    return None if values is None else tuple(map(str, values))
