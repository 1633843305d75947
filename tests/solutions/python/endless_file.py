# expect: OLE
# cases: few
# args: --time-limit 20
class OrderedNim:
    def winner(self, layout):
        notes = open("notes", "w")
        while True:
            print("x" * 5000, file=notes)
