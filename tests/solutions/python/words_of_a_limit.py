# expect: RE {1}
# line: 6
# cases: few
class OrderedNim:
    def winner(self, layout):
        raise type("MemoryError", (Exception,), {"__module__": "builtins"})("File too large")
