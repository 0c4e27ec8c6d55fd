// What every page with a board has: the players, whose turn it is, and the ways to make a move.

import { Board } from "./board/board.js";
import { listen } from "./board/input.js";
import { Picker } from "./board/picker.js";
import { showChoice } from "./chooser.js";
import { decoration, el, fill, say } from "./dom.js";
import { openRules } from "./rules.js";
import { T } from "./text.js";
import { button, iconButton, messageOf } from "./widgets.js";

const SMALLEST_TARGET = 30;

/** @typedef {{move?: string, taps?: string[]}} Attempt */

export class Table {
  /** Actions run one at a time, in the order in which they were asked for. */
  queue = Promise.resolve();
  dropped = false;
  /** Whether the Move box may show a legal move, which in a puzzle could be the answer. */
  suggests = true;
  /** Told whenever another position is shown. @type {(() => unknown)[]} */
  watchers = [];
  /** Why this player can't move now; empty if they can. */
  barred = "";

  /**
   * @param {HTMLElement} main @param {GameInfo} info
   * @param {(attempt: Attempt) => Promise<string | null | undefined>} attempt gives any refusal
   * @param {string} [title]
   */
  constructor(main, info, attempt, title = info.title) {
    this.info = info;
    this.attempt = attempt;
    this.board = new Board(info.title);
    this.picker = new Picker(this.board, {
      play: (move, dropped) => this.submit({ move }, dropped),
      refuse: (taps) => this.submit({ taps }),
      changed: () => showChoice(this),
    });
    listen(this.picker, (point, dropped) => this.queue.then(() => this.picker.tap(point, dropped)));
    this.players = el("div", { class: "players" });
    this.status = el("p", { class: "status", role: "status" });
    this.told = el("p", { class: "told", "aria-live": "polite" });
    this.notice = el("p", { class: "notice", "aria-live": "polite" });
    this.tally = el("p", { class: "tally" });
    this.refusal = el("p", { class: "refusal", role: "alert" });
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) =>
      key === "Escape" && this.picker.hold("");
    this.choice = el("div", { class: "choice", onkeydown });
    this.keepFocus(main);
    this.zoom = iconButton("zoom", T.board.zoom, () =>
      this.zoom.setAttribute("aria-pressed", String(this.board.zoom())),
    );
    this.typed = el("input", {
      id: "move",
      type: "text",
      maxlength: 40,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    /** For what a page has to say just now, close to the board. */
    this.prompt = el("div", { class: "stack" });
    /** For a page's buttons, and then its panels. */
    this.tools = el("div", { class: "tools" });
    this.panels = el("div", { class: "stack" });
    this.layOut(main, title);
  }

  /** @param {HTMLElement} main @param {string} title */
  layOut(main, title) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const move = this.typed.value.trim();
      this.typed.value = "";
      if (move) this.submit({ move }, false, true);
    };
    const form = el(
      "form",
      { class: "typing", onsubmit },
      el("label", { for: "move" }, T.table.move),
      this.typed,
      el("button", { class: "button" }, T.table.play),
    );
    const rules = button(T.rules.open, () => openRules(this.info), "quiet", "book");
    document.title = `${title} · ${T.app}`;
    main.className = "table";
    fill(
      main,
      el(
        "div",
        { class: "head" },
        el("div", { class: "title" }, el("h1", {}, title), this.zoom, rules),
        this.players,
        this.status,
      ),
      this.board.element,
      el(
        "div",
        { class: "side" },
        el("div", { class: "news" }, this.choice, this.refusal, this.notice, this.tally, this.told),
        this.prompt,
        this.tools,
        form,
        this.panels,
      ),
    );
  }

  /** When the control in use goes away, the keyboard goes back to the board. @param {HTMLElement} main */
  keepFocus(main) {
    /** @type {Element | null} */
    let used = null;
    main.addEventListener("keydown", () => (used = document.activeElement));
    main.addEventListener("pointerdown", () => (used = null));
    new MutationObserver(() => {
      if (!used || used.isConnected || document.activeElement !== document.body) return;
      this.focusBoard();
    }).observe(main, { childList: true, subtree: true });
  }

  focusBoard() {
    [...this.board.buttons.values()]
      .find((point) => point.tabIndex === 0)
      ?.focus({ preventScroll: true });
  }

  /** @param {() => unknown} action */
  run(action) {
    this.queue = this.queue.then(action).then(
      () => {},
      (error) => this.refuse(messageOf(error)),
    );
    return this.queue;
  }

  /** @param {Attempt} attempt */
  submit(attempt, dropped = false, typed = false) {
    this.run(async () => {
      this.dropped = dropped;
      this.refuse("");
      const refusal = this.barred || (await this.attempt(attempt).catch(messageOf));
      this.dropped = false;
      if (!refusal) return;
      this.refuse(refusal);
      if (typed && !this.typed.value) {
        this.typed.value = attempt.move ?? "";
        this.typed.select();
      }
    });
  }

  /** @param {string} reason */
  refuse(reason) {
    say(this.refusal, reason);
  }

  /**
   * @param {View} view
   * @param {{animate?: boolean, barred?: string, names?: string[], thinking?: boolean}} how
   */
  show(view, { animate = false, barred = "", names = [], thinking = false } = {}) {
    this.barred = view.turn ? barred : "";
    this.refuse("");
    this.board.show(view, !animate ? "still" : this.dropped ? "drop" : "slide");
    this.picker.reset(this.barred ? [] : view.legal);
    const buttons = [...this.board.buttons.values()];
    if (!this.board.element.contains(document.activeElement)) {
      const first = buttons.find((point) => point.classList.contains("live")) ?? buttons[0];
      for (const point of buttons) point.tabIndex = point === first ? 0 : -1;
    }
    const small = (buttons[0]?.getBoundingClientRect().width ?? 0) < SMALLEST_TARGET;
    this.zoom.hidden = !small && this.zoom.getAttribute("aria-pressed") !== "true";
    this.typed.placeholder =
      view.legal[0] && this.suggests ? T.table.example(view.legal[0].move) : "";
    say(this.told, view.told);
    say(this.notice, view.notice);
    say(this.status, view.status);
    this.status.classList.toggle("over", !view.turn);
    this.showPlayers(view, names, thinking);
    this.showTally(view.tally);
    for (const watcher of this.watchers) watcher();
  }

  /** @param {View} view @param {string[]} names @param {boolean} thinking */
  showPlayers(view, names, thinking) {
    const cards = this.info.sides.map(({ name, title, token }, index) => {
      const state = name === view.turn ? "to-move" : name === view.winner ? "winner" : "";
      const who = name === view.turn && thinking ? T.table.thinking : names[index];
      const words = el("span", {}, el("b", {}, title), who && el("small", {}, el("bdi", {}, who)));
      return el("div", { class: `player ${state}` }, decoration(token), words);
    });
    fill(this.players, cards);
  }

  /** @param {View["tally"]} tally */
  showTally(tally) {
    if (!tally) return fill(this.tally);
    const [label, value, limit] = tally;
    const pips = Array.from({ length: limit }, (_, n) => el("i", { class: n < value && "used" }));
    fill(this.tally, el("b", {}, `${label}: ${T.table.tally(value, limit)}`), el("span", {}, pips));
  }
}
