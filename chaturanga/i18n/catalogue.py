"""A language's texts. A checkout has only the .po files, and a wheel or a browser only what Babel made of them.

No compiled copy is kept beside its source, so none can fall behind it.
"""

from io import BytesIO
from pathlib import Path
from typing import cast

from chaturanga.rules.phrases import English

FOLDER = Path(__file__).parent


def compiled(source: Path) -> bytes:
    """The .mo file for a .po file."""
    # Only a checkout has Babel.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    output = BytesIO()
    write_mo(output, read_po(BytesIO(source.read_bytes()), abort_invalid=True))
    return output.getvalue()


def read(code: str) -> English:
    # In a browser, gettext comes with the language: English needs neither.
    from gettext import GNUTranslations

    source = FOLDER / f"{code}.po"
    data = compiled(source) if source.exists() else source.with_suffix(".mo").read_bytes()
    return cast(English, GNUTranslations(BytesIO(data)))
