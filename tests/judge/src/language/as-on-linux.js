// Loaded before a solution. Many read /dev/stdin or ./dev/stdin, and many do so only if they find
// that they are on Linux. Stdin is a file, and each such read starts at its beginning.
const fs = require("fs");
const readFile = fs.readFileSync;
fs.readFileSync = (file, options) => {
  if (!/^[./]*dev\/stdin$/.test(file)) return readFile(file, options);
  const input = Buffer.alloc(fs.fstatSync(0).size);
  fs.readSync(0, input, 0, input.length, 0);
  const encoding = typeof options === "string" ? options : options && options.encoding;
  return encoding ? input.toString(encoding) : input;
};
// Node.js writes to a file at once, but to a pipe later, and process.exit() drops what is left. It
// also reads the platform when it opens these streams, so this comes before that is changed.
for (const stream of [process.stdout, process.stderr]) {
  // A worker's streams have no handle.
  if (stream._handle) stream._handle.setBlocking(true);
}
if (process.platform !== "linux") {
  Object.defineProperty(process, "platform", { value: "linux" });
}
