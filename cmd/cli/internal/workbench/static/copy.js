// Copying the set-up. The text is shown as well, since a browser offers the
// clipboard only to a page on this machine or over HTTPS.

import { onSite } from "./api.js";
import { byId } from "./dom.js";
import { fitsLink, hrefOf, tooLong } from "./links.js";

// offerCopies wires the buttons. Its arguments return the set-up's address and the engine's reading of it.
export function offerCopies(address, understood) {
  const unread = "The set-up has not been read: see the message on the page.";
  byId("copy-link").onclick = () => {
    if (!fitsLink(address())) return copy("No link", "", tooLong);
    const reach = onSite ? "for anyone who can reach this site" : "wherever a workbench runs at the same address";
    copy("The link", new URL(hrefOf(address()), location).href, `It opens this set-up ${reach}.`);
  };
  byId("copy-command").onclick = async () => {
    const { command } = await understood();
    copy("As a command", command, command ? "Run it in a POSIX shell, such as bash or zsh." : unread);
  };
  byId("copy-go").onclick = async () => {
    const { go, no_go: why } = await understood();
    copy("As a Go program", go, go ? "Save it as main.go in a folder of your module, and use go run." : why ?? unread);
  };
  byId("copied-close").onclick = () => byId("copied").close();
}

async function copy(title, text, note) {
  const box = byId("copied-text");
  byId("copied-title").textContent = title;
  byId("copied-note").textContent = note;
  box.hidden = !text;
  box.value = text ?? "";
  byId("copied").showModal();
  if (!text) return;
  try {
    await navigator.clipboard.writeText(text);
    byId("copied-note").textContent = `Copied. ${note}`;
  } catch {
    box.select();
  }
}
