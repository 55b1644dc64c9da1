// The programs in the menu. Each keeps its own edits in the browser's storage, so opening one never loses another.
import lz from "lz-string";

const STORAGE_PREFIX = "irloom-playground:";
const LINK_PREFIX = "#code=";
const FIRST = "factorial";

/** The user's own programs, by the kind of their origin. */
export type Origin = "Shared" | "From IR";

/** The examples, and the programs that the user has added. */
export class Documents {
  constructor(private readonly examples: Record<string, string>) {}

  /** The names of the examples. */
  get exampleNames(): string[] {
    return Object.keys(this.examples);
  }

  /** The names of the user's own programs. */
  get ownNames(): string[] {
    const prefix = `${STORAGE_PREFIX}text:`;
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const names = stored.map((key) => key.slice(prefix.length)).filter((name) => !this.isExample(name));
    return names.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }

  /** The program that was open last. */
  get current(): string {
    const name = localStorage.getItem(`${STORAGE_PREFIX}current`);
    return name !== null && (this.isExample(name) || this.ownNames.includes(name)) ? name : FIRST;
  }

  set current(name: string) {
    localStorage.setItem(`${STORAGE_PREFIX}current`, name);
  }

  /** Whether `name` is one of the repository's examples. */
  isExample(name: string): boolean {
    return Object.hasOwn(this.examples, name);
  }

  /** Whether there is anything of the user's in `name`. */
  hasEdits(name: string): boolean {
    return localStorage.getItem(keyOf(name)) !== null;
  }

  /** The text of a program, with its edits. */
  read(name: string): string {
    return localStorage.getItem(keyOf(name)) ?? this.examples[name];
  }

  /** Keeps the text of a program. It throws if the browser's storage is full. */
  write(name: string, text: string): void {
    if (text === this.examples[name]) this.forget(name);
    else localStorage.setItem(keyOf(name), text);
  }

  /** Drops the edits of an example, or one of the user's own programs. */
  forget(name: string): void {
    localStorage.removeItem(keyOf(name));
  }

  /** A name for a new program. If one already has this very text, it is that one's. */
  nameFor(origin: Origin, text: string): string {
    const own = this.ownNames;
    let number = 1;
    while (own.includes(`${origin} ${number}`)) number++;
    return own.find((name) => this.read(name) === text) ?? `${origin} ${number}`;
  }
}

function keyOf(name: string): string {
  return `${STORAGE_PREFIX}text:${name}`;
}

/** A link to this page that carries `text`. It is in the fragment, which browsers do not send to the server. */
export function linkTo(text: string): string {
  return new URL(LINK_PREFIX + lz.compressToEncodedURIComponent(text), location.href).href;
}

/** The program in the page's address, if there is one. Throws if the link is damaged. */
export function linkedText(): string | undefined {
  if (!location.hash.startsWith(LINK_PREFIX)) return undefined;
  const text = lz.decompressFromEncodedURIComponent(location.hash.slice(LINK_PREFIX.length));
  if (text) return text;
  throw new Error("This link is damaged or cut short, so its program cannot be read.");
}

/** Takes the program out of the page's address. */
export function clearLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
