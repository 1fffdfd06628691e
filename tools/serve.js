// `node tools/serve.js PORT` serves dist/ on the loopback address.
import { context } from "esbuild";

const server = await context({ logLevel: "silent" });
try {
  const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1", port: Number(process.argv[2]) });
  console.log(`Quad Arcade is at http://127.0.0.1:${port}/`);
} catch (error) {
  console.error(`Can't serve on port ${process.argv[2]} (${error}). Try \`make run PORT=8081\`.`);
  process.exit(1);
}
