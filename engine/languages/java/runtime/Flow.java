package gridwright;

import static gridwright.Records.*;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** Records a rewritten Java program's calls, loops, variables and prints. */
public final class Flow {
    private static int printing = -1;

    static {
        OutputStream recording = new FilterOutputStream(System.out) {
            @Override public void write(int data) throws IOException { write(new byte[] {(byte) data}, 0, 1); }

            @Override public void write(byte[] data, int start, int length) throws IOException {
                out.write(data, start, length);
                if (printing >= 0 && length > 0) log(PRINT, LONG, printing, 0, NOWHERE, keyOf(new String(data, start, length, StandardCharsets.UTF_8)));
            }
        };
        try {
            System.setOut(new PrintStream(recording, true, "UTF-8"));
        } catch (UnsupportedEncodingException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void begin(int site) { logFlow(OPEN, site, 0, NUMBER, 0); }
    public static void end(int site) { logFlow(CLOSE, site, 0, NUMBER, 0); }
    public static void nextPass(int site) { logFlow(PASS, site, site, NUMBER, 0); }

    /** Says which statement the next prints are from. */
    public static void printing(int site) { printing = site; }

    public static int assigned(int site, int slot, Object value) {
        Object shown = snapshot(value);
        logFlow(SET, site, slot, tagOf(shown), bitsOf(shown));
        if (shown != value) Trace.probeOwner(site, value);
        return 0;
    }

    // Each gives back the value of an expression, once the call that records its effect has been made.
    public static boolean then(boolean value, int recorded) { return value; }
    public static char then(char value, int recorded) { return value; }
    public static byte then(byte value, int recorded) { return value; }
    public static short then(short value, int recorded) { return value; }
    public static int then(int value, int recorded) { return value; }
    public static long then(long value, int recorded) { return value; }
    public static float then(float value, int recorded) { return value; }
    public static double then(double value, int recorded) { return value; }
    public static <T> T then(T value, int recorded) { return value; }
}
