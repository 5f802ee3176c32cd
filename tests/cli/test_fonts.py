"""Text in PNG and PDF, with only the fonts that a test installs."""

import re
import subprocess

from harness import ProgramTest

ONLY_IN_SANS = "\N{SNOWMAN}"
ONLY_IN_SERIF = "\N{MATHEMATICAL ITALIC CAPITAL A}"


class Fonts(ProgramTest):
    def install(self, *names: str) -> None:
        listed = subprocess.check_output(["fc-list", "--format", "%{file}\n"], text=True)
        (self.folder / "fonts").mkdir()
        for name in names:
            path = next(path for path in listed.splitlines() if path.endswith(f"/{name}.ttf"))
            (self.folder / "fonts" / f"{name}.ttf").symlink_to(path)
        places = f"<dir>{self.folder}/fonts</dir><cachedir>{self.folder}/cache</cachedir>"
        self.write("fonts.conf", f"<fontconfig>{places}</fontconfig>")
        self.env["FONTCONFIG_FILE"] = str(self.folder / "fonts.conf")

    def draw(self, caption: str, name: str) -> tuple[bytes, str]:
        done = self.run_tengen("show", "--size", "5", "--caption", caption, "-o", name)
        return (self.folder / name).read_bytes(), done.stderr.decode()

    def test_one_line_takes_each_character_from_a_font_that_has_it(self) -> None:
        self.install("DejaVuSans", "DejaVuSerif")
        caption = f"Ann {ONLY_IN_SANS}\N{VARIATION SELECTOR-17} and {ONLY_IN_SERIF}"
        pdf, warning = self.draw(caption, "a.pdf")
        self.assertEqual(warning, "")
        self.assertEqual(
            set(re.findall(rb"/FontName /\w+\+(\w+)", pdf)), {b"DejaVuSans", b"DejaVuSerif"}
        )
        self.assertEqual(self.draw(caption, "a.png")[1], "")

    def test_a_character_that_no_font_has_is_named_once(self) -> None:
        self.install("DejaVuSans")
        warning = self.draw(f"{ONLY_IN_SANS} {ONLY_IN_SERIF * 2}", "a.png")[1]
        self.assertEqual(warning.count("no installed font has the character U+1D434"), 1)

    def test_without_any_font_the_board_is_still_drawn(self) -> None:
        self.install()
        png, warning = self.draw("Ann", "a.png")
        self.assertEqual(png[1:4], b"PNG")
        self.assertIn("no installed font", warning)
