"""Reads the user's pip settings. Their proxy serves every download, and not only pip's."""

import ast
import os
import re
import subprocess
import sys


def settings_in_files(python: str) -> dict[str, str]:
    """Returns the settings in pip's files, named as environment variables such as PIP_PROXY."""
    # Some of the settings would change the very listing of them.
    env = os.environ | {"PIP_PYTHON": python, "PIP_USER": "0", "PIP_QUIET": "0"}
    ask = [python, "-P", "-m", "pip", "config", "list"]
    listed = subprocess.run(
        ask, env=env, capture_output=True, text=True, errors="replace", check=False
    ).stdout
    return {
        f"PIP_{key.upper().replace('-', '_')}": ast.literal_eval(value)
        for section in ("global", "install")
        for key, value in re.findall(rf"(?m)^{section}\.([\w-]+)=(.*)", listed)
    }


def use_pips_proxy() -> None:
    """Puts pip's proxy in the environment, where npm, the conda-forge downloader and mip look."""
    settings = settings_in_files(sys.executable) | dict(os.environ)
    certificate = os.path.expanduser(settings.get("PIP_CERT", ""))
    if certificate:
        os.environ.setdefault("NODE_EXTRA_CA_CERTS", certificate)
    proxy = settings.get("PIP_PROXY")
    if not proxy:
        return
    if "://" not in proxy:
        proxy = f"http://{proxy}"
    for name in ("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"):
        os.environ[name] = proxy
    if certificate:  # it is the proxy's, and all downloads go through that
        os.environ.update(npm_config_cafile=certificate, SSL_CERT_FILE=certificate)
