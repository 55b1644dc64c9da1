// The page in a headless browser, served from a folder that is not the root of its site.
import type { Server } from "node:http";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeWith, execOk, findPackage, findProgram, ROOT, tempDir } from "test-support";

const HEADER =
  'import { defineFunction, functionType, i32, i64, Module, ptr } from "irloom";\nconst m = new Module("m");\n';
const withMain = (body: string) => `${HEADER}const puts = m.addFunction("puts", functionType(i32, [ptr]));
defineFunction(m.addFunction("main", functionType(i32)), (b) => {
${body}
});`;
const MARKUP = "<img src=x onerror=alert(1)>";

describeWith(["chromium", "npm:playwright-core", "npm:@yowasp/clang"], "the playground", () => {
  let server: Server;
  let browser, page;
  let address: string;
  const requests: string[] = [];
  const errors: string[] = [];

  async function open() {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.on("request", (request) => requests.push(request.url()));
    page = await context.newPage();
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("dialog", (dialog) => (errors.push(dialog.message()), dialog.dismiss()));
    await page.goto(address);
  }

  /** Waits for text. Monaco writes spaces as no-break spaces, which Playwright takes as spaces. */
  const see = (selector: string, text: string | RegExp) =>
    page.locator(selector).filter({ hasText: text }).first().waitFor();

  async function paste(text: string) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.locator("#source .view-lines").click();
    await page.keyboard.press("Control+A");
    await page.keyboard.press("Control+V");
  }

  beforeAll(async () => {
    const site = tempDir();
    execOk(process.execPath, [join(ROOT, "packages/playground/build.js"), join(site, "any/folder")]);
    server = await jest.requireActual("../serve").serve(site, 0);
    address = `http://127.0.0.1:${(server.address() as any).port}/any/folder/`;
    const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
    browser = await jest
      .requireActual(findPackage("playwright-core"))
      .chromium.launch({ executablePath: findProgram("chromium"), args });
    await open();
    await see("#ir-panel", "@factorial");
  });

  // Loading the page takes longer than most tests, so they share it. Each edits a program of its own.
  let serial = 0;
  beforeEach(async () => {
    await page.click("#ir-tab");
    await paste(`declare void @fresh${++serial}()`);
    await see("#ir-panel", `@fresh${serial}`);
  });

  afterEach(() => {
    expect(errors.splice(0)).toEqual([]);
    expect(requests.splice(0).filter((url) => !url.startsWith(address) && !url.startsWith("blob:"))).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  test("shows the IR and the problems of a program as it is edited, and keeps it over a reload", async () => {
    await paste(withMain("b.return(b.const(i32, 1).add(i64.const(2)));"));
    await see("#problems", "TypeScript, line 5");
    await see("#problems", "IRError, line 5");
    await paste(withMain('b.return(b.call(puts, b.string("x")).sdiv(0));'));
    await see("#problems .warning", "lint, line 5");
    await paste(
      `${HEADER}const b = new (require("irloom").IRBuilder)(m.addFunction("f", functionType(i32)).appendBlock());\nb.createAlloca(i32);`,
    );
    await see("#problems .error", "verify, line 4");
    await paste(withMain("b.return(12345);"));
    await see("#ir-panel", "ret i32 12345");
    await page.reload();
    await see("#ir-panel", "ret i32 12345");
    expect(requests.filter((url) => url.includes("/compiler/"))).toEqual([]);
  });

  test("completes irloom's names, and links lines to instructions both ways", async () => {
    await paste(withMain('const n = b.call(puts, b.string("x"));\nb.range(0, n, () => {});\nb.return(n.mul(7));'));
    await see("#ir-panel", ", 7");
    const line = (editor: string, text: string) => page.locator(`${editor} .view-line:has-text("${text}")`);
    const seeMarked = (editor: string, text: string) =>
      page.waitForFunction(`{
        const top = (element) => element?.getBoundingClientRect().top;
        const lines = [...document.querySelectorAll("${editor} .view-line")];
        const marked = lines.find((line) => top(line) === top(document.querySelector("${editor} .counterpart")));
        marked?.textContent.includes("${text}");
      }`);
    await line("#ir-panel", "mul i32").click();
    await seeMarked("#source", "n.mul");
    await line("#ir-panel", "phi i32").click();
    await seeMarked("#source", "b.range");
    await line("#source", "const n").click();
    await seeMarked("#ir-panel", "@puts");
    await page.keyboard.press("Escape");
    await page.locator("#ir-tab:focus").waitFor();
    await line("#source", "const n").click();
    await page.keyboard.press("End");
    await page.keyboard.type(" b.doWh");
    await see(".suggest-widget", "doWhile");
    await page.keyboard.press("Escape");
  });

  test("runs, optimises and draws a program whose text looks like markup, and stops one that never ends", async () => {
    await paste(
      withMain(`b.call(puts, b.string("${MARKUP}")).named("${MARKUP}");\nconsole.log("${MARKUP}");\nb.return(7);`),
    );
    // The bar may come and go between two looks at the page.
    await page.evaluate(`new MutationObserver(() => (window.sawProgress ||= !loading.hidden))
      .observe(loading, { attributes: true })`);
    await page.click("#run");
    await see("#output", "Exit code 7");
    expect(await page.evaluate("window.sawProgress")).toBe(true);
    expect([await page.textContent("#output"), await page.textContent("#log")]).toEqual([
      `${MARKUP}\nExit code 7`,
      `${MARKUP}\n`,
    ]);
    await page.getByRole("tab", { name: "Optimised" }).click();
    await see("#optimized-panel", "tail call i32 @puts");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await page.waitForFunction('document.getElementById("graph").naturalWidth > 0');

    await paste(withMain('b.call(puts, b.string("going"));\nb.loop(() => {});'));
    await page.keyboard.press("Control+Enter");
    await see("#output", "going");
    await page.click("#stop");
    await see("#output", "Stopped");
  });

  test("stops an endless loop in the TypeScript, and goes on", async () => {
    await paste("for (;;);");
    await see("#problems", "Still running");
    await page.click("#stop");
    await see("#status", "Stopped");
    await paste(withMain("b.return(77);"));
    await see("#ir-panel", "ret i32 77");
  });

  test("a shared link runs only after a click, and leaves the visitor's own work alone", async () => {
    await paste(withMain("b.return(4242);"));
    await page.getByRole("button", { name: "Share" }).click();
    await see("#status", "copied");
    const link = await page.evaluate("navigator.clipboard.readText()");
    await paste(withMain("b.return(1);"));
    const own = await page.inputValue("#program");
    await page.goto("about:blank");
    requests.length = 0;
    await page.goto(link);
    await see("#source", "4242");
    await page.locator("#source .view-lines").click();
    await page.keyboard.type("// an edit is no consent");
    await page.keyboard.press("Control+Enter");
    await page.keyboard.type("\nnope");
    await see("#problems", "TypeScript");
    await page.keyboard.press("Control+Shift+K");
    expect(requests.filter((url) => url.includes("builder-worker"))).toEqual([]);
    await page.getByRole("button", { name: "Build its IR" }).click();
    await see("#ir-panel", "ret i32 4242");
    await page.selectOption("#program", own);
    await see("#ir-panel", "ret i32 1");
  });

  test("pasted IR becomes builder code, which is printed for the chosen LLVM", async () => {
    await paste(
      'target triple = "x86_64-linux-gnu"\ndefine i64 @pasted(i32 %x) {\n  %y = zext nneg i32 %x to i64\n  ret i64 %y\n}',
    );
    await see("#source", "createZExt");
    await see("#ir-panel", "zext nneg i32");
    await page.selectOption("#llvm", "15");
    await see("#ir-panel", "zext i32");
    await page.click("#run");
    await see("#output", "Remove its target");
    await page.selectOption("#llvm", "22");
    await paste("define void @f() {\n  retur\n}");
    await see("#paste-error", "retur");
    await page.keyboard.press("Escape");
  });

  test("every example in the menu builds with no problem, and prints what it should", async () => {
    const names = await page.locator('#program [label="Examples"] option').allTextContents();
    expect(names.length).toBeGreaterThan(5);
    for (const name of names) {
      await page.selectOption("#program", name);
      const expected = join(ROOT, "examples/expected", `${name}.txt`);
      await page.click("#run");
      await page
        .locator("#output .note")
        .filter({ hasNotText: /^(Building|Compiling|Running)\.\.\.$/ })
        .waitFor();
      expect([name, ...(await page.locator("#problems .error").allTextContents())]).toEqual([name]);
      if (existsSync(expected))
        expect(await page.textContent("#output")).toBe(`${readFileSync(expected, "utf8")}Exit code 0`);
    }
  });
});
