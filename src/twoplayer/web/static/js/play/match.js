// One game on this device: its moves, what is on show, and whose turn it is to act.

import { call, playAddress, post, Refused, viewOf } from "../api.js";
import { pause, randomId } from "../dom.js";
import { FRIEND } from "../setup.js";
import { Table } from "../table.js";
import { T } from "../text.js";
import { messageOf } from "../widgets.js";

export const PASS = "pass";
// Long enough to see your own move land, and to read that a turn was missed.
const REPLY_PAUSE = 450;
const PASS_PAUSE = 1500;
const RETRY_PAUSE = 2000;

export class Match {
  /** The moves on show: the game's, the first few of them, or an exploration. @type {string[]} */
  shown = [];
  /** A side line that leaves the game as it is. @type {string[] | undefined} */
  scratch;
  /** @type {SavedGame[]} */
  undone = [];
  /** @type {((view: View) => unknown)[]} */
  watchers = [];
  /** Goes up with every change, so that an answer to an old question can be dropped. */
  version = 0;
  over = false;
  /** Set while something else, such as a review, wants the next move. @type {Table["attempt"] | undefined} */
  intercept;

  /** @param {HTMLElement} main @param {GameInfo} info @param {SavedGame} saved @param {string} id */
  constructor(main, info, saved, id) {
    this.info = info;
    this.saved = saved;
    this.id = id;
    this.revision = saved.revision ?? 0;
    this.table = new Table(main, info, (attempt) =>
      this.intercept ? this.intercept(attempt) : this.attempt(attempt),
    );
    this.starter = saved.position.split(" ")[1] ?? info.first;
  }

  /** The moves that the history lists. */
  get moves() {
    return this.scratch ?? this.saved.moves;
  }

  /** Whether the game itself, as it stands, is on show. */
  get live() {
    return !this.scratch && this.shown.length === this.saved.moves.length;
  }

  /** @returns {Line} */
  line(moves = this.shown) {
    return { game: this.saved.game, position: this.saved.position, moves };
  }

  /** Whether a person chooses the move after so many plies. @param {number} ply */
  isOurs(ply) {
    return this.saved.opponent === FRIEND || (ply % 2 === 0) === (this.starter === this.saved.side);
  }

  /** @param {import("../table.js").Attempt} attempt */
  async attempt(attempt) {
    const tags = this.live ? this.saved.tags : {};
    let { view, refusal } = await viewOf({ ...this.line(), tags, ...attempt });
    if (refusal || !view.last) return refusal;
    const moves = [...this.shown, view.last.move];
    if (view.legal[0]?.move === PASS) {
      moves.push(PASS);
      const passed = (await viewOf(this.line(moves))).view;
      view = { ...passed, svg: view.svg, last: view.last, told: view.told, notice: passed.told };
    }
    let warning = "";
    if (this.live) {
      this.undone = [];
      warning = await this.keep({ ...this.saved, moves });
    } else {
      this.scratch = moves;
    }
    this.display(moves, view, true);
    this.table.refuse(warning);
    return null;
  }

  /** Store the game before showing it, so that a reload finds what was on screen.
   * @param {SavedGame} saved */
  async keep(saved) {
    this.saved = saved;
    try {
      const put = () => call("PUT", `saves/${this.id}`, { ...saved, revision: this.revision });
      const { stored } = await put();
      if (!stored) {
        [this.id, this.revision] = [randomId(), 0];
        await put();
      }
      this.revision += 1;
      history.replaceState(null, "", playAddress(saved.game, { id: this.id }));
      return stored ? "" : T.play.forked;
    } catch (error) {
      const { opponent, side, position, moves } = saved;
      const values = { opponent, as: side, position, moves: moves.join(" ") };
      history.replaceState(null, "", playAddress(saved.game, values));
      return T.play.notSaved(messageOf(error));
    }
  }

  /** @param {string[]} moves */
  async showMoves(moves) {
    const whole = !this.scratch && moves.length === this.saved.moves.length;
    const { view } = await viewOf({ ...this.line(moves), tags: whole ? this.saved.tags : {} });
    this.display(moves, view, moves.length === this.shown.length + 1);
  }

