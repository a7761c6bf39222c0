// The Pico-LCD-1.3's panel: an ST7789 of 240x240 pixels on SPI1.

const SIDE = 240;
const [DATA_PIN, SELECT_PIN] = [8, 9];
const [COLUMNS, ROWS, PIXELS] = [0x2a, 0x2b, 0x2c];
const CLOCKS_A_BYTE = 9.5; // the controller idles for one and a half between bytes

export class Hat {
  #bytes = new Uint8Array(2 * SIDE * SIDE); // RGB565, high byte first
  #window = { [COLUMNS]: Buffer.alloc(4), [ROWS]: Buffer.alloc(4) };
  #command = 0;
  #count = 0; // of bytes since the command

  /** `onPixels` hears of each byte of pixels, and whether it changed any. */
  constructor(chip, onPixels) {
    this.onPixels = onPixels;
    const bus = chip.spi[1];
    const sent = chip.clock.createAlarm(() => bus.completeTransmit(0));
    const high = (pin) => (chip.sio.gpioValue >> pin) & 1;
    bus.onTransmit = (byte) => {
      if (!high(SELECT_PIN)) this.#receive(byte, high(DATA_PIN));
      sent.schedule((CLOCKS_A_BYTE * 1e9) / bus.clockFrequency);
    };
  }

  /** RGB565, low byte first. */
  picture() {
    return Buffer.from(this.#bytes).swap16();
  }

  #receive(byte, isData) {
    if (!isData) [this.#command, this.#count] = [byte, 0];
    else if (this.#command === PIXELS) this.#draw(byte);
    else if (this.#command in this.#window) this.#window[this.#command][this.#count++] = byte;
  }

  #draw(byte) {
    const left = this.#window[COLUMNS].readUInt16BE(0);
    const rowBytes = 2 * (this.#window[COLUMNS].readUInt16BE(2) - left + 1);
    const y = this.#window[ROWS].readUInt16BE(0) + Math.floor(this.#count / rowBytes);
    const place = 2 * (y * SIDE + left) + (this.#count++ % rowBytes);
    this.onPixels(this.#bytes[place] !== byte);
    this.#bytes[place] = byte;
  }
}
