// expect: TLE {1}
// args: --time-limit 0.5
// cases: few
public class OrderedNim {
    public String winner(int[] layout) {
        int forced = 0;
        while (layout.length > 0) forced++;
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
}
