// The seven games as cards, and the games that this device has played.

import { call, get, pictureAddress, playAddress } from "../api.js";
import { el, fill, remembered } from "../dom.js";
import { openRecordButton } from "../files.js";
import { openPrint } from "../learn/print.js";
import { variantLinks } from "../options.js";
import { openSetup, opponentChoices, opponentsIn } from "../setup.js";
import { T } from "../text.js";
import { button, complain, confirm, icon, iconButton } from "../widgets.js";

/** @param {GameInfo} info @param {string} opponent @param {Record<string, number>} done */
function card(info, opponent, done) {
  const spec = info.variants.find(({ recommended }) => recommended)?.spec ?? info.spec;
  const setUp = async () => openSetup(await get("game", { game: spec }), opponent);
  const options = button(T.home.options, () => setUp().catch(complain), "quiet small");
  options.setAttribute("aria-label", T.home.optionsFor(info.title));
  /** @param {string} href @param {string} label @param {...Child} words */
  const link = (href, label, ...words) =>
    el("a", { class: "button quiet small", href, "aria-label": label }, words);
  const learnt = `lesson ${info.name}` in done && icon("check");
  const lesson = link(`/learn/${info.name}`, T.lesson.of(info.title), learnt, T.lesson.name);
  const puzzles = link(`/puzzles/${spec}`, T.puzzles.of(info.title), T.puzzles.name);
  return el(
    "li",
    { class: "card game-card" },
    el(
      "a",
      { class: "cover", href: playAddress(spec, { opponent }) },
      el("span", { class: "felt" }, el("img", { src: pictureAddress(spec), alt: "" })),
      el("h2", {}, info.title),
      el("p", {}, info.summary),
    ),
    variantLinks(info, { opponent }),
    el("div", { class: "row extras" }, lesson, puzzles, options),
  );
}

/** @param {{id: string, game: string, title: string, position: string, opponent: string,
 *   finished: boolean, status: string}} save */
function savedGame(save) {
  /** @returns {Promise<unknown>} */
  const forget = () => call("DELETE", `saves/${save.id}`).then(() => entry.remove(), complain);
  const entry = el(
    "li",
    { class: "card saved" },
    el(
      "a",
      { href: playAddress(save.game, { id: save.id }) },
      el("img", { src: pictureAddress(save.game, "", save.position), alt: "", loading: "lazy" }),
      el(
        "span",
        {},
        el("b", {}, `${save.title} · ${T.opponent(save.opponent)}`),
        el("small", {}, save.status),
        el("u", {}, save.finished ? T.home.look : T.home.carryOn),
      ),
    ),
    iconButton("cross", T.home.forget(save.title), () =>
      confirm(T.home.reallyForget, T.home.delete, forget),
    ),
  );
  return entry;
}

/** @param {Element} latest for the game that was left unfinished last */
async function savedGames(latest) {
  const list = el("ul", { class: "saves" });
  const older = button(T.home.older, () => load().catch(complain), "quiet");
  const load = async () => {
    const { saves, more } = await get("saves", { skip: list.children.length });
    const [last] = saves;
    if (!list.children.length && last && !last.finished) {
      const href = playAddress(last.game, { id: last.id });
      fill(latest, el("a", { class: "button", href }, T.home.backTo(last.title)));
    }
    list.append(...saves.map(savedGame));
    older.hidden = !more;
  };
  await load();
  const heading = el("h2", {}, T.home.yourGames);
  return list.children.length > 0 && el("section", { class: "stack" }, heading, list, older);
}

/** @param {HTMLElement} main */
export async function show(main) {
  const latest = el("div", { class: "latest" });
  /** @type {[Catalogue, Child, Record<string, number>, {code: string, title: string, status: string}[]]} */
  const [catalogue, saved, done, links] = await Promise.all([
    get("games"),
    savedGames(latest),
    get("progress"),
    get("links"),
  ]);
  const cards = el("ul", { class: "cards" });
  const more = el(
    "li",
    { class: "card more stack" },
    el("h2", {}, T.home.more),
    button(T.print.open, () => openPrint(catalogue), "", "printer"),
    openRecordButton(),
    el("a", { class: "button", href: "/join" }, icon("people"), T.join.title),
    links.map(({ code, title, status }) =>
      el("a", { class: "button", href: `/room/${code}` }, T.invite.backTo(title, status)),
    ),
  );
  const choose = (/** @type {string} */ opponent) => {
    remembered("opponent", opponent);
    fill(
      cards,
      catalogue.games.map((info) => card(info, opponent, done)),
      more,
    );
  };
  const known = opponentsIn(catalogue).find((name) => name === remembered("opponent"));
  const opponent = known ?? catalogue.usualLevel;
  choose(opponent);
  main.className = "home";
  fill(
    main,
    el(
      "div",
      { class: "welcome" },
      el("div", {}, el("h1", {}, T.home.heading), el("p", {}, T.home.intro), latest),
      opponentChoices(T.home.against, catalogue, opponent, choose),
    ),
    cards,
    saved,
  );
}
