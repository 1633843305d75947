// expect: WA {1}
// says: The one in TwoMains was run
// says: flush
// never: never read
// cases: few
class Main {
    public static void main(String[] args) {
        System.out.println("First");
    }
}

class TwoMains {
    public static void main(String[] args) throws Exception {
        new java.io.PrintWriter(System.out).println(System.in.read());
    }
}
