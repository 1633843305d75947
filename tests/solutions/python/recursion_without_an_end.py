# expect: RE {1}
# says: a recursion that never ends
# never: each stone
# never: 10^9
# cases: few
class OrderedNim:
    def winner(self, layout):
        return self.winner(layout[1:])
