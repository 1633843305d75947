// expect: AC
// cases: few
public class OrderedNim {
    public String winner(int[] layout) throws Exception {
        java.io.File.createTempFile("notes", null).delete();
        int ones = 0;
        while (ones + 1 < layout.length && layout[ones] == 1) ones++;
        return ones % 2 == 0 ? "Alice" : "Bob";
    }
}
