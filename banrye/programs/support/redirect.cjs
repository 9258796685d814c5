// Loaded ahead of a JavaScript solution: a file that it reads is the case, and a file that it
// writes lands in the working folder.
const fs = require("fs");
const { join } = require("path");

const { existsSync, openSync, writeSync, closeSync } = fs;
const [CASE, OUT, WORK] = ["case", "out", "work"].map((name) => join(process.env.BANRYE_SCRATCH, name));

function standIn(file, reading) {
  if (typeof file !== "string" && !(file instanceof URL)) return file;
  const path = String(file);
  if (path === "/dev/stdin") return CASE;
  const code = /\.([cm]?js|json|node)$/.test(path);
  if (code || [CASE, OUT].includes(path) || path.startsWith("/dev/") || path.startsWith(WORK)) return file;
  const own = join(WORK, path.split(/[/\\]/).pop());
  if (!reading || existsSync(own)) return own;
  const marker = openSync(join(WORK, ".banrye-read"), "w");
  writeSync(marker, path);
  closeSync(marker);
  return CASE;
}

function redirect(owner, name, reads) {
  const plain = owner[name];
  owner[name] = (file, ...rest) => plain(standIn(file, reads(rest[0])), ...rest);
}

if (process.env.BANRYE_REDIRECT) {
  for (const name of ["readFileSync", "readFile", "createReadStream"]) redirect(fs, name, () => true);
  for (const name of ["writeFileSync", "writeFile", "appendFileSync", "createWriteStream"]) {
    redirect(fs, name, () => false);
  }
  redirect(fs, "openSync", (flags) => !/[wa]/.test(flags));
  redirect(fs.promises, "readFile", () => true);
  redirect(fs.promises, "writeFile", () => false);
  require("module").syncBuiltinESMExports();
}
