// expect: MLE {1}
// cases: few
public class WrapsOutOfMemory {
    public static void main(String[] args) {
        try {
            System.out.println(new long[1 << 30].length);
        } catch (Throwable cause) {
            throw new RuntimeException(cause);
        }
    }
}
