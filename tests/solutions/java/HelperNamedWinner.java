// expect: AC
// cases: few
public class OrderedNim {
    static boolean winner(int[] heaps) {
        int forced = 0;
        while (forced + 1 < heaps.length && heaps[forced] == 1) forced++;
        return forced % 2 == 0;
    }

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int[] heaps = new int[in.nextInt()];
            for (int i = 0; i < heaps.length; i++) heaps[i] = in.nextInt();
            System.out.println(winner(heaps) ? "First" : "Second");
        }
    }
}
