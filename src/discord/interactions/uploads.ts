import { parse } from "node:path";
import type { Attachment } from "discord.js";
import { LANGUAGES } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import type { Upload } from "../../packs/contents.ts";
import type { LoadOptions } from "../../packs/pack-index.ts";
import type { LoadRequest, Preview, UploadedFile } from "../../packs/previews.ts";
import type { FileOptions } from "../../packs/read/index.ts";
import { ITEM_KINDS } from "../../packs/records.ts";
import { loadedText } from "../messages/library.ts";
import { blockMessages, type Post } from "../messages/markup.ts";
import { previewPost, previewVersion, readingsMenu, reportLines } from "../messages/preview.ts";
import type { CommandContext, InteractionContext } from "./context.ts";
import type { Press } from "./incoming.ts";
import { isManager, requesterOf, requireManager } from "./options.ts";
import { UploadQueue } from "./upload-queue.ts";
import { type ReadFile, readFiles, uploadsOf } from "./upload-reading.ts";

const queue = new UploadQueue();

/** `/wof-admin load`: saves files whose format is certain, and shows a preview of any others. */
export async function loadFiles(context: CommandContext): Promise<void> {
  const load = loadRequestOf(context);
  await context.reply.tellAll(await queue.run(context, () => saveOrPreview(context, load)));
}

/** A button or menu of a preview. */
export async function pressPreview(context: InteractionContext<Press>): Promise<void> {
  const { reply } = context;
  // Reading the file again can take longer than Discord waits.
  await reply.deferUpdate();
  const [first, ...more] = await queue.run(context, () => applyPress(context));
  if (first) await reply.updateOrTell(first);
  await reply.tellAll(more);
}

function loadRequestOf({ interaction }: CommandContext): LoadRequest {
  const { options } = interaction;
  const fileOptions: FileOptions = {
    skipBad: options.getBoolean("skip_bad") ?? undefined,
    swap: options.getBoolean("swap") ?? undefined,
    encoding: options.getString("encoding") ?? undefined,
    separator: options.getString("separator") ?? undefined,
    columns: options.getString("columns") ?? undefined,
    header: options.getBoolean("header") ?? undefined,
    language: options.getString("language") ?? undefined,
  };
  const files = ITEM_KINDS.flatMap((kind): UploadedFile[] => {
    const attachment = options.getAttachment(kind);
    if (!attachment) return [];
    const { url, size } = attachment;
    const fileName = originalName(attachment);
    return [{ kind, fileName, url, size, options: fileOptions, readings: [] }];
  });
  if (files.length === 0) throw refused("admin.attachFile");
  const hidden = options.getBoolean("hidden");
  if (hidden) requireManager(interaction);
  const replace = options.getBoolean("replace") ?? false;
  return { files, name: options.getString("name"), replace, hidden };
}

async function saveOrPreview(context: InteractionContext, load: LoadRequest): Promise<Post[]> {
  const { bot, interaction, request, translator } = context;
  const { scopeId } = request.place;
  const read = await readFiles(context, load);
  const unreadable = read.filter(
    ({ reading }) => !reading.ok && reading.others.length + reading.unknownWedges.length === 0,
  );
  if (unreadable.length > 0) return report(context, unreadable, translator.say("files.unchanged"));
  if (read.some(({ hidden }) => hidden)) requireManager(interaction);

  const uploads = uploadsOf(read);
  const isSure = read.every(
    ({ reading, replaced }) => reading.ok && reading.sure && (replaced || !load.replace),
  );
  if (uploads && isSure) return save(context, read, uploads, { replace: load.replace });

  // A name that is taken is refused now, not after the admin has worked through the preview.
  const names = read.map(({ file, name }) => ({ kind: file.kind, name }));
  await bot.library.checkNames(requesterOf(interaction, scopeId), names, load.replace);
  const shown = read.map((it) => ({
    ...it,
    file: { ...it.file, readings: readingsMenu(it, translator) },
  }));
  const preview = await bot.library.previews.add(scopeId, {
    ...load,
    files: shown.map(({ file }) => file),
    memberId: request.member.id,
    isManager: isManager(interaction),
  });
  return [previewPost(preview, shown, translator)];
}

