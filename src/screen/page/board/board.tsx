import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { TEAMS } from "../../../engine/vocabulary.ts";
import type { Letters } from "../../../format/picture/board-model.ts";
import type { Theme } from "../../../format/picture/theme.ts";
import type { Scene } from "../show.ts";
import { releaseFocus } from "../toolbar.tsx";
import { Centre } from "./centre.tsx";
import { Fit } from "./fit.tsx";
import { Phrase } from "./phrase.tsx";
import { Scores } from "./scores.tsx";

const URGENT_SECONDS = 10;
const SKY_LANTERNS = 44;

export interface BoardProps {
  scene: Scene;
  theme: Theme;
  toolbar: VNode;
}

/** The letters that can be pressed, where the page has controls. */
interface Keypad {
  offered: string;
  onLetter(letter: string): void;
}

export function Board(
  props: BoardProps & { keypad?: Keypad; children?: ComponentChildren },
): VNode {
  const { scene, theme, toolbar, keypad, children } = props;
  const { frame, dueAt, isLive } = scene;
  const { title, hint, counter, tiles, lit, letters, note, narration, prompt, description } = frame;
  const [mode = "", stage] = title.split(" - ");
  const puzzle = `${title} ${hint} ${tiles.map((tile) => Number(tile === " ")).join("")}`;
  // Decided once for each puzzle, so that its lanterns stay where they are when it is solved.
  const hasNoLetters = useMemo(() => !letters && !note, [puzzle]) && !letters && !note;
  const isAlone = frame.pennants.length === 0 && !frame.isRanking;
  const classes = [
    "board",
    frame.state,
    keypad && "party",
    isAlone ? "no-scores" : hasNoLetters && "no-letters",
  ];

  return (
    <main class={classes.filter(Boolean).join(" ")}>
      {isLive && frame.effects?.sound === "win" && <Celebration />}
      <h1 class="title" aria-label={title || frame.words.name}>
        <Fit class="mode" text={mode} />
        {stage && <Fit class="stage" text={stage} />}
      </h1>
      <p class="hint">
        <Fit class="words" text={hint} />
      </p>
      <div class="badges">
        {counter && <p class="badge">{counter}</p>}
        {dueAt !== null && <Clock dueAt={dueAt} label={frame.words.timeLeft} />}
      </div>
      {toolbar}
      <Phrase key={puzzle} tiles={tiles} lit={lit} description={description} isLive={isLive} />
      <div class="letters">
        {letters && <Alphabet letters={letters} keypad={keypad} />}
        {note && <p class="note">{note}</p>}
      </div>
      <Centre scene={scene} theme={theme} />
      <div class={scene.spin ? "status spinning" : "status"} role="status">
        <Fit class="narration" text={narration} />
        {lit.length > 0 && <span class="spoken">{description}.</span>}
        <Fit class="prompt" text={prompt} />
      </div>
      <Scores scene={scene} />
      {frame.hostedBy && <p class="host">{frame.hostedBy}</p>}
      {children}
    </main>
  );
}

/** The letters left. One that has been called leaves a dot in its place. */
function Alphabet({ letters, keypad }: { letters: Letters; keypad: Keypad | undefined }): VNode {
  const { consonants, vowels, left } = letters;
  const key = (letter: string): VNode => {
    const kind = vowels.includes(letter) ? "letter vowel" : "letter";
    if (!left.includes(letter)) return <span key={letter} class={`${kind} called`} />;
    if (!keypad?.offered.includes(letter)) {
      return (
        <span key={letter} class={keypad?.offered ? `${kind} unwanted` : kind}>
          {letter}
        </span>
      );
    }
    const onClick = (event: MouseEvent): void => {
      releaseFocus(event);
      keypad.onLetter(letter);
    };
    return (
      <button key={letter} type="button" class={kind} onClick={onClick}>
        {letter}
      </button>
    );
  };
  return (
    <div class="alphabet" style={{ "--count": `${consonants.length + vowels.length}` }}>
      {[...consonants, ...vowels].map(key)}
    </div>
  );
}

function Clock({ dueAt, label }: { dueAt: number; label: string }): VNode {
  const secondsLeft = (): number => Math.max(0, Math.ceil((dueAt - performance.now()) / 1000));
  const [, setShown] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShown(secondsLeft()), 200);
    return () => clearInterval(timer);
  }, [dueAt]);

  const seconds = secondsLeft();
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const text = parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  return (
    <p
      class={seconds <= URGENT_SECONDS ? "badge clock urgent" : "badge clock"}
      role="timer"
      aria-label={label}
    >
      {text.replace(/^(00:)?0?/, "")}
    </p>
  );
}

/** Sky lanterns rise behind the board. Their places look random, but are the same each time. */
function Celebration(): VNode {
  const scatter = (index: number, step: number): string => `${(index * step) % 1}`;
  return (
    <div class="celebration" aria-hidden="true">
      {Array.from({ length: SKY_LANTERNS }, (_, index) => (
        <i
          key={index}
          class={TEAMS[index % TEAMS.length]}
          style={{
            "--across": scatter(index, 0.618),
            "--late": scatter(index, 0.293),
            "--near": scatter(index, 0.771),
          }}
        />
      ))}
    </div>
  );
}
