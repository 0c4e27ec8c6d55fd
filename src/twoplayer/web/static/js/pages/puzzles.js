// Puzzles for one game: three grades, and the wins that this player has missed.

import { get, post, viewOf } from "../api.js";
import { el, fill, remembered } from "../dom.js";
import { Exercise } from "../learn/exercise.js";
import { Hints } from "../learn/hints.js";
import { awaitSolver } from "../solver.js";
import { T } from "../text.js";
import { button, choices, tool } from "../widgets.js";

const OWN = "mine";

/** @param {HTMLElement} main @param {string} spec @param {URLSearchParams} query */
export async function show(main, spec, query) {
  /** @type {GameInfo} */
  const info = await get("game", { game: spec });
  const asked = query.get("kind") ?? remembered("puzzles");
  let kind = Object.keys(T.puzzles.kinds).find((name) => name === asked) ?? "easy";
  let skip = 0;
  /** @type {{line: Line, number: number, task?: string, grade?: string, left?: number}} */
  let puzzle = { line: { game: info.spec, position: "", moves: [] }, number: 0 };

  /** @returns {Line} */
  const line = () => ({ ...puzzle.line, moves: [...puzzle.line.moves, ...exercise.moves] });
  const exercise = new Exercise(main, info, T.puzzles.of(info.title), {
    judge: (attempt) => post("puzzle", { ...line(), ...attempt }),
    solved: async () => {
      await post("progress", { game: info.spec, kind, number: puzzle.number });
      skip = 0;
      const next = button(T.puzzles.next, load, "primary");
      fill(exercise.actions, next);
      next.focus({ preventScroll: true });
    },
  });
  const { table } = exercise;
  const progress = el("div", { class: "solver" });
  const hints = new Hints(table, (step) => post("hint", { ...line(), step }));

  /** @returns {Promise<void>} */
  const load = () =>
    table.run(async () => {
      fill(exercise.actions);
      await awaitSolver(info.spec, progress);
      exercise.task.textContent = "";
      const found = await get("puzzle", { game: info.spec, kind, skip });
      if (found.line) puzzle = found;
      const { view } = await viewOf(puzzle.line);
      if (!found.line) {
        return exercise.begin(T.puzzles.kinds.mine, T.puzzles.noneOwn, view, "", {
          barred: T.puzzles.noneOwn,
        });
      }
      if (kind === OWN) await awaitSolver(puzzle.line.game, progress);
      const heading =
        kind === OWN ? T.puzzles.own(found.left) : T.puzzles.heading(found.number, found.grade);
      exercise.begin(heading, found.task ?? T.puzzles.ownTask, view);
    });
  const pass = () => {
    skip += 1;
    load();
  };
  const choose = (/** @type {string} */ chosen) => {
    remembered("puzzles", chosen);
    [kind, skip] = [chosen, 0];
    load();
  };

  table.prompt.append(hints.element, progress);
  fill(table.tools, hints.button, tool("forward", T.puzzles.skip, pass));
  fill(table.panels, choices(T.puzzles.kind, Object.entries(T.puzzles.kinds), kind, choose));
  const { view } = await viewOf(puzzle.line);
  exercise.begin(T.puzzles.name, T.analysis.working, view, "", { barred: T.analysis.working });
  await load();
}
