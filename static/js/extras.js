/**
 * The rest of the game screen, which play/loadextras.js fetches at the first touch. It is a bundle of its own, so it may
 * share only modules that hold no state with game.js. It follows the panel through these events:
 * - "reviewed", on a round's form: its fields may have changed.
 * - "emptied", on a round's form: some have been cleared.
 * - "stepback", on Undo: it has been tapped while a round is being entered.
 * - "drawn", on the document: the screen has been redrawn.
 */

import "./explain/judge.js";
import "./play/count.js";
import "./play/insertplace.js";
import "./play/keypad.js";
import "./play/lineup.js";
import "./play/misfit.js";
import "./play/adjustment.js";
import "./play/stakes.js";
import "./play/stepback.js";
import "./ui/rulesform.js";
