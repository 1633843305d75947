// expect: CE
// says: public class OrderedNim { public String winner(int[] layout) {
// cases: few
public class OrderNim {
    public String winner(int[] layout) {
        int forced = 0;
        while (forced + 1 < layout.length && layout[forced] == 1) forced++;
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
}
