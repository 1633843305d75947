# expect: AC
import sys

sys.stdout = None


class OrderedNim:
    def winner(self, layout):
        forced = next((i for i, heap in enumerate(layout) if heap > 1), len(layout) - 1)
        return "Bob" if forced % 2 else "Alice"
