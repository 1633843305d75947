# expect: RE {1}
# says: It failed before winner was called
# cases: few
class OrderedNim:
    def winner(self, layout):
        return "First"


input()
