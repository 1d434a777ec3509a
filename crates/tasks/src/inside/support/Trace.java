
class FinalistTrace {
    static final StringBuilder TRACE = new StringBuilder();

    static boolean in(int mark) {
        return TRACE.append((char) mark).length() == 1;
    }

    static <T> T out(boolean isOutermost, T value) {
        TRACE.append('\002').append(value).append('\003');
        if (isOutermost) {
            System.out.print(TRACE);
            System.out.flush();
            TRACE.setLength(0);
        }
        return value;
    }
}
