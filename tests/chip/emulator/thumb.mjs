// The Cortex-M0+'s common instructions, with the cycles that each takes. rp2040js does the rest.

import { CARRY, add, holds, shiftLeft, shiftRight, shiftSigned } from "./arithmetic.mjs";
import { subtract, test } from "./arithmetic.mjs";
import { CYCLES, load16, load32, load8, state, store16, store32, store8 } from "./memory.mjs";

const r = state;
export const [SP, LR, PC] = [13, 14, 15];

const signed = (value, bits) => (value << (32 - bits)) >> (32 - bits);
const literal = (at, words) => ((at + 4) & ~3) + 4 * words;
const offset = (n, bytes) => (r[n] + bytes) | 0;

// A list of registers is a mask. Each in it takes a cycle. Both return the address after the last.

function loadList(address, list) {
  for (; list; list &= list - 1, address += 4, r[CYCLES]++) r[lowest(list)] = load32(address);
  return address;
}

function storeList(address, list) {
  for (; list; list &= list - 1, address += 4, r[CYCLES]++) store32(address, r[lowest(list)]);
  return address;
}

const lowest = (list) => 31 - Math.clz32(list & -list);
const bytesOf = (list) => (list ? 4 + bytesOf(list & (list - 1)) : 0);

function push(list) {
  const bytes = bytesOf(list);
  return () => storeList((r[SP] -= bytes), list);
}

function jumpIf(condition, target) {
  if (!holds(condition)) return;
  r[PC] = target;
  r[CYCLES]++;
}

function call(target, returnAddress) {
  r[LR] = returnAddress | 1;
  r[PC] = target;
}

/** Where the BL at an address leads, given its 32 bits. */
export function callTarget(at, bits) {
  const sign = (bits >> 26) & 1;
  const upper = (sign << 2) | ((((bits >> 12) & 2) | ((bits >> 11) & 1)) ^ (sign ? 0 : 3));
  return at + 4 + 2 * signed((upper << 21) | (((bits >> 16) & 0x3ff) << 11) | (bits & 0x7ff), 24);
}

// Each row has a pattern, the cycles, and what makes the instruction's function from its fields.
// The pattern's letters name those, as in the ARMv6-M manual. The first row that fits is taken.

const BRANCHES = [
  ["1101 111x xxxxxxxx"], // not branches
  ["1101 cccc iiiiiiii", 1, ({ c, i, at }) => () => jumpIf(c, at + 4 + 2 * signed(i, 8))],
  ["11100 iiiiiiiiiii", 2, ({ i, at }) => () => (r[PC] = at + 4 + 2 * signed(i, 11))],
  ["11110 xxxxxxxxxxx 11x1", 3, ({ bits, at }) => () => call(callTarget(at, bits), at + 4)], // BL
  ["010001xx x 1111 xxx"], // those that read the program counter
  ["01000111 1 mmmm 000", 2, ({ m, at }) => () => call(r[m], at + 2)], // BLX
  ["01000111 0 mmmm 000", 2, ({ m }) => () => (r[PC] = r[m])], // BX
  ["01000110 1 mmmm 111", 2, ({ m }) => () => (r[PC] = r[m])], // MOV
  ["0100010x 1 xxxx 111"], // as do these
  ["1011110 1 llllllll", 2, ({ l }) => () => (r[SP] = loadList(r[SP], l | (1 << PC)))], // POP
];

