// A Pico with a panel and buttons, and a log of what it does.

import { RP2040, USBCDC } from "rp2040js";

import { fitFlashChip } from "./flash_chip.mjs";
import { Hat } from "./hat.mjs";
import { RAM, flash, nanos, ram } from "./memory.mjs";
import { Oled } from "./oled.mjs";
import * as processor from "./processor.mjs";
import { fitRegisters } from "./registers.mjs";

const PANELS = { oled: Oled, hat: Hat };
const WATCHDOG = 0x40058;
const SECOND_STAGE_BYTES = 256;
const USB_RECOVERY_NANOS = 20e6; // a computer waits after a reset, as CircuitPython 9.0 needs
const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

export class Pico {
  #startMs = 0; // of the chip's clock, which begins again at a reset

  /** Switches on. `buttons` has the numbers of their pins, and `computer` says if one is there. */
  constructor({ panel, buttons = [], computer = true }, onReset = () => {}) {
    Object.assign(this, { fitted: PANELS[panel], buttons, computer, onReset });
    this.clearLog();
    this.#reset();
  }

  get ms() {
    return this.#startMs + nanos() / 1e6;
  }

  clearLog() {
    this.log = { console: "", writes: [], firstChangeMs: null, lastPixelMs: null };
  }

  run(ms) {
    processor.runUntil(this.chip.clock.nanos + ms * 1e6);
    if (this.resetting) {
      this.#startMs = this.ms;
      this.#reset();
    }
  }

  setButton(pin, down) {
    this.chip.gpio[pin].setInputValue(!down);
  }

  /** The computer opens the serial console. It never mounts the drive. */
  plugIn() {
    this.computer = true;
    const usb = this.chip.usbCtrl;
    const serial = new USBCDC(usb);
    serial.onSerialData = (bytes) => (this.log.console += Buffer.from(bytes).toString("latin1"));
    const recovered = this.chip.clock.createAlarm(usb.onResetReceived);
    usb.onResetReceived = () => recovered.schedule(USB_RECOVERY_NANOS);
    if (usb.mainCtrl) usb.resetDevice(); // it is already waiting for a computer
  }

  #reset() {
    const chip = (this.chip = new RP2040());
    chip.logger = SILENT;
    chip.onBreak = () => {
      throw new Error("the firmware stopped at a breakpoint");
    };
    this.resetting = false;
    chip.peripherals[WATCHDOG].onWatchdogTrigger = () => (this.resetting = true);
    processor.attach(chip);
    fitRegisters(chip);
    fitFlashChip(chip, (write) => this.log.writes.push({ ms: this.ms, ...write }));
    this.panel = this.fitted && new this.fitted(chip, (changed) => this.#notePixels(changed));
    for (const pin of this.buttons) this.setButton(pin, false);
    if (this.computer) this.plugIn();

    // As the boot ROM does, run the flash's first bytes from the top of RAM.
    const top = ram.length - SECOND_STAGE_BYTES;
    ram.set(flash.subarray(0, SECOND_STAGE_BYTES), top);
    chip.core.SP = chip.core.PC = RAM + top;
    this.onReset();
  }

  #notePixels(changed) {
    this.log.lastPixelMs = this.ms;
    if (changed) this.log.firstChangeMs ??= this.ms;
  }
}
