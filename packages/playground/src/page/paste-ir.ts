// Turns IR into the builder code that makes it: from a dialog, or when a module is pasted into either editor.
import type { BuilderCalls } from "../protocol";
import { byId } from "./dom";
import { WorkerClient } from "./worker-client";

/** How a module's text starts, and TypeScript does not. */
const START_OF_IR =
  /^\s*(?:; |source_filename |target (?:triple|datalayout) |define |declare [^\n{]*@|[@%$]\S+ = (?:type|comdat|[\w ]*(?:global|constant)) )/;

/** Sets up the pasting of IR. `open` gets the builder code. */
export function enablePasting(open: (code: string) => void): void {
  const converter = new WorkerClient<BuilderCalls>("builder-worker.js");
  const dialog = byId<HTMLDialogElement>("paste-dialog");
  const input = byId<HTMLTextAreaElement>("pasted");

  async function convert(): Promise<void> {
    try {
      const code = await converter.call("toBuilderCode", input.value);
      dialog.close();
      open(code);
    } catch (error) {
      byId("paste-error").textContent = (error as Error).message;
      if (!dialog.open) dialog.showModal();
    }
  }

  byId("paste").onclick = () => {
    byId("paste-error").textContent = "";
    dialog.showModal();
    input.select();
  };
  byId("convert").onclick = () => void convert();

  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!START_OF_IR.test(text)) return;
    event.preventDefault();
    event.stopPropagation();
    input.value = text;
    void convert();
  };
  byId("panes").addEventListener("paste", (event) => event.target !== byId("stdin") && onPaste(event), {
    capture: true,
  });
}
