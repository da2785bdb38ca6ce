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

export const BLOCKED =
  "The browser blocked the window. Allow pop-ups for this page, and try again.";

/**
 * A model's page in a window of its own, which is blank, with no address and no kernel.
 * A view's listeners die with its cell's output, so this listens from the widget's `initialize`.
 */
export class PlayersWindow {
  private popup: (Window & { owner?: PlayersWindow }) | null = null;
  private themed?: Element;
  private page = () => "";

  readonly initialize = ({ model }: { model: Model }) => {
    this.page = () => model.get("_players");
    model.on("change:_players", this.follow);
  };

  /** Open it, or take over the one that is open, in the theme of this element. False if barred. */
  open(themed: Element): boolean {
    this.popup = window.open("", "chase-players", "popup,width=1280,height=720");
    if (!this.popup) return false;
    this.popup.owner = this;
    this.themed = themed;
    this.popup.document.documentElement.lang = "en";
    this.popup.document.head.innerHTML =
      "<title>Chase</title><style>body{margin:0}" +
      "body>.chase.cw-large{height:100vh;border:0;border-radius:0}</style>";
    this.follow();
    this.popup.focus();
    return true;
  }

  private readonly follow = () => {
    const { popup, themed } = this;
    if (!popup || popup.closed || popup.owner !== this) return;
    const { body } = popup.document;
    if (themed?.isConnected) body.dataset.theme = getComputedStyle(themed).colorScheme;
    paint(body, this.page());
  };
}
