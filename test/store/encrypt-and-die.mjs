// `encrypt-and-die.mjs PATH KEY STEP` encrypts a store with the built code, and sends itself SIGKILL
// just before its STEP-th SQL statement or change to a file.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import Database from "libsql";

const [path, key, step] = process.argv.slice(2);
const { encryptFile } = await import(
  new URL("../../dist/src/store/sqlite-encryption.js", import.meta.url)
);

let stepsLeft = Number(step);
function countSteps(object, ...methods) {
  for (const method of methods) {
    const original = object[method];
    object[method] = function (...args) {
      if (--stepsLeft === 0) process.kill(process.pid, "SIGKILL");
      return original.apply(this, args);
    };
  }
}
countSteps(fs, "rmSync", "renameSync", "fsyncSync");
countSteps(Database.prototype, "exec", "close");
syncBuiltinESMExports();

encryptFile(path, key);
