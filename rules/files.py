"""Opening what people upload."""

from io import BytesIO
from zipfile import BadZipFile, ZipFile

lazy from charset_normalizer import from_bytes

from rules.errors import RuleError

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]  # What editors save. Guessing among all misreads short files.


def as_text(data: bytes) -> str:
    if (match := from_bytes(data, cp_isolation=ENCODINGS).best()) is None:
        raise RuleError("That is not a text file. Save it as plain text, in UTF-8.")
    return str(match)


def as_zip(data: bytes, most: int, what: str) -> ZipFile:
    """A member is never read past the size that it states, so the stated sizes are a true limit."""
    try:
        archive = ZipFile(BytesIO(data))
    except BadZipFile, NotImplementedError, ValueError:
        raise RuleError(f"That is not {what}, or it has been cut short.") from None
    if sum(each.file_size for each in archive.infolist()) > most:
        raise RuleError(f"That file unpacks to more than {most:,} bytes, which is the most.")
    return archive
