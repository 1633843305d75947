# expect: WA {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}
class OrderedNim:
    def winner(self, layout):
        forced = 0
        while forced < min(40, len(layout) - 1) and layout[forced] == 1:
            forced += 1
        return "Bob" if forced % 2 else "Alice"
