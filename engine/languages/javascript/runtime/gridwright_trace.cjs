// What a rewritten JavaScript program calls, as `$gw`.
const { PRINT, SET, OPEN, CLOSE, PASS, ABSENT, REACH, BREADTH, encoded, isList, log, logFlow, long } = require("./gridwright_records.cjs");

const READ = 1, WRITE = 2, REWRITE = 3, CHANGE = 4, SEEN = 5, NEW_TABLE = 6, NEW_QUEUE = 7, PUSH = 8, POP = 9;
const OUTSIDE = 10, SHARED = 12, OVERFLOW = 13, MENTION = 0, BIND = 1, ENTER = 3;
const LONGEST_QUEUE = 2048, WHOLE = 65536;
const holders = new WeakMap();
// The table of each row, and of each list or record in a cell.
const owners = new WeakMap();
let made = 0, printing = -1;

const isObject = (value) => typeof value === "object" && value !== null;
const isRow = (value) => isList(value) || typeof value === "string";

class Table {
  constructor(site, value, lengths) {
    const small = lengths.length === 3 && lengths[0] * lengths[1] * lengths[2] <= WHOLE;
    Object.assign(this, { value, number: made++, rank: lengths.length, known: new Map(), wasRead: false });
    this.reach = small ? Math.max(REACH, ...lengths) : REACH;
    this.breadth = small ? this.reach : BREADTH;
    log(NEW_TABLE, site, this.number, lengths, [this.rank, 0]);
  }

  // Returns how far an index is followed, after these earlier ones.
  reachAfter(indices) { return indices.some((each) => each >= this.breadth) ? this.breadth : this.reach; }

  // Notes a cell's value, and returns it if it had another.
  remember(cell, value) {
    const key = (cell[0] * WHOLE + cell[1]) * WHOLE + (cell[2] ?? 0), old = this.known.get(key), now = encoded(value);
    if (isObject(value)) owners.set(value, this);
    this.known.set(key, { cell, now, round: this.round });
    return old && old.now[0] === now[0] && Object.is(old.now[1], now[1]) ? null : now;
  }

  compare(site, announce) {
    const changes = [], uses = (this.uses = new Map());
    const walk = (level, at) => {
      if (isObject(level) && at.length) owners.set(level, this), uses.set(level, (uses.get(level) ?? 0) + 1);
      for (let index = 0; isRow(level) && index < Math.min(level.length, this.reachAfter(at)); index++) {
        const cell = [...at, index], now = cell.length < this.rank ? walk(level[index], cell) : this.remember(cell, level[index]);
        if (now) changes.push([cell, now]);
      }
    };
    this.round = {};
    walk(this.value, []);
    for (const [key, { cell, round }] of this.known) if (round !== this.round) this.known.delete(key), changes.push([cell, [ABSENT, 0]]);
    if (announce || changes.length) log(SEEN, site, this.number);
    for (const [cell, now] of changes) log(CHANGE, site, this.number, cell, now);
  }

  // Returns the row that holds a cell, or nothing if there is no such cell. Only a missing row is a fault here.
  rowOf(site, cell) {
    let level = this.value;
    for (let axis = 0; isRow(level) && Number.isInteger(cell[axis]); level = level[cell[axis++]]) {
      const inside = cell[axis] >= 0 && cell[axis] < level.length;
      if (axis === this.rank - 1) return inside ? level : undefined;
      if (!inside) return log(OUTSIDE, site, this.number, cell, [axis, level.length]);
    }
  }

  write(site, cell, row) {
    const near = cell.every((index, axis) => index < this.reachAfter(cell.slice(0, axis))), value = row[cell.at(-1)];
    if (!near && !this.wasRead) return;  // Clearing the far parts of a padded table tells nothing.
    log(!near || this.remember(cell, value) ? WRITE : REWRITE, site, this.number, cell, encoded(value));
    if (this.uses.get(row) > 1) this.compare(site, false), log(SHARED, site, this.number, cell);
  }
}

// Returns the whole numbers in an entry such as [r, c, "R"] or {r, c}.
const numbersIn = (entry) => isObject(entry) ? Object.values(entry).flat().filter(Number.isInteger).slice(0, 4) : [];

class Queue {
  constructor(site, value) {
    Object.assign(this, { value, number: made++, known: [] });
    log(NEW_QUEUE, site, this.number);
  }

