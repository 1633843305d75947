# expect: CE
# says: syntax_error.py", line 4
# cases: few
if True
    pass
