/**
 * Uploads an import without leaving the page, so that the chosen file is not lost if there is no signal.
 * It uses XMLHttpRequest, since fetch cannot report an upload's progress.
 */

import { on, one } from "../ui/dom.js";

/** @param {HTMLFormElement} form @param {string} message */
function refuse(form, message) {
  one(".alert", form)?.remove();
  const alert = Object.assign(document.createElement("p"), { className: "alert", role: "alert", textContent: message });
  one("button", form).before(alert);
  one("progress", form).hidden = true;
}

on("submit", "#import", (/** @type {HTMLFormElement} */ form, event) => {
  const file = /** @type {HTMLInputElement} */ (one("[type=file]", form)).files?.[0];
  const progress = /** @type {HTMLProgressElement} */ (one("progress", form));
  event.preventDefault();
  if (!progress.hidden) return;
  if (file && file.size > Number(form.dataset.limit)) return refuse(form, form.dataset.tooLarge ?? "");

  const failed = () => refuse(form, document.body.dataset.noConnection ?? "");
  const upload = new XMLHttpRequest();
  upload.open("POST", form.action);
  upload.responseType = "document";
  upload.upload.onprogress = ({ loaded, total }) => progress.setAttribute("value", `${loaded / total}`);
  upload.upload.onload = () => progress.removeAttribute("value"); // the server is reading it
  upload.onerror = failed;
  upload.onload = () => {
    const preview = upload.response?.querySelector("#preview");
    const alert = upload.response?.querySelector(".alert");
    progress.hidden = true;
    if (preview) location.assign(preview.getAttribute("href"));
    else if (alert) refuse(form, alert.textContent);
    else failed();
  };
  progress.hidden = false;
  upload.send(new FormData(form));
});
