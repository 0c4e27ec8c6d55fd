// The frame round every page, and which page an address asks for.

import { el, fill, remembered } from "./dom.js";
import { T } from "./text.js";
import { iconButton, messageOf } from "./widgets.js";

/** @typedef {{show: (main: HTMLElement, subject: string, query: URLSearchParams) => unknown}} Page */

/** @type {Record<string, () => Promise<Page>>} */
const PAGES = {
  "": () => import("./pages/home.js"),
  play: () => import("./pages/play.js"),
  puzzles: () => import("./pages/puzzles.js"),
  join: () => import("./pages/join.js"),
  room: () => import("./pages/room.js"),
  club: () => import("./pages/projector.js"),
  host: () => import("./pages/host.js"),
  learn: () => import("./pages/lesson.js"),
};

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** The theme last chosen here, or else the system's. @param {string} [chosen] */
function applyTheme(chosen) {
  const theme = remembered("theme", chosen) ?? (systemIsDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
}

const switchTheme = () =>
  applyTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");

async function start() {
  applyTheme();
  systemIsDark.addEventListener("change", () => applyTheme());
  document.documentElement.lang = T.language;
  const main = el("main");
  const logo = el("img", { src: "/static/icon.svg", alt: "" });
  fill(
    document.body,
    el(
      "header",
      { class: "top" },
      el("a", { class: "brand", href: "/", title: T.allGames }, logo, T.app),
      iconButton("theme", T.theme, switchTheme),
    ),
    main,
  );
  try {
    const [, kind = "", subject = ""] = location.pathname.split("/").map(decodeURIComponent);
    const load = Object.hasOwn(PAGES, kind) ? PAGES[kind] : undefined;
    if (!load) throw new Error(T.noPage);
    await (await load()).show(main, subject, new URLSearchParams(location.search));
  } catch (error) {
    main.className = "narrow stack";
    fill(
      main,
      el("h1", {}, T.trouble),
      el("p", {}, messageOf(error)),
      el("a", { class: "button primary", href: "/" }, T.allGames),
    );
  }
}

// A page restored by the back button would show the game as it was, not as it is.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// Pasting a secret link over its own page changes only the part after the #.
addEventListener("hashchange", () => location.reload());
start();
