# expect: MLE {1}
# cases: few
class OrderedNim:
    def winner(self, layout):
        return [None] * 10**17
