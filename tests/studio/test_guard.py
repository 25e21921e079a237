"""Who is let in, and which files they can reach."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import roundsmith
from roundsmith.cli import main
from roundsmith.studio.server import listen
from tests.studio.samples import GPS


def test_it_listens_on_the_loopback_address_and_explains_a_taken_port():
    with listen(0) as listener:
        address, port = listener.getsockname()
        result = CliRunner().invoke(main, ["studio", "--no-browser", "--port", str(port)])
    assert address == "127.0.0.1"
    assert result.exit_code == 2
    assert f"Port {port} cannot be used" in result.stderr


@pytest.mark.parametrize("target", ["/", "/main.js", "/api/folder", "/wrong/", "/%C3%A9/", "/{short}/"])
@pytest.mark.parametrize("method", ["GET", "POST"])
def test_nothing_is_served_without_the_token(server, method, target):
    assert server.request(method, target.format(short=server.parts.path[1:-2]))[0] == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://127.0.0.1:{port}"}, 200),
        ({"Host": "localhost:{port}", "Origin": "http://localhost:{port}"}, 200),
        ({"Host": "example.test:{port}"}, 403),
        ({"Host": "127.0.0.1"}, 403),
        ({"Origin": "http://example.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, headers, status):
    sent = {name: value.format(port=server.parts.port) for name, value in headers.items()}
    answered, received, _ = server.request("GET", server.parts.path, headers=sent)
    assert answered == status
    assert "default-src 'none'" in received["content-security-policy"]


def test_no_name_or_link_leads_out_of_the_folder(server, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text(GPS)
    (server.path / "link.yaml").symlink_to(outside)
    (server.path / "door").symlink_to(tmp_path)
    (server.path / "dangling.yaml").symlink_to(tmp_path / "new.yaml")
    names = ["link.yaml", "door/outside.yaml", "door/new.yaml", "dangling.yaml", str(outside), "a\0.yaml"]
    for name in [*names, f"../{tmp_path.name}/outside.yaml", "..\\outside.yaml", "C:\\outside.yaml"]:
        for call, more in {
            "open": {},
            "watch": {},
            "verdict": {"text": GPS},
            "save": {"text": "", "version": ""},
            "save-copy": {"text": ""},
            "start": {"game": "gps"},
        }.items():
            assert server.refusal(call, path=name, **more) == "outside-folder", (call, name)
    assert not {match["path"] for match in server.ask("folder")["matches"]} & set(names)
    assert [path.read_text() for path in tmp_path.iterdir()] == [GPS]


def test_a_log_cannot_be_another_file_or_a_link_out(server, put, tmp_path):
    match = put(GPS)
    line = {"path": match.name, "speaker": "host", "words": "round 1"}
    assert server.refusal("say", log=match.name, **line) == "schema"
    match.with_suffix(".log").symlink_to(tmp_path / "elsewhere.log")
    assert server.refusal("say", **line) == "outside-folder"
    assert (match.read_text(), list(tmp_path.iterdir())) == (GPS, [])


def test_only_match_files_are_opened(server, put):
    assert server.refusal("open", path=put("private", ".txt").name) == "schema"


@pytest.mark.parametrize("body", ["", "[]", '{"path": 3}', '{"path": "a.yaml", "text": "", "round": 0}'])
def test_a_malformed_request_is_explained(server, body):
    status, _, answer = server.request("POST", f"{server.parts.path}api/verdict", body)
    assert (status, b"The studio cannot use" in answer) == (400, True)


def test_the_page_never_builds_markup_from_text_or_uses_the_network():
    package = Path(roundsmith.__file__).parent
    files = [path for ending in ("html", "js", "css") for path in package.rglob(f"*.{ending}")]
    assert len(files) > 10
    for path in files:
        assert not re.search(r"(inner|outer|Adjacent)HTML|https?://", path.read_text("utf-8")), path


def test_a_game_serves_its_script_and_style_but_nothing_else(server):
    def fetched(address):
        status, headers, _ = server.request("GET", server.parts.path + address)
        return headers["content-type"].partition(";")[0] if status == 200 else status

    assert fetched("games/crossy-river.js") == "text/javascript"
    assert fetched("games/crossy-river/style.css") == fetched("styles/games.css") == "text/css"
    assert fetched("games/crossy-river/workbench.py") == fetched("games/chess.js") == 404
