class OrderedNim:
    def winner(self, layout):
        return "Bob" if layout[0] == 1 else "Alice"
