// Puts the page together.
import { MAX_LLVM_VERSION, MIN_LLVM_VERSION } from "irloom";
import { REFERENCE_LLVM_VERSION } from "../../../ir-core/src/llvm-version";
import { Documents, linkTo } from "./documents";
import { byId, setStatus } from "./dom";
import { monaco } from "./monaco";
import { enablePasting } from "./paste-ir";
import { ProgramMenu } from "./program-menu";
import { report } from "./results";
import { SourceEditor } from "./source-editor";
import "./style.css";
import { Workbench } from "./workbench";

/** What build.js takes from the repository. */
interface Content {
  declarations: string;
  examples: Record<string, string>;
}

function fillVersions(): void {
  for (let version = MAX_LLVM_VERSION; version >= MIN_LLVM_VERSION; version--) {
    byId("llvm").append(new Option(`LLVM ${version}`, String(version), false, version === REFERENCE_LLVM_VERSION));
  }
}

async function share(text: string): Promise<void> {
  const link = linkTo(text);
  try {
    await navigator.clipboard.writeText(link);
    setStatus("The link is copied.");
  } catch {
    prompt("Copy this link:", link);
  }
}

async function main(): Promise<void> {
  fillVersions();
  const response = await fetch("content.json");
  const { declarations, examples } = (await response.json()) as Content;
  const source = new SourceEditor(byId("source"), declarations);
  const workbench = new Workbench(source);
  const menu = new ProgramMenu(new Documents(examples), source, workbench);
  enablePasting((code) => menu.add("From IR", code));

  const run = (): void => {
    menu.trust();
    workbench.run().catch(report);
  };
  byId("trust").onclick = () => {
    menu.trust();
    workbench.build().catch(report);
  };
  byId("run").onclick = run;
  byId("share").onclick = () => void share(source.text);
  // A key is too easily pressed to count as agreeing to run a link's program.
  monaco.editor.addCommand({ id: "run", run: () => workbench.isTrusted && run() });
  monaco.editor.addKeybindingRule({ keybinding: monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter, command: "run" });
  // Tab indents in the editor, so Escape is the way out of it, to what comes next.
  source.editor.addCommand(
    monaco.KeyCode.Escape,
    () => (byId("problems").querySelector("button") ?? workbench.results).focus(),
    "!suggestWidgetVisible && !findWidgetVisible && !parameterHintsVisible && !editorHasSelection && !renameInputVisible",
  );
}

main().catch(report);
