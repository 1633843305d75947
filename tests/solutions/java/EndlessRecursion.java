// expect: RE {1}
// line: 8
// says: StackOverflowError
// cases: few
public class OrderedNim {
    public String winner(int[] layout) {
        int forced = 0;
        if (layout.length > 0) return winner(layout);
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
}
