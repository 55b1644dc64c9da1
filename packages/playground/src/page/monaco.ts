// Monaco with TypeScript and LLVM IR as its only languages, and the page's two themes.
import { highlightIR, type TokenKind } from "irloom";
import * as monaco from "monaco-editor/editor";
import "monaco-editor/features/register.all";
import "monaco-editor/languages/definitions/typescript/register";
import { startWorker } from "./worker-client";

export { monaco };

self.MonacoEnvironment = {
  getWorker: (_id, label) => startWorker(label === "typescript" ? "typescript-worker.js" : "editor-worker.js"),
};

/** The colour of each kind of token in IR, in the light and in the dark theme. */
const COLORS: Record<TokenKind, [light: string, dark: string]> = {
  keyword: ["8250df", "d2a8ff"],
  opcode: ["0550ae", "79c0ff"],
  type: ["116329", "7ee787"],
  local: ["1f2328", "e6edf3"],
  global: ["953800", "ffa657"],
  comdat: ["953800", "ffa657"],
  label: ["0a6c74", "56d4dd"],
  number: ["a40e26", "ff9492"],
  constant: ["a40e26", "ff9492"],
  string: ["0a3069", "a5d6ff"],
  comment: ["656d76", "8b949e"],
  metadata: ["57606a", "9ea7b3"],
  attributeGroup: ["57606a", "9ea7b3"],
};

/** The tokens of one line, as irloom's own highlighter finds them. */
function tokensOf(line: string): monaco.languages.IToken[] {
  const tokens = [{ startIndex: 0, scopes: "" }];
  let end = 0;
  highlightIR(line, (kind, text) => {
    const startIndex = line.indexOf(text, end);
    end = startIndex + text.length;
    tokens.push({ startIndex, scopes: `ir.${kind}` }, { startIndex: end, scopes: "" });
    return text;
  });
  // Of two tokens that start together, the first is empty.
  return tokens.filter(({ startIndex }, i) => startIndex !== tokens[i + 1]?.startIndex);
}

const NO_STATE: monaco.languages.IState = { clone: () => NO_STATE, equals: () => true };

monaco.languages.register({ id: "llvm" });
monaco.languages.setTokensProvider("llvm", {
  getInitialState: () => NO_STATE,
  tokenize: (line) => ({ tokens: tokensOf(line), endState: NO_STATE }),
});

for (const [i, name] of ["light", "dark"].entries()) {
  monaco.editor.defineTheme(name, {
    base: name === "dark" ? "vs-dark" : "vs",
    inherit: true,
    rules: Object.entries(COLORS).map(([kind, colors]) => ({ token: `ir.${kind}`, foreground: colors[i] })),
    colors: { "editor.background": name === "dark" ? "#14181f" : "#ffffff" },
  });
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = (): void => monaco.editor.setTheme(prefersDark.matches ? "dark" : "light");
prefersDark.onchange = followTheme;
followTheme();

/** An editor that fills `parent`, with the settings that all of the page's editors share. */
export function createEditor(
  parent: HTMLElement,
  options: monaco.editor.IStandaloneEditorConstructionOptions,
): monaco.editor.IStandaloneCodeEditor {
  return monaco.editor.create(parent, {
    automaticLayout: true,
    fixedOverflowWidgets: true,
    fontSize: 13,
    lineNumbersMinChars: 3,
    minimap: { enabled: false },
    padding: { top: 10, bottom: 10 },
    scrollBeyondLastLine: false,
    stickyScroll: { enabled: false },
    tabSize: 2,
    ...options,
  });
}

/** Marks whole lines of an editor as the counterpart of what is selected in the other one. */
export class LineMarks {
  private readonly marks: monaco.editor.IEditorDecorationsCollection;

  constructor(private readonly editor: monaco.editor.ICodeEditor) {
    this.marks = editor.createDecorationsCollection();
  }

  /** Marks these lines and no others, and scrolls to the first. */
  set(lines: readonly number[]): void {
    const options = { isWholeLine: true, className: "counterpart", linesDecorationsClassName: "counterpart-edge" };
    this.marks.set(lines.map((line) => ({ range: new monaco.Range(line, 1, line, 1), options })));
    if (lines.length > 0) this.editor.revealLineInCenterIfOutsideViewport(lines[0]);
  }
}
