// All that runs in a page before its module. The build bundles it into every page.
import "./loader.js";
import "./double-click.js";
import "./word-width.js";
import "./language.js";
import "./first-words.js";
import "./database.js";
import "./speech.js";
import { focus } from "./focus.js";
import { sound } from "./sound.js";

Object.assign(globalThis, { hangmanFocus: focus, hangmanSound: sound });
