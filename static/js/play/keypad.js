/**
 * The panel's own keys for writing points. There is one for each number that a round can give, and it moves on to the
 * next player, so "9, 9, 2, 1" takes four taps. Any other number is typed digit by digit, behind one more key.
 */

import { all, on, one } from "../ui/dom.js";
import { pointsIn } from "./payouts.js";

const MINUS = "−";
const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
const MOST_DIGITS = 3;
const ROWS = 3;

/** @param {HTMLElement} form @returns {HTMLInputElement[]} */
const fieldsIn = (form) => all(".written input", form);

/** @param {HTMLInputElement} field */
const isMissing = (field) => Number.isNaN(pointsIn(field.value));

/**
 * The field that the keys write in: the one that has been tapped, or else the first that lacks its points.
 * @param {HTMLElement} form
 */
function currentField(form) {
  const fields = fieldsIn(form);
  return fields.find(({ name }) => name === form.dataset.writing) ?? fields.find(isMissing) ?? fields[0];
}

/**
 * @param {string} action
 * @param {string} label
 * @param {string} [spoken]
 */
function key(action, label, spoken) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "key", value: label });
  button.textContent = label;
  button.dataset.key = action;
  if (spoken) button.setAttribute("aria-label", spoken);
  return button;
}

/** @param {HTMLElement} keypad */
function drawKeys(keypad) {
  const { numbers = "", minus, other = "", erase, done = "" } = keypad.dataset;
  const digits = DIGITS.map((digit) => key("digit", digit));
  const usual = numbers.split(",").map((number) => key("number", number));
  const keys = keypad.matches(".digits")
    ? [...digits, key("minus", MINUS, minus), key("erase", "⌫", erase), key("done", done)]
    : [...usual, key("minus", MINUS, minus), key("other", other)];
  keypad.replaceChildren(...keys);
  const across = Math.ceil(keys.length / ROWS);
  keypad.style.setProperty("--across", `${across}`);
  keypad.style.setProperty("--last", `${ROWS * across - keys.length + 1}`);
}

/** Draws the keys if they are missing, and marks the field that they write in. @param {HTMLElement} keypad */
function show(keypad) {
  const form = /** @type {HTMLFormElement} */ (keypad.closest("form"));
  if (!keypad.firstChild) drawKeys(keypad);
  const current = currentField(form);
  for (const field of fieldsIn(form)) {
    field.inputMode = "none"; // keeps the phone's keyboard away
    field.classList.toggle("current", field === current);
    field.classList.toggle("minus", /^[−-]/.test(field.value));
  }
  const isTurned = keypad.dataset.last === "minus" && current.matches(".minus");
  keypad.classList.toggle("negative", current.value === MINUS || isTurned);
}

/** @param {HTMLElement} keypad @param {boolean} withDigits */
function switchKeys(keypad, withDigits) {
  if (keypad.matches(".digits") === withDigits) return;
  const hadFocus = keypad.contains(document.activeElement);
  keypad.classList.toggle("digits", withDigits);
  drawKeys(keypad);
  if (hadFocus) one(".key:last-child", keypad).focus();
}

/**
 * The text of a field after a key.
 * @param {string} before
 * @param {HTMLElement} pressed
 */
function typed(before, pressed) {
  const sign = /^[−-]/.test(before) ? MINUS : "";
  const digits = before.replace(/\D/g, "");
  switch (pressed.dataset.key) {
    case "number":
      return (pressed.closest(".negative") && pressed.textContent !== "0" ? MINUS : "") + pressed.textContent;
    case "digit":
      return sign + (digits + pressed.textContent).slice(0, MOST_DIGITS);
    case "minus":
      return sign ? digits : MINUS + digits;
    case "erase":
      return before.slice(0, -1);
    case "other":
      return digits ? "" : sign;
  }
  return before;
}

on("click", ".keypad .key", (pressed) => {
  const form = /** @type {HTMLFormElement} */ (pressed.closest("form"));
  const keypad = one(".keypad", form);
  const field = currentField(form);
  const action = pressed.dataset.key ?? "";
  field.value = typed(field.value, pressed);
  keypad.dataset.last = action;
  field.dispatchEvent(new Event("change", { bubbles: true }));
  // Move on once a number is whole. After the last one, stay, so that minus or another number corrects it.
  const movesOn = ["number", "done"].includes(action) && fieldsIn(form).some(isMissing);
  form.dataset.writing = movesOn ? "" : field.name;
  if (action === "other" || action === "done") switchKeys(keypad, action === "other");
  show(keypad);
});

/**
 * Goes back to the usual keys, when a field has been tapped or the points have been emptied.
 * @param {HTMLElement} form
 * @param {string} writing the name of the field to write in, or "" for the first that lacks its points
 */
function startOver(form, writing) {
  const keypad = one(".keypad", form);
  form.dataset.writing = writing;
  keypad.dataset.last = "";
  switchKeys(keypad, false);
  show(keypad);
}

on("focusin", ".written input", (/** @type {HTMLInputElement} */ { form, name }) => form && startOver(form, name));
on("reviewed", ".entry:has(.keypad)", (form) => show(one(".keypad", form)));
on("emptied", ".entry:has(.keypad)", (form) => startOver(form, ""));
all(".keypad").forEach(show);
