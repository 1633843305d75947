# expect: RE {1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1}
answers = []
for _ in range(int(input())):
    n, heaps = int(input()), input().split()
    forced = next((i for i in range(n) if heaps[i] != "1"), n - 1)
    assert forced != 20
    answers.append("Second" if forced % 2 else "First")
print("\n".join(answers))
