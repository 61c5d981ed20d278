"""Setting up on a laptop: make, the cache, and the ways that a download fails."""

import errno
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import MagicMock

import pytest

from tools.cli import main
from tools.common.errors import ToolError, with_error_messages
from tools.common.project import FIRMWARE
from tools.environment import cache, interpreters, pip_settings
from tools.environment.too_old import refuse_an_old_python


def make(*arguments, **environment):
    """What make would pass to the tools, and what it says."""
    command = ["make", "--no-print-directory", *arguments, "PYTHON=echo"]
    env = {"PATH": os.environ["PATH"], **environment}
    run = subprocess.run(command, cwd=FIRMWARE, env=env, capture_output=True, text=True, check=True)
    return run.stdout.strip().removeprefix("tools "), run.stderr


def test_an_exported_port_counts_only_if_it_could_be_a_serial_one():
    assert make("flash", PORT="3000") == ("flash", "")
    assert make("flash", PORT="/dev/tty$1") == ("flash --port=/dev/tty$1", "")
    assert make("flash", "PORT=COM3", PORT="3000") == ("flash --port=COM3", "")


def test_a_misnamed_option_gets_a_word():
    assert "NAME means nothing here. The options are STUDENT" in make("flash", "NAME=Ada")[1]
    assert make("test", "PYTEST_ADDOPTS=-x", NAME="my-laptop") == ("test", "")


def tools(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "tools", *arguments],
        cwd=FIRMWARE,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )


def test_a_second_first_run_waits_and_ctrl_c_shows_no_traceback(tmp_path):
    first = tools("page", TEENSY_SNAKE_CACHE=str(tmp_path), PIP_NO_INDEX="1")
    assert "Making a Python environment" in first.stdout.readline()
    second = tools("page", TEENSY_SNAKE_CACHE=str(tmp_path), PIP_NO_INDEX="1")
    assert "Waiting for another run" in second.stdout.readline()
    for run in (second, first):
        os.killpg(run.pid, signal.SIGINT)
        assert run.communicate()[0].strip() == "Stopped. It is safe to run the same command again."
        assert run.returncode == 130


def test_a_cache_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()  # a folder's mode would not stop root
    run = tools("page", TEENSY_SNAKE_CACHE=str(tmp_path / "file" / "cache"))
    (message,) = run.communicate()[0].splitlines()
    assert message.startswith("Cannot write to")
    assert run.returncode == 1


def test_the_engines_tests_need_only_pytest(tmp_path):
    absent = "anyascii hypothesis jinja2 mpremote PIL platformdirs playwright psutil rattler serial"
    hide = f"import sys\nsys.modules.update(dict.fromkeys({absent.split()}))"
    (tmp_path / "sitecustomize.py").write_text(hide)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-k", "row_0", "-p", "no:cacheprovider"],
        cwd=FIRMWARE,
        env={"PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout
    assert "Only the engine's tests run here" in run.stdout


def test_test_passes_its_arguments_on_to_pytest(capfd):
    assert main(["test", "--version"]) == 0
    assert "pytest" in "".join(capfd.readouterr())


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        ("NewConnectionError: ...\nERROR: No matching distribution found", "Are you online?"),
        ("npm error code EAI_AGAIN", "Are you online?"),
        ("OSError: [Errno 28] No space left on device", "The disk is full."),
        ("ERROR: No matching distribution found for py-rattler", "It has no build for Python"),
        ("something new", "The reason is above."),
    ],
)
def test_a_failed_download_gets_the_advice_that_fits(output, advice):
    message = str(cache.fetch_failed("it", output))
    assert advice in message
    assert ("online" in message) == ("online" in advice)


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def borrowed(tmp_path, monkeypatch):
    """On a computer with nothing on its PATH. Lists each download of Node."""
    downloads = []

    def install(_spec, prefix, _downloads):
        program(prefix / "bin" / "npm", "echo ENOTFOUND >&2; exit 1")
        downloads.append(program(prefix / "bin" / "node", ""))

    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(interpreters, "_install", install)
    monkeypatch.setattr(interpreters, "asyncio", MagicMock())  # Playwright's loop may be running
    for module in (cache, interpreters):
        monkeypatch.setattr(module, "CACHE", tmp_path)
    return downloads


@pytest.mark.parametrize("has_unix_port", [True, False])
def test_a_downloaded_node_is_kept_only_where_the_marker_needs_it(
    borrowed, monkeypatch, has_unix_port
):
    monkeypatch.setattr(interpreters, "HAS_UNIX_PORT", has_unix_port)
    with pytest.raises(ToolError, match="Are you online"):
        interpreters.webassembly_port()
    assert os.path.exists(borrowed[0]) != has_unix_port


def test_on_windows_it_runs_npm_cmd_and_not_the_script_beside_it(borrowed, tmp_path, monkeypatch):
    (tmp_path / "npm").touch(0o755)
    program(tmp_path / "npm.cmd", "echo ENOSPC >&2; exit 1")
    monkeypatch.setattr(interpreters, "sys", MagicMock(platform="win32"))
    with pytest.raises(ToolError, match="The disk is full"):
        interpreters.webassembly_port()


