// Reads the VM's memory from outside. The layouts are those of MicroPython 1.27's py/mpstate.h,
// py/qstr.h and py/gc.c, in the build that the lock file names.

const WORD_BYTES = 4;
const BLOCK_BYTES = 16;
const MOST_DIGITS = 64;

// In the VM's state, from the address of `sys.modules`.
const LAST_POOL = -36;
const MAIN_GLOBALS = 16;
const FIRST_AREA = 300;

// The heap is a list of areas. Each has a table with two bits for each of its blocks.
const AREA = { next: 0, table: 4, tableBytes: 8, start: 16, end: 20 };
const BLOCKS_A_BYTE = 4;
const HEAD = 1;
const TAIL = 2;

const POOL = { previous: 0, count: 12, texts: 24 };
const DICT_TABLE = 12;
const TYPE_NAME = 6;

export class Memory {
  constructor(vm, memory) {
    this.module = vm._module;
    this.memory = memory;
    vm.runPython("import sys; modules = id(sys.modules); integer = id(int)");
    this.modules = vm.globals.get("modules");
    this.integer = vm.globals.get("integer");
    vm.runPython("del modules, integer");
    const field = (offset) => this.word(this.modules + FIRST_AREA + offset);
    const blocks = field(AREA.tableBytes) * BLOCKS_A_BYTE;
    if (!blocks || field(AREA.end) - field(AREA.start) !== blocks * BLOCK_BYTES) {
      throw new Error("this build of the VM lays out its state otherwise");
    }
  }

  // All of the VM's memory. A view of it is emptied whenever it grows.
  get words() {
    if (!this.view?.length) this.view = new Int32Array(this.memory.buffer);
    return this.view;
  }

  word(address) {
    return this.words[address / WORD_BYTES];
  }

  *areas() {
    for (let area = this.modules + FIRST_AREA; area; area = this.word(area + AREA.next)) yield area;
  }

  // The size of each piece of the heap that is taken, by its address. Garbage is among them.
  allocations() {
    const sizes = new Map();
    for (const area of this.areas()) {
      const table = new Uint8Array(
        this.memory.buffer,
        this.word(area + AREA.table),
        this.word(area + AREA.tableBytes),
      );
      const start = this.word(area + AREA.start);
      let head = 0;
      for (let at = 0; at < table.length; at++) {
        for (let block = at * BLOCKS_A_BYTE, kinds = table[at]; kinds; block++, kinds >>= 2) {
          const address = start + block * BLOCK_BYTES;
          const kind = kinds & 3;
          if (kind === HEAD) head = address;
          if (kind === HEAD || kind === TAIL) sizes.set(head, address + BLOCK_BYTES - head);
        }
      }
    }
    return sizes;
  }

  names() {
    return this.texts().map((text) => this.module.UTF8ToString(text));
  }

  // The address of every interned name's text, in the order of their numbers.
  texts() {
    const texts = [];
    let pool = this.word(this.modules + LAST_POOL);
    for (; pool; pool = this.word(pool + POOL.previous)) {
      const first = (pool + POOL.texts) / WORD_BYTES;
      texts.unshift(...this.words.subarray(first, first + this.word(pool + POOL.count)));
    }
    return texts;
  }

  // What snapshot.py reads.
  snapshot() {
    const sizes = this.allocations();
    const texts = this.texts();
    for (const text of texts) sizes.delete(text); // a `bytes` object can share a name's text
    const typeOfTypes = this.word(this.integer);
    const types = {};
    const blocks = [];
    for (const [address, size] of sizes) {
      const type = this.word(address);
      if (type > 0 && type % WORD_BYTES === 0 && this.word(type) === typeOfTypes) {
        types[type] = this.module.getValue(type + TYPE_NAME, "i16");
      }
      blocks.push(new Uint8Array(this.memory.buffer, address, size));
    }
    return {
      roots: [this.modules, this.modules + MAIN_GLOBALS].map((dict) => this.word(dict + DICT_TABLE)),
      sizes: [...sizes],
      words: Buffer.concat(blocks).toString("base64"),
      types,
      name_count: texts.length,
    };
  }

  // Counts the long integers in the heap, even in freed blocks, by their type and their digits.
  longIntegers() {
    let found = 0;
    for (const area of this.areas()) {
      const end = this.word(area + AREA.end);
      for (let block = this.word(area + AREA.start); block < end; block += BLOCK_BYTES) {
        if (this.word(block) === this.integer) {
          const room = this.word(block + WORD_BYTES) >>> 2;
          const digits = this.word(block + 2 * WORD_BYTES);
          found += digits >= 0 && digits <= room && room > 0 && room < MOST_DIGITS;
        }
      }
    }
    return found;
  }
}
