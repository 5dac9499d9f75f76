// Leads plain addresses, bookmarks and older tabs to the path of this browser's login. See web/login_path.py.
// It is kept in local storage, which unlike a cookie belongs to one port. Without that, they lead to signing in.
"use strict";

try {
  const NAME = "login path";
  const { loginPath, method } = document.currentScript.dataset;

  const atLoginPath = (address) => {
    const url = new URL(address, location.href);
    const known = localStorage.getItem(NAME);
    if (known) url.pathname = known + url.pathname.replace(/^\/~[\w-]{16}(?=\/|$)/, "");
    return url.href;
  };

  if (loginPath) {
    localStorage.setItem(NAME, loginPath);
  } else if (method !== "POST" && atLoginPath(location.href) !== location.href) {
    document.documentElement.hidden = true;
    location.replace(atLoginPath(location.href));
  }

  // Another tab may have signed in since this page was made.
  addEventListener("submit", ({ target: form }) => {
    form.setAttribute("action", atLoginPath(form.getAttribute("action") ?? location.href));
  });
} catch (error) {
  if (!(error instanceof DOMException)) throw error; // Storage is forbidden or full.
}
