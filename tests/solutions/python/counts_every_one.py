# expect: WA {2,1,1}
class OrderedNim:
    def winner(self, layout):
        forced = 0
        forced = layout[:-1].count(1)
        return "Bob" if forced % 2 else "Alice"
