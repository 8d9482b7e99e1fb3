// Erases what the site has stored, and nothing that another site at this address has.
document.querySelector("[data-erase]").addEventListener("click", ({ target }) => {
  if (!confirm("Erase every game, score, lesson answer and changed notebook in this browser?")) return;
  const status = target.nextElementSibling;
  for (const key of Object.keys(localStorage)) if (key.startsWith("skyjo-teach")) localStorage.removeItem(key);
  const erasing = indexedDB.deleteDatabase(target.dataset.erase);
  erasing.onblocked = () => (status.textContent = "Close this site's other tabs to finish.");
  erasing.onerror = () => (status.textContent = `The browser refused: ${erasing.error.message}`);
  erasing.onsuccess = () => (status.textContent = "Erased.");
});
