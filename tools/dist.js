// `node tools/dist.js [ADDRESS]` copies build/ into a folder of dist/ that is named after a hash of its content, so
// that no cache can mix two releases. ADDRESS is where the site will be hosted.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";

/** These keep their addresses from one release to the next. */
const ENTRIES = ["index.html", "manifest.webmanifest", "sw.js"];

const files = readdirSync("build", { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(`build/${path}`).isFile())
  .sort();
const hash = createHash("sha256");
for (const path of [...ENTRIES, ...files.map((file) => `build/${file}`)]) hash.update(path).update(readFileSync(path));
const release = `r${hash.digest("hex").slice(0, 10)}`;
// Some services fetch a link's preview picture only by its whole address.
const address = process.argv[2] ? process.argv[2].replace(/\/*$/, "/") : "";

// Without these, the browser would ask for the shell's shared scripts only once main.js had come.
const preloads = [...readFileSync("build/www/main.js", "utf8").matchAll(/"\.\/(chunk-\w+\.js)"/g)]
  .map(([, chunk]) => `<link rel="modulepreload" href="${release}/www/${chunk}">\n`)
  .join("");

rmSync("dist", { recursive: true, force: true });
cpSync("build", `dist/${release}`, { recursive: true });
for (const name of ENTRIES) {
  const text = readFileSync(name, "utf8")
    .replaceAll('"build/', `"${release}/`)
    .replace('og:image" content="', (start) => start + address)
    .replace("</head>", `${preloads}<meta name="release" content="${release}">\n</head>`)
    .replace("@RELEASE@", release)
    .replace("@FILES@", files.map((file) => `${release}/${file}`).join(" "));
  writeFileSync(`dist/${name}`, text);
}
