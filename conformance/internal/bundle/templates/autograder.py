"""Classroom 50 runs this in a student's checkout. It writes result.json, and the report to the log."""

import os
import secrets
import subprocess
import sys
from pathlib import Path


def main() -> int:
    """Return 0 whatever the mark. Any other status tells the site that the fault is not the student's."""
    here: Path = Path(__file__).resolve().parent
    trenta: Path = here / "trenta"
    trenta.chmod(0o755)
    result: Path = Path("result.json")
    result.unlink(missing_ok=True)  # a student may have committed one

    # GitHub's runners have several JDKs, and name each in a variable.
    jdk: str | None = os.environ.get("JAVA_HOME_{{.JDK}}_X64")
    if jdk:
        os.environ["JAVA_HOME"] = jdk

    # Run from this folder, so that no module of the student's stands in for pip. trenta reports one that is missing.
    requirements: list[str] = """{{range .Requirements}}{{.}}\n{{end}}""".splitlines()
    if requirements:
        pip: list[str] = ["python3", "-m", "pip", "install", "--user", "--", *requirements]
        subprocess.run(pip, cwd=here, env={**os.environ, "PIP_BREAK_SYSTEM_PACKAGES": "1"}, check=False)

    # The report quotes the student's output, which the runner must not obey.
    token: str = secrets.token_hex(16)
    print(f"::stop-commands::{token}", flush=True)
    run = subprocess.run(
        [str(trenta), "autograde", str(here), ".", "--format", "classroom50"],
        stdout=subprocess.PIPE,
        stderr=sys.stdout,
        check=False,
    )
    print(f"::{token}::", flush=True)
    if run.returncode != 0:
        print("::error::The autograder failed, so there is no mark. Please tell your instructor.")
        return 1
    result.write_bytes(run.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main())
