import { createEditor, LineMarks, type monaco } from "./monaco";

/** IR in colour, which can be selected and searched but not changed. */
export class IRView {
  readonly editor: monaco.editor.IStandaloneCodeEditor;
  readonly counterparts: LineMarks;

  constructor(parent: HTMLElement, ariaLabel: string) {
    this.editor = createEditor(parent, {
      language: "llvm",
      ariaLabel,
      readOnly: true,
      readOnlyMessage: { value: "This is what your program built. To start from IR, use **Paste IR**." },
      folding: false,
      guides: { indentation: false },
      bracketPairColorization: { enabled: false },
    });
    this.counterparts = new LineMarks(this.editor);
  }

  /** Shows `text`, and stays at the same place in it. */
  show(text: string): void {
    if (text === this.editor.getValue()) return;
    const state = this.editor.saveViewState();
    this.editor.setValue(text);
    this.editor.restoreViewState(state);
  }
}
