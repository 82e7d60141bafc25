// Plays the page through its field and buttons, for the benchmark, the soak and other browsers.
globalThis.player = {
  byId: (id) => document.getElementById(id),
  pause: (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms)),

  // Resolves as soon as a change to the page makes `holds` true.
  until: (holds) =>
    new Promise((resolve, reject) => {
      const look = () => holds() && (watch.disconnect(), clearTimeout(limit), resolve());
      const watch = new MutationObserver(look);
      const limit = setTimeout(() => reject(new Error(`Never true: ${holds}`)), 20000);
      watch.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    }),

  // Milliseconds from `act` until `holds`, with the page laid out again.
  async timed(act, holds = () => true) {
    const start = performance.now();
    act();
    if (!holds()) await player.until(holds);
    document.body.getBoundingClientRect();
    return performance.now() - start;
  },

  async open(route) {
    if (location.hash === `#/${route}`) return;
    const changed = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    location.hash = `#/${route}`;
    await changed;
    await player.until(() => !document.documentElement.hasAttribute("data-neutral"));
  },

  over: () => player.byId("entry").hidden,

  say(text) {
    player.byId("guess").value = text;
    return player.timed(() => player.byId("entry").requestSubmit());
  },

  hint() {
    player.byId("guess").value = "";
    return player.timed(() => document.querySelector("[data-click=hint]").click(), () => player.byId("guess").value);
  },

  // Halves what the board says is left; follows the hint where that is not enough.
  async nextMove() {
    const game = document.documentElement.dataset.game;
    if (game === "reverse") return player.byId("history").childElementCount < 4 ? "higher" : "yes";
    if (game === "words" || game === "liar") return (await player.hint(), player.byId("guess").value);
    const [, low, high] = /from (\S+) to (\S+)\./.exec(player.byId("board").getAttribute("aria-label"));
    if (game === "letters") return String.fromCharCode((low.charCodeAt() + high.charCodeAt()) >> 1);
    return String(Math.floor((low.replaceAll(",", "") * 1 + high.replaceAll(",", "") * 1) / 2));
  },

  // Plays the round to its end. Returns each guess's time, and then the review's.
  async playOut(rest = 0) {
    const guesses = [];
    while (!player.over()) {
      if (guesses.length > 40) throw new Error("The round does not end.");
      await player.pause(rest);
      guesses.push(await player.say(await player.nextMove()));
    }
    const said = player.byId("said").textContent;
    const review = await player.timed(() => {}, () => player.byId("review").childElementCount);
    return { guesses, review, said };
  },

  again: () => document.querySelector("#ending .primary").click(),
};
