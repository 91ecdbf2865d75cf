// Acts out the server's frames one after another: first a spin, and then what came of it.
import { useEffect, useState } from "preact/hooks";
import type { Ring } from "../../format/picture/board-model.ts";
import { ANSWER_MS, type Frame, SPIN_MS } from "../protocol.ts";
import { follow } from "./connection.ts";
import { play, playSpin } from "./sounds.ts";

/** Long enough to read what the wheel stopped on. */
const RESULT_MS = 500;
/** A page with more moves than this still to act out jumps to the latest. */
const MOST_WAITING = 2;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** What is on the screen, which is a little behind the game while a move is acted out. */
export interface Scene {
  frame: Frame;
  /** When the clock runs out, by `performance.now()`. */
  dueAt: number | null;
  /** What has changed was a move, and is not just the page catching up. */
  isLive: boolean;
  /** The wheel as it will come to rest, while it is spinning. */
  spin: Ring | null;
  /** The frame is already out of date. */
  isActing: boolean;
}

export function useShow(): { scene: Scene | null; isConnected: boolean } {
  const [scene, setScene] = useState<Scene | null>(null);
  const [isConnected, setConnected] = useState(true);
  useEffect(() => {
    const show = new Show(setScene);
    follow((frame) => show.add(frame), setConnected);
  }, []);
  return { scene, isConnected };
}

class Show {
  readonly #onScene: (scene: Scene) => void;
  #waiting: Scene[] = [];
  #shown: Scene | undefined;
  #latestId = "";
  #isPlaying = false;

  constructor(onScene: (scene: Scene) => void) {
    this.#onScene = onScene;
  }

  add(frame: Frame): void {
    const isLive = frame.effects !== null && frame.id !== this.#latestId;
    const dueAt = frame.msLeft === null ? null : performance.now() + frame.msLeft;
    const scene = { frame, dueAt, isLive, spin: null, isActing: false };
    this.#latestId = frame.id;
    const isFarBehind = this.#waiting.filter((it) => it.isLive).length >= MOST_WAITING;
    this.#waiting = isLive && isFarBehind ? [scene] : [...this.#waiting, scene];
    if (!this.#isPlaying) void this.#playAll();
  }

  async #playAll(): Promise<void> {
    this.#isPlaying = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) {
      await this.#play(next);
    }
    this.#isPlaying = false;
  }

  async #play(scene: Scene): Promise<void> {
    const effects = scene.isLive ? scene.frame.effects : null;
    const before = this.#shown;
    if (!effects || !before) return this.#show(scene);

    const acting = { ...before, dueAt: null, isLive: true, isActing: true };
    const spin = reducedMotion.matches ? null : effects.spin;
    if (spin) {
      playSpin();
      this.#show({ ...acting, spin });
      await sleep(SPIN_MS);
    }
    if (effects.answer) {
      const { narration } = scene.frame;
      const frame = { ...before.frame, tiles: effects.answer, lit: [], narration, prompt: "" };
      if (effects.sound) play(effects.sound);
      this.#show({ ...acting, frame });
      await sleep(ANSWER_MS);
    } else if (effects.sound) play(effects.sound);
    this.#show(scene);
    if (spin) await sleep(RESULT_MS);
  }

  #show(scene: Scene): void {
    // The same frame again, as a heartbeat is, must not cut short what the first one began.
    const isRepeat = this.#shown?.frame.id === scene.frame.id && !scene.isLive;
    const { effects } = (isRepeat && this.#shown ? this.#shown : scene).frame;
    const isLive = isRepeat ? this.#shown?.isLive === true : scene.isLive;
    this.#shown = { ...scene, isLive, frame: { ...scene.frame, effects } };
    this.#onScene(this.#shown);
  }
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
