import { IRError, Module } from "ir-core";
import { layoutOf, settleMetadata, show } from "ir-core/internal";
import { AttributeWriter } from "./attributes";
import { writeBody } from "./body";
import { array, assign, type Code, construct, method, object, options } from "./code";
import { GlobalWriter } from "./globals";
import { text, unless } from "./literals";
import { MetadataWriter } from "./metadata";
import { capitalize } from "./names";
import { MOST_STATEMENTS, Section } from "./program";
import { render } from "./render";
import { TypeWriter } from "./types";

/**
 * TypeScript that imports from "irloom" and exports `build(): Module`, which makes a module that prints as `module`
 * does. If `module` is invalid, `build` may throw at the call that the builder refuses.
 */
export function printBuilderCode(module: Module): string {
  if (!(module instanceof Module)) throw new IRError(`printBuilderCode: expected a module, got ${show(module)}`);
  settleMetadata(module);
  const start = new Section();
  const m = start.define({ hint: "m", type: "Module" }, construct("Module", text(module.name), targetOptions(module)));
  if (module.sourceFileName !== module.name) start.run(assign(m, "sourceFileName", text(module.sourceFileName)));
  if (module.inlineAsm !== "") start.run(assemblyAssignment(m, module));
  const md = start.share({ hint: "md", type: "ModuleMetadata" }, [m, ".metadata"]);

  const types = new TypeWriter(module);
  const attributes = new AttributeWriter(types);
  const globals = new GlobalWriter(module, m, types, attributes);
  const metadata = new MetadataWriter(module, md, globals.constants);
  globals.writeAll();
  metadata.writeNamed();
  writeAttachments(module, globals, metadata);

  const writers = { layout: layoutOf(module), types, attributes, globals, metadata };
  const procedures = [...module.functions]
    .filter((fn) => !fn.isDeclaration)
    .map((fn) => ({ hint: `define${capitalize(globals.global(fn).naming.hint)}`, sections: writeBody(writers, fn) }));
  metadata.finish();
  const sections = [start, types.section, attributes.section, globals.section, metadata.section];

  // A lone body needs no function of its own.
  const together = procedures.length === 1 ? sections.concat(procedures[0].sections) : [];
  const size = together.reduce((sum, section) => sum + section.statements.length, 0);
  if (size > 0 && size <= MOST_STATEMENTS) return render({ sections: together, procedures: [], result: m });
  return render({ sections, procedures, result: m });
}

function targetOptions({ targetTriple: target, dataLayout }: Module): Code | undefined {
  const layout = String(dataLayout);
  return options({ target: unless("", target), dataLayout: unless(impliedLayout(target), layout) });
}

/** The layout that goes without saying for a triple, if `new Module` knows it and would not respell it. */
function impliedLayout(target: string): string | undefined {
  if (target === "") return "";
  try {
    const made = new Module("", { target });
    return made.targetTriple === target ? String(made.dataLayout) : undefined;
  } catch (error) {
    if (error instanceof IRError) return undefined;
    throw error;
  }
}

function writeAttachments(module: Module, globals: GlobalWriter, metadata: MetadataWriter): void {
  for (const global of [...module.globals, ...module.ifuncs, ...module.functions]) {
    for (const [kind, node] of metadata.attachments(global)) {
      metadata.section.run(method(globals.global(global), "addMetadata", text(kind), metadata.write(node, kind)));
    }
  }
}

function assemblyAssignment(m: Code, { inlineAsm, inlineAsmFragments: fragments }: Module): Code {
  const isPlain = fragments.every(({ targetCpu, targetFeatures }) => (targetCpu ?? targetFeatures) === undefined);
  if (isPlain) return assign(m, "inlineAsm", text(inlineAsm));
  const entries = fragments.map((fragment) => Object.entries(fragment) as [string, string][]);
  return assign(
    m,
    "inlineAsmFragments",
    array(entries.map((list) => object(list.map(([key, it]) => [key, text(it)])))),
  );
}
