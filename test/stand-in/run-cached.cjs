// `run-cached.cjs FILE` runs a script, and keeps V8's compiled code for the next time.
const { existsSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { createRequire, wrap } = require("node:module");
const { dirname } = require("node:path");
const { Script } = require("node:vm");

const [filename] = process.argv.slice(2);
const cache = `${filename}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
// V8 would refuse the cache if its flags had changed since.
require("node:v8").setFlagsFromString = () => {};
const script = new Script(wrap(readFileSync(filename, "utf8")), { filename, cachedData });
if (!cachedData) {
  // By then, most of the functions that a game needs have been compiled.
  setTimeout(() => {
    writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
    renameSync(`${cache}.${process.pid}`, cache);
  }, 3000).unref();
}
script.runInThisContext()({}, createRequire(filename), {}, filename, dirname(filename));
