// Pyodide, with the folder of games and scorepads kept in the browser's database.
// JupyterLite's own drive would hold up every click while it saves, and needs https. Emscripten's IDBFS would let
// one tab delete what another has stored. So files are kept one by one, and the other tabs are told of each.
import { loadPyodide as load } from "./pyodide.mjs";

const NAME = "skyjo-teach-files";

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export async function loadPyodide(options) {
  const pyodide = await load(options);
  const { FS } = pyodide;
  const { rename, unlink } = FS;
  const opening = indexedDB.open(NAME);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
  const database = await answer(opening);
  const files = () => database.transaction("files", "readwrite").objectStore("files");
  const tabs = new BroadcastChannel(NAME);

  function show({ path, content, changed }) {
    if (!content) return FS.analyzePath(path).exists && unlink(path);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content);
    FS.utime(path, changed, changed);
  }

  function keep(path, exists) {
    if (!path.startsWith(`${options.env.SKYJO_TEACH_HOME}/`)) return;
    const file = exists ? { path, content: FS.readFile(path), changed: Date.now() } : { path };
    if (exists) files().put(file);
    else files().delete(path);
    tabs.postMessage(file);
  }

  tabs.onmessage = ({ data }) => show(data);
  (await answer(files().getAll())).forEach(show);

  // Every file is written whole and then renamed, so these two see every change.
  FS.rename = (from, to) => (rename(from, to), keep(from, false), keep(to, true));
  FS.unlink = (path) => (unlink(path), keep(path, false));
  return pyodide;
}
