// A few short tunes, played on oscillators.
import { type Sound, SPIN_MS } from "../protocol.ts";

/** A note in semitones above middle C, and when it begins and how long it lasts, in seconds. */
type Note = [pitch: number, at: number, length: number];

const MIDDLE_C_HZ = 261.63;
const VOLUME = 0.16;
const PENTATONIC = [0, 2, 4, 7, 9];
const SPIN_TICKS = 22;

// biome-ignore format: a tune reads best on one line
const TUNES: Readonly<Record<Sound, Note[]>> = {
  miss: [[-5, 0, 0.18], [-9, 0.14, 0.35]],
  loss: [[2, 0, 0.2], [-2, 0.15, 0.2], [-6, 0.3, 0.2], [-13, 0.45, 0.6]],
  buzz: [[14, 0, 0.1], [21, 0.07, 0.3]],
  solve: [[7, 0, 0.2], [12, 0.1, 0.2], [14, 0.2, 0.2], [21, 0.3, 0.25], [19, 0.45, 0.8]],
  win: [[4, 0, 0.25], [9, 0.15, 0.25], [7, 0.3, 0.25], [14, 0.45, 0.4], [12, 0.75, 0.25], [19, 0.9, 0.25], [24, 1.1, 1.4], [16, 1.1, 1.4], [0, 1.1, 1.4]],
};

let context: AudioContext | undefined;
let isMuted = false;

/** A browser lets a page make sound only once someone has touched it. Streaming software need not. */
export function startSound(): void {
  context ??= new AudioContext();
  void context.resume();
}

export function setMuted(muted: boolean): void {
  isMuted = muted;
}

export function play(sound: Sound): void {
  playNotes(TUNES[sound]);
}

/** Ticks that slow down with the ring. */
export function playSpin(): void {
  playNotes(
    Array.from({ length: SPIN_TICKS }, (_, tick) => {
      const share = 1 - (1 - (tick + 0.5) / SPIN_TICKS) ** 0.4;
      return [tick % 2 === 0 ? 24 : 21, (share * SPIN_MS) / 1000, 0.04];
    }),
  );
}

/** Each lantern of a move rings a step higher than the last. */
export function playLantern(order: number, afterMs: number): void {
  const step = order % (2 * PENTATONIC.length);
  const pitch = 12 * (1 + Math.floor(step / PENTATONIC.length)) + (PENTATONIC[step % 5] ?? 0);
  playNotes([[pitch, afterMs / 1000, 0.5]]);
}

function playNotes(notes: readonly Note[]): void {
  if (isMuted || context?.state !== "running") return;
  for (const [pitch, at, length] of notes) {
    const start = context.currentTime + at;
    const frequency = MIDDLE_C_HZ * 2 ** (pitch / 12);
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
