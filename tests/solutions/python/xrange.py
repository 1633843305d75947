# expect: RE {1}
# says: Hint: This looks like Python 2
# cases: few
class OrderedNim:
    def winner(self, layout):
        forced = 0
        for forced in xrange(len(layout)):
            if layout[forced] > 1:
                break
        return "Bob" if forced % 2 else "Alice"
