// Runs every instruction that thumb.mjs knows, from random states, there and in rp2040js's own
// core. Prints how many were compared, and each that left another state.

import { RP2040 } from "rp2040js";

import { RAM, ram, state } from "./memory.mjs";
import { attach, byRp2040js } from "./processor.mjs";
import { PC, SP, decode } from "./thumb.mjs";

const AT = RAM + 0x100;
const DATA_BYTES = 0x800; // all that an instruction can reach from the addresses below
const TELLING = [0, 1, 31, 32, 33, 255, 256, -1, 0x7fffffff, -0x80000000];
const STRIDE = 3; // through the opcodes, which leaves every value of every field

let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0);
const below = (count) => (random() >>> 8) % count;

const chip = new RP2040();
chip.logger = { warn() {}, error() {} };
attach(chip);
const data = ram.subarray(0, DATA_BYTES);

/** rp2040js departs from the manual in the first two. The last has no address in RAM. */
function comparable(opcode) {
  const callsLinkRegister = opcode === 0x47f0;
  const storesItsBase = opcode >> 11 === 0b11000 && (opcode >> ((opcode >> 8) & 7)) & 1;
  const addsToItself = opcode >> 12 === 0x5 && ((opcode >> 6) & 7) === ((opcode >> 3) & 7);
  return !(callsLinkRegister || storesItsBase || addsToItself);
}

function randomState(opcode) {
  const reachesMemory = (opcode >= 0x5000 && opcode < 0xa000) || opcode >> 12 === 0xc;
  const values = state.map(() => (below(2) ? random() : TELLING[below(TELLING.length)]));
  if (reachesMemory) values.forEach((_, number) => (values[number] = RAM + 4 * below(64)));
  if (opcode >> 12 === 0x5) values[(opcode >> 6) & 7] = 4 * below(64); // an offset
  values.set([RAM + 0x200, values[14], AT], SP);
  values.set([random(), below(2), below(2), random()], PC + 1);
  return values;
}

function outcome(before, memory, action) {
  state.set(before);
  data.set(memory);
  action();
  byRp2040js(() => {}); // which gives each flag one form
  state[PC] &= ~1;
  state[SP] &= ~3;
  return state.subarray(0, 20).join() + Buffer.from(data).toString("latin1");
}

const differing = [];
let compared = 0;
const memory = Buffer.from(data.map(() => below(256)));
for (let opcode = 0; opcode < 0x10000; opcode += opcode >> 10 === 0x10 ? 1 : STRIDE) {
  const second = 0xd000 | (below(2) << 13) | below(0x1000);
  const instruction = decode(AT, (opcode << 16) | second);
  if (!instruction || !comparable(opcode)) continue;
  memory.writeUInt32LE((opcode | (second << 16)) >>> 0, AT - RAM);
  const before = randomState(opcode);
  const ours = outcome(before, memory, () => {
    state[PC] += 2;
    instruction.execute();
  });
  const theirs = outcome(before, memory, () => byRp2040js(() => chip.core.executeInstruction()));
  compared++;
  if (ours !== theirs) differing.push(opcode.toString(16));
}
console.log(JSON.stringify({ compared, differing }));
