// Runs the job on standard input (see node.py) on a fresh VM, and prints what came of it.

import { readFileSync } from "node:fs";
import { posix } from "node:path";

import { Memory } from "./memory.mjs";

const WORD_BYTES = 4;
const FIRST_HEAP_BYTES = 4096;
const HEAP_START = 0x1e000000;

const job = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(job.vm);

// The VM looks up its fixed table of functions at nearly every call. Timings use it as it comes.
if (!job.timed) {
  const lookUp = WebAssembly.Table.prototype.get;
  const known = [];
  WebAssembly.Table.prototype.get = function (index) {
    return (known[index] ??= lookUp.call(this, index));
  };
}

const outcome = { console: [], reports: [], times_ms: [], snapshots: [], error: "" };
const vm = await loadMicroPython({
  pystack: job.stack_bytes / WORD_BYTES,
  heapsize: FIRST_HEAP_BYTES,
  stdout: (line) => outcome.console.push(line),
  stderr: (line) => outcome.reports.push(line),
});

// The collector keeps whatever any word seems to point at, and a board of small numbers looks like
// many low addresses. So make the heap grow at addresses unlike tiles, text or bytecode.
if (!vm._module._malloc(HEAP_START)) throw new Error("no room for the VM's heap");

const memory = new Memory(vm);

// The VM collects nothing during a call, so all that the call has asked for is still there.
let before = new Map();
function largestNewBlock() {
  let largest = 0;
  for (const [address, size] of memory.allocations()) {
    if (size > largest && before.get(address) !== size) largest = size;
  }
  return largest;
}

// Starts a timing, or ends it. The clock counts other programs' turns, and processor time counts
// Node's other threads, so the lesser is the truer. Windows counts processor time too coarsely.
let started = null;
function mark() {
  const { user, system } = process.cpuUsage();
  const clock = performance.now();
  const processor = process.platform === "win32" ? clock : (user + system) / 1000;
  if (started) outcome.times_ms.push(Math.min(clock - started.clock, processor - started.processor));
  started = started ? null : { clock, processor };
}

vm.registerJsModule("host", {
  mark,
  long_integers: () => memory.longIntegers(),
  largest_new_block: largestNewBlock,
});
for (const [path, bytes] of Object.entries(job.files)) {
  vm.FS.mkdirTree(posix.dirname("/" + path));
  vm.FS.writeFile("/" + path, Buffer.from(bytes, "base64"));
}
for (const source of job.calls) {
  if (source === null) {
    outcome.snapshots.push(memory.snapshot());
    continue;
  }
  if (job.surveyed) before = memory.allocations();
  try {
    vm.runPython(source);
  } catch (error) {
    if (error.type !== "Halt") {
      outcome.error = error.message;
      break;
    }
  }
}
process.stdout.write(JSON.stringify(outcome));