  compare(site, announce) {
    if (announce) log(SEEN, site, this.number);
    if (!this.known) return;
    if (this.value.length > LONGEST_QUEUE) return (this.known = null), log(OVERFLOW, site, this.number);
    const now = this.value.map((entry) => numbersIn(entry).join()), left = new Map();
    for (const entry of this.known) left.set(entry, (left.get(entry) ?? 0) + 1);
    const come = now.filter((entry) => !left.get(entry) || !left.set(entry, left.get(entry) - 1));
    for (const [entry, times] of left) for (let time = 0; time < times; time++) this.tell(POP, site, entry);
    for (const entry of come) this.tell(PUSH, site, entry);
    this.known = now;
  }

  tell(kind, site, entry) {
    const numbers = entry.split(",").map((each) => Math.max(-32768, Math.min(each, 32767)));
    const bits = new BigInt64Array(Int16Array.from([...numbers, 0, 0, 0].slice(0, 4)).buffer)[0];
    if (numbers.length > 1) log(kind, site, this.number, [], [numbers.length, bits]);
  }
}

// Returns the lengths of a table, by its first row that has cells. Cells that are lists of one length are a third index.
function lengthsOf(value) {
  const rows = Array.isArray(value) ? value.slice(0, REACH).filter(isRow) : [], row = rows.find((each) => each.length);
  if (!row) return [];
  const isLayer = (cell) => isList(cell) && cell.length === row[0].length && cell.length > 0 && !isObject(cell[0]);
  const layered = isList(row[0]) && rows.every((each) => isList(each) && each.slice(0, REACH).every(isLayer));
  return [value.length, row.length, ...(layered ? [row[0].length] : [])];
}

// Begins to follow a value, if it is a table or a queue of places.
function meet(site, value, queued) {
  const lengths = queued ? [] : lengthsOf(value), isQueue = queued && Array.isArray(value) && numbersIn(value[0]).length > 1;
  const holder = isQueue ? new Queue(site, value) : lengths.length ? new Table(site, value, lengths) : undefined;
  if (holder) holders.set(value, holder), holder.compare(site, true);
  return holder;
}

// Stands for one subscript: `a[i][j]` has become `$gw.cell(site, a, i, j).value`. It is not strict, as the program may not be.
function Cell(site, base, keys) {
  const holder = holders.get(base) ?? meet(site, base, false);
  Object.assign(this, { site, base, keys, table: holder instanceof Table && holder.rank <= keys.length ? holder : undefined });
  this.cell = this.table && keys.slice(0, holder.rank);
  this.row = this.table?.rowOf(site, this.cell);
}

Object.defineProperty(Cell.prototype, "value", {
  get() {
    const { site, table, row, cell } = this;
    if (row) (table.wasRead = true), log(READ, site, table.number, cell, encoded(row[cell.at(-1)]));
    return this.keys.reduce((level, key) => level[key], this.base);
  },
  set(value) {
    const { site, table, row, cell, keys, base } = this;
    keys.slice(0, -1).reduce((level, key) => level[key], base)[keys.at(-1)] = value;
    row ? table.write(site, cell, row) : exports.probe(site, () => base, MENTION, false);
  },
});

exports.cell = (site, base, ...keys) => new Cell(site, base, keys);

// Records what a statement has changed in a value. `queued` says that the program uses its name as a queue's.
exports.probe = (site, get, purpose, queued) => {
  let value;
  try {
    value = get();
  } catch {  // The statement never came to this name.
    return;
  }
  if (!isObject(value)) return;
  let holder = holders.get(value);
  if (holder?.rank && !holder.wasRead && ![0, holder.rank].includes(lengthsOf(value).length)) holder = undefined;
  if (holder) return purpose === ENTER || holder.compare(site, purpose === BIND);
  if (purpose === BIND && queued && value.length === 0) return log(NEW_QUEUE, site, made++);  // The name has let go of what it held.
  if (owners.get(value)?.rank !== 2 && meet(site, value, queued)) return;
  if (purpose === MENTION) owners.get(value)?.compare(site, false);
};

exports.begin = (site) => logFlow(OPEN, site);
exports.end = (site) => logFlow(CLOSE, site);
exports.nextPass = (site) => logFlow(PASS, site, site);
exports.assigned = (site, slot, value) => logFlow(SET, site, slot, holders.has(value) ? [ABSENT, 0] : encoded(value));
exports.then = (value) => value;
exports.printing = (site) => (printing = site);

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text, ...rest) => (printing >= 0 && text.length && log(PRINT, printing, 0, [], long(String(text))), write(text, ...rest));
