// Takes orders from pico.py: a line of JSON on standard input, and one in reply.

import { createInterface } from "node:readline";

import { CircuitPython } from "./circuitpython.mjs";
import { copyFiles } from "./drive.mjs";
import { flash, rom } from "./memory.mjs";
import { Pico } from "./pico.mjs";
import * as processor from "./processor.mjs";
import { Profile } from "./profile.mjs";

const STEP_MS = 20;
const LONGEST_MS = 20_000;
const IDLE_SHARE = 0.75; // of its time, that a program with nothing to do is asleep

const decode = (text) => Buffer.from(text, "base64");
const encode = (bytes) => Buffer.from(bytes).toString("base64");

let circuitPython;
let profile;
let pico;
let startMs;

/** A report tells of what follows. */
function begin() {
  startMs = pico.ms;
  pico.clearLog();
  profile.clear();
}

function asleepMs(lastMs) {
  const paths = Object.entries(profile.between(pico.ms - lastMs, pico.ms));
  return paths.reduce((sum, [path, { ms }]) => sum + (path.endsWith(";sleeping") ? ms : 0), 0);
}

const orders = {
  async meet({ bootRom, image }) {
    rom.set(bootRom);
    flash.fill(0xff).set(decode(image));
    circuitPython = await CircuitPython.meet();
    profile = new Profile(circuitPython, () => pico.ms);
    processor.watch(profile);
    return circuitPython.facts;
  },

  readFlash: () => encode(flash),

  writeFlash: ({ image }) => flash.set(decode(image)),

  async copy({ files }) {
    const decoded = Object.entries(files).map(([path, text]) => [path, decode(text)]);
    await copyFiles(flash.subarray(circuitPython.facts.driveAddress), Object.fromEntries(decoded));
  },

  /** Runs up to code.py's first line, and begins there. */
  switchOn(fitting) {
    pico = new Pico(fitting, () => profile.restart());
    begin();
    while ((startMs = profile.firstMs(/^;code\.py/)) === undefined) {
      if (pico.ms > LONGEST_MS) throw new Error("CircuitPython doesn't run code.py");
      pico.run(STEP_MS);
    }
  },

  press({ pin, heldMs }) {
    begin();
    pico.setButton(pin, true);
    pico.run(heldMs);
    pico.setButton(pin, false);
  },

  plugIn: () => pico.plugIn(),

  rest({ ms }) {
    begin();
    pico.run(ms);
  },

  /** Runs until the program has been idle for a time, and has sent no pixel. */
  settle({ quietMs }) {
    const fromMs = pico.ms;
    const quiet = () => pico.ms - Math.max(fromMs, pico.log.lastPixelMs) > quietMs;
    while (pico.ms < fromMs + LONGEST_MS) {
      pico.run(STEP_MS);
      if (quiet() && asleepMs(quietMs) > IDLE_SHARE * quietMs) return true;
    }
    return false;
  },

  /** Times count from the beginning. The profile ends at the last pixel. */
  report() {
    const { console, writes, firstChangeMs, lastPixelMs } = pico.log;
    return {
      console,
      firstMs: (firstChangeMs ?? startMs) - startMs,
      lastMs: (lastPixelMs ?? startMs) - startMs,
      profile: profile.between(startMs, lastPixelMs ?? startMs),
      collected: profile.firstMs(/;collecting$/) !== undefined,
      frames: profile.frames().map((frame) => frame.map((ms) => ms - startMs)),
      writes: writes.map((write) => ({ ...write, ms: write.ms - startMs })),
      leadMs: startMs,
      picture: encode(pico.panel.picture()),
    };
  },

  heap() {
    for (const endMs = pico.ms + LONGEST_MS; !processor.sleeping(); pico.run(0.1)) {
      if (pico.ms > endMs) throw new Error("the program never sleeps");
    }
    profile.paused = true;
    const heap = circuitPython.heap();
    profile.paused = false;
    return heap;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [order, given] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ answer: (await orders[order](given)) ?? null }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
