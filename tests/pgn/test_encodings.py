import pytest

from tests.pgn.support import SHATRANJ, moves, one


@pytest.mark.parametrize(
    ("encoding", "name", "note"),
    [
        ("utf-8-sig", "Ас-Сули", []),
        ("utf-16", "अल-बिरूनी", []),
        ("utf-16-be", "Ас-Сули", ["The file was read as UTF-16."]),
        ("utf-16-le", "Müller", ["The file was read as UTF-16."]),
        ("latin-1", "José Müller", ["The file was read as Latin-1."]),
        ("cp1252", "“Šah”", ["The file was read as Latin-1."]),
        ("cp1251", "Ас-Сули", ["The file was read as Windows-1251."]),
    ],
)
def test_encodings(encoding, name, note):
    record = one(f'[White "{name}"]\n{SHATRANJ}1. e3 *'.encode(encoding))
    assert (record.tags["White"], record.notes) == (name, note)


def test_russian_moves_alone_show_the_encoding():
    assert moves((SHATRANJ + "1. Кf3 Сd6 2. Лg1 f6 3. e3 Фf7 4. Крe2").encode("cp1251"))[-4:] == "d1e2"


def test_russian_letters_as_files_tell_the_encoding():
    assert moves((SHATRANJ + "1. е3 е6 2. с3").encode("cp1251")) == "e2e3 e7e6 c2c3"
