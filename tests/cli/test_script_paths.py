"""A script that is there, but cannot be named by its path, is refused for the real reason."""

from program import DUEL, InFolder


class Refusals(InFolder):
    def assert_refused(self, stack, cause):
        self.write("named.fight", f'rules "{stack}"\n{DUEL}')
        ways = [
            ["run", "duel.fight", "--rules", stack],
            ["run", "named.fight"],
            ["run", "named.fight", "--rules", "dex-once"],
            ["compare", "duel.fight", stack],
            ["check", stack],
            ["rules", stack],
        ]
        for words in ways:
            with self.subTest(words):
                self.assertIn(cause, self.program(*words, status=2))

    def test_an_ending_in_capitals(self):
        for path in ["rule.LUA", "house/rule.Lua"]:
            self.write(path, "return {}")
            self.assert_refused(path, f"'{path}' must end in '.lua', in small letters")

    def test_an_ending_that_an_editor_added(self):
        self.write("rule.lua.txt", "return {}")
        self.assert_refused("rule.lua.txt", "rename the file without its '.txt'")

    def test_a_plus_in_a_folder_or_a_name(self):
        for path in ["a+b/rule.lua", "c++/rule.lua", "rqg+mine.lua", f"{self.folder}/x+y.lua"]:
            self.write(path, "return {}")
            cause = f"the path '{path}' cannot be used, since '+' joins rulesets"
            self.assert_refused(path, cause)
            self.assertIn(cause, self.program("check", f"rqg+{path}+dex-once", status=2))

    def test_a_doubled_plus_with_no_quotes(self):
        self.write("named.fight", f"rules c++/rule.lua\n{DUEL}")
        self.assertIn("be part of a script's path", self.program("run", "named.fight", status=2))

    def test_a_slip_in_a_real_stack_is_not_blamed_on_the_plus(self):
        self.write("mine.lua", "return {}")
        said = self.program("check", "rgq+mine.lua", status=2)
        self.assertIn("no ruleset or script called 'rgq'", said)

    def test_a_fight_in_such_a_folder_finds_its_scripts(self):
        self.write("a+b/rule.lua", "return {}")
        self.write("a+b/duel.fight", "rules rule.lua\n" + DUEL)
        self.assertIn("rqg+rule.lua", self.program("run", "a+b/duel.fight"))
