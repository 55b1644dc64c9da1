// npm run playground [-- PORT]: builds the playground and serves it to this machine only.
const { createServer } = require("node:http");
const { buildPlayground, DIST } = require("./build");

const DEFAULT_PORT = 4173;

/** Serves the files in `folder` on the loopback address. Port 0 takes any free one. */
function serve(folder, port) {
  const server = createServer(require("sirv")(folder, { dev: true }));
  return new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(server)));
}

async function main(port) {
  console.log("Building the playground...");
  await buildPlayground(DIST);
  const server = await serve(DIST, port);
  console.log(`Open http://localhost:${server.address().port}/ and stop with Ctrl+C.`);
}

if (require.main === module) {
  main(Number(process.argv[2] ?? DEFAULT_PORT)).catch((error) => {
    const advice = error.code === "EADDRINUSE" ? "\nChoose another port: npm run playground -- PORT" : "";
    console.error(error.message + advice);
    process.exitCode = 1;
  });
}

module.exports = { serve };
