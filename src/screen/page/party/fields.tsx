import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Choice } from "../../protocol.ts";

interface Props<Value extends string> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value | "";
  onChoose(value: Value): void;
  isDisabled?: boolean;
}

export function Select<Value extends string>(props: Props<Value>): VNode {
  const { label, choices, value, onChoose, isDisabled } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={isDisabled}
        onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface RadioProps<Value extends string> {
  name: string;
  choices: readonly (Choice<Value> & { about?: string })[];
  value: Value;
  onChoose(value: Value): void;
}

export function Radios<Value extends string>(props: RadioProps<Value>): VNode {
  const { name, choices, value, onChoose } = props;
  return (
    <div class={`radios ${name}`}>
      {choices.map((choice) => (
        <label key={choice.value}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChoose(choice.value)}
          />
          <b>{choice.label}</b>
          {choice.about && <small>{choice.about}</small>}
        </label>
      ))}
    </div>
  );
}

/** The whole numbers from `first` to `last`, as choices. */
export function numbers(first: number, last: number): Choice[] {
  return Array.from({ length: last - first + 1 }, (_, step) => `${first + step}`).map((value) => ({
    value,
    label: value,
  }));
}
