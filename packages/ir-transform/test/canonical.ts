import { createHash } from "node:crypto";

/** How far the name of a node looks into the graph of nodes. */
const ROUNDS = 6;
const REFERENCE = /"[^"]*"|![0-9]+|#[0-9]+|[%@$](?:"[^"]*"|[-\w.$]+)/g;
const DEFINITION = /^(?:(![0-9]+) =|attributes (#[0-9]+) =|(%\S+|%"[^"]*") = type) (.*)$/;

/**
 * The parts of a module's text, sorted, in a form that does not depend on order and numbering: a node, an attribute
 * group or a struct is named by a hash of what it holds, and a global loses the number that a clash gave it.
 */
export function canonicalParts(text: string) {
  const body = text.replace(/^(; .*|source_filename.*|\s*uselistorder.*)$/gm, "").replace(/ +; preds = .*$/gm, "");
  const parts = body.split(/\n(?=[^\s}])(?!\S*:$|"[^"]*":$)/m).map((part) => part.trim());
  const definitions = new Map<string, string>();
  const others = parts.filter((part) => {
    const found = DEFINITION.exec(part);
    if (found) definitions.set(found[1] ?? found[2] ?? found[3], found[4]);
    return !found && part !== "";
  });
  let names = new Map([...definitions.keys()].map((name) => [name, ""]));
  const rename = (part: string) =>
    part.replace(REFERENCE, (name) => {
      if (names.has(name)) return name[0] + names.get(name);
      return name[0] === "@" ? name.replace(/^@\d+$/, "@").replace(/(\.\d+)+("?)$/, "$2") : name;
    });
  const hash = (part: string) => createHash("md5").update(part).digest("hex").slice(0, 8);
  for (let round = 0; round < ROUNDS; round++) {
    names = new Map([...definitions].map(([name, value]) => [name, hash(rename(value))]));
  }
  // The order of attachments of custom kinds is that in which a process first met the kinds.
  const sortAttachments = (part: string) =>
    part.replace(/(, ![-\w.]+ !\w+)+$/gm, (run) => run.split(", ").sort().join(", "));
  return others.map(rename).map(sortAttachments).sort();
}
