// An address as a link. It stands after the "#", which a browser does not send to the host.

import { byId } from "./dom.js";

// The longest address in a link. Browsers have limits of their own, the lowest not much higher.
const longest = 65_536;
// In place of a longer one, a link has its view and system, and this name.
const cutMark = "too-long";

export const fitsLink = (address) => address.length <= longest;

export const tooLong = "This set-up is too long for a link or a bookmark. This tab keeps it. To share it, send its file or copy it as a command.";
const wasCut = "This link lacks its set-up, which was too long for it. What follows is only the example.";

export function hrefOf(address) {
  if (fitsLink(address)) return `#${address}`;
  return `#${[...address.match(/(?<=^|&)(view|system)=[^&]{0,100}/g), `${cutMark}=yes`].join("&")}`;
}

// linkedAddress returns the address that the page was opened at. Older links have it after "?".
export const linkedAddress = () => (location.hash.includes("=") ? location.hash : location.search).slice(1);

export const isCut = (address) => new URLSearchParams(address).has(cutMark);

// showLinkNote says if the set-up does not fit a link, or did not fit the one that was followed.
export function showLinkNote(address, followedCut) {
  const note = byId("link-note");
  const text = followedCut ? wasCut : fitsLink(address) ? "" : tooLong;
  if (note.textContent !== text) note.textContent = text;
}
