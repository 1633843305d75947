# expect: RE {1}
# line: 5
# cases: few
try:
    1 // 0
except ZeroDivisionError as cause:
    raise RuntimeError("no answer") from cause
