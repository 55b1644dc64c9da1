import * as typescript from "monaco-editor/languages/features/typescript/register";
import type { Position, Problem } from "../protocol";
import { createEditor, LineMarks, monaco } from "./monaco";

const SEVERITIES = { error: monaco.MarkerSeverity.Error, warning: monaco.MarkerSeverity.Warning };
const CONSOLE =
  'declare const console: Record<"log" | "info" | "warn" | "error" | "debug", (...values: unknown[]) => void>;';
/** The name under which Monaco keeps the marks that come from running the program. */
const OWNER = "irloom";

/** The editor of the user's TypeScript, which knows irloom's types. */
export class SourceEditor {
  readonly editor: monaco.editor.IStandaloneCodeEditor;
  readonly counterparts: LineMarks;
  private readonly model: monaco.editor.ITextModel;

  constructor(parent: HTMLElement, declarations: string) {
    const defaults = typescript.typescriptDefaults;
    defaults.setCompilerOptions({
      strict: true,
      target: typescript.ScriptTarget.ES2020,
      lib: ["lib.es2022.d.ts"],
      module: typescript.ModuleKind.CommonJS,
      moduleResolution: typescript.ModuleResolutionKind.NodeJs,
      sourceMap: true,
      skipLibCheck: true,
    });
    defaults.addExtraLib(declarations, "file:///node_modules/irloom/index.d.ts");
    defaults.addExtraLib(CONSOLE, "file:///console.d.ts");
    this.model = monaco.editor.createModel("", "typescript", monaco.Uri.parse("file:///main.ts"));
    this.editor = createEditor(parent, {
      model: this.model,
      ariaLabel: "Your TypeScript program",
      wordWrap: "on",
      wrappingIndent: "indent",
    });
    this.counterparts = new LineMarks(this.editor);
  }

  /** The program. Setting it clears the history of edits. */
  get text(): string {
    return this.model.getValue();
  }

  set text(text: string) {
    this.model.setValue(text);
  }

  /** The program as JavaScript, or `undefined` while it has a syntax error. */
  async toJavaScript(): Promise<{ code: string; sourceMap: string } | undefined> {
    const { uri } = this.model;
    const service = await (await typescript.getTypeScriptWorker())(uri);
    if ((await service.getSyntacticDiagnostics(uri.toString())).length > 0) return undefined;
    const { outputFiles } = await service.getEmitOutput(uri.toString());
    const textOf = (extension: string): string => outputFiles.find(({ name }) => name.endsWith(extension))!.text;
    return { code: textOf(".js"), sourceMap: textOf(".map") };
  }

  /** The errors that TypeScript has marked. */
  get typeErrors(): Problem[] {
    const markers = monaco.editor.getModelMarkers({ owner: "typescript", resource: this.model.uri });
    return markers
      .filter(({ severity }) => severity === monaco.MarkerSeverity.Error)
      .map(({ message, startLineNumber: line, startColumn: column }) => ({
        severity: "error",
        origin: "TypeScript",
        message,
        position: { line, column },
      }));
  }

  /** Underlines the problems that running the program showed, each from its position to the end of its line. */
  mark(problems: readonly Problem[]): void {
    const markers = problems.flatMap(({ severity, origin, message, position }) => {
      if (position === undefined || position.line > this.model.getLineCount()) return [];
      const range = new monaco.Range(
        position.line,
        position.column,
        position.line,
        this.model.getLineMaxColumn(position.line),
      );
      return { ...range, severity: SEVERITIES[severity], source: origin, message };
    });
    monaco.editor.setModelMarkers(this.model, OWNER, markers);
  }

  /** Puts the cursor at `position`. */
  goTo({ line, column }: Position): void {
    this.editor.setPosition({ lineNumber: line, column });
    this.editor.revealLineInCenterIfOutsideViewport(line);
    this.editor.focus();
  }
}
