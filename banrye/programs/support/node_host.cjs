// Runs a CommonJS solution case after case, each in a new context with its own built-in objects.
// Descriptors 0 and 1 are the case and its output, as in a fresh process. If the solution asks for
// a module that could carry state, this host quits, and the solution runs fresh from then on.
const fs = require("fs");
const { dirname, join } = require("path");
const { Writable } = require("stream");
const vm = require("vm");

const MODULES = ["fs", "readline", "readline/promises", "path", "os", "util"];
const MAX_RESIDENT = 160 * 2 ** 20; // Old contexts are collected late, so the host then quits.
const EXIT = Symbol("exit");

const [copy, file] = process.argv.slice(2);
const scratch = process.env.BANRYE_SCRATCH;
const source = fs.readFileSync(copy, "utf8").replace(/^#!/, "//");
const wrapped = `(function (exports, require, module, __filename, __dirname) {\n${source}\n})`;
const script = new vm.Script(wrapped, { filename: file, lineOffset: -1 });
const hostNames = new Set(Object.getOwnPropertyNames(globalThis));
for (const name of vm.runInNewContext("Object.getOwnPropertyNames(this)")) hostNames.delete(name);
const borrowed = [...hostNames].filter((name) => source.includes(name));

const requests = fs.openSync("/dev/fd/0", "r");
const replies = fs.openSync("/dev/fd/1", "w");
const peakAtStart = process.resourceUsage().maxRSS; // It starts at the size of banrye itself.
let ownProcess = null;
let stdin = null;
let ending = null; // The status, and how much had been printed, when the solution ended early.

function end(status) {
  ending ??= { status, printed: fs.fstatSync(1).size };
  stdin?.pause().removeAllListeners();
}

function statusOf(code) {
  return Number.isInteger(Number(code ?? 0)) ? Number(code ?? 0) & 255 : 1;
}

function crash(error) {
  if (!ending) {
    const frames = String(error?.stack ?? error).split("\n");
    const own = frames.filter((line) => !/^\s+at /.test(line) || line.includes(file));
    fs.writeSync(2, own.join("\n") + "\n");
  }
  end(1);
}

function reopen(fd, name, flags) {
  fs.closeSync(fd);
  if (fs.openSync(join(scratch, name), flags) !== fd) process.exit(1);
}

function sink(fd) {
  return new Writable({ write: (chunk, _, done) => done(void fs.writeFileSync(fd, chunk)) });
}

function run(words) {
  reopen(0, "case", "r");
  stdin = ending = null;
  ownProcess = {
    argv: [process.execPath, file, ...words],
    env: { ...process.env },
    platform: process.platform,
    stdout: sink(1),
    stderr: sink(2),
    get stdin() {
      return (stdin ??= fs.createReadStream(null, { fd: 0, autoClose: false }));
    },
    exit(status) {
      end(statusOf(status ?? ownProcess.exitCode));
      throw EXIT;
    },
  };
  const ownConsole = new console.Console(ownProcess.stdout, ownProcess.stderr);
  const modules = new Map(Object.entries({ process: ownProcess, console: ownConsole }));
  function ownRequire(id) {
    const name = id.replace(/^node:/, "");
    if (!modules.has(name) && !MODULES.includes(name)) process.exit(1);
    if (!modules.has(name)) modules.set(name, Object.create(require(name)));
    return modules.get(name);
  }
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? {});
  for (const name of borrowed) context[name] = globalThis[name];
  const global = vm.runInContext("this", context);
  Object.assign(context, { global, process: ownProcess, console: ownConsole });
  const module = (ownRequire.main = { exports: {} });
  script.runInContext(context).call(module.exports, module.exports, ownRequire, module, file, dirname(file));
}

function serve() {
  const request = Buffer.alloc(4096);
  const length = fs.readSync(requests, request);
  if (!length) process.exit();
  const line = request.toString("utf8", 0, length - 1);
  setImmediate(run, line ? line.split("\t") : []);
}

process.on("uncaughtException", crash);
process.on("beforeExit", () => {
  if (ending) fs.ftruncateSync(1, ending.printed);
  const quitting = process.memoryUsage.rss() > MAX_RESIDENT ? " 1" : "";
  const status = ending?.status ?? statusOf(ownProcess.exitCode);
  const peak = process.resourceUsage().maxRSS;
  fs.writeSync(replies, `${status} ${peak > peakAtStart ? peak : 0}${quitting}\n`);
  serve();
});
reopen(1, "out", "a");
fs.writeSync(replies, "ready\n");
serve();
