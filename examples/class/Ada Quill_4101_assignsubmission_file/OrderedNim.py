class OrderedNim:
    def winner(self, layout):
        forced = 0
        while forced + 1 < len(layout) and layout[forced] == 1:
            forced += 1
        return "Bob" if forced % 2 else "Alice"
