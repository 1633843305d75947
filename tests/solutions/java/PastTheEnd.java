// expect: RE {1}
// line: 7
// says: ArrayIndexOutOfBoundsException
public class OrderedNim {
    public String winner(int[] layout) {
        int forced = 0;
        while (layout[forced] == 1) forced++;
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
}
