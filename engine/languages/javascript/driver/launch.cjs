// Runs a solution as Node would, or calls its function on each line of JSON arguments and writes down the results.
const fs = require("fs");
const settings = require("./settings.json");
const { resultsOf, siteGlobals, withCallee } = require("./calling.cjs");

// A judge runs Linux, and many solutions ask that to choose between /dev/stdin and a file of their own.
function passForLinux() {
  Object.defineProperty(require("os"), "EOL", { value: "\n" });
  Object.defineProperty(process, "platform", { value: "linux" });
  for (const name of ["readFileSync", "readFile", "createReadStream", "openSync", "writeFileSync"]) {
    const use = fs[name];  // Windows has no /dev/stdin. Many solutions leave out its first slash.
    fs[name] = (path, ...rest) => {
      const fd = ["in", "out"].indexOf(/^\.?\/?dev\/std(in|out)$/.exec(path)?.[1]);
      if (fd < 0) return use(path, ...rest);
      return name === "openSync" ? fd : name === "createReadStream" ? use(null, { fd }) : use(fd, ...rest);
    };
  }
}

function run() {
  const { call, source, own } = settings;
  Object.assign(globalThis, siteGlobals(call));
  if (settings.traced) globalThis.$gw = require("./gridwright_trace.cjs");
  const lines = call && fs.readFileSync(0, "utf8"), text = withCallee(fs.readFileSync(source, "utf8"), call);
  const program = require("vm").compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"], { filename: source });
  const ownRequire = require("module").createRequire(own), ownModule = { exports: {} };
  if (!call) ownRequire.main = ownModule;
  passForLinux();
  const solution = program.call(ownModule.exports, ownModule.exports, ownRequire, ownModule, source, process.cwd());
  if (call) fs.writeFileSync(".results", resultsOf(solution, lines, call, JSON.parse));
}

// Where a process cannot inherit a deep stack, a worker has one. Its streams must then be the process's own.
function runOnOwnStack() {
  const { Worker, isMainThread } = require("worker_threads");
  if (isMainThread) {
    const worker = new Worker(__filename, { resourceLimits: { stackSizeMb: settings.stackSizeMb } });
    worker.on("error", (error) => console.error(error.stack || error)).on("exit", (status) => (process.exitCode = status));
    return;
  }
  for (const [fd, stream] of [[1, process.stdout], [2, process.stderr]]) {
    stream.fd = fd;
    stream.write = (chunk, ...rest) => (fs.writeFileSync(fd, chunk), typeof rest.at(-1) === "function" && rest.at(-1)(), true);
  }
  Object.defineProperty(process, "stdin", { value: fs.createReadStream(null, { fd: 0 }) });
  run();
}

settings.stackSizeMb ? runOnOwnStack() : run();
