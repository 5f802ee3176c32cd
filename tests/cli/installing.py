"""What the tests of installing share: a shell, and a small project that uses the library."""

import re
import unittest
from pathlib import Path
from subprocess import STDOUT

from harness import IS_SANITIZED, PATIENCE, ROOT, TENGEN, ProgramTest

BUILD = Path(TENGEN).parent
REFEREE_OUTPUT = "C2 already holds a stone\nWhite wins by 7.5 points\n"


def cached(name, build=BUILD):
    """A setting of a CMake build folder."""
    return re.search(rf"^{name}:\w+=(.*)", (build / "CMakeCache.txt").read_text(), re.MULTILINE)[1]


@unittest.skipIf(IS_SANITIZED, "what is tested here is how things are built")
class InstallTest(ProgramTest):
    def shell(self, command, status=0):
        """Runs a command in the test's folder, and returns all that it says."""
        env = {name: value for name, value in self.env.items() if not name.startswith("MAKE")}
        done = self.run_here(command, env=env, text=True, stderr=STDOUT, timeout=4 * PATIENCE)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def write_project(self, finding):
        """Its programs `shared` and `static` each print REFEREE_OUTPUT."""
        self.write("referee.c", (ROOT / "examples/referee.c").read_bytes())
        self.write(
            "CMakeLists.txt",
            f"""cmake_minimum_required(VERSION 3.21)
            project(user C)
            {finding}
            add_executable(shared referee.c)
            target_link_libraries(shared PRIVATE tengen::tengen)
            add_executable(static referee.c)
            target_link_libraries(static PRIVATE tengen::static)
            """,
        )
