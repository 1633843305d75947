// expect: RE {1}
// says: use one Scanner
// cases: few
import java.util.Scanner;

public class TwoScanners {
    public static void main(String[] args) {
        System.out.println(new Scanner(System.in).nextInt() + new Scanner(System.in).nextInt());
    }
}
