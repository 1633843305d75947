# expect: WA {1}
# says: Hint: It never read its input
# says: class OrderedNim: def winner(self, layout
# never: Why:
# cases: few
class OrderedNim:
    def winner(layout):
        forced = next((i for i, heap in enumerate(layout) if heap > 1), len(layout) - 1)
        return "Bob" if forced % 2 else "Alice"
