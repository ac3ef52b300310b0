import { FileButton } from "../parts/file-button";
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
        <FileButton label="Open a file" multiple onPick={openFiles} />
        <button onClick={() => show("work")}>Your work</button>
        <button class="primary" onClick={() => show("share")}>
          Share
        </button>
      </div>
    </header>
  );
}
