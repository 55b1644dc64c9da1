/** The environment in which `process.execPath` is a plain Node, without this process's loaders or debugger. */
export function childNodeEnv(): NodeJS.ProcessEnv {
  return { ...process.env, NODE_OPTIONS: "", ELECTRON_RUN_AS_NODE: "1" };
}
