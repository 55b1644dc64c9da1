// Drives zlib from its header: compresses a text through a z_stream, and expands it again. Link it with `libraries`.
import { Module } from "irloom";
import { hostTarget, importC } from "irloom/run";
import { showIR } from "./support/show";

/** For the option of `run` and `compile`. */
export const libraries = ["z"];

// deflateInit is a macro with parameters, so a static inline function stands in for it.
const SOURCE = `
#include <stdio.h>
#include <zlib.h>
static inline int startDeflating(z_stream *stream, int level) { return deflateInit(stream, level); }`;

const TEXT = "the loom weaves, ".repeat(3) + "and the loom weaves on";
const ROOM = 256;

export async function build(): Promise<Module> {
  const m = new Module("zlib", { target: hostTarget() });
  const h = await importC(m, SOURCE);
  const { c } = h;
  const printf = h.function("printf");

  c.define("main", c.int, [], (b) => {
    const [packed, unpacked] = ["packed", "unpacked"].map((name) => c.alloca(b, c.array(c.char, ROOM), name));
    const stream = c.alloca(b, h.type("z_stream"), "stream");
    stream.zero();
    const started = b.call(h.function("startDeflating"), stream.address, h.constant("Z_BEST_COMPRESSION"));
    b.if(started.ne(h.constant("Z_OK")), () => b.return(1));
    b.defer(() => b.call(h.function("deflateEnd"), stream.address));

    stream.field("next_in").store(b.string(TEXT));
    stream.field("avail_in").store(TEXT.length + 1);
    stream.field("next_out").store(packed.address);
    stream.field("avail_out").store(ROOM);
    const status = b.call(h.function("deflate"), stream.address, h.constant("Z_FINISH"));
    b.if(status.ne(h.constant("Z_STREAM_END")), () => b.return(2));
    const packedSize = stream.field("total_out").load();
    b.if(packedSize.ult(TEXT.length), () => b.call(printf, b.string("the text has become shorter\n")));

    const size = c.alloca(b, h.type("uLongf"), "size");
    size.store(ROOM);
    const expanded = b.call(h.function("uncompress"), unpacked.address, size.address, packed.address, packedSize);
    b.if(expanded.ne(h.constant("Z_OK")), () => b.return(3));
    b.call(printf, b.string("%lu bytes: %s\n"), size.load(), unpacked.address);
    b.return(0);
  });
  return m;
}

if (require.main === module) void build().then(showIR);
