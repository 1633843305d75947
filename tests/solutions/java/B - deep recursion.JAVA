// expect: AC
// Решение: only the END marker of an editor's block is left.
import java.io.*;

class Input {
    static final StreamTokenizer IN = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }
}

public class Lösung {
    static int[] garbage;

    static boolean wins(int[] heaps, int first) {
        return first + 1 == heaps.length || heaps[first] > 1 || !wins(heaps, first + 1);
    }

    public static void main(String[] args) throws IOException {
        if (System.getProperty("ONLINE_JUDGE") == null) System.setIn(new FileInputStream("input.txt"));
        for (int i = 0; i < 1000; i++) garbage = new int[100_000];
        for (int t = Input.next(); t > 0; t--) {
            int[] heaps = new int[Input.next()];
            for (int i = 0; i < heaps.length; i++) heaps[i] = Input.next();
            System.out.println(wins(heaps, 0) ? "First" : "Second");
        }
    }
}
// END CUT HERE
