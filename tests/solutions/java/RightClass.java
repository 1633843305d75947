// expect: AC
package srm450.div1;

/* Not a public class Decoy { */
class Counter {
    static int calls;
}

public final class OrderedNim {
    static String winner(String unused) {
        return "Nobody";
    }

    public static String winner(int[] layout) {
        if (++Counter.calls > 1) return "stale";
        int forced = 0;
        while (forced + 1 < layout.length && layout[forced] == 1) forced++;
        return forced % 2 == 0 ? "Alice" : "Bob";
    }

    public static void main(String[] args) {
        System.out.println(winner(new int[] {5}));
    }

    // BEGIN CUT HERE
    MissingTester tester;
    // END CUT HERE
}
