package gridwright;

import static gridwright.Records.*;

import java.lang.reflect.*;
import java.util.*;

/** Records what a rewritten Java program does to its tables and queues. */
public final class Trace {
    private static final int READ = 1, WRITE = 2, REWRITE = 3, CHANGE = 4, SEEN = 5, NEW_TABLE = 6, NEW_QUEUE = 7;
    private static final int PUSH = 8, POP = 9, OUTSIDE = 10, SHARED = 12, OVERFLOW = 13;
    private static final int READS = 1, WRITES = 2, BIND = 1, ENTER = 3;
    private static final int LONGEST_QUEUE = 2048, WHOLE = 65536, BITS = 21;

    private static final Map<Object, Table> TABLES = new IdentityHashMap<>();
    private static final Map<Object, Places> QUEUES = new IdentityHashMap<>();
    /** The table of each list or record in a cell. */
    private static final Map<Object, Table> OWNERS = new IdentityHashMap<>();
    /** The indices of subscripts that are being evaluated, in a ring, as an exception may leave some behind. */
    private static final int[] INDICES = new int[1 << 16];
    private static final ArrayList<Target> TARGETS = new ArrayList<>();
    private static char top;
    private static int made;

    private static void logCell(int kind, int site, int holder, int[] index, Object value) {
        Object shown = snapshot(value);
        log(kind, tagOf(shown), site, holder, index, bitsOf(shown));
    }

    /** Returns the length of an array, a list or a string, and -1 for anything else. */
    private static int length(Object row) {
        if (row instanceof ArrayList) return ((List<?>) row).size();
        if (row instanceof String) return ((String) row).length();
        return row != null && row.getClass().isArray() ? Array.getLength(row) : -1;
    }

    private static Object item(Object row, int at) {
        if (row instanceof Object[]) return ((Object[]) row)[at];
        if (row instanceof int[]) return ((int[]) row)[at];
        if (row instanceof List) return ((List<?>) row).get(at);
        return row instanceof String ? (Object) ((String) row).charAt(at) : Array.get(row, at);
    }

    private static final class Table {
        final Object value;
        final int number = made++, rank, reach, breadth;
        final Map<Long, Object> known = new HashMap<>();
        final Map<Object, Integer> uses = new IdentityHashMap<>();
        boolean wasRead, announced;

        Table(int site, Object value, int rank, int[] lengths) {
            this.value = value;
            this.rank = rank;
            boolean small = rank == 3 && (long) lengths[0] * lengths[1] * lengths[2] <= WHOLE;
            reach = small ? Math.max(Math.max(REACH, lengths[0]), Math.max(lengths[1], lengths[2])) : REACH;
            breadth = small ? reach : BREADTH;
            log(NEW_TABLE, rank, site, number, lengths, 0);
        }

        /** Returns how far an index is followed, after the earlier ones of this cell. */
        int reachAt(int[] cell, int axis) {
            for (int earlier = 0; earlier < axis; earlier++) if (cell[earlier] >= breadth) return breadth;
            return reach;
        }

        static long key(int[] cell) { return (long) cell[0] << 2 * BITS | (long) cell[1] << BITS | cell[2]; }

        /** Notes a cell's value, and says whether it had another. */
        boolean remember(int[] cell, Object now) {
            long key = key(cell);
            Object old = known.getOrDefault(key, NO_CELL);
            Object shown = snapshot(now);
            if (shown != now) OWNERS.put(now, this);
            if (Objects.equals(old, shown)) return false;
            known.put(key, shown);
            return true;
        }

        void compare(int site, boolean announce) {
            announced = false;
            if (announce) announce(site);
            uses.clear();
            if (walk(site, value, 0, new int[3]) == known.size()) return;
            for (long key : new TreeSet<>(known.keySet())) {
                int[] cell = {(int) (key >> 2 * BITS), (int) (key >> BITS) & (1 << BITS) - 1, (int) key & (1 << BITS) - 1};
                if (at(cell, rank) != NO_CELL) continue;
                known.remove(key);
                announce(site);
                logCell(CHANGE, site, number, cell, NO_CELL);
            }
        }

