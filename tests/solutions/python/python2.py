# expect: CE
# says: Hint: This looks like Python 2
# cases: few
for _ in xrange(int(raw_input())):
    print "First"
