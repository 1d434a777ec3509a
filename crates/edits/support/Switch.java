
class FinalistSwitch {
    // Stands after a program that has many changes in it. See src/switch.
    static final java.util.BitSet TOLD = new java.util.BitSet();
    static int pick, times;

    static {
        try (java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader("finalist-seed"))) {
            pick = Integer.parseInt(file.readLine());
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    static boolean at(int line, int first, int last) {
        if (pick == 0 && !TOLD.get(line)) System.err.println("finalist-line ".concat(Integer.toString(line)));
        TOLD.set(line);
        return first <= pick && pick <= last;
    }

    static boolean nth(int number) {
        return number == 0 || ++times == number;
    }
}
