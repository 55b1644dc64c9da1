// Which program is in the editor: an example, one of the user's own, or one from a link.
import { clearLink, type Documents, linkedText, type Origin } from "./documents";
import { byId, element, setStatus } from "./dom";
import { report } from "./results";
import type { SourceEditor } from "./source-editor";
import type { Workbench } from "./workbench";

/** The menu of programs. It saves each edit, except to a link's program that the user has not yet agreed to run. */
export class ProgramMenu {
  private readonly menu = byId<HTMLSelectElement>("program");
  private readonly discard = byId<HTMLButtonElement>("discard");
  private name = "";

  constructor(
    private readonly documents: Documents,
    private readonly source: SourceEditor,
    private readonly workbench: Workbench,
  ) {
    this.menu.onchange = () => this.open(this.menu.value);
    this.discard.onclick = () => this.discardEdits();
    source.editor.onDidChangeModelContent(() => this.save());
    addEventListener("hashchange", () => this.openLink());
    if (!this.openLink()) this.load(documents.current, documents.read(documents.current), true);
  }

  /** Opens `text` as a new program of the user's. */
  add(origin: Origin, text: string): void {
    clearLink();
    this.load(this.documents.nameFor(origin, text), text, true);
  }

  /** Lets a link's program run, and keeps it among the user's own. */
  trust(): void {
    if (this.workbench.isTrusted) return;
    clearLink();
    this.setTrust(true);
    this.save();
  }

  private open(name: string): void {
    clearLink();
    this.load(name, this.documents.read(name), true);
  }

  private openLink(): boolean {
    try {
      const text = linkedText();
      if (text !== undefined) this.load(this.documents.nameFor("Shared", text), text, false);
      return text !== undefined;
    } catch (error) {
      // The status line is cleared by the next edit, which opening another program is.
      setTimeout(() => report(error));
      return false;
    }
  }

  private load(name: string, text: string, isTrusted: boolean): void {
    this.name = name;
    this.setTrust(isTrusted);
    this.workbench.clear();
    this.source.text = text;
    this.fill();
  }

  private setTrust(isTrusted: boolean): void {
    this.workbench.isTrusted = isTrusted;
    byId("untrusted").hidden = isTrusted;
  }

  private save(): void {
    if (!this.workbench.isTrusted) return;
    try {
      this.documents.write(this.name, this.source.text);
      this.documents.current = this.name;
    } catch {
      setStatus("The browser's storage is full, so this program is not saved.");
    }
    this.discard.disabled = !this.documents.hasEdits(this.name);
  }

  private discardEdits(): void {
    const what = this.documents.isExample(this.name) ? `your changes to ${this.name}` : this.name;
    if (!confirm(`Discard ${what}?`)) return;
    this.documents.forget(this.name);
    this.open(this.documents.current);
  }

  private fill(): void {
    const group = (label: string, names: Iterable<string>): HTMLElement =>
      Object.assign(element("optgroup", "", ...Array.from(names, (name) => new Option(name))), { label });
    const own = new Set([...this.documents.ownNames, this.name].filter((name) => !this.documents.isExample(name)));
    this.menu.replaceChildren(
      group("Examples", this.documents.exampleNames),
      ...(own.size > 0 ? [group("Yours", own)] : []),
    );
    this.menu.value = this.name;
    this.discard.disabled = !this.documents.hasEdits(this.name);
  }
}
