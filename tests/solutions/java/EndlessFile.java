// expect: OLE
// cases: few
// A PrintStream hides the error, so this runs on until its time is up.
public class OrderedNim {
    public String winner(int[] layout) throws Exception {
        java.io.PrintStream notes = new java.io.PrintStream("notes");
        while (true) notes.write(new byte[5000]);
    }
}
