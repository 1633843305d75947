# expect: RE {1}
# says: it was judged as a class
# cases: few
class OrderedNim:
    def winner(self, layout):
        return "First"


input()
