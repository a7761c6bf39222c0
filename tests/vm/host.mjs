// Runs the job on each line of standard input (see node.py) on a fresh VM, and prints its outcome.

import { posix } from "node:path";
import { createInterface } from "node:readline";

import { Memory } from "./memory.mjs";

const WORD_BYTES = 4;
const FIRST_HEAP_BYTES = 4096;
const HEAP_START = 0x1e000000;

const [module, manner] = process.argv.slice(2);
const { loadMicroPython } = await import(module);

Error.stackTraceLimit = 0; // each file that an import doesn't find is an error, as is each `raise`

// Every VM shares one compiled module, so Node optimises its code only once.
let compiled = null;
let exported = null;
WebAssembly.instantiate = async (binary, imports) => {
  compiled ??= new WebAssembly.Module(binary);
  if (manner !== "timed") hasten(imports.env);
  const instance = new WebAssembly.Instance(compiled, imports);
  exported = instance.exports;
  return { instance, module: compiled };
};

// Any call that may raise goes through JavaScript. This does what Emscripten's `invoke_*` do, less
// their assertions. Timings use the VM as it comes.
function hasten(imports) {
  const functions = [];
  const invoke = (index, a, b, c, d, e) => {
    const stack = exported.emscripten_stack_get_current();
    try {
      functions[index] ??= exported.__indirect_function_table.get(index);
      return functions[index](a, b, c, d, e);
    } catch (thrown) {
      exported._emscripten_stack_restore(stack);
      if (thrown !== thrown + 0) throw thrown; // a `longjmp` throws a number
      exported.setThrew(1, 0);
    }
  };
  for (const name in imports) if (/^invoke_[iv]i{0,5}$/.test(name)) imports[name] = invoke;
}

// Starts a timing, or ends it. The clock counts other programs' turns, and processor time counts
// Node's other threads, so the lesser is the truer. Windows counts processor time too coarsely.
function stopwatch(times_ms) {
  let started = null;
  return () => {
    const { user, system } = process.cpuUsage();
    const clock = performance.now();
    const processor = process.platform === "win32" ? clock : (user + system) / 1000;
    if (started) times_ms.push(Math.min(clock - started.clock, processor - started.processor));
    started = started ? null : { clock, processor };
  };
}

async function run(job) {
  const outcome = { console: [], reports: [], times_ms: [], snapshots: [], error: "" };
  const vm = await loadMicroPython({
    pystack: job.stack_bytes / WORD_BYTES,
    heapsize: FIRST_HEAP_BYTES,
    stdout: (line) => outcome.console.push(line),
    stderr: (line) => outcome.reports.push(line),
  });

  // The collector keeps whatever any word seems to point at, and a board of small numbers looks
  // like many low addresses. So make the heap grow at addresses unlike tiles, text or bytecode.
  if (!vm._module._malloc(HEAP_START)) throw new Error("no room for the VM's heap");

  const memory = new Memory(vm, exported.memory);
  vm.registerJsModule("host", {
    mark: stopwatch(outcome.times_ms),
    long_integers: () => memory.longIntegers(),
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
    try {
      vm.runPython(source);
    } catch (error) {
      if (error.type !== "Halt") {
        outcome.error = error.message;
        break;
      }
    }
  }
  return { ...outcome, names: outcome.snapshots.length ? memory.names() : [] };
}

for await (const line of createInterface({ input: process.stdin })) {
  const outcome = await run(JSON.parse(line)).catch((error) => ({ crash: String(error) }));
  process.stdout.write(JSON.stringify(outcome) + "\n");
}
