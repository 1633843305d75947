# expect: AC
# says: Warning: Codeforces takes only the words First and Second
# cases: few
for _ in range(int(input())):
    input()
    heaps = input().split()[:-1] + ["last"]
    forced = next(i for i, heap in enumerate(heaps) if heap != "1")
    print("bob" if forced % 2 else "ALICE", end="  ")
