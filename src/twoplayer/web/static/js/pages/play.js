// A game against the computer, or a friend at this screen.

import { get, playAddress, post } from "../api.js";
import { el, fill, randomId } from "../dom.js";
import { openShare } from "../files.js";
import { Hints } from "../learn/hints.js";
import { Review } from "../learn/review.js";
import { variantLinks } from "../options.js";
import { Analysis } from "../play/analysis.js";
import { historyPanel } from "../play/history.js";
import { Match } from "../play/match.js";
import { FRIEND, openSetup, opponentsIn } from "../setup.js";
import { awaitSolver } from "../solver.js";
import { T } from "../text.js";
import { openInvite } from "../together/invite.js";
import { button, complain, confirm, enable, tool } from "../widgets.js";

/** @param {GameInfo} info @param {URLSearchParams} query @returns {Promise<SavedGame>} */
async function newGame(info, query) {
  const link = { position: query.get("position") ?? "", moves: query.get("moves") ?? "" };
  /** @type {[GameFile, Catalogue]} */
  const [file, catalogue] = await Promise.all([
    get("line", { game: info.spec, ...link }),
    get("games"),
  ]);
  const asked = query.get("opponent")?.toLowerCase();
  const opponent = opponentsIn(catalogue).find((name) => name === asked) ?? catalogue.usualLevel;
  const starter = file.position.split(" ")[1] ?? info.first;
  const toMove = info.sides.find(
    ({ name }) => (name === starter) === (file.moves.length % 2 === 0),
  );
  const side = info.sides.find(({ name }) => name === query.get("as")?.toLowerCase()) ?? toMove;
  const computer = side === info.sides[0] ? "Player2" : "Player1";
  const tags = opponent === FRIEND ? {} : { [computer]: `Computer (${opponent})` };
  return { ...file, tags, opponent, side: side?.name ?? "" };
}

/** @param {Match} match */
function toolbar(match) {
  const { table, info } = match;
  const undo = tool("undo", T.play.undo, () => match.undo());
  const redo = tool("redo", T.play.redo, () => match.redo());
  const resign = tool("flag", T.play.resign, () => {
    const question = T.play.reallyResign(info.sides[match.resigner]?.title ?? "");
    if (!match.over) confirm(question, T.play.resign, () => match.resign());
  });
  const flip = tool("flip", T.play.flip, () => info.hasEnds && table.board.flip());
  match.watchers.push(() => {
    enable(flip, info.hasEnds);
    enable(undo, match.scratch ? match.shown.length > 0 : match.undoPly >= 0);
    enable(redo, match.undone.length > 0);
    enable(resign, !match.over);
  });
  return [
    undo,
    redo,
    flip,
    resign,
    tool("share", T.play.share, () =>
      openShare(match.saved, match.line(), table.board.view?.position ?? ""),
    ),
    tool("people", T.invite.open, () => openInvite(match).catch(complain)),
    tool("plus", T.play.newGame, () => openSetup(info, match.saved.opponent).catch(complain)),
  ];
}

/** What there is to do next, when that is not simply to move. @param {Match} match @param {Review} review */
function nextStep(match, review) {
  const { info, saved } = match;
  const { opponent, position } = saved;
  if (!match.live) {
    const words = el("p", {}, match.scratch ? T.play.exploring : T.play.lookingBack);
    const back = button(T.play.backToGame, () => match.explore(undefined), "small");
    return el("div", { class: "banner" }, words, back);
  }
  if (match.over) {
    const other = info.sides.find(({ name }) => name !== saved.side)?.name;
    const swapped = opponent !== FRIEND;
    const flip = !swapped && !match.table.board.flipped && saved.side !== "both" ? "1" : "";
    const href = playAddress(saved.game, { opponent, as: other, position, flip });
    const rematch = el("a", { class: "button primary", href }, T.play.rematchSwapped);
    return [rematch, button(T.review.offer, () => review.start())];
  }
  const unstarted = saved.moves.every((_, ply) => !match.isOurs(ply)) && !position;
  return unstarted && variantLinks(info, { opponent, as: saved.side }, saved.game);
}

/** @param {HTMLElement} main @param {string} spec @param {URLSearchParams} query */
export async function show(main, spec, query) {
  const id = query.get("id");
  /** @type {SavedGame | undefined} */
  const stored = id ? await get(`saves/${encodeURIComponent(id)}`) : undefined;
  /** @type {GameInfo} */
  const info = await get("game", { game: stored?.game ?? spec });
  const match = new Match(main, info, stored ?? (await newGame(info, query)), id ?? randomId());
  const { table } = match;
  const next = el("div", { class: "stack" });
  const progress = el("div", { class: "solver" });
  const analysis = new Analysis(match, progress);
  const hints = new Hints(table, (step) => post("hint", { ...match.line(), step }));
  const review = new Review(match, progress);
  match.watchers.push(() => fill(next, nextStep(match, review)));
  fill(table.prompt, hints.element, review.card, next, progress);
  fill(table.tools, toolbar(match), hints.button, analysis.button, review.button);
  fill(table.panels, review.element, analysis.element, historyPanel(match));
  table.board.flipped = query.has("flip") && info.hasEnds;
  await match.showMoves(match.saved.moves);
  if (!match.over && info.thinkers.includes(match.saved.opponent)) {
    awaitSolver(info.spec, progress).catch(() => fill(progress));
  }
}
