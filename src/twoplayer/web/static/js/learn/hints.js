// Hints in three steps: a nudge, then the idea, then the move.

import { el, fill } from "../dom.js";
import { T } from "../text.js";
import { button, enable, messageOf, tool } from "../widgets.js";

export class Hints {
  step = 0;
  asking = false;

  /**
   * @param {import("../table.js").Table} table
   * @param {(step: number) => Promise<{title: string, text: string, marks: string}>} ask
   */
  constructor(table, ask) {
    this.table = table;
    this.ask = ask;
    this.card = el("div", { class: "card coach" });
    this.element = el("div", { "aria-live": "polite" }, this.card);
    this.button = tool("bulb", T.hint.ask, () => this.next());
    table.watchers.push(() => {
      this.step = 0;
      fill(this.card);
      enable(this.button, table.picker.legal.length > 0);
    });
  }

  async next() {
    const { table } = this;
    const { view } = table.board;
    if (this.asking || !table.picker.legal.length) return;
    const step = Math.min(this.step + 1, T.hint.more.length + 1);
    this.asking = true;
    try {
      const { title, text, marks } = await this.ask(step);
      if (table.board.view !== view) return;
      this.step = step;
      const hadFocus = this.card.contains(document.activeElement);
      const label = T.hint.more[step - 1];
      const more = label ? button(label, () => this.next(), "small") : undefined;
      fill(this.card, el("h2", {}, T.hint.heading(step, title)), el("p", {}, text), more);
      table.board.mark(marks);
      if (hadFocus) more?.focus();
    } catch (error) {
      table.refuse(messageOf(error));
    } finally {
      this.asking = false;
    }
  }
}
