# expect: AC
import os

calls = []


class OrderedNim:
    def winner(self, layout):
        forced = 0
        calls.append(layout)
        assert len(calls) == 1 and isinstance(layout, tuple)
        assert "ONLINE_JUDGE" in os.environ
        print("thinking")
        while forced + 1 < len(layout) and layout[forced] == 1:
            forced += 1
        return "Bob" if forced % 2 else "Alice"


if __name__ == "__main__":
    raise SystemExit("only a demo")

# BEGIN CUT HERE
print "an editor's tests"
# END CUT HERE
