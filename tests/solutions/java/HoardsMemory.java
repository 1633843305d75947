// expect: MLE {1}
// args: --memory-limit 64
// says: used over 64 MB
// cases: few
import java.util.*;

public class OrderedNim {
    public String winner(int[] layout) {
        int forced = 0;
        List<int[]> hoard = new LinkedList<>();
        while (forced == 0) hoard.add(new int[100]);
        return forced % 2 == 0 ? "Alice" : "Bob";
    }
}
