# expect: WA {1,1}
# says: Why:
# never: never read
for line in open("/dev/stdin").readlines()[2::2]:
    print("First")
