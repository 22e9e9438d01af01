// The list of views: grouped links on a wide screen, and one menu on a narrow one.

import { byId, el, fill, link } from "./dom.js";
import { hrefOf } from "./links.js";

export function drawNavigation({ catalog, setup, address, go }) {
  const studies = { name: "studies", title: "Studies", group: catalog.questions.at(-1).group, summary: "Published claims, tested" };
  const views = catalog.questions.concat(catalog.studies.length ? studies : []);
  const groups = [...new Set(views.map(({ group }) => group))].map((name) => [name, views.filter(({ group }) => group === name)]);
  const tab = ({ name, title, summary }) =>
    link(hrefOf(address({ view: name })), () => go({ view: name }), { id: `view-${name}`, title: summary, "aria-current": name === setup.view && "page" }, title);
  const option = ({ name, title }) => el("option", { value: name, selected: name === setup.view }, title);
  fill(byId("views"),
    groups.map(([label, members]) => el("div", { class: "tabs", role: "group", "aria-label": label }, members.map(tab))),
    el("label", { class: "menu" }, el("span", {}, "View"),
      el("select", { id: "view", onchange: ({ target }) => go({ view: target.value }) },
        groups.map(([label, members]) => el("optgroup", { label }, members.map(option))))));
}
