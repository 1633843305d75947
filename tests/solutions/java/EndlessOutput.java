// expect: OLE {1}
// cases: few
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int[] heaps = new int[in.nextInt()];
            for (int i = 0; i < heaps.length; i++) heaps[i] = in.nextInt();
            int forced = 0;
            while (t > 0) System.out.println("First ".repeat(10_000));
            System.out.println(forced % 2 == 0 ? "First" : "Second");
        }
    }
}
