import { type Comdat, type GlobalValue, IRError, IRFunction, Module, type StructType, ValueKind } from "ir-core";
import {
  allGlobalsOf,
  checkArgumentCount,
  checkOptions,
  linkedUsesOf,
  referenceText,
  refuseSurplusArguments,
  show,
} from "ir-core/internal";
import { checkChunkSize, type ChunkOptions } from "../chunks";
import {
  comdatsOf,
  writeComdats,
  writeEntity,
  writeModuleAsm,
  writeStructDefinition,
  writeTail,
  writeTarget,
} from "../module";
import { checkVersion, printerFor } from "../print";
import type { Printer } from "../printer";
import { Channel, type Sink } from "../sinks";
import { StructNames } from "../struct-names";
import { finish, Output } from "../text/output";
import { HeldText } from "./held-text";
import { StreamedGlobals } from "./references";

/** How a `ModuleWriter` writes. */
export type ModuleWriterOptions = Omit<ChunkOptions, "highlight">;

const READY = Promise.resolve();

/**
 * Writes a module while it is being built, so that it never has to be in memory as a whole. Give it each function
 * when that is complete, and call `finish` at the end. LLVM reads the text as the same module, though its parts are
 * not in the order of `printIR`.
 */
export class ModuleWriter {
  private readonly module: Module;
  private readonly chunkSize: number;
  private readonly printer: Printer;
  private readonly channel: Channel;
  private readonly globals: StreamedGlobals;
  /** What is being printed. A function stays here until the structs that it needs have been put before it. */
  private readonly draft = new HeldText();
  /** Final text that does not fill a chunk yet. */
  private readonly ready = new HeldText();
  private readonly written = new Set<IRFunction>();
  private readonly comdats = new Set<Comdat>();
  /** Structs that the text mentions, but that may still get a body. */
  private opaque: StructType[] = [];
  private structsSeen = 0;
  private unnamedWritten = 0;
  /** The triple and data layout in the text, once it has begun. */
  private target: string | undefined = undefined;
  private isFinished = false;

  /** A writer of `module` to `sink`. Nothing is written yet. */
  constructor(module: Module, sink: Sink, options: ModuleWriterOptions = {}) {
    const operation = "new ModuleWriter";
    checkArgumentCount(operation, arguments, 3);
    if (!(module instanceof Module)) throw new IRError(`${operation}: expected a module, got ${show(module)}`);
    checkOptions(operation, options, ["llvm", "chunkSize"]);
    this.module = module;
    this.chunkSize = checkChunkSize(operation, options.chunkSize);
    this.globals = new StreamedGlobals(module);
    const parts = { structs: new StructNames(undefined), globals: this.globals };
    const out = new Output(this.draft, this.chunkSize);
    this.printer = printerFor(out, module, checkVersion(operation, options.llvm), parts);
    this.printer.metadata.numberOnlyWhatIsWritten();
    this.channel = new Channel("ModuleWriter", sink);
  }

  /**
   * Writes `fn` and then deletes its body, as `deleteBody` does; later functions can still call it. All that happens
   * at once. The promise resolves when the sink is ready for more, so wait for it unless the sink is synchronous.
   *
   * A function is kept for `finish` if LLVM could not read it this early: when it has to do with the address of a
   * block, or is unnamed and an earlier unnamed global is still to come.
   */
  writeFunction(fn: IRFunction): Promise<void> {
    this.checkWritable(fn);
    this.begin();
    const text = this.mustWait(fn) ? undefined : this.draftOf(fn);
    if (text !== undefined) {
      this.commit(text);
      this.written.add(fn);
      if (fn.name === "") this.unnamedWritten++;
      if (fn.comdat !== undefined) this.comdats.add(fn.comdat);
      if (!fn.isDeclaration) fn.deleteBody();
      for (const chunk of this.fullChunks()) this.channel.send(chunk);
    }
    return this.channel.busy ?? READY;
  }

  /** Writes all else: variables, the remaining functions, attributes and metadata. It leaves the sink open. */
  async finish(): Promise<void> {
    if (this.isFinished) throw new IRError("finish: the writer has already finished");
    this.begin();
    this.globals.close(this.module);
    for (const fn of this.written) if (!fn.isDeclaration) throw rewrittenError("finish", fn);
    this.printer.metadata.followReplacements();
    this.isFinished = true;
    await this.channel.end(this.lastChunks());
  }

