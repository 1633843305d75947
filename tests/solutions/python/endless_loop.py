# expect: TLE {1}
# args: --time-limit 0.4
# cases: few
class OrderedNim:
    def winner(self, layout):
        forced = 0
        while True:
            forced += 1
        return "Bob" if forced % 2 else "Alice"
