# expect: WA {1}
# says: returned "None"
# says: has to return it
# cases: few
class OrderedNim:
    def winner(self, layout):
        print("Alice")