  private checkWritable(fn: IRFunction): void {
    if (this.isFinished) throw new IRError("writeFunction: the writer has already finished");
    if (!(fn instanceof IRFunction)) throw new IRError(`writeFunction: expected a function, got ${show(fn)}`);
    if (fn.parent !== this.module)
      throw new IRError(`writeFunction: ${referenceText(fn)} is not in the writer's module`);
    if (this.written.has(fn)) throw rewrittenError("writeFunction", fn);
    for (let block = fn.blocks.first; block !== undefined; block = block.next) {
      if (block.terminator !== undefined) continue;
      throw new IRError(`writeFunction: block ${referenceText(block)} of ${referenceText(fn)} has no terminator`);
    }
  }

  /** Starts the text. LLVM takes the target only at the very top. */
  private begin(): void {
    const target = `${this.module.targetTriple} ${this.module.dataLayout}`;
    if (this.target === undefined) this.commit(this.print(() => writeTarget(this.printer, this.module)));
    if (target !== (this.target ??= target)) {
      throw new IRError("ModuleWriter: the target of the module was changed after the first function was written");
    }
  }

  private mustWait(fn: IRFunction): boolean {
    if (fn.name === "" && this.globals.numberOf(fn) !== this.unnamedWritten) return true;
    for (let block = fn.blocks.first; block !== undefined; block = block.next) {
      // An address that is in use is always linked, so there is no need to complete the list.
      if (linkedUsesOf(block).some(({ user }) => user.valueId === ValueKind.BlockAddress)) return true;
    }
    return false;
  }

  /** The text of `fn`, unless it turns out that it must wait. */
  private draftOf(fn: IRFunction): Uint8Array | undefined {
    this.globals.hasForeignBlock = false;
    const text = this.print(() => finish(writeEntity(this.printer, fn)));
    return this.globals.hasForeignBlock ? undefined : text;
  }

  /** What `write` writes, until the next call. If it throws, none of that remains. */
  private print(write: () => void): Uint8Array {
    this.printer.out.flush();
    this.draft.remove();
    write();
    this.printer.out.flush();
    return this.draft.remove();
  }

  /** Makes `text` final, after the structs that it is the first to need: LLVM asks for their sizes as it reads. */
  private commit(text: Uint8Array): void {
    if (this.structsSeen === this.printer.structs.structs.length && this.opaque.length === 0)
      return this.ready.take(text);
    const copy = text.slice();
    this.ready.take(this.print(() => this.writeNewStructs()));
    this.ready.take(copy);
  }

  private writeNewStructs(): void {
    const { structs } = this.printer.structs;
    const due = this.opaque;
    this.opaque = [];
    // Writing a body may name more structs.
    while (due.length > 0 || this.structsSeen < structs.length) {
      const struct = due.pop() ?? structs[this.structsSeen++];
      if (struct.isOpaque && !this.isFinished) this.opaque.push(struct);
      else writeStructDefinition(this.printer, struct, "\n");
    }
  }

  private fullChunks(): Uint8Array[] {
    return this.ready.size < this.chunkSize ? [] : this.ready.removeChunks(this.chunkSize);
  }

  private *lastChunks(): Generator<Uint8Array> {
    const p = this.printer;
    const comdats = new Set([...this.comdats, ...comdatsOf(this.module)]);
    this.commit(this.print(() => writeModuleAsm(p, this.module)));
    this.commit(this.print(() => writeComdats(p, comdats)));
    for (const global of this.remainingGlobals()) {
      this.commit(this.print(() => finish(writeEntity(p, global))));
      yield* this.fullChunks();
    }
    const tail = writeTail(p);
    for (let isDone = false; !isDone;) {
      this.commit(this.print(() => (isDone = tail.next().done === true)));
      yield* this.fullChunks();
    }
    yield* this.ready.removeChunks(this.chunkSize);
  }

  /** In the module's order, but with the unnamed ones in the order of their numbers. */
  private remainingGlobals(): GlobalValue[] {
    const remaining = [...allGlobalsOf(this.module)].filter((global) => !this.written.has(global as IRFunction));
    for (const global of remaining) if (global.name === "") this.globals.numberOf(global);
    return remaining.map((global) => (global.name === "" ? this.globals.unnamed[this.unnamedWritten++] : global));
  }

  static {
    refuseSurplusArguments(this);
  }
}

function rewrittenError(operation: string, fn: IRFunction): IRError {
  return new IRError(`${operation}: ${referenceText(fn)} was already written, and cannot get another body`);
}
