// expect: RE {1}
// line: 7
// says: IllegalStateException: bug
// cases: few
public class FailsInAThread {
    public static void main(String[] args) {
        new Thread(() -> { new java.util.Scanner(System.in).nextInt(); throw new IllegalStateException("bug"); }).start();
    }
}
