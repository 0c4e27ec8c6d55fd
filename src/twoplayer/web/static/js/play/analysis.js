// What every legal move is worth, on the board and in a list. It is off until asked for.

import { address, post } from "../api.js";
import { pinned } from "../board/board.js";
import { el, fill, pause, say } from "../dom.js";
import { T } from "../text.js";
import { button, messageOf, tool } from "../widgets.js";
import { Graph } from "./graph.js";
import { emblem, emblemIcon, inWords, showSolver } from "./worth.js";

const MOST_LISTED = 200;
const POLL_PAUSE = 600;

/** On the token that is tapped, or part way along the route. @param {MoveView} move
 * @param {import("../board/board.js").Board} board @returns {Place | undefined} */
function badgePlace({ taps, track, takes }, board) {
  const [x, y] = board.place(taps.at(-1) ?? "");
  if (taps.length < 2) return taps.length ? [x + 26, y - 26] : undefined;
  const [fromX, fromY] = track.at(-2) ?? [x, y];
  if (track.length > 2 && !takes.length) return track[Math.round(track.length * 0.6)];
  const back = 36 / Math.hypot(x - fromX, y - fromY);
  return [x + (fromX - x) * back, y + (fromY - y) * back];
}

/** Show a table being built until it is ready. @param {string} game @param {Element} holder
 * @param {() => boolean} stillWanted */
export async function awaitSolver(game, holder, stillWanted = () => true) {
  while (stillWanted()) {
    /** @type {SolverStatus} */
    const solver = await post(address("prepare", { game }));
    showSolver(holder, solver);
    if (solver.state !== "working") return solver;
    await pause(POLL_PAUSE);
  }
}

export class Analysis {
  on = false;

  /** @param {import("./match.js").Match} match @param {Element} progress */
  constructor(match, progress) {
    this.match = match;
    this.progress = progress;
    this.graph = new Graph(match);
    this.verdict = el("p", { class: "verdict", "aria-live": "polite" });
    this.list = el("ul", { class: "worths" });
    this.key = el("small");
    const explore = button(T.play.explore, () => match.explore(match.shown), "quiet small");
    this.element = el(
      "section",
      { class: "card panel", hidden: true },
      el("div", { class: "panel-head" }, el("h2", {}, T.analysis.name), explore),
      this.verdict,
      this.list,
      this.key,
      this.graph.element,
    );
    this.button = tool("chart", T.analysis.name, () => this.toggle());
    this.button.setAttribute("aria-pressed", "false");
    match.watchers.push(() => this.refresh());
  }

  toggle() {
    this.on = !this.on;
    this.button.setAttribute("aria-pressed", String(this.on));
    this.element.hidden = !this.on;
    fill(this.match.table.board.badges);
    this.refresh();
  }

  async refresh() {
    const { match } = this;
    const { version } = match;
    const current = () => this.on && version === match.version;
    if (!this.on) return;
    say(this.verdict, T.analysis.working);
    this.list.inert = true;
    try {
      const found = await post("analysis", match.line());
      if (current()) this.draw(found);
      await this.graph.update(current);
      if (found.solver.state !== "working") return;
      await awaitSolver(match.saved.game, this.progress, current);
      this.graph.known.clear();
      if (current()) this.refresh();
    } catch (error) {
      say(this.verdict, messageOf(error));
    }
  }

  /** @param {Worth & {moves: MoveWorth[]}} found */
  draw(found) {
    const { table, info } = this.match;
    const { board } = table;
    const side = info.sides.find(({ name }) => name === board.view?.turn);
    const overall = inWords({ ...found, estimate: found.moves[0]?.estimate ?? null });
    say(this.verdict, side ? T.analysis.forSide(side.title, overall) : "");
    const legal = new Map(board.view?.legal.map((move) => [move.move, move]));
    const badges = found.moves.map((worth) => {
      const move = legal.get(worth.move);
      const place = move && badgePlace(move, board);
      return place && pinned(place, "badge", emblem(worth, true));
    });
    fill(board.badges, badges.reverse());
    const entries = found.moves.slice(0, MOST_LISTED).map((worth) => {
      const onclick = () => table.submit({ move: worth.move });
      const words = [emblemIcon(worth), el("b", {}, worth.move), el("span", {}, inWords(worth))];
      return el("li", {}, el("button", { type: "button", onclick }, words));
    });
    const unlisted = found.moves.length - entries.length;
    fill(this.list, entries, unlisted > 0 && el("li", {}, T.analysis.others(unlisted)));
    this.list.inert = false;
    const guessed = found.moves.some(({ value }) => value === "unknown");
    say(this.key, guessed ? T.analysis.estimates : side ? T.analysis.distances : "");
  }
}
