"""Builds the C half of training for this processor, and loads it."""

import ctypes
import os
import shlex
import subprocess
import tempfile
from pathlib import Path

from hearts.training import TrainingError
from hearts.training.feature_header import feature_header

SOURCE = Path(__file__).parent / "native" / "library.c"
# Matrices of 16-bit values are also read 32 bits at a time, hence no strict aliasing.
FLAGS = ("-O3", "-std=c11", "-shared", "-fPIC", "-fno-strict-aliasing", "-fno-math-errno")
# Not every compiler knows every flag, so these are tried in order.
TUNINGS = (("-march=native", "-mprefer-vector-width=512"), ("-mcpu=native",), ())


def build_library(
    tunings: tuple[tuple[str, ...], ...] = TUNINGS, source: Path = SOURCE
) -> ctypes.CDLL:
    """Compile and load the simulator. It is never cached, since it suits one processor."""
    compiler = shlex.split(os.environ.get("CC", "")) or ["cc"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        target = Path(folder) / "hearts_training.so"
        (Path(folder) / "feature_table.h").write_text(feature_header(), "utf-8")
        for tuning in tunings:
            command = [
                *compiler,
                *FLAGS,
                *tuning,
                f"-I{folder}",
                str(source),
                "-o",
                str(target),
                "-lm",
            ]
            try:
                result = subprocess.run(command, capture_output=True, text=True, check=False)
            except OSError as error:
                raise TrainingError(
                    f"training needs a C compiler, and {compiler[0]!r} cannot be run: "
                    "install GCC or Clang, or name one in CC"
                ) from error
            if result.returncode == 0:
                return ctypes.CDLL(str(target))
    complaints = [line for line in result.stderr.splitlines() if "error" in line]
    reason = complaints[0] if complaints else f"exit status {result.returncode}"
    raise TrainingError(f"{compiler[0]!r} could not build the simulator: {reason}")
