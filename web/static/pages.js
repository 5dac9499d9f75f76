// Small comforts. Every page works without them, except that times are then in UTC.
"use strict";

const wasPosted = document.body.dataset.method === "POST";

// The server formats times, so tell it the zone; and redraw if this page was made without it.
const zoneCookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
const knowsZone = () => document.cookie.split("; ").includes(zoneCookie);
if (!knowsZone()) {
  document.cookie = `${zoneCookie}; path=/; max-age=31536000; samesite=lax`;
  if (knowsZone() && !wasPosted && document.querySelector("time")) location.reload();
}

// A page that shows a secret once is never posted again by Reload or Back; nor does any page
// come back from the browser's memory, where it could outlive a login.
if (document.querySelector("[data-replace]")) {
  history.replaceState(null, "", document.querySelector("[data-replace]").href);
}
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    document.body.hidden = true;
    location.reload();
  }
});

// Enter that confirms an input method's candidate is not Enter that submits. Safari reports it as key 229.
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input") && (event.isComposing || event.keyCode === 229)) {
    event.preventDefault();
  }
});

const draft = document.querySelector("form[data-unsaved]");
if (draft) {
  const typed = () => JSON.stringify([...new FormData(draft)]);
  const saved = draft.dataset.unsaved === "now" ? null : typed();
  let saving = false;
  draft.addEventListener("submit", () => (saving = true));
  draft.addEventListener("input", () => (saving = false));
  addEventListener("beforeunload", (event) => {
    if (!saving && typed() !== saved) event.preventDefault();
  });
}

addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Over plain HTTP on a network there is no clipboard API.
  addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  }, { once: true });
  document.execCommand("copy");
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const words = button.textContent;
  button.setAttribute("aria-live", "polite");
  button.addEventListener("click", async () => {
    await copy(JSON.parse(button.dataset.copy));
    button.textContent = document.body.dataset.copied;
    setTimeout(() => (button.textContent = words), 1500);
  });
}
