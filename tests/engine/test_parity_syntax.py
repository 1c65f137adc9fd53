"""`omwfx-harness check` accepts what the engine accepts, and rejects what it rejects."""

import re
from pathlib import Path

import pytest

from probes.syntax import ACCEPTED, REJECTED
from programs import HARNESS, engine_renderer, run, write_techniques
from testbed.root import engine_version

# Both tables may use a name, so each technique's name starts with its verdict.
TECHNIQUES = {f"good_{name}": text for name, text in ACCEPTED.items()}
TECHNIQUES |= {f"bad_{name}": text for name, text in REJECTED.items()}
ENGINE_FAILURE = re.compile(
    r"""Failed parsing technique '(\w+)'|glLinkProgram \w*"(\w+)" FAILED|Technique (\w+) requires GLSL version"""
)


@pytest.fixture(scope="module")
def data(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return write_techniques(tmp_path_factory.mktemp("syntax"), **TECHNIQUES)


@pytest.fixture(scope="module")
def rejected_by_engine(data: Path) -> set[str]:
    engine = engine_renderer(data)
    engine("--scene", "interior", "--size", "64x64", "--keep-going", "--data", data, "--chain", ",".join(TECHNIQUES))
    log = engine.out.with_suffix(".log").read_text()
    return {"".join(names) for names in ENGINE_FAILURE.findall(log)}


@pytest.fixture(scope="module")
def rejected_by_harness(data: Path) -> set[str]:
    result = run(HARNESS, "check", "--engine", engine_version(), data)
    assert result.returncode == 1, result.stdout
    return set(re.findall(r"(\w+)\.omwfx:\d+:\d+: error", result.stdout))


@pytest.mark.parametrize("name", TECHNIQUES)
def test_verdict_is_the_same(name: str, rejected_by_engine: set[str], rejected_by_harness: set[str]) -> None:
    assert (name in rejected_by_engine) == name.startswith("bad_"), "the engine no longer does what the table says"
    assert (name in rejected_by_harness) == (name in rejected_by_engine)
