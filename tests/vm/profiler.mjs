// Finds which Python functions the time goes to, by looking at the VM's stack now and then.
// The layouts are those of MicroPython 1.27's py/mpstate.h, py/bc.h and py/objfun.h.

const WORD_BYTES = 4;
const CALLS_A_SAMPLE = 7;
const MOST_CODE_BYTES = 4096;

const STACK = { start: 0, end: 4, top: 8 };
const FUNCTION = { module: 4, code: 12 };
const MODULE_NAMES = 8;
const MORE = 0x80; // in a byte of a number that goes on

export class Profiler {
  constructor(vm, memory, stackBytes) {
    this.memory = memory;
    this.read = (address, type) => vm._module.getValue(address, type);
    vm.runPython("kind = id(type(lambda: 0))");
    this.functionType = vm.globals.get("kind");
    vm.runPython("del kind");
    const size = (at) => memory.word(at + STACK.end) - memory.word(at + STACK.start);
    for (this.stack = memory.modules; size(this.stack) !== stackBytes; ) this.stack -= WORD_BYTES;
    this.parts = [];
    this.times = null;
  }

  start() {
    this.parts.push((this.times = {}));
    this.calls = 0;
    this.since = performance.now();
  }

  stop() {
    this.times = null;
  }

  // The VM is about to call one of its own C functions.
  call() {
    if (!this.times || ++this.calls % CALLS_A_SAMPLE) return;
    const elapsed = performance.now() - this.since;
    const key = this.callers().join();
    this.times[key] = (this.times[key] ?? 0) + elapsed;
    this.since = performance.now();
  }

  // A running function's record starts with the function, and then its place in its code.
  callers() {
    const word = (address) => this.memory.word(address);
    const found = [];
    const top = word(this.stack + STACK.top);
    for (let at = word(this.stack + STACK.start); at < top; at += WORD_BYTES) {
      const object = word(at);
      if (object <= 0 || object % WORD_BYTES || word(object) !== this.functionType) continue;
      const code = word(object + FUNCTION.code);
      const place = word(at + WORD_BYTES) - code;
      if (place < 0 || place > MOST_CODE_BYTES || word(at + 2 * WORD_BYTES) < at) continue;
      const names = word(word(object + FUNCTION.module) + MODULE_NAMES);
      const name = (index) => this.read(names + 2 * index, "i16");
      found.push(`${name(0)} ${name(this.ownName(code))}`);
    }
    return found;
  }

  // Code starts with three numbers: its signature, its size, and its name's place in the module.
  ownName(code) {
    let number;
    for (let count = 0; count < 3; count++) {
      let byte;
      number = 0;
      do {
        byte = this.read(code++, "i8");
        number = (number << 7) | (byte & (MORE - 1));
      } while (byte & MORE);
    }
    return number;
  }

  // For each timed part, the milliseconds under each stack of functions, outermost first.
  profiles() {
    const texts = this.memory.texts();
    // A stale word on the stack can pass for a function, whose name is then any number.
    const text = (number) => (texts[number] ? this.memory.module.UTF8ToString(texts[number]) : "?");
    const named = ([stack, ms]) => [stack.replace(/\d+/g, text), ms];
    return this.parts.map((times) => Object.fromEntries(Object.entries(times).map(named)));
  }
}
