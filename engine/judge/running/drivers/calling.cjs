// Calls a solution's function on each line of JSON arguments.

// Returns a source that, as the body of a function, gives back the function to call.
exports.withCallee = (text, call) => text.replace(/^#!/, "//") + (call ? `\n;return (...all) => ${call.callee}(...all);` : "");

function plain(_, value) {
  if (ArrayBuffer.isView(value)) return [...value];
  if (typeof value === "bigint") return Number(value);
  return typeof value === "number" && !Number.isFinite(value) ? `<${value}>` : value;
}

exports.resultsOf = (solution, lines, call, parse) =>
  lines.split("\n").slice(0, -1).map((line) => {
    const all = parse(line), value = solution(...all), returned = value !== undefined && !call.inPlace;
    return JSON.stringify({ returned, value: returned ? value : all[call.gridAt] }, plain) + "\n";
  }).join("");
