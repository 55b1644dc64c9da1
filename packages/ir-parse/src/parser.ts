import { type Constant, Module } from "ir-core";
import { AttributeReader } from "./attributes/reader";
import { parseConstant } from "./constants/constants";
import type { Source } from "./lexing/source";
import { TokenReader } from "./lexing/token-reader";
import { MetadataParser } from "./metadata";
import { Fixups } from "./scopes/fixups";
import { GlobalScope } from "./scopes/global-scope";
import type { LocalScope } from "./scopes/local-scope";
import { NamedTypes } from "./scopes/named-types";
import { parseType } from "./types";
import { IntrinsicCalls } from "./upgrades/intrinsic-calls";
import { UseListOrders } from "./use-list-orders";

/** All that is known while one text is read. The grammar is in functions that take this as `p`. */
export class Parser extends TokenReader {
  readonly module: Module;
  readonly metadata: MetadataParser;
  readonly types: NamedTypes = new NamedTypes(this);
  readonly globals: GlobalScope = new GlobalScope(this);
  readonly attributes: AttributeReader = new AttributeReader(this);
  readonly fixups: Fixups = new Fixups();
  readonly intrinsics: IntrinsicCalls = new IntrinsicCalls();
  readonly useListOrders: UseListOrders = new UseListOrders(this);
  /** Set while a function's body is read. */
  locals: LocalScope | undefined = undefined;

  constructor(source: Source) {
    super(source);
    this.module = new Module(source.name);
    this.metadata = new MetadataParser(this);
  }

  /** `type constant`. It is a method so that the files that read the parts of constants need not import each other. */
  typedConstant(): Constant {
    return parseConstant(this, parseType(this));
  }
}