const OTHERS = [
  ["00000 iiiii mmm ddd", 1, ({ d, m, i }) => () => (r[d] = shiftLeft(r[m], i))],
  ["00001 iiiii mmm ddd", 1, ({ d, m, i }) => () => (r[d] = shiftRight(r[m], i || 32))],
  ["00010 iiiii mmm ddd", 1, ({ d, m, i }) => () => (r[d] = shiftSigned(r[m], i || 32))],
  ["0001100 mmm nnn ddd", 1, ({ d, n, m }) => () => (r[d] = add(r[n], r[m]))],
  ["0001101 mmm nnn ddd", 1, ({ d, n, m }) => () => (r[d] = subtract(r[n], r[m]))],
  ["0001110 iii nnn ddd", 1, ({ d, n, i }) => () => (r[d] = add(r[n], i))],
  ["0001111 iii nnn ddd", 1, ({ d, n, i }) => () => (r[d] = subtract(r[n], i))],
  ["00100 ddd iiiiiiii", 1, ({ d, i }) => () => (r[d] = test(i))],
  ["00101 nnn iiiiiiii", 1, ({ n, i }) => () => subtract(r[n], i)],
  ["00110 ddd iiiiiiii", 1, ({ d, i }) => () => (r[d] = add(r[d], i))],
  ["00111 ddd iiiiiiii", 1, ({ d, i }) => () => (r[d] = subtract(r[d], i))],

  ["010000 0000 mmm ddd", 1, ({ d, m }) => () => (r[d] = test(r[d] & r[m]))],
  ["010000 0001 mmm ddd", 1, ({ d, m }) => () => (r[d] = test(r[d] ^ r[m]))],
  ["010000 0010 mmm ddd", 1, ({ d, m }) => () => (r[d] = shiftLeft(r[d], r[m] & 0xff))],
  ["010000 0011 mmm ddd", 1, ({ d, m }) => () => (r[d] = shiftRight(r[d], r[m] & 0xff))],
  ["010000 0100 mmm ddd", 1, ({ d, m }) => () => (r[d] = shiftSigned(r[d], r[m] & 0xff))],
  ["010000 0101 mmm ddd", 1, ({ d, m }) => () => (r[d] = add(r[d], r[m], r[CARRY]))],
  ["010000 0110 mmm ddd", 1, ({ d, m }) => () => (r[d] = subtract(r[d], r[m], r[CARRY]))],
  ["010000 1000 mmm nnn", 1, ({ n, m }) => () => test(r[n] & r[m])],
  ["010000 1001 nnn ddd", 1, ({ d, n }) => () => (r[d] = subtract(0, r[n]))],
  ["010000 1010 mmm nnn", 1, ({ n, m }) => () => subtract(r[n], r[m])],
  ["010000 1011 mmm nnn", 1, ({ n, m }) => () => add(r[n], r[m])],
  ["010000 1100 mmm ddd", 1, ({ d, m }) => () => (r[d] = test(r[d] | r[m]))],
  ["010000 1101 mmm ddd", 1, ({ d, m }) => () => (r[d] = test(Math.imul(r[d], r[m])))],
  ["010000 1110 mmm ddd", 1, ({ d, m }) => () => (r[d] = test(r[d] & ~r[m]))],
  ["010000 1111 mmm ddd", 1, ({ d, m }) => () => (r[d] = test(~r[m]))],
  ["10110010 00 mmm ddd", 1, ({ d, m }) => () => (r[d] = signed(r[m], 16))],
  ["10110010 01 mmm ddd", 1, ({ d, m }) => () => (r[d] = signed(r[m], 8))],
  ["10110010 10 mmm ddd", 1, ({ d, m }) => () => (r[d] = r[m] & 0xffff)],
  ["10110010 11 mmm ddd", 1, ({ d, m }) => () => (r[d] = r[m] & 0xff)],

  ["01000100 d mmmm ddd", 1, ({ d, m }) => () => (r[d] = offset(d, r[m]))],
  ["01000101 n mmmm nnn", 1, ({ n, m }) => () => subtract(r[n], r[m])],
  ["01000110 d mmmm ddd", 1, ({ d, m }) => () => (r[d] = r[m])],
  ["10100 ddd iiiiiiii", 1, ({ d, i, at }) => () => (r[d] = literal(at, i))],
  ["10101 ddd iiiiiiii", 1, ({ d, i }) => () => (r[d] = offset(SP, 4 * i))],
  ["10110000 0 iiiiiii", 1, ({ i }) => () => (r[SP] += 4 * i)],
  ["10110000 1 iiiiiii", 1, ({ i }) => () => (r[SP] -= 4 * i)],

  ["01001 ttt iiiiiiii", 2, ({ t, i, at }) => () => (r[t] = load32(literal(at, i)))],
  ["0101000 mmm nnn ttt", 2, ({ t, n, m }) => () => store32(offset(n, r[m]), r[t])],
  ["0101001 mmm nnn ttt", 2, ({ t, n, m }) => () => store16(offset(n, r[m]), r[t])],
  ["0101010 mmm nnn ttt", 2, ({ t, n, m }) => () => store8(offset(n, r[m]), r[t])],
  ["0101011 mmm nnn ttt", 2, ({ t, n, m }) => () => (r[t] = signed(load8(offset(n, r[m])), 8))],
  ["0101100 mmm nnn ttt", 2, ({ t, n, m }) => () => (r[t] = load32(offset(n, r[m])))],
  ["0101101 mmm nnn ttt", 2, ({ t, n, m }) => () => (r[t] = load16(offset(n, r[m])))],
  ["0101110 mmm nnn ttt", 2, ({ t, n, m }) => () => (r[t] = load8(offset(n, r[m])))],
  ["0101111 mmm nnn ttt", 2, ({ t, n, m }) => () => (r[t] = signed(load16(offset(n, r[m])), 16))],
  ["01100 iiiii nnn ttt", 2, ({ t, n, i }) => () => store32(offset(n, 4 * i), r[t])],
  ["01101 iiiii nnn ttt", 2, ({ t, n, i }) => () => (r[t] = load32(offset(n, 4 * i)))],
  ["01110 iiiii nnn ttt", 2, ({ t, n, i }) => () => store8(offset(n, i), r[t])],
  ["01111 iiiii nnn ttt", 2, ({ t, n, i }) => () => (r[t] = load8(offset(n, i)))],
  ["10000 iiiii nnn ttt", 2, ({ t, n, i }) => () => store16(offset(n, 2 * i), r[t])],
  ["10001 iiiii nnn ttt", 2, ({ t, n, i }) => () => (r[t] = load16(offset(n, 2 * i)))],
  ["10010 ttt iiiiiiii", 2, ({ t, i }) => () => store32(offset(SP, 4 * i), r[t])],
  ["10011 ttt iiiiiiii", 2, ({ t, i }) => () => (r[t] = load32(offset(SP, 4 * i)))],

  ["1011010 m llllllll", 1, ({ m, l }) => push(l | (m << LR))],
  ["1011110 0 llllllll", 1, ({ l }) => () => (r[SP] = loadList(r[SP], l))],
  ["11000 nnn llllllll", 1, ({ n, l }) => () => (r[n] = storeList(r[n], l))],
  ["11001 nnn llllllll", 1, ({ n, l }) => () => {
    const end = loadList(r[n], l);
    if (!((l >> n) & 1)) r[n] = end;
  }],
];

const ROWS = [...BRANCHES, ...OTHERS].map(([pattern, cycles, make], place) => {
  const letters = pattern.replaceAll(" ", "").padEnd(32, "x");
  const mask = parseInt(letters.replace(/./g, (letter) => Number(letter <= "1")), 2) | 0;
  const value = parseInt(letters.replace(/[a-z]/g, "0"), 2) | 0;
  return { letters, mask, value, cycles, make, branches: place < BRANCHES.length };
});

/** The instruction at an address, or null. `bits` has its first halfword on top of the next. */
export function decode(at, bits) {
  const row = ROWS.find(({ mask, value }) => (bits & mask) === value);
  if (!row?.make) return null;
  const fields = { at, bits };
  for (let place = 0; place < 16; place++) {
    const letter = row.letters[place];
    if (letter > "1") fields[letter] = 2 * (fields[letter] ?? 0) + ((bits >> (31 - place)) & 1);
  }
  return { execute: row.make(fields), cycles: row.cycles, branches: row.branches };
}
