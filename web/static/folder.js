// Of a chosen folder, only the files that can be imported are sent: a vault's attachments and .git would not fit.
// The server decides again, so without this script a small folder still works.
"use strict";

{
  const input = document.getElementById("folder");
  const status = document.getElementById("folder-status");
  const rules = JSON.parse(status.dataset.rules);

  const isHidden = (part) => (part.startsWith(".") && !rules.shown.includes(part)) || rules.ignored.includes(part);
  const isReadable = (file) =>
    rules.endings.some((ending) => file.name.toLowerCase().endsWith(ending)) &&
    !file.webkitRelativePath.split("/").slice(1).some(isHidden);
  const readable = () => [...input.files].filter(isReadable);

  input.addEventListener("change", () => {
    const files = readable();
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    const counted = status.dataset.counted.replace("{sent}", files.length).replace("{all}", input.files.length);
    const isTooLarge = bytes > rules.bytes || files.length > rules.files;
    status.textContent = !input.files.length ? "" : isTooLarge ? status.dataset.tooLarge : counted;
    input.setCustomValidity(isTooLarge || (input.files.length && !files.length) ? status.textContent : "");
  });

  input.form.addEventListener("formdata", ({ formData }) => {
    formData.delete(input.name);
    for (const file of readable()) formData.append(input.name, file, file.webkitRelativePath);
  });
}
