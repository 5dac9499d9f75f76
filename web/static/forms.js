// When a form is sent. This script is not deferred: a form can be clicked as soon as it is shown.
"use strict";

// Enter that confirms an input method's candidate is not Enter that submits. Safari reports it as key 229.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input") && (event.isComposing || event.keyCode === 229)) {
    event.preventDefault();
  }
});

// A form is sent once, and the page waits for that answer: a second submit would discard it, and with it a key.
// The form is free again once it is edited or the answer is given up on. The server knows a repeat anyway.
const PATIENCE_MS = 30_000;
const sending = new Map();

function release(form) {
  clearTimeout(sending.get(form));
  sending.delete(form);
  form?.removeAttribute("aria-busy");
}
const releaseAll = () => [...sending.keys()].forEach(release);

addEventListener("submit", (event) => {
  const form = event.target;
  const question = form.dataset.confirm;
  if (sending.has(form) || (question && !confirm(question))) event.preventDefault();
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  sending.set(form, setTimeout(release, PATIENCE_MS, form));
  form.setAttribute("aria-busy", "true");
});
addEventListener("input", (event) => release(event.target.form));
addEventListener("keydown", (event) => event.key === "Escape" && releaseAll());
addEventListener("staying", releaseAll); // From drafts.js, when it asks whether to leave.
window.navigation?.addEventListener("navigateerror", releaseAll);
