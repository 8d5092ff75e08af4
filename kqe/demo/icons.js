// The drawings, each in a square of 40. A shape without a fill of its own takes the thing's colour.
// They are paths and not emoji, since a machine may have no font for those.

const STEEL = "#b8c2cc";
const LEAF = '<path fill="#4c9a4c" d="M20 11c0-5 4-7 8-7 0 5-3 7-8 7z"/>';
const HANDLE = '<path fill="#8a5a34" d="M18 22h4v15h-4z"/>';

// Each is its usual colour, and its shapes.
const ICONS = {
  cup: ["#e9e2d4", '<path fill="none" stroke-width="2.5" d="M28 16c10-1 10 13 0 12"/><path d="M8 11h21v19q0 5-5 5H13q-5 0-5-5z"/>'],
  glass: ["#cfe8f5", '<path d="M11 7h18l-2 28H13z"/><path fill="#8ecbea" d="M12 19h16l-1 16H13z"/>'],
  bowl: ["#f0c987", '<path d="M4 18h32c0 9-5 14-10 16H14C9 32 4 27 4 18z"/>'],
  plate: ["#f7f7f2", '<ellipse cx="20" cy="25" rx="17" ry="10"/><ellipse cx="20" cy="25" rx="10" ry="5"/>'],
  pan: ["#59626b", '<path stroke-width="3.5" d="M27 25l11-5"/><path d="M2 23h27l-3 10H5z"/>'],
  pot: [STEEL, '<path stroke-width="3" d="M2 20h36"/><path d="M7 16h26v18H7zM6 16q14-9 28 0z"/>'],
  knife: [STEEL, `<path d="M18 22V3c6 4 7 12 7 19z"/>${HANDLE}`],
  spoon: [STEEL, '<path d="M18.5 17h3v20h-3z"/><ellipse cx="20" cy="11" rx="6" ry="8"/>'],
  fork: [STEEL, '<path d="M14 3v11l4.5 4v19h3V18l4.5-4V3h-2v9h-3V3h-2v9h-3V3z"/>'],
  tap: [STEEL, '<path d="M9 36V15c0-13 21-13 21 0v3h-5v-3c0-7-11-7-11 0v21z"/><path class="flow" fill="#56b4e9" stroke="none" d="M26 20h3v16h-3z"/>'],
  toaster: [STEEL, '<path fill="#d9a05b" d="M11 7h17v9H11z"/><rect x="4" y="14" width="31" height="21" rx="6"/><path d="M35 21h4M10 29h6"/>'],
  milk: ["#ffffff", '<path d="M11 13l4-8h10l4 8v23H11z"/><path fill="#56b4e9" d="M11 20h18v9H11z"/>'],
  bottle: ["#7fb88a", '<path d="M17 3h6v9l5 6v18H12V18l5-6z"/><path fill="#fff" d="M12 22h16v8H12z"/>'],
  cheese: ["#f5cf4f", '<path d="M3 22L28 10l9 12v12H3z"/><path d="M3 22h34"/><circle cx="13" cy="28" r="2"/><circle cx="27" cy="28" r="2.5"/>'],
  tomato: ["#e5482f", '<ellipse cx="20" cy="24" rx="14" ry="12"/><path fill="#4c9a4c" d="M20 8l2 5 6 1-5 3-3 3-3-3-5-3 6-1z"/>'],
  apple: ["#9ccc55", `<path d="M20 13c14-7 19 12 7 22H13C1 25 6 6 20 13z"/>${LEAF}`],
  banana: ["#f5d94f", '<path d="M6 10c4 15 14 19 30 15C30 40 2 36 6 10z"/>'],
  carrot: ["#ee8a2b", `<path d="M14 12h12l-6 25z"/>${LEAF}`],
  egg: ["#f6e7cf", '<path d="M20 7c13 4 17 28 0 28S7 11 20 7z"/>'],
  bread: ["#d9a05b", '<path d="M4 33V21c0-11 32-11 32 0v12z"/><path d="M13 17l2 5m5-6l2 5m5-4l2 5"/>'],
  foil: [STEEL, '<path fill="#e4e9ee" d="M7 20h26l-2 14H5z"/><rect x="4" y="12" width="32" height="10" rx="5"/>'],
  // For a thing without a drawing of its own, by its first property that has one.
  drink: ["#e8a33d", '<path d="M17 3h6v9l5 6v18H12V18l5-6z"/>'],
  food: ["#e2a857", `<circle cx="20" cy="23" r="12"/>${LEAF}`],
  appliance: [STEEL, '<rect x="7" y="8" width="26" height="27" rx="3"/><circle cx="20" cy="23" r="6"/><path d="M11 13h8"/>'],
  utensil: [STEEL, `<rect x="13" y="3" width="14" height="19" rx="3"/>${HANDLE}`],
  fabric: ["#9db7e0", '<path d="M8 8h24v26l-6-2-6 2-6-2-6 2z"/><path d="M8 26h24"/>'],
  container: ["#cfe8f5", '<path d="M9 13h22v22H9z"/><path fill="#8a5a34" d="M11 7h18v6H11z"/>'],
  other: ["#cbb394", '<path d="M6 14l14-6 14 6v16l-14 6-14-6z"/><path fill="none" d="M6 14l14 6 14-6M20 20v16"/>'],
  robot: ["#56b4e9", '<path d="M20 3v5M9 27H3m28 0h6"/><rect x="10" y="8" width="20" height="13" rx="4"/><rect x="9" y="23" width="22" height="14" rx="3"/><path stroke-width="3" d="M16 14v1m8-1v1"/>'],
  you: ["#e6b98f", '<circle cx="20" cy="12" r="8"/><path fill="#cc79a7" d="M5 37c0-19 30-19 30 0z"/>'],
};
const COLOURS = { red: "#dc4433", blue: "#3d85d1", green: "#4fa85c", yellow: "#f5d94f", orange: "#ee8a2b", white: "#fff",
  black: "#444", grey: "#999", pink: "#f0a3c0", purple: "#9a6bc4", brown: "#8a5a34" };

function icon({ name, key, kinds = [] }) {
  const [usual, shapes] = ICONS[[key, ...kinds, "other"].find((each) => Object.hasOwn(ICONS, each))];
  const colour = name.split(" ").find((word) => Object.hasOwn(COLOURS, word));
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("viewBox", "0 0 40 40");
  picture.setAttribute("aria-hidden", "true");
  picture.setAttribute("fill", colour ? COLOURS[colour] : usual);
  picture.innerHTML = shapes; // ours alone: no text of the user's gets here
  return picture;
}
