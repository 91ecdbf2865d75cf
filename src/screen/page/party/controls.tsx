// The board with its controls, which work by touch, mouse or keyboard.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Control, Controls, Press } from "../../protocol.ts";
import { Board, type BoardProps } from "../board/board.tsx";
import { releaseFocus } from "../toolbar.tsx";
import { ask, isRefusal } from "./api.ts";

const PROBLEM_MS = 5000;
const KEY_SIGNS: Readonly<Record<string, string>> = {
  Enter: "↵",
  Escape: "Esc",
  ArrowUp: "↑",
  ArrowDown: "↓",
  " ": "␣",
};

/** Presses are sent one at a time, so that quickly typed letters arrive in order. */
let sending: Promise<unknown> = Promise.resolve();

interface Props extends BoardProps {
  controls: Controls;
  onNewGame(): void;
}

export function PartyBoard({ controls, onNewGame, ...board }: Props): VNode {
  const { frame, isActing } = board.scene;
  const { words } = controls;
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  /** The frame on which Solve was pressed. */
  const [solvingOn, setSolvingOn] = useState("");
  const [isQuitting, setQuitting] = useState(false);
  const isAnswering = !isQuitting && (controls.wantsAnswer || solvingOn === frame.id);
  const letters = isActing || isQuitting ? "" : controls.letters;

  const send = (control: string, text?: string): void => {
    const press: Press = { frameId: frame.id, control, text };
    sending = sending.then(async () => {
      const answer = await ask("press", { language: frame.language }, JSON.stringify(press));
      setProblem(isRefusal(answer) ? answer.problem : "");
    });
  };
  const use = (id: string): void => {
    setQuitting(id === "quit");
    if (id === "newGame") onNewGame();
    else if (id === "solve" || id === "cancel") setSolvingOn(id === "solve" ? frame.id : "");
    else if (id === "check") send("solve", input.current?.value);
    else if (id === "confirm") send("quit");
    else if (id !== "quit") send(id);
  };

  const cancel = { id: "cancel", label: words.back, key: "Escape" };
  let moves = controls.moves.map((move) => (isActing ? { ...move, isDisabled: true } : move));
  if (isQuitting) {
    moves = [{ id: "confirm", label: words.quit, key: "Enter", hue: "coral" }, cancel];
  } else if (isAnswering) {
    moves = [
      { id: "check", label: words.check, key: "Enter" },
      { id: "right", label: words.right, key: "ArrowUp", hue: "teal" },
      { id: "wrong", label: words.wrong, key: "ArrowDown", hue: "coral" },
      ...(controls.wantsAnswer ? [] : [cancel]),
    ];
  }

  useKeys((event) => {
    const id = controlFor(event, [...moves, ...controls.tools]);
    if (id) use(id);
    else if (letters && /^\p{L}$/u.test(event.key) && !isShortcut(event)) send("letter", event.key);
    else return;
    event.preventDefault();
  });
  useLayoutEffect(() => {
    if (!input.current) return;
    input.current.value = "";
    // On a phone the keyboard would cover the buttons that judge a spoken answer.
    if (!matchMedia("(pointer: coarse)").matches) input.current.focus();
  }, [isAnswering, frame.id]);
  useEffect(() => {
    const timer = setTimeout(() => setProblem(""), PROBLEM_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  const button = (control: Control): VNode => (
    <ControlButton key={control.id} control={control} onUse={use} />
  );
  return (
    <Board {...board} keypad={{ offered: letters, onLetter: (letter) => send("letter", letter) }}>
      <div class="controls" data-frame={frame.id}>
        <div class="moves">
          {isQuitting && <p role="alert">{words.confirmQuit}</p>}
          {isAnswering && (
            <input
              ref={input}
              type="text"
              aria-label={words.answer}
              placeholder={words.answer}
              maxLength={200}
              autocomplete="off"
              spellcheck={false}
            />
          )}
          {moves.map(button)}
        </div>
        <div class="tools">{controls.tools.map(button)}</div>
        <p class="problem" role="alert">
          {problem}
        </p>
      </div>
    </Board>
  );
}

function ControlButton({ control, onUse }: { control: Control; onUse(id: string): void }): VNode {
  const { id, label, key, hue = "", isMain, isDisabled } = control;
  const onClick = (event: MouseEvent): void => {
    releaseFocus(event);
    // A double click must not skip two puzzles.
    if (event.detail < 2 || id !== "skip") onUse(id);
  };
  return (
    <button
      type="button"
      class={isMain ? "amber" : hue}
      aria-keyshortcuts={key === " " ? "Space" : key}
      disabled={isDisabled}
      onClick={onClick}
    >
      {key && (
        <span class="key" aria-hidden="true">
          {KEY_SIGNS[key] ?? key}
        </span>
      )}
      <span>{label}</span>
    </button>
  );
}

function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!event.repeat && !event.isComposing) onKey(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** AltGr, which some keyboards need for letters such as Ł, arrives as Ctrl with Alt. */
function isShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return metaKey || (ctrlKey && !altKey);
}

function controlFor(event: KeyboardEvent, controls: readonly Control[]): string | undefined {
  const { key, code, target } = event;
  const isTyping = target instanceof HTMLInputElement;
  if (isShortcut(event)) {
    const isUndo = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
    return isUndo && !(isTyping && target.value) ? "undo" : undefined;
  }
  if (isTyping && key.length === 1) return undefined;
  if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) return undefined;
  // A French keyboard has other signs on its number keys.
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  return controls.find((it) => !it.isDisabled && it.key && [key, digit].includes(it.key))?.id;
}
