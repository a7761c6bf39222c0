// The Pico's W25Q16JV, behind the serial interface that erases and programs it.

import { MISS_CYCLES, flash, stall, state } from "./memory.mjs";
import { Registers } from "./registers.mjs";

const SSI = 0x18000;
const [ENABLE, DIVIDER, RECEIVED_COUNT, STATUS, DATA] = [0x08, 0x14, 0x24, 0x28, 0x60];
const [READY_TO_SEND, HAS_RECEIVED] = [0b0110, 0b1000];
const QSPI_PINS = 0x40018;
const SELECT_CONTROL = 0x0c;
const [OVERRIDE, FORCED_LOW] = [0x300, 0x200];
const PAD_INPUT_ENABLE = 0x40;

const [PROGRAM, ERASE] = [0x02, 0x20];
const [READ_STATUS_2, READ_SERIAL_NUMBER, READ_ID] = [0x35, 0x4b, 0x9f];
const ID = [0xef, 0x40, 0x15];
const SERIAL_NUMBER_START = 6; // so that its bytes count from 0, as in the simulator
const QUAD_ENABLED = 2;
const SECTOR_BYTES = 4096;
// The data sheet's typical times.
const ERASE_NANOS = 45e6;
const PROGRAM_NANOS = 0.4e6;
// A cache line on four wires: the address, the mode, a wait and 8 bytes.
const CLOCKS_A_LINE = 6 + 2 + 4 + 16;

/** `onWrite` is given each erase, and each program with its `bytes`. */
export function fitFlashChip(chip, onWrite) {
  let command = [];
  let answers = [];
  let held = false; // whether software holds the chip selected; if not, a read ends the command

  function answer() {
    if (command[0] === READ_STATUS_2) return QUAD_ENABLED;
    if (command[0] === READ_SERIAL_NUMBER) return command.length - SERIAL_NUMBER_START;
    return command[0] === READ_ID ? (ID[command.length - 2] ?? 0) : 0;
  }

  function carryOut([kind, high, middle, low, ...bytes]) {
    const address = (high << 16) | (middle << 8) | low;
    if (kind === ERASE) flash.fill(0xff, address, address + SECTOR_BYTES);
    else if (kind === PROGRAM) bytes.forEach((byte, place) => (flash[address + place] &= byte));
    else return;
    onWrite({ address, bytes: kind === PROGRAM ? bytes : null });
    stall(kind === ERASE ? ERASE_NANOS : PROGRAM_NANOS); // the processor could only wait for it
  }

  function send(byte) {
    command.push(byte & 0xff);
    answers.push(answer());
  }

  function receive() {
    if (!held && answers.length <= 1) command = [];
    return answers.shift() ?? 0;
  }

  function enable() {
    answers = [];
    if (!held) command = [];
    state[MISS_CYCLES] = CLOCKS_A_LINE * (ssi.held[DIVIDER] ?? 0);
  }

  function select(control) {
    const wasHeld = held;
    held = (control & OVERRIDE) === FORCED_LOW;
    if (held === wasHeld) return;
    if (wasHeld) carryOut(command);
    command = [];
    answers = [];
  }

  const ssi = new Registers(
    {
      [RECEIVED_COUNT]: () => answers.length,
      [STATUS]: () => READY_TO_SEND | (answers.length ? HAS_RECEIVED : 0),
      [DATA]: receive,
    },
    { [ENABLE]: enable, [DATA]: send },
  );
  chip.peripherals[SSI] = ssi;
  chip.peripherals[QSPI_PINS] = new Registers({}, { [SELECT_CONTROL]: select });

  // The BOOTSEL button shares the select line, and isn't pressed.
  chip.qspi[1].padValue |= PAD_INPUT_ENABLE;
  chip.qspi[1].setInputValue(true);
}
