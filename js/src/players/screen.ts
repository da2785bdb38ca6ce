import type { Model } from "../bridge";

const tokens = (host: Element) => [...host.querySelectorAll<SVGGElement>("[data-token]")];

/** Show the page that Python drew. Tokens glide from where they were. */
export function paint(host: Element, page: string) {
  const map = () => host.querySelector(".cw-large-map");
  const was = new Map(tokens(host).map((token) => [token.dataset.token, token.getScreenCTM()]));
  const left = map()?.scrollLeft ?? 0;
  host.innerHTML = page;
  const scroller = map();
  if (!scroller) return;
  scroller.scrollLeft = left;
  const calm = matchMedia("(prefers-reduced-motion)").matches;
  const here = host.querySelector("[data-active]")?.getBoundingClientRect();
  for (const token of calm ? [] : tokens(host)) {
    const [from, to] = [was.get(token.dataset.token), token.getScreenCTM()];
    if (!from || !to) continue;
    const translate = [`${(from.e - to.e) / to.a}px ${(from.f - to.f) / to.d}px`, "0 0"];
    token.animate({ translate }, { duration: 400, easing: "ease" });
  }
  const box = scroller.getBoundingClientRect();
  const off = here ? here.x - box.x - box.width / 2 : 0;
  if (Math.abs(off) > box.width / 3)
    scroller.scrollBy({ left: off, behavior: calm ? "auto" : "smooth" });
}

export const BLOCKED = "The browser blocked the window. Allow pop-ups for this page, and try again.";

/**
 * Follow a model's page in a window of its own; false if the browser allows none.
 * The window is blank, with no address and no kernel. It outlives the cell's output.
 */
export function project(model: Model, themed: Element): boolean {
  const popup: (Window & { release?: () => void }) | null = open(
    "",
    "chase-players",
    "popup,width=1280,height=720",
  );
  if (!popup) return false;
  const page = popup.document;
  const follow = () => {
    if (popup.closed) return release();
    if (themed.isConnected) page.body.dataset.theme = getComputedStyle(themed).colorScheme;
    paint(page.body, model.get("_players"));
  };
  const release = () => model.off("change:_players", follow);
  popup.release?.();
  popup.release = release;
  page.documentElement.lang = "en";
  page.head.innerHTML =
    "<title>Chase</title><style>body{margin:0}" +
    "body>.chase.cw-large{height:100vh;border:0;border-radius:0}</style>";
  model.on("change:_players", follow);
  follow();
  popup.focus();
  return true;
}
