// Small comforts. Every page works without them, except that times are then in UTC.
"use strict";

const wasPosted = document.body.dataset.method === "POST";
const remember = (cookie) => (document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`);

// The server formats times, so tell it the zone; and redraw if this page was made without it.
const zoneCookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
const knowsZone = () => document.cookie.split("; ").includes(zoneCookie);
if (!knowsZone()) {
  remember(zoneCookie);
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

// A theme is switched in place. So is the language's cookie, on a page that cannot be fetched again.
for (const link of document.querySelectorAll("[data-theme-choice], [data-stay]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const theme = link.dataset.themeChoice;
    remember(theme ? `theme=${theme}` : `language=${link.lang}`);
    if (theme) document.documentElement.dataset.theme = theme;
    link.parentElement.querySelector("[aria-current]")?.removeAttribute("aria-current");
    link.setAttribute("aria-current", "true");
  });
}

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
