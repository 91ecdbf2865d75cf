import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Language } from "../../engine/vocabulary.ts";
import type { PageWords } from "../protocol.ts";
import { setMuted, startSound } from "./sounds.ts";
import { useStored } from "./stored.ts";

const SPEAKER = "M3 9.5H7L12 5V19L7 14.5H3Z";
const OUTLINES = {
  sound: `${SPEAKER}M15.5 9Q17.5 12 15.5 15M18.5 6.5Q22.5 12 18.5 17.5`,
  muted: `${SPEAKER}M16 9.5L21 14.5M21 9.5L16 14.5`,
  colours: "M11 3.5A8.5 8.5 0 1 0 20.3 14A7.2 7.2 0 0 1 11 3.5Z",
  fullScreen: "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15",
};

interface Props {
  words: PageWords;
  language: Language;
  isConnected: boolean;
  onSwitchTheme(): void;
}

/** The page's own buttons, and its word on a lost connection. */
export function Toolbar({ words, language, isConnected, onSwitchTheme }: Props): VNode {
  const [isMuted, storeMuted] = useStored("muted", false);
  useEffect(() => setMuted(isMuted), [isMuted]);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useEffect(() => {
    startSound();
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, startSound);
  }, []);

  return (
    <div class="toolbar">
      <p class="reconnecting" role="status">
        {isConnected ? "" : words.reconnecting}
      </p>
      <IconButton
        label={words.mute}
        outline={isMuted ? OUTLINES.muted : OUTLINES.sound}
        isPressed={isMuted}
        onClick={() => storeMuted(!isMuted)}
      />
      <IconButton label={words.colours} outline={OUTLINES.colours} onClick={onSwitchTheme} />
      {document.fullscreenEnabled && (
        <IconButton
          label={words.fullScreen}
          outline={OUTLINES.fullScreen}
          onClick={toggleFullScreen}
        />
      )}
    </div>
  );
}

interface IconButtonProps {
  label: string;
  /** An SVG path in a square of 24 units. */
  outline: string;
  isPressed?: boolean;
  onClick(): void;
}

export function IconButton({ label, outline, isPressed, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      onClick={(event) => {
        releaseFocus(event);
        onClick();
      }}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={outline} />
      </svg>
    </button>
  );
}

/** A button that kept the focus after a click would take Enter and Space from the game. */
export function releaseFocus({ detail, currentTarget }: MouseEvent): void {
  if (detail > 0 && currentTarget instanceof HTMLElement) currentTarget.blur();
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}
