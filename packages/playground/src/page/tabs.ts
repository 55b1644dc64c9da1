import { byId } from "./dom";

/** The views of the right-hand side. Each has a button `NAME-tab` and a panel `NAME-panel`. */
const TABS = ["ir", "graph", "optimized", "output"] as const;

/** The name of a view. */
export type Tab = (typeof TABS)[number];

/** The row of tabs. As in other tab lists, the arrow keys, Home and End move along it, and Enter chooses. */
export class Tabs {
  /** The view that is shown. */
  current: Tab = "ir";

  constructor(private readonly onShow: () => void) {
    TABS.forEach((tab, i) => {
      const button = byId(`${tab}-tab`);
      button.onclick = () => this.show(tab);
      button.onkeydown = (event) => {
        const index = { ArrowLeft: i - 1, ArrowRight: i + 1, Home: 0, End: -1 }[event.key];
        if (index === undefined) return;
        event.preventDefault();
        byId(`${TABS.at(index % TABS.length)}-tab`).focus();
      };
    });
  }

  /** Shows one view and hides the others. */
  show(shown: Tab): void {
    this.current = shown;
    for (const tab of TABS) {
      const button = byId(`${tab}-tab`);
      button.ariaSelected = String(tab === shown);
      button.tabIndex = tab === shown ? 0 : -1;
      byId(`${tab}-panel`).hidden = tab !== shown;
    }
    this.onShow();
  }
}
