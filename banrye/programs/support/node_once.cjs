// Runs a JavaScript program once: "main" or "worker", then its UTF-8 copy, then its own path, from
// which it finds its modules. Off Linux, only a worker thread can be given a large stack.
const fs = require("fs");
const Module = require("module");
const { dirname } = require("path");

const STACK_MEGABYTES = 256;
const [mode, copy, original, ...words] = process.argv.slice(2);

function run() {
  process.argv = [process.execPath, original, ...words];
  if (copy.endsWith(".mjs")) return import(require("url").pathToFileURL(copy));
  const main = (process.mainModule = new Module("."));
  Object.assign(main, { filename: original, paths: Module._nodeModulePaths(dirname(original)) });
  main._compile(fs.readFileSync(copy, "utf8"), original, "commonjs");
}

// A worker's own streams go through the main thread, and lose what is printed just before an exit.
function useTheRealStreams() {
  for (const [fd, stream] of [[1, process.stdout], [2, process.stderr]]) {
    stream._writev = null;
    stream._write = (chunk, encoding, done) => {
      fs.writeFileSync(fd, Buffer.from(chunk, encoding));
      done();
    };
  }
  let stdin;
  Object.defineProperty(process, "stdin", {
    get: () => (stdin ??= fs.createReadStream(null, { fd: 0, autoClose: false })),
  });
}

// A stack trace should hold the program's own frames alone.
process.on("uncaughtExceptionMonitor", (error) => {
  if (typeof error?.stack !== "string") return;
  error.stack = error.stack.split("\n").filter((line) => !line.includes(__filename)).join("\n");
});

if (mode === "worker") {
  const options = { argv: ["inside", copy, original, ...words], resourceLimits: { stackSizeMb: STACK_MEGABYTES } };
  new (require("worker_threads").Worker)(__filename, options)
    .on("error", (error) => fs.writeSync(2, `${error?.stack ?? error}\n`))
    .on("exit", (status) => process.exit(status));
} else {
  if (mode === "inside") useTheRealStreams();
  run();
}
