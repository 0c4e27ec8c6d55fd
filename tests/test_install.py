import subprocess
import sys


def test_the_wheel_runs_outside_the_checkout(installed, tmp_path):
    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=installed.environment, text=True)

    assert str(installed.folder) in python("-c", "import twoplayer; print(twoplayer.__file__)")
    assert "Hounds to move" in python(installed.folder / "bin" / "twoplayer", "show", "hounds")
