// What the static site adds to JupyterLite: pupils' pages, charts, and notebooks that are saved with their pictures.
{
  const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
  const here = document.currentScript.src;
  const isPupil = new URLSearchParams(location.search).get("path")?.startsWith("pupil/");

  /** As stills.py does on a server. A saved widget would point at a kernel that is gone. */
  function saveStills(contents) {
    const save = contents.save.bind(contents);
    contents.save = (path, model) => {
      for (const cell of model?.content?.cells ?? []) {
        if (!cell.outputs) continue;
        for (const output of cell.outputs) if (output.metadata?.skyjo_teach) delete output.data[WIDGET_VIEW];
        cell.outputs = cell.outputs.filter(({ data }) => !(data?.[WIDGET_VIEW] && /Bots playing:/.test(data["text/plain"])));
      }
      return save(path, model);
    };
  }

  function dressForPupil() {
    document.body.classList.add("site-pupil");
    document.body.dataset.voila = "site"; // the widgets' sign that there is no toolbar to point to
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("pupil.css", here) }));
    const bar = Object.assign(document.createElement("header"), { className: "site-bar" });
    bar.innerHTML = `<a href="../../index.html">All pages</a><span role="status">Getting ready… The first time takes longest.</span>`;
    document.body.append(bar);
    return bar.lastChild;
  }

  /** Jupyter would open a link in a new tab, which would start a second Python beside this one. */
  function followLinksHere(panel) {
    const follow = (event) => {
      const link = event.target.closest(".jp-RenderedMarkdown a[href]");
      const path = link && decodeURI(new URL(link.href).pathname).match(/\/files\/(pupil\/.*\.ipynb)$/)?.[1];
      if (!path) return;
      event.preventDefault();
      event.stopPropagation();
      location.search = new URLSearchParams({ path });
    };
    panel.node.addEventListener("click", follow, true);
  }

  async function runForPupil(app, status) {
    await app.restored;
    while (!app.shell.currentWidget?.sessionContext) {
      await new Promise((resolve) => app.shell.currentChanged.connect(resolve));
    }
    const panel = app.shell.currentWidget;
    await panel.context.ready;
    followLinksHere(panel);
    // The page is never saved: its widgets keep the pupil's work. Nor do clicks and keys edit it.
    panel.model.stateChanged.connect((model) => queueMicrotask(() => (model.dirty = false)));
    document.body.dataset.lmSuppressShortcuts = "true";
    panel.node.addEventListener("dblclick", (event) => event.stopPropagation(), true);
    document.title = panel.model.cells.get(0).sharedModel.source.match(/^# (.+)/)?.[1] ?? document.title;
    await app.commands.execute("skyjo-teach:start");
    const failed = [...panel.model.cells].some((cell) => cell.outputs?.toJSON().some((output) => output.ename));
    status.textContent = failed ? "Part of this page could not be made. Try reloading it." : "";
    document.body.dataset.ready = !failed;
  }

  function activate(app) {
    saveStills(app.serviceManager.contents);
    if (isPupil) runForPupil(app, dressForPupil());
  }

  /** plotly's own extension fetches 5 MB on every page. This one waits until there is a chart. */
  function charts({ Widget }) {
    const PLOTLY = "application/vnd.plotly.v1+json";
    let loading;
    const load = (onload, onerror) => {
      const src = new URL("../../../../static/plotly.min.js", here);
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    };
    class Chart extends Widget {
      watcher = new ResizeObserver(() => this.node.layout && this.node.offsetWidth && Plotly.Plots.resize(this.node));

      async renderModel(model) {
        const { data, layout, config } = structuredClone(model.data[PLOTLY]);
        this.node.style.height = `${layout.height ?? 450}px`;
        await (loading ??= new Promise(load));
        await Plotly.react(this.node, data, layout, { displaylogo: false, ...config });
        this.watcher.observe(this.node);
      }

      dispose() {
        this.watcher.disconnect();
        super.dispose();
      }
    }
    const rendererFactory = { safe: true, mimeTypes: [PLOTLY], createRenderer: () => new Chart() };
    return { id: "skyjo-teach:charts", rendererFactory, rank: 2, dataType: "json" };
  }

  let shared; // the modules that JupyterLite lends to its extensions
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["skyjo-teach-site"] = {
    init: (scope) => void (shared = scope),
    async get(name) {
      const lumino = () => Object.values(shared["@lumino/widgets"])[0].get();
      const plugin = name === "./charts" ? charts((await lumino())()) : { id: "skyjo-teach:site", autoStart: true, activate };
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
