# expect: RE
# cases: few
# says: Something that it imports was not found
import no_such_module


class OrderedNim:
    def winner(self, layout):
        return no_such_module.winner(layout)
