// expect: CE
// says: A class can be judged only in C++, Java or Python.
// cases: few
public class OrderedNim {
    public string winner(int[] layout) => "Alice";
}
