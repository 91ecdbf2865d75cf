import type { Translator } from "../../language/translator.ts";
import type { Upload } from "../../packs/contents.ts";
import { LIMITS, MEGABYTE } from "../../packs/limits.ts";
import { bytesIn, isBundled, type Listing } from "../../packs/pack-index.ts";
import type { ItemKind, LibraryItem } from "../../packs/records.ts";
import { blockMessages, quote } from "./markup.ts";

export function listingMessages(
  { items, defaults }: Listing,
  suggestionCount: number,
  translator: Translator,
): string[] {
  const describe = (item: LibraryItem): string => {
    const { kind, name, count, language, hidden, blocked = [] } = item;
    const isPack = kind === "puzzles";
    const tags = [
      translator.say(isPack ? "library.puzzleCount" : "library.wedgeCount", { count }),
      blocked.length > 0 && translator.say("library.blockedCount", { count: blocked.length }),
      isPack && language !== translator.language && translator.say(`language.${language}`),
      isBundled(item) && translator.say("library.tagBundled"),
      hidden && translator.say("library.tagHidden"),
      defaults[kind] === item && translator.say("library.tagDefault"),
    ];
    return `${name} (${tags.filter(Boolean).join(", ")})`;
  };
  const lines = (kind: ItemKind): string[] =>
    items.filter((item) => item.kind === kind).map(describe);
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const usage = translator.say("library.usage", {
    count: items.filter((item) => !isBundled(item)).length,
    most: LIMITS.serverItems,
    used: (bytesIn(items) / MEGABYTE).toLocaleString(translator.language, tenths),
    megabytes: LIMITS.serverBytes / MEGABYTE,
  });
  const waiting =
    suggestionCount > 0 ? `\n${translator.say("review.waiting", { count: suggestionCount })}` : "";
  const packs = [translator.say("library.packs"), ...lines("puzzles")];
  return blockMessages(
    [...packs, "", translator.say("library.wheels"), ...lines("wheel")],
    usage + waiting,
  );
}

/** The line that ends the report of a load. */
export function loadedText(
  uploads: readonly Upload[],
  listing: Listing,
  translator: Translator,
): string {
  const hiddenNotes = uploads
    .filter(({ hidden }) => hidden)
    .map(({ kind, name }) => translator.say(`library.loadedHidden.${kind}`, { name: quote(name) }));
  const pack = uploads.find(({ kind }) => kind === "puzzles");
  const isDefault = pack?.name === listing.defaults.puzzles.name && !pack.hidden;
  return [
    translator.say("library.loaded"),
    ...hiddenNotes,
    ...(pack && !isDefault ? [translator.say("library.howToPlay")] : []),
    ...uploads.map(({ kind }) => defaultText(kind, listing, translator)),
  ].join(" ");
}

export function defaultsText(listing: Listing, translator: Translator): string {
  return `${defaultText("puzzles", listing, translator)} ${defaultText("wheel", listing, translator)}`;
}

function defaultText(kind: Upload["kind"], { defaults }: Listing, translator: Translator): string {
  const { puzzles, wheel } = defaults;
  if (kind === "puzzles")
    return translator.say("library.defaultPack", { name: quote(puzzles.name) });
  return wheel
    ? translator.say("library.defaultWheel", { name: quote(wheel.name) })
    : translator.say("library.ownWheels");
}
