// expect: WA {257,1}
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int[] heaps = new int[in.nextInt()];
            for (int i = 0; i < heaps.length; i++) heaps[i] = in.nextInt();
            int forced = 0;
            while (forced + 1 < heaps.length && (byte) heaps[forced] == 1) forced++;
            System.out.println(forced % 2 == 0 ? "First" : "Second");
        }
    }
}
