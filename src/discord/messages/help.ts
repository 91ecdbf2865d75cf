import type { Translator } from "../../language/translator.ts";

/** Each page is one message. */
export function helpPages(translator: Translator, privacyUrl: string | undefined): string[] {
  return [
    translator.say("help.playing"),
    translator.say("help.together"),
    privacyPage(translator, privacyUrl),
  ];
}

function privacyPage(translator: Translator, url: string | undefined): string {
  const page = translator.say("help.privacy");
  // Angle brackets stop Discord from adding a preview of the link.
  return url ? `${page}\n${translator.say("help.policy", { link: `<${url}>` })}` : page;
}
