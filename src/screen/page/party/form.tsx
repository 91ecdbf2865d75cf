// The one form that sets up a game.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LANGUAGES, type Language, TEAMS } from "../../../engine/vocabulary.ts";
import type { Choice, Form, PageWords, Setup } from "../../protocol.ts";
import { Phrase } from "../board/phrase.tsx";
import { useStored } from "../stored.ts";
import { IconButton } from "../toolbar.tsx";
import { ask, isRefusal } from "./api.ts";
import { numbers, Radios, Select } from "./fields.tsx";
import { type ChosenFile, FilePicker, sendFile } from "./file.tsx";

const CLOCK_SECONDS = [15, 30, 60, 120];
const MOST_ROUNDS = 10;
const LONGEST_NAME = 20;

/** The form as it was last left. The browser keeps it, so a reload loses nothing typed. */
interface Draft extends Omit<Setup, "puzzles"> {
  source: "fromPack" | "fromTyping" | "fromFile";
  /** Empty is the language's usual pack. */
  pack: string;
  theme: string;
  typed: string;
}

const FIRST_DRAFT: Draft = {
  mode: "classic",
  names: ["", ""],
  computers: 0,
  level: "normal",
  language: LANGUAGES.find((language) => navigator.language.startsWith(language)) ?? "en",
  rounds: 3,
  turnSeconds: 0,
  source: "fromPack",
  pack: "",
  theme: "",
  typed: "",
};

interface Part {
  form: Form;
  draft: Draft;
  change(changed: Partial<Draft>): void;
}

export function SetupForm(props: {
  toolbar(words: PageWords, language: Language): VNode;
}): VNode | null {
  const [draft, setDraft] = useStored("draft", FIRST_DRAFT);
  const [form, setForm] = useState<Form | null>(null);
  const [chosen, setChosen] = useState<ChosenFile | null>(null);
  const [problem, setProblem] = useState("");
  const { language, pack } = draft;
  useEffect(() => {
    let isCurrent = true;
    void ask<Form>("form", { language, pack }).then((answer) => {
      if (isCurrent && answer && !isRefusal(answer)) setForm(answer);
    });
    return () => {
      isCurrent = false;
    };
  }, [language, pack]);
  if (!form) return null;

  const { words, pageWords } = form;
  const change = (changed: Partial<Draft>): void => {
    setDraft({ ...draft, ...changed });
    setProblem("");
  };
  const part = { form, draft, change };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    setChosen({ file });
    change({ source: "fromFile" });
  };
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setProblem(await start(part, chosen));
  };
  const sources = (["fromPack", "fromTyping", "fromFile"] as const).map((value) => ({
    value,
    label: words[value],
  }));

  return (
    <main class="setup" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      {props.toolbar(pageWords, language)}
      <h1 class="spoken">{pageWords.name}</h1>
      <Phrase
        tiles={[...pageWords.name.toUpperCase()]}
        lit={[]}
        description={pageWords.name}
        isLive
        isSilent
      />
      <form onSubmit={onSubmit}>
        <fieldset>
          <legend>{words.mode}</legend>
          <Radios
            name="mode"
            choices={form.modes}
            value={draft.mode}
            onChoose={(mode) => change({ mode })}
          />
        </fieldset>
        <Players {...part} />
        <fieldset>
          <legend>{words.puzzles}</legend>
          <Radios
            name="source"
            choices={sources}
            value={draft.source}
            onChoose={(source) => change({ source })}
          />
          {draft.source === "fromPack" && <Pack {...part} />}
          {draft.source === "fromTyping" && <Typed {...part} />}
          {draft.source === "fromFile" && (
            <FilePicker form={form} language={language} chosen={chosen} onChange={setChosen} />
          )}
        </fieldset>
        <div class="finish">
          <Options {...part} />
          <button type="submit" class="amber">
            {words.start}
          </button>
          <p class="problem" role="alert">
            {problem}
          </p>
        </div>
      </form>
    </main>
  );
}

/** The names and computers that the mode has seats for. The draft keeps the rest. */
function seatingOf({
  form,
  draft,
}: Part): Pick<Setup, "names" | "computers"> & { fewest: number; most: number } {
  const { fewest = 1, most = 1 } = form.modes.find(({ value }) => value === draft.mode) ?? {};
  const names = draft.names.slice(0, most);
  const computers = Math.min(Math.max(draft.computers, fewest - names.length), most - names.length);
  return { names, computers, fewest, most };
}

/** A theme that was chosen for another pack does not count. */
function themeOf({ form, draft }: Part): string {
  return form.themes.some(({ value }) => value === draft.theme) ? draft.theme : "";
}

