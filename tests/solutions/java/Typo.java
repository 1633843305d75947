// expect: CE
// says: tests/solutions/java/Typo.java:7: error
// cases: few
public class OrderedNim {
    public String winner(int[] layout) {
        int forced = 0;
        forcd++;
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
}
