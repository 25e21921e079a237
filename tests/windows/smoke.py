"""The main commands on Windows. `make test-windows` runs this under Wine.

On Windows itself, with Roundsmith installed: py -m unittest tests.windows.smoke
"""

import ctypes
import os
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path

from roundsmith.files.atomic import patiently, write_file
from tests.cli.matches import PROGRAM, RIVER, ROOT, launch, write
from tests.studio.server import Server

PUZZLES = ROOT / "puzzles"
PNG = b"\x89PNG"
CLASSIC_MODE, OBEYS_CODES = 3, 4


class Smoke(unittest.TestCase):
    def setUp(self):
        self.assertEqual(sys.platform, "win32")
        scratch = tempfile.TemporaryDirectory(suffix=" Zoë", ignore_cleanup_errors=True)
        self.folder = Path(self.enterContext(scratch))

    def succeed(self, *arguments):
        done = launch(*arguments)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout.decode()

    def test_build_every_game_twice(self):
        games = ("crossy-river", "faulty-gps", "boundaries", "divide-and-conquer")
        for game in games:
            self.succeed("new", game, "-o", self.folder / f"{game}.yaml")
        for _ in range(2):
            self.succeed("build", self.folder, "-o", self.folder / "out", "--jobs", 2)
        for game in games:
            self.assertEqual((self.folder / f"out/{game}/public/announcement.png").read_bytes()[:4], PNG)

    def test_generate(self):
        for game in ("crossy-river", "faulty-gps"):
            self.succeed("generate", game, "--seed", 1, "--rounds", 1, "-o", self.folder / f"{game}.yaml")
        self.assertEqual(self.succeed("check", self.folder).count("1 round proved"), 2)

    def test_replay_into_a_pipe(self):
        said = self.succeed("replay", PUZZLES / "wolf-goat-cabbage.yaml", PUZZLES / "wolf-goat-cabbage.log")
        self.assertIn("🐐", said)

    def test_a_closed_pipe_is_quiet(self):
        reading, writing = os.pipe()
        os.close(reading)
        done = subprocess.run([*PROGRAM, "new", "boundaries"], stdout=writing, stderr=subprocess.PIPE)
        os.close(writing)
        self.assertEqual((done.returncode, done.stderr), (141, b""))

    def test_a_name_that_windows_refuses(self):
        done = launch("new", "boundaries", "-o", self.folder / "Who wins?.yaml")
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"a name cannot hold", done.stderr)

    def test_saving_while_another_program_reads(self):
        path, finished = write(self.folder / "a.yaml", "0"), threading.Event()

        def keep_reading():
            while not finished.wait(0.01):
                with patiently(lambda: path.open("rb")):
                    time.sleep(0.005)

        (reader := threading.Thread(target=keep_reading, daemon=True)).start()
        try:
            for number in range(150):
                write_file(path, str(number).encode())
            self.assertTrue(reader.is_alive())
        finally:
            finished.set()
        self.assertEqual(path.read_text(), "149")

    def test_the_console_is_asked_to_obey_colours(self):
        import msvcrt

        windows, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        self.assertTrue(windows.SetConsoleMode(console, CLASSIC_MODE))
        subprocess.run([*PROGRAM, "check", write(self.folder / "a.yaml", RIVER)], stdout=sys.stdout)
        windows.GetConsoleMode(console, ctypes.byref(mode))
        self.assertEqual(mode.value, CLASSIC_MODE | OBEYS_CODES)

    def test_the_studio_proves_in_its_worker(self):
        write(self.folder / "a.yaml", RIVER)
        with Server(self.folder) as studio:
            self.assertEqual(studio.request("GET", studio.parts.path)[0], 200)
            self.assertTrue(studio.ask("verdict", path="a.yaml", text=RIVER)["ok"])
            self.assertFalse(studio.ask("verdict", path="a.yaml", text=RIVER.replace("1", "0"))["ok"])

    def test_the_launcher_says_how_to_get_python(self):
        done = subprocess.run(
            [os.environ["COMSPEC"], "/c", str(ROOT / "Roundsmith.bat")],
            env=os.environ | {"PATH": str(self.folder)},
            input=b"\r\n",
            capture_output=True,
        )
        self.assertIn(b"python.org", done.stdout)
