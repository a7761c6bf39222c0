// The operations that set the processor's flags. Each returns its result.

import { state } from "./memory.mjs";

const r = state;

// Places in the state. A flag is kept as the last value that set it: N and V are its sign.
export const [NEGATIVE, NONZERO, CARRY, OVERFLOW] = [16, 17, 18, 19];

export function test(value) {
  return (r[NEGATIVE] = r[NONZERO] = value);
}

export function add(first, second, carry = 0) {
  const result = (first + second + carry) | 0;
  r[CARRY] = ((first & second) | ((first | second) & ~result)) >>> 31;
  r[OVERFLOW] = (first ^ result) & (second ^ result);
  return test(result);
}

export function subtract(first, second, carry = 1) {
  return add(first, ~second, carry);
}

// In a shift, the last bit to fall out is the carry.

export function shiftLeft(value, count) {
  if (count === 0) return test(value);
  const almost = count > 32 ? 0 : value << (count - 1);
  r[CARRY] = almost >>> 31;
  return test(almost << 1);
}

export function shiftRight(value, count) {
  if (count === 0) return test(value);
  const almost = count > 32 ? 0 : (value >>> (count - 1)) | 0;
  r[CARRY] = almost & 1;
  return test(almost >>> 1);
}

export function shiftSigned(value, count) {
  if (count === 0) return test(value);
  const almost = value >> Math.min(count - 1, 31);
  r[CARRY] = almost & 1;
  return test(almost >> 1);
}

/** Whether the flags meet a branch's condition. Each odd one is the opposite of the one before. */
export function holds(condition) {
  return evenHolds(condition & ~1) !== ((condition & 1) === 1);
}

function evenHolds(condition) {
  switch (condition) {
    case 0: // equal
      return r[NONZERO] === 0;
    case 2: // higher or the same
      return r[CARRY] !== 0;
    case 4: // minus
      return r[NEGATIVE] < 0;
    case 6: // overflow
      return r[OVERFLOW] < 0;
    case 8: // higher
      return r[CARRY] !== 0 && r[NONZERO] !== 0;
    case 10: // greater or equal
      return (r[NEGATIVE] ^ r[OVERFLOW]) >= 0;
    default: // greater
      return (r[NEGATIVE] ^ r[OVERFLOW]) >= 0 && r[NONZERO] !== 0;
  }
}
