// Runs the firmware several times faster than rp2040js's own core, by decoding each straight run
// of instructions only once. rp2040js keeps the rare instructions and the interrupts.

import { CARRY, NEGATIVE, NONZERO, OVERFLOW } from "./arithmetic.mjs";
import * as memory from "./memory.mjs";
import { ALLOWANCE, CYCLES, FLASH, LINE_BITS, RAM, fetchLine, state } from "./memory.mjs";
import { LR, PC, SP, decode } from "./thumb.mjs";

const r = state;
const INTERRUPT_CYCLES = 15;
const NOWHERE = 0x3ff1; // an address that no code calls

// By address. The firmware never changes code that has run, even in RAM.
const blocks = new Array(3 << 20);
const placeOf = (address) => ((address >> 28) << 20) | ((address & 0x1fffff) >> 1);

let chip;
let core;
let asleep;
let watcher = { entries: new Map(), innermost: 0x7fffffff };

export function attach(newChip) {
  memory.attach(newChip);
  chip = newChip;
  core = chip.core;
  asleep = false;
}

/** Tell a `Profile` of each call to one of its `entries`, and when that returns. */
export function watch(profile) {
  watcher = profile;
  for (const address of profile.entries.keys()) blocks[placeOf(address)] = undefined;
}

export const sleeping = () => asleep;

export function runUntil(endNanos) {
  const { clock } = chip;
  while (clock.nanos < endNanos) {
    const nextNanos = Math.min(clock.nextAlarm?.nanos ?? endNanos, endNanos);
    // Even a masked interrupt ends a wait, which rp2040js gets wrong.
    asleep &&= !(core.pendingInterrupts & core.enabledInterrupts);
    if (asleep) {
      clock.tick(nextNanos - clock.nanos);
      continue;
    }
    if (core.interruptsUpdated && byRp2040js(takeInterrupt)) r[CYCLES] += INTERRUPT_CYCLES;
    memory.allowUntil(nextNanos);
    runBlocks();
    memory.catchUp();
  }
}

/** Call a C function of the firmware that takes no arguments. */
export function call(address) {
  [r[PC], r[LR], r[ALLOWANCE]] = [address, NOWHERE, 0];
  while (r[PC] !== NOWHERE) runBlocks();
  return r[0];
}

/** At least one, and on until the allowance is spent. */
function runBlocks() {
  do {
    const block = (blocks[placeOf(r[PC])] ??= decodeBlock(r[PC] & ~1));
    const { steps, end } = block;
    for (let line = block.firstLine; line <= block.lastLine; line++) fetchLine(line);
    r[PC] = end;
    for (let step = 0; step < steps.length; step++) steps[step]();
    r[CYCLES] += block.cycles;
    if (r[PC] & 1 && r[SP] >= watcher.innermost) watcher.leave();
    if (r[PC] < 0) byRp2040js(returnFromInterrupt);
  } while (r[CYCLES] < r[ALLOWANCE]);
}

function decodeBlock(start) {
  const steps = watcher.entries.has(start) ? [() => watcher.enter(start)] : [];
  let [end, cycles, branches] = [start, 0, false];
  while (!branches) {
    const bits = (chip.readUint16(end) << 16) | chip.readUint16(end + 2);
    const instruction = decode(end, bits) ?? leftToRp2040js(end);
    steps.push(instruction.execute);
    cycles += instruction.cycles;
    branches = instruction.branches;
    end += 2;
  }
  const lastLine = start >= FLASH && start < RAM ? (end - 1) >> LINE_BITS : -1;
  return { steps, end, cycles, firstLine: start >> LINE_BITS, lastLine };
}

const takeInterrupt = () => core.checkForInterrupts();
const returnFromInterrupt = () => core.BXWritePC(r[PC] >>> 0);
const executeInstruction = () => core.executeInstruction();

function leftToRp2040js(at) {
  function execute() {
    r[PC] = at;
    const cycles = byRp2040js(executeInstruction);
    r[CYCLES] += cycles;
    asleep ||= core.waiting;
    core.waiting = false;
  }
  return { execute, cycles: 0, branches: true };
}

/** Hand the flags to rp2040js for one action, after which an interrupt may be due. */
export function byRp2040js(action) {
  core.N = r[NEGATIVE] < 0;
  core.Z = r[NONZERO] === 0;
  core.C = r[CARRY] !== 0;
  core.V = r[OVERFLOW] < 0;
  const outcome = action();
  r[NEGATIVE] = core.N ? -1 : 0;
  r[NONZERO] = core.Z ? 0 : 1;
  r[CARRY] = core.C ? 1 : 0;
  r[OVERFLOW] = core.V ? -1 : 0;
  r[ALLOWANCE] = 0;
  return outcome;
}
