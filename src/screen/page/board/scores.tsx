import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Pennant, Status } from "../../../format/picture/board-model.ts";
import type { IconName } from "../../../format/picture/shapes.ts";
import type { Scene } from "../show.ts";
import { Fit } from "./fit.tsx";
import { InlineIcon } from "./shapes.tsx";

const TOP_PLACES = 10;
const PENNANTS_PER_ROW = 4;
const COUNTING_MS = 900;
/** The digits of an amount, with whatever a language puts between its thousands. */
const NUMBER = /\d([\d\s.,]*\d)?/;

const MARKS: Partial<Record<Status, IconName>> = {
  winner: "star",
  onTurn: "arrow",
  lockedOut: "cross",
};

export function Scores({ scene }: { scene: Scene }): VNode {
  const { pennants, isRanking } = scene.frame;
  if (isRanking) {
    return (
      <ol class="scores ranking">
        {Array.from({ length: TOP_PLACES }, (_, index) => (
          <Place
            key={pennants[index]?.number ?? -index}
            place={index + 1}
            pennant={pennants[index]}
            scene={scene}
          />
        ))}
      </ol>
    );
  }
  const rows = Math.max(1, Math.ceil(pennants.length / PENNANTS_PER_ROW));
  const style = { "--rows": `${rows}`, "--per-row": `${Math.ceil(pennants.length / rows)}` };
  return (
    <ul class="scores pennants" style={style}>
      {pennants.map((pennant) => (
        <Flag key={pennant.number} pennant={pennant} scene={scene} />
      ))}
    </ul>
  );
}

function Flag({ pennant, scene }: { pennant: Pennant; scene: Scene }): VNode {
  const { name, hue, status, figures, pips, spoken } = pennant;
  const [main, second] = figures;
  const mark = MARKS[status];
  return (
    <li class={`pennant ${hue} ${status}`}>
      <span class="spoken">{spoken.join(". ")}</span>
      <div class="cloth" aria-hidden="true">
        <Fit class="name" text={name} />
        {main && <Counter key={main.caption} class="amount" text={main.amount} scene={scene} />}
        {second ? (
          <Counter class="total" text={`${second.caption} ${second.amount}`} scene={scene} />
        ) : (
          main?.caption && <Fit class="total" text={main.caption} />
        )}
        {pips && (
          <span class="pips">
            {Array.from({ length: pips.most }, (_, pip) => (
              <InlineIcon key={pip} name={pips.icon} class={pip < pips.held ? "held" : "spent"} />
            ))}
          </span>
        )}
      </div>
      {mark && <InlineIcon name={mark} class="mark" />}
    </li>
  );
}

function Place(props: { place: number; pennant: Pennant | undefined; scene: Scene }): VNode {
  const { place, pennant, scene } = props;
  if (!pennant) {
    return (
      <li class="place empty" aria-hidden="true">
        <span class="rank">{place}</span>
      </li>
    );
  }
  const { name, hue, status, figures, spoken } = pennant;
  const [total, atRisk] = figures.toReversed().map(({ amount }) => amount);
  const [main = "", extra] = [total, atRisk && `+${atRisk}`].filter((sum) =>
    /[1-9]/.test(sum ?? ""),
  );
  return (
    <li class={`place ${hue} ${status}`}>
      <span class="spoken">{spoken.join(". ")}</span>
      <span class="rank" aria-hidden="true">
        {status === "winner" ? <InlineIcon name="star" class="held" /> : place}
      </span>
      <span class="who" aria-hidden="true">
        {name}
      </span>
      <span class="sums" aria-hidden="true">
        <Counter class="sum" text={main} scene={scene} />
        {extra && <small>{extra}</small>}
      </span>
    </li>
  );
}

/** Text whose number counts up, or down, to each new value. */
function Counter(props: { class: string; text: string; scene: Scene }): VNode {
  const { text, scene } = props;
  const value = Number(NUMBER.exec(text)?.[0].replace(/\D/g, "") ?? 0);
  const [passing, setPassing] = useState<number | null>(null);
  const reached = useRef(value);

  useLayoutEffect(() => {
    const from = reached.current;
    const isStill = !scene.isLive || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const began = performance.now();
    let request = 0;
    const step = (): void => {
      const left = isStill || from === value ? 0 : 1 - (performance.now() - began) / COUNTING_MS;
      reached.current = Math.round(value - (value - from) * Math.max(0, left) ** 2);
      setPassing(left > 0 ? reached.current : null);
      if (left > 0) request = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(request);
  }, [value]);

  const counted = passing?.toLocaleString(scene.frame.language).replace(/\s/g, "\u00a0");
  const shown = counted === undefined ? text : text.replace(NUMBER, counted);
  return (
    <Fit class={props.class} text={shown.length > text.length ? shown : text}>
      {shown}
    </Fit>
  );
}
