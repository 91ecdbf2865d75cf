// A dropped file, and the preview of how it is read.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../../engine/vocabulary.ts";
import type { Choice, Form, Preview, Refusal } from "../../protocol.ts";
import { ask, isRefusal } from "./api.ts";
import { Select } from "./fields.tsx";

/** A file, and what has been said about how to read it. */
export interface ChosenFile {
  file: File;
  reading?: string;
  fileLanguage?: Language;
}

export function sendFile(
  { file, ...choices }: ChosenFile,
  language: Language,
  save: boolean,
): Promise<Preview | Refusal | null> {
  return ask<Preview>("file", { ...choices, name: file.name, language, save: `${save}` }, file);
}

interface Props {
  form: Form;
  language: Language;
  chosen: ChosenFile | null;
  onChange(chosen: ChosenFile): void;
}

export function FilePicker({ form, language, chosen, onChange }: Props): VNode {
  const { words } = form;
  const [shown, setShown] = useState<{ of: ChosenFile; answer: Preview | Refusal } | null>(null);
  /** Those of the first reading, so that there is a way back to it. */
  const [readings, setReadings] = useState<Choice[]>([]);
  useEffect(() => {
    let isCurrent = true;
    if (chosen) {
      void sendFile(chosen, language, false).then((answer) => {
        if (!isCurrent || !answer) return;
        setShown({ of: chosen, answer });
        if (chosen.reading === undefined) setReadings(isRefusal(answer) ? [] : answer.readings);
      });
    }
    return () => {
      isCurrent = false;
    };
  }, [chosen, language]);

  const answer = shown?.answer;
  const preview = answer && !isRefusal(answer) ? answer : null;
  const isBusy = chosen !== null && shown?.of !== chosen;
  return (
    <div class="file" aria-busy={isBusy}>
      <label class={chosen ? "drop" : "drop empty"}>
        {words.drop}
        <input
          type="file"
          required={!chosen}
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            if (file) onChange({ file });
            // So that the same file can be chosen again, once it has been corrected.
            currentTarget.value = "";
          }}
        />
      </label>
      <div class="preview" role="status">
        {isRefusal(answer) && <p class="refusal">{answer.problem}</p>}
        {preview && <Sample preview={preview} question={words.looksRight} />}
      </div>
      {chosen && preview && (
        <div class="pair">
          {readings.length > (preview.language ? 1 : 0) && (
            <Select
              label={words.reading}
              choices={readings}
              value={chosen.reading ?? (preview.language ? (readings[0]?.value ?? "") : "")}
              onChoose={(reading) => onChange({ ...chosen, reading })}
            />
          )}
          <Select
            label={words.fileLanguage}
            choices={form.languages}
            value={chosen.fileLanguage ?? preview.language ?? language}
            onChoose={(fileLanguage) => onChange({ ...chosen, fileLanguage })}
          />
        </div>
      )}
    </div>
  );
}

function Sample({ preview, question }: { preview: Preview; question: string }): VNode {
  const { summary, sample, remarks, language } = preview;
  return (
    <>
      <p class={language ? "summary" : "refusal"}>
        <b>{summary}</b> {language && <span>{question}</span>}
      </p>
      {sample.length > 0 && (
        <ul class="sample">
          {sample.map(({ category, phrase }) => (
            <li key={phrase}>
              <span>{category}</span> / <b>{phrase}</b>
            </li>
          ))}
        </ul>
      )}
      {remarks.map((remark) => (
        <small key={remark}>{remark}</small>
      ))}
    </>
  );
}
