"""A real server on loopback, for tests and benchmarks."""

import re
import subprocess
import sys


class Server:
    def __init__(self, environment=None, command="serve", port=0, *arguments):
        self.environment, self.command, self.arguments = environment, command, arguments
        self.start(port)

    def start(self, port=0):
        flags = ["--host", "127.0.0.1", "--port", str(port), "--no-browser", *self.arguments]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "twoplayer", self.command, *flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=self.environment,
        )
        self.banner = ""
        while "Ctrl-C" not in self.banner:
            line = self.process.stdout.readline()
            assert line, self.banner
            self.banner += line
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.banner).groups()
        self.port = int(port)

    def stop(self, kill=False):
        """Ends the server, and gives whatever it printed after its banner."""
        self.process.kill() if kill else self.process.terminate()
        output = self.process.communicate(timeout=30)[0]
        assert "Traceback" not in output, output
        return output

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
