import { render, type VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Language } from "../../engine/vocabulary.ts";
import { THEME_NAMED, type Theme, type ThemeName } from "../../format/picture/theme.ts";
import type { PageWords } from "../protocol.ts";
import { Board } from "./board/board.tsx";
import { FONT } from "./board/fit.tsx";
import { PartyBoard } from "./party/controls.tsx";
import { SetupForm } from "./party/form.tsx";
import { useShow } from "./show.ts";
import { useStored } from "./stored.ts";
import { Toolbar } from "./toolbar.tsx";

function Page(): VNode | null {
  const { scene, isConnected } = useShow();
  const [ownTheme, setOwnTheme] = useStored<ThemeName | null>("theme", null);
  const [formWanted, setFormWanted] = useState(false);
  const state = scene?.frame.state;
  const themeName = ownTheme ?? scene?.frame.theme ?? "night";
  const theme = THEME_NAMED[themeName];
  useLayoutEffect(() => applyTheme(themeName, theme), [themeName, theme]);
  useEffect(() => setFormWanted(false), [state]);
  if (!scene) return null;

  const toolbar = (words: PageWords, language: Language): VNode => (
    <Toolbar
      words={words}
      language={language}
      isConnected={isConnected}
      onSwitchTheme={() => setOwnTheme(themeName === "night" ? "day" : "night")}
    />
  );
  const { words, language, controls } = scene.frame;
  const board = { scene, theme, toolbar: toolbar(words, language) };
  if (!controls) return <Board {...board} />;
  if (state === "waiting" || formWanted) return <SetupForm toolbar={toolbar} />;
  return <PartyBoard {...board} controls={controls} onNewGame={() => setFormWanted(true)} />;
}

/** Gives the style sheet the picture's own colours, as `--background`, `--amber` and so on. */
function applyTheme(name: ThemeName, { sizes: _, hues, ribs, edge, ...rest }: Theme): void {
  const { style, dataset } = document.documentElement;
  const colours = { ...rest, ...hues, amberRibs: ribs.amber, coralRibs: ribs.coral };
  for (const [part, colour] of Object.entries(colours)) style.setProperty(`--${part}`, colour);
  style.setProperty("--edge", edge ?? "transparent");
  dataset.theme = name;
}

if (new URLSearchParams(location.search).get("background") === "none") {
  document.documentElement.dataset.background = "none";
}
render(<Page />, document.body);
// Text is fitted by measuring it, so it is measured again in its real font.
document.fonts.load(FONT).then(() => render(<Page />, document.body));
