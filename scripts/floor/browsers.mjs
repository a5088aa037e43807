// The oldest browsers that the game runs in: those of March 2022.

/** Each one's version, by its name in MDN's compatibility data. */
export const FLOOR = { safari: 15.4, safari_ios: 15.4, firefox: 98, firefox_android: 98, chrome: 99, chrome_android: 99, edge: 99 };

/** The same, as esbuild's targets. */
export const TARGET = [`safari${FLOOR.safari}`, `ios${FLOOR.safari_ios}`, `firefox${FLOOR.firefox}`, `chrome${FLOOR.chrome}`, `edge${FLOOR.edge}`];
