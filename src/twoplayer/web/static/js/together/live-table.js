// A board whose game the server referees.

import { post, viewOf } from "../api.js";
import { el, fill } from "../dom.js";
import { adopt, openShare } from "../files.js";
import { Hints } from "../learn/hints.js";
import { Table } from "../table.js";
import { T } from "../text.js";
import { button, complain, confirm, enable, tool } from "../widgets.js";
import { redraw } from "./pieces.js";

export class LiveTable {
  shownKey = "";
  /** Where others can watch, for a game by link. */
  watchLink = "";

  /**
   * @param {HTMLElement} main @param {GameInfo} info @param {LiveBoard} board
   * @param {import("./connection.js").Connection} connection
   */
  constructor(main, info, board, connection) {
    this.info = info;
    this.board = board;
    this.connection = connection;
    this.table = new Table(main, info, async ({ move, taps }) => {
      if (move === undefined) return (await viewOf({ ...this.board.line, taps })).refusal;
      return (await this.ask("move", { move })).refusal;
    });
    const { table } = this;
    this.hints = new Hints(table, (step) => post("hint", { ...this.board.line, step }));
    this.offer = el("div", { class: "stack", "aria-live": "polite" });
    this.undo = tool("undo", T.play.undo, () => this.request("undo"));
    this.resign = tool("flag", T.play.resign, () => {
      const question = T.play.reallyResign(info.sides[this.board.seat ?? 0]?.title ?? "");
      if (this.board.view.turn) confirm(question, T.play.resign, () => this.request("resign"));
    });
    const flip = info.hasEnds && tool("flip", T.play.flip, () => table.board.flip());
    const share = tool("share", T.play.share, () =>
      openShare(this.file, this.board.line, this.board.view.position, this.watchLink),
    );
    fill(table.tools, this.undo, flip, this.resign, share, this.hints.button);
    fill(table.prompt, this.offer, this.hints.element);
  }

  /** @returns {GameFile} */
  get file() {
    const [Player1, Player2] = this.board.names;
    const players = Player1 && Player2 ? { Player1, Player2 } : undefined;
    return { ...this.board.line, tags: { ...players, ...this.board.tags }, comments: {} };
  }

  /** @param {string} what @param {object} [details] */
  ask(what, details) {
    return this.connection.ask(what, {
      game: this.board.number,
      version: this.board.version,
      ...details,
    });
  }

  /** @param {string} what */
  async request(what, answering = false) {
    this.table.refuse((await this.ask(what, { answering })).refusal ?? "");
  }

  /** @param {GuestState} state @param {LiveBoard} board */
  update(state, board) {
    const { seat, view } = board;
    const onward = board.number === this.board.number && view.ply > this.board.view.ply;
    this.board = board;
    const names = board.names.map((name, index) => {
      if (index === seat) return T.room.you(name);
      return board.away[index] ? T.room.away(name) : name || (seat === null ? "" : T.room.friend);
    });
    const ours = this.info.sides[seat ?? -1]?.name === view.turn;
    const barred =
      seat === null
        ? T.room.watching
        : state.paused
          ? T.room.paused
          : ours
            ? ""
            : T.table.notYourTurn;
    const key = String([board.number, board.version, barred]);
    // Showing a position again would drop a piece that is in hand.
    if (key === this.shownKey) this.table.showPlayers(view, names, false);
    else this.table.show(view, { animate: onward, barred, names });
    this.shownKey = key;
    this.undo.hidden = seat === null || board.againstComputer;
    this.resign.hidden = seat === null;
    this.hints.button.hidden = !state.hints;
    enable(this.resign, Boolean(view.turn));
    redraw(
      this.offer,
      [board.offer, board.offerIsOwn, seat, state.paused, view.turn === null],
      () => this.news(state),
    );
  }

  /** @param {GuestState} state */
  news({ kind, paused }) {
    const { offer, offerIsOwn, seat, view } = this.board;
    /** @param {string} words @param {...Child} buttons */
    const banner = (words, ...buttons) =>
      el("div", { class: "banner" }, el("p", {}, words), buttons);
    if (seat === null) return banner(T.room.watching);
    if (paused && view.turn) return banner(T.room.paused);
    if (offer && offerIsOwn)
      return banner(
        T.room.asked,
        button(T.cancel, () => this.request("decline"), "small"),
      );
    if (offer) {
      const yes = button(T.room.yes, () => this.request(offer, true), "small primary");
      return banner(
        T.room.asks[offer],
        yes,
        button(T.room.no, () => this.request("decline"), "small"),
      );
    }
    const rematch = button(T.play.rematchSwapped, () => this.request("rematch"), "primary");
    return (
      !view.turn &&
      kind === "link" && [rematch, button(T.review.offer, () => adopt(this.file).catch(complain))]
    );
  }
}
