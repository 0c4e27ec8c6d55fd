// Every word of the interface. To translate it, replace this file.
// What the games themselves say (rules, reasons, results) comes from the server.

/** @param {number} count @param {string} one @param {string} many */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

/** @type {Record<string, string>} */
const OPPONENTS = {
  friend: "A friend",
  beginner: "Beginner",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  best: "Best",
};

export const T = {
  language: "en",
  app: "twoplayer",
  allGames: "All games",
  theme: "Switch between light and dark",
  close: "Close",
  cancel: "Cancel",
  offline: "Can't reach the twoplayer server. Is it still running? Your game is safe.",
  trouble: "That didn't work",
  noPage: "There is no page here.",

  opponent: (/** @type {string} */ name) => OPPONENTS[name] ?? name,
  computer: (/** @type {string} */ level) => `Computer (${level})`,

  home: {
    heading: "Seven classic games for two",
    intro: "Pick an opponent, then tap a game to play.",
    against: "Play against",
    options: "Options",
    optionsFor: (/** @type {string} */ title) => `Options for ${title}`,
    recommended: "recommended",
    yourGames: "Your games",
    carryOn: "Carry on",
    look: "Look back",
    older: "Show older games",
    forget: (/** @type {string} */ title) => `Delete this game of ${title}`,
    reallyForget: "Delete this game for good?",
    delete: "Delete",
    more: "More to do",
  },

  setup: {
    opponent: "Opponent",
    side: "You play",
    first: (/** @type {string} */ side) => `${side} (goes first)`,
    start: "Start",
  },

  rules: {
    open: "Rules",
    title: (/** @type {string} */ title) => `How to play ${title}`,
    readings: "Our readings, where the printed sheet leaves things open",
    keys: "Keyboard and typing",
    keyHelp:
      "On the board, the arrow keys go from place to place, Enter chooses, N goes to the next " +
      "place that you can choose, and Escape lets go.",
  },

  board: {
    name: (/** @type {string} */ title) => `${title} board`,
    help: "Arrow keys go from place to place. Enter chooses. N finds the next playable place.",
    playable: "playable",
    target: "can go here",
    chosen: (/** @type {string[]} */ targets) => `Chosen. It can go to: ${targets.join("; ")}.`,
    letGo: "Let go.",
    whereToStop: "You may stop on any marked place. The number shows how many you capture.",
    zoom: "Zoom",
  },

  table: {
    move: "Move",
    play: "Play",
    example: (/** @type {string} */ move) => `like ${move}`,
    take: (/** @type {number} */ count, /** @type {string} */ group) =>
      `Take ${count} from ${group}`,
    confirmTake: (/** @type {string} */ take) => `${take}? Choose it again to confirm.`,
    fewer: "One fewer",
    more: "One more",
    tapToTake: "Tap a token to take it and those to its right.",
    tally: (/** @type {number} */ value, /** @type {number} */ limit) => `${value} of ${limit}`,
    you: "You",
    thinking: "thinking…",
    notYourTurn: "It isn't your turn yet.",
  },

  play: {
    undo: "Undo",
    redo: "Redo",
    flip: "Flip",
    resign: "Resign",
    reallyResign: (/** @type {string} */ side) => `Give up this game for ${side}?`,
    rematchSwapped: "Rematch, sides swapped",
    newGame: "New",
    share: "Share",
    notSaved: (/** @type {string} */ why) => `This game could not be saved. ${why}`,
    exploring: "You are exploring. The game itself is unchanged.",
    lookingBack: "You are looking back. Play here to explore.",
    backToGame: "Back to the game",
    explore: "Explore from here",
  },

  history: {
    heading: "The game so far",
    empty: "Nothing has been played yet.",
    first: "To the start",
    back: "Step back",
    forward: "Step forward",
    last: "To the end",
  },

  files: {
    title: "Save and share",
    save: "Save the record",
    open: "Open a record",
    link: "Link to this position",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "The link is selected. Copy it with Ctrl-C, or by holding your finger on it.",
    which: "Which game?",
    entry: (/** @type {string} */ game, /** @type {number} */ plies) =>
      `${game}, ${counted(plies, "turn", "turns")}`,
  },

  analysis: {
    name: "Analysis",
    win: "Win",
    loss: "Loss",
    draw: "Draw",
    within: (/** @type {string} */ word, /** @type {number} */ plies) => `${word} in ${plies}`,
    estimate: (/** @type {string} */ amount) => `Estimate ${amount}`,
    unknown: "Not proven",
    forSide: (/** @type {string} */ side, /** @type {string} */ worth) => `For ${side}: ${worth}`,
    distances: "Distances count both players' turns, with best play.",
    estimates: "An estimate is the computer's guess, not a proof. Above 0 is good.",
    others: (/** @type {number} */ count) => `and ${count} more`,
    working: "Working it out…",
    building: "Getting ready for perfect play. You can keep playing.",
    graph: (/** @type {string} */ story) => `Graph of who is winning. ${story}`,
    stretch: (/** @type {number} */ ply, /** @type {string} */ state) =>
      `From turn ${ply}: ${state}.`,
    ahead: (/** @type {string} */ side) => `${side} winning`,
    graphKey: "Filled dots are proven. Hollow dots are estimates.",
  },
};
