"""The real `roundsmith studio`, in a process of its own."""

import http.client
import json
import re
import subprocess
import sys
from urllib.parse import urlsplit


class Server:
    def __init__(self, path, *options):
        self.path = path
        command = [sys.executable, "-m", "roundsmith", "studio", str(path), "--no-browser", "--port", "0"]
        self.process = subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True)
        self.address = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.parts = urlsplit(self.address)

    def request(self, method, target, body=None, headers=None):
        connection = http.client.HTTPConnection(self.parts.netloc, timeout=120)
        try:
            connection.request(method, target, body, headers or {})
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def post(self, name, /, **asked):
        """The status, and the JSON or the bytes."""
        status, headers, body = self.request("POST", f"{self.parts.path}api/{name}", json.dumps(asked))
        return status, json.loads(body) if headers["content-type"] == "application/json" else body

    def ask(self, name, /, **asked):
        status, answer = self.post(name, **asked)
        assert status == 200, answer
        return answer

    def refusal(self, name, /, **asked):
        status, answer = self.post(name, **asked)
        assert 400 <= status < 500, answer
        return answer["problems"][0]["code"]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        if self.process.returncode is None:
            self.kill()
