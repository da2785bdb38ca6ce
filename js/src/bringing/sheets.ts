import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Bridge, unique } from "../bridge";

/** A file, or pasted text. */
export type Source = File | string;

/** What chase_widgets/tracker/bringing.py read. It goes back as it came, but for name and side. */
export interface Sheet {
  key: string;
  name: string;
  side: "quarry" | "pursuers";
  rules: string;
  source: string;
  vehicle: boolean;
  account: [heading: string, text: string][];
}

// Past Python's limit, so that it does the refusing; under Jupyter's, which drops the connection.
const MOST_BYTES = 6_000_000;

function encode(source: Source): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result}`.split(",")[1] ?? ""); // a folder is empty
    reader.readAsDataURL(new Blob([source]).slice(0, MOST_BYTES));
  });
}

/** The sheets that wait to be confirmed. */
export function useSheets(bridge: Bridge, rules?: string) {
  const [sheets, setSheets] = useState<Sheet[]>([]);
  const [errors, setErrors] = useState<string[]>([]);
  const [text, setText] = useState(""); // a paste that was refused stays, to be corrected

  const add = async (sources: Source[]) => {
    setErrors([]);
    for (const source of sources) {
      const pasted = typeof source === "string";
      const read = { name: pasted ? "" : source.name, data: await encode(source) };
      const { error, answer = [] } = (await bridge.send({ read, rules })) ?? {};
      if (error) setErrors((others) => [...others, error]);
      if (pasted) setText(error ? source : "");
      setSheets((others) => [
        ...others,
        ...(answer as Sheet[]).map((sheet) => ({
          ...sheet,
          key: unique(),
          side: (sheet.vehicle && others.at(-1)?.side) || sheet.side,
        })),
      ]);
    }
  };
  const change = (key: string, changes: Partial<Sheet>) =>
    setSheets((all) => all.map((sheet) => (sheet.key === key ? { ...sheet, ...changes } : sheet)));
  const remove = (key: string) => setSheets((all) => all.filter((sheet) => sheet.key !== key));
  return { sheets, errors, text, setText, add, change, remove };
}

export type Sheets = ReturnType<typeof useSheets>;

/** Take what is pasted or dropped anywhere on the tracker that holds `inside`. */
export function useSources(inside: RefObject<Element | null>, take: (sources: Source[]) => void) {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const root = inside.current?.closest<HTMLElement>(".cw-live");
    if (!root) return;
    const receive = (event: Event, data: DataTransfer | null) => {
      const text = data?.getData("text/plain").trim() ?? "";
      // A spreadsheet copies a picture of its cells along with their text.
      const files = [...(data?.files ?? [])].filter((f) => !(text && f.type.startsWith("image/")));
      const field = root.querySelector<HTMLInputElement>(":is(input, textarea):focus");
      const typing = field?.matches("textarea") ? field.value : field && !text.includes("\n");
      if (!files.length && (!text || (typing && event.type === "paste"))) return;
      event.preventDefault();
      event.stopPropagation();
      latest.current(files.length ? files : [text]);
    };
    const listening = new AbortController();
    const { signal } = listening;
    // A paste goes to the page's selection, which need not be where the focus is.
    document.addEventListener(
      "paste",
      (event) => root.matches(":focus-within") && receive(event, event.clipboardData),
      { signal, capture: true },
    );
    root.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
    root.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    return () => listening.abort();
  }, [inside]);
}
