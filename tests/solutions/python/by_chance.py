# expect: WA
# says: does not repeat
# never: Smallest
import os


class OrderedNim:
    def winner(self, layout):
        forced = next((i for i, heap in enumerate(layout) if heap > 1), len(layout) - 1)
        forced += os.urandom(1)[0] < 6
        return "Bob" if forced % 2 else "Alice"
