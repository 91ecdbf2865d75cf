import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";

/** What a Dockerfile's last stage comes to, with a folder in place of the image's root. */
export interface Image {
  root: string;
  workdir: string;
  env: Record<string, string>;
  user?: { uid: number; gid: number };
  entrypoint: string[];
  command: string[];
  healthcheck: string[];
}

/**
 * Carries out a Dockerfile's instructions in `folder`, on this machine's Node in place of the base
 * image's. It throws on any instruction that it does not know.
 */
export function buildWithoutDocker(context: string, folder: string) {
  const ignored = linesOf(join(context, ".dockerignore")).map((pattern) =>
    RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".*")}$`),
  );
  const stages = new Map<string, Image>();
  let image = newStage("");

  function copy(words: string[]) {
    const flag = (name: string) => words.find((it) => it.startsWith(`--${name}=`))?.split("=")[1];
    const paths = words.filter((it) => !it.startsWith("--"));
    const to = paths.pop() ?? "";
    const from = flag("from") && stages.get(flag("from") ?? "");
    if (!from && paths.join() !== ".") throw new Error(`Only "COPY ." is known, not ${paths}.`);
    const sources = from
      ? paths.map((path) => join(from.root, path))
      : readdirSync(context)
          .filter((name) => !ignored.some((pattern) => pattern.test(name)))
          .map((name) => join(context, name));
    const target = resolve(image.workdir, to);
    for (const source of sources) {
      const path = target === image.workdir ? join(target, basename(source)) : target;
      cpSync(source, path, { recursive: true, verbatimSymlinks: true });
    }
    const owner = flag("chown");
    if (owner && isRoot) execFileSync("chown", ["-R", owner, target]);
  }

  for (const line of linesOf(join(context, "Dockerfile"))) {
    const [instruction, ...words] = line.split(" ");
    const list = () => JSON.parse(line.slice(line.indexOf("[")));
    switch (instruction) {
      case "FROM":
        image = newStage(join(folder, `stage-${stages.size}`));
        stages.set(words[2] ?? "last", image);
        break;
      case "WORKDIR":
        image.workdir = join(image.root, ...words);
        mkdirSync(image.workdir, { recursive: true });
        break;
      case "COPY":
        copy(words);
        break;
      case "RUN":
        execFileSync("sh", ["-c", words.join(" ")], {
          cwd: image.workdir,
          env: { ...process.env, ...image.env },
        });
        break;
      case "ENV":
        Object.assign(image.env, Object.fromEntries(words.map((pair) => pair.split("="))));
        break;
      case "USER": {
        const [uid = 0, gid = 0] = words.join().split(":").map(Number);
        if (isRoot) image.user = { uid, gid };
        break;
      }
      case "VOLUME":
        break;
      case "HEALTHCHECK":
        image.healthcheck = list();
        break;
      case "ENTRYPOINT":
        image.entrypoint = list();
        break;
      case "CMD":
        image.command = list();
        break;
      default:
        throw new Error(`Unknown instruction: ${line}`);
    }
  }
  return image;
}

/** Only root can give files away, or run a program as another user. */
const isRoot = process.getuid?.() === 0;

function newStage(root: string): Image {
  return { root, workdir: root, env: {}, entrypoint: [], command: [], healthcheck: [] };
}

function linesOf(path: string) {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"));
}
