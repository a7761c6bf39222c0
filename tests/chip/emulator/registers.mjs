// The blocks of registers that rp2040js lacks, as far as CircuitPython needs them.

import { BasePeripheral } from "rp2040js";

import { cache, nanos, stall } from "./memory.mjs";

// rp2040js finds a block by its address's top 20 bits.
const XIP_CONTROL = 0x14000;
const RESETS = 0x4000c;
const PWM = 0x40050;
const TIMER = 0x40054;
const RING_OSCILLATOR = 0x40060;
const REGULATOR = 0x40064;
const PIO_BLOCKS = [0x50200, 0x50300];
const PIO_REQUESTS = 16;

/** Registers that hold what is written. `reads` and `writes` have a function for any that don't. */
export class Registers extends BasePeripheral {
  constructor(reads = {}, writes = {}) {
    super();
    Object.assign(this, { reads, writes, held: {} });
  }

  readUint32(address) {
    const offset = address & 0xfff;
    return this.reads[offset]?.() ?? this.held[offset] ?? 0;
  }

  writeUint32(offset, value) {
    this.held[offset] = value >>> 0;
    this.writes[offset]?.(value);
  }
}

export function fitRegisters(chip) {
  const blocks = chip.peripherals;
  blocks[XIP_CONTROL] = xipControl();
  blocks[RESETS] = resets(chip);
  blocks[RING_OSCILLATOR] = ringOscillator();
  blocks[REGULATOR] = regulator();
  blocks[PWM] = new Registers(); // there is no sound, and rp2040js's would take an alarm an edge
  for (const block of PIO_BLOCKS) blocks[block] = idlePio();
  for (let request = 0; request < PIO_REQUESTS; request++) chip.dma.setDREQ(request);
  skipWaiting(blocks[TIMER]);
}

/** A loop that only watches the count of microseconds need go round only once in each. */
function skipWaiting(timer) {
  const [MICROSECONDS, TIGHT_LOOP_NANOS] = [0x28, 160];
  const read = timer.readUint32.bind(timer);
  let lastNanos = 0;
  timer.readUint32 = (offset) => {
    if (offset === MICROSECONDS) {
      if (nanos() - lastNanos < TIGHT_LOOP_NANOS) stall(1000 - (nanos() % 1000));
      lastNanos = nanos();
    }
    return read(offset);
  };
}

function xipControl() {
  const [FLUSH, STATUS, READY_AND_EMPTY] = [0x4, 0x8, 0b11];
  return new Registers({ [STATUS]: () => READY_AND_EMPTY }, { [FLUSH]: () => cache.fill(0) });
}

/** CircuitPython takes a bus that is still enabled to be in use. */
function resets(chip) {
  const [RESET, DONE, ALL] = [0x0, 0x8, 0x1ffffff];
  const [I2C0, SPI1] = [1 << 3, 1 << 17];
  function disable(blocks) {
    if (blocks & I2C0) chip.i2c[0].enable = 0;
    if (blocks & SPI1) chip.spi[1].control1 = 0;
  }
  return new Registers({ [DONE]: () => ALL }, { [RESET]: disable });
}

/** Its random bits are the same in every run. */
function ringOscillator() {
  const [STATUS, RANDOM_BIT, STABLE_AND_ENABLED] = [0x18, 0x1c, 0x80001000];
  let state = 1;
  const randomBit = () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 31;
  return new Registers({ [STATUS]: () => STABLE_AND_ENABLED, [RANDOM_BIT]: randomBit });
}

/** After a debugger's reset, CircuitPython doesn't spend a second waiting for a button. */
function regulator() {
  const [CHIP_RESET, BY_DEBUGGER] = [0x8, 1 << 20];
  return new Registers({ [CHIP_RESET]: () => BY_DEBUGGER });
}

/** It takes whatever a Pico W sends to its radio, and has always finished. */
function idlePio() {
  const [FIFO_STATUS, FIFO_DEBUG, ALL_SENT] = [0x4, 0x8, 0x0f000000];
  return new Registers({ [FIFO_STATUS]: () => ALL_SENT, [FIFO_DEBUG]: () => ALL_SENT });
}
