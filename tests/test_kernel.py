import shutil
import subprocess
import sys

import kernel_interface
from support import ROOT


def test_the_copy_of_the_header_that_both_bindings_read_is_up_to_date():
    assert kernel_interface.COPY.read_text() == kernel_interface.interface(), (
        "run tools/build_kernel.py"
    )


def test_the_kernel_is_clean_under_the_sanitizers():
    # Zig's compiler has no address sanitizer, so without a system one only the other runs.
    system = shutil.which("cc")
    compiler = (
        [system, "-fsanitize=address,undefined"]
        if system
        else [sys.executable, "-m", "ziglang", "cc", "-fsanitize=undefined"]
    )
    flags = [
        "-O1",
        "-g",
        "-UNDEBUG",
        "-fno-sanitize-recover=all",
        "-fno-strict-aliasing",
        "-Wno-psabi",
    ]
    sources = [*ROOT.glob("kernel/**/*.c"), ROOT / "tests" / "kernel_test.c"]
    subprocess.run(
        [*compiler, *flags, "-o", "kernel_test", f"-I{ROOT / 'kernel'}", *sources], check=True
    )
    result = subprocess.run(["./kernel_test"], capture_output=True, text=True)
    assert (result.stderr, result.stdout) == ("", "passed\n")
