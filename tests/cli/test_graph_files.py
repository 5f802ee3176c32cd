"""What the program says of a board that is read from a file."""

from harness import ProgramTest


class GraphFiles(ProgramTest):
    def test_a_graph_files_likely_title_is_named(self) -> None:
        square = "a,b\nb,c\nc,d\nd,a\n"
        for title, doubts in [("My board\n", 1), ("My\n", 1), ("# My board\n", 0), ("My a\n", 0)]:
            done = self.run_tengen("show", "--graph", self.write("g.csv", title + square))
            self.assertEqual(done.stderr.decode().count("'My', is cut off"), doubts)
