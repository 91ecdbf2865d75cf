import { z } from "zod";
import { allDifferent, text } from "./parse.ts";

const LINK_STYLE = 5;
const customId = text(1, 100);
const emoji = z
  .looseObject({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(
    ({ id, name }) => id || /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(name ?? ""),
    "not an emoji",
  );

const button = z
  .looseObject({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label?.trim() || it.emoji, "a button needs a label or an emoji")
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    "a link button needs a url, any other a custom_id, and none takes both",
  );

const option = z.looseObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
});

const select = z
  .looseObject({
    type: z.literal(3),
    custom_id: customId,
    options: z.array(option).min(1).max(25),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => allDifferent(it.options.map(({ value }) => value)), "duplicate option value")
  .refine(
    ({ min_values = 1, max_values = 1, options }) =>
      min_values <= max_values && max_values <= options.length,
    "min_values and max_values do not fit the options",
  );

export const SelectType = { role: 6, channel: 8 } as const;

/** Discord fills these with the server's roles or channels. */
const filledSelect = z
  .looseObject({
    type: z.literal([SelectType.role, SelectType.channel]),
    custom_id: customId,
    options: z.never("only a string select has options").optional(),
    channel_types: z.array(z.int()).optional(),
    placeholder: text(0, 150).optional(),
    min_values: z.int().min(0).max(25).optional(),
    max_values: z.int().min(1).max(25).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => !it.channel_types || it.type === SelectType.channel, "not a channel select");

const row = z
  .looseObject({
    type: z.literal(1),
    components: z
      .array(z.discriminatedUnion("type", [button, select, filledSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    "a select needs a row to itself",
  );

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => allDifferent(all.flatMap((it) => it.components.map(({ custom_id }) => custom_id))),
    "duplicate custom_id",
  );
export type Row = z.infer<typeof row>;

const textInput = z
  .looseObject({
    type: z.literal(4),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.never("a text input inside a Label has no label of its own").optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
    disabled: z.literal(false).optional(),
  })
  .refine((it) => (it.min_length ?? 0) <= (it.max_length ?? 4000), "min_length over max_length")
  .refine((it) => [...(it.value ?? "")].length <= (it.max_length ?? 4000), "value over max_length")
  .refine(
    (it) => !it.value || [...it.value].length >= (it.min_length ?? 0),
    "value under min_length",
  );

const label = z.looseObject({
  type: z.literal(18),
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: textInput,
});
const textDisplay = z.looseObject({ type: z.literal(10), content: text(1, 4000) });

export const modal = z.looseObject({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion("type", [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) => allDifferent(all.map((it) => (it.type === 18 ? it.component.custom_id : undefined))),
      "duplicate custom_id",
    ),
});
export type Modal = z.infer<typeof modal>;
