// Where the time goes: each call of a Python function, and of CircuitPython's own work.

import { state } from "./memory.mjs";
import { SP } from "./thumb.mjs";

const NEVER = 0x7fffffff;

export class Profile {
  #root = { path: "", children: new Map() };
  #stack = []; // of calls, each with its stack pointer
  #turns = []; // each change of the innermost call
  innermost = NEVER; // a return with this stack pointer, or one above, ends that call
  paused = false;

  /** `now` gives the time in milliseconds. */
  constructor(circuitPython, now) {
    this.circuitPython = circuitPython;
    this.now = now;
    this.entries = new Map([...circuitPython.work, [circuitPython.callPython, null]]);
  }

  enter(address) {
    if (this.paused) return;
    this.#unwind(); // an exception leaves calls without returning from them
    if (!this.#stack.length) this.circuitPython.forgetNames();
    const name = this.entries.get(address) ?? this.circuitPython.nameOf();
    const { path, children } = this.#place();
    if (!children.has(name)) children.set(name, { path: `${path};${name}`, children: new Map() });
    this.#stack.push({ place: children.get(name), pointer: state[SP] });
    this.#turn(1);
  }

  leave() {
    if (this.paused) return;
    this.#unwind();
    this.#turn(0);
  }

  /** The chip has been reset. */
  restart() {
    this.#stack = [];
    this.innermost = NEVER;
  }

  clear() {
    this.#turns = [];
    this.#turn(0);
  }

  /** When the first call began whose path matches. */
  firstMs(pattern) {
    return this.#turns.find((turn) => pattern.test(turn.path))?.ms;
  }

  /** The `ms` and `calls` of each path, which is the names of nested calls joined by ";". */
  between(fromMs, toMs) {
    const paths = {};
    for (let at = this.#turns.length - 1, endMs = toMs; at >= 0 && endMs > fromMs; at--) {
      const { path, ms, calls } = this.#turns[at];
      if (ms >= endMs) continue;
      const total = (paths[path] ??= { ms: 0, calls: 0 });
      total.ms += endMs - Math.max(ms, fromMs);
      total.calls += calls;
      endMs = ms;
    }
    return paths;
  }

  /** When each stretch between two sleeps began and ended. */
  frames() {
    const frames = [];
    let startMs = null;
    for (const { path, ms } of this.#turns) {
      const asleep = path.endsWith(";sleeping");
      if (asleep && startMs !== null) frames.push([startMs, ms]);
      startMs = asleep ? null : (startMs ?? ms);
    }
    return frames;
  }

  #place() {
    return this.#stack.at(-1)?.place ?? this.#root;
  }

  #unwind() {
    while (this.#stack.at(-1)?.pointer <= state[SP]) this.#stack.pop();
  }

  #turn(calls) {
    this.innermost = this.#stack.at(-1)?.pointer ?? NEVER;
    this.#turns.push({ path: this.#place().path, ms: this.now(), calls });
  }
}
