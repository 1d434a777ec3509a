
class FinalistRandom extends java.util.Random {
    // Gives a generator its random draws. See ../tape.rs.
    static final int RECORDED = 4096;
    static final java.util.List<Long> TAPE = new java.util.ArrayList<Long>();
    static final StringBuilder DRAWN = new StringBuilder();
    static java.util.Random beyond;
    static long most, count;

    static {
        try {
            java.io.BufferedReader file = new java.io.BufferedReader(new java.io.FileReader("finalist-input"));
            beyond = new java.util.Random(Long.parseLong(file.readLine()) * 0x9E3779B97F4A7C15L >> 16);
            most = Long.parseLong(file.readLine());
            for (String line; (line = file.readLine()) != null; ) TAPE.add(Long.parseUnsignedLong(line));
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() { System.err.println("\nfinalist-draws ".concat(DRAWN.insert(0, count).toString())); }
        });
    }

    FinalistRandom(long... seed) {}

    static FinalistRandom current() { return new FinalistRandom(); }

    static long between(long least, long end) {
        if (end <= least) throw new IllegalArgumentException("bound must be positive");
        if (most > 0 && count >= most) Runtime.getRuntime().halt(1);
        long value = Long.remainderUnsigned(count < TAPE.size() ? TAPE.get((int) count) : beyond.nextLong(), end - least);
        if (count++ < RECORDED) DRAWN.append(' ').append(Long.toUnsignedString(value));
        return least + value;
    }

    protected int next(int bits) { return (int) between(0, 1L << bits); }
    public int nextInt(int end) { return (int) between(0, end); }
    public int nextInt(int least, int end) { return (int) between(least, end); }
    public long nextLong(long end) { return between(0, end); }
    public long nextLong(long least, long end) { return between(least, end); }
    public double nextDouble() { return between(0, 1L << 53) / (double) (1L << 53); }
}
