"""Compiles the kernel with Zig's C compiler, natively and to WebAssembly.

usage: python tools/build_kernel.py    (rebuilds it in place, after a change to kernel/)
"""

from __future__ import annotations

import platform
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
IN_PLACE = ROOT / "src" / "crossword3d" / "engine" / "lib"


class Target(NamedTuple):
    triple: str
    suffix: str
    wheel_platform: str


def _linux(machine: str) -> Target:
    # The library links no libc, so one file serves glibc and musl alike.
    tags = f"manylinux_2_17_{machine}.manylinux2014_{machine}.musllinux_1_1_{machine}"
    return Target(f"{machine}-linux-none", ".so", tags)


TARGETS = {
    "linux-x86_64": _linux("x86_64"),
    "linux-arm64": _linux("aarch64"),
    "macos-x86_64": Target("x86_64-macos.11.0", ".dylib", "macosx_11_0_x86_64"),
    "macos-arm64": Target("aarch64-macos.11.0", ".dylib", "macosx_11_0_arm64"),
    "windows-x86_64": Target("x86_64-windows-gnu", ".dll", "win_amd64"),
    "windows-arm64": Target("aarch64-windows-gnu", ".dll", "win_arm64"),
}

# Fused multiply-add rounds differently, and a seed must give one fill everywhere.
FLAGS = (
    "-std=gnu11 -O3 -s -ffreestanding -nostdlib -fvisibility=hidden -ffp-contract=off"
    " -fno-strict-aliasing -fno-stack-protector -fno-sanitize=all -Wall -Wextra -Wno-psabi"
)
AVX2 = "-mcpu=x86_64+avx2+bmi+bmi2+popcnt"
WASM = "--target=wasm32-freestanding -msimd128 -mbulk-memory -Wl,--no-entry -Wl,--export-dynamic"


def this_machine() -> str:
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    machine = platform.machine().lower()
    return system + "-" + {"amd64": "x86_64", "aarch64": "arm64"}.get(machine, machine)


def _compile(flags: str, output: Path) -> Path:
    sources = sorted(map(str, (ROOT / "kernel").rglob("*.c")))
    command = [sys.executable, "-m", "ziglang", "cc", *f"{FLAGS} {flags}".split(), *sources]
    command.append(f"-I{ROOT / 'kernel'}")
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        built = Path(scratch) / output.name
        subprocess.run([*command, "-o", str(built)], check=True)
        return built.replace(output)


def build(name: str, folder: Path) -> list[Path]:
    """Writes the libraries for one of TARGETS, and the WebAssembly, into `folder`."""
    if name not in TARGETS:
        raise SystemExit(f"error: cannot build for {name}; the targets are {', '.join(TARGETS)}")
    target = TARGETS[name]
    native = f"--target={target.triple} -shared -fPIC"
    builds = {f"kernel{target.suffix}": f"{native} -mcpu=baseline", "kernel.wasm": WASM}
    if name.endswith("x86_64"):
        builds[f"kernel-avx2{target.suffix}"] = f"{native} {AVX2}"
    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor() as pool:
        return list(pool.map(_compile, builds.values(), (folder / file for file in builds)))


if __name__ == "__main__":
    subprocess.run([sys.executable, str(ROOT / "tools" / "kernel_interface.py")], check=True)
    build(this_machine(), IN_PLACE)
