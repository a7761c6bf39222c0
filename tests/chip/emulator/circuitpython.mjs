// What can be learnt of a CircuitPython build, which comes with no symbols, by asking it.

import { copyFiles } from "./drive.mjs";
import { FLASH, RAM, flash, ram, state, withoutTrace } from "./memory.mjs";
import { Pico } from "./pico.mjs";
import { call } from "./processor.mjs";
import { callTarget } from "./thumb.mjs";

const LONGEST_START_MS = 20_000;

// The work that a profile tells apart from running Python, and the function that does it.
const WORK = {
  importing: "__import__",
  refreshing: "busdisplay.BusDisplay.refresh",
  inflating: "zlib.decompress",
  opening: "open",
  sleeping: "time.sleep",
};
const PROBE = `
import gc
free = gc.mem_free()
import board, busdisplay, json, os, sys, time, zlib
def probe(): pass
time.sleep(0.2)  # until the console is open
print(json.dumps({
    "board": board.board_id, "version": os.uname().release, "freeBytes": free,
    "work": [${Object.values(WORK).map((name) => `id(${name})`)}],
    "collect": id(gc.collect), "memFree": id(gc.mem_free), "memAlloc": id(gc.mem_alloc),
    "probe": id(probe), "modules": id(sys.modules),
}))
time.sleep(60)`;

// Offsets in the interpreter's structures: obj.h, objfun.h, bc.h and qstr.h in its py folder.
const TYPE = { callSlot: 10, slots: 20 };
const FUNCTION = { context: 4, bytecode: 12 };
const CONTEXT = { names: 8 };
const POOL = { earlierCount: 4, names: 24 };
const MOST_BYTES_TO_POOL = 512; // back from sys.modules to the pointer to the newest pool

const byte = (address) => (address < RAM ? flash[address - FLASH] : ram[address - RAM]) ?? 0;
const halfword = (address) => byte(address) | (byte(address + 1) << 8);
const word = (address) => halfword(address) | (halfword(address + 2) << 16);

export class CircuitPython {
  #names = new Map();

  /** Lets the firmware in the flash format its drive, and then runs a code.py that looks round. */
  static async meet() {
    const firstRun = runUntilPrinted(/enter the REPL/);
    const driveAddress = Math.min(...firstRun.log.writes.map((write) => write.address));
    await copyFiles(flash.subarray(driveAddress), { "code.py": Buffer.from(PROBE) });
    const answer = /\{.*\}/;
    const found = JSON.parse(answer.exec(runUntilPrinted(answer).log.console));
    return new CircuitPython(driveAddress, found);
  }

  constructor(driveAddress, found) {
    const { board, version, freeBytes } = found;
    this.facts = { board, version, freeBytes, driveAddress };
    this.collect = firstCallOf(entryOf(found.collect)); // which importing calls too
    this.memFree = entryOf(found.memFree);
    this.memAlloc = entryOf(found.memAlloc);
    this.work = new Map(Object.keys(WORK).map((name, at) => [entryOf(found.work[at]), name]));
    this.work.set(this.collect, "collecting");

    const type = word(found.probe);
    this.callPython = word(type + TYPE.slots + 4 * (byte(type + TYPE.callSlot) - 1)) & ~1;
    for (let back = 4; back < MOST_BYTES_TO_POOL; back += 4) {
      this.newestPool = found.modules - back;
      this.forgetNames();
      if (this.nameOf(found.probe) === "code.py probe") return;
    }
    throw new Error("this CircuitPython keeps its names in an unknown way");
  }

  /** The bytes allocated now, and those free after a collection. The program must be asleep. */
  heap() {
    return withoutTrace(() => {
      const allocated = call(this.memAlloc) >> 1;
      call(this.collect);
      return { allocated, free: call(this.memFree) >> 1 };
    });
  }

  /** The file and name of a Python function, by default the one that `callPython` was given. */
  nameOf(pythonFunction = state[0]) {
    let at = word(pythonFunction + FUNCTION.bytecode);
    function readNumber() {
      let number = 0;
      do number = (number << 7) | (byte(at) & 0x7f);
      while (byte(at++) & 0x80);
      return number;
    }
    const [, , place] = [readNumber(), readNumber(), readNumber()]; // after its signature and size
    const table = word(word(pythonFunction + FUNCTION.context) + CONTEXT.names);
    return `${this.#name(halfword(table))} ${this.#name(halfword(table + 2 * place))}`;
  }

  /** Each run of the program numbers its names afresh. */
  forgetNames() {
    this.#names.clear();
  }

  #name(number) {
    if (!this.#names.has(number)) {
      const countBefore = (pool) => word(pool + POOL.earlierCount) & 0x7fffffff;
      let pool = word(this.newestPool);
      while (number < countBefore(pool) && word(pool) !== pool) pool = word(pool);
      let at = word(pool + POOL.names + 4 * (number - countBefore(pool)));
      let name = "";
      while (byte(at)) name += String.fromCharCode(byte(at++));
      this.#names.set(number, name);
    }
    return this.#names.get(number);
  }
}

function runUntilPrinted(pattern) {
  const pico = new Pico({ panel: "hat" }); // a board with a panel of its own waits for the bus
  while (!pattern.test(pico.log.console)) {
    if (pico.ms > LONGEST_START_MS) throw new Error("the firmware doesn't start");
    pico.run(10);
  }
  return pico;
}

/** A built-in holds its C function in its second or third word. A method wraps a built-in. */
function entryOf(builtIn) {
  const isCode = (address) => address >= FLASH && address & 1;
  const [second, third] = [word(builtIn + 4), word(builtIn + 8)];
  return isCode(second) ? second - 1 : isCode(third) ? third - 1 : entryOf(third);
}

function firstCallOf(entry) {
  const CALL = 0b11110;
  let at = entry;
  while (halfword(at) >> 11 !== CALL) at += 2;
  return callTarget(at, (halfword(at) << 16) | halfword(at + 2));
}
