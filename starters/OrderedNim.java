public class OrderedNim {
    public String winner(int[] layout) {
        return ""; // "Alice" or "Bob"
    }
}
