// Loaded before a solution. Many read /dev/stdin, which Windows lacks, and many do so only if
// they find that they are on Linux.
const fs = require("fs");
const read = fs.readFileSync;
fs.readFileSync = (file, ...rest) => read(file === "/dev/stdin" ? 0 : file, ...rest);
Object.defineProperty(process, "platform", { value: "linux" });
