// On a phone the contents lie over the page, and must make way for the chosen section.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element) target.closest("dialog a[href]")?.closest("dialog")?.close();
});
