// Turning the game on this screen into one between two devices.

import { post } from "../api.js";
import { decoration, el } from "../dom.js";
import { linkField } from "../files.js";
import { T } from "../text.js";
import { button, choices, complain, dialog } from "../widgets.js";
import { qrCode, sharedAddresses } from "./pieces.js";

const loopbackNotice = () =>
  el("div", { class: "notice" }, el("p", {}, T.invite.loopback), el("code", {}, T.invite.command));

/** @param {import("../play/match.js").Match} match */
export async function openInvite(match) {
  const { sides } = match.info;
  let side = Math.max(
    sides.findIndex(({ name }) => name === match.saved.side),
    0,
  );
  const make = async () => {
    const line = match.line(match.table.board.view?.turn ? match.shown : []);
    const { code, invitation } = await post("links", { ...line, side });
    location.href = `/room/${code}#${invitation}`;
  };
  /** @type {[string, Child][]} */
  const entries = sides.map(({ title, token }, index) => [
    String(index),
    [decoration(token), title],
  ]);
  dialog(
    T.invite.title,
    !(await sharedAddresses()).length && loopbackNotice(),
    choices(T.invite.side, entries, String(side), (chosen) => (side = Number(chosen))),
    button(T.invite.make, () => make().catch(complain), "primary"),
  );
}

/** @param {string} code @param {string} invitation @param {string[]} addresses */
export function invitationCard(code, invitation, addresses) {
  const watch = `${addresses[0] ?? location.origin}/room/${code}`;
  const link = `${watch}#${invitation}`;
  return el(
    "div",
    { class: "card coach" },
    el("h2", {}, T.invite.waiting),
    !addresses.length && loopbackNotice(),
    invitation && [el("p", {}, T.invite.scan), qrCode(link), linkField(T.invite.link, link)],
    linkField(T.invite.watch, watch),
  );
}
