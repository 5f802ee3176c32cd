"""What the tests of `tengen gtp` share."""

from harness import ProgramTest


class GtpTest(ProgramTest):
    def replies(self, commands, *args):
        text = commands if isinstance(commands, bytes) else commands.replace("; ", "\n")
        *replies, rest = self.tengen("gtp", "--visits", 60, *args, stdin=text).split("\n\n")
        self.assertEqual(rest, "")
        return [reply.rstrip(" ") for reply in replies]

    def last(self, commands, *args):
        *before, reply = self.replies(commands, *args)
        self.assertEqual([earlier for earlier in before if earlier[0] != "="], [])
        return reply
