/** Builds the page as one file. usage: build ROOT OUT */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { BuildOptions } from "esbuild";
import { load } from "strikerank/core";

const MOST_GZIPPED_BYTES = 600_000;

const [root = "", out = ""] = process.argv.slice(2);
const web = join(root, "web");
const engineFolder = join(root, "bindings/js/dist");

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const digest = (text: string) => createHash("sha256").update(text).digest("base64");

async function bundle(entry: string, options: BuildOptions = {}) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: web,
    entryPoints: [entry],
    outdir: "unwritten",
    bundle: true,
    format: "iife",
    target: "es2022",
    charset: "utf8",
    minify: true,
    legalComments: "none", // The notices go in whole.
    write: false,
    metafile: true,
  });
  const output = (type: string) => outputFiles.find(({ path }) => path.endsWith(type))?.text ?? "";
  return { script: output(".js"), styles: output(".css"), inputs: Object.keys(metafile.inputs) };
}

function examplesIn(folder: string, ofHouseRule: boolean) {
  return readdirSync(join(root, folder))
    .filter((file) => file.endsWith(".fight"))
    .sort()
    .map((file) => ({
      name: basename(file, ".fight"),
      ofHouseRule,
      text: read(root, folder, file),
    }));
}

/** The licence of everything in the page. Packages whose notices are the same share one. */
function licences(inputs: string[]): string {
  const names = inputs.flatMap((path) => /node_modules\/((@.+?\/)?.+?)\//.exec(path)?.[1] ?? []);
  const notices = new Map([[read(root, "LICENSE"), ["strikerank"]]]);
  for (const name of [...new Set(names)].sort()) {
    const notice = read(web, "node_modules", name, "LICENSE");
    notices.set(notice, [...(notices.get(notice) ?? []), name]);
  }
  const own = [...notices].map(([notice, users]) => `== ${users.join(", ")} ==\n\n${notice}`);
  return [...own, read(engineFolder, "NOTICES")].join("\n");
}

/** Nothing may be fetched or sent, only these scripts may run, and no text may become markup. */
function policy(scripts: string[], nonce: string): string {
  return [
    "default-src 'none'",
    `script-src ${scripts.map((it) => `'sha256-${digest(it)}'`).join(" ")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    // Not a hash, since CodeMirror writes a style element of its own.
    `style-src 'nonce-${nonce}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types Script ScriptURL",
  ].join("; ");
}

function fill(template: string, parts: Record<string, string>): string {
  return template.replace(/{{(\w+)}}/g, (_, name: string) => {
    const part = parts[name];
    if (part === undefined) throw new Error(`index.html wants an unknown part, ${name}`);
    if (/<\/(script|style)|<!--/i.test(part)) throw new Error(`${name} would end its element`);
    return part;
  });
}

/** Smaller than gzip can make it, by far more than its unpacker takes. */
const pack = (input: Buffer | string) =>
  execFileSync("zstd", ["-19", `--stream-size=${Buffer.byteLength(input)}`], { input }).toString(
    "base64",
  );

const wasm = readFileSync(join(engineFolder, "strikerank.wasm"));
const unpacker = (await bundle("src/unpack.ts")).script;
const worker = await bundle("src/engine/worker.ts");
const given = {
  WORKER_SOURCE: worker.script,
  SHIPPED: (await load({ wasm })).rulesets(),
  EXAMPLES: [...examplesIn("examples", false), ...examplesIn("examples/house-rules", true)],
};
const { script, styles, inputs } = await bundle("src/main.tsx", {
  loader: { ".lua": "text" },
  define: Object.fromEntries(Object.entries(given).map(([name, it]) => [name, JSON.stringify(it)])),
});
const nonce = digest(styles);
const page = fill(read(web, "src/index.html"), {
  policy: policy([unpacker, script], nonce),
  nonce,
  styles,
  licences: licences([...inputs, ...worker.inputs]),
  engine: pack(wasm),
  script: pack(script),
  unpacker,
});

const gzipped = gzipSync(page).length;
mkdirSync(dirname(out), { recursive: true });
writeFileSync(`${out}.new`, page);
renameSync(`${out}.new`, out);
console.log(`${out}: ${Buffer.byteLength(page)} bytes, ${gzipped} gzipped`);
if (gzipped >= MOST_GZIPPED_BYTES) {
  console.error(`The page must be under ${MOST_GZIPPED_BYTES} bytes gzipped.`);
  process.exitCode = 1;
}