        void announce(int site) {
            if (!announced) log(SEEN, 0, site, number, NOWHERE, 0);
            announced = true;
        }

        /** Records the changes below one level, and returns the number of its cells. */
        int walk(int site, Object level, int axis, int[] cell) {
            int cells = 0, length = Math.min(length(level), reachAt(cell, axis));
            if (axis == rank - 1 && length > 0) uses.put(level, uses.getOrDefault(level, 0) + 1);
            for (cell[axis] = 0; cell[axis] < length; cell[axis]++) {
                Object below = item(level, cell[axis]);
                cells += axis < rank - 1 ? walk(site, below, axis + 1, cell) : 1;
                if (axis < rank - 1 || !remember(cell, below)) continue;
                announce(site);
                logCell(CHANGE, site, number, cell, below);
            }
            return cells;
        }

        Object at(int[] cell, int depth) {
            Object level = value;
            for (int axis = 0; axis < depth; axis++) {
                if (cell[axis] < 0 || cell[axis] >= length(level)) return NO_CELL;
                level = item(level, cell[axis]);
            }
            return level;
        }

        void write(int site, int[] cell) {
            boolean near = cell[0] < reach && cell[1] < reachAt(cell, 1) && cell[2] < reachAt(cell, 2);
            if (!near && !wasRead) return;  // Clearing the far parts of a padded table tells nothing.
            Object now = at(cell, rank);
            logCell(!near || remember(cell, now) ? WRITE : REWRITE, site, number, cell, now);
            if (uses.getOrDefault(at(cell, rank - 1), 0) < 2) return;
            compare(site, false);
            log(SHARED, 0, site, number, cell, 0);
        }
    }

    /** Returns the table that a value is, if it is one, and begins to follow it. */
    private static Table table(int site, Object value, boolean isUsed) {
        Table table = TABLES.get(value);
        if (table != null) return table;
        int[] lengths = new int[4];
        int rank = 0;
        Object level = value;
        while (rank < 4 && length(level) > 0 && !(level instanceof String && rank != 1) && !(rank == 2 && level instanceof List)) {
            lengths[rank++] = length(level);
            Object below = null;
            for (int at = 0; at < Math.min(length(level), REACH) && (below == null || length(below) == 0); at++) {
                below = item(level, at);
            }
            boolean holdsArrays = below == null && level.getClass().getName().startsWith("[[");
            if (holdsArrays && (rank != 2 || !isUsed)) return null;  // Its rows are yet to come.
            level = below;
        }
        if (rank < 2 || rank > 3 || rank == 3 && level != null && !isPlain(level)) return null;
        TABLES.put(value, table = new Table(site, value, rank, lengths));
        table.compare(site, true);
        return table;
    }

    private static List<Field> wholeFields(Class<?> kind) {
        List<Field> fields = new ArrayList<>();
        for (Field field : fieldsOf(kind)) if (field.getType() == int.class || field.getType() == long.class) fields.add(field);
        return fields;
    }

    /** A queue of small arrays, or of objects that have a few whole numbers. */
    private static final class Places {
        int number = -1, width;
        long[] known = {};

        long packed(Object entry) {
            List<Field> fields = entry == null || length(entry) >= 0 ? null : wholeFields(entry.getClass());
            long bits = 0;
            width = Math.min(4, fields == null ? length(entry) : fields.size());
            for (int at = 0; at < width; at++) {
                Object part;
                try {
                    part = fields == null ? item(entry, at) : fields.get(at).get(entry);
                } catch (IllegalAccessException refused) {
                    part = null;
                }
                if (!(part instanceof Number)) width = 0;
                else bits |= (Math.max(-32768, Math.min(((Number) part).longValue(), 32767)) & 0xffff) << 16 * at;
            }
            return bits;
        }

