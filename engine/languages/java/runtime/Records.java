package gridwright;

import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Writes records, and the values in them. `engine.tracing.records` has the format. */
final class Records {
    static final int PRINT = 14, SET = 15, OPEN = 16, CLOSE = 17, PASS = 18, SPELL = 19;
    static final int NUMBER = 0, TRUTH = 1, TEXT = 2, REAL = 3, NOTHING = 4, ABSENT = 5, LONG = 6;
    static final int[] NOWHERE = new int[3];
    static final Object NO_CELL = new Object();
    private static final int SIZE = 32, PART = 20, LONGEST_TEXT = 200, MOST_ITEMS = 12, SLOTS = 1 << 16;

    private static final ByteBuffer MEMORY = mapped();
    static final int CAPACITY = MEMORY.getInt(0), REACH = MEMORY.getInt(4), BREADTH = MEMORY.getInt(8), QUIET = MEMORY.getInt(12);
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final Map<String, Long> KEYS = new HashMap<>();
    private static final int[] LAST_OF_SLOT = new int[SLOTS];
    /** The number of records, and that of the last one of a table, a queue or a print. */
    private static int count, busy;

    private static ByteBuffer mapped() {
        try (RandomAccessFile file = new RandomAccessFile("../gridwright.trace", "rw")) {
            return file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, file.length()).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void put(int number, int kind, int tag, int site, int holder, int[] index, long value) {
        int at = number * SIZE;
        MEMORY.putInt(at + 4, site).putInt(at + 8, holder).putLong(at + 24, value);
        for (int axis = 0; axis < 3; axis++) MEMORY.putInt(at + 12 + 4 * axis, index[axis]);
        MEMORY.putInt(at, kind | tag << 16);
        if (number > count && (count = number) == CAPACITY) Runtime.getRuntime().halt(0);
    }

    static synchronized void log(int kind, int tag, int site, int holder, int[] index, long value) {
        put(busy = count + 1, kind, tag, site, holder, index, value);
    }

    /** Records a step of the program that touches no table. In a quiet stretch it may take no more room. */
    static synchronized void logFlow(int kind, int site, int slot, int tag, long value) {
        boolean quiet = count - busy > QUIET, hasSlot = kind == SET || kind == PASS;
        if (quiet && kind == CLOSE && MEMORY.get(count * SIZE) == OPEN) {
            MEMORY.putInt(count-- * SIZE, 0);
            return;
        }
        int number = quiet && hasSlot && LAST_OF_SLOT[slot % SLOTS] > busy ? LAST_OF_SLOT[slot % SLOTS] : count + 1;
        if (hasSlot) LAST_OF_SLOT[slot % SLOTS] = number;
        put(number, kind, tag, site, slot, NOWHERE, value);
    }

    /** Returns a text's key, and spells the text out if it is new. */
    static synchronized long keyOf(String whole) {
        String text = whole.substring(0, Math.min(whole.length(), LONGEST_TEXT));
        if (KEYS.containsKey(text)) return KEYS.get(text);
        long key = KEYS.size();
        byte[] data = text.getBytes(StandardCharsets.UTF_8);
        for (int start = 0; start <= data.length; start += PART) {
            IntBuffer part = ByteBuffer.wrap(Arrays.copyOfRange(data, start, start + PART)).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
            int[] rest = {part.get(2), part.get(3), part.get(4)};
            put(count + 1, SPELL, Math.min(PART, data.length - start), part.get(0), part.get(1), rest, key);
        }
        KEYS.put(text, key);
        return key;
    }

    /** Says whether a value is of Java's own, so that looking at it runs none of the program's code. */
    static boolean isPlain(Object value) {
        boolean isNumber = value instanceof Number && value.getClass().getClassLoader() == null;
        return isNumber || value instanceof String || value instanceof Character || value instanceof Boolean;
    }

    static synchronized List<Field> fieldsOf(Class<?> kind) {
        List<Field> fields = FIELDS.get(kind);
        if (fields != null) return fields;
        FIELDS.put(kind, fields = new ArrayList<>());
        for (Field field : kind.getName().startsWith("java.lang") ? new Field[0] : kind.getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
            try {
                field.setAccessible(true);
                fields.add(field);
            } catch (RuntimeException closed) {  // It belongs to one of the JDK's own modules.
            }
        }
        return fields;
    }

    private static String spelled(Object value, int depth) {
        if (value instanceof String || value instanceof Character) return "'" + value + "'";
        if (value == null || isPlain(value)) return String.valueOf(value);
        if (depth > 2) return "\u2026";
        List<Object> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(Array.getLength(value), MOST_ITEMS + 1); at++) items.add(Array.get(value, at));
        } else if (value instanceof Collection && value.getClass().getClassLoader() == null) {
            for (Iterator<?> each = ((Collection<?>) value).iterator(); each.hasNext() && items.size() <= MOST_ITEMS; ) items.add(each.next());
        } else {
            StringJoiner record = new StringJoiner(", ", "(", ")");
            for (Field field : fieldsOf(value.getClass())) {
                try {
                    record.add(field.getName() + "=" + spelled(field.get(value), depth + 3));
                } catch (IllegalAccessException refused) {
                    record.add("?");
                }
            }
            return record.toString();
        }
        StringJoiner list = new StringJoiner(", ", "[", "]");
        for (int at = 0; at < items.size(); at++) list.add(at < MOST_ITEMS ? spelled(items.get(at), depth + 1) : "\u2026");
        return list.toString();
    }

    /** Returns what stands for a value as it is now: itself, or else a list that holds its text. */
    static Object snapshot(Object value) {
        boolean isShort = isPlain(value) && !(value instanceof String && ((String) value).getBytes(StandardCharsets.UTF_8).length > 8);
        return value == null || value == NO_CELL || isShort ? value : Collections.singletonList(spelled(value, 0));
    }

    static int tagOf(Object shown) {
        if (shown == null || shown == NO_CELL) return shown == null ? NOTHING : ABSENT;
        if (shown instanceof Number) return shown instanceof Double || shown instanceof Float ? REAL : NUMBER;
        return shown instanceof Boolean ? TRUTH : shown instanceof List ? LONG : TEXT;
    }

    static long bitsOf(Object shown) {
        switch (tagOf(shown)) {
            case NUMBER: return ((Number) shown).longValue();
            case REAL: return Double.doubleToLongBits(((Number) shown).doubleValue());
            case TRUTH: return (Boolean) shown ? 1 : 0;
            case LONG: return keyOf((String) ((List<?>) shown).get(0));
            case TEXT: return ByteBuffer.wrap(Arrays.copyOf(shown.toString().getBytes(StandardCharsets.UTF_8), 8)).order(ByteOrder.LITTLE_ENDIAN).getLong();
            default: return 0;
        }
    }
}
