# expect: WA {1}
# says: returned "None"
# cases: few
class OrderedNim:
    def winner(self, layout):
        print("Alice")