@pytest.mark.parametrize(("number", "is_about_a_copy"), [(errno.EACCES, 1), (errno.ENOEXEC, 0)])
def test_only_a_refused_file_gets_the_advice_to_work_in_a_copy(capsys, number, is_about_a_copy):
    assert with_error_messages(MagicMock(side_effect=OSError(number, "The cause", "npm"))) == 1
    message = capsys.readouterr().err
    assert (message.startswith("npm: The cause"), "a copy" in message) == (True, is_about_a_copy)


@pytest.mark.parametrize(("version", "will_do"), [("v18.2.0", False), ("v18.10.0", True)])
def test_the_node_on_the_path_is_used_if_it_is_new_enough(borrowed, tmp_path, version, will_do):
    theirs = program(tmp_path / "node", f"echo {version}")
    chosen = {interpreters.node.__wrapped__() for _ in range(2)}
    assert (chosen, len(borrowed)) == ({theirs if will_do else borrowed[0]}, 0 if will_do else 1)


@pytest.mark.slow
def test_pips_settings_choose_the_index_but_not_the_place(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "tiny-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    (tmp_path / "tiny.txt").write_text("tiny")
    places = "".join(f"{key} = {tmp_path}/no\n" for key in ("target", "prefix", "root", "python"))
    (tmp_path / "pip.conf").write_text(
        f"[global]\nuser = true\nquiet = 1\nfind-links = {tmp_path}\n{places}"
    )
    code = "from tools.environment import bootstrap as b; b.install(b.CACHE / 'tiny.txt')"
    code += "; b.os.execv(b.python(), [b.python(), '-c', 'import tiny'])"
    settings = {"PIP_CONFIG_FILE": str(tmp_path / "pip.conf"), "PIP_USER": "1", "PIP_NO_INDEX": "1"}
    env = settings | {"TEENSY_SNAKE_CACHE": str(tmp_path)}
    subprocess.run([sys.executable, "-c", code], cwd=FIRMWARE, env=env, check=True)
    assert not (tmp_path / "no").exists()


DOWNLOADS = {
    "npm": "interpreters.webassembly_port()",
    "conda-forge": "interpreters.unix_port()",
    "mip": "disk = MagicMock(); disk.board.transport.eval.return_value = 6\n"
    "oled_driver.download_oled_driver(disk)",
}


@pytest.mark.parametrize("download", DOWNLOADS)
@pytest.mark.slow
def test_every_download_goes_by_the_proxy_in_pips_settings(tmp_path, download):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        (tmp_path / "pip.conf").write_text(f"[global]\nproxy = 127.0.0.1:{proxy.getsockname()[1]}")
        code = "from unittest.mock import MagicMock; from tools.environment import interpreters\n"
        code += f"from tools.commands.flash import oled_driver; {DOWNLOADS[download]}"
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path),
            "TEENSY_SNAKE_CACHE": str(tmp_path),
        }
        env["PIP_CONFIG_FILE"] = str(tmp_path / "pip.conf")
        if download == "npm" and not shutil.which("npm"):
            env["PATH"] += os.pathsep + interpreters._download_node()
        run = subprocess.Popen(
            [sys.executable, "-c", code], cwd=FIRMWARE, env=env, start_new_session=True
        )
        try:
            proxy.settimeout(60)
            with proxy.accept()[0] as client:
                assert client.recv(100).startswith(b"CONNECT ")
        finally:
            os.killpg(run.pid, signal.SIGKILL)
            run.wait()


def test_npm_gets_pips_certificate_with_its_proxy(monkeypatch):
    environment = {"PIP_PROXY": "127.0.0.1:9", "PIP_CERT": "campus.pem"}
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(pip_settings, "settings_in_files", lambda _: {})
    pip_settings.use_pips_proxy()
    assert environment["npm_config_cafile"] == environment["NODE_EXTRA_CA_CERTS"] == "campus.pem"


def test_a_macs_python_without_certificates_is_told_of_its_script(monkeypatch):
    monkeypatch.setattr(cache, "sys", MagicMock(platform="darwin"))
    advice = cache.advice_on("[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed")
    assert ("Install Certificates.command" in advice, "online" in advice) == (True, False)


def test_an_old_python_is_told_of_a_newer_one(tmp_path, monkeypatch):
    (tmp_path / "python3.12").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "argv", ["tools", "flash"])
    with (
        monkeypatch.context() as patch,
        pytest.raises(SystemExit, match=r"flash PYTHON=python3\.12"),
    ):
        patch.setattr(sys, "version_info", (3, 9, 6))
        refuse_an_old_python()


def test_a_runs_own_threads_are_not_called_another_run(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def fetch(_):
        with cache.file_lock("micropython"):
            time.sleep(0.02)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fetch, range(4)))
    assert capsys.readouterr().err == ""