/** Resolves to what is wrong, which is nothing if the game has started. */
async function start(part: Part, chosen: ChosenFile | null): Promise<string> {
  const { mode, level, language, rounds, turnSeconds, source, typed } = part.draft;
  let puzzles: Setup["puzzles"] = { pack: part.form.pack, theme: themeOf(part) };
  if (source === "fromTyping") puzzles = { typed };
  if (source === "fromFile" && chosen) {
    const saved = await sendFile(chosen, language, true);
    if (!saved || isRefusal(saved)) return saved?.problem ?? "";
    if (!saved.pack) return `${saved.summary} ${saved.remarks[0] ?? ""}`;
    puzzles = { pack: saved.pack, theme: "" };
  }
  const { names, computers } = seatingOf(part);
  const setup: Setup = { mode, names, computers, level, language, rounds, turnSeconds, puzzles };
  const answer = await ask("start", { language }, JSON.stringify(setup));
  if (isRefusal(answer)) return answer.problem;
  // The next game can then play on through the same file, without dropping it again.
  if (source === "fromFile" && "pack" in puzzles) part.change({ source: "fromPack", ...puzzles });
  return "";
}

function Players(part: Part): VNode {
  const { form, draft, change } = part;
  const { words } = form;
  const { names, computers, fewest, most } = seatingOf(part);
  return (
    <fieldset>
      <legend>{words.players}</legend>
      <div class="names">
        {names.map((name, seat) => (
          // As on the board, the second row of pennants starts on another colour.
          <div key={seat} class={`name ${TEAMS[(seat + 2 * Math.floor(seat / 4)) % 4]}`}>
            <input
              type="text"
              value={name}
              maxLength={LONGEST_NAME}
              autocomplete="off"
              aria-label={`${words.player} ${seat + 1}`}
              placeholder={`${words.player} ${seat + 1}`}
              onInput={({ currentTarget }) =>
                change({ names: draft.names.with(seat, currentTarget.value) })
              }
            />
            {names.length > 1 && (
              <IconButton
                label={`${words.removeName}: ${name || `${words.player} ${seat + 1}`}`}
                outline="M7 7L17 17M17 7L7 17"
                onClick={() => change({ names: draft.names.toSpliced(seat, 1) })}
              />
            )}
          </div>
        ))}
        {names.length < most && (
          <button type="button" onClick={() => change({ names: [...draft.names, ""] })}>
            + {words.addName}
          </button>
        )}
      </div>
      <div class="pair">
        <Select
          label={words.computers}
          choices={numbers(Math.max(0, fewest - names.length), most - names.length)}
          value={`${computers}`}
          onChoose={(count) => change({ computers: Number(count) })}
        />
        <Select
          label={words.level}
          choices={form.levels}
          value={draft.level}
          isDisabled={computers === 0}
          onChoose={(level) => change({ level })}
        />
      </div>
    </fieldset>
  );
}

function Pack(part: Part): VNode {
  const { form, change } = part;
  const { words } = form;
  return (
    <>
      <Select
        label={words.pack}
        choices={form.packs}
        value={form.pack}
        onChoose={(pack) => change({ pack })}
      />
      <Select
        label={words.theme}
        choices={[{ value: "", label: words.anyTheme }, ...form.themes]}
        value={themeOf(part)}
        onChoose={(theme) => change({ theme })}
      />
    </>
  );
}

function Typed({ form: { words }, draft, change }: Part): VNode {
  return (
    <label class="field typed">
      <span>{words.typedHelp}</span>
      <textarea
        required
        rows={6}
        value={draft.typed}
        placeholder={words.typedExample}
        onInput={({ currentTarget }) => change({ typed: currentTarget.value })}
      />
    </label>
  );
}

function Options({ form, draft, change }: Part): VNode {
  const { words } = form;
  const hasRounds = form.modes.some(({ value, hasRounds }) => value === draft.mode && hasRounds);
  const clocks: Choice[] = CLOCK_SECONDS.map((seconds) => ({
    value: `${seconds}`,
    label: seconds.toLocaleString(draft.language, {
      style: "unit",
      unit: "second",
      unitDisplay: "long",
    }),
  }));
  return (
    <>
      <Select
        label={words.language}
        choices={form.languages}
        value={draft.language}
        onChoose={(language) => change({ language, pack: "" })}
      />
      {hasRounds && draft.source !== "fromTyping" && (
        <Select
          label={words.rounds}
          choices={numbers(1, MOST_ROUNDS)}
          value={`${draft.rounds}`}
          onChoose={(rounds) => change({ rounds: Number(rounds) })}
        />
      )}
      <Select
        label={words.clock}
        choices={[{ value: "0", label: words.noClock }, ...clocks]}
        value={`${draft.turnSeconds}`}
        onChoose={(seconds) => change({ turnSeconds: Number(seconds) })}
      />
    </>
  );
}
