// An SSD1306 of 128x64 pixels on I2C0, wired as docs/pico-handheld.md has it.

import { GPIOPinState } from "rp2040js";

const [WIDTH, HEIGHT] = [128, 64];
const [SDA, SCL] = [4, 5];
const ADDRESS = 0x3c;
const [JUST_ONE, IS_DATA] = [0x80, 0x40]; // in a control byte
const [COLUMNS, PAGES] = [0x21, 0x22];
const WITH_AN_ARGUMENT = [0x20, 0x81, 0x8d, 0xa8, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];
const CLOCK_OVERHEAD = 8; // cycles that the controller adds to each bit

export class Oled {
  #pages = new Uint8Array((WIDTH * HEIGHT) / 8);
  #window = { [COLUMNS]: [0, WIDTH - 1], [PAGES]: [0, HEIGHT / 8 - 1] };
  #written = 0; // in that window
  #command = [];
  #control = null;

  /** `onPixels` hears of each byte of pixels, and whether it changed any. */
  constructor(chip, onPixels) {
    this.onPixels = onPixels;
    const bus = chip.i2c[0];
    let finish;
    const alarm = chip.clock.createAlarm(() => finish());
    function after(bits, action) {
      const cycles = bus.sclLowPeriod + bus.sclHighPeriod + bus.spikelen + CLOCK_OVERHEAD;
      finish = action;
      alarm.schedule((bits * cycles * 1e9) / chip.clkSys);
    }
    bus.onConnect = (address) => {
      this.#control = null;
      after(10, () => bus.completeConnect(address === ADDRESS));
    };
    bus.onWriteByte = (byte) => {
      this.#receive(byte);
      after(9, () => bus.completeWrite(true));
    };
    bus.onStop = () => after(1, () => bus.completeStop());
    answerScans(chip.gpio[SDA], chip.gpio[SCL]);
  }

  /** RGB565, row by row. */
  picture() {
    return Uint8Array.from({ length: 2 * WIDTH * HEIGHT }, (_, place) => {
      const pixel = place >> 1;
      const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
      return ((this.#pages[(y >> 3) * WIDTH + x] >> (y & 7)) & 1) * 255;
    });
  }

  #receive(byte) {
    const control = this.#control;
    if (control === null) {
      this.#control = byte;
      return;
    }
    if (control & JUST_ONE) this.#control = null;
    if (control & IS_DATA) this.#draw(byte);
    else this.#obey(byte);
  }

  #obey(byte) {
    this.#command.push(byte);
    const [kind, ...given] = this.#command;
    const bounds = kind in this.#window;
    if (given.length < (bounds ? 2 : Number(WITH_AN_ARGUMENT.includes(kind)))) return;
    if (bounds) this.#window[kind] = given;
    this.#command = [];
    this.#written = 0;
  }

  #draw(byte) {
    const [left, right] = this.#window[COLUMNS];
    const width = right - left + 1;
    const page = this.#window[PAGES][0] + Math.floor(this.#written / width);
    const place = page * WIDTH + left + (this.#written++ % width);
    this.onPixels(this.#pages[place] !== byte);
    this.#pages[place] = byte;
  }
}

/** CircuitPython looks for a device by working the two lines itself. Both have pull-ups. */
function answerScans(sda, scl) {
  let [data, clock] = [true, true];
  let bits = ""; // since the start condition
  let acknowledging = false;
  function follow() {
    const [newData, newClock] = [sda, scl].map((pin) => pin.value !== GPIOPinState.Low);
    if (clock && newClock && data && !newData) bits = "";
    if (!clock && newClock) bits += Number(newData);
    if (clock && !newClock) acknowledging = bits.length === 8 && parseInt(bits, 2) >> 1 === ADDRESS;
    [data, clock] = [newData, newClock];
    sda.setInputValue(data && !acknowledging);
    scl.setInputValue(clock);
  }
  sda.addListener(follow);
  scl.addListener(follow);
  follow();
}
