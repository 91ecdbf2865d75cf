import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { referenceFile } from "../../support/reference.ts";
import { Refusal } from "../refusal.ts";

const SCHEMAS = {
  send: "MessageCreateRequest",
  edit: "MessageEditRequestPartial",
  followUp: "IncomingWebhookRequestPartial",
  editReply: "IncomingWebhookUpdateRequestPartial",
  command: "ApplicationCommandUpdateRequest",
  newMessageCallback: "CreateMessageInteractionCallbackRequest",
  updateCallback: "UpdateMessageInteractionCallbackRequest",
  suggestionsCallback: "ApplicationCommandAutocompleteCallbackRequest",
  modalCallback: "ModalInteractionCallbackRequest",
};

export type SchemaName = keyof typeof SCHEMAS;
export type SchemaCheck = (schema: SchemaName, body: unknown) => void;

export const openApiFile = referenceFile("discord/openapi.json");
let compiled: SchemaCheck | undefined;

/** Compiles every schema at once, so that no interaction's 3 seconds are spent on it. */
export function openApiCheck() {
  if (openApiFile) compiled ??= compile(openApiFile);
  return compiled;
}

function compile(path: string): SchemaCheck {
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema({ components: JSON.parse(readFileSync(path, "utf8")).components }, "discord");
  const validators = new Map(
    Object.entries(SCHEMAS).map(([name, schema]) => [
      name,
      ajv.compile({ $ref: `discord#/components/schemas/${schema}` }),
    ]),
  );
  return (schema, body) => {
    const validate = validators.get(schema);
    if (validate && !validate(body)) {
      const errors = ajv.errorsText(validate.errors?.slice(0, 8));
      throw new Refusal("invalidBody", `OpenAPI ${SCHEMAS[schema]}: ${errors}`);
    }
  };
}
