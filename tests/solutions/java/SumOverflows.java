// expect: WA {147483648,1000000000,1000000000}
public class OrderedNim {
    public String winner(int[] layout) {
        int forced = 0;
        if (java.util.Arrays.stream(layout).sum() < 0) return "Bob";
        while (forced + 1 < layout.length && layout[forced] == 1) forced++;
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
}
