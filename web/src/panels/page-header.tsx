import { useRef } from "preact/hooks";
import { jumpTo } from "../parts/jump";

interface Props {
  show: (dialog: "new" | "examples" | "work" | "share") => void;
  atTable: boolean;
  goToTable: (atTable: boolean) => void;
  openFiles: (files: File[]) => void;
}

const PARTS = [
  ["rulesets", "Rulesets"],
  ["timeline", "Timeline"],
  ["odds", "Odds"],
  ["fight", "Fight"],
  ["rule", "House rule"],
] as const;

/** For narrow windows, where the parts are one above another. */
export function SectionLinks() {
  return (
    <nav class="section-links" aria-label="Parts of the page">
      {PARTS.map(([id, name]) => (
        <button onClick={() => jumpTo(id)}>{name}</button>
      ))}
    </nav>
  );
}

export function PageHeader({ show, atTable, goToTable, openFiles }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <header class="page-header">
      <h1>strikerank</h1>
      <nav class="joined modes" aria-label="Mode">
        <button aria-pressed={!atTable} onClick={() => goToTable(false)}>
          Prepare
        </button>
        <button aria-pressed={atTable} onClick={() => goToTable(true)}>
          Table
        </button>
      </nav>
      <p>RuneQuest fights, under any house rule.</p>
      <div class="tools">
        <button onClick={() => show("new")}>New fight</button>
        <button onClick={() => show("examples")}>Examples</button>
        <button onClick={() => picker.current?.click()}>Open a file</button>
        <button onClick={() => show("work")}>Your work</button>
        <button class="primary" onClick={() => show("share")}>
          Share
        </button>
      </div>
      <input
        type="file"
        hidden
        multiple
        ref={picker}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = ""; // So that the same file can be opened again.
          if (files.length > 0) openFiles(files);
        }}
      />
    </header>
  );
}
