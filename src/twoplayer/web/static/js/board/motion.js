// Showing a move happen. The new picture is already in place; this only plays the way there.

/** @param {Place} place */
const at = ([x, y]) => ({ transform: `translate(${x}px, ${y}px)` });

/** @param {Element} piece */
function whereDrawn(piece) {
  const [x = 0, y = 0] =
    piece
      .getAttribute("transform")
      ?.match(/-?[\d.]+/g)
      ?.map(Number) ?? [];
  return at([x, y]);
}

/** A jump lifts between its landings. @param {MoveView} move @returns {Keyframe[]} */
function keyframes({ track, takes }) {
  return track.flatMap((place, index) => {
    const previous = track[index - 1];
    if (!previous || !takes.length) return [{ transform: `${at(place).transform} scale(1)` }];
    const middle = at([(previous[0] + place[0]) / 2, (previous[1] + place[1]) / 2]);
    return [
      { transform: `${middle.transform} scale(1.3)` },
      { transform: `${at(place).transform} scale(1)` },
    ];
  });
}

/**
 * @param {import("./board.js").Board} board @param {MoveView | null} move
 * @param {Element[]} before the pieces of the last picture
 * @param {boolean} dropped whether a hand has already carried the piece there
 */
export function animateMove(board, move, before, dropped) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const pointOf = (/** @type {Element} */ piece) => piece.getAttribute("data-at") ?? "";
  const duration = dropped ? 0 : Math.min(140 + 130 * (move?.track.length || 5), 650);
  const glide = { duration, easing: "ease-in-out" };

  /** @param {Element} piece @param {number} delay */
  const fade = (piece, delay) => {
    piece.removeAttribute("data-at");
    board.ghosts.append(piece);
    const fading = piece.animate({ opacity: [1, 0] }, { duration: 260, delay, fill: "both" });
    fading.onfinish = () => piece.remove();
  };

  const after = [...board.pieces.children];
  for (const piece of after.filter((piece) => piece.textContent)) {
    // Numbered tokens can be told apart, so each goes from wherever it was.
    const old = before.find((other) => other.textContent === piece.textContent);
    if (old) piece.animate([old, piece].map(whereDrawn), glide);
  }
  if (!move) return;
  const mover = before.find((piece) => pointOf(piece) === move.source);
  const end = String(move.track.at(-1));
  const arrived = after.find((piece) => String(board.place(pointOf(piece))) === end);
  if (arrived && !arrived.textContent) {
    board.pieces.append(arrived);
    arrived.animate(keyframes(move), glide);
  } else if (mover && !arrived && !mover.textContent) {
    mover.animate(keyframes(move), { ...glide, fill: "forwards" });
    fade(mover, duration);
  }
  const taken = before.filter((piece) => move.takes.includes(pointOf(piece)));
  for (const piece of taken) {
    const order = (move.takes.indexOf(pointOf(piece)) + 0.5) / taken.length;
    fade(piece, move.track.length ? duration * order : 0);
  }
}
