import type { Position, Problem } from "../protocol";
import { byId, element } from "./dom";

/** Lists the problems under the editor. Choosing one goes to its line. */
export function showProblems(problems: readonly Problem[], goTo: (position: Position) => void): void {
  const items = problems.map(({ severity, origin, message, position }) => {
    const heading = element("span", "origin", position === undefined ? origin : `${origin}, line ${position.line}`);
    const button = element("button", "", heading, element("span", "message", message));
    button.onclick = () => position && goTo(position);
    return element("li", severity, button);
  });
  byId("problems").replaceChildren(...items);
}