  /** @param {string[]} moves @param {View} view @param {boolean} animate */
  display(moves, view, animate) {
    this.shown = moves;
    this.version += 1;
    this.intercept = undefined;
    if (this.live) this.over = !view.turn;
    const waiting = this.live && !this.over && !this.isOurs(moves.length);
    const { opponent, side, tags } = this.saved;
    const names = this.info.sides.map(({ name }, index) => {
      if (opponent === FRIEND) return tags[`Player${index + 1}`] ?? "";
      if (name !== side) return T.opponent(opponent);
      return view.turn === side && this.live ? T.table.yourTurn : T.table.you;
    });
    const barred = waiting ? T.table.notYourTurn : "";
    this.table.show(view, { animate, barred, names, thinking: waiting });
    for (const watcher of this.watchers) watcher(view);
    if (this.live && view.legal[0]?.move === PASS)
      this.table.run(() => this.attempt({ move: PASS }));
    else if (waiting) this.fetchReply(moves.at(-1) === PASS ? PASS_PAUSE : REPLY_PAUSE);
  }

  /** @param {number} wait */
  async fetchReply(wait) {
    const { version } = this;
    const question = { ...this.line(), level: this.saved.opponent };
    while (version === this.version) {
      try {
        const [{ move }] = await Promise.all([post("reply", question), pause(wait)]);
        const played = this.table.queue.then(() =>
          version === this.version ? this.attempt({ move }) : null,
        );
        this.table.run(() => played);
        await played;
        return;
      } catch (error) {
        if (version === this.version) this.table.refuse(messageOf(error));
        if (!(error instanceof Refused && error.worthRetrying)) return;
        await pause(RETRY_PAUSE);
      }
    }
  }

  /** @param {number} ply */
  goTo(ply) {
    return this.table.run(() => this.showMoves(this.moves.slice(0, Math.max(ply, 0))));
  }

  /** @param {string[] | undefined} scratch nothing, to go back to the game */
  explore(scratch) {
    return this.table.run(async () => {
      const { view } = await viewOf(scratch ? this.line(scratch) : this.saved);
      const onward = String(scratch?.slice(0, -1)) === String(this.shown);
      this.scratch = scratch;
      this.display(this.moves, view, onward);
    });
  }

  /** @param {SavedGame} saved @param {SavedGame[]} undone */
  async become(saved, undone) {
    // The picture comes first: if the server can't be reached, nothing has changed.
    const { view } = await viewOf(saved);
    const warning = await this.keep(saved);
    this.undone = undone;
    this.scratch = undefined;
    this.display(saved.moves, view, saved.moves.length === this.shown.length + 1);
    this.table.refuse(warning);
  }

  /** How long the game would be after an undo, or -1 if there is nothing to take back. */
  get undoPly() {
    const { moves, tags } = this.saved;
    if (tags.Result) return moves.length;
    return moves.findLastIndex((move, ply) => move !== PASS && this.isOurs(ply));
  }

  undo() {
    return this.table.run(async () => {
      if (this.scratch) {
        this.scratch = this.shown.slice(0, -1);
        return this.showMoves(this.scratch);
      }
      const ply = this.undoPly;
      if (ply < 0) return;
      const { Result: _result, Termination: _how, ...tags } = this.saved.tags;
      const moves = this.saved.moves.slice(0, ply);
      await this.become({ ...this.saved, tags, moves }, [...this.undone, this.saved]);
    });
  }

  redo() {
    return this.table.run(() => {
      const saved = this.undone.at(-1);
      return saved && this.become(saved, this.undone.slice(0, -1));
    });
  }

  /** The side that would give up: the person's, or between friends the one to move. */
  get resigner() {
    const { opponent, side, moves } = this.saved;
    return this.info.sides.findIndex(({ name }) =>
      opponent === FRIEND ? (name === this.starter) === (moves.length % 2 === 0) : name === side,
    );
  }

  resign() {
    return this.table.run(() => {
      const ending = { Result: this.resigner === 0 ? "0-1" : "1-0", Termination: "resignation" };
      const tags = { ...this.saved.tags, ...ending };
      return this.over || this.become({ ...this.saved, tags }, []);
    });
  }
}
