// Loaded ahead of a JavaScript program, to redirect its files: see programs/local_files.py.
const fs = require("fs");
const { isAbsolute, join } = require("path");
const { fileURLToPath } = require("url");

const { existsSync, openSync, writeSync, closeSync } = fs;
const [CASE, OUT, WORK] = ["case", "out", "work"].map((name) => join(process.env.BANRYE_SCRATCH, name));

function logged(line, target) {
  const log = openSync(join(WORK, ".banrye-log"), "a");
  writeSync(log, line + "\n");
  closeSync(log);
  return target;
}

function standIn(file, reading) {
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const path = file instanceof URL ? fileURLToPath(file) : file;
  if (path === "/dev/stdin") return logged("stdin ", CASE);
  const code = isAbsolute(path) && /\.([cm]?js|json|node)$/.test(path);
  const system = /^\/(dev|proc|sys)\//.test(path) && existsSync(path);
  if (code || system || [CASE, OUT].includes(path) || path.startsWith(WORK)) return file;
  const own = join(WORK, path.split(/[/\\]/).pop());
  if (!reading) return own;
  if (!isAbsolute(path) && !path.includes("..") && existsSync(path)) return file;
  if (existsSync(own)) return own;
  return logged(`read ${path}`, existsSync(join(WORK, ".banrye-absent")) ? own : CASE);
}

function redirect(owner, name, reads) {
  const plain = owner[name];
  owner[name] = (file, ...rest) => plain(standIn(file, reads(rest[0])), ...rest);
}

for (const name of ["readFileSync", "readFile", "createReadStream"]) redirect(fs, name, () => true);
for (const name of ["writeFileSync", "writeFile", "appendFileSync", "createWriteStream"]) {
  redirect(fs, name, () => false);
}
redirect(fs, "openSync", (flags) => !/[wa]/.test(flags));
redirect(fs.promises, "readFile", () => true);
redirect(fs.promises, "writeFile", () => false);
require("module").syncBuiltinESMExports();
