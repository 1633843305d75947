// expect: RE {1}
// line: 7
// cases: few
public class Rethrows {
    public static void main(String[] args) {
        try {
            Integer.parseInt("one");
        } catch (NumberFormatException cause) {
            throw new IllegalStateException(cause);
        }
    }
}