/** Returns the message that takes the preview's place, and any that follow it. */
async function applyPress(context: InteractionContext<Press>): Promise<Post[]> {
  const { bot, interaction, request, translator } = context;
  const { previews } = bot.library;
  const { scopeId } = request.place;
  const [, action = "", id = "", ...rest] = interaction.customId.split(":");
  const argument = rest.join(":");
  const expired = [{ content: translator.say("preview.expired") }];

  const stored = await previews.find(scopeId, id);
  if (!stored) return expired;
  if (stored.memberId !== request.member.id) throw refused("preview.notYours");
  if (action === "cancel") {
    await previews.remove(scopeId, id);
    return [{ content: translator.say("preview.cancelled") }];
  }
  if (stored.isManager) requireManager(interaction);

  const files = stored.files.map((file) => withChoice(file, action, argument, interaction.entered));
  const preview: Preview = { ...stored, files };
  const read = await readFiles(context, preview);
  const failure = read
    .flatMap(({ reading }) => reading.problems)
    .find(({ message }) => message.code.startsWith("download."))?.message;
  if (failure?.values?.status === 403 || failure?.values?.status === 404) {
    await previews.remove(scopeId, id);
    return expired;
  }
  if (failure) throw refused("download.failed");

  // Only what the admin saw is saved. If the reading or the library has changed, they look again.
  const isSave = action === "save" || action === "saveOnly";
  const uploads = uploadsOf(read);
  if (isSave && uploads && argument === previewVersion(read)) {
    const options = { replace: preview.replace, asDefault: action === "save" };
    const posts = await save(context, read, uploads, options);
    await previews.remove(scopeId, id);
    return posts;
  }
  await previews.update(scopeId, preview);
  return [previewPost(preview, read, translator, isSave)];
}

/** The file after `value` was picked in one of the preview's menus. */
function withChoice(
  file: UploadedFile,
  menu: string,
  argument: string,
  value: string,
): UploadedFile {
  const { kind, options, readings } = file;
  if (menu === "reading" && kind === argument) {
    return { ...file, options: readings[Number(value)]?.options ?? options };
  }
  if (menu === "language" && kind === "puzzles") {
    return { ...file, language: LANGUAGES.find((language) => language === value) };
  }
  if (menu === "wedge" && kind === "wheel") {
    const others = options.wedge?.filter((answer) => !answer.startsWith(`${argument}=`)) ?? [];
    return { ...file, options: { ...options, wedge: [...others, `${argument}=${value}`] } };
  }
  return file;
}

async function save(
  context: InteractionContext,
  read: readonly ReadFile[],
  uploads: readonly Upload[],
  options: LoadOptions,
): Promise<Post[]> {
  const { bot, interaction, request, translator } = context;
  const requester = requesterOf(interaction, request.place.scopeId);
  await bot.library.load(requester, uploads, options);
  const listing = await bot.library.listing(requester);
  return report(context, read, loadedText(uploads, listing, translator));
}

function report(
  { translator }: InteractionContext,
  read: readonly ReadFile[],
  closing: string,
): Post[] {
  return blockMessages(reportLines(read, translator), closing).map((content) => ({ content }));
}

/**
 * Discord keeps a file's name to plain ASCII, and puts the original in `title`, with or without its
 * extension. Where only the spaces changed, the underscores stay: stored packs have such names, and
 * the same file must go on replacing them.
 */
function originalName({ name, title }: Attachment): string {
  if (!title) return name;
  const { ext } = parse(name);
  const original = title.endsWith(ext) ? title : `${title}${ext}`;
  return original.replaceAll(" ", "_") === name ? name : original.replaceAll("/", "_");
}
