// Node gives a child sockets as its standard streams, and Linux cannot open a socket by a name such as /dev/stdin.
// So a user's program gets a file and two named pipes.
import { closeSync, constants, openSync, unlinkSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { findOnPath } from "../toolchain/search";
import { runChild, type Streams } from "./child";

/** Standard streams in `folder` that a program can open again by name. Without them, Node's own must do. */
export async function openStreams(folder: string, stdin: string | Uint8Array = ""): Promise<Streams | undefined> {
  const [input, ...pipes] = ["stdin", "stdout", "stderr"].map((name) => join(folder, name));
  const mkfifo = process.platform === "linux" ? findOnPath("mkfifo") : undefined;
  if (mkfifo === undefined || (await runChild(mkfifo, pipes)).exitCode !== 0) return undefined;
  writeFileSync(input, stdin);
  // Opening one end waits for the other, unless it is the reading end and asks not to.
  const readEnds = pipes.map((path) => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
  const descriptors = [openSync(input, "r"), ...pipes.map((path) => openSync(path, constants.O_WRONLY))];
  // Removing the folder would stat them, and if Node's last stat was of a pipe, `require` stops following symbolic links.
  for (const path of pipes) unlinkSync(path);
  const readers = readEnds.map((fd) => new Socket({ fd, readable: true, writable: false }));
  const stillOpen = [...descriptors];
  const handOver = (): void => stillOpen.splice(0).forEach((fd) => closeSync(fd));
  function close(): void {
    handOver();
    for (const reader of readers) reader.destroy();
  }
  return { descriptors, readers, handOver, close };
}
