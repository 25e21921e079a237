import re

from roundsmith.output.transcript import file_messages, folder_names
from roundsmith.referee.session import replay
from tests.referee.toy import Toy


def test_every_name_gets_its_own_folder_that_windows_accepts():
    players = [
        "a/b",
        "a:b",
        "a_b",
        "A\\B",
        "..",
        ".",
        "CON",
        "nul.txt",
        "com1",
        "Bo.",
        "x\ty",
        "🐐" * 80,
        "Zoë",
    ]
    folders = folder_names(players)
    assert (folders["a_b"], folders["Zoë"], folders["CON"]) == ("a_b", "Zoë", "_CON")
    assert len({folder.casefold() for folder in folders.values()}) == len(players)
    for folder in folders.values():
        assert not re.search(r'[<>:"/\\|?*\x00-\x1f]|[. ]$|^\.|^(con|nul|com1)\b', folder, re.IGNORECASE)
        assert len(folder.encode()) <= 255


def test_public_file_names_do_not_show_that_others_spoke_in_private():
    log = "host: Ada starts\nAda: 1\nBo: whisper\nBo: 2"
    names = [entry.name for entry in file_messages(replay(Toy(), log))]
    assert names == ["public/0001", "private/Bo/0001", "public/0002"]
