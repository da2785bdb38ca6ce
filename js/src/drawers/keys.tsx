import { Drawer } from "./drawer";

const KEYS = [
  ["1–9", "Take that action"],
  ["0", "End the turn, or the last quiet action"],
  ["F", "Force what was just refused"],
  ["U R", "Undo, redo"],
  ["D", "Switch between auto and table dice"],
  ["O", "Show or hide the odds"],
  ["A", "Have the wanted roll rolled"],
  ["M /", "More, and the command line"],
  ["W L", "Why, full log"],
  ["← →", "On the map: places and obstacles"],
  ["↑ ↓", "On the map: people"],
  ["Esc", "Close, or cancel the roll"],
];

export function Keys() {
  return (
    <Drawer title="Keys" hint="They work while the focus is in the tracker.">
      <dl class="cw-keys">
        {KEYS.map(([keys, does]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Drawer>
  );
}