        void compare(int site, Collection<?> value, boolean announce) {
            if (known == null) return;
            if (value.size() > LONGEST_QUEUE) {
                if (number >= 0) log(OVERFLOW, 0, site, number, NOWHERE, 0);
                known = null;
                return;
            }
            long[] old = known, now = new long[value.size()];
            int size = 0;
            for (Object entry : value) now[size++] = packed(entry);
            if (width < 2 && (size > 0 || !announce)) {
                known = size > 0 ? null : known;
                return;
            }
            if (number < 0) log(NEW_QUEUE, value instanceof Set ? 1 : 0, site, number = made++, NOWHERE, 0);
            if (announce) log(SEEN, 0, site, number, NOWHERE, 0);
            Arrays.sort(known = now);
            for (int before = 0, after = 0; before < old.length || after < now.length; ) {
                int order = before == old.length ? 1 : after == now.length ? -1 : Long.compare(old[before], now[after]);
                if (order != 0) log(order < 0 ? POP : PUSH, width, site, number, NOWHERE, order < 0 ? old[before] : now[after]);
                if (order <= 0) before++;
                if (order >= 0) after++;
            }
        }
    }

    /** Records what a statement has changed in a value. `queued` says that the program uses its name as a queue's. */
    public static synchronized void probe(int site, Object value, int purpose, boolean queued) {
        boolean binds = purpose == BIND;
        if (OWNERS.containsKey(value)) {
            if (!binds && purpose != ENTER) probeOwner(site, value);
        } else if (queued && value instanceof Collection && value.getClass().getName().startsWith("java.util.")) {
            if (!QUEUES.containsKey(value)) QUEUES.put(value, new Places());
            QUEUES.get(value).compare(site, (Collection<?>) value, binds);
        } else if (TABLES.containsKey(value) && purpose != ENTER) {
            TABLES.get(value).compare(site, binds);
        } else {
            table(site, value, false);
        }
    }

    /** Records what has changed in a table, if this value is in one of its cells and was changed under another name. */
    static synchronized void probeOwner(int site, Object value) {
        if (OWNERS.containsKey(value)) OWNERS.get(value).compare(site, false);
    }

    private static final class Target {
        int site;
        Table table;
        int[] cell;
    }

    /** Takes one index of a subscript, and hands it back. The last has an `action`: READS, WRITES or both. */
    public static synchronized int at(int site, Object value, int axis, int action, int index) {
        int[] cell = new int[3];
        for (int before = 0; before < axis; before++) cell[before] = INDICES[(char) (top - axis + before)];
        cell[axis] = index;
        if (action == 0) INDICES[top++] = index;
        else top -= axis;
        Table table = table(site, value, action == READS && axis == 1);
        int length = table == null || axis >= table.rank ? -1 : length(table.at(cell, axis));
        if (length >= 0 && (index < 0 || index >= length)) {
            log(OUTSIDE, axis, site, table.number, cell, length);
            if (action == 0) top -= axis + 1;
            return index;
        }
        boolean isCell = length >= 0 && axis == table.rank - 1;
        if (isCell && (action & READS) != 0) {
            table.wasRead = true;
            logCell(READ, site, table.number, cell, table.at(cell, table.rank));
        }
        if ((action & WRITES) != 0) {
            Target target = new Target();
            target.site = site;
            target.table = table;
            target.cell = isCell ? cell : null;
            TARGETS.add(target);
        }
        return index;
    }

    /** Records the write to the cell that was last named as a target. */
    public static synchronized int wrote() {
        if (TARGETS.isEmpty()) return 0;
        Target target = TARGETS.remove(TARGETS.size() - 1);
        if (target.cell != null) target.table.write(target.site, target.cell);
        else if (target.table != null) target.table.compare(target.site, false);
        return 0;
    }
}
