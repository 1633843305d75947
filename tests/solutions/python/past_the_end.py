# expect: RE {1}
# line: 7
# says: IndexError: tuple index out of range
class OrderedNim:
    def winner(self, layout):
        forced = 0
        while layout[forced] == 1:
            forced += 1
        return "Bob" if forced % 2 else "Alice"
