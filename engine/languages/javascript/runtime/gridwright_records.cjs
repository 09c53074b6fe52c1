// Writes records, and the values in them. `engine.tracing.records` has the format.
// Node cannot map a file, so they are kept here and written out every so often, and at the exit.
const { openSync, readSync, writeSync } = require("fs");

const PRINT = 14, SET = 15, OPEN = 16, CLOSE = 17, PASS = 18, SPELL = 19;
const NUMBER = 0, TRUTH = 1, TEXT = 2, REAL = 3, NOTHING = 4, ABSENT = 5, LONG = 6;
const SIZE = 32, PART = 20, LONGEST_TEXT = 200, MOST_ITEMS = 12, BETWEEN_WRITES = 1024;

const file = openSync("../gridwright.trace", "r+"), header = new Int32Array(4);
readSync(file, header, 0, 16, 0);
const [CAPACITY, REACH, BREADTH, QUIET] = header;
const bytes = Buffer.alloc((CAPACITY + 2) * SIZE), memory = new DataView(bytes.buffer, bytes.byteOffset);
const keys = new Map(), lastOfSlot = [], changed = new Set();
// The number of records, that of the last one of a table, a queue or a print, and that of the last one in the file.
let count = 0, busy = 0, written = 0, steps = 0;

function flush() {
  for (const number of changed) writeSync(file, bytes, number * SIZE, SIZE, number * SIZE);
  const start = (written + 1) * SIZE;
  writeSync(file, bytes, start, (Math.min(count + 1, CAPACITY) - written) * SIZE, start);
  changed.clear();
  written = count;
}

function finish(number) {
  if (number <= written) changed.add(number);
  count = Math.max(count, number);
  if (count === CAPACITY) process.exit(0);
  if (++steps % BETWEEN_WRITES === 0) flush();
}

// A value is [tag, what its bits are made from].
function put(number, kind, site, holder, index, [tag, value]) {
  if (number > CAPACITY) return;
  const at = number * SIZE;
  memory.setInt32(at + 4, site, true);
  memory.setInt32(at + 8, holder, true);
  for (let axis = 0; axis < 3; axis++) memory.setInt32(at + 12 + 4 * axis, index[axis] ?? 0, true);
  if (typeof value === "bigint") memory.setBigInt64(at + 24, value, true);
  else if (typeof value === "string") bytes.fill(0, at + 24, at + 32).write(value, at + 24, 8);
  else if (typeof value === "number" && !Number.isSafeInteger(value)) memory.setFloat64(at + 24, value, true);
  else memory.setInt32(at + 24, value, true), memory.setInt32(at + 28, Math.floor(value / 2 ** 32), true);
  memory.setInt32(at, kind | tag << 16, true);
  finish(number);
}

const log = (kind, site, holder, index = [], value = [0, 0]) => put(busy = count + 1, kind, site, holder, index, value);

// Records a step of the program that touches no table. In a quiet stretch it may take no more room.
function logFlow(kind, site, slot = 0, value = [0, 0]) {
  const quiet = count - busy > QUIET, hasSlot = kind === SET || kind === PASS;
  if (quiet && kind === CLOSE && bytes[count * SIZE] === OPEN) {
    bytes[count * SIZE] = 0;
    written = Math.min(written, --count);
    return;
  }
  const number = quiet && hasSlot && lastOfSlot[slot] > busy ? lastOfSlot[slot] : count + 1;
  if (hasSlot) lastOfSlot[slot] = number;
  put(number, kind, site, slot, [], value);
}

// Returns a text as a value, and spells it out if it is new.
function long(whole) {
  const text = whole.slice(0, LONGEST_TEXT);
  if (!keys.has(text)) {
    for (let data = Buffer.from(text), start = 0; start <= data.length; start += PART) {
      const part = Buffer.alloc(PART), length = data.copy(part, 0, start);
      const [site, holder, ...index] = [0, 4, 8, 12, 16].map((at) => part.readInt32LE(at));
      put(count + 1, SPELL, site, holder, index, [length, keys.size]);
    }
    keys.set(text, keys.size);
  }
  return [LONG, keys.get(text)];
}

const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

// Returns a list or a record as text, or nothing if it cannot be shown. No getter of the program's is run.
function spelled(value, depth = 0) {
  if (typeof value === "string") return `'${value.slice(0, LONGEST_TEXT)}'`;
  if (typeof value !== "object" || value === null) return typeof value === "function" ? "" : String(value);
  if (depth > 2) return "…";
  const items = [];
  if (isList(value) || value instanceof Set) {
    for (const each of value) if (items.push(items.length < MOST_ITEMS ? spelled(each, depth + 1) : "…") > MOST_ITEMS) break;
    return `[${items.join(", ")}]`;
  }
  const names = Object.keys(value);
  for (const name of names.length > MOST_ITEMS ? [] : names) items.push(`${name}=${spelled(Object.getOwnPropertyDescriptor(value, name).value, depth + 3)}`);
  return items.length ? `(${items.join(", ")})` : "";
}

function encoded(value) {
  if (typeof value === "number") return [Number.isSafeInteger(value) ? NUMBER : REAL, value];
  if (typeof value === "boolean") return [TRUTH, +value];
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value ? [NUMBER, value] : long(String(value));
  if (value === null || value === undefined) return [NOTHING, 0];
  if (typeof value === "string" && Buffer.byteLength(value) <= 8) return [TEXT, value];
  const text = spelled(value);
  return text ? long(text) : [ABSENT, 0];
}

process.on("exit", flush);
module.exports = { PRINT, SET, OPEN, CLOSE, PASS, ABSENT, REACH, BREADTH, encoded, isList, log, logFlow, long };
