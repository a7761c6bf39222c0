// The chip's memory, and what reaching it costs. rp2040js has no cache in front of its flash.
//
// There is one chip in a process. Its arrays outlast a reset, so that decoded code does too.

export const FLASH = 0x10000000;
export const RAM = 0x20000000;
const FLASH_BYTES = 2 * 1024 * 1024;
const RAM_BYTES = 264 * 1024;
const ROM_BYTES = 16 * 1024;
const NANOS_A_CYCLE = 8; // at 125 MHz

// The top four bits of an address.
const APB = 0x4;
const SIO = 0xd;

// The processor's registers, its flags, and the three counts below. A file that uses it much calls
// it `r`, in a constant of its own, which Node reads faster than an import.
const r = new Int32Array(32);
export const state = r;
export const CYCLES = 20; // that have been run, and not yet put on the clock
export const ALLOWANCE = 21; // how many may be run before the rest of the chip has its turn
export const MISS_CYCLES = 22;

export const rom = new Uint32Array(ROM_BYTES / 4);
export const flash = new Uint8Array(FLASH_BYTES);
export const ram = new Uint8Array(RAM_BYTES);
const [flash16, flash32] = [new Uint16Array(flash.buffer), new Int32Array(flash.buffer)];
const [ram16, ram32] = [new Uint16Array(ram.buffer), new Int32Array(ram.buffer)];

// 16 KB in lines of 8 bytes. Each set has two, the one last used first.
const SETS = 1024;
export const LINE_BITS = 3;
export const cache = new Int32Array(2 * SETS);

let chip;
let timeStopped = false;

/** Give a new RP2040 this memory in place of its own. */
export function attach(newChip) {
  chip = newChip;
  Object.assign(chip, { bootrom: rom, flash, flash16, sram: ram });
  chip.flashView = new DataView(flash.buffer);
  chip.sramView = new DataView(ram.buffer);
  chip.core.registers = new Uint32Array(r.buffer, 0, 16);
  r.fill(0);
  ram.fill(0);
  cache.fill(0);
}

export function nanos() {
  return chip.clock.nanos + r[CYCLES] * NANOS_A_CYCLE;
}

export function stall(stallNanos) {
  r[CYCLES] += stallNanos / NANOS_A_CYCLE;
}

export function allowUntil(endNanos) {
  r[ALLOWANCE] = Math.ceil((endNanos - chip.clock.nanos) / NANOS_A_CYCLE);
}

/** Put the cycles run so far on the clock, which may set off alarms. */
export function catchUp() {
  const cycles = r[CYCLES];
  r[CYCLES] = r[ALLOWANCE] = 0;
  if (!timeStopped) chip.clock.tick(cycles * NANOS_A_CYCLE);
}

/** Let the processor do something that takes no time and leaves no trace. */
export function withoutTrace(action) {
  const kept = [r, ram, cache].map((array) => [array, array.slice()]);
  timeStopped = true;
  const outcome = action();
  timeStopped = false;
  for (const [array, copy] of kept) array.set(copy);
  return outcome;
}

export function fetchLine(line) {
  const set = 2 * (line & (SETS - 1));
  if (cache[set] === line) return;
  if (cache[set + 1] !== line) r[CYCLES] += r[MISS_CYCLES];
  cache[set + 1] = cache[set];
  cache[set] = line;
}

const inRam = (address) => address >= RAM && address < RAM + RAM_BYTES;
const inFlash = (address) => address >= FLASH && address < FLASH + FLASH_BYTES;

function cached(address) {
  fetchLine(address >> LINE_BITS);
  return address - FLASH;
}

/** The rest is rp2040js's. What lies beyond the ROM must see the time. */
function elsewhere(address, apbCycles) {
  if (address >>> 28 === APB) r[CYCLES] += apbCycles;
  if (address >>> 0 >= ROM_BYTES) catchUp();
  return address >>> 0;
}

/** The SIO has the divider, which drawing uses for every pixel. It is a cycle nearer than RAM. */
function inSio(address) {
  if (address >>> 28 !== SIO) return false;
  r[CYCLES]--;
  return true;
}

const reading = (address) => elsewhere(address, 2);
const writing = (address) => elsewhere(address, 3);

export function load32(address) {
  if (inRam(address)) return ram32[(address - RAM) >> 2];
  if (inSio(address)) return chip.sio.readUint32(address & 0xfff) | 0;
  return inFlash(address) ? flash32[cached(address) >> 2] : chip.readUint32(reading(address)) | 0;
}

export function load16(address) {
  if (inRam(address)) return ram16[(address - RAM) >> 1];
  return inFlash(address) ? flash16[cached(address) >> 1] : chip.readUint16(reading(address)) | 0;
}

export function load8(address) {
  if (inRam(address)) return ram[address - RAM];
  return inFlash(address) ? flash[cached(address)] : chip.readUint8(reading(address)) | 0;
}

// rp2040js would let a store change the flash or the ROM.
const writable = (address) => address >>> 0 >= FLASH + 0x4000000;

export function store32(address, value) {
  if (inRam(address)) ram32[(address - RAM) >> 2] = value;
  else if (inSio(address)) chip.sio.writeUint32(address & 0xfff, value >>> 0);
  else if (writable(address)) chip.writeUint32(writing(address), value >>> 0);
}

export function store16(address, value) {
  if (inRam(address)) ram16[(address - RAM) >> 1] = value;
  else if (writable(address)) chip.writeUint16(writing(address), value & 0xffff);
}

export function store8(address, value) {
  if (inRam(address)) ram[address - RAM] = value;
  else if (writable(address)) chip.writeUint8(writing(address), value & 0xff);
}
